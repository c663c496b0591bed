//! What happened to a creature, in the terms of the game.

use std::collections::{BTreeMap, BTreeSet};

use super::results::{Field, Fields};
use crate::creature::{Change, InPlay};
use crate::id::{EventId, RollId};
use crate::play::consequences::Consequence;
use crate::play::roll_record::RollRecord;

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "most events are of the large kind")]
pub(crate) enum Event {
    Change(Change),
    /// Marks when a consequence of a roll came about. What it does is read from the roll as it stands.
    Roll(RollId, Consequence),
    /// The entry that it names counts as never having happened.
    Undo(EventId),
}

impl Event {
    /// Gives the fields that it resets, where it would otherwise add to them.
    pub(crate) fn apply_to(
        &self,
        who: &mut InPlay,
        rolls: impl Fn(RollId) -> Option<RollRecord>,
    ) -> BTreeSet<Field> {
        let before = Fields::of(&who.state);
        match self {
            Self::Change(change) => who.apply(change),
            Self::Roll(id, consequence) => rolls(*id)
                .iter()
                .flat_map(|roll| roll.changes(*consequence))
                .for_each(|change| who.apply(&change)),
            Self::Undo(_) => {}
        }
        let after = Fields::of(&who.state);
        let is_cleared =
            |field: &Field| field.adds_up() && after.names().all(|other| other != *field);
        match self {
            Self::Change(Change::Replace(_)) => before.with_counts(&after),
            Self::Change(Change::ResetPoints) => [Field::Points].into(),
            Self::Change(Change::Rest(rested)) => {
                let pools =
                    (0..who.pools().len()).map(Field::Lost).filter(|_| rested.rest.is_long());
                before.names().chain(pools).filter(is_cleared).collect()
            }
            _ => BTreeSet::new(),
        }
    }
}

/// Drops the events that were undone, and all but the last mark of each consequence of a roll: a
/// second try, or a second device, may have marked it again.
pub(crate) fn counting_events(mut events: Vec<(EventId, Event)>) -> Vec<(EventId, Event)> {
    let undone = |(_, event): &(EventId, Event)| match event {
        Event::Undo(id) => Some(*id),
        Event::Change(_) | Event::Roll(..) => None,
    };
    let undone: BTreeSet<_> = events.iter().filter_map(undone).collect();
    events.retain(|(id, _)| !undone.contains(id));
    let mut last_marks = BTreeMap::new();
    for (id, event) in &events {
        if let Event::Roll(roll, consequence) = event {
            last_marks.insert((*roll, *consequence), *id);
        }
    }
    events.retain(|(id, event)| match event {
        Event::Change(_) => true,
        Event::Roll(roll, consequence) => last_marks[&(*roll, *consequence)] == *id,
        Event::Undo(_) => false,
    });
    events
}
