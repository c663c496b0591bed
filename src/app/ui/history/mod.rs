//! Rolls by game session.

mod export;
mod luck;

use super::kit::{Element, Form, button, div, el, hint, para};
use super::result::{self, Place};
use crate::app::state::{Filter, Show};
use crate::app::{App, platform};
use crate::choice::Choice;
use crate::play::Entry;
use crate::record::{Id, PREFIX, key, kind};
use crate::text::counted;

pub(super) use export::download_csv;

const PAGE: usize = 40;

pub(super) fn new_session(app: App) -> Element {
    button("New session").on_click(move || {
        let mut keys = vec![key(kind::SESSION, "")];
        keys.extend(app.hand().account.map(|account| account.key()));
        app.undoable("New session started. Hero points are reset.", &keys, &|| {
            app.store.start_session()
        });
    })
}

pub(super) fn view(app: App) -> Element {
    let screens = app.screens();
    let mut ids = app.store.ids(kind::ROLL, "");
    let unreadable = app
        .store
        .unreadable()
        .iter()
        .filter(|(key, _)| key[PREFIX.len()..].starts_with(kind::ROLL))
        .count();
    let count = counted(ids.len().saturating_sub(unreadable), "roll");
    let is_filtered = screens.filter != Filter::default();
    ids.reverse();
    let listed = if is_filtered { &screens.scan.matches } else { &ids };
    let wanted = screens.rolls_listed + PAGE;
    let entries: Vec<_> = listed
        .iter()
        .take(wanted)
        .filter_map(|id| Some((id, app.store.get::<Entry>(id)?)))
        .collect();

    let session = app.store.session();
    let is_session_empty = session != 0
        && !is_filtered
        && entries.first().is_none_or(|(_, entry)| entry.session != session);
    let sections =
        entries.chunk_by(|(_, newer), (_, older)| newer.session == older.session).map(|rolls| {
            let (first_id, first) = &rolls[rolls.len() - 1];
            let started = first.session;
            let row = |(id, entry): &(&String, Entry)| {
                result::row(
                    app,
                    id,
                    entry,
                    Place::History,
                    &platform::clock_time(Id::time_of(id) as f64),
                )
                .key(id)
            };
            let export = button("Markdown")
                .class("quiet")
                .label("Export this session as Markdown")
                .on_click(move || export::download_session(app, started));
            el("section", "section")
                .child(
                    div("row")
                        .child(el("h2", "grow").text(&session_title(
                            if started == 0 { Id::time_of(first_id) } else { started },
                            started == session,
                        )))
                        .child(export),
                )
                .child(el("ul", "rolls").children(rolls.iter().map(row)))
        });
    let has_secrets = entries.iter().any(|(_, entry)| entry.secret);
    div("history")
        .child(
            div("row")
                .child(para("lead grow", &count))
                .maybe(
                    (!ids.is_empty()).then(|| {
                        button("Luck").on_click(|| platform::reveal(".luck", true, false))
                    }),
                )
                .child(new_session(app)),
        )
        .maybe((!ids.is_empty()).then(|| filters(app, &screens.filter)))
        .maybe(
            (is_filtered && screens.scan.is_done)
                .then(|| hint(&format!("Matching: {}", listed.len()))),
        )
        .maybe(
            ids.is_empty()
                .then(|| hint("Every roll will be kept here, with its dice and reasons.")),
        )
        .maybe(has_secrets.then(|| div("row").child(result::cover(app))))
        .maybe(is_session_empty.then(|| {
            el("section", "section")
                .child(el("h2", "").text(&session_title(session, true)))
                .child(hint("Nothing rolled yet."))
        }))
        .children(sections)
        .child(
            div("row")
                .maybe((listed.len() > wanted).then(|| {
                    button("Show older")
                        .on_click(move || app.change(|screens| screens.rolls_listed += PAGE))
                }))
                .maybe(
                    (!ids.is_empty())
                        .then(|| button("Export all as CSV").on_click(move || download_csv(app))),
                ),
        )
        .maybe((!ids.is_empty()).then(|| luck::view(app, &screens.scan)))
}

fn session_title(started: u64, is_current: bool) -> String {
    format!(
        "{} · {}",
        if is_current { "This session" } else { "Session" },
        platform::calendar_date(started as f64)
    )
}

fn filters(app: App, filter: &Filter) -> Element {
    let apply = move |change: &dyn Fn(&mut Filter)| {
        app.change(|screens| change(&mut screens.filter));
        app.scan_history();
    };
    let form = Form::new(app, "filter", apply);
    div("fields")
        .child(form.name("Character or stat", &filter.words, |filter, words| filter.words = words))
        .child(form.choice("Show", filter.show, |filter, index| filter.show = Show::ALL[index]))
}
