//! Hero points, Karma and dying, derived from what was set by hand and the rolls since.
//!
//! Storage has no transactions. So the ledger only names a roll, and is written first; whether a
//! point was spent stands in the roll's own record. A point and its reroll are thus stored both or
//! neither, and a later change to the roll corrects the balance with no second write.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::choice::is_default;
use crate::systems::pf2e::dying::Vitals;

/// Older events are folded into the opening status, which keeps the cost of reading one flat.
const EVENTS_KEPT: usize = 60;

/// A system's points for rerolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Purse {
    pub(crate) name: &'static str,
    pub(crate) start: i32,
    pub(crate) most: i32,
    /// Hero points last a game session. Karma lasts until the character sleeps.
    pub(crate) lasts_a_session: bool,
}

impl Purse {
    pub(crate) const HERO_POINTS: Self =
        Self { name: "Hero points", start: 1, most: 3, lasts_a_session: true };

    pub(crate) fn karma(start: i32) -> Self {
        Self { name: "Karma", start: start.clamp(0, 99), most: 99, lasts_a_session: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Status {
    pub(crate) points: i32,
    pub(crate) vitals: Vitals,
}

impl Status {
    pub(crate) fn can_cheat_death(self) -> bool {
        self.points > 0 && self.vitals.dying > 0
    }

    pub(crate) fn death_cheated(self) -> Self {
        Self { points: 0, vitals: self.vitals.death_cheated() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Event {
    Points(i32),
    Dying(i32),
    Wounded(i32),
    Doomed(i32),
    /// Damage at 0 Hit Points, critical or not. It adds to whatever dying turns out to have been.
    Struck(bool),
    /// These three hold the id of a roll, and count only as far as that roll bears them out.
    Spend(String),
    Refund(String),
    Recovery(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ledger {
    /// The game session that the events belong to.
    session: u64,
    /// The opening balance, where it is not the purse's start.
    #[serde(skip_serializing_if = "is_default")]
    points: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    vitals: Vitals,
    events: Vec<Event>,
}

/// Finds a stored roll by its id.
pub(crate) type Rolls<'a> = &'a dyn Fn(&str) -> Option<Entry>;

impl Ledger {
    /// The ledger as it stands in `session`. No refund reaches back across the start of one.
    pub(crate) fn in_session(mut self, session: u64, purse: Purse, rolls: Rolls) -> Self {
        if self.session != session {
            self.fold(self.events.len(), purse, rolls);
            self.points = self.points.filter(|_| !purse.lasts_a_session);
            self.session = session;
        }
        self
    }

    pub(crate) fn status(&self, purse: Purse, rolls: Rolls) -> Status {
        self.status_after(&self.events, purse, rolls)
    }

    /// Records a change made by hand.
    pub(crate) fn set(&mut self, new: Status, purse: Purse, rolls: Rolls) {
        let old = self.status(purse, rolls);
        let changes = [
            (old.points != new.points, Event::Points(new.points)),
            (old.vitals.dying != new.vitals.dying, Event::Dying(new.vitals.dying)),
            (old.vitals.wounded != new.vitals.wounded, Event::Wounded(new.vitals.wounded)),
            (old.vitals.doomed != new.vitals.doomed, Event::Doomed(new.vitals.doomed)),
        ];
        self.events
            .extend(changes.into_iter().filter_map(|(changed, event)| changed.then_some(event)));
        self.fold(self.events.len().saturating_sub(EVENTS_KEPT), purse, rolls);
    }

    pub(crate) fn strike_down(&mut self, critical: bool) {
        self.events.push(Event::Struck(critical));
    }

    /// Sleep: the balance starts over, and nothing spent before it is refunded.
    pub(crate) fn rest(&mut self, purse: Purse, rolls: Rolls) {
        self.fold(self.events.len(), purse, rolls);
        self.points = None;
    }

    /// Names a roll that is about to be stored as `entry`, where it will bear on the status.
    pub(crate) fn expect(&mut self, id: &str, before: Option<&Entry>, entry: &Entry) {
        let spend = Event::Spend(id.into());
        let became = |is: fn(&Entry) -> bool| is(entry) && !before.is_some_and(is);
        let events = [
            (became(Entry::is_recovery_check), Event::Recovery(id.into())),
            (became(|entry| entry.void) && self.events.contains(&spend), Event::Refund(id.into())),
            (became(Entry::spent_a_point), spend),
        ];
        for (_, event) in events.into_iter().filter(|(due, _)| *due) {
            // An earlier try may have stored its event and then failed to store the roll.
            self.events.retain(|other| *other != event);
            self.events.push(event);
        }
    }

    /// The rolls that the status depends on, which trimming must leave.
    pub(crate) fn roll_ids(&self) -> impl Iterator<Item = &str> {
        self.events.iter().filter_map(|event| match event {
            Event::Spend(id) | Event::Refund(id) | Event::Recovery(id) => Some(id.as_str()),
            _ => None,
        })
    }

    /// Whether this is `earlier` after more play.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let same_opening = (self.session, self.points, self.vitals)
            == (earlier.session, earlier.points, earlier.vitals);
        self.session > earlier.session || (same_opening && self.events.starts_with(&earlier.events))
    }

    fn fold(&mut self, count: usize, purse: Purse, rolls: Rolls) {
        if count > 0 {
            let status = self.status_after(&self.events[..count], purse, rolls);
            (self.points, self.vitals) = (Some(status.points), status.vitals);
            self.events.drain(..count);
        }
    }

    fn status_after(&self, events: &[Event], purse: Purse, rolls: Rolls) -> Status {
        let (mut points, mut vitals) = (self.points.unwrap_or(purse.start), self.vitals);
        for event in events {
            match event {
                Event::Points(value) => points = *value,
                Event::Dying(value) => vitals.dying = *value,
                Event::Wounded(value) => vitals.wounded = *value,
                Event::Doomed(value) => vitals.doomed = *value,
                Event::Struck(critical) => vitals = vitals.struck_down(*critical),
                Event::Spend(id) => {
                    points -= i32::from(rolls(id).is_some_and(|roll| roll.spent_a_point()))
                }
                Event::Refund(id) => {
                    points +=
                        i32::from(rolls(id).is_some_and(|roll| roll.void && roll.spent_a_point()))
                }
                Event::Recovery(id) => {
                    if let Some(outcome) =
                        rolls(id).filter(|roll| !roll.void).and_then(|roll| roll.outcome)
                    {
                        vitals = vitals.after_recovery_check(outcome);
                    }
                }
            }
            points = points.clamp(0, purse.most);
        }
        Status { points, vitals }
    }
}
