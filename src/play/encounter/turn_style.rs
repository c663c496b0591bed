//! The ways in which the two sides can take their turns.

use std::cmp::Reverse;

use super::Participant;
use crate::choice::choices;

choices! {
    /// Where the sides take turns, the one with the highest initiative starts.
    #[derive(Default)]
    pub(crate) enum TurnStyle {
        #[default]
        Each = "By initiative",
        /// A side at a time.
        Group = "Group",
        /// The sides alternate, and the rest of the larger one comes last.
        Staggered = "Staggered",
    }
}

impl TurnStyle {
    pub(super) fn arrange(self, participants: &mut Vec<Participant>) {
        participants.sort_by_key(|each| Reverse(each.rank()));
        let foes_lead = participants.first().is_some_and(Participant::is_foe);
        let mut seen = [0, 0];
        let place = |each: Participant| {
            let side = usize::from(each.is_foe() != foes_lead);
            seen[side] += 1;
            let place = match self {
                Self::Each => (0, 0),
                Self::Group => (side, seen[side]),
                Self::Staggered => (seen[side], side),
            };
            ((each.initiative.is_none(), place), each)
        };
        let mut placed = Vec::from_iter(participants.drain(..).map(place));
        placed.sort_by_key(|(place, _)| *place);
        participants.extend(placed.into_iter().map(|(_, each)| each));
    }

    /// In a running fight nobody else moves, so that no turn is lost or taken twice.
    pub(super) fn insert(
        self,
        participants: &mut Vec<Participant>,
        new: Participant,
        is_running: bool,
    ) {
        let is_peer = |other: &Participant| {
            self == Self::Each || (other.is_foe() == new.is_foe() && other.initiative.is_some())
        };
        let lower =
            participants.iter().position(|other| is_peer(other) && other.rank() < new.rank());
        let after_peers = participants
            .iter()
            .rposition(is_peer)
            .map(|place| place + 1)
            .filter(|_| self != Self::Staggered);
        let last = participants.iter().position(|other| other.initiative.is_none());
        participants.insert(lower.or(after_peers).or(last).unwrap_or(participants.len()), new);
        if self != Self::Each && !is_running {
            self.arrange(participants);
        }
    }
}
