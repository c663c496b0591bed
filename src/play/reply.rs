use super::call::{Call, Mode};
use super::difference::differences;
use super::roll_record::{Revision, RollRecord};
use super::setup::NextRoll;
use crate::check::Roll;
use crate::creature::InPlay;
use crate::id::{CallId, CharacterId, RollId, TimedId};
use crate::rules::Purpose;
use crate::text::fold;

/// A link's numbers end here, so a secret reply's revision counts seconds round and round.
const REVISIONS: u32 = 1_000_000;
/// Secret replies made more seconds apart than this are in no known order.
const ORDERED_WITHIN: u32 = 2 * 24 * 3600;

/// Who a reply is from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Player {
    Character(CharacterId),
    /// Someone with no sheet, by their name in the form that is compared.
    Named(String),
    /// Release 1.0 took replies with no name, and nothing tells whose they are.
    Unknown(RollId),
}

/// A player's answer to a call: a record, not proof.
///
/// For a secret call the roll has no faces. It only tells the GM what to add.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    /// The roll's id. Every revision of a roll has the same one.
    pub(crate) id: RollId,
    pub(crate) roll: RollRecord,
    /// On the GM's device, the secret roll that was made for it.
    pub(crate) rolled: Option<RollId>,
}

impl Reply {
    /// Leaves out what matters only on the player's device.
    pub(crate) fn new(id: RollId, roll: &RollRecord) -> Self {
        let revision = Revision { id: 0, earlier: Vec::new(), ..roll.revision };
        let roll = RollRecord { session: 0, clock: None, damage: None, revision, ..roll.clone() }
            .with_check(|check| {
                (check.spent, check.carried, check.circumstances) = Default::default();
            });
        // A verdict that came from the GM is not the player's to send back.
        let outcome =
            roll.outcome.filter(|_| roll.check_roll().is_none_or(|own| own.check.target.is_some()));
        Self { id, roll: RollRecord { outcome, ..roll }, rolled: None }
    }

    /// What lets the GM roll a secret check. One player has one id, however often the link is
    /// opened. `sheet` gives the other stats that the call names.
    pub(crate) fn secret(call: &Call, next: &NextRoll, sheet: Option<&InPlay>) -> Self {
        let unthrown = Roll::unthrown(next.check().clone());
        let roll = RollRecord {
            who: next.who,
            name: next.name.clone(),
            secret: true,
            ..RollRecord::of_stat(&next.pending, &call.label, unthrown)
        };
        let roll = roll.with_check(|check| {
            check.other_stats =
                sheet.map(|sheet| call.stats_beside(sheet, &next.pending)).unwrap_or_default();
            check.call = Some(call.id);
        });
        let of_character = next.who.and_then(|who| who.to_string().parse().ok());
        Self::new(of_character.unwrap_or_else(|| secret_id(&next.name)), &roll)
    }

    /// The player's device stores no secret reply, so its revision comes from the clock.
    pub(crate) fn made_at(mut self, time: u64) -> Self {
        self.roll.revision.number = (time / 1000 % u64::from(REVISIONS)) as u32 + 1;
        self
    }

    /// Makes a secret reply later than the one before it, which may be of the same second.
    pub(crate) fn following(mut self, before: Option<&Self>) -> Self {
        if let Some(before) = before.filter(|before| !before.is_older_than(&self)) {
            self.roll.revision.number = before.roll.revision.number % REVISIONS + 1;
        }
        self
    }

    /// For secret replies. Revision 0 is from a release that gave them no time.
    pub(crate) fn is_older_than(&self, other: &Self) -> bool {
        let (own, other) = (self.roll.revision.number, other.roll.revision.number);
        let gap = (i64::from(other) - i64::from(own)).rem_euclid(REVISIONS.into());
        own > 0 && other > 0 && (1..=ORDERED_WITHIN.into()).contains(&gap)
    }

    /// Under the name that a player with no sheet has typed, before or after rolling.
    pub(crate) fn signed(mut self, name: &str) -> Self {
        if self.roll.who.is_none() && !name.trim().is_empty() {
            self.roll.name = name.trim().into();
            if self.roll.secret {
                self.id = secret_id(name);
            }
        }
        self
    }

    /// The GM could not tell whose it is.
    pub(crate) fn needs_name(&self) -> bool {
        fold(&self.roll.name).is_empty()
    }

    pub(crate) fn player(&self) -> Player {
        // Release 1.0 named the character of a secret reply only by the reply's id.
        let is_by_id = self.roll.secret && self.id.time() > 0 && !self.needs_name();
        let by_id = self.id.to_string().parse().ok().filter(|_| is_by_id);
        match self.roll.who.or(by_id) {
            Some(who) => Player::Character(who),
            None if self.needs_name() => Player::Unknown(self.id),
            None => Player::Named(fold(&self.roll.name)),
        }
    }

    /// What its player changed about `linked`, the call as players have it.
    pub(crate) fn differences(&self, linked: &Call) -> Vec<String> {
        let Some(own) = self.roll.check() else { return Vec::new() };
        let mut asked = linked.situation.clone();
        if let Some(hit) = &linked.hit {
            let level = own.level.filter(|_| linked.mode == Mode::Open);
            asked.rules.set(Purpose::SaveAgainst(hit, level));
        }
        differences(&asked, &own.roll.check)
    }

    pub(crate) fn call(&self) -> CallId {
        self.roll.call().unwrap_or_default()
    }

    /// Whether it should take the place of a stored reply with its id.
    pub(crate) fn supersedes(&self, stored: &Self) -> bool {
        let (own, other) = (&self.roll, &stored.roll);
        if own.secret {
            (own.kind != other.kind || own.label != other.label) && !self.is_older_than(stored)
        } else {
            let is_renamed = !self.needs_name() && own.name != other.name;
            let (own, other) = (own.revision.number, other.revision.number);
            own > other || (own == other && is_renamed)
        }
    }

    /// The roll against the GM's target, whatever the player's device took it to be.
    pub(crate) fn judged(&self, call: &Call) -> RollRecord {
        self.roll.clone().with_check(|own| {
            own.circumstances = call.circumstances();
            own.roll.check.target = call.situation.target.or(own.roll.check.target);
            call.hit
                .iter()
                .for_each(|hit| own.roll.check.rules.set(Purpose::SaveAgainst(hit, own.level)));
        })
    }
}

fn secret_id(name: &str) -> RollId {
    RollId::default().of_copy(&fold(name))
}
