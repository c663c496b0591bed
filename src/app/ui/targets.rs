//! Ways to pick a target without the keyboard: a grid of numbers, and the system's ladders.

use std::rc::Rc;

use super::kit::{Element, Field, Icon, bare_button, div, group, icon_button};
use crate::app::App;
use crate::check::Check;
use crate::systems::System;
use crate::text::{number, signed};

/// With the two arrows, three rows of seven.
const NUMBERS: i32 = 19;

type SetTarget = Rc<dyn Fn(Option<i32>)>;

pub(super) fn field_label(rules: &crate::Rules) -> String {
    match rules.target_word() {
        "TN" => "Target number (TN)".into(),
        word => format!("Target {word}"),
    }
}

/// The likeliest targets for a check. Tapping the chosen one clears it.
pub(super) fn grid(app: App, check: &Check, set: &SetTarget) -> Element {
    let word = check.rules.target_word();
    let first = (check.contested_targets().start() - 1).max(5) + app.screens().grid_page * NUMBERS;
    let first = first.max(1);
    let cell = |target: i32| {
        let (is_chosen, set) = (check.target == Some(target), Rc::clone(set));
        bare_button("key")
            .pressed(is_chosen)
            .label(&format!("{word} {target}"))
            .text(&number(target))
            .on_click(move || {
                forget_typing(app);
                set((!is_chosen).then_some(target));
            })
    };
    let turn = |picture, name, by| {
        icon_button(picture, name).on_click(move || app.change(|screens| screens.grid_page += by))
    };
    group("number-grid", "Quick numbers")
        .child(turn(Icon::Left, "Lower numbers", if first > 1 { -1 } else { 0 }))
        .children((first..first + NUMBERS).map(cell))
        .child(turn(Icon::Right, "Higher numbers", 1))
}

pub(super) fn ladders(app: App, system: System, target: Option<i32>, set: &SetTarget) -> Element {
    let ladders = system.facts().ladders;
    let select = |(index, ladder): (usize, &crate::systems::Ladder)| {
        let mut labels = vec![String::from("—")];
        for rung in ladder.rungs() {
            let value = if ladder.adjusts { signed(rung.value) } else { number(rung.value) };
            labels.push(super::words::joined(
                &[&format!("{} ({value})", rung.name), rung.hint],
                ": ",
            ));
        }
        let set = Rc::clone(set);
        let pick = move |option: usize| {
            let mut climb = app.screens().climb.clone();
            let target = climb.pick(ladders, index, option.checked_sub(1), target);
            app.change(|screens| screens.climb = climb.clone());
            forget_typing(app);
            set(target);
        };
        let chosen = app.screens().climb.picked(index, target).map_or(0, |rung| rung + 1);
        Field::new(
            app,
            "ladder",
            &format!("{}{}", ladder.name, if ladder.adjusts { " adjustment" } else { "" }),
        )
        .select(
            &labels.iter().map(String::as_str).collect::<Vec<_>>(),
            chosen,
            Rc::new(pick),
        )
    };
    div("fields").children(ladders.iter().enumerate().map(select))
}

fn forget_typing(app: App) {
    app.change(|screens| screens.typed.retain(|typed| !typed.field.contains("-target")));
}
