use serde::{Deserialize, Serialize};

use super::{Stat, Usage};
use crate::check::{Check, Modifier};
use crate::choice::{Choice, choices, is_default};
use crate::systems::{Rules, System, psr};
use crate::text::same_name;

choices! {
    /// What an effect gives. Each system lists the ones that it has.
    #[derive(Default)]
    pub(crate) enum Grant {
        #[default]
        Modifier = "Bonus or penalty",
        Damage = "Extra damage",
        Fortune = "Fortune",
        Misfortune = "Misfortune",
        Edge = "Edge",
        Trouble = "Trouble",
        Advantage = "Advantage",
        Disadvantage = "Disadvantage",
        BonusDice = "Bonus dice",
    }
}

/// Something named on a sheet that toggles and applies to chosen rolls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Effect {
    pub(crate) name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) grant: Grant,
    /// The size of a bonus or penalty.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) value: i32,
    /// The type of a bonus, or of extra damage.
    #[serde(rename = "type", skip_serializing_if = "String::is_empty")]
    pub(crate) kind: String,
    /// Bonus dice or extra damage, in dice notation.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) dice: String,
    /// Scopes and names of stats. Empty means every roll.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) applies_to: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) on: bool,
    /// It turns itself off after one roll.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) once: bool,
    /// It came from an import, and the next import replaces it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) imported: bool,
}

impl Effect {
    /// A +1 bonus of the system's usual type, turned on.
    pub(crate) fn new(name: &str, system: System) -> Self {
        let kind = system.facts().modifier_types.first().copied().unwrap_or_default();
        Self { name: name.into(), value: 1, kind: kind.into(), on: true, ..Self::default() }
    }

    pub(crate) fn limited_to(self, scopes: &[&str]) -> Self {
        Self { applies_to: scopes.iter().map(|&scope| scope.into()).collect(), ..self }
    }

    /// Changes what it gives. A bonus's type is no damage type, so that starts afresh.
    pub(crate) fn regrant(&mut self, grant: Grant, system: System) {
        self.grant = grant;
        self.kind =
            if grant == Grant::Modifier { Self::new("", system).kind } else { String::new() };
        self.dice = if matches!(grant, Grant::Damage | Grant::BonusDice) {
            "1d4".into()
        } else {
            String::new()
        };
    }

    pub(crate) fn title(&self) -> &str {
        if self.name.trim().is_empty() { self.grant.label() } else { &self.name }
    }

    /// Whether it is extra damage for an attack, on or off.
    pub(crate) fn adds_damage_to(&self, attack: &Stat) -> bool {
        self.grant == Grant::Damage && self.reaches(attack)
    }

    pub(super) fn reaches(&self, stat: &Stat) -> bool {
        let chosen = |choice: &String| stat.is_in(choice) || same_name(choice, &stat.name);
        let is_every_roll = self.applies_to.is_empty() && stat.usage != Usage::Fixed;
        is_every_roll || self.applies_to.iter().any(chosen)
    }

    /// Adds what it gives to a check, and says whether that was anything.
    pub(super) fn apply(&self, check: &mut Check) -> bool {
        match (self.grant, &mut check.rules) {
            (Grant::Modifier, Rules::Pf2e(rules)) if rules.takes_no_modifiers() => return false,
            (Grant::Modifier, _) => {
                check.modifiers.push(Modifier::new(&self.name, self.value, &self.kind))
            }
            // Assurance is the one fortune effect that the check takes.
            (Grant::Fortune, Rules::Pf2e(rules)) if rules.assurance.is_some() => return false,
            (Grant::Fortune, Rules::Pf2e(rules)) => rules.fortune = true,
            (Grant::Misfortune, Rules::Pf2e(rules)) => rules.misfortune = true,
            (Grant::Edge, Rules::D616(rules)) => rules.edges += 1,
            (Grant::Trouble, Rules::D616(rules)) => rules.troubles += 1,
            (Grant::Advantage, Rules::Psr(rules)) => rules.advantage = true,
            (Grant::Disadvantage, Rules::Psr(rules)) => rules.disadvantage = true,
            (Grant::BonusDice, Rules::Psr(rules)) => {
                let named = |dice| psr::BonusDice { name: self.name.clone(), ..dice };
                rules.bonus_dice.extend(self.dice.parse().map(named));
            }
            _ => return false,
        }
        true
    }

    /// Whether it offered bonus dice that will not be rolled.
    pub(super) fn is_passed_over(&self, check: &Check) -> bool {
        let Rules::Psr(rules) = &check.rules else { return false };
        self.grant == Grant::BonusDice
            && rules.counting_dice().is_none_or(|dice| dice.name != self.name)
    }
}
