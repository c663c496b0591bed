//! A creature, what has happened to it, and the part of a fight that all systems share.
//!
//! A method that reads the creature makes a [`Change`] that holds the numbers it found. Applying
//! that reads them no more, so editing a sheet leaves what has happened as it was.

mod action;
mod affliction;
mod change;
mod counters;
mod details;
mod error;
mod gaining;
mod hit_points;
mod in_force;
mod landing;
mod model;
mod rests;
mod sources;
mod state;
mod strikes;
mod turn;

pub(crate) use action::{Action, CalledSave, CommonAction, Earning, GivenBuff, Remark};
pub(crate) use change::{Block, Change, DamageTaken, Healing, Rest, Rested};
pub(crate) use counters::CounterLeft;
pub(crate) use details::Details;
pub(crate) use error::{FightError, PlanError, read_amount};
pub(crate) use in_force::{ALL_TOLD, Applying, COMPANION, InForce};
pub(crate) use landing::{Blocker, Preview, Protection};
pub(crate) use model::{Creature, Fight, FightRules, InPlay, LONGEST_LIST, Shield, SystemSheet};
pub(crate) use sources::ShownSource;
pub(crate) use state::{Attack, Due, Gauge, Mark, PlayState, Turn};
