//! A game in progress: the next roll, the rolls made, and what they spent.

mod dice_roll;
mod entry;
pub(crate) mod keypad;
mod ledger;
mod luck;
mod setup;
#[cfg(test)]
mod tests;

pub(crate) use dice_roll::{Damage, DiceRoll, Snag};
pub(crate) use entry::{Body, Entry};
pub(crate) use ledger::{Ledger, Purse, Status};
pub(crate) use luck::{FaceCounts, Luck, Standing};
pub(crate) use setup::Setup;
