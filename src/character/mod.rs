//! Characters: a system's sheet, with the actions, effects and overrides that any player can add.

mod ids;
mod model;
mod own_action;
mod pathfinder;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use ids::make_distinct;
pub(crate) use model::{Character, CharacterWithState, LastImport};
pub(crate) use own_action::{OwnAction, RolledWith};
pub(crate) use sheet::Sheet;
