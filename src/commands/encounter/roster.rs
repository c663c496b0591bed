//! Encounters, and who is in them.

use super::draft::DraftEntry;
use super::{initiative, turns};
use crate::check::System;
use crate::commands::{Device, foes};
use crate::creature::{Change, FightError};
use crate::foe::{Adjustment, Foe};
use crate::id::{CharacterId, CombatantId, EncounterId};
use crate::play::encounter::{Encounter, EncounterFoe, Guise, OrderChange, Side, TurnStyle};
use crate::play::{Entered, RollError, SharedCharacter, Totals};
use crate::rules::Usage;
use crate::storage::Store;
use crate::text::{LONGEST_NAME, counted, isolated, same_name};

const MOST_COMBATANTS: usize = 100;

pub(crate) fn create(device: &mut Device, name: &str, system: System) -> EncounterId {
    let (id, edited) = (device.new_id(), device.next_time());
    let style = usual_turn_style(&device.store, system);
    device.store.put(id, &Encounter { name: name.trim().into(), system, edited });
    if let Some(style) = style.filter(|&style| style != TurnStyle::default()) {
        // Nobody has had a turn yet, so it cannot be refused.
        _ = initiative::set_turn_style(device, id, style);
    }
    id
}

/// That of the table's last encounter.
fn usual_turn_style(store: &Store, system: System) -> Option<TurnStyle> {
    let mut earlier = store.ids::<Encounter>().rev().filter(|_| system.terms().has_turn_styles);
    let last = earlier.find(|&id| store.get(id).is_some_and(|own: Encounter| own.system == system));
    Some(store.order(last?).style)
}

pub(crate) fn rename(device: &mut Device, id: EncounterId, name: &str) {
    let edited = device.next_time();
    device.store.update(id, |own: &mut Encounter| {
        *own = Encounter { name: name.into(), edited, ..*own };
    });
}

/// Its rolls stay in history, and its log goes with its game session.
pub(crate) fn delete(device: &mut Device, id: EncounterId) {
    device.store.remove::<Encounter>(id);
}

pub(crate) fn add_foes(
    device: &mut Device,
    encounter: EncounterId,
    foe: &Foe,
    count: usize,
    adjustment: Adjustment,
) -> Result<Vec<CombatantId>, RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let foe = Foe { pasted: String::new(), ..foes::checked(foe)? };
    FightError::unless(foe.system == draft.system, "That foe is for another game system.")?;
    draft.make_room(count)?;
    let title = foe.adjusted(adjustment).title();
    let mut ids = Vec::new();
    for name in draft.order.numbered(&title, count) {
        let id = draft.join(&name, Side::Foe);
        let edited = draft.device.next_time();
        draft
            .device
            .store
            .put(id, &EncounterFoe { encounter, name, foe: foe.clone(), adjustment, edited });
        ids.push(id);
    }
    draft.finish(format!("Added {count} × {title}"));
    Ok(ids)
}

/// Every member of the party who plays the encounter's system and is not in it yet.
pub(crate) fn add_party(
    device: &mut Device,
    encounter: EncounterId,
) -> Result<Vec<CombatantId>, RollError> {
    let members = Vec::from_iter(device.store.ids::<SharedCharacter>());
    add_members(device, encounter, &members)
}

/// The same for some of them.
pub(crate) fn add_members(
    device: &mut Device,
    encounter: EncounterId,
    members: &[CharacterId],
) -> Result<Vec<CombatantId>, RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let mut party = draft.device.store.all::<SharedCharacter>();
    party.retain(|(id, member)| {
        members.contains(id)
            && member.character().system() == draft.system
            && draft.order.participant(CombatantId::of_owner(*id)).is_none()
    });
    draft.make_room(party.len())?;
    let join = |(id, member): &(_, SharedCharacter)| {
        draft.join(&member.character().title(), Side::Member(*id))
    };
    let ids: Vec<_> = party.iter().map(join).collect();
    draft.finish(format!("Added {}", counted(ids.len(), "party member")));
    Ok(ids)
}

