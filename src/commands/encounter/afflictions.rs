//! Saves against poisons, diseases and curses.

use super::abilities::spend;
use super::draft::DraftEntry;
use crate::commands::device::Device;
use crate::commands::rolls::Dice;
use crate::creature::{Change, Due, FightError};
use crate::id::EncounterId;
use crate::play::{RollError, RollKind, RollRecord};
use crate::queries;
use crate::queries::{AfflictionSave, Exposure};
use crate::rules::{Damage, Outcome};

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
    if let Exposure::To { foe, ability, .. } = exposure {
        draft.cause = draft.action_of(foe, title);
        let allowance = draft.combatant(foe)?.ability(ability)?.allowance();
        let is_ready = draft.participant(foe)?.readiness(&allowance).allows_use();
        // One use may reach several targets, and only the first of them spends it.
        if is_ready {
            records.extend(spend(&mut draft, foe, &allowance, title, &mut dice)?);
        }
    }

    for record in records {
        draft.add_roll(RollRecord { real: dice.are_real, ..record });
    }
    let target = draft.combatant(exposure.target())?;
    draft.affect(&target, changes);
    draft.has_changed = true;
    draft.finish(text);
    Ok(())
}
