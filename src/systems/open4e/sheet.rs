use serde::{Deserialize, Serialize};

use super::Rules;
use crate::character::{DamageOffer, Effect, Formula, Prepared, Source, Stat, SystemSheet, scope};
use crate::check::Modifier;
use crate::choice::{Choice, choices, is_default};
use crate::text::signed;

choices! {
    #[derive(Default)]
    pub(crate) enum Ability {
        #[default]
        Strength = "Strength",
        Dexterity = "Dexterity",
        Constitution = "Constitution",
        Intelligence = "Intelligence",
        Wisdom = "Wisdom",
        Charisma = "Charisma",
    }
}

const SKILLS: [(&str, Ability); 14] = [
    ("Acrobatics", Ability::Dexterity),
    ("Arcana", Ability::Intelligence),
    ("Athletics", Ability::Strength),
    ("Bluff", Ability::Charisma),
    ("Diplomacy", Ability::Charisma),
    ("Endurance", Ability::Constitution),
    ("Heal", Ability::Wisdom),
    ("Insight", Ability::Wisdom),
    ("Intimidate", Ability::Charisma),
    ("Perception", Ability::Wisdom),
    ("Perform", Ability::Charisma),
    ("Stealth", Ability::Dexterity),
    ("Streetwise", Ability::Charisma),
    ("Thievery", Ability::Dexterity),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    /// Modifiers, in the order of [`Ability`].
    pub(crate) abilities: [i32; 6],
    /// The bonus for being trained.
    pub(crate) training: i32,
    pub(crate) skills: Vec<Skill>,
    pub(crate) attacks: Vec<Skill>,
    pub(crate) saves: Vec<Skill>,
    pub(crate) ongoing: Vec<Ongoing>,
}

/// A skill, attack or save.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Skill {
    pub(crate) name: String,
    pub(crate) ability: Ability,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) trained: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) critical_on: Option<u32>,
    /// An attack's whole damage, in dice notation.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) damage: String,
}

/// A condition that lasts until a saving throw ends it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ongoing {
    pub(crate) name: String,
    /// The name of the stat that the saving throw uses.
    pub(crate) stat: String,
    /// Where it is not the usual 10.
    pub(crate) difficulty: Option<i32>,
    pub(crate) on: bool,
}

impl Ongoing {
    pub(crate) fn save_name(&self) -> String {
        format!("Save against {}", self.name.trim()).trim().into()
    }

    pub(crate) fn target(&self) -> Option<i32> {
        self.difficulty
            .or(crate::Rules::from(Rules { save: true, ..Rules::default() }).default_target())
    }
}

impl Sheet {
    pub(crate) fn blank() -> Self {
        let skill = |(name, ability): (&str, Ability)| Skill {
            name: name.into(),
            ability,
            ..Skill::default()
        };
        Self { training: 3, skills: SKILLS.map(skill).into(), ..Self::default() }
    }

    fn stat(&self, skill: &Skill, group: &'static str, scopes: &[&'static str]) -> Stat {
        let rules = Rules {
            save: scopes == [scope::SAVES],
            attack: scopes == [scope::ATTACKS],
            critical_on: skill.critical_on,
            ..Rules::default()
        };
        let mut stat =
            Stat::new(&skill.name, group, rules.into(), self.abilities[skill.ability.index()]);
        (stat.scopes, stat.ability) = (scopes.into(), Some(skill.ability.index()));
        if skill.trained {
            stat.detail = "Trained".into();
            stat.check
                .modifiers
                .push(Modifier::bonus(self.training).of_type("training").named("Trained"));
        }
        stat
    }
}

impl SystemSheet for Sheet {
    fn summary(&self) -> String {
        format!("Training {}", signed(self.training))
    }

    fn ability_names(&self) -> &'static [&'static str] {
        Ability::LABELS
    }

    fn stats(&self) -> Vec<Stat> {
        let mut stats = Vec::new();
        for (index, attack) in self.attacks.iter().enumerate() {
            let mut stat = self.stat(attack, "Attacks", &[scope::ATTACKS]);
            let range = attack
                .critical_on
                .filter(|&face| face < 20)
                .map(|face| format!(", critical on {face}+"));
            stat.detail = format!("{}{}", attack.damage, range.unwrap_or_default())
                .trim_start_matches([',', ' '])
                .into();
            stats.push(Stat { source: Source::Attack(index), ..stat });
        }
        stats.extend(
            self.saves.iter().map(|save| self.stat(save, "Saving throws", &[scope::SAVES])),
        );
        stats.extend(
            self.skills
                .iter()
                .map(|skill| self.stat(skill, "Skills", &[scope::CHECKS, scope::SKILLS])),
        );
        for &ability in Ability::ALL {
            let plain = Skill { name: ability.label().into(), ability, ..Skill::default() };
            stats.push(self.stat(&plain, "Abilities", &[scope::CHECKS]));
        }
        stats
    }

    fn complete_row(&self, row: &mut Stat) {
        row.check.rules = Rules {
            save: row.is_in(scope::SAVES),
            attack: row.is_in(scope::ATTACKS),
            ..Rules::default()
        }
        .into();
        if row.is_in(scope::SKILLS) {
            row.scopes.push(scope::CHECKS);
        }
    }

    fn adapt(&self, prepared: &mut Prepared) {
        let crate::Rules::Open4e(rules) = &prepared.stat.check.rules else { return };
        if rules.save {
            prepared.stat.scopes.retain(|&scope| scope == scope::SKILLS);
            prepared.stat.scopes.push(scope::SAVES);
        }
        if let Some(ongoing) = self
            .ongoing
            .iter()
            .find(|ongoing| rules.save && Some(&ongoing.name) == rules.to_end.as_ref())
        {
            prepared.label = ongoing.save_name();
            prepared.ends = ongoing.on.then(|| ongoing.name.clone());
        } else if rules.stunt {
            prepared.label = format!("Stunt with {}", prepared.label);
        }
    }

    fn damage(&self, attack: &Stat, extras: &[&Effect]) -> Vec<DamageOffer> {
        let Source::Attack(index) = attack.source else { return Vec::new() };
        let Ok(weapon) = self.attacks[index].damage.parse::<Formula>() else { return Vec::new() };
        let mut parts = vec![(String::new(), weapon)];
        parts.extend(extras.iter().filter_map(|effect| effect.extra_damage()));
        let offer = |critical| {
            let written = |formula: &Formula| {
                if critical { formula.highest().to_string() } else { formula.to_string() }
            };
            let parts =
                parts.iter().map(|(label, formula)| (label.clone(), written(formula))).collect();
            DamageOffer { critical, parts, ..DamageOffer::default() }
        };
        vec![offer(false), offer(true)]
    }

    fn switch(&mut self, name: &str, on: bool) {
        self.ongoing
            .iter_mut()
            .filter(|ongoing| ongoing.name == name)
            .for_each(|ongoing| ongoing.on = on);
    }

    fn conditions(&self) -> Vec<String> {
        self.ongoing
            .iter()
            .filter(|ongoing| ongoing.on)
            .map(|ongoing| ongoing.name.clone())
            .collect()
    }
}
