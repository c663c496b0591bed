//! The browser app.

use leptos::prelude::*;

/// Starts the app in the page.
pub fn mount() {
    mount_to_body(|| "Rollcall");
}
