//! What the library's API does not show: damage, doubts and importing again.

use serde_json::{Value, json};

use super::{Doubt, Imported};
use crate::System;
use crate::character::{Character, Effect, Row, Sheet};
use crate::pf2e::strike::Strike;
use crate::pf2e::training::Upgrade;

fn import(change: impl FnOnce(&mut Value)) -> Imported {
    let mut export: Value =
        include_str!("../../../../tests/fixtures/pathbuilder.json").parse().unwrap();
    change(&mut export["build"]);
    export.to_string().parse().unwrap()
}

#[test]
fn damage_adds_runes_the_bonus_and_extra_damage() {
    let cases = [
        ("str", json!("striking"), "2d8+6, 1d6"),
        ("str", json!("greaterStriking"), "3d8+6, 1d6"),
        ("str", json!("majorStriking"), "4d8+6, 1d6"),
        ("str", json!(null), "1d8+6, 1d6"),
        ("damageBonus", json!(null), "2d8+4, 1d6"),
        (
            "extraDamage",
            json!(["1d6 Electricity", "1d4 Precision", "+2 precision"]),
            "2d8+6, 1d6, 1d4, 2",
        ),
        ("extraDamage", json!(["1d6 persistent bleed"]), "2d8+6"),
        ("extraDamage", json!("1d4 + 1 Spirit"), "2d8+6, 1d4+1"),
    ];
    for (key, value, damage) in cases {
        let ranger = import(|build| build["weapons"][0][key] = value).character();
        assert_eq!(ranger.damage_notation("Boar Spear")[0], damage);
        assert_eq!(ranger.damage_notation("Sling")[0], "1d6+4");
    }
}

#[test]
fn what_was_guessed_or_left_unread_is_listed() {
    assert_eq!(import(|_| {}).doubts, []);
    let two_types = "1d6 fire + 1d6 cold";
    let ranger = import(|build| {
        build["proficiencies"]["arcana"] = Value::Null;
        build["weapons"] = json!([{ "name": "Claw", "extraDamage": ["lots", two_types] }]);
        (build["acTotal"], build["armor"][0]["name"]) = (Value::Null, json!("Bone Coat"));
        build["mods"] = json!({ "Speed": { "Item Bonus": 5 } });
    });
    let doubts = [
        Doubt::MissingSkill("Arcana".into()),
        Doubt::GuessedAttack("Claw".into()),
        Doubt::DamageDie("Claw".into()),
        Doubt::UnreadDamage("Claw".into(), "lots".into()),
        Doubt::UnreadDamage("Claw".into(), two_types.into()),
        Doubt::NoArmorClass,
        Doubt::UnknownArmor("Bone Coat".into()),
        Doubt::UnusedBonus("Speed".into()),
    ];
    assert_eq!(ranger.doubts, doubts);
}

#[test]
fn assurance_goes_to_the_one_skill_that_it_names() {
    let cases = [
        (json!(["Assurance", "Nature"]), "Nature"),
        (json!(["Assurance", "Lore: Nature", "Skill Feat", 2]), "Nature Lore"),
        (json!(["Assurance (Lore: Nature)", null]), "Nature Lore"),
        (json!("Assurance (Athletics)"), "Athletics"),
        (json!(["Assurance", 0]), ""),
    ];
    for (feat, skill) in cases {
        let ranger = import(|b| (b["feats"], b["lores"]) = (json!([feat]), json!([["Nature", 2]])));
        let assured = ranger.sheet.trainings.into_iter().filter(|training| training.assurance);
        assert_eq!(assured.map(|training| training.name).collect::<String>(), skill);
    }
}

#[test]
fn feats_and_features_are_read_by_name() {
    let rogue = import(|build| {
        (build["class"], build["feats"]) = (json!("Rogue"), json!([["Incredible Initiative"]]));
        build["specials"] = json!(["Sneak Attack", "Evasion", "Greater Rogue Reflexes", "Resolve"]);
    });
    let saves: Vec<_> = rogue.sheet.trainings[1..4].iter().map(|save| save.upgrade).collect();
    assert_eq!(saves, [Upgrade::None, Upgrade::Greater, Upgrade::Critical]);
    assert_eq!(rogue.character().total_of("Initiative"), 16 + 2);
    assert_eq!(rogue.effects.last().map(|sneak| (&*sneak.dice, sneak.on)), Some(("2d6", false)));
}

#[test]
fn a_level_up_brings_new_numbers_and_keeps_the_players_own() {
    let at_level = |level: i32| {
        import(|build| {
            (build["level"], build["armor"][0]["name"]) = (json!(level), json!("Bone Coat"));
            build["weapons"][0]["increasedDice"] = json!(true);
            build["weapons"][1]["name"] = json!(format!("Sling {level}"));
        })
    };
    let row = Row { name: "Sailing".into(), value: 3, ..Row::default() };
    let mut old = Character { rows: vec![row], ..at_level(7).character() };
    old.set_override("Arcana", Some(5));
    old.effects[0].on = false;
    old.effects.push(Effect::new("Charts", System::Pf2e).limited_to(&["Sailing"]));
    let Sheet::Pf2e(sheet) = &mut old.sheet else { unreachable!() };
    (sheet.strikes[0].deadly, sheet.strikes[0].sides) = (8, 10);
    (sheet.armor.penalty, sheet.armor.strength) = (-2, 5);
    sheet.strikes.push(Strike::new("Fist", 4));

    let new = at_level(8).updating(&old);
    let totals = [("Will", 15), ("Stealth", 10), ("Arcana", 5), ("Sailing", 4), ("Fist", 14)];
    assert_eq!(totals.map(|(name, _)| (name, new.total_of(name))), totals);
    assert_eq!(new.damage_notation("Boar Spear"), ["2d10+6", "(2d10+6)*2+1d8"]);
    assert_eq!(["Sling 7", "Sling 8"].map(|name| new.stat(name).is_some()), [false, true]);
    assert_eq!(at_level(8).updating(&new), new);
}
