//! Pathfinder's elite and weak adjustments.

use super::attack::DamageTerm;
use super::limit::Limit;
use super::model::Foe;
use crate::choice::{Choice, choices};

choices! {
    #[derive(Default)]
    pub(crate) enum Adjustment {
        Weak = "Weak",
        #[default]
        Normal = "Normal",
        Elite = "Elite",
    }
}

impl Adjustment {
    /// What it adds to damage. What can be used only so often gets twice as much.
    pub(crate) fn more_damage(self, limit: Option<&Limit>) -> i32 {
        let step = 2 * (self.index() as i32 - Self::Normal.index() as i32);
        if matches!(limit, Some(Limit::Uses(..) | Limit::Recharge(_))) { 2 * step } else { step }
    }

    /// What a creature of this level gains in level and in hit points.
    fn gains(self, level: i32) -> (i32, i32) {
        match (self, level) {
            (Self::Normal, _) => (0, 0),
            (Self::Elite, ..=0) => (2, 10),
            (Self::Elite, 1) => (1, 10),
            (Self::Elite, 2..=4) => (1, 15),
            (Self::Elite, 5..=19) => (1, 20),
            (Self::Elite, 20..) => (1, 30),
            (Self::Weak, 1) => (-2, -10),
            (Self::Weak, ..=2) => (-1, -10),
            (Self::Weak, 3..=5) => (-1, -15),
            (Self::Weak, 6..=20) => (-1, -20),
            (Self::Weak, 21..) => (-1, -30),
        }
    }
}

impl Foe {
    pub(crate) fn takes_adjustments(&self) -> bool {
        self.system.terms().has_elite_foes
    }

    /// Notes and the text of abilities stay as printed.
    pub(crate) fn adjusted(&self, adjustment: Adjustment) -> Self {
        let mut foe = self.clone();
        let by = match adjustment {
            Adjustment::Weak if self.takes_adjustments() => -2,
            Adjustment::Elite if self.takes_adjustments() => 2,
            _ => return foe,
        };
        let (levels, hit_points) = adjustment.gains(self.level.unwrap_or(1));
        foe.name = format!("{} {}", adjustment.label(), self.title());
        foe.level = self.level.map(|level| level.saturating_add(levels));
        foe.hit_points = self.hit_points.map(|own| own.saturating_add(hit_points).max(1));

        let figures = foe.defenses.iter_mut().chain(&mut foe.stats).map(|figure| &mut figure.value);
        let bonuses = foe.attacks.iter_mut().map(|attack| &mut attack.bonus);
        let dcs =
            foe.abilities.iter_mut().filter_map(|ability| Some(&mut ability.save.as_mut()?.dc));
        let spells =
            foe.casting.iter_mut().flat_map(|own| own.attack.iter_mut().chain([&mut own.dc]));
        for number in figures
            .chain(bonuses)
            .chain(dcs)
            .chain(spells)
            .chain(foe.attributes.iter_mut().flatten())
        {
            *number = number.saturating_add(by);
        }
        for attack in &mut foe.attacks {
            add_damage(&mut attack.damage, by);
        }
        for ability in &mut foe.abilities {
            let more = adjustment.more_damage(ability.limit.as_ref());
            for terms in ability.other_damage.iter_mut().chain([&mut ability.damage]) {
                add_damage(terms, more);
            }
        }
        foe
    }
}

fn add_damage(terms: &mut [DamageTerm], by: i32) {
    let Some(first) = terms
        .iter_mut()
        .find(|term| term.kind != "healing" && term.dice().is_some_and(|dice| !dice.persists()))
    else {
        return;
    };
    if let Some(mut formula) = first.formula() {
        formula.flat += i64::from(by);
        if formula.dice.is_empty() {
            formula.flat = formula.flat.max(1);
        }
        first.dice = formula.to_string();
    }
}
