//! Weapons, armor and typed bonuses.

use super::Doubt;
use super::json::{Node, key};
use super::reader::{Reader, lore_name, rank};
use crate::System;
use crate::character::{Character, Effect, Formula, Grant};
use crate::choice::Choice;
use crate::systems::pf2e::armor::Armor;
use crate::systems::pf2e::condition::{Active, Condition};
use crate::systems::pf2e::strike::Strike;
use crate::systems::pf2e::training::{Rank, Role};
use crate::text::{distinct_name, same_name};

/// 1 for a plain rune, 2 for a greater one, 3 for a major one.
fn grade(rune: Node, name: &str) -> u32 {
    match key(rune.text()) {
        rune if !rune.contains(name) => 0,
        rune if rune.contains("major") => 3,
        rune if rune.contains("greater") => 2,
        _ => 1,
    }
}

impl Reader<'_> {
    pub(super) fn read_weapons(&mut self) {
        for weapon in self.build.get("weapons").items() {
            let is_taken =
                |name: &str| self.sheet.strikes.iter().any(|strike| same_name(&strike.name, name));
            let name = distinct_name(&weapon.get("name").name(), &is_taken);
            let die = weapon
                .get("die")
                .text()
                .parse::<Formula>()
                .ok()
                .and_then(|formula| formula.dice.first().copied());
            let damage_type = match weapon.get("damageType").name() {
                letter if letter == "B" => "bludgeoning".into(),
                letter if letter == "P" => "piercing".into(),
                letter if letter == "S" => "slashing".into(),
                other => other,
            };
            let strike = Strike {
                rank: self.weapon_rank(weapon),
                potency: weapon.get("pot").number().unwrap_or(0),
                listed_attack: weapon.get("attack").number(),
                dice: die.map_or(1, |(count, _)| count) + grade(weapon.get("str"), "striking"),
                damage_bonus: weapon.get("damageBonus").number(),
                damage_type,
                keen: weapon.get("runes").items().any(|rune| key(rune.text()) == "keen"),
                own: false,
                ..Strike::new(&name, die.map_or(4, |(_, sides)| sides))
            };
            if strike.listed_attack.is_none() {
                self.doubts.push(Doubt::GuessedAttack(name.clone()));
            }
            if die.is_none() || weapon.get("increasedDice").is_true() {
                self.doubts.push(Doubt::DamageDie(name.clone()));
            }
            let extras = weapon.get("extraDamage");
            for extra in extras.items().chain([extras]) {
                self.read_extra_damage(&name, &extra.name());
            }
            self.sheet.strikes.push(strike);
        }
    }

    fn weapon_rank(&self, weapon: Node) -> Rank {
        let name = key(weapon.get("name").text());
        let lists_it = |rank: &&Rank| {
            self.build
                .get("specificProficiencies")
                .get(rank.label())
                .items()
                .any(|listed| key(listed.text()) == name)
        };
        let specific = Rank::ALL.iter().rfind(lists_it).copied();
        let by_category = rank(self.build.get("proficiencies").get(weapon.get("prof").text()));
        specific.max(by_category).unwrap_or_default()
    }

    /// Free text such as "1d6 Spirit" or "+2 precision".
    fn read_extra_damage(&mut self, strike: &str, text: &str) {
        let mut ends = text.match_indices(' ').map(|(end, _)| end).chain([text.len()]).rev();
        let read =
            ends.find_map(|end| Some((text[..end].parse::<Formula>().ok()?, text[end..].trim())));
        // A number after the type would be lost, as in "1d6 fire + 1d6 cold".
        let Some((formula, kind)) =
            read.filter(|(_, kind)| !kind.contains(|c: char| c.is_ascii_digit()))
        else {
            self.doubts.extend(
                (!text.is_empty()).then(|| Doubt::UnreadDamage(strike.into(), text.into())),
            );
            return;
        };
        let effect = Effect {
            grant: Grant::Damage,
            dice: formula.to_string(),
            kind: kind.into(),
            // These hang on a condition, or are dealt later, so the player turns them on.
            on: !["persistent", "sneak", "crit"].iter().any(|word| key(kind).contains(word)),
            ..Effect::new(if kind.is_empty() { "Extra damage" } else { kind }, System::Pf2e)
        };
        self.effects.push(effect.limited_to(&[strike]));
    }

    pub(super) fn read_armor(&mut self) {
        let totals = self.build.get("acTotal");
        self.sheet.ac = totals.get("acTotal").number().or(totals.number());
        self.doubts.extend(self.sheet.ac.is_none().then_some(Doubt::NoArmorClass));
        if totals.get("shieldBonus").number() == Some(1) {
            self.sheet.set_condition(Active {
                condition: Condition::ShieldRaised,
                value: 1,
                on: false,
            });
        }

        let is_worn_armor =
            |item: &Node| item.get("worn").is_true() && key(item.get("prof").text()) != "shield";
        let Some(worn) = self.build.get("armor").items().find(is_worn_armor) else { return };
        let name = worn.get("name").name();
        self.sheet.armor = Armor::known(&name, &key(&name)).unwrap_or_else(|| {
            self.doubts.push(Doubt::UnknownArmor(name.clone()));
            Armor { name, ..Armor::default() }
        });
        // Where `mods` exists it already holds the rune.
        if !self.build.get("mods").exists() {
            for save in
                self.sheet.trainings.iter_mut().filter(|training| training.role == Role::Save)
            {
                save.item = grade(worn.get("res"), "resilient") as i32;
            }
        }
    }

    pub(super) fn read_bonuses(&mut self) {
        let stats = Character::new("", crate::character::Sheet::Pf2e(self.sheet.clone())).stats();
        for (statistic, bonuses) in self.build.get("mods").entries() {
            let names = [key(statistic), key(&lore_name(statistic))];
            let stat =
                names.iter().find_map(|name| stats.iter().find(|stat| key(&stat.name) == *name));
            for (label, size) in bonuses.entries().filter(|(_, size)| size.number() != Some(0)) {
                match (stat, size.number()) {
                    // The file's AC is a final total.
                    _ if matches!(names[0].as_str(), "ac" | "armorclass") => {}
                    (Some(stat), Some(size)) => self.add_bonus(&stat.name, &key(label), size),
                    _ => self.doubts.push(Doubt::UnusedBonus(statistic.chars().take(60).collect())),
                }
            }
        }
    }

    fn add_bonus(&mut self, stat: &str, label: &str, size: i32) {
        let (kind, word, value) = match label.strip_suffix("penalty") {
            Some(kind) => (kind, "penalty", -size.abs()),
            None => (label.strip_suffix("bonus").unwrap_or(label), "bonus", size),
        };
        match self.sheet.trainings.iter_mut().find(|training| training.name == stat) {
            Some(training) if kind == "item" && value > 0 => {
                training.item = training.item.max(value)
            }
            _ => {
                let kind =
                    if kind == "untyped" { String::new() } else { kind.chars().take(20).collect() };
                self.effects.push(
                    Effect { value, kind, ..Effect::new(&format!("{stat} {word}"), System::Pf2e) }
                        .limited_to(&[stat]),
                );
            }
        }
    }
}
