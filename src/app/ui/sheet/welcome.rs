//! What stands in for the sheet while there is no character.

use crate::app::App;
use crate::app::ui::characters::{start_editing, start_playing};
use crate::app::ui::kit::{Element, bare_button, button, div, el, group, hint, link, para};
use crate::character::Character;
use crate::choice::Choice;
use crate::systems::System;

pub(super) fn view(app: App, system: System) -> Element {
    let sample =
        button("Try a sample").on_click(move || start_playing(app, &Character::sample(system)));
    el("section", "welcome")
        .label("Getting started").child(para("pitch wide-only", "The right dice, the verdict, the reason and the exact odds."))
        .child(system_picker(system, std::rc::Rc::new(move |system| app.sit_as("", system))))
        .child(div("row even").child(button("New sheet").on_click(move || start_editing(app, system))).child(sample).child(link("Import", "#/import")).child(link("Open a link", "#/open")))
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
