//! A roll in history.

use crate::check::{Check, Circumstances, PendingCheck, Roll, System, Verdict};
use crate::creature::{Action, Attack, Change, InPlay, Protection};
use crate::dice::{Condition, Expression, FaceSource};
use crate::id::{CallId, CharacterId, RollId, SheetId, SourceId, StatId, TimedId};
use crate::rules::{
    ActiveSource, CheckError, Damage, NotationRoll, Outcome, Pool, Purposes, Severity,
};
use crate::text::{isolated, joined};

/// It holds copies, so that editing a sheet never changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RollRecord {
    /// When its game session began, in milliseconds since 1970. The first session is 0.
    pub(crate) session: u64,
    /// What the clock read, where it had been set back and the id's time is ahead of it.
    pub(crate) clock: Option<u64>,
    pub(crate) who: Option<CharacterId>,
    pub(crate) name: String,
    pub(crate) label: String,
    pub(crate) kind: RollKind,
    /// The total and outcome as they were shown.
    pub(crate) total: i64,
    pub(crate) outcome: Option<Outcome>,
    /// The spell, special strike, power or ability that it is for.
    pub(crate) action: Option<Box<Action>>,
    pub(crate) damage: Option<Damage>,
    pub(crate) application: Application,
    pub(crate) status: Status,
    pub(crate) revision: Revision,
    /// The faces were typed in from real dice.
    pub(crate) real: bool,
    /// A GM's roll that starts covered and is left out of all that players may see.
    pub(crate) secret: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum RollKind {
    Check(Box<CheckRoll>),
    Notation(NotationRoll),
    /// The persistent damage of a source.
    Persistent(NotationRoll, SourceId),
    /// An action with no check. Any dice are its damage.
    #[default]
    NoCheck,
}

/// A check, and what it was for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CheckRoll {
    pub(crate) roll: Roll,
    /// Older versions left it out where the label gives it.
    pub(crate) stat: Option<StatId>,
    /// The stats that a secret call names, where there are several.
    pub(crate) other_stats: Vec<OtherStat>,
    pub(crate) circumstances: Circumstances,
    /// One-use sources that it spent, and those of them that still add to its damage.
    pub(crate) spent: Vec<SourceId>,
    pub(crate) carried: Vec<ActiveSource>,
    /// How it counts among the attacks of a turn.
    pub(crate) attack: Option<Attack>,
    /// The GM's call that it answers.
    pub(crate) call: Option<CallId>,
    /// The roller's level, where that may decide a save.
    pub(crate) level: Option<i32>,
    /// What its damage comes off.
    pub(crate) pool: Pool,
}

/// A stat that could have answered in place of the one that was rolled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OtherStat {
    pub(crate) name: String,
    /// How much higher its modifier is. So a reroll or an edit carries over to it.
    pub(crate) by: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Status {
    #[default]
    Counts,
    Void,
    /// It was voided within its game session, so what it spent counts as never spent.
    Refunded,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision {
    /// Rises with each reroll, edit and void.
    pub(crate) number: u32,
    /// Its id and those of the earlier ones, which tell a later copy from one changed elsewhere.
    pub(crate) id: u32,
    pub(crate) earlier: Vec<u32>,
    pub(crate) edited: bool,
    /// What another device made of a roll that was changed on both. It is kept to be read.
    pub(crate) is_other_version: bool,
}

/// Whether a roll has changed its roller's hit points.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Application {
    #[default]
    None,
    Made(Applied),
    /// It was undone, and history still says what it did.
    Withdrawn(Applied),
}

/// How a roll was applied. It holds no amount: that follows from the roll as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Applied {
    Damage(HitChoices, Protection),
    /// With the pool's maximum.
    Healing(Pool, i32),
    /// A recovery check that cost a point, with the pool's maximum and the roller's level.
    Recovery(Pool, i32, i32),
    /// The same where an ally paid the point.
    AidedRecovery(Pool, i32, i32),
}

/// What the player says about the damage that a roll gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HitChoices {
    /// Whose rules land it. With `None` it is the first system's, which all once shared.
    pub(crate) system: Option<System>,
    pub(crate) pool: Pool,
    /// The type of what has none.
    pub(crate) kind: String,
    /// Where the roll does not settle it.
    pub(crate) severity: Option<Severity>,
    pub(crate) persistent: bool,
    pub(crate) blocked: bool,
}

