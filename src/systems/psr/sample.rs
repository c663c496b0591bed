use super::sheet::{self, Ability, Level, Skill};
use crate::System;
use crate::character::{Character, Effect, Grant, Sheet, scope};

pub(crate) fn sample() -> Character {
    let skill = |name: &str, ability, level, damage: &str| Skill {
        name: name.into(),
        ability,
        level,
        damage: damage.into(),
    };
    let mut sheet = sheet::Sheet {
        abilities: [0, 3, 1, 2, 2, -1],
        skills: vec![
            skill("Stealth", Ability::Dexterity, Level::High, ""),
            skill("Lockpicks", Ability::Dexterity, Level::Proficient, ""),
            skill("Tracking", Ability::Perception, Level::Proficient, ""),
            skill("Herbalism", Ability::Knowledge, Level::Proficient, ""),
        ],
        attacks: vec![
            skill("Shortbow", Ability::Dexterity, Level::Proficient, "1d6+3"),
            skill("Hatchet", Ability::Strength, Level::Proficient, "1d6"),
        ],
        ..sheet::Sheet::blank()
    };
    sheet.saves[Ability::Dexterity as usize] = Level::Proficient;

    let dice = |name, grant, dice: &str| Effect {
        grant,
        dice: dice.into(),
        on: false,
        ..Effect::new(name, System::Psr)
    };
    let effects = vec![
        dice("Bless", Grant::BonusDice, "1d4").limited_to(&[scope::ATTACKS, scope::SAVES]),
        Effect { once: true, ..dice("Inspired", Grant::BonusDice, "1d6") },
        dice("Ambush", Grant::Damage, "2d6").limited_to(&[scope::ATTACKS]),
    ];
    Character { effects, ..Character::new("Odile Fenn", Sheet::Psr(sheet)) }
}
