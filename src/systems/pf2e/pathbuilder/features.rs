//! Feats and class features, which an export gives by name alone.

use super::json::{Node, key};
use super::reader::lore_name;
use crate::System;
use crate::character::{Effect, Grant, scope};
use crate::systems::pf2e::sheet::Sheet;
use crate::systems::pf2e::training::Upgrade;

/// Per save: features that make a success critical, and greater ones with a name of their own.
const SAVE_UPGRADES: [(&str, &str, &str); 3] = [
    (
        "Fortitude",
        "Juggernaut, Battle Hardened, Chemical Hardiness, Kinetic Durability, Rogue Resilience, \
         Sacred Body, Warden's Endurance, Lead Constitution",
        "",
    ),
    (
        "Reflex",
        "Evasion, Evasive Reflexes, Confident Evasion, Natural Reflexes, Tempered Reflexes, \
         Savvy Reflexes, Kinetic Quickness, Blast Dodger, Explosion Dodger",
        "Greater Rogue Reflexes, Assured Evasion, Improved Evasion",
    ),
    (
        "Will",
        "Resolve, Resolute Faith, Divine Will, Agile Mind, Dogged Will, Indomitable Will, \
         Majestic Will, Mysterious Resolve, Performer's Heart, Prodigious Will, Walls of Will, \
         Wild Willpower, Will of the Pupil",
        "Fortress of Will",
    ),
];

pub(super) fn read_features(build: Node, sheet: &mut Sheet, effects: &mut Vec<Effect>) {
    let specials: Vec<_> =
        build.get("specials").items().map(|special| key(special.text())).collect();
    let has_any = |prefix: &str, names: &str| {
        names.split_terminator(',').any(|name| specials.contains(&format!("{prefix}{}", key(name))))
    };
    for (save, critical, greater) in SAVE_UPGRADES {
        let upgrade = match () {
            () if has_any("greater", critical) || has_any("", greater) => Upgrade::Greater,
            () if has_any("", critical) => Upgrade::Critical,
            () => Upgrade::None,
        };
        sheet
            .trainings
            .iter_mut()
            .filter(|training| training.name == save)
            .for_each(|save| save.upgrade = upgrade);
    }

    for feat in build.get("feats").items() {
        let written = if feat.text().is_empty() { feat.at(0) } else { feat }.text();
        let name = key(written);
        sheet.incredible_initiative |= name == "incredibleinitiative";
        sheet.untrained_improvisation |= name == "untrainedimprovisation";
        if name.starts_with("assurance") {
            let in_name =
                written.split_once(['(', ':']).map(|(_, skill)| skill.trim_end_matches(')'));
            assure(sheet, in_name.unwrap_or(feat.at(1).text()));
        }
    }

    if has_any("", "Sneak Attack") {
        let dice = if key(&sheet.class) == "rogue" { 1 + (sheet.level + 1) / 6 } else { 1 };
        let effect = Effect {
            grant: Grant::Damage,
            dice: format!("{dice}d6"),
            kind: "precision".into(),
            on: false,
            ..Effect::new("Sneak attack", System::Pf2e)
        };
        effects.push(effect.limited_to(&[scope::ATTACKS]));
    }
}

/// "Nature" is the skill, although a character may have Nature Lore too.
fn assure(sheet: &mut Sheet, skill: &str) {
    let position =
        |name: &str| sheet.trainings.iter().position(|other| key(&other.name) == key(name));
    if !skill.is_empty()
        && let Some(index) = position(skill).or_else(|| position(&lore_name(skill)))
    {
        sheet.trainings[index].assurance = true;
    }
}
