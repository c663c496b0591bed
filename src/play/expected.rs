//! The damage that an attack deals on average, misses included.

use std::collections::BTreeMap;

use super::action::Plan;
use super::setup::NextRoll;
use crate::check::{Rules, per_system};
use crate::creature::InPlay;
use crate::dice::{Distribution, Expression};
use crate::rules::{DamageOption, Ruleset};

impl NextRoll {
    /// `None` with no target or no damage, and for dice that are too many to weigh quickly.
    pub(crate) fn expected_damage(&self, who: &InPlay) -> Option<f64> {
        self.expected_from(&self.damage_options(who, None))
    }

    fn expected_from(&self, offers: &[DamageOption]) -> Option<f64> {
        let check = self.check();
        let (stack, target) = (check.stack().ok()?, check.effective_target()?);
        let own =
            per_system!(Rules, &check.rules, rules => rules.own_expected_damage(&stack, target));
        if own.is_some() || offers.is_empty() {
            return own;
        }
        let odds = check.odds().ok()?;

        let mut expected = 0.0;
        for (outcome, chance) in odds.iter() {
            if let Some(usual) = offers.iter().find(|offer| offer.fits(outcome)) {
                expected += chance * mean(usual)?;
            }
        }
        Some(expected)
    }
}

impl Plan {
    /// The same for the attack of a spell, a rider or a power.
    pub(crate) fn expected_damage(&self, who: &InPlay) -> Option<f64> {
        self.next
            .as_ref()
            .filter(|_| !self.action.heals && !self.action.halves)?
            .expected_from(&self.damage_options(who))
    }
}

fn mean(offer: &DamageOption) -> Option<f64> {
    let weigh = |notation: &str| notation.parse::<Expression>().ok()?.distribution().ok();
    let parts: Vec<_> =
        offer.parts.iter().map(|part| weigh(&part.notation)).collect::<Option<_>>()?;
    let plain: f64 = parts.iter().map(Distribution::mean).sum();
    Some(plain + raised_by(offer.floor.into(), &parts))
}

/// What a floor adds on average. Only totals below it are followed, and mostly there are none.
fn raised_by(floor: i64, parts: &[Distribution]) -> f64 {
    let least = parts.iter().fold(0_i64, |sum, part| sum.saturating_add(part.bounds().0));
    // How far a total can still be short of the floor, and the chance of that.
    let mut shortfalls = BTreeMap::from([(floor.saturating_sub(least).max(0), 1.0)]);
    for part in parts {
        let mut next = BTreeMap::new();
        for (short, chance) in shortfalls {
            let left = part.iter().map(|(total, share)| (short - (total - part.bounds().0), share));
            for (left, share) in left.take_while(|&(left, _)| left > 0) {
                *next.entry(left).or_insert(0.0) += chance * share;
            }
        }
        shortfalls = next;
    }
    shortfalls.into_iter().map(|(short, chance)| short as f64 * chance).sum()
}
