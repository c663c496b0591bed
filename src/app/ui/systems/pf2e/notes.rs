use crate::check::Outcome;
use crate::choice::Choice;
use crate::pf2e::{Adjustment, Note};

pub(in crate::app::ui::systems) fn note(note: Note) -> String {
    let a = |outcome: Outcome| outcome.label().to_ascii_lowercase();
    match note {
        Note::Fortune => "Fortune: the higher die counts.",
        Note::Misfortune => "Misfortune: the lower die counts.",
        Note::Cancelled => "Fortune and misfortune cancel, and the fortune is used up.",
        Note::HeroPoint => "Hero point: the new die stands.",
        Note::Assurance => "Assurance: 10 + proficiency, with no die.",
        Note::TargetOffGuard => "The target is off-guard: −2 to its AC.",
        Note::Automatic => {
            "A flat DC of 1 or less always succeeds, and one of 21 or more always fails."
        }
        Note::FailureHalved => "Your save feature halves the damage of a failure.",
        Note::Natural(20, from) => {
            return format!("Natural 20: one step better than a {}.", a(from));
        }
        Note::Natural(face, from) => {
            return format!("Natural {face}: one step worse than a {}.", a(from));
        }
        Note::Adjusted(Adjustment::Keen, _) => "Keen: a 19 that succeeds is critical.",
        Note::Adjusted(Adjustment::SuccessToCritical, _) => {
            "A feature makes this success critical."
        }
        Note::Adjusted(Adjustment::CriticalFailureToFailure, _) => {
            "A feature makes this critical failure a failure."
        }
        Note::Adjusted(step, from) => {
            return format!(
                "Incapacitation: {} than a {}.",
                step.label().to_ascii_lowercase(),
                a(from)
            );
        }
    }
    .into()
}
