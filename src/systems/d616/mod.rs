//! Marvel d616: three d6 against a target number, where the middle die can make a roll Fantastic.

mod check;
mod hand;
mod odds;
mod sample;
pub(crate) mod sheet;

pub(crate) use check::MOST_EDGES;
pub use check::{Note, Rules};

pub(crate) use sample::sample;

use super::{Facts, Ladder, Rungs};
use crate::character::{Grant, scope};

pub(super) const FACTS: Facts = Facts {
    code: "d616",
    target_word: "TN",
    game_master: "Narrator",
    ladders: &[
        Ladder {
            name: "Rank",
            adjusts: false,
            rungs: Rungs::Numbered(1, &[11, 12, 13, 14, 15, 16]),
        },
        Ladder {
            name: "Difficulty",
            adjusts: true,
            rungs: Rungs::Named(&[
                ("Trivial", -6, ""),
                ("Easy", -4, ""),
                ("Routine", -2, ""),
                ("Challenging", 0, ""),
                ("Difficult", 2, ""),
                ("Ridiculous", 4, ""),
                ("Absurd", 6, ""),
            ]),
        },
        Ladder {
            name: "Defense for a score of",
            adjusts: false,
            rungs: Rungs::Numbered(-3, &[7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]),
        },
    ],
    modifier_types: &[],
    free_types: false,
    scopes: &[scope::CHECKS, scope::ATTACKS],
    grants: &[Grant::Modifier, Grant::Edge, Grant::Trouble],
};
