//! Characters, party members and foes as they stand: a record, and the journal's results for it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::journal::state_of;
use super::store::Store;
use crate::character::{Character, CharacterWithState};
use crate::check::System;
use crate::creature::{InPlay, PlayState};
use crate::foe::{Adjustment, Foe};
use crate::id::{CharacterId, CombatantId, EventId, TimedId};
use crate::play::encounter::EncounterFoe;
use crate::play::journal::{CreatureChange, Field, Fields};
use crate::play::{Roller, SharedCharacter};

/// A sheet, and its creature as it stands before any entry.
type Opening = (Arc<Character>, InPlay);

fn opening(stored: CharacterWithState) -> Opening {
    let in_play = stored.in_play();
    (stored.character.into(), in_play)
}

impl Store {
    pub(crate) fn character(&self, id: CharacterId) -> Option<Arc<Character>> {
        Some(self.made_from(id, opening)?.0)
    }

    /// Every character as it stands, oldest first.
    pub(crate) fn characters(&self) -> Vec<(CharacterId, Roller)> {
        self.ids::<CharacterWithState>().filter_map(|id| Some((id, self.player(id)?))).collect()
    }

    /// Those that belong to a character, as they stand.
    pub(crate) fn companions(&self, owner: CharacterId) -> Vec<(CharacterId, Roller)> {
        let is_owned =
            |&id: &CharacterId| self.character(id).is_some_and(|each| each.owner == Some(owner));
        let ids = self.ids::<CharacterWithState>().filter(is_owned);
        ids.filter_map(|id| Some((id, self.player(id)?))).collect()
    }

    /// A character's sheet, and how it stands.
    pub(crate) fn player(&self, id: CharacterId) -> Option<Roller> {
        Some(Roller::new(Some(id), self.character(id)?, self.in_play(id)?))
    }

    /// A character, or where there is none by that id someone who plays `system` with no sheet.
    pub(crate) fn roller(&self, who: Option<CharacterId>, system: System) -> Roller {
        who.and_then(|id| self.player(id)).unwrap_or_else(|| {
            let character = Arc::new(Character::blank(system));
            Roller {
                id: None,
                facing: Vec::new(),
                in_play: self.after_entries(system.guest(), character.fresh()),
                character,
            }
        })
    }

    /// A party member as they stand on this device.
    pub(crate) fn member(&self, id: CharacterId) -> Option<SharedCharacter> {
        let mut member = self.get::<SharedCharacter>(id)?;
        member.copy.state = self.fields(id.in_party(), &member.copy.state, true).into_state();
        Some(member)
    }

    pub(crate) fn party(&self) -> Vec<SharedCharacter> {
        self.ids::<SharedCharacter>().filter_map(|id| self.member(id)).collect()
    }

    /// Whoever the journal knows by this id, as they stand.
    pub(crate) fn in_play(&self, id: CharacterId) -> Option<InPlay> {
        Some(self.after_entries(id, self.before_entries(id)?))
    }

    /// Whether it is a character, a party member, or someone who plays with no sheet.
    pub(super) fn has_sheet(&self, id: CharacterId) -> bool {
        System::of_guest(id).is_some()
            || self.has::<CharacterWithState>(id)
            || id.of_party().is_some_and(|id| self.has::<SharedCharacter>(id))
    }

    pub(super) fn before_entries(&self, id: CharacterId) -> Option<InPlay> {
        if let Some(member) = id.of_party() {
            return self.made_from(member, |member: SharedCharacter| member.in_play());
        }
        let guest = System::of_guest(id).map(|system| Character::blank(system).fresh());
        guest
            .or_else(|| Some(self.made_from(id, opening)?.1))
            .or_else(|| Some(self.foe(CombatantId::of_owner(id))?.2))
    }

    /// An encounter's foe with its adjustment made, and its creature before any entry.
    pub(super) fn foe(&self, id: CombatantId) -> Option<(Arc<Foe>, Adjustment, InPlay)> {
        self.made_from(id, |EncounterFoe { name, foe, adjustment, .. }| {
            let foe = foe.adjusted(adjustment);
            let in_play = InPlay::new(foe.creature(&name), PlayState::default());
            (foe.into(), adjustment, in_play)
        })
    }

    fn after_entries(&self, owner: CharacterId, mut who: InPlay) -> InPlay {
        self.open_if_foe(owner, &who);
        who.state = self.fields(owner, &who.state, true).into_state();
        who
    }

    /// A foe's results are in the packs of its fight alone.
    pub(super) fn open_if_foe(&self, owner: CharacterId, who: &InPlay) {
        if who.creature.is_foe {
            self.journal.borrow_mut().open_about(&state_of(owner), owner.time(), self);
        }
    }

    fn fields(&self, owner: CharacterId, opening: &PlayState, with_draft: bool) -> Fields {
        self.note_asked(&state_of(owner));
        let mut fields = Fields::of(opening);
        self.journal.borrow().standing.apply(owner, None, &mut fields);
        let drafted = self.draft.entry.creatures.get(&owner).filter(|_| with_draft);
        drafted.iter().flat_map(|change| &change.results).for_each(|update| fields.apply(update));
        fields
    }

    /// What has happened to any of these, newest first. Some may be older than the time `since`.
    pub(crate) fn changes_to(
        &self,
        owners: &[CharacterId],
        since: u64,
    ) -> impl Iterator<Item = (EventId, CharacterId, CreatureChange)> {
        let entries = self.entries_about(owners.iter().copied().map(state_of).collect(), since);
        entries.flat_map(|(id, entry)| {
            Vec::from_iter(
                owners
                    .iter()
                    .filter_map(|&owner| Some((id, owner, entry.creatures.get(&owner)?.clone()))),
            )
        })
    }

    /// What the running command does to a creature.
    pub(crate) fn change_to(&mut self, owner: CharacterId) -> &mut CreatureChange {
        self.note_changed(&state_of(owner));
        Arc::make_mut(&mut self.draft.entry).creatures.entry(owner).or_default()
    }

    /// Makes the running command's results those that leave a creature in this state. What any
    /// other device did earlier to the fields in `set` no longer counts.
    pub(crate) fn set_state(
        &mut self,
        owner: CharacterId,
        state: &PlayState,
        mut set: BTreeSet<Field>,
    ) {
        let Some(opening) = self.before_entries(owner) else { return };
        let before = self.fields(owner, &opening.state, false);
        let results = &mut self.change_to(owner).results;
        set.extend(
            results
                .iter()
                .filter(|update| !update.adds && update.field.adds_up())
                .map(|update| update.field.clone()),
        );
        *results = before.updates_to(&Fields::of(state), &set);
    }
}
