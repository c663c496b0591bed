//! A player's roll on its way to foes, and the verdict that comes back.

use crate::check::Check;
use crate::choice::{Choice, choices};
use crate::creature::{Action, InPlay};
use crate::foe::Attack;
use crate::id::{CombatantId, EncounterId, EventId, RollId, SourceId};
use crate::play::encounter::Made;
use crate::play::{NextRoll, Part, Plan, RollRecord};
use crate::rules::{Damage, DamageOption, Formula, Hit, Outcome, Scope, Stat};

choices! {
    /// How many foes a roll can be aimed at.
    #[derive(Default)]
    pub(crate) enum Spread {
        #[default]
        One = "One",
        /// Each of several gets all of it.
        Each = "Each",
        /// It is so many darts, which are dealt out among them.
        Divided = "Divided",
    }
}

/// Whom a player's next rolls are at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aim {
    /// It holds only for rolls with this spread, so that a fireball does not follow a sword.
    pub(crate) spread: Spread,
    /// With [`Spread::Divided`], a foe is in it once for each of its shares.
    pub(crate) foes: Vec<CombatantId>,
    /// Where the game leaves the choice of a defense to the attacker.
    pub(crate) defense: String,
    /// Rolls up to this time are not its own.
    pub(crate) since: u64,
}

impl Aim {
    /// What a tap on a foe's name does.
    pub(crate) fn toggle(&mut self, spread: Spread, foe: CombatantId) {
        if std::mem::replace(&mut self.spread, spread) != spread {
            self.foes.clear();
        }
        match (spread, self.foes.contains(&foe)) {
            (Spread::Divided, _) | (Spread::Each, false) => self.foes.push(foe),
            (Spread::One, false) => self.foes = vec![foe],
            (_, true) => self.foes.retain(|&other| other != foe),
        }
    }
}

/// What a roll is to foes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reach {
    pub(crate) spread: Spread,
    /// The foe's number that its check is against, or empty.
    pub(crate) defense: String,
    /// With [`Spread::Divided`], how many there are.
    pub(crate) darts: usize,
    pub(crate) is_ranged: bool,
}

impl Reach {
    /// Of the roll that a panel holds. `None` where it is nothing to a foe.
    pub(crate) fn of_next(who: &InPlay, next: &NextRoll, plan: Option<&Plan>) -> Option<Self> {
        let action = plan.map(|plan| &plan.action);
        match plan.filter(|plan| plan.next.is_none()) {
            None => Self::of_check(who, &next.pending.stat, &next.pending.label, action),
            Some(plan) => {
                let dice = plan.dice.as_ref();
                let notations =
                    dice.map(|own| Vec::from_iter(own.parts.iter().map(|part| &*part.notation)));
                let is_area = dice.is_some_and(|own: &DamageOption| own.traits.contains("area"));
                Self::of_action(&plan.action, notations.as_deref(), is_area)
            }
        }
    }

    pub(crate) fn of(who: &InPlay, record: &RollRecord) -> Option<Self> {
        let action = record.action.as_deref();
        if record.call().is_some() || record.secret {
            return None;
        }
        if record.check().is_some() {
            return Self::of_check(who, who.stat(record.stat())?, &record.label, action);
        }
        let dice = record.damage.as_ref();
        let notations =
            dice.map(|own| Vec::from_iter(own.parts.iter().map(|part| &*part.notation)));
        let is_area = dice.is_some_and(|own| own.traits.contains("area"));
        Self::of_action(action?, notations.as_deref(), is_area)
    }

    fn of_check(who: &InPlay, stat: &Stat, label: &str, action: Option<&Action>) -> Option<Self> {
        let common = action.and_then(|action| action.common);
        let defense = match who.fight().common_actions().iter().find(|own| Some(own.key) == common)
        {
            // "Reflex DC" is a foe's, and "The GM's DC" is not. A secret roll gets no verdict.
            Some(common) => {
                let stat = common.against.strip_suffix(" DC").filter(|stat| !stat.contains(' '));
                stat.filter(|_| !common.has_mark("secret")).map(|_| common.against.into())?
            }
            None if action.is_some_and(|action| action.heals || action.at_risk) => return None,
            None => stat.is_in(Scope::Attacks).then(|| attacked_defense(who, stat, label))?,
        };
        Some(Self { defense, is_ranged: stat.facts.is("with:ranged"), ..Self::default() })
    }

    fn of_action(action: &Action, notations: Option<&[&str]>, is_area: bool) -> Option<Self> {
        let is_whole_for_each = action.save.is_some() || is_area;
        if action.heals || (action.save.is_none() && notations.is_none()) {
            return None;
        }
        Some(match notations.filter(|_| !is_whole_for_each).and_then(darts_in) {
            Some(darts) => Self { spread: Spread::Divided, darts, ..Self::default() },
            None if is_whole_for_each => Self { spread: Spread::Each, ..Self::default() },
            None => Self::default(),
        })
    }
}

