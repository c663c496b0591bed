//! PSR (Proxi's System Reference): a d20 against a mark, with advantage, bonus dice and a reroll.

mod bonus_dice;
mod check;
mod sample;
pub(crate) mod sheet;

pub use bonus_dice::BonusDice;
pub(crate) use check::Category;
pub use check::{Note, Proficiency, Rules};

pub(crate) use sample::sample;

use super::{Facts, Ladder, Rungs};
use crate::character::{Grant, scope};

pub(super) const FACTS: Facts = Facts {
    code: "psr",
    target_word: "mark",
    game_master: "narrator",
    ladders: &[Ladder {
        name: "Mark",
        adjusts: false,
        rungs: Rungs::Named(&[
            ("Very easy", 5, ""),
            ("Easy", 10, ""),
            ("Moderate", 15, ""),
            ("Hard", 20, ""),
            ("Very hard", 25, ""),
            ("Deific", 30, ""),
        ]),
    }],
    modifier_types: &[],
    free_types: false,
    scopes: &[scope::CHECKS, scope::ATTACKS, scope::SAVES],
    grants: &[
        Grant::Modifier,
        Grant::Advantage,
        Grant::Disadvantage,
        Grant::BonusDice,
        Grant::Damage,
    ],
};
