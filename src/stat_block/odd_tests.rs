//! Blocks that are easily misread, and the files of other tools.

use super::*;
use crate::check::System;
use crate::foe::{Ability, FoeKind, Limit};

const SLINGER: &str = "Marsh Slinger Creature 4
Uncommon Medium Humanoid
Perception +12; darkvision
Skills Arcana +7, Stealth +15
Str +2, Dex +3, Con +1, Int +0, Wis +1, Cha -2
AC 21; Fort +8, Ref +12, Will +6
HP 60; Resistances fire 5
Speed 25 feet
Melee [one-action] hook +14, Damage 1d8+4 slashing plus Grab
Ranged [one-action] sling +13 (reload 1), Damage 1d6+2 bludgeoning
Primal Innate Spells DC 20, attack +12; 2nd mist (at will); 1st fear (×2); Cantrips (2nd) ignition
Mud Spray [two-actions] (earth) It deals 4d6 acid damage (DC 21 basic Reflex save).";

fn with(lines: &str) -> Reading {
    Reading::of(&format!("{SLINGER}\n{lines}")).unwrap()
}

fn ability(text: &str) -> Ability {
    with(text).foe.abilities.remove(1)
}

fn names(foe: &Foe) -> String {
    Vec::from_iter(foe.abilities.iter().map(|own| &*own.name)).join(", ")
}

/// All that is played of it.
fn played(text: &str) -> String {
    let Reading { foe, missing, doubts } = Reading::of(text).unwrap();
    assert_eq!((missing, doubts), (vec![], vec![]), "{text}");
    let figures = Vec::from_iter(
        foe.all_stats().into_iter().chain(foe.all_defenses()).map(|own| (own.name, own.value)),
    );
    let attacks = Vec::from_iter(
        foe.attacks
            .iter()
            .map(|own| (&own.name, own.bonus, &own.traits, own.damage_text(System::Pf2e))),
    );
    let abilities = Vec::from_iter(
        foe.abilities
            .iter()
            .map(|own| (&own.name, &own.cost, &own.save, &own.damage, own.traits())),
    );
    let numbers =
        (&foe.name, foe.level, foe.hit_points, foe.attributes, &foe.resistances, foe.knowledge());
    format!("{numbers:?}\n{figures:?}\n{attacks:?}\n{abilities:?}\n{:?}", foe.casting)
}

#[test]
fn prose_is_no_strike() {
    for prose in [
        "Twin Shot [one-action] Requirements It holds a ranged weapon with a reload of 0; Effect It Strikes.",
        "Lunge [reaction] Trigger It makes a melee Strike at -2; Effect It Steps.",
        "Far Shot Ranged attacks within 30; Effect None.",
    ] {
        let Reading { foe, doubts, .. } = with(prose);
        assert_eq!((foe.attacks.len(), doubts), (2, vec![]), "{prose}");
    }
}

#[test]
fn no_skill_is_lost_after_an_odd_one() {
    let read =
        |odd| Reading::of(&SLINGER.replace("Arcana +7,", &format!("Arcana +7, {odd},"))).unwrap();
    let long = read("any two Lore skills that concern a single river delta +9");
    assert_eq!(
        (long.foe.figure("Stealth"), long.foe.stats[5].value, long.doubts),
        (Some(15), 9, vec![])
    );
    let bare = read("Thievery (see below)");
    assert_eq!(bare.foe.figure("Stealth"), Some(15));
    assert_eq!(bare.doubts, ["Skills: “Thievery (see below)” was not understood."]);
}

#[test]
fn whatever_is_not_understood_is_named() {
    let cases = [
        (
            "Melee [one-action] jaws (agile), Damage 1d6 piercing",
            "“Melee [one-action] jaws (agile)” has no attack bonus, so it is not among the strikes.",
        ),
        (
            "Melee [one-action] jaws +9, Damage 1d6 piercing plus 1d4 holy",
            "Jaws: “1d4 holy” has no known damage type.",
        ),
        ("Melee [one-action] jaws +9, Damage 1d6+2", "Jaws: “1d6+2” has no known damage type."),
        ("Glare [one-action] DC 22", "Glare: DC 22 names no save, so none is called for."),
        ("Divine Innate Spells DC 20; heal", "Divine Innate Spells: no rank is given for Heal."),
    ];
    for (line, doubt) in cases {
        assert_eq!(with(line).doubts, [doubt]);
    }
}

#[test]
fn types_and_dcs_are_read_however_they_are_put() {
    for damage in ["1d6+2 P", "1d6+2 [piercing]", "1d6+2 (1d6+2) Piercing damage"] {
        let foe = with(&format!("Melee [one-action] jaws +9, Damage {damage} plus 1d4 fire")).foe;
        assert_eq!(foe.attacks[2].damage_text(System::Pf2e), "1d6+2 piercing plus 1d4 fire");
    }
    for (text, save) in [
        (
            "Quake [one-action] Each attempts a basic reflex save against the slinger's usual DC 22.",
            ("Reflex", true),
        ),
        ("Quake [one-action] Fort DC 22", ("Fortitude", false)),
        ("Trample [three-actions] Medium or smaller, hook, DC 22", ("Reflex", true)),
        ("Frightful Presence (aura, fear) 30 feet, DC 22", ("Will", false)),
    ] {
        let own = ability(text).save.expect(text);
        assert_eq!(((&*own.stat, own.basic), own.dc), (save, 22));
    }
}

