//! What a creature's conditions and defenses do to an attack that is made on it.

use super::{PendingCheck, Rules, per_system};
use crate::creature::InPlay;
use crate::rules::{Gives, Ruleset};

/// The word by which a rule reaches attacks on its bearer.
const ATTACKS_ON_IT: &str = "attack-against";

impl InPlay {
    /// A `setting` takes the place of the defense, unless the GM has named the target.
    pub(crate) fn meet(&self, attack: &mut PendingCheck, is_target_named: bool) {
        let (mut force, pool, check) = (self.in_force(), attack.stat.pool(), &mut attack.check);
        force.facts.set("with:ranged", attack.stat.facts.is("with:ranged"));
        let mut rules = force.rules(|rule| rule.on.iter().any(|on| on == ATTACKS_ON_IT));
        rules.retain(|each| each.question.is_none());
        for each in rules {
            match each.rule.gives {
                Gives::Modifier => check.modifiers.push(each.modifier()),
                Gives::Setting if is_target_named => {}
                Gives::Setting => {
                    let certain = check.contested_targets().start().to_owned().min(0);
                    check.target = each.rule.text.parse().ok().or(Some(certain));
                }
                _ => {
                    _ = per_system!(Rules, &mut check.rules, own => own.accept(each.rule, each.source, each.value))
                }
            }
        }
        let reduction = self.creature.defenses.reduction[pool as usize];
        per_system!(Rules, &mut check.rules, own => own.meet_reduction(reduction));
    }
}
