//! The list of characters.

use leptos::prelude::*;

use super::kit::{Element, bare_button, button, div, el, hint, link, section, span};
use crate::app::{App, platform};
use crate::character::{Character, Sheet};
use crate::choice::Choice;
use crate::record::{key, kind};
use crate::systems::System;

pub(super) fn start_playing(app: App, character: &Character) {
    app.sit_as(&app.store.add_character(character), character.system());
    platform::go("#/");
}

pub(super) fn start_editing(app: App, system: System) {
    let id = app.store.add_character(&Character::new("", Sheet::blank(system)));
    app.sit_as(&id, system);
    platform::go(&format!("#/edit/{id}"));
}

pub(super) fn view(app: App) -> Element {
    let seat = app.table.seat.get();
    let characters = app.store.all::<Character>("");
    let system = seat.setup.system();
    let without = button("Play with no character").on_click(move || {
        app.sit_as("", system);
        platform::go("#/");
    });
    let create = |&system: &System| {
        let blank = move || start_editing(app, system);
        div("item row")
            .child(span("name grow", system.label()))
            .child(
                button("New").label(&format!("New {} character", system.label())).on_click(blank),
            )
            .child(
                button("Sample")
                    .label(&format!("Sample {} character", system.label()))
                    .on_click(move || start_playing(app, &Character::sample(system))),
            )
    };
    div("")
        .maybe(characters.is_empty().then(|| hint("No characters yet. They stay on this device.")))
        .child(el("ul", "stack").children(
            characters.iter().map(|(id, character)| item(app, id, character, *id == seat.who)),
        ))
        .child(
            section("Add a character")
                .child(div("stack").children(System::ALL.iter().map(create)))
                .child(
                    div("row")
                        .child(link("Import from Pathbuilder", "#/import"))
                        .child(link("Open a link", "#/open"))
                        .child(without),
                ),
        )
}

fn item(app: App, id: &str, character: &Character, is_playing: bool) -> Element {
    let (system, title) = (character.system(), character.title());
    let about = format!("{} · {}", character.sheet.rules().summary(), system.label());
    let who = id.to_owned();
    let play = bare_button("roll-line")
        .child(div("what").child(span("name", title)).text(" ").child(span("aside", &about)))
        .maybe(is_playing.then(|| span("badge", "Playing")));
    let play = play.on_click(move || {
        if !is_playing {
            app.sit_as(&who, system);
        }
        platform::go("#/");
    });
    let tool =
        |verb: &str| bare_button("button quiet").text(verb).label(&format!("{verb} {title}"));
    let copy = Character { name: format!("{title} (copy)"), ..character.clone() };
    let (keys, message) =
        ([key(kind::CHARACTER, id), key(kind::LEDGER, id)], format!("Deleted {title}."));
    let sharing = format!("share-{id}");
    let tools = div("tools")
        .child(link("Edit", &format!("#/edit/{id}")).class("quiet").label(&format!("Edit {title}")))
        .child(super::kit::opener(app, tool("Share"), &sharing))
        .child(tool("Duplicate").on_click(move || drop(app.store.add_character(&copy))))
        .child(tool("Delete").on_click(move || app.delete(&message, &keys)));
    el("li", "item")
        .key(id)
        .child(play)
        .child(tools)
        .maybe(app.is_open(&sharing).then(|| super::links::share_character(app, id, character)))
}
