use serde::{Deserialize, Serialize};

use super::{Category, Proficiency, Rules};
use crate::character::{
    DamageOffer, Effect, Formula, Prepared, Row, Source, Stat, SystemSheet, scope,
};
use crate::choice::{Choice, choices, is_default};
use crate::text::signed;

choices! {
    #[derive(Default)]
    pub(crate) enum Ability {
        #[default]
        Strength = "Strength",
        Dexterity = "Dexterity",
        Constitution = "Constitution",
        Knowledge = "Knowledge",
        Perception = "Perception",
        Willpower = "Willpower",
    }
}

choices! {
    #[derive(Default)]
    pub(crate) enum Level {
        #[default]
        Untrained = "Not proficient",
        Proficient = "Proficient",
        High = "Highly proficient",
    }
}

impl Level {
    fn proficiency_in(self, name: &str) -> Option<Proficiency> {
        (self != Self::Untrained)
            .then(|| Proficiency { name: name.into(), high: self == Self::High })
    }
}

/// Each array is in the order of [`Ability`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub(crate) pb: i32,
    pub(crate) abilities: [i32; 6],
    pub(crate) saves: [Level; 6],
    /// Skills and items alike.
    pub(crate) skills: Vec<Skill>,
    pub(crate) attacks: Vec<Skill>,
    /// A natural 20 on an attack is a critical hit, and a natural 1 a miss.
    pub(crate) fifth_edition: bool,
}

/// A skill, item or attack. Its ability is only the usual one: a roll may pick any other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Skill {
    pub(crate) name: String,
    pub(crate) ability: Ability,
    pub(crate) level: Level,
    /// An attack's whole damage, in dice notation.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) damage: String,
}

impl Sheet {
    pub(crate) fn blank() -> Self {
        Self { pb: Rules::default().proficiency_bonus(), ..Self::default() }
    }

    /// The skills and items that a player can bring to any roll.
    pub(crate) fn proficiencies(&self) -> Vec<Proficiency> {
        self.skills.iter().filter_map(|skill| skill.level.proficiency_in(&skill.name)).collect()
    }

    fn rules(&self, category: Category, proficiency: Option<Proficiency>) -> crate::Rules {
        let rules = Rules {
            pb: Some(self.pb),
            proficiencies: proficiency.into_iter().collect(),
            category: Some(category),
            fifth_edition: self.fifth_edition,
            ..Rules::default()
        };
        rules.into()
    }

    fn stat(
        &self,
        name: &str,
        group: &'static str,
        category: Category,
        ability: Ability,
        level: Level,
    ) -> Stat {
        let rules = self.rules(category, level.proficiency_in(name));
        Stat {
            ability: Some(ability.index()),
            scopes: vec![scope_of(category)],
            ..Stat::new(name, group, rules, self.abilities[ability.index()])
        }
    }

    fn save_proficiency(&self, ability: Ability) -> Option<Proficiency> {
        self.saves[ability.index()].proficiency_in(&save_name(ability))
    }
}

fn save_name(ability: Ability) -> String {
    format!("{} save", ability.label())
}

fn scope_of(category: Category) -> &'static str {
    match category {
        Category::Check => scope::CHECKS,
        Category::Attack => scope::ATTACKS,
        Category::Save => scope::SAVES,
    }
}

impl SystemSheet for Sheet {
    fn summary(&self) -> String {
        format!("PB {}", signed(self.pb))
    }

    fn ability_names(&self) -> &'static [&'static str] {
        Ability::LABELS
    }

    fn stats(&self) -> Vec<Stat> {
        let mut stats = Vec::new();
        for &ability in Ability::ALL {
            stats.push(self.stat(
                ability.label(),
                "Abilities",
                Category::Check,
                ability,
                Level::Untrained,
            ));
        }
        for (index, attack) in self.attacks.iter().enumerate() {
            let stat =
                self.stat(&attack.name, "Attacks", Category::Attack, attack.ability, attack.level);
            stats.push(Stat {
                source: Source::Attack(index),
                detail: attack.damage.clone(),
                ..stat
            });
        }
        for (index, skill) in self.skills.iter().enumerate() {
            let stat = self.stat(
                &skill.name,
                "Skills and items",
                Category::Check,
                skill.ability,
                skill.level,
            );
            stats.push(Stat {
                source: Source::Skill(index),
                detail: skill.ability.label().into(),
                ..stat
            });
        }
        for &ability in Ability::ALL {
            stats.push(self.stat(
                &save_name(ability),
                "Saves",
                Category::Save,
                ability,
                self.saves[ability.index()],
            ));
        }
        stats
    }

    fn complete_row(&self, row: &mut Stat) {
        let category =
            Category::ALL.iter().copied().find(|&category| row.is_in(scope_of(category)));
        row.check.rules = self.rules(category.unwrap_or(Category::Check), None);
    }

    fn adapt(&self, Prepared { stat, label, .. }: &mut Prepared) {
        let crate::Rules::Psr(rules) = &mut stat.check.rules else { return };
        stat.scopes = vec![scope_of(rules.category.unwrap_or(Category::Check))];
        let Some(usual) = stat.ability.map(|index| Ability::ALL[index]) else { return };
        let ability = rules.ability.unwrap_or(usual);
        if ability != usual {
            stat.check.base += self.abilities[ability.index()] - self.abilities[usual.index()];
            *label = format!("{label} with {}", ability.label());
        }
        // However a save is reached, it has the proficiency of the ability that makes it.
        // A custom row's typed total has it already.
        rules.proficiencies.retain(|proficiency| proficiency.name != save_name(usual));
        if rules.category == Some(Category::Save) && stat.group != Row::GROUP {
            rules.proficiencies.extend(self.save_proficiency(ability));
        }
    }

    fn damage(&self, attack: &Stat, extras: &[&Effect]) -> Vec<DamageOffer> {
        let Source::Attack(index) = attack.source else { return Vec::new() };
        let Ok(weapon) = self.attacks[index].damage.parse::<Formula>() else { return Vec::new() };
        // Only one effect's bonus damage counts: by default the first with the highest mean.
        let bonuses: Vec<_> = extras.iter().filter_map(|effect| effect.extra_damage()).collect();
        let usual = bonuses.iter().rev().max_by_key(|(_, formula)| formula.twice_the_mean());

        let mut offers = Vec::new();
        for &critical in if self.fifth_edition { &[false, true][..] } else { &[false] } {
            let written = |formula: &Formula| {
                if critical { formula.clone().with_twice_the_dice() } else { formula.clone() }
                    .to_string()
            };
            let mut offer = |variant: String, twice: &str, bonus: Option<&(String, Formula)>| {
                let mut parts = vec![(String::new(), written(&weapon) + twice)];
                parts.extend(bonus.map(|(label, formula)| (label.clone(), written(formula))));
                offers.push(DamageOffer { critical, variant, parts, floor: 0 });
            };
            offer(String::new(), "", usual);
            if !weapon.dice.is_empty() {
                offer("with advantage".into(), " adv", usual);
                offer("with disadvantage".into(), " dis", usual);
            }
            for bonus in bonuses.iter().filter(|&bonus| Some(bonus) != usual) {
                offer(format!("with {}", bonus.0), "", Some(bonus));
            }
        }
        offers
    }
}
