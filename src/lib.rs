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
mod character;
mod check;
mod choice;
pub mod dice;
mod escape;
mod json;
mod link;
mod play;
mod record;
mod systems;
#[cfg(test)]
mod testing;
mod text;

#[cfg(feature = "web")]
#[doc(hidden)]
pub use app::mount;
pub use check::{
    Cause, Check, CheckError, Line, Modifier, Odds, Outcome, Reroll, Roll, Suppressed, Thrown,
    Verdict,
};
pub use systems::{Note, Rules, System, d616, open4e, pf2e, psr};
