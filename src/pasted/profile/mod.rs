//! A Marvel character's profile as a review, a hero or a foe. Its numbers include its powers.

mod lists;
mod read;

use crate::character::{self, Character};
use crate::check::System;
use crate::choice::Choice;
use crate::foe::{Figure, Foe};
use crate::id::{SheetId, StatId};
use crate::rules::{Gives, Pool, Rule, Source, Stat, Usage};
use crate::stat_block::Reading;
use crate::systems::d616::powers::KnownPower;
use crate::systems::d616::sheet::{Ability, Sheet};
use crate::text::{isolated, number, signed};

const EDGE: &str = "Printed initiative";

/// What a text holds. Each array of six is in the order of [`Ability`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    name: Option<String>,
    rank: Option<i32>,
    heroic: bool,
    maxima: [Option<i32>; 2],
    reduction: [Option<i32>; 2],
    /// The score, the defense and the non-combat check.
    abilities: [[Option<i32>; 3]; 6],
    multipliers: [Option<i32>; 6],
    initiative: Option<i32>,
    has_edge: bool,
    powers: Vec<String>,
}

impl Profile {
    /// The parts that every profile has and the text lacks.
    pub(crate) fn missing(&self) -> Vec<&'static str> {
        let head = [("name", self.name.is_some()), ("Rank", self.rank.is_some())];
        let scores =
            Ability::ALL.iter().map(|own| (own.label(), self.abilities[own.index()][0].is_some()));
        let pools = Pool::ALL.iter().map(|own| (own.label(), self.maxima[own.index()].is_some()));
        head.into_iter()
            .chain(scores)
            .chain(pools)
            .filter(|(_, is_found)| !is_found)
            .map(|(part, _)| part)
            .collect()
    }

    /// What is played otherwise than it is printed, a sentence each.
    fn doubts(&self) -> Vec<String> {
        let (sheet, mut doubts) = (self.sheet(), Vec::new());
        let numbers = sheet.numbers();
        let multipliers = Ability::ATTACKING.map(|own| {
            (own.label(), "multiplier", self.multipliers[own.index()], numbers.multiplier(own))
        });
        let reductions = Pool::ALL.iter().map(|&own| {
            (own.label(), "reduction", self.reduction[own.index()], numbers.reduction(own))
        });
        for (name, kind, printed, played) in multipliers.into_iter().chain(reductions) {
            let other = printed.filter(|&printed| printed != played);
            doubts.extend(other.map(|printed| {
                format!("Its powers make the {name} {kind} {played}, and the text has {printed}.")
            }));
        }
        if self.multipliers == [None; 6] {
            doubts.push(
                "No damage lines were found, so the multipliers follow from rank and powers."
                    .into(),
            );
        }
        if self.powers.is_empty() {
            doubts.push("No powers or traits were found.".into());
        }
        doubts
    }

    /// What was not found or is in doubt, or nothing.
    pub(crate) fn warning(&self) -> String {
        self.as_foe().warning()
    }

    /// What was found, each line with its heading.
    pub(crate) fn review(&self) -> Vec<(&'static str, String)> {
        let listed =
            |parts: Vec<Option<String>>| Vec::from_iter(parts.into_iter().flatten()).join(", ");
        let pool = |own: &Pool| {
            let reduction = self.reduction[own.index()]
                .filter(|&own| own > 0)
                .map(|own| format!(" (reduction {own})"));
            Some(format!(
                "{} {}{}",
                own.label(),
                self.maxima[own.index()]?,
                reduction.unwrap_or_default()
            ))
        };
        let score = |own: &Ability| {
            Some(format!("{} {}", own.label(), number(self.abilities[own.index()][0]?)))
        };
        let multiplier =
            |own: &Ability| Some(format!("{} ×{}", own.label(), self.multipliers[own.index()]?));
        let (known, others): (Vec<_>, Vec<_>) = self
            .powers
            .iter()
            .map(|name| isolated(name))
            .partition(|name| KnownPower::named(name).is_some());
        let lines = [
            (
                "Who",
                listed(vec![
                    self.name.as_deref().map(isolated),
                    self.rank.map(|own| format!("rank {own}")),
                    self.heroic.then(|| "heroic".into()),
                ]),
            ),
            ("Scores", listed(Ability::ALL.iter().map(score).collect())),
            ("Pools", listed(Pool::ALL.iter().map(pool).collect())),
            (
                "Initiative",
                listed(vec![
                    self.initiative.map(signed),
                    self.has_edge.then(|| "with an edge".into()),
                ]),
            ),
            ("Damage", listed(Ability::ALL.iter().map(multiplier).collect())),
            ("Played", known.join(", ")),
            ("Only listed", others.join(", ")),
        ];
        lines.into_iter().filter(|(_, words)| !words.is_empty()).collect()
    }

    /// Only what its powers do not explain is kept as typed.
    fn sheet(&self) -> Sheet {
        let scores = self.abilities.map(|own| own[0].unwrap_or(0));
        let plain = Sheet {
            rank: self.rank.unwrap_or(1),
            heroic: self.heroic,
            scores,
            powers: self.powers.clone(),
            ..Sheet::default()
        };
        let (derived, mut sheet) = (plain.numbers(), plain.clone());
        for &ability in Ability::ALL {
            let (check, multiplier) =
                (self.abilities[ability.index()][2], self.multipliers[ability.index()]);
            sheet.set_non_attack_score(
                ability,
                check.filter(|&own| own != derived.non_attack_score(ability)),
            );
            sheet.set_multiplier(
                ability,
                multiplier.filter(|&own| own != derived.multiplier(ability)),
            );
        }
        sheet.reduction = [Pool::Health, Pool::Focus].map(|pool| {
            self.reduction[pool.index()].filter(|&own| own > derived.reduction(pool)).unwrap_or(0)
        });
        sheet
    }

    /// Each printed total, by the name of its stat.
    fn totals(&self) -> Vec<(String, i32)> {
        let of = |ability: &Ability| {
            let [_, defense, check] = self.abilities[ability.index()];
            [(format!("{} defense", ability.label()), defense), (ability.label().into(), check)]
        };
        let all = Ability::ALL.iter().flat_map(of).chain([("Initiative".into(), self.initiative)]);
        all.filter_map(|(name, total)| Some((name, total?))).collect()
    }

    /// The printed edge on initiative, where no trait gives it.
    fn edge(&self) -> Option<Source> {
        let gives_it = |own: KnownPower| own.source.giving(Gives::Better).next().is_some();
        let is_explained =
            self.powers.iter().filter_map(|name| KnownPower::named(name)).any(gives_it);
        let rule = Rule::new(Gives::Better, 1, "").on(Stat::selector(StatId::named("Initiative")));
        (self.has_edge && !is_explained).then(|| Source::new(EDGE, rule))
    }

    /// Takes the place of a character's numbers. Its actions, effects and history stay.
    pub(crate) fn fill(&self, character: &mut Character) {
        character.name = self.name.clone().unwrap_or(character.name.clone());
        character.sheet = character::Sheet::D616(self.sheet());
        let derived = character.sheet.own().creature();
        character.maxima =
            [0, 1].map(|pool| self.maxima[pool].filter(|&own| Some(own) != derived.maxima[pool]));
        for stat in &derived.stats {
            let printed = self
                .totals()
                .into_iter()
                .find(|(name, _)| *name == stat.name)
                .map(|(_, total)| total);
            character.set_override(
                stat.id,
                printed.filter(|&total| total != derived.total_at_rest(stat)),
            );
        }
        character.sources.retain(|source| source.name != EDGE);
        self.edge().into_iter().for_each(|edge| character.add_effect(edge));
    }

    pub(super) fn as_foe(&self) -> Reading {
        let (sheet, score) = (self.sheet(), |own: &Ability| {
            Some(Figure::new(own.label(), self.abilities[own.index()][0]?))
        });
        let mut foe = Foe {
            name: self.name.clone().unwrap_or_default(),
            level: self.rank,
            hit_points: self.maxima[0],
            focus: self.maxima[1],
            stats: Ability::ALL.iter().filter_map(score).collect(),
            reduction: sheet.reduction,
            traits: self.powers.join(", "),
            sources: Vec::from_iter(self.edge()),
            ..Foe::empty(System::D616)
        };
        let derived = foe.creature("");
        for (name, total) in self.totals() {
            let Some(stat) = derived
                .stats
                .iter()
                .find(|stat| stat.name == name && derived.total_at_rest(stat) != total)
            else {
                continue;
            };
            match stat.usage {
                Usage::Fixed => foe.defenses.push(Figure::new(&name, total)),
                _ if stat.ability.is_some() => {
                    foe.stats.push(Figure::new(&format!("{name} check"), total))
                }
                _ => foe.stats.push(Figure::new(&name, total)),
            }
        }
        if sheet.multiplier_bonuses != [0; 6] {
            foe.attacks = foe.usable_attacks();
            for (attack, ability) in foe.attacks.iter_mut().zip(Ability::ATTACKING) {
                attack.multiplier = Some(sheet.numbers().multiplier(ability));
            }
        }
        Reading { foe, missing: self.missing(), doubts: self.doubts() }
    }
}
