//! Calls that are kept for later, and calls that were sent.

use crate::app::ui::kit::{
    Element, Icon, bare_button, button, div, el, hint, icon_button, section, span,
};
use crate::app::ui::{links, words};
use crate::app::{App, platform};
use crate::choice::Choice;
use crate::link::{Call, StoredCall};
use crate::record::{key, kind};
use crate::text::counted;

const PAGE: usize = 10;

pub(super) fn kept(app: App) -> Option<Element> {
    let item = |(_, call): (u64, Call)| {
        let about = format!(
            "{}, {} · {}",
            call.alternatives().join(" or "),
            super::against(&call),
            call.mode.label()
        );
        let (used, loaded) = (call.clone(), call.clone());
        let load = icon_button(Icon::Pencil, &format!("Load {} into the form", name(&call)))
            .on_click(move || {
                app.change(|screens| {
                    screens.start_over();
                    screens.call = loaded.clone();
                })
            });
        row(
            app,
            &call,
            bare_button("roll-line").on_click(move || app.issue(&used, false)),
            &about,
            Some(load),
        )
    };
    let calls = newest_first(app, true);
    (!calls.is_empty()).then(|| {
        section("Kept calls")
            .class("kept")
            .child(hint("Tap one to make a fresh link for it."))
            .child(el("ul", "stack").children(calls.into_iter().map(item)))
    })
}

pub(super) fn sent(app: App) -> Element {
    let replies = app.store.ids(kind::REPLY, "");
    let item = |(made, call): &(u64, Call)| {
        let answers =
            counted(replies.iter().filter(|id| id.starts_with(&call.id)).count(), "answer");
        let about = format!(
            "{} · {answers} · {}",
            links::summary(call),
            words::age(platform::now().saturating_sub(*made))
        );
        row(
            app,
            call,
            el("a", "roll-line").attr("href", &format!("#/gm/{}", call.id)),
            &about,
            None,
        )
    };
    let (calls, listed) = (newest_first(app, false), app.screens().rolls_listed + PAGE);
    let more = move || app.change(|screens| screens.rolls_listed += PAGE);
    section("Sent calls")
        .class("sent")
        .maybe(
            calls
                .is_empty()
                .then(|| hint("Each call that you make is listed here with its replies.")),
        )
        .child(el("ul", "stack").children(calls.iter().take(listed).map(item)))
        .maybe(
            (calls.len() > listed).then(|| div("row").child(button("Show older").on_click(more))),
        )
}

/// Their ids are random, so their order comes from when they were made.
fn newest_first(app: App, kept: bool) -> Vec<(u64, Call)> {
    let mut calls: Vec<(u64, Call)> = Vec::new();
    for (_, stored) in app.store.all::<StoredCall>("") {
        if let Some(call) = (stored.kept == kept).then(|| stored.call()).flatten() {
            calls.insert(
                calls.partition_point(|(made, _)| *made > stored.made),
                (stored.made, call),
            );
        }
    }
    calls
}

pub(super) fn name(call: &Call) -> &str {
    if call.label.is_empty() { &call.check } else { &call.label }
}

fn row(app: App, call: &Call, opener: Element, about: &str, tool: Option<Element>) -> Element {
    let id = call.id.clone();
    let delete = move || {
        let mut keys: Vec<_> =
            app.store.ids(kind::REPLY, &id).iter().map(|reply| key(kind::REPLY, reply)).collect();
        keys.push(key(kind::CALL, &id));
        app.delete("Call deleted.", &keys);
    };
    el("li", "item line")
        .child(opener.child(
            div("what").child(span("name", name(call))).text(" ").child(span("aside", about)),
        ))
        .maybe(tool)
        .child(icon_button(Icon::Close, &format!("Delete {}", name(call))).on_click(delete))
}
