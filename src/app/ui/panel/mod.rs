//! The roll panel: what is rolled, against what, the odds, and the result.

mod odds;

use std::rc::Rc;

use leptos::prelude::*;

use super::kit::{
    ANY_NUMBER, Element, Field, Form, Icon, bare_button, div, el, icon, icon_button, opener, para,
    span,
};
use super::{links, modifiers, result, systems, targets, words};
use crate::app::App;
use crate::app::state::{Hand, PANEL};
use crate::check::{Check, percent};
use crate::link::{Call, Mode};
use crate::play::Entry;
use crate::text::{number, signed};

pub(super) use odds::bar as odds_bar;

pub(super) fn view(app: App) -> Element {
    let hand = app.hand();
    let call = hand.call.clone();
    let (id, is_shown) = app.desk().last.get();
    let last = app.store.get::<Entry>(&id);
    let shown = last.as_ref().filter(|_| is_shown);
    let has_sheet = hand.character.is_some() && call.is_none();
    let is_folded = has_sheet && app.screens().is_folded;
    let panel = el("section", "panel")
        .label("Dice panel")
        .class_if("beside-sheet", has_sheet)
        .class_if("folded", is_folded);
    let head = head(app, &hand, call.as_ref(), has_sheet.then_some(is_folded));

    if let Some(call) = call.as_ref().filter(|call| call.mode == Mode::Secret) {
        return panel.child(head).child(
            div("panel-body")
                .child(links::secret(app, call, &hand, app.has_bad_input(PANEL)))
                .child(options(app, &hand, false)),
        );
    }
    let recall = last.as_ref().filter(|_| !is_shown).map(|entry| recall(app, &id, entry, &hand));
    let check = &hand.prepared.stat.check;
    let owns_target =
        call.is_none() && !check.rules.is_recovery_check() && !check.rules.is_initiative();
    let has_odds = owns_target || check.target.is_some();
    let setup = div("setup")
        .class_if("behind-result", shown.is_some() && !app.is_open("options"))
        .maybe(owns_target.then(|| targets::grid(app, check, &target_setter(app))))
        .maybe(has_odds.then(|| odds::view(check)))
        .maybe(recall)
        .child(systems::quick_options(&rules_form(app), &hand))
        .maybe(app.is_open("options").then(|| options(app, &hand, owns_target)));
    panel
        .child(head)
        .child(
            div("panel-body")
                .key(&hand.setup.stat)
                .child(result::region(app, &id, shown))
                .child(setup),
        )
        .child(foot(app, &hand, shown.is_some()))
}

/// Brings the last result back. Players often roll before the GM names the target, so one that has
/// been set since is offered to that roll.
fn recall(app: App, id: &str, entry: &Entry, hand: &Hand) -> Element {
    let is_unjudged = entry.outcome.is_none()
        && !entry.void
        && entry.call.is_empty()
        && entry.label == hand.prepared.label;
    let check = &hand.prepared.stat.check;
    let Some(target) = check.target.filter(|_| is_unjudged) else {
        let summary =
            words::joined(&[&entry.label, &number(entry.total), words::verdict(entry)], " · ");
        return bare_button("button quiet")
            .text(&format!("Last: {summary}"))
            .on_click(move || app.show_last(true));
    };
    let (id, label) = (
        id.to_owned(),
        format!(
            "Judge the last {} against {} {}",
            number(entry.total),
            check.rules.target_word(),
            number(target)
        ),
    );
    let rules = check.rules.clone();
    bare_button("button inviting").text(&label).on_click(move || {
        app.amend(&id, &|check| {
            check.target = Some(target);
            check.rules.take_target_options(&rules);
        });
        app.show_last(true);
    })
}

fn bonus(check: &Check) -> String {
    if check.rules.is_flat() { String::new() } else { signed(check.bonus()) }
}

fn target_setter(app: App) -> Rc<dyn Fn(Option<i32>)> {
    Rc::new(move |target| app.set_up(&|setup| setup.situation.target = target))
}

fn rules_form(app: App) -> Form<crate::Rules> {
    Form::new(app, "panel-rules", move |change| {
        // Under a call the target is the GM's, and follows no default.
        let is_answer = app.call().is_some();
        app.set_up(&|setup| {
            if is_answer {
                change(&mut setup.situation.rules)
            } else {
                setup.situation.change_rules(change)
            }
        });
    })
}

