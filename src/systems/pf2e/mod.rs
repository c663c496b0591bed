//! Pathfinder 2e: a d20 against a DC, with four degrees of success.

pub(crate) mod armor;
mod check;
pub(crate) mod condition;
mod degree;
pub(crate) mod dying;
pub(crate) mod pathbuilder;
mod sample;
pub(crate) mod sheet;
pub(crate) mod strike;
mod targets;
pub(crate) mod training;

pub use check::{Note, Rules};
pub use degree::Adjustment;
pub use pathbuilder::{ImportError, Imported};
pub(crate) use targets::{FLAT_CHECKS, SECRET_ACTIONS};

pub(crate) use sample::sample;

use super::Facts;
use crate::character::{Grant, scope};

pub(super) const FACTS: Facts = Facts {
    code: "pf2e",
    target_word: "DC",
    game_master: "GM",
    ladders: targets::LADDERS,
    modifier_types: &["circumstance", "status", "item", ""],
    free_types: false,
    scopes: &[scope::SKILLS, scope::ATTACKS, scope::SAVES, scope::PERCEPTION],
    grants: &[Grant::Modifier, Grant::Damage, Grant::Fortune, Grant::Misfortune],
};
