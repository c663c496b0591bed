//! Characters: a system's sheet, with the rows, effects and overrides that any player can add.

mod damage;
mod effect;
mod lookup;
mod sheet;
mod stat;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use damage::{DamageOffer, Formula};
pub(crate) use effect::{Effect, Grant};
pub(crate) use sheet::{Sheet, SystemSheet};
pub(crate) use stat::{Source, Stat, Usage, scope};

use crate::check::{Check, Outcome};
use crate::choice::is_default;
use crate::systems::{Rules, System, d616, open4e, pf2e, psr};
use crate::text::{distinct_name, fold, same_name};

/// The most entries that one list on a sheet takes.
pub(crate) const LONGEST_LIST: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Character {
    pub(crate) name: String,
    pub(crate) sheet: Sheet,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) rows: Vec<Row>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) effects: Vec<Effect>,
    /// Totals that the player typed over derived ones, by the stat's name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) overrides: Vec<(String, i32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) pinned: Vec<String>,
}

/// A stat of the player's own, with a typed total.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) value: i32,
    /// One of the system's scopes, or empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) scope: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ability: Option<usize>,
}

impl Row {
    pub(crate) const GROUP: &str = "Custom";
}

/// A stat with everything applied, ready to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prepared {
    pub(crate) stat: Stat,
    /// The stat's name, with any choice that belongs in history: "Melee vs. Agility".
    pub(crate) label: String,
    /// One-use effects that rolling it spends.
    pub(crate) spends: Vec<String>,
    /// An ongoing condition that a success ends.
    pub(crate) ends: Option<String>,
}

impl Prepared {
    pub(crate) fn new(stat: Stat) -> Self {
        Self { label: stat.name.clone(), stat, spends: Vec::new(), ends: None }
    }
}

impl Character {
    pub(crate) fn new(name: &str, sheet: Sheet) -> Self {
        Self {
            name: name.into(),
            sheet,
            rows: Vec::new(),
            effects: Vec::new(),
            overrides: Vec::new(),
            pinned: Vec::new(),
        }
    }

    pub(crate) fn sample(system: System) -> Self {
        match system {
            System::Pf2e => pf2e::sample(),
            System::D616 => d616::sample(),
            System::Psr => psr::sample(),
            System::Open4e => open4e::sample(),
        }
    }

    pub(crate) fn system(&self) -> System {
        self.sheet.system()
    }

    pub(crate) fn title(&self) -> &str {
        if self.name.trim().is_empty() { "Unnamed" } else { self.name.trim() }
    }

    /// Every stat at rest: overrides are in, effects and conditions are not.
    pub(crate) fn stats(&self) -> Vec<Stat> {
        let mut taken = Vec::new();
        let mut settled = |mut stat: Stat| {
            stat.name = distinct_name(&stat.name, &|name| taken.contains(&fold(name)));
            taken.push(fold(&stat.name));
            if let Some(total) = self.override_of(&stat.name).filter(|_| stat.has_total()) {
                stat.override_total(total);
            }
            stat
        };
        let mut stats: Vec<_> = self.sheet.rules().stats().into_iter().map(&mut settled).collect();
        let mut more = self.sheet.rules().echoes(&stats);
        more.extend(self.rows.iter().map(|row| self.row_stat(row)));
        stats.extend(more.into_iter().map(settled));
        stats
    }

    pub(crate) fn stat(&self, name: &str) -> Option<Stat> {
        self.stats().into_iter().find(|stat| stat.name == name)
    }

    /// Applies conditions, effects, and the target, modifiers and options of the moment.
    pub(crate) fn prepare(&self, mut stat: Stat, situation: &Check) -> Prepared {
        stat.check.rules.include(&situation.rules);
        stat.check.target = situation.target;
        let mut prepared = Prepared::new(stat);
        // Misfortune goes first, since it cancels Assurance and so lets modifiers count again.
        for effect in &self.effects {
            if effect.grant == Grant::Misfortune && effect.reaches(&prepared.stat) {
                effect.apply(&mut prepared.stat.check);
            }
        }
        self.sheet.rules().adapt(&mut prepared);
        let mut one_use = Vec::new();
        for effect in &self.effects {
            if effect.on
                && effect.reaches(&prepared.stat)
                && effect.apply(&mut prepared.stat.check)
                && effect.once
            {
                one_use.push(effect);
            }
        }
        for effect in one_use {
            if !effect.is_passed_over(&prepared.stat.check) {
                prepared.spends.push(effect.title().into());
            }
        }
        prepared.stat.check.modifiers.extend_from_slice(&situation.modifiers);
        prepared
    }

