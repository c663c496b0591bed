use serde::{Deserialize, Serialize};

use super::armor::Armor;
use super::condition::{Active, Condition};
use super::strike::Strike;
use super::training::{Attribute, Rank, Role, Training, Upgrade};
use super::{Adjustment, FLAT_CHECKS, Rules};
use crate::character::{DamageOffer, Effect, Prepared, Source, Stat, SystemSheet, Usage, scope};
use crate::check::{Modifier, Stack};
use crate::choice::{Choice, is_default};
use crate::play::Purse;

pub(super) const ARMOR_CLASS: &str = "AC";
pub(crate) const RECOVERY_CHECK: &str = "Recovery check";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) class: String,
    pub(crate) level: i32,
    /// Modifiers, in the order of [`Attribute`].
    pub(crate) attributes: [i32; 6],
    pub(crate) ac: Option<i32>,
    pub(crate) trainings: Vec<Training>,
    pub(crate) strikes: Vec<Strike>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) armor: Armor,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) incredible_initiative: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) untrained_improvisation: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) conditions: Vec<Active>,
}

impl Sheet {
    pub(crate) fn blank() -> Self {
        Self { level: 1, trainings: Training::standard(), ..Self::default() }
    }

    pub(crate) fn condition(&self, condition: Condition) -> Active {
        let never_set = Active { condition, value: condition.usual_value(), on: false };
        self.conditions
            .iter()
            .copied()
            .find(|active| active.condition == condition)
            .unwrap_or(never_set)
    }

    pub(crate) fn set_condition(&mut self, active: Active) {
        match self.conditions.iter_mut().find(|other| other.condition == active.condition) {
            Some(other) => *other = active,
            None => self.conditions.push(active),
        }
    }

    /// A tap on a chip. Only what is the same each time, a shield or a spell, keeps its value.
    pub(crate) fn toggle_condition(&mut self, condition: Condition) {
        let Active { on, value, .. } = self.condition(condition);
        let keeps_value = matches!(condition, Condition::ShieldRaised | Condition::Heroism);
        self.set_condition(Active {
            condition,
            on: !on,
            value: if keeps_value { value } else { condition.usual_value() },
        });
    }

    pub(crate) fn end_turn(&mut self) {
        let frightened = self.condition(Condition::Frightened);
        if frightened.on {
            self.set_condition(Active {
                value: (frightened.value - 1).max(1),
                on: frightened.value > 1,
                ..frightened
            });
        }
    }

    /// The proficiency bonus, where the character has Assurance in a stat.
    pub(crate) fn assurance(&self, stat: &Stat) -> Option<i32> {
        let Source::Skill(index) = stat.source else { return None };
        self.trainings
            .get(index)
            .filter(|skill| skill.assurance)
            .map(|skill| self.proficiency(skill))
    }

    fn active(&self) -> impl Iterator<Item = Active> {
        self.conditions.iter().copied().filter(|active| active.on)
    }

    fn attribute(&self, attribute: Attribute) -> i32 {
        self.attributes[attribute.index()]
    }

    fn proficiency(&self, training: &Training) -> i32 {
        let improvises = self.untrained_improvisation
            && training.role == Role::Skill
            && training.rank == Rank::Untrained;
        match self.level {
            level if !improvises => training.rank.bonus(level),
            level @ ..5 => level - 2,
            level @ 5..7 => level - 1,
            level => level,
        }
    }

    fn trained_stats(&self, index: usize, training: &Training) -> Vec<Stat> {
        let rules = Rules {
            adjustments: training.upgrade.adjustments(),
            half_on_failure: training.upgrade == Upgrade::Greater,
            ..Rules::default()
        };
        let base = self.attribute(training.attribute) + self.proficiency(training);
        let mut stat = Stat::new(&training.name, "", rules.into(), base);
        (stat.ability, stat.source) = (Some(training.attribute.index()), Source::Skill(index));
        if training.rank != Rank::Untrained {
            stat.detail = training.rank.label().into();
        }
        stat.check.modifiers.extend(item_bonus("Item", training.item));
        stat.check
            .modifiers
            .extend(self.armor.check_penalty(training, self.attribute(Attribute::Str)));

        let rolled = |name: &str, group, scope| Stat {
            name: name.into(),
            group,
            scopes: vec![scope],
            ..stat.clone()
        };
        let dc = |name: &str| {
            let mut dc = Stat {
                name: name.into(),
                group: "Defenses and DCs",
                usage: Usage::Fixed,
                ..stat.clone()
            };
            dc.check.base += 10;
            dc
        };
        let qualified = |name| {
            if training.name.is_empty() {
                String::from(name)
            } else {
                format!("{name} ({})", training.name)
            }
        };
        match training.role {
            Role::Perception => {
                vec![rolled(&training.name, "Perception and saves", scope::PERCEPTION)]
            }
            Role::Save => vec![rolled(&training.name, "Perception and saves", scope::SAVES)],
            Role::Skill => vec![rolled(&training.name, "Skills", scope::SKILLS)],
            Role::Casting => vec![
                rolled(&qualified("Spell attack"), "Attacks", scope::ATTACKS),
                dc(&qualified("Spell DC")),
            ],
            Role::ClassDc => vec![dc(&qualified("Class DC"))],
        }
    }

