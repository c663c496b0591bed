use super::intent::{Intent, take};

use crate::choice::Choice;
use crate::creature::{Action, Attack, Change, Details, InPlay, PlanError, Remark};
use crate::id::{CharacterId, PowerId, SheetId};
use crate::play::setup::{NextRoll, RollSetup, Roller};
use crate::rules::{
    ActiveSource, Cost, DEGREES, DamageDice, DamageOption, Stat, Weapon, type_names,
};
use crate::systems::pf2e::cast::{CastOptions, Casting};
use crate::systems::pf2e::rider::{Carries, Rider};
use crate::systems::pf2e::spells::{Cast, SpellTable};
use crate::text::isolated;

/// An intent worked out against its roller's sheet: all that the panel shows before the tap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) who: CharacterId,
    pub(crate) label: String,
    /// The check, where there is one.
    pub(crate) next: Option<NextRoll>,
    /// The dice that are rolled at once, without waiting for a hit.
    pub(crate) dice: Option<DamageOption>,
    pub(crate) action: Action,
    /// The DC of a stupefied caster's flat check.
    pub(crate) flat_check: Option<i32>,
    /// Why it cannot be paid for, which the player may overrule.
    pub(crate) shortage: Option<String>,
    /// The rule that forbids it, which the player may overrule too. It is also the `shortage`.
    pub(crate) objection: Option<String>,
    /// The proficiency that its DC needs and the roller lacks. The GM may allow it all the same.
    pub(crate) lacks: Option<&'static str>,
    /// What can be chosen about its spell.
    pub(crate) options: CastOptions,
    pub(crate) details: Details,
}

impl Plan {
    /// Only a spell needs the table.
    pub(crate) fn new(
        roller: &Roller,
        setup: &RollSetup,
        intent: &Intent,
        table: Option<&SpellTable>,
    ) -> Result<Self, PlanError> {
        let mut plan = Self {
            who: roller.id.ok_or(PlanError::Gone)?,
            label: intent.title(roller),
            ..Self::default()
        };
        let (mut setup, stats, common) =
            (setup.clone(), intent.stats(roller), intent.common(&roller.in_play));
        if stats.iter().all(|stat| setup.stat != Some(stat.id)) {
            intent.choose(roller, &mut setup);
        }
        common.into_iter().for_each(|action| take(action, &mut setup));
        // Any action shows that the turn has started, so what ran out by then adds nothing to it.
        let starts_turn =
            setup.attack != Some(Attack::Reaction) && !roller.in_play.state.turn.started;
        let roller =
            &Roller { in_play: roller.in_play.acting(starts_turn).into_owned(), ..roller.clone() };
        let has_check = match intent {
            Intent::Cast(cast) => plan.cast(roller, cast, None, table, &mut setup)?,
            Intent::Rider(id, cast) => plan.ride(roller, *id, cast.as_ref(), table, &mut setup)?,
            Intent::Action(_) => {
                let common = common.ok_or(PlanError::Gone)?;
                (plan.action.common, plan.action.degrees) =
                    (Some(common.key), common.degrees.clone());
                plan.action.traits = common.traits.split_whitespace().map(String::from).collect();
                plan.details = Details {
                    terms: vec![common.cost.into(), format!("Against: {}", common.against)],
                    degrees: DEGREES.map(|outcome| (outcome, common.line(outcome).into())).into(),
                    caveat: if common.has_mark("secret") {
                        "By the rules the GM rolls it in secret."
                    } else {
                        ""
                    }
                    .into(),
                    link: roller.in_play.fight().rule_address(common.name),
                };
                true
            }
            Intent::Power(id) => plan.use_power(roller, *id)?,
            Intent::Activity(id, alternative) => plan.use_activity(roller, *id, *alternative)?,
        };
        plan.action.changes.splice(..0, starts_turn.then_some(Change::Act));
        if has_check {
            if stats.is_empty() {
                return Err(PlanError::NoStat);
            }
            let next = plan.add_check(plan.next_roll(roller, &setup), intent, stats.len());
            let proficiency = next.pending.stat.facts.get("proficiency").unwrap_or(0);
            let needs = common
                .zip(next.check().target)
                .and_then(|(action, dc)| action.needs(dc, proficiency));
            plan.lacks = needs.and_then(|rank| {
                roller.in_play.fight().terms().proficiencies.get(rank as usize).copied()
            });
        }
        let lack = plan.action.costs.iter().find_map(|&cost| roller.in_play.shortage(cost));
        plan.shortage = plan.objection.clone().or(lack);
        Ok(plan)
    }

