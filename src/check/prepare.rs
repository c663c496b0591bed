//! From a creature's stat to a check that is ready to roll.

use std::collections::BTreeSet;

use super::Check;
use super::chips::{Chip, chips};
use super::system::{Rules, System, SystemRules, per_system};
use crate::creature::{Applying, Change, Creature, Due, InForce, InPlay};
use crate::id::{SheetId, SourceId, StatId};
use crate::rules::{ActiveSource, Facts, Gives, Hit, Pool, Purpose, Ruleset, Stat, Usage};
use crate::text::fact_name;

/// What is known of a roll beyond its check.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Circumstances {
    /// The conditions of the chips that the player has switched on.
    pub(crate) chosen: BTreeSet<String>,
    /// The common action that is being taken, as facts name it.
    pub(crate) action: String,
    /// What it is a save against.
    pub(crate) against: Option<Hit>,
    /// The source that a success ends.
    pub(crate) ends: Option<SourceId>,
}

/// A stat with everything applied, ready to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PendingCheck {
    pub(crate) stat: Stat,
    pub(crate) check: Check,
    /// The stat's name, with any choice that belongs in history: "Melee vs. Agility".
    pub(crate) label: String,
    pub(crate) circumstances: Circumstances,
    pub(crate) chips: Vec<Chip>,
    /// One-use sources that rolling it spends.
    pub(crate) spends: Vec<SourceId>,
    /// Those among them that still add to its damage.
    pub(crate) carried: Vec<ActiveSource>,
    /// The roller's level, where that may decide a save.
    pub(crate) level: Option<i32>,
    /// Why it is no longer due, where it is a roll against a condition that has ended.
    pub(crate) obsolete: Option<&'static str>,
}

impl PendingCheck {
    /// With nothing applied, as for a typed modifier.
    pub(crate) fn new(stat: Stat, check: Check, circumstances: Circumstances) -> Self {
        let (label, chips, spends, carried) =
            (stat.name.clone(), Vec::new(), Vec::new(), Vec::new());
        Self {
            stat,
            check,
            label,
            circumstances,
            chips,
            spends,
            carried,
            level: None,
            obsolete: None,
        }
    }
}

impl Creature {
    pub(crate) fn system(&self) -> System {
        System::of_fight(self.fight)
    }

    /// A stat's total with no source applied.
    pub(crate) fn total_at_rest(&self, stat: &Stat) -> i32 {
        let mut facts = self.facts.clone();
        facts.include(&stat.facts);
        let mut rules = Rules::plain(self.system());
        per_system!(Rules, &mut rules, rules => *rules = Ruleset::of_stat(stat, &facts));
        Check { modifiers: stat.modifiers.clone(), ..Check::new(rules, stat.base) }.bonus()
    }

    /// The base moves and the typed parts stay, so that an item bonus still stacks as one.
    pub(crate) fn set_total(&mut self, id: StatId, total: i32) {
        let Some(stat) = self.stats.iter().find(|stat| stat.id == id && stat.has_total()) else {
            return;
        };
        let derived = self.total_at_rest(stat);
        let follows = |stat: &Stat| stat.repeats == Some(id) && stat.derived.is_none();
        for stat in self.stats.iter_mut().filter(|stat| stat.id == id || follows(stat)) {
            stat.base += total - derived;
            stat.derived = (stat.id == id).then_some(derived);
        }
    }
}

impl InPlay {
    pub(crate) fn system(&self) -> System {
        self.creature.system()
    }

    /// The total that the sheet shows now.
    pub(crate) fn total(&self, stat: &Stat) -> i32 {
        self.prepare(stat, &Check::blank(self.system()), &Circumstances::default()).check.bonus()
    }

    /// The DC that its own abilities call for, as it is now.
    pub(crate) fn own_dc(&self) -> Option<i32> {
        Some(self.total(self.stat(StatId::named(self.fight().own_dc()?))?))
    }

    /// Applies its sources, and the target, modifiers and options of the moment.
    pub(crate) fn prepare(
        &self,
        stat: &Stat,
        situation: &Check,
        circumstances: &Circumstances,
    ) -> PendingCheck {
        let mut pending = PendingCheck::new(stat.clone(), situation.clone(), circumstances.clone());
        let mut force = self.in_force();
        force.facts.include(&stat.facts);
        let lasting = force.facts.clone();
        let mut rules = Rules::plain(self.system());
        per_system!(Rules, &mut rules, rules => {
            *rules = Ruleset::of_stat(stat, &force.facts);
            rules.include(SystemRules::within(&situation.rules).unwrap_or(&Default::default()));
            self.set_purpose(rules, &mut pending, &mut force.facts);
            rules.adapt(&mut pending.stat, &mut pending.label, &mut force.facts);
            force.select_damage(&pending.stat, self);
            self.apply_rules(rules, &mut pending, &force, &lasting);
        });
        let modifiers = std::mem::take(&mut pending.check.modifiers);
        pending.check =
            Check { rules, base: pending.stat.base, modifiers, target: situation.target };
        if stat.usage == Usage::Unlisted {
            pending.check.target = self.fight().recovery_dc(self);
            pending.obsolete =
                pending.check.target.is_none().then_some("No recovery check is due.");
        }
        pending
    }

