//! The chances before a roll.

use crate::app::ui::kit::{Bar, Element, bar_chart, div, el, hint, share_bar, span};
use crate::app::ui::words::outcome_class;
use crate::check::{Check, CheckError, Odds, percent};
use crate::choice::Choice;
use crate::text::number;

pub(super) fn view(check: &Check) -> Element {
    match check.odds() {
        Ok(odds) => {
            let certainty = match odds.iter().count() {
                1 => "The outcome is certain, so there is no need to roll.",
                _ if odds.success() == 1.0 => "This cannot fail. Roll only if the degree matters.",
                _ if odds.success() == 0.0 => {
                    "This cannot succeed. Roll only if the degree matters."
                }
                _ => "",
            };
            bar(&odds).maybe((!certainty.is_empty()).then(|| hint(certainty)))
        }
        Err(CheckError::NoTarget) => by_target(check),
        Err(error) => hint(&error.to_string()),
    }
}

pub(in crate::app::ui) fn bar(odds: &Odds) -> Element {
    let entry = |(outcome, chance)| {
        el("li", outcome_class(Some(outcome)))
            .child(el("b", "").text(&percent(chance)))
            .text(" ")
            .child(span("", Choice::label(outcome)))
    };
    div("odds")
        .child(share_bar(
            &mut odds.iter().map(|(outcome, chance)| (outcome_class(Some(outcome)), chance)),
        ))
        .child(el("ul", "legend").label("Odds").children(odds.iter().map(entry)))
}

fn by_target(check: &Check) -> Element {
    let word = check.rules.target_word();
    let chances = check.success_by_target();
    let even = chances.iter().rposition(|&(_, chance)| chance >= 0.5);
    let bars: Vec<_> = chances
        .iter()
        .enumerate()
        .map(|(index, &(_, height))| Bar { height, is_marked: Some(index) == even })
        .collect();
    let point = |&(target, chance): &(i32, f64)| {
        format!("{} vs {word} {}", percent(chance), number(target))
    };
    let ends = [chances.first(), even.and_then(|even| chances.get(even)), chances.last()];
    let labels: Vec<_> = ends.into_iter().flatten().map(point).collect();
    let in_words: Vec<_> = chances.iter().step_by(2).map(point).collect();
    div("odds").child(
        bar_chart(
            &bars,
            None,
            &labels,
            &format!("Chance of success by {word}. {}.", in_words.join(", ")),
        )
        .class("small"),
    )
}
