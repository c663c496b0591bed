//! Casting, striking with a rider, taking a common action and using a power.

use super::device::Device;
use super::fight::standing;
use super::rolls::{self, Dice};
use crate::check::Check;
use crate::creature::{Action, InPlay};
use crate::id::RollId;
use crate::play::{Plan, RollError, RollKind, RollRecord};
use crate::queries;
use crate::rules::{Damage, Purpose};

/// Carries a plan out, and gives the record to show. A stupefied caster's flat check is a record
/// of its own, and the only one where it fails. With `overrule` it goes ahead with too little left,
/// which then stays as it is.
pub(crate) fn perform(
    device: &mut Device,
    plan: &Plan,
    overrule: bool,
    dice: Dice,
) -> Result<RollId, RollError> {
    let character = standing(device, plan.who)?;
    if let Some(objection) = plan.objection.as_ref().filter(|_| !overrule) {
        return Err(RollError::refused(objection));
    }
    let mut action = paid(&character, plan.action.clone(), overrule)?;
    action.overruled |= plan.objection.is_some();
    let signed = |record| RollRecord {
        who: Some(plan.who),
        name: character.creature.name.clone(),
        real: dice.are_real,
        ..record
    };

    let mut flat_check = None;
    if let Some(dc) =
        plan.flat_check.filter(|_| !queries::has_passed_flat_check(&device.store, plan))
    {
        let mut check = Check::blank(character.system()).against(dc);
        check.rules.set(Purpose::Flat);
        let at_risk = Action { costs: action.costs.clone(), at_risk: true, ..Action::default() };
        let mut record = signed(RollRecord::new(&plan.flat_check_label(), check.roll(dice.faces)?));
        record.action = Some(Box::new(at_risk));
        if record.lost_its_spell() {
            return Ok(rolls::add(device, record));
        }
        // The cast's own record pays, whatever becomes of this one.
        flat_check = Some(RollRecord { action: None, ..record });
    }

    let mut record = match &plan.next {
        Some(next) => rolls::throw(device, next, None, dice.faces)?,
        None => RollRecord::new(&plan.label, RollKind::NoCheck),
    };
    let rolled = plan.dice.as_ref().map(|offer| Damage::throw(offer, dice.faces)).transpose()?;
    let mut action = Box::new(action);
    action.degrees = action.degrees.rolled(dice.faces)?;
    if let Some(next) = &plan.next {
        character.add_what_follows(&next.pending, &mut action);
    }
    if plan.next.is_some() {
        action.save_damage = rolled;
    } else {
        action.game = character.fight().game().code.into();
        record.damage = rolled;
        record.judge();
    }
    record.action = Some(action);
    if let Some(flat_check) = flat_check {
        rolls::add(device, flat_check);
    }
    Ok(rolls::add(device, signed(record)))
}

/// Another tab may have spent the last slot since the plan was made.
fn paid(character: &InPlay, mut action: Action, overrule: bool) -> Result<Action, RollError> {
    match action.costs.iter().find_map(|&cost| character.shortage(cost)) {
        Some(shortage) if !overrule => return Err(RollError::Refused(shortage)),
        shortage => action.overruled = shortage.is_some(),
    }
    action.costs.retain(|&cost| character.shortage(cost).is_none());
    Ok(action)
}
