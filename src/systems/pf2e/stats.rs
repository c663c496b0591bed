//! From a Pathfinder sheet to its creature.

use super::activity::Activity;
use super::armor::ARMOR_BONUS;
use super::condition::ARMOR_CLASS;
use super::item::Item;
use super::sheet::Sheet;
use super::strike::{Strike, facts_of};
use super::targets::FLAT_CHECKS;
use super::training::{Attribute, Occasion, Rank, Role, Training};
use crate::choice::Choice;
use crate::creature::{COMPANION, Creature, Fight};
use crate::id::{SheetId, StatId};
use crate::rules::{
    DamageDice, Defense, Defenses, Gives, Modifier, Origin, Rule, Scope, Source, SourceKind, Stat,
    Usage,
};

const DEFENSES: &str = "Defenses and DCs";
const BULWARK: i32 = 3;

impl Sheet {
    pub(super) fn creature_in(&self, fight: Fight) -> Creature {
        let mut creature = Creature::new(fight, self.level, self.stats());
        let dexterity = self.attribute(Attribute::Dex);
        for (name, value) in
            [("dex-to-ac", self.capped_dexterity()), ("bulwark", BULWARK - dexterity)]
        {
            creature.facts.set(name, value);
        }
        creature.sources = self.own_rules();
        self.add_features(&mut creature);
        let mut of_weapons = super::weapon_effects::sources_for(&creature.stats);
        if self.eidolon.is_some() {
            of_weapons.iter_mut().for_each(|source| source.marks.push(COMPANION.into()));
        }
        creature.sources.extend(of_weapons);
        creature.sources.extend(self.items.iter().filter_map(Item::spending));
        creature.defenses = Defenses {
            reduction: [0; 2],
            immunities: self.immunities.iter().map(|text| Defense::immunity(text)).collect(),
            weaknesses: self.weaknesses.clone(),
            resistances: self.resistances.clone(),
            hardness: 0,
        };
        creature.usual_values = self.usual_values.clone();
        creature.counters = self.casting.counters();
        creature.counters.extend(self.riders.iter().filter_map(|rider| rider.charge()));
        creature.counters.extend(self.activities().iter().filter_map(Activity::counter));
        creature
            .counters
            .extend(self.items.iter().filter(|item| item.bomb.is_some()).filter_map(Item::counter));
        creature.maxima[0] = self.max_hit_points();
        creature.shield = self.shield.clone();
        creature.points = Some(super::HERO_POINTS);
        creature
    }

    /// The rules that follow from the sheet's own fields.
    fn own_rules(&self) -> Vec<Source> {
        let feature =
            |name: &str, rule| Source { kind: SourceKind::Trait, ..Source::new(name, rule) };
        let unharmed = Rule::new(Gives::Immunity, 0, "").on("vitality");
        let mut features = vec![feature(
            "No void healing",
            unharmed.when("!feat:void-healing & !self:trait:undead"),
        )];
        if self.armor.bulwark {
            let value = BULWARK - self.attribute(Attribute::Dex);
            let rule = Rule::new(Gives::Modifier, value, "")
                .on("reflex")
                .when("damage & !self:condition:bulwark");
            features.push(feature("Bulwark armor", rule));
        }
        for training in &self.trainings {
            let Some(occasion) = training.critical_against else { continue };
            let rule = Rule {
                text: "success:one-degree-better".into(),
                ..Rule::new(Gives::Degree, 0, "")
            };
            let when = if occasion == Occasion::Fear { "fear" } else { "damage" };
            let source =
                feature("Success is critical", rule.on(Stat::selector(training.id)).when(when));
            features.push(Source { id: source.id.with_suffix(&training.id.to_string()), ..source });
        }
        features
    }