    fn set_purpose(&self, rules: &mut impl Ruleset, pending: &mut PendingCheck, facts: &mut Facts) {
        let Circumstances { action, against, ends, .. } = &pending.circumstances;
        if !action.is_empty() {
            *facts = std::mem::take(facts)
                .knowing_all_of("action:")
                .with(&format!("action:{action}"), true);
        }
        if let Some(hit) = against {
            rules.set(Purpose::SaveAgainst(hit, Some(self.creature.level)));
            let has_a_level = self.fight().terms().level_trait.is_some_and(|name| hit.has(name));
            pending.level = has_a_level.then_some(self.creature.level);
            let types = hit.parts.iter().map(|part| part.kind.name.as_str());
            let implied = [("damage", hit.total() > 0), ("magical", hit.has("magical"))];
            let implied = implied.into_iter().filter_map(|(name, is)| is.then_some(name));
            for name in hit.traits.iter().map(String::as_str).chain(types).chain(implied) {
                facts.set(name, true);
                facts.set(&format!("with:trait:{name}"), true);
            }
        }
        if let Some(id) = *ends {
            let name = self.name_of_source(id).unwrap_or_default();
            rules.set(Purpose::SaveToEnd(&name));
            facts.set(&format!("against:{}", fact_name(&name)), true);
            facts.set("against:", false);
            for name in self
                .active(id)
                .and_then(ActiveSource::affliction)
                .iter()
                .flat_map(|own| &own.traits)
            {
                facts.set(name, true);
                facts.set(&format!("with:trait:{name}"), true);
            }
            let kind =
                if rules.purposes().flat { "Flat check" } else { self.fight().terms().save_word };
            pending.label = format!("{kind} against {name}");
            pending.obsolete = (!self.is_on(id)).then_some("That condition has ended.");
        }
    }

    fn apply_rules(
        &self,
        rules: &mut impl Ruleset,
        pending: &mut PendingCheck,
        force: &InForce,
        lasting: &Facts,
    ) {
        let has_damage = pending.stat.weapon.is_some() || force.facts.is("on:spell-damage");
        let mut found = force
            .rules(|rule| force.reaches(rule, false) || (has_damage && force.reaches(rule, true)));
        // Nobody rolls a DC, so nothing that is for one roll reaches it.
        let is_dc = pending.stat.usage == Usage::Fixed && pending.stat.repeats.is_some();
        let is_for_a_roll = |each: &Applying| each.rule.gives != Gives::Modifier || each.rule.once;
        found.retain(|each| each.does_something() && !(is_dc && is_for_a_roll(each)));
        self.settle_chips(pending, &mut found, rules.purposes().earlier_attacks.unwrap_or(0));
        // Damage is rolled later, without what this check knows of its target and its action.
        for each in found.iter().filter(|each| force.reaches(each.rule, true)) {
            let (when, facts) = (&each.rule.when, |name: &str| lasting.get(name));
            if when.holds(&facts).is_none() && each.question != Some(when.open(&facts)) {
                pending.circumstances.chosen.insert(when.text.clone());
            }
        }
        found.retain(|each| force.reaches(each.rule, false));
        // Misfortune goes first, since it cancels Assurance and so lets modifiers count again.
        found.sort_by_key(|each| each.rule.gives != Gives::Worse);
        let mut modifiers = pending.stat.modifiers.clone();
        for each in &found {
            let is_taken = match each.rule.gives {
                // One that does not count is shown struck out, unless that would spend it.
                Gives::Modifier
                    if rules.takes_modifiers() || !(each.rule.once || rules.purposes().flat) =>
                {
                    modifiers.push(each.modifier());
                    true
                }
                Gives::Modifier | Gives::Ignore => false,
                Gives::Joins => {
                    self.join(each, rules, &mut pending.label);
                    false
                }
                Gives::Spends => {
                    let spent = SourceId::listed(&each.rule.text);
                    pending.spends.extend(self.is_on(spent).then_some(spent));
                    false
                }
                _ => rules.accept(each.rule, each.source, each.value),
            };
            let id = each.source.id;
            if is_taken && each.rule.once && !pending.spends.contains(&id) {
                pending.spends.push(id);
                if each.source.giving(Gives::Dice).any(|rule| !rule.once) {
                    pending
                        .carried
                        .push(self.active(id).cloned().unwrap_or(ActiveSource::known(id)));
                }
            }
        }
        pending.spends.retain(|&id| !rules.passes_over(id));
        pending.carried.retain(|source| pending.spends.contains(&source.id));
        modifiers.append(&mut pending.check.modifiers);
        for ignored in found.iter().filter(|each| each.rule.gives == Gives::Ignore) {
            modifiers.retain(|each| {
                each.value >= 0 || each.stacking_type().as_ref() != Some(&ignored.rule.kind)
            });
        }
        pending.check.modifiers = modifiers;
    }