#[test]
fn names_do_not_run_together() {
    let lines = "Reactive Strike\nBog Born\nRend [one-action] hook\nPack Attack Slingers deal more.\nFerocity Tail Lash [reaction] It lashes.";
    let expected =
        "Mud Spray, Reactive Strike, Bog Born, Rend, Pack Attack, Ferocity, Tail Lash, Grab";
    assert_eq!(names(&with(lines).foe), expected);
    assert_eq!(names(&with("Rend Armor [reaction] It rends.").foe), "Mud Spray, Rend Armor, Grab");
}

#[test]
fn degrees_and_stages_are_read_from_their_text() {
    let wail = ability(
        "Wail [two-actions] It deals 2d6 sonic damage (DC 20 Will save).\nSuccess It takes half damage.\n\
         Failure It is frightened 1 and deafened for 1d4 rounds. While frightened it is no longer fleeing.\n\
         Critical Failure As failure, but frightened 2, and it takes 1d6 persistent mental damage.",
    );
    let expected = [
        "",
        "half damage",
        "frightened 1, deafened for 1d4 round",
        "as failure, frightened 2, 1d6 persistent mental",
    ];
    assert_eq!(
        (wail.outcomes, wail.damage.len(), wail.other_damage.len()),
        (expected.map(String::from), 1, 0)
    );
    assert_eq!(
        ability("Reek (aura) It must succeed at a DC 20 Fortitude save or be sickened 2.").outcomes
            [2],
        "sickened 2"
    );
    let venom = ability(
        "Bog Venom (poison) Saving Throw DC 19 Fortitude; Maximum Duration 6 rounds; Stage 1 1d6 poison damage \
         and flat-footed (1 round); Stage 2 as stage 1 and clumsy 2 (2 rounds); Stage 3 unconscious (1d4 hours)",
    );
    assert_eq!(
        venom.stages,
        ["1d6 poison, off-guard (1 round)", "as stage-1, clumsy 2 (2 round)", "unconscious"]
    );
    assert_eq!(venom.damage, []);
}

#[test]
fn spells_have_their_ranks_and_uses() {
    let foe = with("Occult Spontaneous Spells DC 22; 3rd (2 slots) fear, slow; Constant (5th) truespeech\nOrder Spells 2 Focus Points, DC 22; 2nd wild morph").foe;
    let limit = |list: usize, spell: usize| {
        let (casting, spell) = (&foe.casting[list], &foe.casting[list].spells[spell]);
        let uses = casting
            .allowance(spell, spell.rank)
            .limit
            .map(|own| if let Limit::Uses(uses, _) = own { uses } else { 0 });
        format!("{} {:?} {uses:?}", spell.name, casting.ranks(spell, 4))
    };
    let expected = [
        "Mist (at will) [2] None",
        "Fear [1] Some(2)",
        "Ignition [2] None",
        "Slow [3] Some(2)",
        "Truespeech (constant) [5] None",
        "Wild morph [2] Some(2)",
    ];
    assert_eq!(
        [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2), (2, 0)].map(|(list, spell)| limit(list, spell)),
        expected
    );
}

#[test]
fn a_hazard_needs_only_a_name_and_a_level() {
    let Reading { foe, missing, doubts } = Reading::of(
        "Scythe Gate Hazard 3\nComplex Mechanical Trap\nStealth +10 (trained)\nAC 18; Fort +11, Ref +3\n\
         Hardness 8, HP 32 (BT 16); Immunities critical hits\nMelee blade +14, Damage 2d6+6 slashing",
    )
    .unwrap();
    assert_eq!((missing, doubts, foe.kind), (vec![], vec![], FoeKind::ComplexHazard));
    assert_eq!(
        (foe.hit_points, foe.hardness, foe.figure("Stealth"), foe.attacks.len()),
        (Some(32), 8, Some(10), 1)
    );
    assert_eq!(
        "Pit Hazard 0 Stealth DC 18".parse::<StatBlock>(),
        Err(StatBlockError::Missing(vec!["AC", "HP"]))
    );
}

#[test]
fn a_creature_that_the_bestiary_knows_keeps_what_was_pasted() {
    assert_eq!(
        played(&SLINGER.replace("Marsh Slinger", "Wolf")),
        played(SLINGER).replace("Marsh Slinger", "Wolf")
    );
}

#[test]
fn the_files_of_other_tools_give_the_same_foe() {
    let files = [
        include_str!("samples/basic.md"),
        include_str!("samples/creature.md"),
        include_str!("samples/monster-tool.json"),
    ];
    for file in files {
        assert_eq!(played(file), played(SLINGER));
        assert_eq!(played(&format!("\u{feff}\n{}", file.replace('\n', "\r\n"))), played(SLINGER));
    }
    assert_eq!(played(&format!("```json\n{}\n```", files[2])), played(SLINGER));
    let (_, fenced) = files[1].split_once("```statblock").unwrap();
    assert_eq!(played(fenced.trim().trim_end_matches('`')), played(SLINGER));
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let fault = |text: &str| text.parse::<StatBlock>().unwrap_err().to_string();
    assert!(fault("```statblock\nname: \"Imp\nac: 15\n```").starts_with("Its YAML cannot be read"));
    assert!(fault("name: &a [x]\nac: [*a, *a]").contains("alias"));
    assert!(fault(&format!("name: x\nac:\n{}x", "- ".repeat(9_000))).contains("too deeply"));
    assert!(
        fault("---\nlevel: 4\n---\n```statblock\ncreature: Imp\n```")
            .contains("not a Pathfinder stat block")
    );
    assert!(fault("```statblock\nname: Imp\nlevel: 1\nac: 15\n```").contains("no Perception"));
    assert!(fault("{\"ac\": {").starts_with("Its JSON cannot be read"));
    assert!(fault("{\"type\": \"npc\"}").contains("not from monster.pf2.tools"));
}
