//! Gaining and losing sources, and which of them count.

use std::cmp::Reverse;

use super::change::Change;
use super::error::FightError;
use super::in_force::{InForce, are_rivals};
use super::model::{Creature, InPlay, LONGEST_LIST};
use super::state::Due;
use crate::id::SourceId;
use crate::rules::{
    ActiveKind, ActiveSource, DAMAGE_TYPES, Duration, Gives, Maker, Pool, Rule, Source, SourceKind,
};
use crate::text::{LONGEST_NAME, capitalised, isolated, joined, name_or};

const MOST_DAMAGE_DICE: u64 = 100;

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
                &[&isolated(dice), self.fight.terms().lasting_damage, &isolated(kind), "damage"],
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

    /// Checks a source that was picked, typed or sent, and fits it to this creature.
    pub(crate) fn gaining(&self, active: ActiveSource) -> Result<Change, FightError> {
        self.fitted(active).map(Change::Gain)
    }

    pub(super) fn fitted(&self, mut active: ActiveSource) -> Result<ActiveSource, FightError> {
        FightError::unless(
            self.state.active.len() < LONGEST_LIST,
            "A creature has up to 100 conditions.",
        )?;
        if let Duration::Rounds(rounds) = active.duration {
            FightError::unless((1..=99_999).contains(&rounds), "Type 1 to 9999 rounds.")?;
        }
        active.save.target.map_or(Ok(()), |target| FightError::unless_amount(target, 0))?;
        let is_short = |text: &str| text.chars().count() <= LONGEST_NAME;
        (active.drain, active.temporary) = (0, 0);
        match &active.kind {
            ActiveKind::Known | ActiveKind::Copied(_) => self.fit(&mut active)?,
            ActiveKind::Affliction(name, _) => self.check_affliction(name, &active)?,
            ActiveKind::Marker(text) => {
                FightError::unless(!text.trim().is_empty(), "Type the condition's name.")?;
                FightError::unless(is_short(text), "A name has up to 100 characters.")?;
                FightError::unless_amount(active.value, 0)?;
            }
            ActiveKind::Damage(_, kind) => {
                FightError::unless(is_short(kind), "A type has up to 100 characters.")?;
                let not_dice =
                    FightError::Refused("Type dice and numbers that add up, such as 2d6+3.");
                let (formula, _) = active.damage().ok_or(not_dice)?;
                let dice = formula.dice_count();
                FightError::unless(
                    dice <= MOST_DAMAGE_DICE,
                    "Damage each turn has up to 100 dice.",
                )?;
                FightError::unless_amount(formula.highest().flat.try_into().unwrap_or(0), 1)?;
            }
        }
        Ok(active)
    }

    /// The same in place of every copy, for a correction of its value or its time.
    pub(crate) fn changing(&self, active: ActiveSource) -> Result<Change, FightError> {
        let counting = self.active(active.id).filter(|old| old.duration.counts_rounds());
        let maker = counting.map_or(Maker::Unknown, |old| old.maker);
        Ok(Change::Set(ActiveSource { temporary: 0, ..self.fitted(active.made_by(maker))? }))
    }

    /// The same for what another made, on whose turn its rounds count. Its own it takes as an action.
    pub(crate) fn receiving(
        &self,
        active: ActiveSource,
        maker: Maker,
    ) -> Result<Vec<Change>, FightError> {
        let is_own = |source: &Source| source.kind == SourceKind::Action || source.has_mark("own");
        if self.creature.source_of(&active).is_some_and(is_own) {
            return Ok(vec![Change::Act, self.gaining(active.made_by(Maker::Bearer))?]);
        }
        Ok(vec![self.gaining(active.made_by(maker))?])
    }

    fn fit(&self, active: &mut ActiveSource) -> Result<(), FightError> {
        let given = active.clone();
        let source = self
            .creature
            .source_of(&given)
            .ok_or(FightError::Refused("There is no such effect."))?;
        let fits = match source.kind {
            SourceKind::Spell if (0..=10).contains(&active.value) => true,
            _ if source.values.is_empty() => active.value == 0,
            _ => source.values.contains(&active.value),
        };
        FightError::unless(fits, "That condition cannot have that value.")?;
        let is_broken = self.shield().is_some_and(|shield| shield.is_broken);
        let raises_it = source.giving(Gives::Block).any(|rule| rule.has_mark("worn"));
        FightError::unless(!(raises_it && is_broken), "The shield is broken. Repair it first.")?;
        let mut alone = InForce::new(self.creature.facts.clone());
        alone.add(source, given.value, &given.choice);
        let highest = |gives| alone.giving(gives).iter().map(|each| each.value).max();
        active.drain = highest(Gives::Drain).map_or(0, |drain| drain.max(1));
        active.temporary = highest(Gives::TemporaryHp).unwrap_or(0);
        Ok(())
    }

    /// Switching an effect on starts its duration and grants its temporary hit points.
    pub(crate) fn switching(&self, id: SourceId, on: bool) -> Change {
        let starts = |active: &ActiveSource| {
            on && (active.duration != Duration::Open || active.temporary > 0)
        };
        self.fitted(self.creature.usual(id))
            .ok()
            .filter(starts)
            .map_or(Change::Switch(id, on), Change::Set)
    }

    pub(super) fn switch_on(&mut self, id: SourceId) {
        self.state.switched_off.remove(&id);
        if !self.is_on(id) && self.creature.source(id).is_some() {
            self.gain(&self.creature.usual(id));
        }
    }

    pub(crate) fn gain(&mut self, new: &ActiveSource) {
        if new.id.is_affliction() {
            return self.expose(new);
        }
        self.grant_temporary(new);
        if !self.state.active.iter().any(|other| other.outdoes(new) && !new.outdoes(other)) {
            self.put(new, |other| new.outdoes(other));
        }
    }

    pub(crate) fn set(&mut self, new: &ActiveSource) {
        let is_count =
            self.creature.source(new.id).is_some_and(|source| source.kind == SourceKind::Count);
        if is_count && new.value <= 0 {
            return self.end(new.id);
        }
        self.put(new, |other| other.id == new.id);
        self.grant_temporary(new);
    }

    fn grant_temporary(&mut self, new: &ActiveSource) {
        if new.temporary > self.state.temporary {
            (self.state.temporary, self.state.temporary_from) = (new.temporary, Some(new.id));
        }
    }

    fn put(&mut self, new: &ActiveSource, replaces: impl Fn(&ActiveSource) -> bool) {
        self.end_rivals(new);
        let (drain, active) = (self.drain(), &mut self.state.active);
        let place = active.iter().position(&replaces);
        // A new value leaves the count of rounds as it is.
        let goes_on = place
            .is_some_and(|at| active[at].duration == new.duration && active[at].value != new.value);
        active.retain(|other| !replaces(other));
        active.insert(place.unwrap_or(active.len()), ActiveSource { temporary: 0, ..new.clone() });
        if !goes_on && new.duration != Duration::Open {
            self.state.turn.gained.insert(new.id);
        }
        self.keep_hit_points_after(drain);
    }

    /// Such as the other stances, or the same source with another variant.
    fn end_rivals(&mut self, new: &ActiveSource) {
        let creature = self.creature.clone();
        let group = |active: &ActiveSource| {
            creature.source_of(active)?.marked("one-of:").next().map(String::from)
        };
        if let Some(own) = group(new) {
            self.revise(|each| each.is_copy_of(new) || group(each).as_ref() != Some(&own));
        }
    }

    /// Ends every copy of a source, with all that it brought.
    pub(crate) fn end(&mut self, id: SourceId) {
        if self.creature.source(id).is_some_and(Source::holds_while_owned) {
            self.state.switched_off.insert(id);
        }
        self.revise(|each| each.id != id);
        if self.state.temporary_from == Some(id) {
            self.set_temporary(0);
        }
    }

    /// Lowers the value of each copy, and ends those that reach 0.
    pub(crate) fn ease(&mut self, key: &str, by: i32) {
        self.revise(|each| {
            each.value -= if each.id.is(key) { by } else { 0 };
            !each.id.is(key) || each.value > 0
        });
    }

    /// Gives each source what is left of its duration, and ends the rest. An affliction stays, and its save falls due.
    pub(super) fn count_down(&mut self, left: impl Fn(&ActiveSource) -> Option<Duration>) {
        let is_up = |each: &&ActiveSource| each.id.is_affliction() && left(each).is_none();
        let due =
            Vec::from_iter(self.state.active.iter().filter(is_up).map(|each| Due::Save(each.id)));
        self.state.due.retain(|own| !due.contains(own));
        self.state.due.extend(due);
        self.revise(|each| {
            let left = left(each).or(each.id.is_affliction().then_some(Duration::SaveEnds));
            left.map(|left| each.duration = left).is_some()
        });
    }

    /// Changes each active source, and ends those that `stays` does not keep.
    pub(crate) fn revise(&mut self, stays: impl FnMut(&mut ActiveSource) -> bool) {
        let drain = self.drain();
        let earlier: Vec<_> = self.state.active.iter().map(|each| each.id).collect();
        self.state.active.retain_mut(stays);
        for id in earlier.into_iter().filter(|&id| self.active(id).is_none()).collect::<Vec<_>>() {
            self.state.turn.gained.remove(&id);
            self.state.due.retain(|&due| due != Due::Damage(id) && due != Due::Save(id));
            if self.state.temporary_from == Some(id) {
                self.set_temporary(0);
            }
        }
        self.keep_hit_points_after(drain);
    }

    /// Such as a rage, when its bearer falls unconscious.
    pub(super) fn end_what_cannot_last(&mut self) {
        let ending = self.in_force().giving(Gives::Ends);
        for id in ending.iter().map(|each| each.source.id).collect::<Vec<_>>() {
            self.end(id);
        }
    }

    /// When a drain eases, only the maximum returns.
    fn keep_hit_points_after(&mut self, earlier_drain: i32) {
        let returned = (earlier_drain - self.drain()).max(0);
        let lost = &mut self.state.lost[Pool::Health as usize];
        *lost = lost.saturating_add(returned);
    }
}
