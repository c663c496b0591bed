use super::{d616, open4e, pf2e, psr};
use crate::check::{Note, Rules};
use crate::text::isolated;

pub(crate) fn note(note: &Note) -> String {
    match note {
        Note::Pf2e(note) => pf2e::wording::note(*note),
        Note::D616(note) => d616::wording::note(*note),
        Note::Psr(note) => psr::wording::note(note),
        Note::Open4e(note) => open4e::wording::note(*note),
    }
}

/// A check's options in words.
pub(crate) fn terms(rules: &Rules) -> Vec<String> {
    let terms = match rules {
        Rules::Pf2e(rules) => pf2e::wording::terms(rules),
        Rules::D616(rules) => d616::wording::terms(rules),
        Rules::Psr(rules) => psr::wording::terms(rules),
        Rules::Open4e(rules) => open4e::wording::terms(rules),
    };
    terms.into_iter().flatten().collect()
}

/// Whether the system's word for a critical success on this roll is a critical hit.
pub(crate) fn calls_it_a_hit(rules: &Rules) -> bool {
    match rules {
        Rules::Open4e(rules) => rules.attack,
        Rules::Psr(_) => true,
        Rules::Pf2e(_) | Rules::D616(_) => false,
    }
}

/// What a save that has ended a condition says.
pub(crate) fn ending(rules: &Rules) -> Option<String> {
    match rules {
        Rules::Open4e(rules) => Some(format!("{} ends.", isolated(rules.to_end.as_ref()?))),
        Rules::D616(_) | Rules::Psr(_) => Some("The condition ends.".into()),
        Rules::Pf2e(_) => None,
    }
}
