//! A check's dice and its reasons.

use crate::app::ui::kit::{Element, die, div, el, span};
use crate::app::ui::{systems, words};
use crate::check::{Cause, Line, Roll, Thrown, Verdict};
use crate::choice::Choice;
use crate::play::Entry;
use crate::text::signed;

pub(super) fn dice(verdict: &Verdict) -> Element {
    let face = |thrown: &Thrown| {
        let fate = match thrown.cause {
            Cause::Bonus => "bonus",
            Cause::Trouble if thrown.kept => "trouble",
            Cause::Reroll if thrown.kept => "reroll",
            _ if thrown.kept => "",
            _ => "out",
        };
        die(thrown.die, thrown.face, thrown.kept, fate)
    };
    let places = verdict.dice.iter().map(|thrown| thrown.place + 1).max().unwrap_or(0);
    let place = |place| {
        div("place").children(verdict.dice.iter().filter(|thrown| thrown.place == place).map(face))
    };
    div("dice").children((0..places).map(place))
}

pub(super) fn reasons(entry: &Entry, verdict: &Verdict) -> Element {
    let Some(roll) = entry.check_roll() else { return div("") };
    let has_base = verdict.base != 0 || verdict.lines.iter().any(|line| line.suppressed.is_none());
    let base = has_base.then(|| el("li", "").text(&format!("Base {}", signed(verdict.base))));
    let mut notes: Vec<_> = verdict.notes.iter().map(systems::note).collect();
    notes.extend(roll.deciders().iter().map(words::decider));
    if let (Some(condition), true) = (&entry.ends, entry.ended_its_condition()) {
        notes.push(format!("{condition} ends."));
    }
    if entry.void {
        notes.push("Void: it does not count, and what it spent this session is given back.".into());
    }
    let lines = |applied| {
        verdict.lines.iter().filter(move |line| line.suppressed.is_none() == applied).map(line)
    };
    // Under a call, a list of targets would read as a hint at the hidden one.
    let is_open_ended = verdict.target.is_none()
        && (entry.call.is_empty() || entry.secret)
        && !roll.check.rules.is_initiative();
    div("reasons")
        .child(el("ul", "lines").maybe(base).children(lines(true)).children(lines(false)))
        .child(el("ul", "notes").children(notes.iter().map(|note| el("li", "").text(note))))
        .maybe(is_open_ended.then(|| bands(roll)))
}

fn line(line: &Line) -> Element {
    let text = words::modifier(&line.modifier);
    match &line.suppressed {
        None => el("li", "").text(&text),
        Some(why) => el("li", "suppressed")
            .child(el("s", "").text(&text))
            .text(&format!(": {}", words::reason(&line.modifier, why))),
    }
}

/// Which targets give which outcome, where the target is not known.
fn bands(roll: &Roll) -> Element {
    let word = roll.check.rules.target_word();
    let band = |band: &crate::check::Band| {
        let range = el("b", "").text(&format!("{word} {}", words::band(band)));
        el("li", words::outcome_class(Some(band.outcome)))
            .child(range)
            .text(" ")
            .child(span("", band.outcome.label()))
    };
    el("ul", "bands").children(roll.bands().iter().map(band))
}
