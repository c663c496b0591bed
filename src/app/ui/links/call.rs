//! A GM's call as a player sees it.

use std::rc::Rc;

use crate::app::App;
use crate::app::state::Hand;
use crate::app::ui::kit::{Element, Field, button, chip, div, el, group, hint, para, span};
use crate::app::ui::words::{self, joined};
use crate::character::Character;
use crate::choice::Choice;
use crate::link::{Call, Mode, Reply};
use crate::play::Entry;
use crate::text::{number, signed};

/// What players may know of a call, in a line. Only an open call's target is in it.
pub(in crate::app::ui) fn summary(call: &Call) -> String {
    let word = call.system().facts().target_word;
    let target = match (call.mode, call.situation.target) {
        (Mode::Open, target) => {
            target.map(|target| format!("{word} {}", number(target))).unwrap_or_default()
        }
        (Mode::Hidden, _) => format!("hidden {word}"),
        (Mode::Secret, _) => "secret".into(),
    };
    joined(&[&call.alternatives().join(" or "), &target, &terms(call)], ", ")
}

/// A call's modifiers and options.
pub(in crate::app::ui) fn terms(call: &Call) -> String {
    let mut parts: Vec<_> = call.situation.modifiers.iter().map(words::modifier).collect();
    parts.extend(crate::app::ui::systems::terms(&call.situation.rules));
    parts.join(", ")
}

pub(in crate::app::ui) fn view(app: App) -> Element {
    let Some(call) = app.call() else { return div("") };
    let hand = app.hand();
    let able = app.able_to_answer(&call);
    let option = |label: &str, who: &str, stat: &str| {
        let (call, is_chosen, who, stat) = (
            call.clone(),
            hand.who == who && (who.is_empty() || hand.setup.stat == stat),
            who.to_owned(),
            stat.to_owned(),
        );
        chip(label, is_chosen).on_click(move || app.answer_as(&call, &who, &stat))
    };
    let mut options = Vec::new();
    for (id, character) in &able {
        let stats = character.answers(&call.alternatives(), &call.situation);
        for stat in stats.iter().take(if *id == hand.who { usize::MAX } else { 1 }) {
            let bonus = signed(character.prepare(stat.clone(), &call.situation).stat.check.bonus());
            options.push(option(
                &format!("{}: {} {bonus}", character.title(), stat.name),
                id,
                &stat.name,
            ));
        }
    }
    options.extend((!able.is_empty()).then(|| option("Type a number", "", "")));
    let facts = call.system().facts();
    let signature = (hand.character.is_none() && call.takes_replies).then(|| {
        let set = move |name: &str| {
            app.store.change_settings(&|settings| settings.signature = name.into())
        };
        Field::new(app, "call", "Your name, for the reply")
            .name(&app.store.settings().signature, Rc::new(set))
            .class("inline")
    });
    el("section", "call stack")
        .label("The call")
        .attr("tabindex", "0")
        .child(span(
            "aside",
            &format!("Your {} calls for a roll · {}", facts.game_master, call.system().label()),
        ))
        .child(el("h1", "").text(if call.label.is_empty() { "Make a check" } else { &call.label }))
        .child(para("lead", &summary(&call)))
        .maybe(signature)
        .maybe(
            able.is_empty()
                .then(|| hint("No sheet on this device has that stat. Type your modifier below.")),
        )
        .maybe(hand.character.as_ref().and_then(|character| breakdown(character, &hand)))
        .child(group("chips", "Who answers").children(options.into_iter()))
}

/// The player's own number, with the effects that are in it.
fn breakdown(character: &Character, hand: &Hand) -> Option<Element> {
    let stack = hand.prepared.stat.check.stack().ok()?;
    let applied: Vec<_> = stack.applied().map(words::modifier).collect();
    (!applied.is_empty()).then(|| {
        hint(&format!("{}: base {}, {}", character.title(), signed(stack.base), applied.join(", ")))
    })
}

/// In place of a roll: the modifier in large type, and a link that lets the GM roll it.
pub(in crate::app::ui) fn secret(
    app: App,
    call: &Call,
    hand: &Hand,
    has_bad_input: bool,
) -> Element {
    let bonus = signed(hand.prepared.stat.check.bonus());
    let reply = app.secret_reply(call, hand);
    let message = format!(
        "{} {bonus}, for a secret roll.",
        joined(&[&reply.entry.name, &reply.entry.label], ", ")
    );
    let master = call.system().facts().game_master;
    let advice = format!(
        "This is a secret check, which your {master} rolls. Show them this number{}.",
        if call.takes_replies { ", or send the link" } else { "" }
    );
    let (who, spends) = (hand.who.clone(), hand.prepared.spends.clone());
    let used = (!spends.is_empty()).then(|| {
        let clear = button(&format!("Once it is sent, mark {} as used", spends.join(" and ")));
        clear.on_click(move || {
            app.store.edit_character(&who, &|character| {
                spends.iter().for_each(|name| character.switch(name, false))
            })
        })
    });
    div("stack secret-call")
        .child(para("huge", &bonus))
        .child(hint(&advice))
        .maybe(
            (call.takes_replies && !has_bad_input)
                .then(|| super::share(app, "For a secret roll", &message, reply.to_fragment())),
        )
        .maybe(used)
}

/// The way back to the GM, under a roll that answers a call.
pub(in crate::app::ui) fn reply(app: App, id: &str, entry: &Entry) -> Option<Element> {
    let call = app.call().filter(|call| call.takes_replies)?;
    let heading =
        el("h2", "").text(&format!("Send it to your {}", call.system().facts().game_master));
    Some(div("stack").child(heading).child(super::share(
        app,
        "Your reply",
        &words::for_chat(entry),
        Reply::new(id, entry).to_fragment(),
    )))
}