    pub(super) fn stats(&self) -> Vec<Stat> {
        let trained = self.trainings.iter().flat_map(|training| self.trained_stats(training));
        let (mut stats, rest): (Vec<_>, Vec<_>) =
            trained.partition(|stat| stat.is_in(Scope::Perception) || stat.is_in(Scope::Saves));
        let initiative =
            stats.iter().find(|stat| stat.is_in(Scope::Perception)).map(|perception| Stat {
                id: StatId::named("Initiative"),
                origin: Origin::BuiltIn,
                name: "Initiative".into(),
                detail: String::new(),
                repeats: Some(perception.id),
                facts: perception.facts.clone().with("initiative", true),
                ..perception.clone()
            });
        stats.extend(self.strikes.iter().flat_map(|strike| self.strike_stats(strike)));
        stats.extend(
            self.bombs().map(|bomb| Stat { origin: Origin::OtherUse, ..self.strike_stat(bomb) }),
        );
        let (spell_attacks, rest): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|stat| stat.is_in(Scope::Attacks));
        stats.extend(
            spell_attacks.into_iter().chain(rest).chain(self.ac.map(|ac| self.armor_class(ac))),
        );
        let flat =
            |name, usage, target| Stat { usage, target, ..Stat::new(name, "Flat checks", &[], 0) };
        stats.extend(FLAT_CHECKS.map(|(name, dc)| flat(name, Usage::Flat, dc)));
        stats.push(flat("Recovery check", Usage::Unlisted, None));
        stats.extend(initiative);
        stats
    }

    /// What the total holds beyond Dexterity and proficiency is the armor's item bonus, which must not
    /// stack with another. A typed total with no armor holds none.
    fn armor_class(&self, ac: i32) -> Stat {
        let is_known = self.armor.rank.is_some() || !self.armor.name.is_empty();
        let item = if is_known { (ac - 10 - self.derived_ac()).max(0) } else { 0 };
        Stat {
            usage: Usage::Fixed,
            ability: Some(Attribute::Dex.index()),
            modifiers: item_bonus(ARMOR_BONUS, item),
            ..Stat::new(ARMOR_CLASS, DEFENSES, &[Scope::Defenses], ac - item)
        }
    }

    fn trained_stats(&self, training: &Training) -> Vec<Stat> {
        let proficiency = self.proficiency(training);
        let mut stat = Stat::new(
            &training.stat_name(),
            "",
            &[],
            self.attribute(training.attribute) + proficiency,
        );
        (stat.id, stat.origin, stat.ability) =
            (training.id, Origin::Skill, Some(training.attribute.index()));
        if training.rank != Rank::Untrained {
            stat.detail = training.rank.label().into();
        }
        stat.modifiers = item_bonus("Item", training.item);
        stat.modifiers.extend(self.armor.check_penalty(training, self.attribute(Attribute::Str)));
        stat.facts.set("proficiency", training.rank as i32);
        stat.facts.set("upgrade", training.upgrade as i32);
        stat.facts.set("on:spell-damage", training.role == Role::Casting);
        if training.assurance {
            stat.facts.set("assurance", proficiency);
        }
        let rolled = |group, scope| Stat { group, scopes: vec![scope], ..stat.clone() };
        let dc = |id, name| Stat {
            id,
            name,
            group: DEFENSES,
            usage: Usage::Fixed,
            base: stat.base + 10,
            ..stat.clone()
        };
        match training.role {
            Role::Perception => vec![rolled("Perception and saves", Scope::Perception)],
            Role::Save => vec![rolled("Perception and saves", Scope::Saves)],
            Role::Skill => vec![rolled("Skills", Scope::Skills)],
            Role::Casting => {
                vec![
                    rolled("Attacks", Scope::Attacks),
                    dc(training.id.with_suffix("DC"), training.qualified("Spell DC")),
                ]
            }
            Role::ClassDc => vec![dc(training.id, training.stat_name())],
        }
    }

    /// A weapon's own use, and then any as a thrown one.
    fn strike_stats(&self, strike: &Strike) -> Vec<Stat> {
        let thrown = strike.as_thrown().map(|mut thrown| {
            // A listed total holds bonuses that the sheet cannot see, which go with it.
            let attack = self.derived_attack(&thrown) - self.derived_attack(strike);
            let damage = self.derived_damage(&thrown) - self.derived_damage(strike);
            thrown.listed_attack = strike.listed_attack.map(|total| total + attack);
            thrown.damage_bonus = strike.damage_bonus.map(|bonus| bonus + damage);
            let mut stat = Stat {
                origin: Origin::OtherUse,
                repeats: Some(strike.id),
                ..self.strike_stat(&thrown)
            };
            stat.facts.set(&Stat::selector(strike.id), true);
            stat.facts.set(&format!("on:{}", Stat::selector(strike.id)), true);
            stat
        });
        [self.strike_stat(strike)].into_iter().chain(thrown).collect()
    }

    pub(super) fn strike_stat(&self, strike: &Strike) -> Stat {
        let base = strike.listed_attack.unwrap_or(self.derived_attack(strike)) - strike.potency;
        let weapon = strike.weapon(strike.damage_bonus.unwrap_or(self.derived_damage(strike)));
        let adds_strength = self.damage_attribute(strike) == Some(Attribute::Str);
        let detail = match weapon.dice.first() {
            Some(own) if strike.dice > 0 => {
                format!("{} {}", own.formula, strike.damage_type).trim().into()
            }
            first => first.map(DamageDice::words).unwrap_or_default(),
        };
        Stat {
            id: strike.id,
            detail,
            origin: Origin::Attack,
            ability: Some(self.attack_attribute(strike).index()),
            modifiers: item_bonus(
                if strike.is_bomb() { "Item" } else { "Potency" },
                strike.potency,
            ),
            facts: facts_of(strike, adds_strength),
            weapon: Some(weapon),
            ..Stat::new(strike.title(), "Attacks", &[Scope::Attacks], base)
        }
    }

    /// The strike that a stat is a use of, where the sheet lists it.
    pub(crate) fn strike_of(&self, stat: &Stat) -> Option<&Strike> {
        self.strikes
            .iter()
            .chain(self.bombs())
            .find(|strike| strike.id == stat.repeats.unwrap_or(stat.id))
    }
}

fn item_bonus(name: &str, value: i32) -> Vec<Modifier> {
    Vec::from_iter((value != 0).then(|| Modifier::new(name, value, "item")))
}
