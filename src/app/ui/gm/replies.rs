//! A sent call with its replies, and a reply that has just been opened.

use leptos::prelude::*;

use crate::app::route::Route;
use crate::app::ui::kit::{
    ANY_NUMBER, Element, Field, alert, disclosure, div, el, hint, link, para, primary, problem,
    section,
};
use crate::app::ui::result::{self, Place};
use crate::app::ui::{links, targets, words};
use crate::app::{App, platform};
use crate::link::{Call, Mode, Reply, StoredCall};
use crate::play::Entry;
use crate::text::signed;

fn heading(call: &Call) -> String {
    words::joined(&[&call.label, &links::summary(call)], ": ")
}

pub(in crate::app::ui) fn sent_call(app: App) -> Element {
    let Route::SentCall(id) = app.route.get() else { return div("") };
    let Some((stored, call)) = app
        .store
        .get::<StoredCall>(&id)
        .and_then(|stored| stored.call().map(|call| (stored, call)))
    else {
        return div("stack")
            .child(hint("This call is not on this device."))
            .child(div("row").child(link("Back to the GM screen", "#/gm")));
    };
    let replies = app.store.all::<Reply>(&format!("{id}:"));
    let row = |(_, reply): &(String, Reply)| match app.store.get::<Entry>(&reply.rolled) {
        Some(entry) => Some(result::row(app, &reply.rolled, &entry, Place::History, "")),
        None if reply.entry.secret => None,
        None => Some(result::row(app, &reply.id, &reply.judged(&call), Place::Reply, "")),
    };
    // Players may glance at this screen, so the target is not simply printed on it.
    let target = (call.mode != Mode::Open).then(|| {
        let word = call.system().facts().target_word;
        let title = if stored.target.is_some() {
            format!("Show the {word}")
        } else {
            format!("Set the {word}")
        };
        disclosure(app, "target", &title, "on this device alone", &|| {
            let id = id.clone();
            let set = move |target| app.retarget(&id, target);
            Field::new(app, "sent-target", &targets::field_label(&call.situation.rules)).number(
                stored.target,
                ANY_NUMBER,
                true,
                std::rc::Rc::new(set),
            )
        })
    });
    div("stack")
        .child(para("lead", &heading(&call)))
        .child(links::share(app, super::calls::name(&call), &heading(&call), Ok(stored.link)))
        .child(
            section("Replies")
                .maybe(target)
                .child(div("row").maybe(
                    replies.iter().any(|(_, reply)| reply.entry.secret).then(|| result::cover(app)),
                ))
                .maybe(replies.is_empty().then(|| {
                    hint("None yet. Open or paste each player's reply link, and it is judged here.")
                }))
                .child(el("ul", "rolls").label("Replies").children(replies.iter().filter_map(row)))
                .child(
                    div("row")
                        .child(link("Paste a reply", "#/open"))
                        .child(link("Make another call", "#/gm")),
                ),
        )
}

pub(in crate::app::ui) fn incoming(app: App, reply: &Reply) -> Element {
    let Some(call) =
        app.store.get::<StoredCall>(&reply.entry.call).and_then(|stored| stored.call())
    else {
        let address = platform::address() + &platform::fragment();
        return div("stack")
            .child(alert("This reply is to a call that was not made in this browser."))
            .child(hint("If you made the call in the installed app, copy the reply and paste it there, under GM."))
            .child(div("row").child(primary("Copy this reply").on_click(move || app.copy(&address))))
            .child(contents(app, reply, &reply.entry));
    };
    if reply.entry.check_roll().is_none_or(|roll| roll.check.rules.system() != call.system()) {
        return alert("This reply is for another game system than its call.");
    }
    let stored = app.store.get::<Reply>(&reply.record_id());
    let (label, news) = match stored {
        Some(stored) if !reply.supersedes(&stored) => {
            ("See the call", "You have this reply already, or a newer revision of it.")
        }
        _ if reply.entry.secret => ("Roll it in secret", ""),
        Some(_) => ("Update the reply", "This is a newer revision of a reply that you have."),
        None => ("Add to the call", ""),
    };
    let (own, judged) = (reply.clone(), reply.judged(&call));
    div("stack")
        .child(para("lead", &heading(&call)))
        .child(contents(app, reply, &judged))
        .maybe((!news.is_empty()).then(|| hint(news)))
        .maybe(problem(app))
        .child(div("row").child(primary(label).on_click(move || app.collect(&call, &own))))
        .child(hint("A reply is a record, not proof."))
}

fn contents(app: App, reply: &Reply, entry: &Entry) -> Element {
    match entry.check_roll().filter(|_| entry.secret) {
        Some(roll) => div("item padded")
            .child(para("name", &words::heading(entry)))
            .child(para("huge", &signed(roll.check.bonus()))),
        None => result::card(app, &reply.id, entry, Place::Reply),
    }
}