/// If it is their turn, that passes on.
pub(crate) fn remove(
    device: &mut Device,
    encounter: EncounterId,
    id: CombatantId,
) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let name = draft.participant(id)?.name;
    if draft.order.turn == Some(id) {
        draft.make(OrderChange::Fallen(id, true));
        turns::start_next(&mut draft);
    }
    draft.tell_bearers(id, Change::MakerLeft);
    draft.make(OrderChange::Leave(id));
    draft.finish(format!("Removed {name}"));
    Ok(())
}

/// Changes one foe's own sheet. What has happened to it, and the name that it goes by, stay.
pub(crate) fn edit_foe(
    device: &mut Device,
    id: CombatantId,
    foe: &Foe,
    adjustment: Adjustment,
) -> Result<(), RollError> {
    let (foe, edited) = (foes::checked(foe)?, device.next_time());
    let stored =
        device.store.get::<EncounterFoe>(id).filter(|stored| stored.foe.system == foe.system);
    let stored = stored.ok_or(RollError::refused("That foe is no longer in the encounter."))?;
    let mut draft = DraftEntry::open(device, stored.encounter)?;
    draft.has_changed = (&foe, adjustment) != (&stored.foe, stored.adjustment);
    let text = format!("Edited {}", stored.name);
    if draft.has_changed {
        draft.device.store.put(id, &EncounterFoe { foe, adjustment, edited, ..stored });
    }
    draft.finish(text);
    Ok(())
}

/// For one who flees or yields, or a player whose hit points the GM does not keep.
pub(crate) fn set_fallen(
    device: &mut Device,
    encounter: EncounterId,
    id: CombatantId,
    fallen: bool,
) -> Result<(), RollError> {
    let words = if fallen { "is out of the fight" } else { "is back in the fight" };
    mark(device, encounter, id, OrderChange::Fallen(id, fallen), words)
}

/// Hides a foe from the live table, or gives it another name there.
pub(crate) fn disguise(
    device: &mut Device,
    encounter: EncounterId,
    id: CombatantId,
    guise: &Guise,
) -> Result<(), RollError> {
    let guise = Guise { alias: guise.alias.trim().into(), ..*guise };
    let fits = guise.alias.chars().count() <= LONGEST_NAME;
    FightError::unless(fits, "A name has up to 100 characters.")?;
    let words = match &*guise.alias {
        _ if guise.is_hidden => "is hidden from players".into(),
        "" => "is shown to players".into(),
        alias => format!("is shown as {}", isolated(alias)),
    };
    mark(device, encounter, id, OrderChange::Guise(id, guise), &words)
}

/// What a player says, where the GM has no sheet that gives it. A typed member keeps it for good.
pub(crate) fn set_defense(
    device: &mut Device,
    encounter: EncounterId,
    id: CombatantId,
    defense: &str,
    value: i32,
) -> Result<(), RollError> {
    FightError::unless_amount(value, 0)?;
    if let Some(mut member) = device.store.get::<SharedCharacter>(id.owner())
        && let Some(stat) = Totals::typeable(member.character().system())
            .iter()
            .find(|stat| stat.usage == Usage::Fixed && same_name(&stat.name, defense))
        && let Some(Entered::Typed(totals)) = &mut member.entered
    {
        totals.set(stat.id, Some(value));
        member.shared = device.next_time();
        device.store.put(member.id, &member);
        return Ok(());
    }
    let words = format!("has {} {value}", isolated(defense));
    mark(device, encounter, id, OrderChange::Defense(id, defense.into(), value), &words)
}

fn mark(
    device: &mut Device,
    encounter: EncounterId,
    id: CombatantId,
    change: OrderChange,
    words: &str,
) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let name = draft.participant(id)?.name;
    draft.make(change);
    draft.finish(format!("{name} {words}"));
    Ok(())
}

impl DraftEntry<'_> {
    pub(super) fn make_room(&self, more: usize) -> Result<(), FightError> {
        let fits = self.order.participants.len().saturating_add(more) <= MOST_COMBATANTS;
        FightError::unless(fits, "An encounter has up to 100 combatants.")
    }

    pub(super) fn join(&mut self, name: &str, side: Side) -> CombatantId {
        let id = match side {
            // The same on every device, so that two which add one member merge to one participant.
            Side::Member(member) => CombatantId::of_owner(member),
            Side::Foe | Side::Player => self.device.new_id(),
        };
        self.make(OrderChange::Join(id, name.into(), side));
        id
    }
}
