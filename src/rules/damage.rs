//! Damage before it is rolled.

use super::damage_dice::{DamageDice, Timing};
use std::collections::BTreeSet;

use super::damage_type::DamageType;
use super::follow_up::FollowUp;
use super::formula::Formula;

use super::outcome::Outcome;
use crate::id::SourceId;

/// What an attack deals on a hit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Weapon {
    /// Its own come first, then what rules add.
    pub(crate) dice: Vec<DamageDice>,
    /// Those that go with its hits.
    pub(crate) traits: BTreeSet<String>,
}

/// One way to roll an attack's damage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DamageOption {
    pub(crate) critical: bool,
    /// It is what a miss deals all the same, such as splash.
    pub(crate) on_miss: bool,
    /// The table can call any hit critical, so it fits an ordinary one too.
    pub(crate) can_be_called: bool,
    /// What sets it apart from the usual way, if anything.
    pub(crate) variant: String,
    /// The weapon's comes first.
    pub(crate) parts: Vec<DamagePart>,
    /// What it leaves on the target, before any doubling. It is not rolled with the rest.
    pub(crate) persistent: Vec<DamageDice>,
    /// The least that the whole can be.
    pub(crate) floor: i32,
    pub(crate) traits: BTreeSet<String>,
    /// The one-use sources that rolling it spends.
    pub(crate) spends: Vec<SourceId>,
    pub(crate) follow_ups: Vec<FollowUp>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DamagePart {
    pub(crate) label: String,
    pub(crate) notation: String,
    pub(crate) kind: DamageType,
}

impl Weapon {
    /// One sum of dice, with no type.
    pub(crate) fn of(formula: Formula) -> Self {
        Self { dice: vec![DamageDice::new(formula, "")], ..Self::default() }
    }

    /// Dice that no outcome changes.
    pub(crate) fn plain(&self) -> DamageOption {
        self.option(false, Formula::to_string)
    }

    /// Where a critical hit takes the top faces. It doubles nothing, so what lasts stays as it is.
    pub(crate) fn option_by_top_faces(&self, critical: bool) -> DamageOption {
        let mut option = self.option(critical, |dice| dice.highest().to_string());
        option
            .persistent
            .iter_mut()
            .filter(|_| critical)
            .for_each(|dice| dice.timing = Timing::Critical);
        option
    }

    /// `written` gives the notation of the dice that a critical hit changes.
    pub(crate) fn option(
        &self,
        critical: bool,
        written: impl Fn(&Formula) -> String,
    ) -> DamageOption {
        let mut option =
            DamageOption { critical, traits: self.traits.clone(), ..DamageOption::default() };
        let is_dealt = |dice: &&DamageDice| {
            critical || !matches!(dice.timing, Timing::Critical | Timing::CriticalOnly)
        };
        for dice in self.dice.iter().filter(is_dealt) {
            option.spends.extend(dice.spends);
            if dice.persists() {
                option.persistent.push(DamageDice {
                    label: String::new(),
                    spends: None,
                    ..dice.clone()
                });
                continue;
            }
            let is_changed = critical && dice.doubles();
            option.parts.push(DamagePart {
                label: if dice.label.is_empty() {
                    dice.kind.to_string()
                } else {
                    dice.label.clone()
                },
                notation: if is_changed {
                    written(&dice.formula)
                } else {
                    dice.formula.to_string()
                },
                kind: dice.kind.clone(),
            });
        }
        option
    }
}

impl DamageOption {
    pub(crate) fn fits(&self, outcome: Outcome) -> bool {
        (self.can_be_called && outcome.is_success())
            || deals_damage(outcome, self.critical, self.on_miss)
    }
}

/// Whether an attack with this outcome deals the damage of a critical hit, a miss or else a hit.
pub(super) fn deals_damage(outcome: Outcome, critical: bool, on_miss: bool) -> bool {
    if on_miss {
        return outcome == Outcome::Failure;
    }
    outcome.is_success() && (outcome == Outcome::CriticalSuccess) == critical
}
