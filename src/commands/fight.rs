//! Hit points, conditions and rests. What is refused changes nothing.

use super::device::Device;
use super::{characters, play};
use crate::character::{Character, CharacterWithState};
use crate::creature::{Change, Due, FightError, InPlay, Rest};
use crate::id::CharacterId;
use crate::rules::{ActiveSource, Gives, Maker, Pool};

/// With `None` it follows from the sheet again, or is unknown.
pub(crate) fn set_maximum(
    device: &mut Device,
    who: CharacterId,
    pool: Pool,
    maximum: Option<i32>,
) -> Result<(), FightError> {
    maximum.map_or(Ok(()), |maximum| FightError::unless_amount(maximum, 1))?;
    FightError::unless(device.store.has::<CharacterWithState>(who), NO_SHEET)?;
    characters::edit(device, who, |character| character.maxima[pool as usize] = maximum);
    Ok(())
}

const NO_SHEET: &str = "That character is not on this device.";

pub(super) fn standing(device: &Device, who: CharacterId) -> Result<InPlay, FightError> {
    device.store.in_play(who).ok_or(FightError::Refused(NO_SHEET))
}

/// Makes a change that depends on how the character stands in storage now.
pub(crate) fn change(
    device: &mut Device,
    who: CharacterId,
    make: impl FnOnce(&InPlay) -> Result<Change, FightError>,
) -> Result<(), FightError> {
    let change = make(&standing(device, who)?)?;
    play::change(device, who, [change]);
    Ok(())
}

/// Gains a condition, a stance, or a buff that someone else has cast.
pub(crate) fn gain(
    device: &mut Device,
    who: CharacterId,
    source: ActiveSource,
) -> Result<(), FightError> {
    let changes = standing(device, who)?.receiving(source, Maker::Unknown)?;
    play::change(device, who, changes);
    Ok(())
}

/// Takes the fast healing of this turn.
pub(crate) fn heal_fast(device: &mut Device, who: CharacterId) -> Result<(), FightError> {
    let character = standing(device, who)?;
    let amount = character.fast_healing().ok_or(FightError::Refused("No fast healing is due."))?;
    let healing = character.preview_healing(Pool::Health, amount)?.change;
    play::change(device, who, [healing, Change::Settle(Due::FastHealing)]);
    Ok(())
}

/// Pays for the healing that the character's system has on offer.
pub(crate) fn buy_healing(device: &mut Device, who: CharacterId) -> Result<(), FightError> {
    let character = standing(device, who)?;
    let (_, changes) = character
        .fight()
        .healing_to_buy(&character)
        .ok_or(FightError::Refused("There is nothing left to spend."))?;
    play::change(device, who, changes);
    Ok(())
}

/// Fills in what an older sheet lacked. A drain that was gained without it is worked out again.
pub(crate) fn complete_sheet(
    device: &mut Device,
    who: CharacterId,
    change: impl FnOnce(&mut Character),
) {
    characters::edit(device, who, change);
    let Some(character) = device.store.in_play(who) else { return };
    let draining = character.state.active.iter().filter(|each| {
        character
            .creature
            .source_of(each)
            .is_some_and(|own| own.giving(Gives::Drain).next().is_some())
    });
    let changes = draining.filter_map(|each| {
        character.changing(each.clone()).ok().filter(|new| *new != Change::Set(each.clone()))
    });
    let changes = Vec::from_iter(changes);
    if !changes.is_empty() {
        play::change(device, who, changes);
    }
}

/// Time passes for a character's companions too. One that cannot rest is left as it is.
pub(crate) fn rest(device: &mut Device, who: CharacterId, rest: Rest) -> Result<(), FightError> {
    change(device, who, |character| character.resting(rest))?;
    for (id, companion) in device.store.companions(who) {
        play::change(device, id, companion.in_play.resting(rest).ok());
    }
    Ok(())
}
