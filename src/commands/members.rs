//! Entering party members by hand, for players who share no sheet.

use super::{Device, encounter, play};
use crate::character::Character;
use crate::check::System;
use crate::creature::{Change, FightError, LONGEST_LIST, PlayState};
use crate::id::{CharacterId, StatId};
use crate::play::{Entered, RollError, SharedCharacter, Totals};
use crate::text::{LARGEST_TYPED, LONGEST_NAME, isolated, same_name};

/// A member for each name in a list with commas or line breaks. One bad name refuses them all.
pub(crate) fn add_names(
    device: &mut Device,
    system: System,
    list: &str,
) -> Result<Vec<CharacterId>, RollError> {
    let names = list.split([',', ';', '\n', '、', '，', '،']).map(str::trim);
    let names = Vec::from_iter(names.filter(|name| !name.is_empty()));
    FightError::unless(!names.is_empty(), "Type at least one name.")?;
    let mut taken = names_taken(device, system, None);
    FightError::unless(
        taken.len() + names.len() <= LONGEST_LIST,
        "A party has up to 100 members.",
    )?;
    for name in &names {
        check_name(name, &taken)?;
        taken.push((*name).into());
    }
    let add = |name| {
        let id = device.new_id();
        let member = SharedCharacter::named(id, device.next_time(), system, name);
        device.store.put(id, &member);
        id
    };
    Ok(names.into_iter().map(add).collect())
}

/// It takes the place of the member that has its Pathbuilder number, or else of one who was entered
/// under its name. What has happened to that member stays.
pub(crate) fn import(device: &mut Device, character: Character) -> CharacterId {
    let mut entered = device.store.party();
    entered.retain(|own| own.entered.is_some() && own.character().system() == character.system());
    let number = character.export_number();
    let by_number =
        entered.iter().find(|own| number.is_some() && own.character().export_number() == number);
    let by_name = || entered.iter().find(|own| same_name(&own.character().name, &character.name));
    let id = by_number.or_else(by_name).map_or_else(|| device.new_id(), |own| own.id);
    let member = SharedCharacter::new(id, device.next_time(), character);
    store(device, &SharedCharacter { entered: Some(Entered::Imported), ..member });
    id
}

/// Gives a typed member this name and these numbers.
pub(crate) fn edit(
    device: &mut Device,
    id: CharacterId,
    name: &str,
    totals: Totals,
) -> Result<(), RollError> {
    let mut member = typed(device, id)?;
    let name = name.trim();
    if name != member.character().name {
        check_name(name, &names_taken(device, member.character().system(), Some(id)))?;
    }
    totals.maxima.iter().flatten().try_for_each(|&most| FightError::unless_amount(most, 1))?;
    let mut numbers = totals.stats.values().chain(&totals.level).chain(&totals.reduction);
    let fits = numbers.all(|number| number.saturating_abs() <= LARGEST_TYPED);
    FightError::unless(fits, "Type numbers from −9999 to 9999.")?;
    member.copy.character.name = name.into();
    let (shared, entered) = (device.next_time(), Some(Entered::Typed(totals)));
    store(device, &SharedCharacter { shared, entered, ..member });
    Ok(())
}

pub(crate) fn set_total(
    device: &mut Device,
    id: CharacterId,
    stat: StatId,
    total: i32,
) -> Result<(), RollError> {
    let member = typed(device, id)?;
    let mut totals = member.totals().cloned().unwrap_or_default();
    totals.set(stat, Some(total));
    edit(device, id, &member.character().name, totals)
}

/// Full hit points and no conditions, for one who has healed up away from this device.
pub(crate) fn restore(device: &mut Device, id: CharacterId) {
    encounter::follow_member(device, id, |device| {
        play::change(device, id.in_party(), [Change::Replace(PlayState::default())]);
    });
}

fn store(device: &mut Device, member: &SharedCharacter) {
    encounter::follow_member(device, member.id, |device| device.store.put(member.id, member));
}

fn typed(device: &Device, id: CharacterId) -> Result<SharedCharacter, RollError> {
    let member = device.store.get::<SharedCharacter>(id).filter(|own| own.totals().is_some());
    member.ok_or(RollError::refused("That member has left the party, or has a sheet now."))
}

fn names_taken(device: &Device, system: System, but_by: Option<CharacterId>) -> Vec<String> {
    let mut party = device.store.all::<SharedCharacter>();
    party.retain(|(id, own)| Some(*id) != but_by && own.character().system() == system);
    party.into_iter().map(|(_, own)| own.copy.character.name).collect()
}

fn check_name(name: &str, taken: &[String]) -> Result<(), RollError> {
    FightError::unless(!name.is_empty(), "Type the member's name.")?;
    FightError::unless(name.chars().count() <= LONGEST_NAME, "A name has up to 100 characters.")?;
    if taken.iter().any(|other| same_name(other, name)) {
        return Err(RollError::Refused(format!("The party has {} already.", isolated(name))));
    }
    Ok(())
}
