//! The parts of each screen that differ by system, and the one place that picks among them.

mod d616;
mod open4e;
mod pf2e;
mod psr;

use super::kit::{Element, Form, div};
use crate::app::App;
use crate::app::state::Hand;
use crate::character::{Character, Sheet, Stat};
use crate::play::Entry;
use crate::systems::{Note, Rules, System};

pub(super) use pf2e::{doubt, review};

/// A form for what one variant of an enum holds.
macro_rules! narrowed {
    ($form:expr, $variant:path) => {
        $form.part("", |any| if let $variant(own) = any { Some(own) } else { None })
    };
}

/// Calls the function of that name in the system's folder, with a form for the system's own type.
macro_rules! by_system {
    ($enum:ident, $form:expr, $value:expr, $function:ident($($argument:expr),*)) => {
        match $value {
            $enum::Pf2e(own) => pf2e::$function(&narrowed!($form, $enum::Pf2e), own, $($argument),*),
            $enum::D616(own) => d616::$function(&narrowed!($form, $enum::D616), own, $($argument),*),
            $enum::Psr(own) => psr::$function(&narrowed!($form, $enum::Psr), own, $($argument),*),
            $enum::Open4e(own) => open4e::$function(&narrowed!($form, $enum::Open4e), own, $($argument),*),
        }
    };
}

/// The options that a table uses all the time, which the panel always shows.
pub(super) fn quick_options(form: &Form<Rules>, hand: &Hand) -> Element {
    by_system!(Rules, form, &hand.setup.situation.rules, quick_options(hand))
}

pub(super) fn options(form: &Form<Rules>, hand: &Hand) -> Element {
    by_system!(Rules, form, &hand.setup.situation.rules, options(hand))
}

/// The options that can change after the roll, since they draw no die.
pub(super) fn late_options(form: &Form<Rules>, rules: &Rules) -> Element {
    match rules {
        Rules::Pf2e(own) => pf2e::late_options(&narrowed!(form, Rules::Pf2e), own),
        Rules::D616(own) => d616::late_options(&narrowed!(form, Rules::D616), own),
        Rules::Psr(_) | Rules::Open4e(_) => div(""),
    }
}

/// Whether any option is set that only `options` shows.
pub(super) fn has_tucked_options(rules: &Rules) -> bool {
    match rules {
        Rules::Pf2e(rules) => {
            rules.fortune
                || rules.misfortune
                || rules.flat
                || rules.initiative
                || rules.target_off_guard
                || !rules.adjustments.is_empty()
        }
        Rules::D616(rules) => rules.karma || rules.multiplier.is_some(),
        Rules::Psr(rules) => {
            rules.reroll_in_hand
                || rules.ability.is_some()
                || rules.category.is_some()
                || rules.proficiencies.len() + rules.bonus_dice.len() > 0
        }
        Rules::Open4e(rules) => rules.creativity.is_some() || rules.critical_on.is_some(),
    }
}

/// The options that a call's link can carry.
pub(super) fn call_options(form: &Form<Rules>, rules: &Rules) -> Element {
    by_system!(Rules, form, rules, call_options())
}

pub(super) fn editor(form: &Form<Sheet>, character: &Character) -> Element {
    by_system!(Sheet, form, &character.sheet, editor(character))
}

/// The chips for a sheet's conditions, in a system that has them.
pub(super) fn condition_chips(form: &Form<Character>, character: &Character) -> Option<Element> {
    match &character.sheet {
        Sheet::Pf2e(sheet) => Some(pf2e::condition_chips(&pf2e::sheet_form(form), sheet)),
        Sheet::D616(_) | Sheet::Psr(_) | Sheet::Open4e(_) => None,
    }
}

/// What goes at the foot of the sheet.
pub(super) fn conditions(app: App, form: &Form<Character>, hand: &Hand) -> Option<Element> {
    match &hand.character.as_ref()?.sheet {
        Sheet::Pf2e(sheet) => Some(pf2e::conditions(app, &pf2e::sheet_form(form), sheet, hand)),
        Sheet::Open4e(sheet) => Some(open4e::conditions(&open4e::sheet_form(form), sheet, hand)),
        Sheet::D616(_) | Sheet::Psr(_) => None,
    }
}

/// What goes at the head of the sheet while it lasts.
pub(super) fn urgent(app: App, form: &Form<Character>, hand: &Hand) -> Option<Element> {
    match &hand.character.as_ref()?.sheet {
        Sheet::Pf2e(sheet) => Some(pf2e::urgent(app, &pf2e::sheet_form(form), sheet, hand)),
        Sheet::Open4e(sheet) => {
            Some(div("stack").children(open4e::saves(app, sheet, hand).into_iter()))
        }
        Sheet::D616(_) | Sheet::Psr(_) => None,
    }
}

/// A stat's cell, where it is not the usual one.
pub(super) fn stat_cell(app: App, hand: &Hand, stat: &Stat) -> Option<Element> {
    match hand.setup.system() {
        System::Pf2e => pf2e::strike_cell(app, hand, stat),
        System::D616 | System::Psr | System::Open4e => None,
    }
}

/// A step that the system offers after the latest roll.
pub(super) fn follow_up(app: App, entry: &Entry) -> Option<Element> {
    match &entry.check_roll()?.check.rules {
        Rules::Pf2e(_) => pf2e::follow_up(app, entry),
        Rules::D616(_) | Rules::Psr(_) | Rules::Open4e(_) => None,
    }
}

pub(super) fn note(note: &Note) -> String {
    match note {
        Note::Pf2e(note) => pf2e::note(*note),
        Note::D616(note) => d616::note(*note),
        Note::Psr(note) => psr::note(note),
        Note::Open4e(note) => open4e::note(*note),
    }
}

/// Whether the system's word for a critical success on this roll is a critical hit.
pub(super) fn calls_it_a_hit(rules: &Rules) -> bool {
    match rules {
        Rules::Open4e(rules) => rules.attack,
        Rules::Psr(_) => true,
        Rules::Pf2e(_) | Rules::D616(_) => false,
    }
}

/// Secret checks that a GM makes all the time: a label, which may be empty, and the stats.
pub(super) fn secret_checks(system: System) -> Vec<(&'static str, &'static str)> {
    match system {
        System::Pf2e => crate::pf2e::SECRET_ACTIONS.into(),
        System::D616 | System::Psr | System::Open4e => {
            key_stats(system).iter().map(|&stat| ("", stat)).collect()
        }
    }
}

/// A call's options in words.
pub(super) fn terms(rules: &Rules) -> Vec<String> {
    let terms = match rules {
        Rules::Pf2e(rules) => pf2e::terms(rules),
        Rules::D616(rules) => d616::terms(rules),
        Rules::Psr(rules) => psr::terms(rules),
        Rules::Open4e(rules) => vec![rules.save.then(|| "a saving throw".into())],
    };
    terms.into_iter().flatten().collect()
}

/// The stats that a GM wants to see at a glance.
pub(super) fn key_stats(system: System) -> &'static [&'static str] {
    use crate::choice::Choice;
    match system {
        System::Pf2e => &["Perception", "Fortitude", "Reflex", "Will", "Stealth", "AC"],
        System::D616 => crate::d616::sheet::Ability::LABELS,
        System::Psr => crate::psr::sheet::Ability::LABELS,
        System::Open4e => {
            &["Perception", "Insight", "Stealth", "Athletics", "Acrobatics", "Endurance"]
        }
    }
}
