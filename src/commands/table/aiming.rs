//! A player's side of a roll at foes: aiming it, and sending it with its dice.

use super::RECENT;
use crate::commands::posts::post_unhurried;
use crate::commands::{Device, rolls};
use crate::dice::{Die, FaceError, FaceSource};
use crate::id::{CombatantId, RollId, SourceId, TimedId};
use crate::play::table::{Aim, AimedRoll, Body, PostKind, Reach, Spread, Table, TurnOrder};
use crate::play::{Reply, RollRecord};
use crate::queries;
use crate::rules::{Damage, Outcome};
use crate::storage::Store;

/// A blow that opens a fight is rolled before the GM starts it, and two phones' clocks differ.
const BEFORE_THE_FIGHT: u64 = 60_000;
/// Older rolls have had their verdicts.
pub(super) const LATEST_ROLLS: usize = 12;

/// It holds from the next roll on.
pub(crate) fn change_aim(device: &mut Device, change: impl FnOnce(&mut Aim)) {
    let Some(mut table) = queries::table(&device.store) else { return };
    table.aim.foes = queries::aimed_at(&device.store, table.aim.spread);
    change(&mut table.aim);
    table.aim.since = device.next_time();
    device.store.put((), &table);
}

/// Aims the oldest roll that has been made since the player chose a foe, if it is for foes.
pub(super) fn aim_new_roll(device: &mut Device, table: &Table, dice: &mut dyn FaceSource) -> bool {
    let (store, aim) = (&device.store, &table.aim);
    let is_new = !aim.foes.is_empty();
    let new = is_new.then(|| store.ids_since::<RollRecord>(aim.since.saturating_add(1)).next());
    let Some(id) = new.flatten() else { return false };
    let spread =
        store.get(id).and_then(|record| reach_of(store, table, &record)).map(|own| own.spread);
    let foes = spread.map(|spread| queries::aimed_at(store, spread)).unwrap_or_default();
    let faced = queries::conditions_faced(store);
    send(device, id, &foes, Some(faced), dice);
    device.store.update((), |table: &mut Table| {
        table.aim.since = id.time();
        // Another strike is usually at the same foe. Another spell seldom has the same area.
        table.aim.foes.retain(|_| foes.is_empty() || spread == Some(Spread::One));
    });
    true
}

fn reach_of(store: &Store, table: &Table, record: &RollRecord) -> Option<Reach> {
    let who = store.in_play(record.who?)?;
    let mut reach = Reach::of(&who, record)?;
    let defenses = who.fight().terms().foe_defenses;
    if defenses.contains(&&*reach.defense) && defenses.contains(&&*table.aim.defense) {
        reach.defense.clone_from(&table.aim.defense);
    }
    Some(reach)
}

/// Sends a roll at foes. The app's dice roll its damage now, for each outcome that it may have.
pub(crate) fn aim_roll(
    device: &mut Device,
    id: RollId,
    foes: &[CombatantId],
    dice: &mut dyn FaceSource,
) {
    send(device, id, foes, None, dice);
}

/// `faced` is given where the foe was chosen before the roll.
fn send(
    device: &mut Device,
    id: RollId,
    foes: &[CombatantId],
    faced: Option<Vec<SourceId>>,
    dice: &mut dyn FaceSource,
) {
    let store = &device.store;
    let record = store.get::<RollRecord>(id).filter(|own| !own.is_void() && !foes.is_empty());
    let (Some(table), Some(order), Some(record)) =
        (queries::table(store), queries::turn_order(store), record)
    else {
        return;
    };
    let earlier = queries::aimed(store, id).filter(|earlier| earlier.fight == order.fight);
    let mut aimed = earlier.unwrap_or_else(|| unaimed(store, &table, &order, id, &record));
    aimed.foes = foes.into();
    aimed.faced = faced.unwrap_or(aimed.faced);
    take_record(store, &mut aimed, &record);
    if let Some(who) = record.who.and_then(|who| store.in_play(who)).filter(|_| !record.real) {
        let mut faces = SharedFaces { dice, thrown: Vec::new(), unused: Vec::new() };
        for (outcome, option) in record.damage_by_outcome(&who) {
            if aimed.with_outcome(record.clone(), Some(outcome)).damage.is_none() {
                faces.unused.clone_from(&faces.thrown);
                aimed.dice.extend(Damage::throw(&option, &mut faces).ok());
            }
        }
    }
    show(device, &aimed, None);
    post_aimed(device, &table, aimed, &record);
}

/// A roll that needs a foe, or its verdict before it has dice, cannot wait for the end of the turn.
fn post_aimed(device: &mut Device, table: &Table, aimed: AimedRoll, record: &RollRecord) {
    let can_wait = !aimed.foes.is_empty() && !record.real && record.check().is_some();
    let key = table.own_key(PostKind::Aimed, aimed.id);
    post_unhurried(device, key, Body::Aimed(aimed.into()), can_wait);
}

