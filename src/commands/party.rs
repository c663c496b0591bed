//! The GM's copies of the players' characters.

use std::collections::BTreeSet;

use super::{Device, encounter, play, posts};
use crate::check::System;
use crate::creature::{Change, DamageTaken, Gauge, InPlay, PlayState};
use crate::id::{CharacterId, CombatantId, SourceId};
use crate::play::encounter::Phase;
use crate::play::journal::{Field, Fields, Update};
use crate::play::table::OfferItem;
use crate::play::{Entered, SharedCharacter};
use crate::queries;
use crate::rules::{Amount, Pool};
use crate::storage::Store;

/// The GM and the player have each changed a pool the same way, which may be one blow or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overlap {
    pub(crate) pool: &'static str,
    /// The damage that each recorded. Healing is negative.
    pub(crate) by_gm: i32,
    pub(crate) by_player: i32,
}

/// What the GM has changed since a member was last shared, each with the player's change to the
/// same field. Outside a fight only conditions carry over: the player has had time to rest.
fn changes_apart(store: &Store, new: &SharedCharacter) -> Vec<(Update, Option<Update>)> {
    let Some((stored, now)) = store.get::<SharedCharacter>(new.id).zip(store.member(new.id)) else {
        return Vec::new();
    };
    let received = Fields::of(stored.as_received.as_ref().unwrap_or(&stored.copy.state));
    let by_player = received.changes_to(&Fields::of(&new.copy.state));
    let is_fighting =
        store.unfinished_encounters().into_iter().map(|id| store.order(id)).any(|order| {
            order.phase() == Phase::Running
                && order.participant(CombatantId::of_owner(new.id)).is_some()
        });
    // The player knows of hero points and healing that the GM's copy does not.
    let (copy, has_died) = (now.in_play(), |who: &InPlay| who.gauges().iter().any(Gauge::is_final));
    let keeps_damage = is_fighting && (!has_died(&copy) || has_died(&new.in_play()));
    let of_a_fall = sources_of_a_fall(&copy);
    let by_gm = received.changes_to(&Fields::of(&now.copy.state)).into_iter();
    by_gm
        .filter(|own| {
            keeps_damage
                || match own.field {
                    Field::Source(id) => !of_a_fall.contains(&id),
                    Field::SwitchedOff(_) | Field::SourceOrder => true,
                    _ => false,
                }
        })
        .map(|own| (own.clone(), by_player.iter().find(|other| other.field == own.field).cloned()))
        .collect()
}

/// What dropping to 0 hit points has left on a creature, which must go wherever that damage does.
fn sources_of_a_fall(who: &InPlay) -> Vec<SourceId> {
    let counts = who.shown_sources().into_iter().filter(|each| each.is_count);
    let mut ids = Vec::from_iter(counts.map(|each| each.active.id));
    if !ids.is_empty() || who.gauge(Pool::Health).is_some_and(|gauge| gauge.current <= 0) {
        let mut felled = InPlay::new(who.creature.clone(), PlayState::default());
        felled.apply(&felled.dropping(false));
        ids.extend(felled.state.active.iter().map(|each| each.id));
    }
    ids
}

fn may_be_the_same(by_gm: &Update, by_player: &Update) -> bool {
    by_gm.adds && by_gm.by().signum() == by_player.by().signum()
}

/// What to ask the GM before [`add`].
pub(crate) fn overlaps(store: &Store, new: &SharedCharacter) -> Vec<Overlap> {
    let who = new.in_play();
    let overlap = |(by_gm, by_player): (Update, Option<Update>)| {
        let (Field::Lost(pool), Some(by_player)) =
            (&by_gm.field, by_player.filter(|own| may_be_the_same(&by_gm, own)))
        else {
            return None;
        };
        Some(Overlap {
            pool: who.pool_name(*who.pools().get(*pool)?),
            by_gm: by_gm.by(),
            by_player: by_player.by(),
        })
    };
    changes_apart(store, new).into_iter().filter_map(overlap).collect()
}

/// Where it replaces a copy, what the GM did to that one stays. With `counts_both` an [`Overlap`]
/// was two blows. Otherwise the larger of the two stands.
pub(crate) fn add(device: &mut Device, new: &SharedCharacter, counts_both: bool) {
    let (mut merged, mut added_to) = (Fields::of(&new.copy.state), BTreeSet::new());
    for (by_gm, by_player) in changes_apart(&device.store, new) {
        match by_player {
            Some(by_player)
                if may_be_the_same(&by_gm, &by_player)
                    && !(counts_both && matches!(by_gm.field, Field::Lost(_))) =>
            {
                if by_gm.by().abs() > by_player.by().abs() {
                    merged.apply(&Update { adds: false, ..by_gm });
                }
            }
            Some(_) if !by_gm.adds => {}
            _ => {
                merged.apply(&by_gm);
                added_to.insert(by_gm.field);
            }
        }
    }
    encounter::follow_member(device, new.id, |device| store_copy(device, new, merged, &added_to));
}

