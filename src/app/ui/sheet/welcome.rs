//! What stands in for the sheet while there is no character.

use crate::app::App;
use crate::app::ui::characters::start_playing;
use crate::app::ui::kit::{Element, bare_button, div, el, group, hint, link};
use crate::character::Character;
use crate::choice::Choice;
use crate::systems::System;

pub(super) fn view(app: App, system: System) -> Element {
    let sample = bare_button("button")
        .text("Try a sample")
        .on_click(move || start_playing(app, &Character::sample(system)));
    el("section", "welcome")
        .label("Getting started")
        .child(system_picker(system, std::rc::Rc::new(move |system| app.sit_as("", system))))
        .child(div("row even").child(sample).child(link("Import", "#/import")).child(link("Open a link", "#/open")))
        .child(hint("Type a modifier and roll, or keep a sheet to roll any stat in two taps. Everything stays on this device.").class("roomy"))
}

pub(in crate::app::ui) fn system_picker(
    chosen: System,
    pick: std::rc::Rc<dyn Fn(System)>,
) -> Element {
    let option = |&system: &System| {
        let pick = pick.clone();
        bare_button("").pressed(system == chosen).text(system.label()).on_click(move || {
            if system != chosen {
                pick(system)
            }
        })
    };
    group("segments", "Game system").children(System::ALL.iter().map(option))
}
