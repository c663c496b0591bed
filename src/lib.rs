//! Settles tabletop RPG checks.

// Only the app calls some crate-private items, so dead code is judged in the `web` build.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

pub mod dice;

#[cfg(feature = "web")]
mod app;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use app::mount;
