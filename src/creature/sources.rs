//! A creature's sources: their names, and which of them count.

use std::cmp::Reverse;

use super::in_force::{InForce, are_rivals};
use super::model::{Creature, InPlay};
use crate::id::SourceId;
use crate::rules::{
    ActiveKind, ActiveSource, DAMAGE_TYPES, Duration, Gives, Rule, Source, SourceKind,
};
use crate::text::{capitalised, isolated, joined, name_or};

/// A source that is on, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShownSource {
    pub(crate) active: ActiveSource,
    pub(crate) title: String,
    /// It ends by its system's own rules, as dying does, and not with a tap.
    pub(crate) is_count: bool,
}

impl Creature {
    pub(crate) fn name_of(&self, active: &ActiveSource) -> String {
        self.title_of(&ActiveSource { value: 0, choice: String::new(), ..active.clone() })
    }

    /// The name with its value and choice: "Frightened 2", "Runic Weapon (Rapier)".
    pub(crate) fn title_of(&self, active: &ActiveSource) -> String {
        let title = match (&active.kind, self.source_of(active)) {
            (ActiveKind::Damage(dice, kind), _) => joined(
                &[&isolated(dice), self.fight.game().lasting_damage, &isolated(kind), "damage"],
                " ",
            ),
            (ActiveKind::Affliction(name, _), _) if active.value == 0 => isolated(name),
            (ActiveKind::Affliction(name, _), _) => {
                format!("{}, stage {}", isolated(name), active.value)
            }
            (ActiveKind::Marker(text), _) if active.value != 0 => {
                format!("{} {}", isolated(text), active.value)
            }
            (ActiveKind::Marker(text), _) => name_or(text, "Unnamed"),
            (_, Some(source)) if active.value == 0 => source.title(),
            (_, Some(source)) => source.title_at(active.value),
            (_, None) => "An effect".into(),
        };
        let choices = self.source_of(active).map(|source| self.choices(source)).unwrap_or_default();
        match choices.into_iter().find(|(choice, _)| *choice == active.choice) {
            Some((_, name)) => format!("{title} ({name})"),
            None => title,
        }
    }

    pub(crate) fn hurts_each_turn(&self, active: &ActiveSource) -> bool {
        active.damage().is_some() || self.source_of(active).and_then(Source::hurts).is_some()
    }

    /// What is chosen as a source is gained, each with its name. The usual one is first.
    pub(crate) fn choices(&self, source: &Source) -> Vec<(String, String)> {
        if source.has_mark("choose-weapon") {
            let strikes = self.stats.iter().filter(|stat| stat.weapon.is_some());
            return strikes.map(|stat| (stat.id.to_string(), stat.name.clone())).collect();
        }
        let Some(usual) = source.marked("choose-type:").next() else { return source.variants() };
        let others = DAMAGE_TYPES.into_iter().filter(|&kind| kind != usual && kind != "bleed");
        [usual].into_iter().chain(others).map(|kind| (kind.into(), capitalised(kind))).collect()
    }

    /// What a source would do for it, in a few words for each rule.
    pub(crate) fn gist_of(&self, source: &Source, value: i32, choice: &str) -> Vec<String> {
        let is_of_the_moment = |name: &str| {
            ["self:effect", "self:condition", "on:"].iter().any(|start| name.starts_with(start))
        };
        source.gist(&|name| match name {
            "value" | "rank" => Some(value),
            _ if are_rivals(name, choice) => Some((name == choice).into()),
            _ => self.facts.get(name).filter(|_| !is_of_the_moment(name)),
        })
    }

    /// With its usual value and duration. A spell is at the lowest rank that the table has.
    pub(crate) fn usual(&self, id: SourceId) -> ActiveSource {
        let Some(source) = self.source(id) else { return ActiveSource::known(id) };
        let value = self.usual_values.get(&id).copied().unwrap_or(source.usual_value);
        ActiveSource { value, duration: source.lasts, save: source.save, ..ActiveSource::known(id) }
    }

    /// The same with the next value up or down, if it has one.
    pub(crate) fn stepped(&self, active: &ActiveSource, by: isize) -> Option<ActiveSource> {
        let source = self.source_of(active).filter(|source| !source.values.is_empty())?;
        let place = source.values.iter().rposition(|&value| value <= active.value)?;
        Some(active.clone().valued(*source.values.get(place.checked_add_signed(by)?)?))
    }

    /// What the list of conditions offers, the commonest first.
    pub(crate) fn offered_conditions(&self) -> impl Iterator<Item = &Source> {
        let is_offered =
            |source: &&Source| source.kind == SourceKind::Condition || source.has_mark("common");
        self.sources.iter().chain(self.fight.sources()).filter(is_offered)
    }

    /// Those of them that come and go every round, and so have a switch on the sheet.
    pub(crate) fn conditions_at_hand(&self) -> impl Iterator<Item = &Source> {
        self.offered_conditions().filter(|source| {
            let needs_a_shield = source.giving(Gives::Block).any(|rule| rule.has_mark("worn"));
            source.has_mark("at-hand") && (self.shield.is_some() || !needs_a_shield)
        })
    }