/// The one that its label names ("Melee vs. Agility"), or else the game's usual one. Where each
/// ability has a defense, that is the ability's own.
fn attacked_defense(who: &InPlay, stat: &Stat, label: &str) -> String {
    let game = who.fight().game();
    let [melee, ranged] = game.attacked_defenses;
    let own = stat.ability.and_then(|ability| game.abilities.get(ability).copied());
    let named = label.rsplit_once(" vs. ").map(|(_, named)| named).filter(|named| {
        (melee != ranged && game.abilities.contains(named))
            || who.fight().terms().foe_defenses.contains(named)
    });
    let against = named.or(own.filter(|_| melee != ranged)).unwrap_or_default().into();
    Attack { against, ..Attack::default() }.defense(who.system())
}

/// `3d4+3` is three darts of `1d4+1`.
fn darts_in(notations: &[&str]) -> Option<usize> {
    let [notation] = notations else { return None };
    let Formula { dice, flat } = notation.parse().ok()?;
    let count = dice.iter().map(|&(count, _)| i64::from(count)).sum::<i64>();
    (count > 1 && flat >= count).then_some(count as usize)
}

/// How many of so many darts each foe gets. They go round the list.
pub(crate) fn darts_for(foes: &[CombatantId], darts: usize, foe: CombatantId) -> usize {
    foes.iter().cycle().take(darts).filter(|&&own| own == foe).count()
}

/// A roll at foes. It holds no verdict and none of their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AimedRoll {
    pub(crate) id: RollId,
    pub(crate) fight: EncounterId,
    pub(crate) made: Option<Made>,
    pub(crate) reach: Reach,
    /// With none, the GM says whom it is at.
    pub(crate) foes: Vec<CombatantId>,
    /// A check's damage is not in it, since the outcome decides which counts.
    pub(crate) record: RollRecord,
    /// The damage that has been rolled: that of a hit, of a critical hit, and of a miss that splashes.
    pub(crate) dice: Vec<Damage>,
    /// The outcomes that have damage, rolled or not.
    pub(crate) harms_on: Vec<Outcome>,
    /// The foe's conditions that its dice took into account.
    pub(crate) faced: Vec<SourceId>,
}

impl AimedRoll {
    /// The roll with an outcome, and the damage that goes with that.
    pub(crate) fn with_outcome(
        &self,
        mut record: RollRecord,
        outcome: Option<Outcome>,
    ) -> RollRecord {
        if record.check().is_none() {
            return record;
        }
        record.outcome = outcome;
        for damage in &self.dice {
            record.damage = Some(damage.clone());
            if record.standing_damage().is_some() {
                return record;
            }
        }
        RollRecord { damage: None, ..record }
    }

    /// What each foe gets of its hit.
    pub(crate) fn shares(&self, hit: &Hit, foes: &[CombatantId]) -> Vec<(CombatantId, Hit)> {
        let mut shares: Vec<(CombatantId, Hit)> = Vec::new();
        for &foe in foes {
            if shares.iter().all(|(other, _)| *other != foe) {
                shares.push((foe, hit.clone()));
            }
        }
        let faces = self.record.damage.as_ref().and_then(|own| Some(&own.parts.first()?.faces));
        let is_divided = self.reach.spread == Spread::Divided && shares.len() > 1;
        let Some(faces) = faces.filter(|faces| is_divided && !faces.is_empty()) else {
            return shares;
        };
        let rolled = faces.iter().map(|&face| i64::from(face)).sum::<i64>();
        let (flat, count) = (i64::from(hit.total()) - rolled, faces.len() as i64);
        for (foe, share) in &mut shares {
            let darts =
                faces.iter().zip(foes.iter().cycle()).zip(0..).filter(|((_, at), _)| *at == foe);
            let amount = |((&face, _), place): ((&u32, _), i64)| {
                i64::from(face) + flat / count + i64::from(place < flat % count)
            };
            share.set_amount(Some(darts.map(amount).sum::<i64>().clamp(0, i32::MAX.into()) as i32));
        }
        shares.retain(|(_, share)| !share.is_empty());
        shares
    }
}

impl RollRecord {
    /// The first way to roll its dice for each outcome that has any.
    pub(crate) fn damage_by_outcome(&self, who: &InPlay) -> Vec<(Outcome, DamageOption)> {
        let mut record = Self { damage: None, ..self.clone() };
        let option = |&outcome: &Outcome| {
            record.outcome = Some(outcome);
            Some((outcome, record.damage_options(who).into_iter().next()?))
        };
        let mut options = Vec::from_iter(Outcome::ALL.iter().filter_map(option));
        options.sort_by_key(|(outcome, _)| *outcome != Outcome::Success);
        options
    }
}

/// What the GM's device made of an aimed roll, without the number that decided it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ruling {
    /// That of the roll. It says nothing of a later reroll.
    pub(crate) revision: u32,
    pub(crate) outcome: Option<Outcome>,
    /// How each foe's save went.
    pub(crate) saves: Vec<(CombatantId, Outcome)>,
}

/// An attack as the GM's device first met it. What befalls the foe later does not change its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judged {
    pub(crate) foe: CombatantId,
    pub(crate) sent: Check,
    /// The same with the foe's number.
    pub(crate) against: Check,
    /// The foe's conditions that would have changed the dice, had the player known of them.
    pub(crate) unmet: Vec<SourceId>,
}

/// What the GM has applied of an aimed roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealt {
    pub(crate) part: Part,
    pub(crate) entry: EventId,
    /// What each foe took, or saved against.
    pub(crate) hits: Vec<(CombatantId, Hit)>,
}
