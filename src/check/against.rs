//! What a creature's conditions and defenses do to an attack that is made on it.

use super::{Check, PendingCheck, Rules, per_system};
use crate::creature::{Applying, InForce, InPlay};
use crate::id::SourceId;
use crate::rules::{Facts, Gives, Rule, Ruleset, Scope};

/// The word by which a rule reaches attacks on its bearer.
const ATTACKS_ON_IT: &str = "attack-against";

fn is_against(rule: &Rule) -> bool {
    rule.on.iter().any(|on| on == ATTACKS_ON_IT)
}

/// Such a rule must be known before the dice are thrown.
fn changes_dice(rule: &Rule) -> bool {
    is_against(rule) && !matches!(rule.gives, Gives::Modifier | Gives::Setting)
}

fn reaching(mut force: InForce, is_ranged: bool) -> Vec<Applying> {
    force.facts.set("with:ranged", is_ranged);
    let mut rules = force.rules(is_against);
    rules.retain(|each| each.question.is_none());
    rules
}

impl InPlay {
    /// A `setting` takes the place of the defense, unless the GM has named the target.
    pub(crate) fn meet(&self, attack: &mut PendingCheck, is_target_named: bool) {
        let (named, pool) = (attack.check.target.filter(|_| is_target_named), attack.stat.pool());
        attack.take_dice(self.in_force());
        self.meet_thrown(&mut attack.check, attack.stat.facts.is("with:ranged"));
        attack.check.target = named.or(attack.check.target);
        let reduction = self.creature.defenses.reduction[pool as usize];
        per_system!(Rules, &mut attack.check.rules, own => own.meet_reduction(reduction));
    }

    /// All that can be done to an attack whose dice are down. It gives the sources that would have
    /// changed those.
    pub(crate) fn meet_thrown(&self, check: &mut Check, is_ranged: bool) -> Vec<SourceId> {
        let mut of_dice = Vec::new();
        for each in reaching(self.in_force(), is_ranged) {
            match each.rule.gives {
                Gives::Modifier => check.modifiers.push(each.modifier()),
                Gives::Setting => {
                    let certain = check.contested_targets().start().to_owned().min(0);
                    check.target = each.rule.text.parse().ok().or(Some(certain));
                }
                _ => of_dice.push(each.source.id),
            }
        }
        of_dice
    }

    /// Its conditions that change the dice of attacks on it. Anyone at the table can see those.
    pub(crate) fn visible_conditions(&self) -> Vec<SourceId> {
        let listed = self.fight().sources().iter().filter(|own| own.rules.iter().any(changes_dice));
        let force = self.in_force();
        let is_on = |id: &SourceId| force.sources.iter().any(|(own, ..)| own.id == *id);
        listed.map(|source| source.id).filter(is_on).collect()
    }
}

impl Check {
    /// For a roll that the GM's device judges.
    pub(crate) fn forget_target(&mut self) {
        self.target = None;
        per_system!(Rules, &mut self.rules, own => own.forget_target());
    }
}

impl PendingCheck {
    /// For a target that is known only by its [`InPlay::visible_conditions`].
    pub(crate) fn aim_at(&mut self, conditions: &[SourceId]) {
        if conditions.is_empty() || !self.stat.is_in(Scope::Attacks) {
            return;
        }
        let mut force = InForce::new(Facts::default().knowing_all_of("self:"));
        let listed = self.check.rules.system().fight().sources().iter();
        listed.filter(|own| conditions.contains(&own.id)).for_each(|own| force.add(own, 0, ""));
        self.take_dice(force);
    }

    fn take_dice(&mut self, target: InForce) {
        let rules = reaching(target, self.stat.facts.is("with:ranged"));
        for each in rules.iter().filter(|each| changes_dice(each.rule)) {
            per_system!(Rules, &mut self.check.rules, own => own.accept(each.rule, each.source, each.value));
        }
    }
}