    pub(crate) fn flat_check_label(&self) -> String {
        format!("Flat check to cast {}", self.label)
    }

    /// The ways to roll the dice that follow a hit.
    pub(crate) fn damage_options(&self, who: &InPlay) -> Vec<DamageOption> {
        self.next
            .as_ref()
            .map(|next| next.damage_options(who, Some(&self.action)))
            .unwrap_or_default()
    }

    /// Rules are told of a spell before its attack is worked out.
    fn next_roll(&self, roller: &Roller, setup: &RollSetup) -> NextRoll {
        if self.action.facts.is_empty() {
            return NextRoll::new(roller, setup);
        }
        let mut who = roller.in_play.clone();
        let stats = std::sync::Arc::make_mut(&mut who.creature).stats.iter_mut();
        stats
            .filter(|stat| Some(stat.id) == setup.stat)
            .for_each(|stat| *stat = self.action.told_to(stat));
        NextRoll::of(roller.id, &who, setup)
    }

    /// Says whether it has an attack roll.
    fn use_activity(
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

    fn add_check(&mut self, mut next: NextRoll, intent: &Intent, choices: usize) -> &NextRoll {
        let pending = &mut next.pending;
        // The stat's label may end in what history needs, such as ", 2nd attack".
        let ending = pending.label.strip_prefix(&pending.stat.name).unwrap_or_default();
        self.label = if matches!(intent, Intent::Rider(..)) || choices > 1 {
            format!("{} with {}{ending}", self.label, pending.stat.name)
        } else {
            format!("{}{ending}", self.label)
        };
        pending.label.clone_from(&self.label);
        self.next.insert(next)
    }

    /// Says whether the spell has an attack roll.
    fn cast(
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

    fn ride(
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

    fn use_power(&mut self, roller: &Roller, id: PowerId) -> Result<bool, PlanError> {
        let power = roller.power(id).ok_or(PlanError::Gone)?;
        self.action = Action {
            costs: power
                .cost
                .into_iter()
                .chain(power.counter().map(|own| Cost::Counter(own.id, 1)))
                .collect(),
            traits: type_names(&power.damage_type).collect(),
            changes: Vec::from_iter(
                power.effect.map(|effect| roller.in_play.switching(effect, true)),
            ),
            heals: power.heals,
            note: power.note.trim().into(),
            ..Action::default()
        };
        if !power.dice.trim().is_empty() {
            let dice = roller.character.sheet.own().power_dice(&power.dice, power.stat);
            let dice = vec![DamageDice::new(dice.ok_or(PlanError::NotDice)?, &power.damage_type)];
            let weapon = Weapon { dice, ..Weapon::default() };
            match power.stat {
                Some(_) => (self.action.on_hit, self.action.replaces_weapon) = (weapon.dice, true),
                None => self.dice = Some(weapon.plain()),
            }
        }
        self.objection = roller.in_play.fight().use_power(&roller.in_play, power, &mut self.action);
        let against =
            Some(&power.against).filter(|own| !own.is_empty()).map(|own| format!("Against {own}"));
        let terms =
            [power.frequency.map(|own| own.label().into()), Some(power.takes.clone()), against];
        self.details.terms = terms
            .into_iter()
            .flatten()
            .filter(|words| !words.is_empty())
            .map(|words| isolated(&words))
            .collect();
        Ok(power.stat.is_some())
    }
}
