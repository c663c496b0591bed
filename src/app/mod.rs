//! The browser app. Views call the store, and the store calls the core.

mod platform;
mod route;
mod state;
mod store;
mod ui;

use leptos::prelude::*;
use leptos::tachys::view::{Mountable, Render};

use platform::callback;
use state::State;

/// State is owned by the page and never disposed, so no handler can outlive a signal.
type App = &'static State;

/// Starts the app in the page.
pub fn mount() {
    let app: App = Box::leak(Box::new(State::load()));
    platform::listen(
        callback(move |fragment| {
            app.arrive(&fragment.as_string().unwrap_or_default());
            platform::reveal("main", false, true);
        }),
        callback(move |key| app.store.changed_elsewhere(key.as_string().as_deref())),
        callback(move |text| drop(app.open_pasted(&text.as_string().unwrap_or_default()))),
    );
    app.arrive(&platform::fragment());
    platform::later(800, move || app.audit());

    // Leptos starts its executor on the first mount. The page is no `view!`, so it mounts itself.
    mount_to_body(|| ());
    let reactions = RenderEffect::new(move |_| app.react());
    let mut page = ui::page(app).build();
    platform::remove_shell();
    if let Some(body) = document().body() {
        page.mount(&body, None);
    }
    std::mem::forget((reactions, page));
}
