//! Saves against poisons, diseases and curses.

use super::draft::DraftEntry;
use super::uses::spend;
use crate::check::Check;
use crate::commands::device::Device;
use crate::commands::rolls::Dice;
use crate::creature::{Change, Due, FightError};
use crate::id::EncounterId;
use crate::play::{Call, Mode, RollError, RollKind, RollRecord};
use crate::queries;
use crate::queries::{AfflictionSave, Exposure};
use crate::rules::{ActiveSource, Damage, Outcome};

/// Settles a save with the degree that a player tells, or else rolls it. The stage that it leads to
/// deals its damage. A player at the live table is offered the stage, and rolls that themselves.
pub(crate) fn save_against_affliction(
    device: &mut Device,
    encounter: EncounterId,
    exposure: Exposure,
    told: Option<Outcome>,
    mut dice: Dice,
) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let save = queries::affliction_save(&draft.device.store, encounter, exposure)?;
    let AfflictionSave { affliction, title, name, .. } = &save;
    FightError::unless(!save.is_immune, "They are immune to it.")?;
    let mut records = Vec::new();
    let outcome = match (told, &save.check) {
        (Some(outcome), _) => Some(outcome),
        (None, Some(check)) => {
            let roll = check.roll(dice.faces)?;
            records.push(RollRecord::new(&format!("{name}: save against {title}"), roll));
            records[0].outcome
        }
        (None, None) => None,
    };
    let outcome =
        outcome.ok_or(RollError::refused("Their save is not known. Ask for the degree."))?;
    let (change, after) = save.after(outcome);
    let mut changes = Vec::from_iter(change);
    let stage = after.active(affliction.id).cloned();

    let is_hurt = after.state.due.contains(&Due::Damage(affliction.id)) && !save.is_live;
    let weapon = stage.as_ref().filter(|_| is_hurt).and_then(|own| own.stage()?.damage());
    let damage = weapon.map(|own| Damage::throw(&own.plain(), dice.faces)).transpose()?;
    let mut text = format!("{name} against {title}: {}", save.result(outcome));
    if let Some(damage) = damage {
        let preview = after.preview_hit(&damage.hit(), false).ok();
        text += &format!(
            ", and takes {}",
            preview.as_ref().map_or(damage.total(), |own| own.amount.into())
        );
        changes.extend(preview.map(|preview| preview.change));
        changes.push(Change::Settle(Due::Damage(affliction.id)));
        let mut record = RollRecord::new(&format!("{title} in {name}"), RollKind::NoCheck);
        record.damage = Some(damage);
        record.judge();
        records.push(record);
    }
    records.extend(use_up(&mut draft, exposure, title, &mut dice)?);

    for record in records {
        draft.add_roll(RollRecord { real: dice.are_real, ..record });
    }
    let target = draft.combatant(exposure.target())?;
    draft.affect(&target, changes);
    draft.has_changed = true;
    draft.finish(text);
    Ok(())
}

/// Gives the hidden call for a first save that its player rolls, and what a failure gives.
pub(in crate::commands) fn expose(
    device: &mut Device,
    encounter: EncounterId,
    exposure: Exposure,
    mut dice: Dice,
) -> Result<(Call, ActiveSource), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let save = queries::affliction_save(&draft.device.store, encounter, exposure)?;
    FightError::unless(!save.is_immune, "They are immune to it.")?;
    if let Some(record) = use_up(&mut draft, exposure, &save.title, &mut dice)? {
        draft.add_roll(RollRecord { real: dice.are_real, ..record });
    }
    let situation = Check { target: save.affliction.save.target, ..Check::blank(draft.system) };
    let (check, label) = (save.stat, draft.cause.clone());
    let call = Call { check, label, situation, mode: Mode::Hidden, ..Call::new(draft.system) };
    draft.has_changed = true;
    draft.finish(format!("{} is asked to save against {}", save.name, save.title));
    Ok((call.against(save.against), save.affliction))
}

/// Spends the ability that a first save is against, and gives the roll of any recharge.
fn use_up(
    draft: &mut DraftEntry,
    exposure: Exposure,
    title: &str,
    dice: &mut Dice,
) -> Result<Option<RollRecord>, RollError> {
    let Exposure::To { foe, ability, .. } = exposure else { return Ok(None) };
    draft.cause = draft.action_of(foe, title);
    let allowance = draft.combatant(foe)?.ability(ability)?.allowance();
    // One use may reach several targets, and only the first of them spends it.
    match draft.participant(foe)?.readiness(&allowance).allows_use() {
        true => spend(draft, foe, &allowance, title, dice),
        false => Ok(None),
    }
}