/// `is_folded` is `None` where there is no sheet to fold away for.
fn head(app: App, hand: &Hand, call: Option<&Call>, is_folded: Option<bool>) -> Element {
    let check = &hand.prepared.stat.check;
    let what = if hand.character.is_some() {
        div("chosen-stat")
            .child(span("name", &hand.prepared.label))
            .text(" ")
            .child(span("bonus", &bonus(check)))
    } else {
        let set =
            move |base: Option<i32>| app.set_up(&|setup| setup.situation.base = base.unwrap_or(0));
        let base = Some(hand.setup.situation.base).filter(|&base| base != 0);
        Field::new(app, PANEL, "Modifier").attr("placeholder", "+0").shortcut("m").number(
            base,
            ANY_NUMBER,
            true,
            Rc::new(set),
        )
    };
    let word = check.rules.target_word();
    let target = if call.is_some() || check.rules.is_recovery_check() {
        let unknown =
            if call.is_some_and(|call| call.mode != Mode::Open) { "hidden" } else { "not set" };
        para("fixed-target", &format!("{word} {}", check.target.map_or(unknown.into(), number)))
    } else {
        let label = targets::field_label(&check.rules);
        let field =
            Field::new(app, "panel-target", &label).attr("placeholder", "none").shortcut("t");
        field
            .number(hand.setup.situation.target, ANY_NUMBER, true, target_setter(app))
            .class("target")
    };
    let fold = is_folded.map(|is_folded| {
        let control = icon_button(Icon::Down, "Show the panel")
            .class("fold")
            .attr("aria-expanded", if is_folded { "false" } else { "true" });
        control.on_click(move || app.fold_panel(!is_folded))
    });
    div("panel-head").flag("data-submits", true).child(what).child(target).maybe(fold)
}

fn options(app: App, hand: &Hand, owns_target: bool) -> Element {
    let Check { modifiers, target, .. } = &hand.setup.situation;
    let apply = move |change: &dyn Fn(&mut Vec<crate::Modifier>)| {
        app.set_up(&|setup| change(&mut setup.situation.modifiers))
    };
    let heading = |text| el("h2", "").text(text);
    div("options stack")
        .child(heading("Bonuses and penalties"))
        .child(modifiers::editor(
            &Form::new(app, "panel-list", apply),
            modifiers,
            hand.setup.system(),
        ))
        .child(heading("This roll"))
        .child(systems::options(&rules_form(app), hand))
        .maybe(owns_target.then(|| heading("Pick from a ladder")))
        .maybe(
            owns_target
                .then(|| targets::ladders(app, hand.setup.system(), *target, &target_setter(app))),
        )
}

/// Under a result even the quick options are out of sight.
fn foot(app: App, hand: &Hand, is_under_result: bool) -> Element {
    let check = &hand.prepared.stat.check;
    let roll = move |real| move || app.roll(real);
    let side = |picture, name: &str| bare_button("side").child(icon(picture)).child(span("", name));
    let situation = &hand.setup.situation;
    let is_adjusted = hand.call.is_none()
        && (!situation.modifiers.is_empty()
            || systems::has_tucked_options(&situation.rules)
            || (is_under_result && !systems::terms(&situation.rules).is_empty()));
    let options = opener(
        app,
        side(Icon::Sliders, "Options").class_if("adjusted", is_adjusted).shortcut("o"),
        "options",
    );
    let show_options = move |_| {
        app.fold_panel(false);
        crate::app::platform::reveal(".options", true, false);
    };
    let chance = check.odds().map(|odds| percent(odds.success())).unwrap_or_default();
    let main = bare_button("roll")
        .shortcut("r")
        .child(span("", "Roll"))
        .text(" ")
        .child(span("aside", &words::joined(&[&bonus(check), &chance], " · ")));
    div("panel-foot")
        .child(div("").on("click", show_options).child(options))
        .child(main.on_click(roll(false)))
        .child(side(Icon::Pips, "Real dice").shortcut("e").on_click(roll(true)))
}
