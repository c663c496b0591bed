//! What a roll does to others. A player's strike or spell and a foe's take this same way.

use super::call::Call;
use super::roll_record::RollRecord;
use crate::check::System;
use crate::choice::choices;
use crate::creature::CalledSave;
use crate::rules::{
    Damage, DamageStep, Defenses, Degree, Hit, Outcome, SaveRule, Severity, Source,
};

/// A roll may do both, as a strike that carries a spell with a save does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outgoing {
    /// Damage that needs no save.
    pub(crate) hit: Option<Hit>,
    pub(crate) save: Option<Call>,
}

choices! {
    pub(crate) enum Part {
        #[serde(rename = "Blow")]
        Hit = "Damage",
        Save = "Save",
    }
}

impl RollRecord {
    /// `None` for a roll that does nothing to another, or has not yet. A save is called in `system`.
    pub(crate) fn outgoing(&self, system: System) -> Option<Outgoing> {
        if self.is_void() || self.secret || self.is_basic_save() || self.dice_heal() {
            return None;
        }
        let called = self.called_save();
        let rides = self.action.as_ref().is_some_and(|action| action.save_damage.is_some());
        let hit = self.direct_hit().filter(|hit| !hit.is_empty() && (called.is_none() || rides));
        let save = called.map(|(save, damage)| self.call_for(save, damage, system));
        let save = save.or_else(|| self.call_after_hit(system));
        (hit.is_some() || save.is_some()).then_some(Outgoing { hit, save })
    }

    /// The same in its own system.
    pub(crate) fn outgoing_at_table(&self) -> Option<Outgoing> {
        self.outgoing(self.game())
    }

    /// What its system makes of its hit beside the damage, a sentence each.
    pub(crate) fn hit_remarks(&self) -> Vec<String> {
        let action =
            self.action.as_ref().filter(|action| action.halves || !action.traits.is_empty());
        let action = action.filter(|_| self.game().terms().multiplies_damage);
        let Some((action, hit)) =
            action.and_then(|own| Some((own, self.outgoing_at_table()?.hit?)))
        else {
            return Vec::new();
        };
        let halved = action.halves.then(|| "Half damage, rounded up.".into());
        halved.into_iter().chain(self.game().remarks_on(&hit)).collect()
    }

    /// The save that its target must make as the roll stands, with the damage behind it.
    pub(crate) fn called_save(&self) -> Option<(&CalledSave, Option<&Damage>)> {
        let action = self.action.as_ref()?;
        let (stands, damage) = match &action.save_damage {
            Some(damage) => (self.outcome != Some(Outcome::CriticalFailure), Some(damage)),
            None => (self.outcome.is_none_or(Outcome::is_success), self.standing_damage()),
        };
        action.save.as_ref().filter(|_| stands).map(|save| (save, damage))
    }

    fn direct_hit(&self) -> Option<Hit> {
        let rolled = self.standing_damage().map(|damage| hit_of(damage, self.game()));
        let (rolled, degree) = (rolled.or_else(|| self.hit_of_check()), self.degree());
        // Conditions wait for any dice, and travel with them.
        let action = self.action.as_deref();
        let has_dice = match self.common_action() {
            Some(_) => self.common_dice().is_some(),
            None => action.is_none_or(|own| !own.replaces_weapon || !own.on_hit.is_empty()),
        };
        let traits = action.filter(|_| !degree.is_empty()).into_iter().flat_map(|own| &own.traits);
        let hit = rolled.or((!has_dice).then(Hit::default))?.with_traits(traits).with(&degree);
        let Some(check) = self.check() else { return Some(hit) };
        Some(check.roll.describe_hit(Hit { pool: check.pool, ..hit }))
    }

    /// In a system whose check gives its own damage.
    fn hit_of_check(&self) -> Option<Hit> {
        self.outcome.is_none_or(Outcome::is_success).then_some(())?;
        let hit = Hit::of(self.verdict()?.damage?, "");
        let Some(action) = &self.action else { return Some(hit) };
        let severity = if action.halves { Severity::Halved } else { Severity::Ordinary };
        Some(Hit { severity, ..hit.with_traits(&action.traits) })
    }

    /// What the outcome of its own check does to the target, beside its damage.
    pub(crate) fn degree(&self) -> Degree {
        let by_dice = |damage: &Damage| {
            if damage.critical { Outcome::CriticalSuccess } else { Outcome::Success }
        };
        let outcome = self.outcome.or(self.damage.as_ref().map(by_dice));
        let action = self.action.as_ref().filter(|action| action.save.is_none());
        action.zip(outcome).map(|(action, outcome)| action.degrees.of(outcome)).unwrap_or_default()
    }

    /// The first save that a rune or the kind of weapon calls for. The card lists any others.
    fn call_after_hit(&self, system: System) -> Option<Call> {
        let follow_up =
            self.standing_damage()?.follow_ups.iter().find(|each| each.can_be_called())?;
        let mut call = Call {
            check: follow_up.save.clone(),
            label: follow_up.name.clone(),
            ..Call::new(system)
        };
        call.situation.target = Some(follow_up.dc);
        let degrees = follow_up.degrees.clone();
        Some(call.against(Hit { save: Some(SaveRule::Special), degrees, ..Hit::default() }))
    }

    fn call_for(&self, save: &CalledSave, damage: Option<&Damage>, system: System) -> Call {
        // The save decides how much lands, also where an attack came first.
        let as_rolled =
            |damage: &Damage| hit_of(&Damage { critical: false, ..damage.clone() }, system);
        let hit = damage
            .map(as_rolled)
            .unwrap_or_default()
            .with_traits(self.action.iter().flat_map(|own| &own.traits));
        let rule = if save.basic { system.game().usual_save_rule } else { SaveRule::Special };
        let mut call =
            Call { check: save.stat.clone(), label: self.label.clone(), ..Call::new(system) };
        call.situation.target = Some(save.dc);
        let degrees = self.action.as_ref().map(|own| own.degrees.clone()).unwrap_or_default();
        call.against(Hit { save: Some(rule), level: save.level, degrees, ..hit })
    }
}

impl System {
    /// What it adds to a hit on a target with no defenses, a sentence each.
    pub(crate) fn remarks_on(self, hit: &Hit) -> Vec<String> {
        let landed = self.fight().land(hit, &Defenses::default());
        let is_gained =
            |source: &&Source| landed.conditions.iter().any(|each| each.id == source.id);
        let gained = self.fight().sources().iter().filter(is_gained);
        let told = landed.steps.iter().filter_map(|step| {
            if let DamageStep::Told(words) = step { Some(words.clone()) } else { None }
        });
        gained
            .map(|source| format!("The target is {}.", source.name.to_lowercase()))
            .chain(told)
            .collect()
    }
}

fn hit_of(damage: &Damage, system: System) -> Hit {
    match system.terms().halves_resisted.then(|| damage.at_top_faces()).flatten() {
        Some(highest) => damage.hit().with_top_faces(&highest.hit()),
        None => damage.hit(),
    }
}
