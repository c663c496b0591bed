//! The dice of a roll in notation, each with what happened to it.

use crate::app::App;
use crate::app::ui::kit::{Element, bare_button, die, disclosure, div, hint, span};
use crate::app::ui::words::joined;
use crate::dice::{RolledSet, RolledTerm, ShownDie, Standing};
use crate::play::DiceRoll;
use crate::text::{counted, number};

/// Drawing thousands of dice would hold the page, so the rest of a roll's are written out, on request.
const MOST_DRAWN: usize = 48;

pub(super) fn reroll_section(id: &str) -> String {
    format!("reroll-{id}")
}

pub(super) fn can_reroll(roll: &DiceRoll) -> bool {
    roll.rolled().is_some_and(|rolled| {
        all_dice(&rolled.sets).take(MOST_DRAWN).any(|shown| shown.reroll_id.is_some())
    })
}

fn all_dice(sets: &[RolledSet]) -> impl Iterator<Item = &ShownDie> {
    sets.iter().flat_map(|set| &set.terms).flat_map(|term| &term.dice)
}

/// `part` is the roll's position among the parts of an attack's damage.
pub(super) fn dice(app: App, id: &str, part: usize, roll: &DiceRoll, is_open: bool) -> Element {
    let Some(rolled) = roll.rolled() else { return hint("The dice of this roll cannot be read.") };
    let is_picking = is_open && app.is_open(&reroll_section(id));
    let face = |shown: &ShownDie| {
        let picture = die(shown.die, shown.face, shown.standing == Standing::Kept, &fate(shown));
        let (Some(which), true) = (shown.reroll_id, is_picking) else { return picture };
        let id = id.to_owned();
        let name = format!("Reroll the {} showing {}", shown.die, shown.die.marking(shown.face));
        bare_button("pick-die")
            .label(&name)
            .child(picture)
            .on_click(move || app.reroll_die(&id, part, which))
    };
    let share = MOST_DRAWN / rolled.sets.iter().map(|set| set.terms.len()).sum::<usize>().max(1);
    let has_terms = rolled.sets.iter().any(|set| set.terms.len() > 1);
    let term = |term: &RolledTerm| {
        let (drawn, rest) = term.dice.split_at(term.dice.len().min(share.max(1)));
        let written = || {
            let faces: Vec<_> = rest
                .iter()
                .map(|shown| joined(&[&shown.die.marking(shown.face), &fate(shown)], " "))
                .collect();
            hint(&faces.join(", "))
        };
        let name = if has_terms {
            format!("{} = {}", term.text, number(term.total))
        } else {
            String::new()
        };
        let caption = joined(
            &[
                &name,
                term.label.as_deref().unwrap_or_default(),
                if term.is_fantastic() { "Fantastic" } else { "" },
            ],
            " · ",
        );
        div("term")
            .child(div("dice").children(drawn.iter().map(face)))
            .maybe((!rest.is_empty()).then(|| {
                disclosure(
                    app,
                    &format!("rest-{id}"),
                    &counted(rest.len(), "more face"),
                    "",
                    &written,
                )
            }))
            .maybe((!caption.is_empty()).then(|| span("aside", &caption)))
    };
    let set = |set: &RolledSet| {
        let which = (rolled.sets.len() > 1).then(|| {
            span(
                "badge",
                &format!("{} {}", number(set.total), if set.kept { "kept" } else { "not kept" }),
            )
        });
        div("set")
            .class_if("passed-over", !set.kept)
            .children(set.terms.iter().map(term))
            .maybe(which)
    };
    div("sets").children(rolled.sets.iter().map(set))
}

fn fate(shown: &ShownDie) -> String {
    let standing = match shown.standing {
        Standing::Kept => "",
        Standing::Dropped => "dropped",
        Standing::RerolledAway => "rerolled",
    };
    let clamped = shown.clamped_to.map(|value| format!("as {}", number(value))).unwrap_or_default();
    let counted = shown.counted.map_or("", |counts| if counts { "hit" } else { "miss" });
    joined(
        &[
            if shown.added { "extra" } else { "" },
            if shown.exploded { "exploded" } else { "" },
            standing,
            &clamped,
            counted,
        ],
        " ",
    )
}
