use super::sheet;
use crate::System;
use crate::character::{Character, Effect, Grant, Sheet};

pub(crate) fn sample() -> Character {
    let sheet = sheet::Sheet {
        rank: 3,
        heroic: true,
        scores: [4, 3, 3, 2, 1, 2],
        non_attack_bonuses: [1, 0, 0, 0, 0, 0],
        multiplier_bonuses: [1, 0, 0, 0, 0, 0],
    };
    let edge = |name| Effect { grant: Grant::Edge, ..Effect::new(name, System::D616) };
    let effects = vec![
        edge("Quick on the draw").limited_to(&["Initiative"]),
        Effect { on: false, once: true, ..edge("Helped") },
    ];
    Character { effects, ..Character::new("Captain Kiln", Sheet::D616(sheet)) }
}
