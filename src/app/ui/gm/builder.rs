//! Building a call.

use std::rc::Rc;

use super::guarded;
use crate::app::App;
use crate::app::ui::kit::{
    ANY_NUMBER, Element, Field, Form, bare_button, button, chip, disclosure, div, group, hint,
    primary, problem, section,
};
use crate::app::ui::{modifiers, sheet, systems, targets};
use crate::character::{Character, Sheet, Usage, toggle};
use crate::choice::Choice;
use crate::link::{Call, Mode};

pub(super) fn form(app: App) -> Form<Call> {
    Form::new(app, "gm", move |change| app.change(|screens| change(&mut screens.call)))
}

pub(super) fn view(app: App, call: &Call) -> Element {
    let (form, system) = (form(app), call.system());
    let set_target = form.setter(|call, target| call.situation.target = target);
    let default =
        call.clone().with_default().situation.target.map_or("none".into(), crate::text::number);
    let target = Field::new(app, "gm-target", &targets::field_label(&call.situation.rules))
        .attr("placeholder", &default);
    let rules = form.part("rules", |call| Some(&mut call.situation.rules));
    let list = form.part("list", |call| Some(&mut call.situation.modifiers));
    let mode = |&mode: &Mode| {
        bare_button("")
            .pressed(call.mode == mode)
            .text(mode.label())
            .on_click(form.act(move |call| call.mode = mode))
    };
    let meaning = match call.mode {
        Mode::Open => "Players see the target, their odds and the verdict.",
        Mode::Hidden => {
            "Players roll, but the target stays on this device and you get the verdict."
        }
        Mode::Secret => {
            "Players send their modifier and you roll. They see no die, total or verdict."
        }
    };
    let issue = |keep| {
        let call = call.clone();
        guarded(app, move || app.issue(&call, keep))
    };
    let extras = crate::app::ui::links::terms(call);
    section("Call for a roll")
        .child(sheet::system_picker(system, Rc::new(move |system| app.call_in(system))))
        .child(
            div("fields")
                .child(form.name("What to roll", &call.check, |call, check| call.check = check))
                .child(form.name("Label", &call.label, |call, label| call.label = label)),
        )
        .child(stat_chips(&form, call, systems::key_stats(system), false))
        .child(disclosure(app, "stats", "More stats, or alternatives", "", &|| {
            all_stats(&form, call)
        }))
        .child(div("fields").child(target.number(
            call.situation.target,
            ANY_NUMBER,
            true,
            Rc::clone(&set_target),
        )))
        .child(disclosure(app, "ladders", "Pick from a ladder", "", &|| {
            targets::ladders(app, system, call.situation.target, &set_target)
        }))
        .child(disclosure(app, "terms", "Damage, modifiers and options", &extras, &|| {
            div("stack")
                .child(systems::call_options(&rules, &call.situation.rules))
                .child(modifiers::editor(&list, &call.situation.modifiers, system))
        }))
        .child(group("segments", "Who sees what").children(Mode::ALL.iter().map(mode)))
        .child(hint(meaning))
        .maybe(problem(app))
        .child(
            div("row")
                .child(primary("Make the link").on_click(issue(false)))
                .child(button("Keep for later").on_click(issue(true))),
        )
        .child(hint(
            "Call for a roll only where the outcome is uncertain and something is at stake.",
        ))
}

/// A tap replaces the stat, or where `adds` makes it one more alternative.
fn stat_chips(form: &Form<Call>, call: &Call, names: &[&str], adds: bool) -> Element {
    let blank = Character::new("", Sheet::blank(call.system()));
    let chosen = call.alternatives();
    let one = |&name: &&str| {
        let own = name.to_owned();
        chip(name, chosen.contains(&own)).on_click(form.act(move |call| {
            let mut names = if adds { call.alternatives() } else { Vec::new() };
            toggle(&mut names, own.clone());
            call.check = names.join(", ");
            if systems::secret_checks(call.system()).iter().any(|(label, _)| *label == call.label) {
                call.label.clear();
            }
        }))
    };
    let rolled: Vec<_> = blank
        .stats()
        .into_iter()
        .filter(|stat| stat.usage == Usage::Rolled)
        .map(|stat| stat.name)
        .collect();
    div("chips")
        .children(names.iter().filter(|name| rolled.iter().any(|rolled| rolled == *name)).map(one))
}

fn all_stats(form: &Form<Call>, call: &Call) -> Element {
    let stats = Character::new("", Sheet::blank(call.system())).stats();
    let names: Vec<_> = stats.iter().map(|stat| stat.name.as_str()).collect();
    div("stack")
        .child(hint("Pick as many as you like. Each player is offered their best."))
        .child(stat_chips(form, call, &names, true))
}
