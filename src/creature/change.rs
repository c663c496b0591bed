//! The ways in which a creature's state changes.

use super::state::{Attack, Due, PlayState};
use crate::choice::choices;
use crate::id::{CharacterId, CounterId, SourceId};
use crate::rules::{ActiveSource, Amount, Cost, Outcome, Pool};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// Hero points or Karma gained, or with a negative number spent.
    Points(i32),
    /// Sleep, or a new game session.
    ResetPoints,
    /// In some systems it cheats death.
    SpendAllPoints,
    /// Off, it ends every copy of the source.
    Switch(SourceId, bool),
    /// One more copy of a source, of which the stronger counts.
    Gain(ActiveSource),
    /// It takes the place of every copy. At 0, a count such as dying ends.
    Set(ActiveSource),
    /// With a copy, for history.
    Lose(ActiveSource),
    Hurt(DamageTaken),
    /// Damage at 0 hit points, critical or not, by an amount that is not given.
    Struck(bool),
    RecoveryCheck(Outcome),
    /// The save that moves an affliction to another stage, or ends it.
    AfflictionSave(SourceId, Outcome),
    Heal(Healing),
    /// Temporary hit points, in place of any others.
    Temporary(i32),
    RepairShield(i32),
    StartTurn,
    /// Any action shows that the turn has started.
    Act,
    EndTurn,
    /// The turn of another starts or ends, or they leave the fight and will have no more.
    MakersTurn(CharacterId),
    MakersTurnEnds(CharacterId),
    MakerLeft(CharacterId),
    Attack(Attack),
    /// Whether the reaction is used.
    Reaction(bool),
    /// What was due has been rolled or dismissed.
    Settle(Due),
    Rest(Rested),
    Spend(Cost),
    /// Gives so many uses of a counter back.
    Regain(CounterId, u32),
    /// Sets everything, so that no earlier change matters.
    Replace(PlayState),
}

impl Change {
    /// Whether it only keeps time, which history does not list.
    pub(crate) fn keeps_time(&self) -> bool {
        matches!(
            self,
            Self::Act | Self::MakersTurn(_) | Self::MakersTurnEnds(_) | Self::MakerLeft(_)
        )
    }
}

/// A hit as it landed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DamageTaken {
    pub(crate) pool: Pool,
    /// After defenses and a shield, before temporary hit points.
    pub(crate) parts: Vec<Amount>,
    /// The creature's at the time, before drained.
    pub(crate) maximum: i32,
    /// From a critical hit, or one's own critical failure.
    pub(crate) critical: bool,
    pub(crate) nonlethal: bool,
    /// It is the persistent damage of a turn's end.
    pub(crate) persistent: bool,
    /// It came from an attack with a physical part, however much of that was stopped.
    pub(crate) physical_attack: bool,
    pub(crate) block: Option<Block>,
    pub(crate) conditions: Vec<ActiveSource>,
}

impl DamageTaken {
    pub(crate) fn total(&self) -> i32 {
        self.parts.iter().fold(0, |sum, part| sum.saturating_add(part.value))
    }
}

/// What a block did to the shield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub(crate) damage: i32,
    /// A worn shield's hit points when whole.
    pub(crate) maximum: i32,
    /// The spell whose shield it is.
    pub(crate) spell: Option<SourceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Healing {
    pub(crate) pool: Pool,
    pub(crate) amount: i32,
    /// The creature's at the time, before drained.
    pub(crate) maximum: i32,
}

choices! {
    pub(crate) enum Rest {
        EndOfFight = "End the fight",
        TenMinutes = "Rest ten minutes",
        /// The same, where something is paid for more healing.
        PaidTenMinutes = "Rest ten minutes, and pay",
        Hour = "Rest an hour",
        Night = "Rest for the night",
        Day = "Rest for a day",
    }
}

impl Rest {
    pub(crate) fn is_long(self) -> bool {
        matches!(self, Self::Night | Self::Day)
    }
}

/// A rest as it was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rested {
    pub(crate) rest: Rest,
    pub(crate) healed: Vec<Healing>,
    /// What it gives back of counters that no rest refills or, with a negative number, takes.
    pub(crate) counted: Vec<(CounterId, i32)>,
}
