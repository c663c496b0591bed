//! A foe's small sheet, and the creature that it makes.

mod ability;
mod adjustment;
mod attack;
mod casting;
mod common;
mod creature;
mod faults;
mod knowledge;
mod limit;
mod model;
mod threat;

pub(crate) use ability::{Ability, Save};
pub(crate) use adjustment::Adjustment;
pub(crate) use attack::{Attack, DamageTerm};
pub(crate) use casting::{ListedSpell, SPELL_ATTACK, SPELL_DC, Spellcasting};
pub(crate) use common::CommonAbility;
pub(crate) use knowledge::bears_on_knowledge;
pub(crate) use limit::{Allowance, Limit};
pub(crate) use model::{Figure, Foe, FoeKind, Healing};
pub(crate) use threat::party_level;
pub use threat::{Threat, ThreatError, ThreatLevel};
