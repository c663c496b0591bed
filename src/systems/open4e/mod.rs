//! Open 4E: a d20 against a difficulty, where a natural 20 or 1 decides.

mod check;
mod sample;
pub(crate) mod sheet;

pub use check::{Creativity, Note, Rules};

pub(crate) use sample::sample;

use super::{Facts, Ladder, Rungs};
use crate::character::{Grant, scope};

pub(super) const FACTS: Facts = Facts {
    code: "open4e",
    target_word: "difficulty",
    game_master: "GM",
    ladders: &[Ladder {
        name: "Difficulty",
        adjusts: false,
        rungs: Rungs::Named(&[
            ("Trivial", 5, "needs no roll"),
            ("Easy", 10, "an even chance untrained"),
            ("Moderate", 15, "an even chance trained"),
            ("Hard", 20, "needs expertise"),
            ("Legendary", 25, "once in a lifetime"),
            ("Nigh impossible", 30, "beyond most heroes"),
        ]),
    }],
    modifier_types: &["", "circumstance", "class", "feat", "item", "power", "racial", "training"],
    free_types: true,
    scopes: &[scope::CHECKS, scope::SKILLS, scope::ATTACKS, scope::SAVES],
    grants: &[Grant::Modifier, Grant::Damage],
};
