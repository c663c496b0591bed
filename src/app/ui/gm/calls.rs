//! Calls that are kept for later, and calls that were sent.

use crate::app::ui::kit::{
    Element, Icon, bare_button, button, div, el, icon_button, section, span,
};
use crate::app::ui::{links, words};
use crate::app::{App, platform};
use crate::link::{Call, StoredCall};
use crate::record::{key, kind};
use crate::text::counted;

const PAGE: usize = 10;

pub(super) fn view(app: App) -> Element {
    // Their ids are random, so their order comes from when they were made.
    let mut calls: Vec<(StoredCall, Call)> = Vec::new();
    for (_, stored) in app.store.all::<StoredCall>("") {
        let place = calls.partition_point(|(other, _)| other.made > stored.made);
        stored.call().into_iter().for_each(|call| calls.insert(place, (stored.clone(), call)));
    }
    let replies = app.store.ids(kind::REPLY, "");
    let item = |(stored, call): &(StoredCall, Call)| {
        let mut keys: Vec<_> = replies
            .iter()
            .filter(|id| id.starts_with(&call.id))
            .map(|id| key(kind::REPLY, id))
            .collect();
        let name = if call.label.is_empty() { &call.check } else { &call.label };
        let news = if stored.kept {
            "tap to use".into()
        } else {
            format!(
                "{} · {}",
                counted(keys.len(), "answer"),
                words::age(platform::now().saturating_sub(stored.made))
            )
        };
        let what = div("what")
            .child(span("name", name))
            .text(" ")
            .child(span("aside", &format!("{} · {news}", links::summary(call))));
        let open = if stored.kept {
            let call = call.clone();
            bare_button("roll-line").on_click(move || app.issue(&call, false))
        } else {
            el("a", "roll-line").attr("href", &format!("#/gm/{}", call.id))
        };
        keys.push(key(kind::CALL, &call.id));
        el("li", "item line").child(open.child(what)).child(
            icon_button(Icon::Close, &format!("Delete {name}"))
                .on_click(move || app.delete("Call deleted.", &keys)),
        )
    };
    let listed = app.screens().rolls_listed + PAGE;
    let list = |title, kept, most| {
        let count = calls.iter().filter(|(stored, _)| stored.kept == kept).count();
        let items = calls.iter().filter(|(stored, _)| stored.kept == kept).take(most).map(item);
        let more = (count > most).then(|| {
            div("row").child(
                button("Show older")
                    .on_click(move || app.change(&|screens| screens.rolls_listed += PAGE)),
            )
        });
        (count > 0).then(|| section(title).child(el("ul", "stack").children(items)).maybe(more))
    };
    div("").maybe(list("Kept calls", true, usize::MAX)).maybe(list("Sent calls", false, listed))
}
