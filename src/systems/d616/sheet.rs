use serde::{Deserialize, Serialize};

use super::Rules;
use crate::character::{Prepared, Stat, SystemSheet, Usage, scope};
use crate::choice::{Choice, choices};
use crate::play::Purse;

choices! {
    pub(crate) enum Ability {
        Melee = "Melee",
        Agility = "Agility",
        Resilience = "Resilience",
        Vigilance = "Vigilance",
        Ego = "Ego",
        Logic = "Logic",
    }
}

impl Ability {
    pub(crate) const ATTACKING: [Self; 4] = [Self::Melee, Self::Agility, Self::Ego, Self::Logic];
}

/// Each array is in the order of [`Ability`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub(crate) rank: i32,
    /// Only a heroic character starts with Karma.
    pub(crate) heroic: bool,
    pub(crate) scores: [i32; 6],
    /// How much higher each score is on checks that are not attacks.
    pub(crate) non_attack_bonuses: [i32; 6],
    /// The single largest bonus to each damage multiplier.
    pub(crate) multiplier_bonuses: [i32; 6],
}

impl Sheet {
    pub(crate) fn blank() -> Self {
        Self { rank: 1, heroic: true, ..Self::default() }
    }

    pub(crate) fn multiplier(&self, ability: Ability) -> i32 {
        self.rank + self.multiplier_bonuses[ability.index()]
    }

    pub(crate) fn non_attack_score(&self, ability: Ability) -> i32 {
        self.scores[ability.index()] + self.non_attack_bonuses[ability.index()]
    }

    pub(crate) fn set_non_attack_score(&mut self, ability: Ability, score: Option<i32>) {
        self.non_attack_bonuses[ability.index()] =
            score.map_or(0, |score| score - self.scores[ability.index()]);
    }

    pub(crate) fn set_multiplier(&mut self, ability: Ability, multiplier: Option<i32>) {
        self.multiplier_bonuses[ability.index()] =
            multiplier.map_or(0, |multiplier| multiplier - self.rank);
    }

    fn attack_rules(&self, ability: Ability) -> Rules {
        Rules {
            multiplier: Some(self.multiplier(ability)),
            ability: Some(self.scores[ability.index()]),
            ..Rules::default()
        }
    }
}

impl SystemSheet for Sheet {
    fn summary(&self) -> String {
        format!("Rank {}", self.rank)
    }

    fn ability_names(&self) -> &'static [&'static str] {
        Ability::LABELS
    }

    fn stats(&self) -> Vec<Stat> {
        let score = |ability: Ability| self.scores[ability.index()];
        let mut stats = Vec::new();
        for &ability in Ability::ALL {
            let check = Stat::new(
                ability.label(),
                "Checks",
                Rules::default().into(),
                self.non_attack_score(ability),
            );
            stats.push(Stat {
                scopes: vec![scope::CHECKS],
                ability: Some(ability.index()),
                ..check
            });
        }
        let initiative = Rules { initiative: true, ..Rules::default() };
        stats.push(Stat {
            scopes: vec![scope::CHECKS],
            ..Stat::new("Initiative", "Checks", initiative.into(), score(Ability::Vigilance))
        });
        for ability in Ability::ATTACKING {
            let name = format!("{} attack", ability.label());
            stats.push(Stat {
                detail: format!("damage ×{}", self.multiplier(ability)),
                scopes: vec![scope::ATTACKS],
                ability: Some(ability.index()),
                ..Stat::new(&name, "Attacks", self.attack_rules(ability).into(), score(ability))
            });
        }
        for &ability in Ability::ALL {
            let name = format!("{} defense", ability.label());
            stats.push(Stat {
                usage: Usage::Fixed,
                ..Stat::new(&name, "Defenses", Rules::default().into(), 10 + score(ability))
            });
        }
        stats
    }

    fn complete_row(&self, row: &mut Stat) {
        if row.is_in(scope::ATTACKS) {
            let unlinked = Rules { multiplier: Some(self.rank), ..Rules::default() };
            row.check.rules = row
                .ability
                .map_or(unlinked, |ability| self.attack_rules(Ability::ALL[ability]))
                .into();
        }
    }

    fn adapt(&self, prepared: &mut Prepared) {
        if let crate::Rules::D616(Rules { against: Some(defense), .. }) = prepared.stat.check.rules
        {
            prepared.label = format!(
                "{} vs. {}",
                prepared.label.strip_suffix(" attack").unwrap_or(&prepared.label),
                defense.label()
            );
        }
    }

    fn purse(&self) -> Option<Purse> {
        Some(Purse::karma(if self.heroic { self.rank } else { 0 }))
    }
}