/// The damage, healing and conditions that the GM gave a member whose player was not at the table.
fn unheard_changes(store: &Store, new: &SharedCharacter) -> Vec<Change> {
    let Some(copy) = store.member(new.id).map(|own| own.in_play()) else { return Vec::new() };
    let (apart, of_a_fall) = (changes_apart(store, new), sources_of_a_fall(&copy));
    let moved =
        |field| apart.iter().find(|(own, _)| own.field == field).map_or(0, |own| own.0.by());
    let of_pool = |&pool: &Pool| {
        let absorbed = if pool == Pool::Health { -moved(Field::Temporary).min(0) } else { 0 };
        let (value, maximum) = (moved(Field::Lost(pool as usize)), copy.maximum(pool).ok()?);
        match value.saturating_add(absorbed) {
            value @ ..=0 => copy.healing(pool, -value).map(Change::Heal),
            value => {
                let parts = vec![Amount { value, ..Amount::default() }];
                Some(Change::Hurt(DamageTaken { pool, parts, maximum, ..DamageTaken::default() }))
            }
        }
    };
    let gained = apart.iter().filter_map(|(by_gm, by_player)| match by_gm.field {
        Field::Source(id)
            if by_gm.from.is_none() && by_player.is_none() && !of_a_fall.contains(&id) =>
        {
            copy.active(id).cloned().map(Change::Gain)
        }
        _ => None,
    });
    copy.pools().iter().filter_map(of_pool).chain(gained).collect()
}

/// At a live table the player has the last word, so what they have not heard of is offered to them.
pub(super) fn replace(device: &mut Device, new: &SharedCharacter) {
    let unheard = unheard_changes(&device.store, new);
    if !unheard.is_empty() {
        let items = unheard.into_iter().map(OfferItem::Change).collect();
        posts::offer(device, new.id, "While you were away", None, items);
    }
    encounter::follow_member(device, new.id, |device| {
        store_copy(device, new, Fields::of(&new.copy.state), &BTreeSet::new());
    });
}

/// Puts a copy back as its player has it. The GM changes it while they are away, or undoes that later.
pub(super) fn reconcile(device: &mut Device, id: CharacterId) {
    let shared = device.store.get::<SharedCharacter>(id).filter(|own| own.entered.is_none());
    let Some((shared, now)) = shared.zip(device.store.in_play(id.in_party())) else { return };
    let changes = Fields::of(&shared.copy.state).changes_to(&Fields::of(&now.state));
    let is_shown =
        |own: &Update| matches!(own.field, Field::Lost(_) | Field::Temporary | Field::Source(_));
    if changes.iter().any(is_shown) {
        replace(device, &shared);
    }
}

/// The GM can still undo their own part of the fields in `added_to`.
fn store_copy(
    device: &mut Device,
    new: &SharedCharacter,
    fields: Fields,
    added_to: &BTreeSet<Field>,
) {
    device.store.put(new.id, &SharedCharacter { as_received: None, ..new.clone() });
    if let Some(known) = device.store.member(new.id) {
        let set = &Fields::of(&known.copy.state).with_counts(&fields) - added_to;
        device.store.set_state(new.id.in_party(), &fields.into_state(), set);
    }
}

/// Changes the GM's copy alone or, for a character at the live table, offers its player the change.
pub(crate) fn change(device: &mut Device, id: CharacterId, change: &Change) {
    if queries::is_played_live(&device.store, id) {
        return posts::offer(device, id, "", None, vec![OfferItem::Change(change.clone())]);
    }
    play::change(device, id.in_party(), [change.clone()]);
}

pub(crate) fn remove(device: &mut Device, id: CharacterId) {
    device.store.remove::<SharedCharacter>(id);
}

/// For every typed member of a system.
pub(crate) fn set_level(device: &mut Device, system: System, level: i32) {
    for (id, mut member) in device.store.all::<SharedCharacter>() {
        if member.character().system() == system
            && let Some(Entered::Typed(totals)) = &mut member.entered
        {
            totals.level = Some(level);
            member.shared = device.next_time();
            device.store.put(id, &member);
        }
    }
}