    fn strike_stat(&self, index: usize, strike: &Strike) -> Stat {
        let strength = self.attribute(Attribute::Str);
        let attribute = strike.attribute(strength, self.attribute(Attribute::Dex));
        let derived = self.attribute(attribute) + strike.rank.bonus(self.level);
        let adjustments = if strike.keen { vec![Adjustment::Keen] } else { Vec::new() };
        let rules = Rules { agile: strike.agile, adjustments, ..Rules::default() };
        let base = strike.listed_attack.map_or(derived, |attack| attack - strike.potency);
        let mut stat = Stat::new(&strike.name, "Attacks", rules.into(), base);
        stat.check.modifiers.extend(item_bonus("Potency", strike.potency));
        stat.detail =
            format!("{} {}", strike.formula(strength, 0), strike.damage_type).trim().into();
        Stat {
            source: Source::Attack(index),
            scopes: vec![scope::ATTACKS],
            ability: Some(attribute.index()),
            ..stat
        }
    }
}

fn item_bonus(name: &str, value: i32) -> Option<Modifier> {
    (value != 0).then(|| Modifier::new(name, value, "item"))
}

impl SystemSheet for Sheet {
    fn summary(&self) -> String {
        format!("Level {} {}", self.level, self.class).trim().into()
    }

    fn ability_names(&self) -> &'static [&'static str] {
        Attribute::LABELS
    }

    fn stats(&self) -> Vec<Stat> {
        let trained = self
            .trainings
            .iter()
            .enumerate()
            .flat_map(|(index, training)| self.trained_stats(index, training));
        let (mut stats, rest): (Vec<_>, Vec<_>) =
            trained.partition(|stat| stat.is_in(scope::PERCEPTION) || stat.is_in(scope::SAVES));
        stats.extend(
            self.strikes.iter().enumerate().map(|(index, strike)| self.strike_stat(index, strike)),
        );
        let (spell_attacks, rest): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|stat| stat.is_in(scope::ATTACKS));
        stats.extend(spell_attacks);
        stats.extend(rest);
        if let Some(ac) = self.ac {
            let stat = Stat::new(ARMOR_CLASS, "Defenses and DCs", Rules::default().into(), ac);
            stats.push(Stat { usage: Usage::Fixed, ability: Some(Attribute::Dex.index()), ..stat });
        }
        let flat = |name, usage, recovery| {
            let rules = Rules { flat: true, recovery, ..Rules::default() };
            Stat { usage, ..Stat::new(name, "Flat checks", rules.into(), 0) }
        };
        for (name, dc) in FLAT_CHECKS {
            let mut stat = flat(name, Usage::Flat, false);
            stat.check.target = dc;
            stats.push(stat);
        }
        stats.push(flat(RECOVERY_CHECK, Usage::Unlisted, true));
        stats
    }

    /// Initiative is Perception, so it follows an override of that.
    fn echoes(&self, stats: &[Stat]) -> Vec<Stat> {
        let initiative = |perception: &Stat| {
            let mut stat = Stat {
                name: "Initiative".into(),
                detail: String::new(),
                derived: None,
                ..perception.clone()
            };
            stat.check.rules = Rules { initiative: true, ..Rules::default() }.into();
            stat
        };
        stats
            .iter()
            .find(|stat| stat.is_in(scope::PERCEPTION))
            .map(initiative)
            .into_iter()
            .collect()
    }

    fn complete_row(&self, row: &mut Stat) {
        if row.is_in(scope::PERCEPTION) {
            row.ability.get_or_insert(Attribute::Wis.index());
        }
    }

    fn adapt(&self, Prepared { stat, label, spends, .. }: &mut Prepared) {
        let assurance = self.assurance(stat);
        let is_attack = stat.is_in(scope::ATTACKS);
        let crate::Rules::Pf2e(rules) = &mut stat.check.rules else { return };
        rules.assurance = rules.assurance.and(assurance);
        rules.attack = is_attack;
        rules.target_off_guard |= is_attack && self.condition(Condition::TargetOffGuard).on;
        let rules = rules.clone();
        if rules.flat {
            return;
        }

        for active in self.active() {
            let Some(modifier) = active.modifier(stat, rules.against_fear) else { continue };
            let lasts_one_roll = active.condition.lasts_one_roll();
            if lasts_one_roll && rules.takes_no_modifiers() {
                continue;
            }
            spends.extend(lasts_one_roll.then(|| modifier.name.clone()));
            stat.check.modifiers.push(modifier);
        }
        let bulwark = self.condition(Condition::Bulwark).on
            || (self.armor.bulwark && rules.basic_save_damage.is_some());
        if bulwark && stat.name == "Reflex" {
            stat.check.modifiers.push(Modifier::new(
                "Bulwark, +3 in place of Dex",
                3 - self.attribute(Attribute::Dex),
                "",
            ));
        }
        if rules.initiative && self.incredible_initiative {
            stat.check.modifiers.push(Modifier::new("Incredible Initiative", 2, "circumstance"));
        }
        match rules.earlier_attacks {
            0 if rules.initiative && !stat.is_in(scope::PERCEPTION) => *label += " for initiative",
            0 => {}
            1 => *label += ", 2nd attack",
            _ => *label += ", 3rd attack",
        }
    }

    fn damage(&self, attack: &Stat, extras: &[&Effect]) -> Vec<DamageOffer> {
        let Source::Attack(index) = attack.source else { return Vec::new() };
        let modifiers: Vec<_> =
            self.active().filter_map(|active| active.damage_modifier(attack)).collect();
        let strike = &self.strikes[index];
        let shift = Stack::new(0, &modifiers, Modifier::stacking_type).sum();
        strike.damage(&strike.formula(self.attribute(Attribute::Str), shift), extras)
    }

    fn switch(&mut self, name: &str, on: bool) {
        if let Some(condition) =
            Condition::from_label(name).filter(|condition| condition.lasts_one_roll())
        {
            self.set_condition(Active { on, ..self.condition(condition) });
        }
    }

    fn conditions(&self) -> Vec<String> {
        self.active().map(Active::title).collect()
    }

    fn purse(&self) -> Option<Purse> {
        Some(Purse::HERO_POINTS)
    }
}
