//! Rolls that change hit points, or settle what a turn left due.
//!
//! The roll's record says how it was applied, so a reroll, edit or void corrects that too.

use super::device::Device;
use super::fight::standing;
use super::rolls::{Dice, add, no_points, revise};
use crate::check::PendingCheck;
use crate::creature::{Due, FightError, InPlay};
use crate::id::{CharacterId, RollId, SourceId};
use crate::play::{Application, Applied, HitChoices, RollError, RollKind, RollRecord, WayToApply};
use crate::rules::{Hit, NotationRoll, Outcome, Pool};

/// Takes what a save left of the damage, or a tray roll's total as damage or healing.
pub(crate) fn apply(
    device: &mut Device,
    id: RollId,
    who: CharacterId,
    way: &WayToApply,
) -> Result<(), RollError> {
    let (creature, session) = (standing(device, who)?, device.store.session());
    revise(device, id, |record| {
        FightError::unless(record.applied().is_none(), "That roll has been applied already.")?;
        FightError::unless(record.session == session, "That roll is from an earlier session.")?;
        let has_amount = match way {
            WayToApply::Damage(choices) => {
                record.incoming(choices).is_some_and(|hit| !hit.is_empty())
            }
            WayToApply::Healing(_) => record.healing_amount().is_some_and(|amount| amount > 0),
        };
        FightError::unless(
            has_amount && record.can_be_applied(),
            "That roll leaves nothing to apply.",
        )?;
        let is_theirs = record.notation_roll().is_some() || record.owner() == Some(who);
        FightError::unless(is_theirs, "That roll is another character's.")?;
        record.preview(way, &creature)?;
        record.application = Application::Made(match way {
            WayToApply::Damage(choices) => as_damage(&creature, record, choices.clone())?,
            WayToApply::Healing(pool) => Applied::Healing(*pool, creature.maximum(*pool)?),
        });
        (record.who, record.name) = (Some(who), creature.creature.name.clone());
        Ok(())
    })
}

/// Spends a point on a check that restores some of a pool. An ally who pays spends theirs on their own sheet.
pub(crate) fn recover(
    device: &mut Device,
    who: CharacterId,
    pool: Pool,
    ally_pays: bool,
    mut dice: Dice,
) -> Result<RollId, RollError> {
    let creature = standing(device, who)?;
    let pending =
        creature.recovery_check(pool).ok_or(RollError::refused("This game has no such check."))?;
    let applied = if ally_pays { Applied::AidedRecovery } else { Applied::Recovery };
    let applied = applied(pool, creature.maximum(pool)?, creature.creature.level);
    if !ally_pays && creature.points() < 1 {
        return Err(no_points(&creature));
    }
    FightError::unless(
        creature.can_recover(pool, ally_pays),
        "There is nothing that a check could restore.",
    )?;
    let record =
        RollRecord { application: Application::Made(applied), ..throw(&pending, &mut dice)? };
    Ok(add(device, signed(record, who, &creature, &dice)))
}

/// Rolls what is due and applies it: persistent damage and then its check, or a check alone.
pub(crate) fn roll_due(
    device: &mut Device,
    who: CharacterId,
    due: Due,
    mut dice: Dice,
) -> Result<Vec<RollId>, RollError> {
    let creature = standing(device, who)?;
    FightError::unless(creature.due().contains(&due), "That is no longer due.")?;
    let (check, saves_first) = (creature.due_check(due), creature.fight().terms().saves_first);
    let first =
        check.as_ref().filter(|_| saves_first).map(|own| throw(own, &mut dice)).transpose()?;
    let is_spared = first.as_ref().is_some_and(|own| own.outcome == Some(Outcome::CriticalSuccess));
    let mut records = Vec::new();
    if let Due::Damage(id) = due
        && !is_spared
    {
        records.push(throw_damage(&creature, id, &mut dice)?);
    }
    records.extend(first);
    if let Some(pending) = check.filter(|_| !saves_first) {
        records.push(throw(&pending, &mut dice)?);
    }
    FightError::unless(!records.is_empty(), "There is nothing to roll for that.")?;
    Ok(records
        .into_iter()
        .map(|record| add(device, signed(record, who, &creature, &dice)))
        .collect())
}

fn as_damage(
    who: &InPlay,
    record: &RollRecord,
    choices: HitChoices,
) -> Result<Applied, FightError> {
    // A reroll may bring another degree, so the copy holds the defenses against each.
    let degrees = record.saved_against().map(|hit| hit.degrees).unwrap_or_default();
    let hit = Hit { degrees, ..record.incoming(&choices).unwrap_or_default() };
    let protection = who.protection(&hit, choices.blocked)?;
    // The share that the outcome gives is no choice, and follows a reroll.
    let usual = record.outcome.and(record.severities().first().copied());
    let severity = choices.severity.filter(|&own| Some(own) != usual);
    Ok(Applied::Damage(HitChoices { system: Some(who.system()), severity, ..choices }, protection))
}

fn throw(pending: &PendingCheck, dice: &mut Dice) -> Result<RollRecord, RollError> {
    Ok(RollRecord::of_stat(pending, "", pending.check.roll(dice.faces)?))
}

/// Someone who tracks no hit points gets the roll alone.
fn throw_damage(who: &InPlay, id: SourceId, dice: &mut Dice) -> Result<RollRecord, RollError> {
    if who.needs_maximum() {
        return Err(FightError::NeedsMaximum.into());
    }
    let listed = who.active(id).and_then(|active| match active.stage() {
        Some(stage) => Some((stage.damage_notation(), String::new())),
        None => match who.creature.source_of(active).and_then(|source| source.hurts()) {
            Some(amount) => Some((amount.into(), String::new())),
            None => active.damage().map(|(formula, kind)| (formula.to_string(), kind)),
        },
    });
    let found = who.name_of_source(id).zip(listed);
    let (label, (notation, kind)) = found.ok_or(RollError::refused("That condition has ended."))?;
    let roll = NotationRoll::throw("", &notation, dice.faces)?;
    let mut record = RollRecord::new(&label, RollKind::Persistent(roll, id));
    if !who.creature.untracked {
        let choices = HitChoices { kind, persistent: !id.is_affliction(), ..HitChoices::default() };
        record.application = Application::Made(as_damage(who, &record, choices)?);
    }
    Ok(record)
}

fn signed(record: RollRecord, id: CharacterId, who: &InPlay, dice: &Dice) -> RollRecord {
    RollRecord { who: Some(id), name: who.creature.name.clone(), real: dice.are_real, ..record }
}
