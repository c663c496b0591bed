//! Counting a combatant's turns, so that another device or a later step can catch up with them.

use crate::creature::Change;
use crate::id::CombatantId;
use crate::rules::{ActiveSource, Maker};

/// How many starts and ends of turns a combatant has had. It is odd while a turn is under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticks(pub(crate) u32);

impl Ticks {
    pub(crate) fn is_in_turn(self) -> bool {
        self.0 % 2 == 1
    }

    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// Once any turn that is under way has ended.
    pub(crate) fn ended(self) -> Self {
        if self.is_in_turn() { self.next() } else { self }
    }

    /// Once a new turn has started.
    pub(crate) fn started(self) -> Self {
        self.ended().next()
    }

    /// Before any turn that is under way.
    pub(crate) fn before_turn(self) -> Self {
        Self(self.0 - self.0 % 2)
    }

    /// What this tick of a combatant's is to a creature: its own, or that of a maker.
    pub(crate) fn change(self, maker: Option<CombatantId>) -> Change {
        match (maker, self.is_in_turn()) {
            (None, true) => Change::StartTurn,
            (None, false) => Change::EndTurn,
            (Some(maker), true) => Change::MakersTurn(maker.owner()),
            (Some(maker), false) => Change::MakersTurnEnds(maker.owner()),
        }
    }
}

/// Who made an effect, and when. It may land some turns later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Made {
    pub(crate) by: CombatantId,
    pub(crate) at: Ticks,
}

impl Made {
    /// A source that has no maker yet, as if it had landed at once. `None` if it has run out since.
    pub(crate) fn aged(self, source: ActiveSource, now: Ticks) -> Option<ActiveSource> {
        if source.maker != Maker::Unknown {
            return Some(source);
        }
        let duration = (self.at.0..now.0).try_fold(source.duration, |left, before| {
            if Ticks(before).is_in_turn() {
                left.after_turn_ends()
            } else {
                left.after_turn_starts()
            }
        })?;
        Some(ActiveSource { duration, maker: Maker::Other(self.by.owner()), ..source })
    }
}
