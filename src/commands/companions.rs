//! Companions: characters of their own that belong to another.

use super::Device;
use crate::character::{Character, CharacterWithState};
use crate::id::{AnimalId, CharacterId, TimedId};
use crate::pathbuilder::animal_companion;

/// Adds a blank sheet of the owner's system, at the owner's level.
pub(crate) fn add(device: &mut Device, owner: CharacterId, name: &str) -> Option<CharacterId> {
    let character = device.store.character(owner)?;
    let sheet = character.companion_sheet();
    // A companion's companion would be out of its owner's sight.
    let owner = Some(character.owner.unwrap_or(owner));
    let id = device.new_id();
    device
        .store
        .put(id, &CharacterWithState::from(Character { owner, ..Character::new(name, sheet) }));
    Some(id)
}

/// The same on every device, so that a link or a backup finds the sheet that is there.
fn id_of(owner: CharacterId, animal: AnimalId) -> CharacterId {
    owner.of_copy(&animal.to_string())
}

/// Gives each of a character's animals a sheet with the numbers of the owner's level. What the
/// player changed on one stays.
pub(super) fn follow(device: &mut Device, owner: CharacterId) {
    let character = device.store.character(owner);
    for (animal, level) in character.iter().flat_map(|own| own.animals()) {
        let id = id_of(owner, animal.id);
        let old: Option<CharacterWithState> = device.store.get(id);
        let character = animal_companion(animal, level, old.as_ref().map(|old| &old.character));
        let state = old.as_ref().map(|old| old.state.clone()).unwrap_or_default();
        let new =
            CharacterWithState { character: Character { owner: Some(owner), ..character }, state };
        // A record that cannot be read is kept untouched.
        if old.as_ref().map_or(!device.store.has::<CharacterWithState>(id), |old| *old != new) {
            device.store.put(id, &new);
        }
    }
}

/// Takes an animal off its owner's sheet, so that no edit or level-up brings it back.
pub(super) fn disown(device: &mut Device, id: CharacterId) {
    let Some(owner) = device.store.character(id).and_then(|own| own.owner) else { return };
    device.store.update(owner, |CharacterWithState { character, .. }| {
        character.keep_animals(|animal| id_of(owner, animal.id) != id);
    });
}
