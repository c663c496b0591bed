//! Settles tabletop RPG checks, with the reason for each verdict and its exact odds.
//!
//! It plays [Pathfinder 2e](pf2e), [Marvel d616](d616), [PSR](psr) and [Open 4E](open4e), and
//! reads [dice notation](dice::Expression). It has no browser, clock or randomness of its own:
//! faces come from a [`dice::FaceSource`].
//!
//! ```
//! use rollcall::dice::Scripted;
//! use rollcall::{Check, Modifier, Outcome, pf2e};
//!
//! let reflex = Check::new(pf2e::Rules::default(), 13)
//!     .with(Modifier::penalty(1).of_type("status").named("Frightened"))
//!     .against(25);
//! assert_eq!(reflex.odds()?.success(), 0.4);
//!
//! let verdict = reflex.roll(&mut Scripted::new(&[20]))?.verdict()?;
//! assert_eq!((verdict.total, verdict.outcome), (32, Some(Outcome::CriticalSuccess)));
//! # Ok::<(), rollcall::CheckError>(())
//! ```

// Only the app calls some crate-private items, so dead code is judged in the `web` build.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

#[cfg(feature = "web")]
mod app;
mod bestiary;
mod character;
mod check;
mod choice;
mod commands;
mod creature;
pub mod dice;
mod facts;
mod foe;
mod format;
mod id;
mod pasted;
mod pathbuilder;
mod play;
mod queries;
mod rules;
mod stat_block;
mod storage;
mod systems;
#[cfg(test)]
mod testing;
mod text;

#[cfg(feature = "web")]
#[doc(hidden)]
pub use app::mount;
pub use check::{Check, Note, Roll, Rules, System, Verdict};
pub use rules::{Cause, CheckError, Line, Modifier, Odds, Outcome, Reroll, Suppressed, Thrown};
pub use systems::{d616, open4e, psr};

/// Pathfinder 2e: a d20 against a DC, with four degrees of success.
pub mod pf2e {
    pub use crate::foe::{Threat, ThreatError, ThreatLevel};
    pub use crate::pathbuilder::{ImportError, Imported};
    pub use crate::stat_block::{StatBlock, StatBlockError};
    pub use crate::systems::pf2e::{Adjustment, Note, Rules};
}