    /// The total that the sheet shows now.
    pub(crate) fn total(&self, stat: &Stat) -> i32 {
        self.prepare(stat.clone(), &Check::blank(self.system())).stat.check.bonus()
    }

    /// The ways to roll damage after an attack. With no outcome the GM will say which applies.
    pub(crate) fn damage(&self, attack: &str, outcome: Option<Outcome>) -> Vec<DamageOffer> {
        let Some(attack) = self.stat(attack) else { return Vec::new() };
        let extras: Vec<_> = self.extra_damage(&attack).collect();
        let mut offers = self.sheet.rules().damage(&attack, &extras);
        offers.retain(|offer| outcome.is_none_or(|outcome| deals_damage(outcome, offer.critical)));
        offers
    }

    /// The one-use effects whose dice are in `offer`, which rolling it spends.
    pub(crate) fn damage_spends(&self, offer: &DamageOffer) -> Vec<String> {
        let is_in = |effect: &Effect| {
            effect
                .extra_damage()
                .is_some_and(|(label, _)| offer.parts.iter().skip(1).any(|part| part.0 == label))
        };
        self.effects
            .iter()
            .filter(|effect| effect.on && effect.once && is_in(effect))
            .map(|effect| effect.title().into())
            .collect()
    }

    /// Turns on or off, by name, a one-use effect or a condition that rolls can end.
    pub(crate) fn switch(&mut self, name: &str, on: bool) {
        self.sheet.rules_mut().switch(name, on);
        for effect in self.effects.iter_mut().filter(|effect| effect.once && effect.title() == name)
        {
            effect.on = on;
        }
    }

    pub(crate) fn override_of(&self, stat: &str) -> Option<i32> {
        self.overrides.iter().find(|(name, _)| same_name(name, stat)).map(|&(_, total)| total)
    }

    pub(crate) fn set_override(&mut self, stat: &str, total: Option<i32>) {
        self.overrides.retain(|(name, _)| !same_name(name, stat));
        self.overrides.extend(total.map(|total| (stat.into(), total)));
    }

    /// Applies an edit. Where it renames a stat, its override, pin and effects follow.
    pub(crate) fn edit(&mut self, change: &dyn Fn(&mut Self)) {
        let names = |character: &Self| {
            character.stats().into_iter().map(|stat| stat.name).collect::<Vec<_>>()
        };
        let before = names(self);
        change(self);
        let after = names(self);
        // Stats that were added, removed or only moved keep their names.
        if before.len() != after.len() || before.iter().all(|name| after.contains(name)) {
            return;
        }
        let overridden = self.overrides.iter_mut().map(|(name, _)| name);
        let reached = self.effects.iter_mut().flat_map(|effect| &mut effect.applies_to);
        let scopes = self.sheet.system().facts().scopes;
        for name in overridden
            .chain(&mut self.pinned)
            .chain(reached.filter(|name| !scopes.contains(&name.as_str())))
        {
            if let Some(index) = before.iter().position(|old| old == name) {
                name.clone_from(&after[index]);
            }
        }
    }

    fn extra_damage(&self, attack: &Stat) -> impl Iterator<Item = &Effect> {
        self.effects.iter().filter(move |effect| effect.on && effect.adds_damage_to(attack))
    }

    fn row_stat(&self, row: &Row) -> Stat {
        let mut stat = Stat::new(&row.name, Row::GROUP, Rules::plain(self.system()), row.value);
        stat.scopes.extend(self.system().facts().scopes.iter().find(|scope| **scope == row.scope));
        stat.ability =
            row.ability.filter(|&ability| ability < self.sheet.rules().ability_names().len());
        self.sheet.rules().complete_row(&mut stat);
        stat
    }
}

/// Whether an attack with this outcome deals critical damage, or ordinary damage, as asked.
pub(crate) fn deals_damage(outcome: Outcome, critical: bool) -> bool {
    outcome.is_success() && (outcome == Outcome::CriticalSuccess) == critical
}

/// Adds `item` to a list, or takes it out if it is there.
pub(crate) fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|other| *other == item) {
        Some(index) => drop(list.remove(index)),
        None => list.push(item),
    }
}
