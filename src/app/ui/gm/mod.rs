//! The GM's screens.

mod builder;
mod calls;
mod party;
mod replies;

use std::rc::Rc;

pub(super) use party::key_modifiers;
pub(super) use replies::{incoming, sent_call};

use super::kit::{Element, Form, button, div, el, has_bad_input, hint, section};
use super::result::{self, Place};
use crate::app::App;
use crate::play::Entry;

const MOST_CREATURES: i32 = 50;

pub(super) fn view(app: App) -> Element {
    let call = app.screens().call.clone();
    div("columns").child(div("").child(builder::view(app, &call))).child(
        div("")
            .child(party::view(app, &call))
            .child(group_roll(app))
            .maybe(batch(app))
            .child(calls::view(app)),
    )
}

/// Does `act` unless a field of the call shows an error.
fn guarded(app: App, act: impl Fn() + 'static) -> impl Fn() {
    move || {
        if has_bad_input(app, "gm") {
            app.say("Fix the marked field first.");
            crate::app::platform::reveal("[aria-invalid]", false, true);
        } else {
            act();
        }
    }
}

fn group_roll(app: App) -> Element {
    let (modifier, count) = app.screens().group;
    let form: Form<(i32, i32)> = Form::new(
        app,
        "gm-group",
        Rc::new(move |change| app.change(&|screens| change(&mut screens.group))),
    );
    section("Group roll")
        .child(hint("Your creatures, against the target and options of the call."))
        .child(
            div("fields")
                .child(
                    form.number("Their modifier", modifier, |group, modifier| group.0 = modifier),
                )
                .child(form.number_in("Creatures", count, 1..=MOST_CREATURES, |group, count| {
                    group.1 = count
                })),
        )
        .child(
            div("row").child(
                button("Roll for the group").on_click(guarded(app, move || app.roll_group())),
            ),
        )
}

/// The latest secret or group rolls.
fn batch(app: App) -> Option<Element> {
    let ids = app.screens().batch.clone();
    let rolls: Vec<_> =
        ids.iter().filter_map(|id| Some((id, app.store.get::<Entry>(id)?))).collect();
    let is_secret = rolls.first()?.1.secret;
    let rows =
        rolls.iter().map(|(id, entry)| result::row(app, id, entry, Place::History, "").key(id));
    Some(
        section("Results")
            .class("batch")
            .maybe(is_secret.then(|| div("row").child(result::cover(app))))
            .child(el("ul", "rolls").label("Results").children(rows)),
    )
}