    /// The spells that can be put on it by an ally, a scroll or a wand.
    pub(crate) fn buffs(&self) -> impl Iterator<Item = &'static Source> + use<> {
        self.fight.sources().iter().filter(|source| source.kind == SourceKind::Spell)
    }

    /// The effects of its own that have a switch.
    pub(crate) fn effects(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(|source| source.kind == SourceKind::Effect)
    }
}

impl InPlay {
    /// The copy that counts.
    pub(crate) fn active(&self, id: SourceId) -> Option<&ActiveSource> {
        self.state.active.iter().filter(|each| each.id == id).min_by_key(|each| Reverse(each.value))
    }

    /// The value of a source in the system's table, or 0.
    pub(crate) fn value(&self, key: &str) -> i32 {
        self.active(SourceId::listed(key)).map_or(0, |active| active.value)
    }

    pub(crate) fn is_on(&self, id: SourceId) -> bool {
        let is_owned = |source: &Source| source.id == id && source.holds_while_owned();
        self.active(id).is_some()
            || (self.creature.sources.iter().any(is_owned)
                && !self.state.switched_off.contains(&id))
    }

    /// Each copy that no stronger one hides, in the order gained.
    fn counting(&self) -> impl Iterator<Item = &ActiveSource> {
        self.state.active.iter().enumerate().filter_map(|(place, each)| {
            let copies =
                self.state.active.iter().enumerate().filter(|(_, other)| other.is_copy_of(each));
            (copies.min_by_key(|(_, other)| Reverse(other.value))?.0 == place).then_some(each)
        })
    }

    /// What is active, what is owned and on, and the conditions that those bring.
    pub(crate) fn in_force(&self) -> InForce<'_> {
        let creature = &*self.creature;
        let mut force = InForce::new(creature.facts.clone());
        if let Some(maximum) = creature.maxima[0].filter(|&maximum| creature.is_foe && maximum > 0)
        {
            let left = maximum.saturating_sub(self.state.lost[0]);
            force.facts.set("hp-remaining", left);
            force.facts.set("hp-percent", left.saturating_mul(100) / maximum);
        }
        self.stage_conditions()
            .into_iter()
            .for_each(|(source, value)| force.add(source, value, ""));
        for active in self.counting() {
            if let Some(source) = creature.source_of(active) {
                force.add(source, active.value, &active.choice);
            }
        }
        for source in creature.sources.iter().filter(|source| self.is_on(source.id)) {
            force.add(source, 0, "");
        }
        force
            .sources
            .extend(creature.features.iter().map(|(source, choice)| (source, 0, &**choice)));
        let mut brought = self.fight().implied(self);
        let mut place = 0;
        loop {
            for source in brought.drain(..).filter_map(|key| creature.source(SourceId::listed(key)))
            {
                force.add(source, source.usual_value, "");
            }
            let Some(&(source, ..)) = force.sources.get(place) else { return force };
            let holds = |rule: &&Rule| rule.when.holds(&|name| force.facts.get(name)) == Some(true);
            let rules = source.giving(Gives::Condition).filter(holds);
            brought.extend(rules.flat_map(|rule| &rule.on).map(String::as_str));
            place += 1;
        }
    }

    /// Conditions, buffs and the effects that run out. An effect with no duration is part of the sheet.
    pub(crate) fn shown_sources(&self) -> Vec<ShownSource> {
        let shown = |active: &ActiveSource| {
            let kind = self.creature.source(active.id).map(|source| source.kind);
            let is_listed = match kind {
                Some(SourceKind::Effect) => active.duration != Duration::Open,
                Some(_) => true,
                None => active.kind != ActiveKind::Known,
            };
            let (title, is_count) =
                (self.creature.title_of(active), kind == Some(SourceKind::Count));
            is_listed.then(|| ShownSource { active: active.clone(), title, is_count })
        };
        self.counting().filter_map(shown).collect()
    }

    /// The titles of the conditions that follow from others or from hit points, and end with them.
    pub(crate) fn implied_conditions(&self) -> Vec<String> {
        let sources = self.in_force().sources.into_iter();
        let implied = sources
            .filter(|(source, ..)| source.kind != SourceKind::Feat && !self.is_on(source.id));
        implied.map(|(source, value, _)| source.title_at(value)).collect()
    }

    /// The stances and the like that it can switch on, or has.
    pub(crate) fn own_actions(&self) -> Vec<&Source> {
        let facts = self.in_force().facts;
        let is_open = |source: &&Source| {
            let mut needs = source.giving(Gives::Needs);
            source.kind == SourceKind::Action
                && needs.all(|rule| rule.when.holds(&|name| facts.get(name)) == Some(true))
        };
        self.fight().sources().iter().chain(&self.creature.sources).filter(is_open).collect()
    }
}
