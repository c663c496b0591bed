//! What surrounds every screen: warnings, tabs and messages.

use leptos::prelude::*;

use super::kit::{Element, Icon, alert, button, div, el, hint, icon, link, para, span};
use super::{
    characters, editor, gm, history, import, links, overlay, panel, settings, sheet, tray,
};
use crate::app::App;
use crate::app::route::Route;
use crate::app::store::Health;
use crate::record::Unreadable;
use crate::text::counted;

const TABS: [(&str, &str, Icon); 5] = [
    ("#/", "Sheet", Icon::Sheet),
    ("#/dice", "Dice", Icon::Die),
    ("#/history", "History", Icon::History),
    ("#/gm", "GM", Icon::Screen),
    ("#/settings", "Settings", Icon::Sliders),
];

pub(in crate::app) fn page(app: App) -> Element {
    let dialog = el("dialog", "")
        .attr("aria-labelledby", "dialog-title")
        .on("close", move |_| app.close_overlay());
    div("app")
        .region(move || warnings(app))
        .region(move || screen(app))
        .region(move || toast(app))
        .region(move || tabs(app))
        .child(dialog.region(move || overlay::content(app)))
}

/// Only the route is read here, so that a screen's regions last as long as the screen does.
fn screen(app: App) -> Element {
    let route = app.route.get();
    let main = el("main", "").attr("tabindex", "-1").key(route.title());
    let heading = el("h1", "").text(route.title());
    let view: fn(App) -> Element = match route {
        Route::Play => {
            return main
                .class("play")
                .region(move || sheet::top_bar(app))
                .region(move || sheet::view(app))
                .region(move || panel::view(app));
        }
        Route::Link(Ok(crate::link::Link::Call(_))) => {
            return main
                .class("play answering")
                .region(move || links::call(app))
                .region(move || panel::view(app));
        }
        Route::Dice => {
            return main
                .class("tray")
                .child(heading.class("hidden"))
                .region(move || tray::table(app))
                .region(move || tray::keys(app));
        }
        Route::History => history::view,
        Route::Characters => characters::view,
        Route::Edit(_) => editor::view,
        Route::Import => import::view,
        Route::Gm => gm::view,
        Route::SentCall(_) => gm::sent_call,
        Route::Settings => settings::view,
        Route::Paste => links::paste,
        Route::Link(_) => links::opened,
        Route::Unknown => |_| {
            div("").child(hint("Nothing lives at this address. If it came in a chat, it may have been cut short.")).child(link("Go to the sheet", "#/"))
        },
    };
    main.class("page").child(heading).region(move || view(app))
}

fn tabs(app: App) -> Element {
    let current = app.route.read().tab();
    let is_backup_due = app.screens().audit.is_backup_due;
    let tab = |(key, (fragment, name, picture)): (u32, (&str, &str, Icon))| {
        el("a", "tab")
            .attr("href", fragment)
            .attr("aria-current", if fragment == current { "page" } else { "false" })
            .shortcut(&key.to_string())
            .child(icon(picture))
            .child(span("", name))
            .maybe((is_backup_due && fragment == "#/settings").then(|| span("badge", "Back up")))
    };
    el("nav", "tabs").label("Screens").children((1..).zip(TABS).map(tab))
}

fn warnings(app: App) -> Element {
    let back_up = || button("Download backup").on_click(move || app.store.download_backup());
    let storage = match app.store.health() {
        Health::Blocked => Some(
            alert("This browser blocks storage, so nothing is being saved. Dice still roll.")
                .child(back_up()),
        ),
        Health::Full => Some(
            alert("Storage is full, so nothing new is being saved.")
                .child(back_up())
                .child(link("Make room", "#/settings")),
        ),
        Health::Saving if app.screens().audit.is_nearly_full => {
            Some(alert("Storage is nearly full.").child(link("Export and trim", "#/settings")))
        }
        Health::Saving => None,
    };
    let unreadable = app.store.unreadable();
    let count = unreadable.len();
    let news = (count > 0 && count > app.store.settings().known_unreadable).then(|| {
        let acknowledge =
            move || app.store.change_settings(&|settings| settings.known_unreadable = count);
        alert(&unreadable_in_words(&unreadable)).child(button("OK").on_click(acknowledge))
    });
    el("aside", "warnings").label("Warnings").maybe(storage).maybe(news)
}

pub(super) fn unreadable_in_words(records: &[(String, Unreadable)]) -> String {
    let newer = records.iter().filter(|(_, fault)| *fault == Unreadable::Newer).count();
    let kinds = [(records.len() - newer, "damaged"), (newer, "from a newer version of Rollcall")];
    let kinds: Vec<_> = kinds
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, kind)| format!("{count} {kind}"))
        .collect();
    format!(
        "{} cannot be read ({}). Such records are kept untouched, and are in every backup.",
        counted(records.len(), "stored record"),
        kinds.join(", ")
    )
}

fn toast(app: App) -> Element {
    let toast = app.toast().map(|toast| {
        div("toast")
            .child(para("", &toast.message))
            .maybe(toast.can_undo().then(|| button("Undo").on_click(move || app.undo())))
    });
    div("toasts").attr("aria-live", "polite").maybe(toast)
}
