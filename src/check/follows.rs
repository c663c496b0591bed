//! What rules make of a roll beside its total: what it costs, earns and is joined to.

use std::collections::BTreeSet;

use super::chips::{Chip, chips};
use super::prepare::PendingCheck;
use crate::creature::{Action, Applying, Earning, InPlay};
use crate::id::{CounterId, SheetId, SourceId};
use crate::rules::{Cost, Gives, Outcome, Rule, Stat};

/// The marks by which a rule names the outcomes that earn something.
const OUTCOMES: [(&str, Option<Outcome>); 5] = [
    ("unjudged", None),
    ("critical-success", Some(Outcome::CriticalSuccess)),
    ("success", Some(Outcome::Success)),
    ("failure", Some(Outcome::Failure)),
    ("critical-failure", Some(Outcome::CriticalFailure)),
];

/// An action that makes a strike the second of two, whose damage is joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub(crate) name: String,
    /// That of its chip.
    pub(crate) condition: String,
    pub(crate) needs_another_weapon: bool,
}

impl InPlay {
    /// Adds to the action of a roll that is about to be made.
    pub(crate) fn add_what_follows(&self, pending: &PendingCheck, action: &mut Action) {
        let mut force = self.in_force_on(&pending.stat);
        force.facts = force.facts.knowing_all_of("action:");
        let named = Some(&pending.circumstances.action).filter(|name| !name.is_empty());
        named.into_iter().for_each(|name| force.facts.set(&format!("action:{name}"), true));
        let mut rules = force.rules(|rule| force.reaches(rule, false));
        rules.retain(|each| each.applies(&pending.circumstances.chosen));
        action.joins = rules.iter().any(|each| each.rule.gives == Gives::Joins);
        action.traits.extend(pending.stat.hit_traits());
        for each in &rules {
            match each.rule.gives {
                // The first strike has paid for both.
                Gives::Spends if !action.joins => action.costs.extend(self.cost(each.rule)),
                Gives::Earns => action.earns.extend(self.earnings(each)),
                _ => {}
            }
        }
    }

    /// What a rule spends, where that is a counter and not a source.
    pub(super) fn cost(&self, rule: &Rule) -> Option<Cost> {
        let is_counter = self.creature.source(SourceId::listed(&rule.text)).is_none();
        (rule.gives == Gives::Spends && is_counter)
            .then(|| Cost::Counter(CounterId::named(&rule.text), 1))
    }

    fn earnings(&self, each: &Applying) -> Vec<Earning> {
        let id = SourceId::listed(&each.rule.text);
        let choices = self.creature.source(id).map(|source| self.creature.choices(source));
        let earning = |(mark, outcome): (&str, _)| {
            let mut source = self.creature.usual(id);
            let mut choices = choices.iter().flatten().map(|(choice, _)| choice);
            let named = choices.find(|choice| choice.rsplit(':').next() == Some(mark));
            source.choice = named.cloned().unwrap_or_default();
            Earning { outcome, source, takes_total: each.rule.has_mark("total") }
        };
        OUTCOMES.into_iter().filter(|(mark, _)| each.rule.has_mark(mark)).map(earning).collect()
    }

    pub(crate) fn pairings(&self, strike: &Stat) -> Vec<Pairing> {
        let force = self.in_force_on(strike);
        let pairing = |each: Applying| {
            let (name, condition) = (each.source.title(), each.question?.text);
            Some(Pairing { name, condition, needs_another_weapon: each.rule.has_mark("other") })
        };
        let rules = force.rules(|rule| rule.gives == Gives::Joins && force.reaches(rule, false));
        rules.into_iter().filter_map(pairing).collect()
    }

    /// The chips that change nothing but an attack's damage, and so can wait until it has hit.
    pub(crate) fn damage_chips(&self, stat: &Stat, chosen: &BTreeSet<String>) -> Vec<Chip> {
        let force = self.in_force_on(stat);
        let of_roll =
            force.rules(|rule| force.reaches(rule, false) && rule.gives != Gives::Setting);
        let mut rules = force.rules(|rule| force.reaches(rule, true));
        rules.retain(|each| {
            let is_known =
                each.question.as_ref().is_some_and(|open| open.text != each.rule.when.text)
                    && chosen.contains(&each.rule.when.text);
            let is_tied = of_roll.iter().any(|other| other.question == each.question);
            each.does_something() && !is_known && !is_tied
        });
        chips(stat, &rules, chosen, &BTreeSet::new())
    }
}
