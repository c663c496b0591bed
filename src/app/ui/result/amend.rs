//! Editing, copying and voiding a finished roll.

use std::rc::Rc;

use super::{Place, notation};
use crate::app::App;
use crate::app::ui::kit::{
    ANY_NUMBER, Element, Field, Form, bare_button, button, div, hint, opener,
};
use crate::app::ui::{modifiers, systems, targets, words};
use crate::check::Check;
use crate::play::{Body, Entry};
use crate::systems::System;

pub(super) fn edit_section(id: &str) -> String {
    format!("edit-{id}")
}

pub(super) fn tools(app: App, id: &str, entry: &Entry, place: Place) -> Element {
    let tool = |label| bare_button("button quiet").text(label);
    let (editing, voiding, picking) =
        (edit_section(id), format!("void-{id}"), notation::reroll_section(id));
    let check = entry.check_roll().map(|roll| &roll.check).filter(|_| !entry.void);
    let can_reroll = !entry.void
        && match (&entry.roll, entry.standing_damage()) {
            (Body::Dice(roll), _) => notation::can_reroll(roll),
            (Body::Check(roll), Some(damage)) => {
                roll.check.rules.system() == System::Psr
                    && damage.parts.iter().any(notation::can_reroll)
            }
            _ => false,
        };
    let copied = entry.clone();
    let row = div("tools")
        .on_click(|| crate::app::platform::reveal(".card .nudges, .card .danger", false, false))
        .maybe(check.map(|_| opener(app, tool("Edit"), &editing)))
        .maybe(can_reroll.then(|| opener(app, tool("Reroll a die"), &picking)))
        .maybe(
            (!entry.secret)
                .then(|| tool("Copy").on_click(move || app.copy(&words::for_chat(&copied)))),
        )
        .maybe((!entry.void).then(|| opener(app, tool("Void"), &voiding)));
    let id = id.to_owned();
    div("stack")
        .child(row)
        .maybe(
            (can_reroll && app.is_open(&picking))
                .then(|| hint("Tap a die to reroll it once. The higher face stands.")),
        )
        .maybe(
            check
                .filter(|_| app.is_open(&editing))
                .map(|check| editor(app, &id, check, entry.call.is_empty() || entry.secret, place)),
        )
        .maybe((!entry.void && app.is_open(&voiding)).then(|| {
            button("Void this roll and refund it").class("danger").on_click(move || {
                app.revise(&id, &mut |entry| {
                    entry.void = true;
                    Ok(())
                });
            })
        }))
}

/// The target of a roll that answers a call is the GM's to say.
fn editor(app: App, id: &str, check: &Check, owns_target: bool, place: Place) -> Element {
    let (scope, id) = (format!("amend{id}"), id.to_owned());
    let form: Form<Check> = Form::new(app, &scope, move |change| app.amend(&id, change));
    let rejudge = form.setter(|check, target| check.target = target);
    let set_target: Rc<dyn Fn(Option<i32>)> = Rc::new(move |target| {
        rejudge(target);
        // The GM has now named the target, so the next roll of this stat has it too.
        if place == Place::Latest {
            app.adjust(&|setup| setup.situation.target = target);
            app.show_last(true);
        }
    });
    let system = check.rules.system();
    let against = Field::new(
        app,
        &format!("{scope}-target"),
        &format!("Against {}", check.rules.target_word()),
    );
    div("stack amend")
        .child(modifiers::editor(
            &form.part("list", |check| Some(&mut check.modifiers)),
            &check.modifiers,
            system,
        ))
        .child(
            div("fields")
                .child(form.number("Base", check.base, |check, base| check.base = base))
                .maybe(owns_target.then(|| {
                    against.number(check.target, ANY_NUMBER, true, Rc::clone(&set_target))
                })),
        )
        .maybe(owns_target.then(|| {
            systems::late_options(&form.part("rules", |check| Some(&mut check.rules)), &check.rules)
        }))
        .maybe(owns_target.then(|| targets::grid(app, check, &set_target)))
}