    /// Offers the rules that are open as chips, and leaves only those that apply.
    fn settle_chips(&self, pending: &mut PendingCheck, found: &mut Vec<Applying>, attacks: u32) {
        let assumes = |each: &mut Applying| each.rule.gives == Gives::Assumes;
        let assumed = found.extract_if(.., assumes).filter(|each| each.question.is_none());
        let assumed: BTreeSet<_> = assumed.map(|each| each.rule.text.clone()).collect();
        // A tap on a chip that starts on switches it off.
        let chosen = &pending.circumstances.chosen ^ &assumed;
        found.retain(|each| match each.rule.gives {
            Gives::Joins => attacks > 0,
            Gives::Earns => false,
            _ => true,
        });
        let is_paid_for =
            found.iter().any(|each| each.rule.gives == Gives::Joins && each.applies(&chosen));
        let is_short = |each: &&Applying| {
            !is_paid_for && self.cost(each.rule).is_some_and(|cost| self.shortage(cost).is_some())
        };
        // What is spent whether or not a chip is on refuses the roll instead.
        let unpaid: Vec<_> = found
            .iter()
            .filter(|each| each.question.is_some())
            .filter(is_short)
            .map(|each| each.source.id)
            .collect();
        let mut chosen = chosen;
        for each in found.extract_if(.., |each| unpaid.contains(&each.source.id)) {
            chosen.retain(|own| each.question.as_ref().is_none_or(|open| open.text != *own));
        }
        pending.chips = chips(&pending.stat, found, &chosen, &assumed);
        found.retain(|each| each.applies(&chosen));
        pending.circumstances.chosen = chosen;
    }

    /// A rule with a value takes the penalty of the strike before it.
    fn join(&self, each: &Applying, rules: &mut impl Ruleset, label: &mut String) {
        *label += &format!(" ({})", each.source.title());
        if let Some(earlier) = rules.purposes().earlier_attacks.filter(|_| each.value > 0) {
            let count = if earlier < 2 { earlier } else { self.state.turn.attacks.max(earlier) };
            rules.set(Purpose::EarlierAttacks(count.saturating_sub(1)));
        }
    }

    /// The check that goes with what is due, if one does.
    pub(crate) fn due_check(&self, due: Due) -> Option<PendingCheck> {
        match due {
            Due::Save(id) => self.save_against(id),
            Due::Damage(id) if self.state.due.contains(&Due::Save(id)) => self.save_against(id),
            Due::Recovery => {
                let stat = self.stats().iter().find(|stat| stat.usage == Usage::Unlisted)?;
                Some(self.prepare(stat, &Check::blank(self.system()), &Circumstances::default()))
            }
            _ => None,
        }
    }

    /// A fixed amount with no check needs none.
    pub(crate) fn due_needs_dice(&self, due: Due) -> bool {
        let Due::Damage(id) = due else { return true };
        self.creature.source(id).is_none_or(|own| own.hurts().is_none())
            || self.due_check(due).is_some()
    }

    /// The check that ends an active source.
    pub(crate) fn save_against(&self, id: SourceId) -> Option<PendingCheck> {
        let active = self.active(id)?;
        // A condition on the sheet follows an edit of its save.
        let own = self.creature.source(id).filter(|source| source.save.stat.is_some());
        let save = own.map_or(active.save, |source| source.save);
        let usual = self.fight().check_against_damage().filter(|_| active.damage().is_some());
        let usual = usual.into_iter().chain([self.fight().game().usual_save]).map(StatId::named);
        let stat = save.stat.into_iter().chain(usual).find_map(|id| self.stat(id))?;
        let circumstances = Circumstances { ends: Some(id), ..Circumstances::default() };
        let mut pending = self.prepare(stat, &Check::blank(self.system()), &circumstances);
        let default =
            stat.target.or(pending.check.rules.default_target()).filter(|_| own.is_none());
        pending.check.target = save.target.or(default);
        Some(pending)
    }

    /// The chance that a save ends the source that it is against.
    pub(crate) fn chance_to_end(&self, save: &PendingCheck) -> Option<f64> {
        let (id, odds) = (save.circumstances.ends?, save.check.odds().ok()?);
        Some(odds.share(|outcome| {
            self.fight().after_save(id, outcome).contains(&Change::Switch(id, false))
        }))
    }

    /// The check that a point buys for a pool.
    pub(crate) fn recovery_check(&self, pool: Pool) -> Option<PendingCheck> {
        let (stat, target) = self.fight().pool_check(pool)?;
        let situation = Check::blank(self.system()).against(target);
        let pending =
            self.prepare(self.stat(StatId::named(stat))?, &situation, &Circumstances::default());
        Some(PendingCheck { label: format!("Recover {}", self.pool_name(pool)), ..pending })
    }
}