/// The dice of a critical hit show what those of the plain hit do.
struct SharedFaces<'a> {
    dice: &'a mut dyn FaceSource,
    thrown: Vec<(Die, u32)>,
    unused: Vec<(Die, u32)>,
}

impl FaceSource for SharedFaces<'_> {
    fn face(&mut self, die: Die) -> Result<u32, FaceError> {
        match self.unused.iter().position(|(own, _)| *own == die) {
            Some(place) => Ok(self.unused.remove(place).1),
            None => self.dice.face(die).inspect(|&face| self.thrown.push((die, face))),
        }
    }
}

fn unaimed(
    store: &Store,
    table: &Table,
    order: &TurnOrder,
    id: RollId,
    record: &RollRecord,
) -> AimedRoll {
    let place = table.guest.as_ref().and_then(|guest| order.place_of(guest));
    let who = record.who.and_then(|who| store.in_play(who));
    let harms = who.map(|who| record.damage_by_outcome(&who)).unwrap_or_default();
    AimedRoll {
        id,
        fight: order.fight,
        made: place.map(|own| own.making()),
        reach: reach_of(store, table, record).unwrap_or_default(),
        foes: Vec::new(),
        record: RollRecord::default(),
        dice: Vec::new(),
        faced: Vec::new(),
        harms_on: harms.into_iter().map(|(outcome, _)| outcome).collect(),
    }
}

/// Takes on a reroll, an edit, a void or damage that was rolled by hand. A verdict changes nothing.
pub(super) fn take_record(store: &Store, aimed: &mut AimedRoll, record: &RollRecord) {
    let reply = Reply::new(aimed.id, record);
    let mut sent = queries::table(store).map_or(reply.clone(), |table| table.signed(reply)).roll;
    sent.application = Default::default();
    if !aimed.reach.defense.is_empty() {
        sent = sent.with_check(|own| own.roll.check.forget_target());
    }
    match record.damage.clone().filter(|_| record.check().is_some()) {
        Some(damage) => {
            let damage = Damage { earlier: Vec::new(), ..damage };
            let is_like = |own: &Damage| match record.common_action() {
                Some(_) => own
                    .parts
                    .iter()
                    .map(|part| &part.notation)
                    .eq(damage.parts.iter().map(|part| &part.notation)),
                None => (own.critical, own.on_miss) == (damage.critical, damage.on_miss),
            };
            match aimed.dice.iter().position(is_like) {
                Some(place) => aimed.dice[place] = damage,
                None => aimed.dice.push(damage),
            }
        }
        None => sent.damage.clone_from(&record.damage),
    }
    if aimed.record != (RollRecord { revision: aimed.record.revision.clone(), ..sent.clone() }) {
        aimed.record = sent;
    }
}

/// Gives the player's own record the GM's verdict, or none yet, and the damage that goes with that.
pub(super) fn show(device: &mut Device, aimed: &AimedRoll, outcome: Option<Outcome>) -> bool {
    let Some(before) =
        device.store.get::<RollRecord>(aimed.id).filter(|_| !aimed.reach.defense.is_empty())
    else {
        return false;
    };
    let mut record = aimed
        .with_outcome(before.clone().with_check(|own| own.roll.check.forget_target()), outcome);
    if let Some(damage) = &mut record.damage {
        damage.earlier = queries::first_strike_damage(&device.store, aimed.id);
    }
    let change = |own: &mut RollRecord| {
        own.clone_from(&record);
        Ok(())
    };
    record != before && rolls::revise(device, aimed.id, change).is_ok()
}

/// Follows the rolls that were sent, and sends any that does something to foes though it was aimed
/// at none. That may be from before this device heard of the fight.
pub(super) fn refresh_aimed(device: &mut Device, table: &Table) {
    let order = queries::turn_order(&device.store);
    let ids =
        Vec::from_iter(device.store.ids_since::<RollRecord>(device.now().saturating_sub(RECENT)));
    for &id in ids.iter().rev().take(4 * LATEST_ROLLS).rev() {
        let store = &device.store;
        let sent = queries::aimed(store, id);
        // A phone that slept through the end of one fight has rolled in the next.
        let margin = if sent.is_some() { 0 } else { BEFORE_THE_FIGHT };
        let fight = order
            .as_ref()
            .filter(|own| id.time() + margin > own.began.time().max(table.me.time() + margin));
        if sent.is_none() && fight.is_none() {
            continue;
        }
        let Some(record) = store.get(id).filter(|record| queries::can_show(store, record)) else {
            continue;
        };
        let is_for_foes =
            |_: &&TurnOrder| record.call().is_none() && record.outgoing_at_table().is_some();
        let mut aimed = match (sent, fight) {
            (Some(sent), Some(order)) if sent.foes.is_empty() && sent.fight != order.fight => {
                AimedRoll { fight: order.fight, made: None, ..sent }
            }
            (Some(sent), _) => sent,
            (None, fight) => match fight.filter(is_for_foes) {
                Some(order) => unaimed(store, table, order, id, &record),
                None => continue,
            },
        };
        take_record(store, &mut aimed, &record);
        post_aimed(device, table, aimed, &record);
    }
}
