//! Planning a spell, a special strike, or the use of a feat or an item.

use crate::creature::{PlanError, Remark};
use crate::id::{PowerId, SheetId, StatId};
use crate::play::action::{Intent, Plan};
use crate::play::setup::{RollSetup, Roller};
use crate::rules::{ActiveSource, Cost, DamageDice, Stat};
use crate::systems::pf2e::activity::Activity;
use crate::systems::pf2e::cast::Casting;
use crate::systems::pf2e::rider::{Carries, Rider};
use crate::systems::pf2e::spells::{Cast, SpellTable};

impl Roller {
    pub(crate) fn rider(&self, id: PowerId) -> Option<&Rider> {
        self.character.pathfinder()?.rider(id)
    }

    pub(crate) fn activity(&self, id: PowerId) -> Option<Activity> {
        self.character.pathfinder()?.activities().into_iter().find(|activity| activity.id() == id)
    }

    pub(in crate::play) fn spell_attack(&self, cast: &Cast) -> Option<StatId> {
        self.character.pathfinder()?.spell_attack(cast.caster)
    }

    pub(in crate::play) fn strikes_for(&self, rider: PowerId) -> Vec<StatId> {
        let strikes = self.character.pathfinder().into_iter().flat_map(|sheet| &sheet.strikes);
        let fitting =
            strikes.filter(|strike| self.rider(rider).is_some_and(|own| own.fits(strike)));
        fitting.map(|strike| strike.id).collect()
    }
}

impl Intent {
    /// Each way to use a rider: one, or one for each spell that it can carry.
    pub(crate) fn of_rider(roller: &Roller, rider: &Rider, table: &SpellTable) -> Vec<Self> {
        let Some(sheet) =
            roller.character.pathfinder().filter(|_| rider.carries != Carries::Nothing)
        else {
            return vec![Self::Rider(rider.id, None)];
        };
        let can_ride = |cast: &Cast| {
            let spell = sheet.casting.look_up(&cast.spell, table);
            spell.is_some_and(|spell| {
                spell.variants.iter().any(|variant| rider.can_carry(&spell, variant))
            })
        };
        let casts = sheet.spell_groups(&roller.in_play).into_iter().flat_map(|group| group.spells);
        casts.filter(can_ride).map(|cast| Self::Rider(rider.id, Some(cast))).collect()
    }
}

impl Plan {
    /// Says whether it has an attack roll.
    pub(in crate::play) fn use_activity(
        &mut self,
        roller: &Roller,
        id: PowerId,
        alternative: usize,
    ) -> Result<bool, PlanError> {
        let (who, activity) = (&roller.in_play, roller.activity(id).ok_or(PlanError::Gone)?);
        let used = activity.plan(who.creature.level, alternative, who.own_dc())?;
        (self.action, self.details) = (used.action, used.details);
        (self.options.variants, self.options.variant) = (used.alternatives, alternative);
        if let Some(effect) =
            roller.character.pathfinder().and_then(|sheet| sheet.effect_of(&activity, who))
        {
            self.action.changes.extend(who.gaining(effect).ok());
            self.action.remark = Some(Remark::BuffOn);
            self.details.caveat.clear();
        }
        if let Some(buff) =
            roller.character.pathfinder().and_then(|sheet| sheet.buff_of(&activity, who))
        {
            let given =
                who.creature.title_of(&ActiveSource::known(buff.source).valued(buff.rank as i32));
            self.action.buff = Some(buff);
            self.action.note = format!("Your ally has {given} against this blow.");
            self.details.caveat = format!("{} Its other effects are not played.", self.action.note);
        }
        if activity.attack().is_none() && !used.weapon.dice.is_empty() {
            let mut stat = Stat::default();
            stat.facts.set("with:", false);
            stat.facts.set("on:impulse-damage", activity.has("impulse"));
            used.weapon
                .traits
                .iter()
                .for_each(|name| stat.facts.set(&format!("with:trait:{name}"), true));
            self.dice = match self.action.heals {
                true => Some(used.weapon.plain()),
                false => {
                    who.damage_options(&stat, &used.weapon, &Default::default()).into_iter().next()
                }
            };
        }
        Ok(activity.attack().is_some())
    }

    /// Says whether the spell has an attack roll.
    pub(in crate::play) fn cast(
        &mut self,
        roller: &Roller,
        cast: &Cast,
        rider: Option<&Rider>,
        table: Option<&SpellTable>,
        setup: &mut RollSetup,
    ) -> Result<bool, PlanError> {
        let (who, sheet) = (&roller.in_play, roller.character.pathfinder().ok_or(PlanError::Gone)?);
        let dc = sheet
            .spell_attack(cast.caster)
            .and_then(|id| who.stat(id.with_suffix("DC")))
            .map(|dc| who.total(dc));
        let casting =
            Casting { sheet, who, cast, rider: rider.map(|rider| (rider, setup.stat)), dc };
        let planned = casting.plan(table.ok_or(PlanError::NeedsTable)?)?;
        if planned.follows > 0 {
            setup.set_earlier_attacks(who.state.turn.attacks.saturating_sub(planned.follows));
        }
        (self.label, self.action, self.dice) = (planned.label, planned.action, planned.dice);
        (self.options, self.flat_check, self.details) =
            (planned.options, planned.flat_check, planned.details);
        Ok(planned.has_attack)
    }

    pub(in crate::play) fn ride(
        &mut self,
        roller: &Roller,
        id: PowerId,
        cast: Option<&Cast>,
        table: Option<&SpellTable>,
        setup: &mut RollSetup,
    ) -> Result<bool, PlanError> {
        let rider = roller.rider(id).ok_or(PlanError::Gone)?;
        if rider.carries != Carries::Nothing {
            self.cast(roller, cast.ok_or(PlanError::NeedsSpell)?, Some(rider), table, setup)?;
            self.label = format!("{}: {}", rider.title(), self.label);
        }
        if !rider.dice.trim().is_empty() {
            let formula = rider.dice.parse().map_err(|_| PlanError::NotDice)?;
            self.action.on_hit.push(DamageDice::new(formula, &rider.damage_type));
        }
        if self.details.link.is_empty() && rider.is_known() {
            self.details.link = roller.in_play.fight().rule_address(&rider.name);
        }
        self.action.weapon_dice = rider.weapon_dice;
        self.action.more_attacks = rider.attacks.saturating_sub(1);
        self.action.costs.extend(rider.charge().map(|charge| Cost::Counter(charge.id, 1)));
        Ok(true)
    }
}
