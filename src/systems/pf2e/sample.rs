use super::sheet;
use super::strike::Strike;
use super::training::{Attribute, Rank, Role, Training};
use crate::System;
use crate::character::{Character, Effect, Grant, Sheet, scope};

pub(crate) fn sample() -> Character {
    let piercing = |name, sides| Strike {
        damage_type: "piercing".into(),
        finesse: true,
        ..Strike::new(name, sides)
    };
    let mut sheet = sheet::Sheet {
        class: "Rogue".into(),
        level: 3,
        attributes: [2, 4, 1, 0, 1, 1],
        ac: Some(20),
        strikes: vec![
            Strike { potency: 1, deadly: 8, ..piercing("Rapier", 6) },
            Strike { agile: true, ..piercing("Dagger", 4) },
            Strike { ranged: true, finesse: false, deadly: 10, ..piercing("Shortbow", 6) },
        ],
        ..sheet::Sheet::blank()
    };
    for training in &mut sheet.trainings {
        training.rank = match training.name.as_str() {
            "Perception" | "Reflex" | "Will" | "Stealth" | "Thievery" => Rank::Expert,
            "Fortitude" | "Acrobatics" | "Athletics" | "Deception" | "Diplomacy" | "Medicine"
            | "Society" => Rank::Trained,
            _ => Rank::Untrained,
        };
        training.assurance = training.name == "Athletics";
    }
    sheet.trainings.push(Training::new("Harbour Lore", Role::Skill, Attribute::Int, Rank::Trained));
    sheet.trainings.push(Training::new("", Role::ClassDc, Attribute::Dex, Rank::Trained));

    let sneak_attack = Effect {
        grant: Grant::Damage,
        dice: "1d6".into(),
        kind: "precision".into(),
        on: false,
        ..Effect::new("Sneak attack", System::Pf2e)
    };
    Character {
        effects: vec![sneak_attack.limited_to(&[scope::ATTACKS])],
        ..Character::new("Tamsin Reed", Sheet::Pf2e(sheet))
    }
}
