//! Backup, storage, preferences, installing and notices.

mod about;
mod restore;

use super::kit::{
    Element, Form, bare_button, button, disclosure, div, el, group, hint, para, primary, section,
};
use super::{frame, history};
use crate::app::store::{Health, Settings};
use crate::app::{App, platform};
use crate::record::{PREFIX, key, kind};
use crate::text::counted;

pub(super) fn view(app: App) -> Element {
    let settings = app.store.settings();
    div("")
        .child(backup(app, &settings))
        .child(storage(app))
        .child(preferences(
            &Form::new(app, "settings", move |change| app.store.change_settings(change)),
            &settings,
        ))
        .child(install(app))
        .child(about::view(app))
}

fn backup(app: App, settings: &Settings) -> Element {
    let last = if settings.last_backup == 0 {
        "never".into()
    } else {
        platform::calendar_date(settings.last_backup as f64)
    };
    let download = primary("Download backup").on_click(move || {
        app.store.download_backup();
        app.audit();
    });
    section("Backup")
        .child(para("", &format!("Last backup: {last}.")))
        .child(hint("Everything lives in this browser alone. One file holds it all, and restoring merges it with what is here."))
        .child(div("row").child(download).child(restore::picker(app)))
        .child(restore::view(app))
}

fn storage(app: App) -> Element {
    let is_blocked = app.store.health() == Health::Blocked;
    let rolls = app.store.ids(kind::ROLL, "").len();
    let used = if is_blocked { 0 } else { platform::stored_characters(PREFIX) };
    let is_persistent = app.screens().is_persistent;
    let unreadable = app.store.unreadable();
    let persistence = if is_persistent {
        "Storage is persistent: the browser will not clear it to make room."
    } else {
        "Storage is not persistent: the browser may clear it."
    };
    section("Storage")
        .child(para(
            "",
            &format!(
                "Space used: {} KB, for {}. Browsers hold about 2,600 to 5,200 KB.",
                used.div_ceil(1000),
                counted(rolls, "roll")
            ),
        ))
        .child(para("", persistence))
        .maybe((!is_persistent && !is_blocked).then(|| {
            div("row").child(button("Ask to keep it").on_click(move || app.ask_persistence(true)))
        }))
        .maybe((!unreadable.is_empty()).then(|| {
            div("").child(para("", &frame::unreadable_in_words(&unreadable))).child(
                el("ul", "notes")
                    .children(unreadable.iter().take(20).map(|(key, _)| el("li", "").text(key))),
            )
        }))
        .maybe(
            (rolls > 1)
                .then(|| disclosure(app, "trim", "Export and trim history", "", &|| trim(app))),
        )
}

fn trim(app: App) -> Element {
    let ids = app.store.trimmable_rolls();
    let label = format!("Delete the oldest {}", counted(ids.len(), "roll"));
    let delete = move || {
        app.delete(
            "History trimmed.",
            &ids.iter().map(|id| key(kind::ROLL, id)).collect::<Vec<_>>(),
        );
        app.close("trim");
        app.audit();
    };
    div("stack")
        .child(hint(
            "Trimming deletes the older half of history. Download a backup or a CSV first.",
        ))
        .child(
            div("row")
                .child(button("Export all as CSV").on_click(move || history::download_csv(app)))
                .child(button(&label).class("danger").on_click(delete)),
        )
}

fn preferences(form: &Form<Settings>, settings: &Settings) -> Element {
    let theme = |(name, value): (&str, &'static str)| {
        bare_button("")
            .pressed(settings.theme == value)
            .text(name)
            .on_click(form.act(move |settings| settings.theme = value.into()))
    };
    section("At the table")
        .child(group("segments", "Theme").children(
            [("Automatic", ""), ("Light", "light"), ("Dark", "dark")].into_iter().map(theme),
        ))
        .child(
            div("chips")
                .maybe(platform::supports("vibrate").then(|| {
                    form.switch("Vibrate on a roll", settings.vibrate, |settings, on| {
                        settings.vibrate = on
                    })
                }))
                .maybe(platform::supports("wakeLock").then(|| {
                    form.switch("Keep the screen on", settings.keep_awake, |settings, on| {
                        settings.keep_awake = on
                    })
                }))
                .child(form.switch(
                    "Keyboard shortcuts",
                    !settings.no_shortcuts,
                    |settings, on| settings.no_shortcuts = !on,
                )),
        )
}

fn install(app: App) -> Element {
    let section = section("Install");
    match platform::install_state().as_str() {
        "installed" => section.child(para("", "Rollcall is installed, and works offline.")),
        "offered" => section.child(div("row").child(button("Install Rollcall").on_click(move || {
            platform::install();
            app.change(|_| ());
        }))),
        "apple" => section.child(para("", "In Safari, tap Share, then Add to Home Screen.")).child(hint(
            "Safari clears a site after about 7 days unused, unless it is installed. The installed app has its own storage: move over with a backup or a character link.",
        )),
        _ => section.child(para("", "Choose Install or Add to Home Screen in your browser's menu, where it has one.")),
    }
}
