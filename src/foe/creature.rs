//! From a foe's listed numbers to a creature whose totals are those numbers.

use super::attack::{Attack, DamageTerm};
use super::model::{Figure, Foe};
use crate::creature::Creature;
use crate::id::{SheetId, StatId};
use crate::rules::{
    Defense, Defenses, Origin, Scope, Stat, Usage, Weapon, listed_after, type_names,
};
use crate::text::{fold, same_name};

impl Foe {
    pub(crate) fn creature(&self, name: &str) -> Creature {
        let mut creature = self.unlisted();
        let fight = creature.fight;
        for (figures, usage) in
            [(self.all_defenses(), Usage::Fixed), (self.all_stats(), Usage::Rolled)]
        {
            for figure in figures.into_iter().filter(|figure| !self.is_a_score(figure)) {
                let name = fight.terms().own_name(&figure.name);
                let is_it = |stat: &&Stat| stat.usage == usage && same_name(&stat.name, name);
                match creature.stats.iter().find(is_it).map(|stat| stat.id) {
                    Some(id) => creature.set_total(id, figure.value),
                    None => creature.stats.push(Stat {
                        id: figure.id,
                        base: figure.value,
                        ..fight.foe_stat(name, usage)
                    }),
                }
            }
        }
        if self.kind.is_hazard() {
            self.keep_listed_stats(&mut creature);
        }
        for attack in self.usable_attacks() {
            creature.stats.retain(|stat| stat.id != attack.id);
            let stat = self.attack_stat(&creature, &attack);
            creature.stats.push(stat);
        }
        let has = |source: &&crate::rules::Source| {
            source.starts_on && self.traits.split(',').any(|own| source.is_called(own))
        };
        creature.sources.extend(fight.sources().iter().filter(has).chain(&self.sources).cloned());
        let regeneration = self.healing.as_ref().filter(|healing| healing.regenerates);
        Creature {
            name: name.into(),
            maxima: [self.hit_points.or(creature.maxima[0]), self.focus.or(creature.maxima[1])],
            defenses: Defenses {
                immunities: self.immunities.iter().map(|text| Defense::immunity(text)).collect(),
                weaknesses: self.weaknesses.clone(),
                resistances: self.resistances.clone(),
                hardness: self.hardness,
                reduction: [0, 1]
                    .map(|pool| self.reduction[pool].max(creature.defenses.reduction[pool])),
            },
            points: None,
            is_foe: true,
            regeneration: regeneration.map(|own| {
                listed_after("by ", &format!("by {}", own.note.replace("deactivated by", "")))
            }),
            ..creature
        }
    }

    /// A hazard rolls Stealth for initiative, and has no save or skill that it does not list.
    fn keep_listed_stats(&self, creature: &mut Creature) {
        let initiative = StatId::named(self.system.game().initiative);
        creature.set_total(
            initiative,
            self.figure("Stealth").or(self.figure("Perception")).unwrap_or(0),
        );
        creature.stats.retain(|stat| {
            !stat.has_total() || stat.id == initiative || self.figure(&stat.name).is_some()
        });
    }

    /// All that follows from a score is among its unlisted numbers.
    fn is_a_score(&self, figure: &Figure) -> bool {
        let abilities = self
            .system
            .terms()
            .foe_stats
            .iter()
            .filter(|name| self.system.game().abilities.contains(name));
        self.attributes.is_none() && abilities.into_iter().any(|name| same_name(name, &figure.name))
    }

    /// What its level and scores alone give it.
    pub(super) fn unlisted(&self) -> Creature {
        let score = |index: usize| self.figure(self.system.game().abilities[index]).unwrap_or(0);
        let scores = self.attributes.unwrap_or_else(|| std::array::from_fn(score));
        self.system.fight().unlisted_foe(self.level.unwrap_or(1), scores, &self.traits)
    }

    /// Its own attacks, then any that everyone in its system has.
    pub(crate) fn usable_attacks(&self) -> Vec<Attack> {
        if !self.attacks.is_empty() && !self.system.terms().multiplies_damage {
            return self.attacks.clone();
        }
        let usual = |Stat { id, name, base, facts, .. }| {
            let (ranged, multiplier) = (facts.is("with:ranged"), facts.get("own-multiplier"));
            let against = name.trim_end_matches(" attack").into();
            Attack { id, name, bonus: base, against, ranged, multiplier, ..Attack::default() }
        };
        let is_unlisted = |stat: &Stat| {
            let is_it = |own: &Attack| own.id == stat.id || same_name(&own.name, &stat.name);
            stat.is_in(Scope::Attacks) && !self.attacks.iter().any(is_it)
        };
        let others = self.unlisted().stats.into_iter().filter(is_unlisted).map(usual);
        self.attacks.iter().cloned().chain(others).collect()
    }

    fn attack_stat(&self, creature: &Creature, attack: &Attack) -> Stat {
        let dice: Vec<_> = attack.damage.iter().filter_map(DamageTerm::dice).collect();
        let traits = type_names(&attack.traits).collect();
        let mut stat = Stat::new(&attack.title(), "Attacks", &[Scope::Attacks], attack.bonus);
        (stat.id, stat.origin, stat.weapon) =
            (attack.id, Origin::Attack, Some(Weapon { dice, traits }));
        stat.facts.set("with:ranged", attack.ranged);
        attack.multiplier.into_iter().for_each(|own| stat.facts.set("own-multiplier", own));
        creature.fight.foe_attack(
            creature,
            &mut stat,
            &attack.traits,
            &attack.defense(self.system),
        );
        // Its own rules reach one strike by its name.
        let slug = fold(&attack.name).replace(' ', "-");
        for ending in ["attack", "attack-roll", "damage"] {
            stat.facts.set(&format!("on:{slug}-{ending}"), true);
        }
        stat.weapon.take_if(|weapon| weapon.dice.is_empty());
        stat
    }
}
