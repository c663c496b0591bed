//! An encounter: who is in it, and whose turn it is.
//!
//! Its [`Order`] is a fold over a set of [`LogRecord`]s that never change, so two copies merge by union.

mod combatant;
mod foe_plan;
mod log;
mod match_up;
mod order;
mod participant;
mod ticks;
mod turn_style;

pub(crate) use combatant::{Combatant, StrikeOptions};
pub(crate) use foe_plan::{FoeCast, FoePlan};
pub(crate) use log::{
    LogEntry, LogRecord, OrderChange, Unapplied, UnappliedKind, counting_entries,
};
pub(crate) use match_up::{MatchUp, Weakness};
pub(crate) use order::{Order, Phase};
pub(crate) use participant::{Guise, Initiative, Participant, Readiness, Side};
pub(crate) use ticks::{Made, Ticks};

pub(crate) use turn_style::TurnStyle;

use crate::check::System;
use crate::foe::{Adjustment, Foe};
use crate::id::EncounterId;
use crate::text::name_or;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Encounter {
    pub(crate) name: String,
    pub(crate) system: System,
    /// In milliseconds since 1970. Of two copies the later stands.
    pub(crate) edited: u64,
}

impl Encounter {
    pub(crate) fn title(&self) -> String {
        name_or(&self.name, "Encounter")
    }
}

/// A foe that is kept for reuse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedFoe {
    pub(crate) foe: Foe,
}

/// One foe in an encounter. It holds a copy, so editing or deleting the saved foe leaves it be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EncounterFoe {
    pub(crate) encounter: EncounterId,
    /// With its number.
    pub(crate) name: String,
    /// Before the adjustment.
    pub(crate) foe: Foe,
    pub(crate) adjustment: Adjustment,
    /// In milliseconds since 1970. Of two copies the later stands.
    pub(crate) edited: u64,
}
