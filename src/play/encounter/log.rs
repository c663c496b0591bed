use std::collections::BTreeSet;

use super::{Guise, Initiative, Made, Side, TurnStyle};

use crate::id::{CallId, CombatantId, EventId, RollId, StatId};
use crate::rules::Hit;

/// What an entry of the journal adds to an encounter's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LogRecord {
    Entry(LogEntry),
    /// The entry that it names counts as never having happened.
    Undo(EventId),
}

/// One thing that the GM did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LogEntry {
    /// As it was told at the time.
    pub(crate) text: String,
    pub(crate) moves: Vec<OrderChange>,
    pub(crate) rolls: Vec<RollId>,
}

/// A change to the order. One that names a combatant who is not in it does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OrderChange {
    /// One who is in already takes the name.
    Join(CombatantId, String, Side),
    Leave(CombatantId),
    Initiative(CombatantId, Initiative),
    /// The same, from a reply.
    Answer(CombatantId, Initiative),
    Call(CallId),
    /// The first goes directly before the second.
    Before(CombatantId, CombatantId),
    After(CombatantId, CombatantId),
    /// It names the round, so that two devices that pass one turn pass it once.
    Turn(CombatantId, u32),
    Delay(CombatantId),
    Fallen(CombatantId, bool),
    Guise(CombatantId, Guise),
    Defense(CombatantId, String, i32),
    /// Uses of an ability spent, or with a negative number given back.
    Spend(CombatantId, StatId, i32),
    /// The starts of its own turn until an ability is back.
    Wait(CombatantId, StatId, i32),
    /// The first has put something on the second that counts down on the first's turn.
    Timed(CombatantId, CombatantId),
    /// Everyone takes their place by it.
    Style(TurnStyle),
    /// The regeneration or fast healing of this turn is dealt with.
    Healed,
    /// The note that abilities are back has been read.
    Noted,
    Offer(Unapplied),
    /// What this roll offers is not of whoever is acting as it is applied.
    MadeBy(RollId, Made),
    /// The offer of this roll was applied or dismissed.
    Settle(RollId),
    End,
}

/// A roll whose damage the GM has yet to apply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unapplied {
    pub(crate) roll: RollId,
    pub(crate) target: CombatantId,
    pub(crate) source: UnappliedKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UnappliedKind {
    /// The attacker's roll, with this attack.
    Strike(CombatantId, StatId),
    /// The target's own roll, with what it was against where the roll does not hold that.
    Save(Option<Hit>),
}

/// The entries that have not been undone, newest first as `steps` must be.
pub(crate) fn counting_entries(
    steps: impl Iterator<Item = (EventId, LogRecord)>,
) -> impl Iterator<Item = (EventId, LogEntry)> {
    let mut undone = BTreeSet::new();
    steps.filter_map(move |(id, step)| match step {
        LogRecord::Entry(entry) => (!undone.contains(&id)).then_some((id, entry)),
        LogRecord::Undo(earlier) => {
            undone.insert(earlier);
            None
        }
    })
}
