use super::sheet::{self, Ability, Ongoing, Skill};
use crate::System;
use crate::character::{Character, Effect, Sheet, scope};

pub(crate) fn sample() -> Character {
    let trained = |name: &str, ability, damage: &str| Skill {
        name: name.into(),
        ability,
        trained: true,
        critical_on: None,
        damage: damage.into(),
    };
    let mut sheet = sheet::Sheet {
        abilities: [4, 1, 3, -1, 2, 0],
        attacks: vec![
            Skill { critical_on: Some(19), ..trained("Greataxe", Ability::Strength, "1d12+4") },
            trained("Javelin", Ability::Strength, "1d6+4"),
        ],
        saves: vec![trained("Resolve", Ability::Wisdom, "")],
        ongoing: vec![Ongoing {
            name: "Poisoned".into(),
            stat: "Endurance".into(),
            difficulty: Some(15),
            on: false,
        }],
        ..sheet::Sheet::blank()
    };
    for skill in &mut sheet.skills {
        skill.trained =
            matches!(skill.name.as_str(), "Athletics" | "Endurance" | "Intimidate" | "Perception");
    }
    let class_bonus = |name, value, on| {
        Effect { value, on, kind: "class".into(), ..Effect::new(name, System::Open4e) }
            .limited_to(&[scope::SAVES])
    };
    let effects = vec![class_bonus("Stubborn", 2, true), class_bonus("Against charm", 5, false)];
    Character { effects, ..Character::new("Brannoch Vale", Sheet::Open4e(sheet)) }
}
