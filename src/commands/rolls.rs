//! Making a roll, and changing one that has been made.
//!
//! Nothing is stored until every face is in. So with real dice a command is run again from the
//! start, with one more face, for as long as it answers [`RollError::NeedsDie`].

use super::{Device, events, play, posts};
use crate::check::{Check, Chip};
use crate::choice::Choice;
use crate::creature::{Action, Change, InPlay};
use crate::dice::{Expression, FaceSource};
use crate::format::Record;
use crate::id::{CharacterId, EventId, RollId, SheetId, SourceId, TimedId};
use crate::play::journal::{Correction, Event};
use crate::play::table::{OfferItem, Table};
use crate::play::{
    Answer, Applied, Call, Consequence, NextRoll, RollError, RollKind, RollRecord, Status,
};
use crate::queries;
use crate::rules::{Damage, DamageOption, NotationRoll, Reroll, required};
use crate::storage::Store;

/// A clock may differ from an id's time by this many milliseconds and still be the same time.
const SAME_TIME: u64 = 60_000;

/// Where the faces come from.
pub(crate) struct Dice<'a> {
    pub(crate) faces: &'a mut dyn FaceSource,
    /// They are typed in from real dice.
    pub(crate) are_real: bool,
}

/// What voiding a roll gave back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refund {
    NoPointSpent,
    /// With the name of the points.
    Point(&'static str),
    /// They have been reset since, or are at their maximum.
    PointNotReturned(&'static str),
}

/// Rolls what the panel holds, perhaps as the answer to a call.
pub(crate) fn roll(
    device: &mut Device,
    next: &NextRoll,
    call: Option<&Call>,
    dice: Dice,
) -> Result<RollId, RollError> {
    // At a live table the first answer has gone already, and a second would take its place.
    let is_live = |call: &&Call| call.takes_replies && device.store.has::<Table>(());
    if call.filter(is_live).is_some_and(|call| queries::is_answered(&device.store, call.id)) {
        return Err(RollError::refused(
            "You have answered this call. Void that roll to roll again.",
        ));
    }
    let record = throw(device, next, call, dice.faces)?;
    let id = add(device, RollRecord { real: dice.are_real, ..record });
    if let Some(call) = call {
        device.store.put(call.id, &Answer { roll: id });
    }
    Ok(id)
}

/// Throws the dice for what the panel holds, and stores nothing.
pub(super) fn throw(
    device: &Device,
    next: &NextRoll,
    call: Option<&Call>,
    dice: &mut dyn FaceSource,
) -> Result<RollRecord, RollError> {
    if let Some(reason) = next.pending.obsolete {
        return Err(RollError::refused(reason));
    }
    let rules = &next.check().rules;
    if let Some(roller) =
        rules.costs_a_point().then(|| device.store.roller(next.who, rules.system()))
        && roller.in_play.points() < 1
    {
        return Err(no_points(&roller.in_play));
    }
    let mut action = Action::default();
    if let Some(who) = next.who.and_then(|who| device.store.in_play(who)) {
        who.add_what_follows(&next.pending, &mut action);
        if let Some(shortage) = action.costs.iter().find_map(|&cost| who.shortage(cost)) {
            return Err(RollError::Refused(shortage));
        }
    }
    let action = (action != Action::default()).then(|| action.into());
    Ok(RollRecord { action, ..next.record(call, next.check().roll(dice)?) })
}

pub(super) fn no_points(who: &InPlay) -> RollError {
    let name = who.creature.points.map_or("point", |pool| pool.name);
    RollError::Refused(format!("There is no {name} left to spend."))
}

/// With no `name` it goes by its comment, or its text.
pub(crate) fn roll_notation(
    device: &mut Device,
    name: &str,
    notation: &str,
    dice: Dice,
) -> Result<RollId, RollError> {
    let expression: Expression = notation.parse()?;
    let labels = [name, expression.comment().unwrap_or_default(), notation.trim()];
    let label = labels.into_iter().find(|label| !label.is_empty()).unwrap_or_default();
    let roll = RollKind::Notation(NotationRoll::throw("", notation, dice.faces)?);
    Ok(add(device, RollRecord { real: dice.are_real, ..RollRecord::new(label, roll) }))
}

pub(crate) fn reroll(
    device: &mut Device,
    id: RollId,
    reroll: Reroll,
    dice: &mut dyn FaceSource,
) -> Result<(), RollError> {
    revise(device, id, |record| {
        let roll = record.check_roll().ok_or(RollError::refused("That roll is no check."))?;
        record.set_roll(roll.reroll(reroll, dice)?);
        Ok(())
    })
}

pub(crate) fn roll_damage(
    device: &mut Device,
    id: RollId,
    offer: &DamageOption,
    dice: &mut dyn FaceSource,
) -> Result<(), RollError> {
    let earlier = queries::first_strike_damage(&device.store, id);
    revise(device, id, |record| {
        record.damage = Some(Damage { earlier, ..Damage::throw(offer, dice)? });
        Ok(())
    })
}

/// Switches a chip of an attack's damage, before that is rolled.
pub(crate) fn switch_damage_chip(
    device: &mut Device,
    id: RollId,
    chip: &Chip,
) -> Result<(), RollError> {
    revise(device, id, |record| {
        if let RollKind::Check(check) = &mut record.kind {
            let chosen = &mut check.circumstances.chosen;
            if chip.is_on {
                let own = required(&chip.condition).next();
                chosen.retain(|each| *each != chip.condition && Some(each.as_str()) != own);
            } else {
                chosen.insert(chip.condition.clone());
            }
        }
        Ok(())
    })
}

/// PSR's reroll of one die in a tray roll, or in a part of an attack's damage.
pub(crate) fn reroll_die(
    device: &mut Device,
    id: RollId,
    part: usize,
    die: usize,
    dice: &mut dyn FaceSource,
) -> Result<(), RollError> {
    revise(device, id, |record| {
        if !record.can_reroll_part(part) {
            return Err(RollError::refused("Those dice cannot be rerolled."));
        }
        let rerolled = match &mut record.kind {
            RollKind::Notation(roll) | RollKind::Persistent(roll, _) => Some(roll),
            _ => record.damage.as_mut().and_then(|damage| damage.parts.get_mut(part)),
        };
        if let Some(roll) = rerolled {
            *roll = roll.reroll(die, dice)?;
        }
        if record.check().is_none() {
            record.judge();
        }
        Ok(())
    })
}

/// Judges the same dice after a correction, and marks the roll as edited. `dice` are only for
/// what the correction adds, such as a forgotten advantage.
pub(crate) fn edit(
    device: &mut Device,
    id: RollId,
    change: impl FnOnce(&mut Check),
    dice: &mut dyn FaceSource,
) -> Result<(), RollError> {
    revise(device, id, |record| {
        record.revision.edited = true;
        Ok(record.correct(change, dice)?)
    })
}

/// Within its game session, whatever the roll spent or caused counts as never having happened.
pub(crate) fn void(device: &mut Device, id: RollId) -> Result<Refund, RollError> {
    let record = stored(&device.store, id)?;
    let owner = |store: &Store| store.in_play(record.owner()?);
    let before = owner(&device.store);
    let refunded = record.session == device.store.session();
    revise(device, id, |record| {
        record.status = if refunded { Status::Refunded } else { Status::Void };
        Ok(())
    })?;
    let pool = before.as_ref().and_then(|before| before.creature.points);
    let is_recovery = matches!(record.applied(), Some(Applied::Recovery(..)));
    let Some(pool) = pool.filter(|_| record.spent_a_point() || is_recovery) else {
        return Ok(Refund::NoPointSpent);
    };
    let points = |owner: Option<InPlay>| owner.map(|owner| owner.points());
    Ok(if points(owner(&device.store)) > points(before) {
        Refund::Point(pool.name)
    } else {
        Refund::PointNotReturned(pool.name)
    })
}

fn can_pay_for(store: &Store, record: &RollRecord) -> bool {
    record.can_take_a_point(queries::payer(store, record).as_ref(), store.session())
}

/// The GM's copy of a party member pays for a reroll of their secret check.
fn charge_party(device: &mut Device, before: &RollRecord, record: &RollRecord) {
    let cost = |record: &RollRecord| {
        let rerolls = record.check_roll().map_or(&[][..], |roll| &roll.rerolls);
        i32::from(
            record.status != Status::Refunded
                && rerolls.iter().any(|reroll| reroll.costs_a_point()),
        )
    };
    let by = cost(before) - cost(record);
    if let Some(who) = record.who.filter(|_| record.secret && by != 0) {
        charge_member(device, who, by);
    }
}

/// A point for a secret roll is taken from the copy, and a player at the live table is asked for it.
fn charge_member(device: &mut Device, id: CharacterId, by: i32) {
    if queries::is_played_live(&device.store, id) {
        posts::offer(
            device,
            id,
            "A secret roll",
            None,
            vec![OfferItem::Change(Change::Points(by))],
        );
    }
    play::change(device, id.in_party(), [Change::Points(by)]);
}

pub(super) fn add(device: &mut Device, mut record: RollRecord) -> RollId {
    let id: RollId = device.new_id();
    record.session = device.store.session();
    record.clock = Some(device.now()).filter(|now| now + SAME_TIME < id.time());
    device.store.put(id, &record);
    // A roll that changes nothing of its roller wakes nothing that shows them.
    let marks = new_marks(id, None, &record);
    if let Some(owner) = record.owner().filter(|_| !marks.is_empty()) {
        events::add(&mut device.store, owner, marks);
    }
    id
}

pub(super) fn revise(
    device: &mut Device,
    id: RollId,
    change: impl FnOnce(&mut RollRecord) -> Result<(), RollError>,
) -> Result<(), RollError> {
    let before = stored(&device.store, id)?;
    if before.is_void() || before.revision.is_other_version {
        return Err(RollError::refused("That roll no longer counts, so it cannot be changed."));
    }
    let mut record = before.clone();
    change(&mut record)?;
    if record.spent_a_point() && !before.spent_a_point() && !can_pay_for(&device.store, &before) {
        return Err(RollError::refused("There is no point left to spend."));
    }
    record.succeed(&before, device.random() as u32);
    let given_back = unmarked_effects(&device.store, id, &before, &record);
    store_revision(&mut device.store, id, &before, &record);
    charge_party(device, &before, &record);
    if let Some(owner) = record.owner().filter(|_| !given_back.is_empty()) {
        let back_on = given_back.into_iter().map(|effect| Change::Switch(effect, true));
        super::play::change(device, owner, back_on);
    }
    Ok(())
}

fn stored(store: &Store, id: RollId) -> Result<RollRecord, RollError> {
    store.get(id).ok_or(RollError::refused("That roll is no longer stored."))
}

/// The marks of the consequences that come about with this revision. A corrected outcome keeps its
/// place among the events. Damage that is rolled again does not.
fn new_marks(id: RollId, before: Option<&RollRecord>, record: &RollRecord) -> Vec<Event> {
    let comes_about = |&&each: &&Consequence| {
        let (earlier, now) =
            (before.map(|before| before.changes(each)).unwrap_or_default(), record.changes(each));
        !now.is_empty()
            && (earlier.is_empty() || (each == Consequence::DamageEffects && now != earlier))
    };
    Consequence::ALL.iter().filter(comes_about).map(|&each| Event::Roll(id, each)).collect()
}

/// The entry in which a roll first changed its owner, or the running command's if it has not yet.
fn first_marked(store: &Store, owner: CharacterId, id: RollId, record: &RollRecord) -> EventId {
    if Consequence::ALL.iter().all(|&each| record.changes(each).is_empty())
        && record.revision.number == 0
    {
        return store.entry_id();
    }
    let is_of_it = |event: &Event| matches!(event, Event::Roll(roll, _) if *roll == id);
    let (owners, earliest) = ([owner], id.time().saturating_sub(SAME_TIME));
    let since_then =
        store.changes_to(&owners, earliest).take_while(|(entry, ..)| entry.time() >= earliest);
    let first = since_then.filter(|(.., change)| change.events.iter().any(is_of_it)).last();
    // Version 1 kept its marks in a ledger, which comes before all else.
    let has_ledger = Consequence::ALL.iter().any(|&each| !record.changes(each).is_empty());
    first
        .map_or(if has_ledger { EventId::new(0, 0) } else { store.entry_id() }, |(entry, ..)| entry)
}

fn store_revision(store: &mut Store, id: RollId, before: &RollRecord, record: &RollRecord) {
    let has_changed =
        Consequence::ALL.iter().any(|&each| record.changes(each) != before.changes(each));
    let Some(owner) = record.owner().filter(|_| has_changed) else { return store.put(id, record) };
    let marks = if record.session == store.session() {
        new_marks(id, Some(before), record)
    } else {
        Vec::new()
    };
    let since = first_marked(store, owner, id, before);
    // Two devices may have come to a void by different revisions.
    let voids = store
        .versions(&RollRecord::key(id), id.time())
        .into_iter()
        .filter(|text| RollRecord::decode(text).is_ok_and(|own| own.is_void()));
    let key = if record.is_void() {
        format!("{id} void {}", voids.count())
    } else {
        format!("{id} {}", record.revision.number)
    };
    events::correct(store, &[owner].into(), &Correction { since, key }, |store| {
        store.put(id, record);
        store.change_to(owner).events.extend(marks);
    });
}

/// The effects that a version 1 roll turned off and no longer does. That version changed the sheet
/// itself, and left no event for a correction to take back.
fn unmarked_effects(
    store: &Store,
    id: RollId,
    before: &RollRecord,
    after: &RollRecord,
) -> Vec<SourceId> {
    let owner = before.owner().filter(|_| before.session == store.session());
    let Some(owner) = owner else { return Vec::new() };
    let is_marked = |consequence| {
        let owners = [owner];
        let mut later = store
            .changes_to(&owners, id.time())
            .take_while(|(entry, ..)| entry.time() + SAME_TIME >= id.time());
        later.any(|(.., change)| change.events.contains(&Event::Roll(id, consequence)))
    };
    let mut effects = Vec::new();
    for &consequence in Consequence::ALL {
        for change in before.changes(consequence) {
            if let Change::Switch(effect, false) = change
                && !after.changes(consequence).contains(&change)
                && !is_marked(consequence)
            {
                effects.push(effect);
            }
        }
    }
    if effects.is_empty() {
        return effects;
    }
    // It went by names, which two effects, or an effect and a condition, may share.
    let Some(who) = store.in_play(owner) else { return effects };
    let mut used_up: Vec<_> = who.creature.effects().collect();
    used_up.retain(|effect| effect.rules.iter().any(|rule| rule.once) && !who.is_on(effect.id));
    let by_name = |named: SourceId| {
        let place = used_up.iter().position(|effect| SourceId::named(&effect.title()) == named);
        place.map_or(named, |place| used_up.remove(place).id)
    };
    effects.into_iter().map(by_name).collect()
}