impl From<Roll> for RollKind {
    fn from(roll: Roll) -> Self {
        Self::Check(Box::new(CheckRoll {
            roll,
            stat: None,
            other_stats: Vec::new(),
            circumstances: Circumstances::default(),
            spent: Vec::new(),
            carried: Vec::new(),
            attack: None,
            call: None,
            level: None,
            pool: Pool::Health,
        }))
    }
}

impl RollRecord {
    pub(crate) fn new(label: &str, kind: impl Into<RollKind>) -> Self {
        let mut record = Self { label: label.into(), kind: kind.into(), ..Self::default() };
        record.judge();
        record
    }

    /// `occasion` is what a GM called the roll, if anything.
    pub(crate) fn of_stat(pending: &PendingCheck, occasion: &str, roll: Roll) -> Self {
        let (total, outcome) = roll
            .verdict()
            .map(|verdict| (verdict.total.into(), verdict.outcome))
            .unwrap_or_default();
        let check = CheckRoll {
            roll,
            stat: Some(pending.stat.id),
            other_stats: Vec::new(),
            circumstances: Circumstances { action: String::new(), ..pending.circumstances.clone() },
            spent: pending.spends.clone(),
            carried: pending.carried.clone(),
            attack: None,
            call: None,
            level: pending.level,
            pool: pending.stat.pool(),
        };
        let label = joined(&[&isolated(occasion), &pending.label], ": ");
        Self { label, kind: RollKind::Check(check.into()), total, outcome, ..Self::default() }
    }

    /// With its check changed and judged again, where it is one.
    pub(crate) fn with_check(mut self, change: impl FnOnce(&mut CheckRoll)) -> Self {
        if let RollKind::Check(check) = &mut self.kind {
            let before = check.roll.clone();
            change(check);
            if check.roll != before {
                self.judge();
            }
        }
        self
    }

    /// Makes this the revision after `before`.
    pub(crate) fn succeed(&mut self, before: &Self, id: u32) {
        self.revision.number = before.revision.number.saturating_add(1);
        self.revision.earlier.push(before.revision.id);
        self.revision.id = id;
    }

    /// Whether this is a later revision of `other`, and not one made apart from it.
    pub(crate) fn follows(&self, other: &Self) -> bool {
        // Version 1 counted revisions without naming them, so only the dice can tell.
        let unnamed = self.revision.number.saturating_sub(self.revision.earlier.len() as u32);
        let keeps_its_dice = || match (self.check_roll(), other.check_roll()) {
            (Some(own), Some(other)) => {
                own.faces.starts_with(&other.faces) || !self.revision.earlier.is_empty()
            }
            _ => true,
        };
        self.revision.earlier.contains(&other.revision.id)
            || (other.revision.earlier.is_empty()
                && other.revision.number < unnamed
                && (self.is_void() || !other.is_void())
                && keeps_its_dice())
    }

    pub(crate) fn set_roll(&mut self, roll: Roll) {
        *self = std::mem::take(self).with_check(|check| check.roll = roll);
    }

    /// Takes the total and outcome from its dice as they stand.
    pub(crate) fn judge(&mut self) {
        let rolled = self.notation_roll().and_then(NotationRoll::rolled);
        let of_dice =
            rolled.map(|rolled| (rolled.total(), rolled.meets_target().map(Outcome::plain)));
        let of_check = self.verdict().map(|verdict| (verdict.total.into(), verdict.outcome));
        let of_damage = self
            .damage
            .as_ref()
            .filter(|_| self.kind == RollKind::NoCheck)
            .map(|own| (own.total(), None));
        (self.total, self.outcome) = of_dice.or(of_check).or(of_damage).unwrap_or_default();
    }

    pub(crate) fn check(&self) -> Option<&CheckRoll> {
        if let RollKind::Check(check) = &self.kind { Some(check) } else { None }
    }

    pub(crate) fn check_roll(&self) -> Option<&Roll> {
        Some(&self.check()?.roll)
    }

    pub(crate) fn notation_roll(&self) -> Option<&NotationRoll> {
        match &self.kind {
            RollKind::Notation(roll) | RollKind::Persistent(roll, _) => Some(roll),
            RollKind::Check(_) | RollKind::NoCheck => None,
        }
    }

