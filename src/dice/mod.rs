//! Dice, and where their faces come from.

mod die;
mod source;

pub use die::Die;
pub(crate) use source::Recorded;
pub use source::{FaceError, FaceSource, Fair, Scripted};
