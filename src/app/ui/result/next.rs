//! The steps that can follow a check, each with its odds.

use super::{Place, damage};
use crate::app::App;
use crate::app::ui::kit::{Element, bare_button, div, hint, span};
use crate::app::ui::systems;
use crate::character::Character;
use crate::check::{Advice, Outcome, Reroll, Verdict, percent};
use crate::play::Entry;
use crate::systems::System;

pub(super) fn steps(app: App, id: &str, entry: &Entry, place: Place) -> Element {
    let (Some(roll), character) = (entry.check_roll(), app.store.get::<Character>(&entry.who))
    else {
        return div("");
    };
    let system = roll.check.rules.system();
    let mut advice = roll.advice();
    if advice.iter().any(|advice| advice.reroll.costs_a_point()) && !app.store.can_pay_for(entry) {
        advice.clear();
    }
    let Ok(verdict) = roll.verdict() else { return div("") };
    let prompt = advice.first().and_then(|advice| match (advice.reroll, system) {
        (Reroll::Karma(_), _) => Some("Spend Karma for an edge on one die:"),
        (Reroll::Die(_), System::D616) => Some("Spend an edge on one die:"),
        (Reroll::Die(_), _) => Some("If an effect grants a reroll:"),
        (Reroll::HeroPoint, _) => None,
    });
    let is_single = advice.len() == 1;
    let rerolls = advice.iter().map(|advice| {
        let (id, reroll) = (id.to_owned(), advice.reroll);
        let control = reroll_button(advice, &verdict).on_click(move || app.reroll(&id, reroll));
        if place == Place::Latest && (advice.is_best || is_single) {
            control.shortcut("h")
        } else {
            control
        }
    });
    let mut others = character
        .filter(|_| !entry.secret)
        .map(|character| damage::offers(app, id, entry, &character))
        .unwrap_or_default();
    others.extend((place == Place::Latest).then(|| systems::follow_up(app, entry)).flatten());
    div("steps")
        .children(others.into_iter())
        .maybe(prompt.map(|prompt| hint(prompt).class("whole")))
        .children(rerolls)
}

fn reroll_button(advice: &Advice, verdict: &Verdict) -> Element {
    let (name, odds) = match advice.reroll {
        Reroll::HeroPoint => {
            let change = |(odds, now): (crate::Odds, Outcome)| {
                format!(
                    "{} better, {} worse",
                    percent(odds.better_than(now)),
                    percent(odds.worse_than(now))
                )
            };
            ("Spend a hero point".into(), advice.odds.zip(verdict.outcome).map(change))
        }
        Reroll::Die(place) | Reroll::Karma(place) => (
            format!("Reroll {}", die_at(verdict, place)),
            advice.odds.map(|odds| format!("{} success", percent(odds.success()))),
        ),
    };
    let mark = match advice {
        Advice { is_best: true, .. } => ", best",
        Advice { is_futile: true, odds: None, .. } => "no gain",
        Advice { is_futile: true, .. } => ", no gain",
        _ => "",
    };
    bare_button("button step")
        .class_if("inviting", advice.is_best)
        .class_if("on-die", advice.reroll != Reroll::HeroPoint)
        .child(span("name", &name))
        .text(" ")
        .child(span("aside", &format!("{}{}", odds.unwrap_or_default(), mark)))
}

/// "left 3", "middle M", "the 14"
fn die_at(verdict: &Verdict, place: usize) -> String {
    let here = || verdict.dice.iter().filter(|thrown| thrown.place == place);
    let face = here()
        .find(|thrown| thrown.kept)
        .or(here().next())
        .map(|thrown| thrown.die.marking(thrown.face))
        .unwrap_or_default();
    let names: &[&str] =
        match verdict.dice.iter().filter(|thrown| thrown.cause == crate::Cause::Check).count() {
            3 => &["left", "middle", "right"],
            2 => &["left", "right"],
            _ => &[],
        };
    format!("{} {face}", names.get(place).unwrap_or(&"the"))
}
