//! The GM's screens.

mod builder;
mod calls;
mod party;
mod replies;

pub(super) use party::key_modifiers;
pub(super) use replies::{incoming, sent_call};

use super::kit::{Element, Form, button, div, el, hint, section};
use super::result::{self, Place};
use crate::app::App;
use crate::app::state::CREATURES;
use crate::link::Call;
use crate::play::Entry;

const MOST_CREATURES: i32 = 50;

pub(super) fn view(app: App) -> Element {
    let call = app.screens().call.clone();
    let jump = |label, selector| {
        button(label)
            .class("quiet")
            .on_click(move || crate::app::platform::reveal(selector, true, false))
    };
    let jumps = div("tools jumps")
        .child(jump("Party", ".party"))
        .child(jump("Group roll", ".group-roll"))
        .child(jump("Sent calls", ".sent"));
    div("columns")
        .child(div("").child(jumps).maybe(calls::kept(app)).child(builder::view(app, &call)))
        .child(
            div("")
                .child(party::view(app, &call).class("party"))
                .child(group_roll(app, &call))
                .child(calls::sent(app)),
        )
}

/// Does `act` unless a field of the call shows an error.
fn guarded(app: App, act: impl Fn() + 'static) -> impl Fn() {
    move || {
        if app.accepts("gm") {
            act();
        }
    }
}

/// The call's target and terms as the GM knows them.
fn against(call: &Call) -> String {
    let word = call.system().facts().target_word;
    let target = call.situation.target.map_or_else(
        || format!("no {word}"),
        |target| format!("{word} {}", crate::text::number(target)),
    );
    super::words::joined(&[&target, &super::links::terms(call)], ", ")
}

fn group_roll(app: App, call: &Call) -> Element {
    let (modifier, count) = app.screens().group;
    let form: Form<(i32, i32)> =
        Form::new(app, "gm-group", move |change| app.change(|screens| change(&mut screens.group)));
    section("Group roll")
        .class("group-roll")
        .child(hint(&format!(
            "Your creatures, by the call above: {}. A hidden or secret call covers the results.",
            against(&call.clone().with_default())
        )))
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
        .maybe(batch(app, true))
}

/// The latest group rolls, or else secret checks, if those came last.
fn batch(app: App, of_group: bool) -> Option<Element> {
    let ids = app.screens().batch.clone();
    let rolls: Vec<_> =
        ids.iter().filter_map(|id| Some((id, app.store.get::<Entry>(id)?))).collect();
    let is_secret =
        rolls.first().filter(|(_, entry)| (entry.who == CREATURES) == of_group)?.1.secret;
    let rows =
        rolls.iter().map(|(id, entry)| result::row(app, id, entry, Place::History, "").key(id));
    Some(
        div("stack batch")
            .maybe(is_secret.then(|| div("row").child(result::cover(app))))
            .child(el("ul", "rolls").label("Results").children(rows)),
    )
}