    /// That of its check.
    pub(crate) fn system(&self) -> Option<System> {
        Some(self.check_roll()?.check.rules.system())
    }

    /// That of its check or its action.
    pub(crate) fn game(&self) -> System {
        self.system()
            .or_else(|| System::named(&self.action.as_ref()?.game))
            .unwrap_or(System::FIRST)
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.check_roll()?.verdict().ok()
    }

    pub(crate) fn purposes(&self) -> Purposes {
        self.check_roll().map(|roll| roll.check.rules.purposes()).unwrap_or_default()
    }

    pub(crate) fn stat(&self) -> StatId {
        self.check().and_then(|check| check.stat).unwrap_or_else(|| StatId::named(&self.label))
    }

    pub(crate) fn call(&self) -> Option<CallId> {
        self.check()?.call
    }

    /// The source that a success ends.
    pub(crate) fn ends(&self) -> Option<SourceId> {
        self.check()?.circumstances.ends
    }

    pub(crate) fn is_void(&self) -> bool {
        self.status != Status::Counts
    }

    /// When it was rolled, in milliseconds since 1970.
    pub(crate) fn time(&self, id: RollId) -> u64 {
        self.clock.unwrap_or(id.time())
    }

    /// Whose points and sources it bears on. A secret roll is made on the GM's device, where the
    /// player's are not kept.
    pub(crate) fn owner(&self) -> Option<CharacterId> {
        let is_a_creatures = self.application != Application::None
            || self.action.is_some()
            || matches!(self.kind, RollKind::Persistent(..));
        match self.system() {
            _ if self.revision.is_other_version => None,
            _ if is_a_creatures => self.who,
            Some(system) if !self.secret => self.who.or(Some(system.guest())),
            _ => None,
        }
    }

    /// The number that it was judged against.
    pub(crate) fn target(&self) -> Option<i64> {
        match self.notation_roll() {
            Some(roll) => roll.notation.parse::<Expression>().ok()?.target().map(Condition::number),
            None => self.check_roll()?.check.effective_target().map(i64::from),
        }
    }

    /// Judges the same dice after a correction, and throws any that it adds.
    pub(crate) fn correct(
        &mut self,
        change: impl FnOnce(&mut Check),
        dice: &mut dyn FaceSource,
    ) -> Result<(), CheckError> {
        let Some(roll) = self.check_roll() else { return Ok(()) };
        let mut check = roll.check.clone();
        change(&mut check);
        self.set_roll(roll.corrected(check, dice)?);
        Ok(())
    }

    /// Whether it was made before its target was named, and is the same roll as `pending`.
    pub(crate) fn awaits_target_of(&self, pending: &PendingCheck) -> bool {
        self.outcome.is_none()
            && !self.is_void()
            && self.call().is_none()
            && self.label == pending.label
    }

    /// Whether its roller can spend a point on it. None reaches back to an earlier game session.
    pub(crate) fn can_take_a_point(&self, roller: Option<&InPlay>, session: u64) -> bool {
        let is_paid_for =
            matches!(self.applied(), Some(Applied::Recovery(..) | Applied::AidedRecovery(..)));
        self.session == session && !is_paid_for && roller.is_some_and(|roller| roller.points() > 0)
    }

    /// A check with no sheet behind it, and so no damage dice, spell or hit points to follow.
    pub(crate) fn is_typed_check(&self) -> bool {
        let is_bare = self.who.is_none() && self.damage.is_none() && self.action.is_none();
        is_bare && self.check().is_some() && !self.purposes().recovery
    }

    pub(crate) fn is_basic_save(&self) -> bool {
        self.purposes().basic_save_damage.is_some()
    }

    pub(crate) fn spent_a_point(&self) -> bool {
        self.check_roll().is_some_and(Roll::spent_a_point)
    }

    pub(crate) fn ended_its_condition(&self) -> bool {
        let save =
            self.ends().filter(|id| !id.is_affliction() && !self.is_void()).zip(self.outcome);
        save.is_some_and(|(id, outcome)| {
            self.game().fight().after_save(id, outcome).contains(&Change::Switch(id, false))
        })
    }
}
