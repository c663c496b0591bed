//! The sheet as it is played from.

mod points;
mod stats;
mod welcome;

use std::rc::Rc;

use leptos::prelude::*;

use super::kit::{
    Element, Field, Form, Icon, bare_button, div, el, group, hint, icon, icon_button, span,
};
use super::{systems, words};
use crate::app::{App, platform};
use crate::character::{Character, Effect, Grant};
use crate::choice::Choice;
use crate::text::signed;

pub(super) use stats::{labelled, stat_button};
pub(super) use welcome::system_picker;

pub(super) fn top_bar(app: App) -> Element {
    let hand = app.hand();
    let (name, about) = match &hand.character {
        Some(character) => (character.title(), character.sheet.rules().summary()),
        None => ("Rollcall", "Characters".into()),
    };
    let switch = el("a", "who")
        .attr("href", "#/characters")
        .child(el("h1", "name").text(name))
        .child(span("aside", &about).child(icon(Icon::Down)));
    el("header", "top-bar").child(switch).maybe(points::counter(app, &hand))
}

/// It reads no roll unless a dying value hangs on one, so rolling does not redraw it.
pub(super) fn view(app: App) -> Element {
    let hand = app.hand();
    let Some(character) = &hand.character else { return welcome::view(app, hand.setup.system()) };
    let form = character_form(app, &hand.who);
    let search = app.screens().text.clone();
    let is_searching = !search.trim().is_empty();
    el("section", "sheet")
        .label("Sheet")
        .key(&hand.who)
        .class_if("whole-height", app.screens().is_folded)
        // Whoever scrolls the sheet wants to see more of it.
        .on("touchmove", move |_| app.fold_panel(true))
        .on("wheel", move |_| app.fold_panel(true))
        .child(tools(app, &hand.who, &search))
        .maybe(
            app.is_open("pins").then(|| hint("Tap a stat to pin it to the top, or to unpin it.")),
        )
        .maybe((!is_searching).then(|| systems::urgent(app, &form, &hand)).flatten())
        .maybe(
            (!is_searching && !character.effects.is_empty())
                .then(|| effect_chips(&form, character)),
        )
        .child(stats::list(app, &hand, character, &search))
        .maybe((!is_searching).then(|| {
            div("conditions").maybe(systems::conditions(app, &form, &hand)).maybe(
                hand.account
                    .clone()
                    .map(|account| points::section_for(app, account, hand.status.points)),
            )
        }))
}

pub(super) fn character_form(app: App, id: &str) -> Form<Character> {
    let who = id.to_owned();
    let mut form = Form::new(app, "sheet", move |change| app.store.edit_character(&who, change));
    form.record = Some(crate::record::key(crate::record::kind::CHARACTER, id));
    form
}

fn tools(app: App, who: &str, search: &str) -> Element {
    let field = Field::new(app, "sheet", "Search stats")
        .attr("type", "search")
        .attr("placeholder", "Search")
        .shortcut("/");
    let has_conditions = app.table.seat.read().setup.system() != crate::System::Psr;
    div("sheet-tools")
        .on_click(move || app.fold_panel(true))
        .child(
            field
                .free(search, Rc::new(move |text| app.change(|screens| screens.text = text.into())))
                .class("unlabelled"),
        )
        .maybe(has_conditions.then(|| {
            icon_button(Icon::Bolt, "Go to conditions")
                .on_click(|| platform::reveal(".conditions", true, false))
        }))
        .child(
            icon_button(Icon::Pin, "Pin stats")
                .pressed(app.is_open("pins"))
                .on_click(move || app.toggle("pins")),
        )
        .child(
            el("a", "icon-button")
                .attr("href", &format!("#/edit/{who}"))
                .label("Edit character")
                .attr("title", "Edit character")
                .child(icon(Icon::Pencil)),
        )
}

/// What an effect gives, in a word or two.
pub(super) fn effect_gist(effect: &Effect) -> String {
    let gives = match effect.grant {
        Grant::Modifier => signed(effect.value),
        Grant::Damage | Grant::BonusDice => format!("+{}", effect.dice),
        grant => grant.label().to_ascii_lowercase(),
    };
    words::joined(&[&gives, if effect.once { "once" } else { "" }], ", ")
}

pub(super) fn effect_chips(form: &Form<Character>, character: &Character) -> Element {
    let chip = |(index, effect): (usize, &Effect)| {
        let on = effect.on;
        let flip = form.act(move |character| {
            character.effects.get_mut(index).into_iter().for_each(|effect| effect.on = !on)
        });
        bare_button("chip")
            .pressed(on)
            .text(effect.title())
            .text(" ")
            .child(span("aside", &effect_gist(effect)))
            .on_click(flip)
    };
    group("chips", "Effects").children(character.effects.iter().enumerate().map(chip))
}
