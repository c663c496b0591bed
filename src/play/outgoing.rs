//! What a roll does to others. A player's strike or spell and a foe's take this same way.

use super::call::Call;
use super::roll_record::RollRecord;
use crate::check::System;
use crate::choice::choices;
use crate::creature::CalledSave;
use crate::rules::{Damage, Degree, Hit, Outcome, SaveRule};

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

    /// The same for a player's roll. One with no check that calls for a save is a Pathfinder spell.
    pub(crate) fn outgoing_at_table(&self) -> Option<Outgoing> {
        self.outgoing(self.system().unwrap_or(System::Pf2e))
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
        let of_check =
            || Some(Hit::of(self.damage_total(self.verdict().as_ref())?.try_into().ok()?, ""));
        let (rolled, degree) =
            (self.standing_damage().map(Damage::hit).or_else(of_check), self.degree());
        // Conditions wait for any dice, and travel with them.
        let action = self.action.as_deref();
        let has_dice = match self.common_action() {
            Some(_) => self.common_dice().is_some(),
            None => action.is_none_or(|own| !own.replaces_weapon || !own.on_hit.is_empty()),
        };
        let traits = action.filter(|_| !degree.is_empty()).into_iter().flat_map(|own| &own.traits);
        let hit = rolled.or((!has_dice).then(Hit::default))?.with_traits(traits).with(&degree);
        Some(Hit { pool: self.check().map(|check| check.pool).unwrap_or_default(), ..hit })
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
        let as_rolled = |damage: &Damage| Damage { critical: false, ..damage.clone() }.hit();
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
