//! The result card: dice, total, verdict, why, and what can follow.

mod amend;
mod check;
mod damage;
mod next;
mod notation;

use super::kit::{Element, div, el, para, span};
use super::words;
use crate::app::App;
use crate::play::{Body, Entry};
use crate::text::number;

/// Where a card is shown, which decides what it offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// The latest roll in a roll panel or the tray.
    Latest,
    /// An opened row of history.
    History,
    /// Someone else's roll, which cannot be changed here.
    Reply,
}

/// The live region. Only its sentence is announced; the card is there to be read at leisure.
pub(super) fn region(app: App, id: &str, entry: Option<&Entry>) -> Element {
    let sentence = entry.map(|entry| {
        para("hidden", &words::sentence(entry)).key(&format!("{id}{}", entry.revision))
    });
    el("section", "result")
        .attr("role", "status")
        .label("Result")
        .attr("aria-atomic", "false")
        .maybe(sentence)
        .child(
            div("")
                .attr("aria-live", "off")
                .maybe(entry.map(|entry| card(app, id, entry, Place::Latest))),
        )
}

pub(super) fn card(app: App, id: &str, entry: &Entry, place: Place) -> Element {
    let verdict = entry.check_roll().and_then(|roll| roll.verdict().ok());
    let is_open = place != Place::Reply && !entry.void;
    let dice = match (&entry.roll, &verdict) {
        (Body::Dice(roll), _) => notation::dice(app, id, 0, roll, is_open),
        (_, Some(verdict)) => check::dice(verdict),
        _ => para("hint", "The dice of this roll cannot be read."),
    };
    let damage = words::damage(entry, verdict.as_ref());
    let against = words::target(entry);
    let score = div("score").child(span("total", &number(entry.total))).child(
        div("judgement")
            .child(span("verdict", words::verdict(entry)))
            .child(span(
                "against",
                &if against.is_empty() { against } else { format!("against {against}") },
            ))
            .child(span("harm", &damage))
            .children(words::marks(entry).into_iter().map(|mark| span("badge", mark))),
    );
    // The roll panel's head already names a check.
    let heading = (place != Place::Latest || verdict.is_none()).then(|| words::heading(entry));
    let is_many = verdict.as_ref().is_none_or(|verdict| verdict.dice.len() > 3);
    el("article", "card")
        .class(words::outcome_class(entry.outcome))
        .class_if("void", entry.void)
        .class_if("amending", app.is_open(&amend::edit_section(id)))
        .maybe(heading.map(|heading| para("card-head", &heading)))
        .child(
            div("throw")
                .class_if("many", is_many)
                .class_if("three", verdict.as_ref().is_some_and(|verdict| verdict.dice.len() == 3))
                .child(dice)
                .child(score),
        )
        .maybe(verdict.as_ref().map(|verdict| check::reasons(entry, verdict)))
        .maybe(damage::rolled(app, id, entry, is_open))
        .maybe((is_open && verdict.is_some()).then(|| next::steps(app, id, entry, place)))
        .maybe((place != Place::Reply).then(|| amend::tools(app, id, entry, place)))
        .maybe((place == Place::Latest).then(|| super::links::reply(app, id, entry)).flatten())
}

/// One line that opens to the card. A covered secret has no result in the page at all.
pub(super) fn row(app: App, id: &str, entry: &Entry, place: Place, aside: &str) -> Element {
    let heading = div("what")
        .child(span("name", &words::heading(entry)))
        .child(span("aside", &words::joined(&[aside, &words::marks(entry).join(" · ")], " · ")));
    if entry.secret && !app.is_open("secrets") {
        return el("li", "roll-row")
            .child(div("roll-line").child(heading).child(span("covered", "Covered")));
    }
    let verdict = entry.check_roll().and_then(|roll| roll.verdict().ok());
    let outcome = div("how")
        .child(span("verdict", words::verdict(entry)))
        .child(span("aside", &words::damage(entry, verdict.as_ref())));
    let line = super::kit::bare_button("roll-line")
        .child(heading)
        .child(outcome)
        .child(span("sum", &number(entry.total)));
    el("li", "roll-row")
        .class(words::outcome_class(entry.outcome))
        .class_if("void", entry.void)
        .child(super::kit::opener(app, line, id))
        .maybe(app.is_open(id).then(|| card(app, id, entry, place)))
}

/// The control that uncovers secret results, and covers them again.
pub(super) fn cover(app: App) -> Element {
    let label = if app.is_open("secrets") { "Cover results" } else { "Uncover results" };
    super::kit::button(label).on_click(move || app.toggle("secrets"))
}
