//! The GM's calls and rolls.

pub(crate) use super::posts::{issue_call, issue_save};
use super::{Device, encounter, rolls};

use crate::dice::{FaceSource, Scripted};
use crate::id::{CallId, RollId};
use crate::play::{Call, Mode, Player, Reply, RollError, RollRecord, SentCall, SharedCharacter};
use crate::queries;

pub(crate) fn delete_call(device: &mut Device, id: CallId) {
    let replies: Vec<_> = device.store.ids_under::<Reply>(id).collect();
    replies.into_iter().for_each(|key| device.store.remove::<Reply>(key));
    device.store.remove::<SentCall>(id);
}

/// Changes a sent call's target, and judges the secret rolls made for it again.
pub(crate) fn retarget(
    device: &mut Device,
    id: CallId,
    target: Option<i32>,
) -> Result<(), RollError> {
    device.store.update(id, |sent: &mut SentCall| sent.retarget(target));
    let replies =
        device.store.ids_under::<Reply>(id).filter_map(|key| device.store.get::<Reply>(key));
    let rolled = replies.filter_map(|reply| reply.rolled);
    let rolled: Vec<_> = rolled.filter(|&roll| counts(device, roll)).collect();
    rolled.into_iter().try_for_each(|roll| {
        rolls::revise(device, roll, |record| {
            Ok(record.correct(|check| check.target = target, &mut Scripted::new(&[]))?)
        })
    })
}

/// Files a reply under its call. One to a secret call is rolled at the same time, or where it
/// corrects an earlier one, judged again with the same dice.
pub(crate) fn collect_reply(
    device: &mut Device,
    call: &Call,
    reply: &Reply,
    dice: &mut dyn FaceSource,
) -> Result<(), RollError> {
    let key = (call.id, reply.id);
    let stored = device.store.get::<Reply>(key);
    let mut reply = reply.clone();
    match &stored {
        Some(stored) if !reply.supersedes(stored) => {
            // The same numbers sent again outdate whatever was sent in between.
            if reply.roll.secret && stored.is_older_than(&reply) {
                let revision = reply.roll.revision.number;
                device
                    .store
                    .update(key, |stored: &mut Reply| stored.roll.revision.number = revision);
            }
            return Ok(());
        }
        Some(stored) if reply.needs_name() => reply.roll.name.clone_from(&stored.roll.name),
        None if reply.needs_name() => {
            return Err(RollError::refused("This reply has no name. Say whose it is."));
        }
        _ => {}
    }
    if reply.roll.secret {
        let earlier = stored.as_ref().and_then(|stored| stored.rolled);
        reply.rolled = Some(roll_for_reply(device, call, &reply, earlier, dice)?);
        // A correction must outrank what it corrects when backups are merged.
        if let Some(stored) = stored
            .filter(|stored| [0, stored.roll.revision.number].contains(&reply.roll.revision.number))
        {
            reply.roll.revision.number = stored.roll.revision.number.saturating_add(1);
        }
    }
    device.store.put(key, &reply);
    encounter::take_replies(device, call.id);
    Ok(())
}

fn roll_for_reply(
    device: &mut Device,
    call: &Call,
    reply: &Reply,
    earlier: Option<RollId>,
    dice: &mut dyn FaceSource,
) -> Result<RollId, RollError> {
    let mut asked = RollRecord { revision: Default::default(), ..reply.judged(call) };
    let check =
        asked.check_roll().ok_or(RollError::refused("That reply is no check."))?.check.clone();
    let Some(id) = earlier.filter(|&id| counts(device, id)) else {
        asked.set_roll(check.roll_to_the_end(dice)?);
        if let Player::Character(who) = reply.player() {
            asked.who = Some(who);
        }
        return Ok(rolls::add(device, asked));
    };
    rolls::revise(device, id, |record| {
        record.correct(|own| *own = check, dice)?;
        if let Some(roll) = record.check_roll().cloned() {
            let played = roll.with_edges_played(dice)?;
            record.kind = asked.with_check(|own| own.roll = played).kind;
        }
        record.judge();
        record.revision.edited = true;
        record.label.clone_from(&reply.roll.label);
        Ok(())
    })?;
    Ok(id)
}

fn counts(device: &Device, roll: RollId) -> bool {
    device.store.get::<RollRecord>(roll).is_some_and(|roll| !roll.is_void())
}

/// Removes a player's row, with their earlier rolls. A secret roll made for it stays in history.
pub(crate) fn remove_reply(device: &mut Device, call: CallId, reply: RollId) {
    let player = device.store.get::<Reply>((call, reply)).map(|reply| reply.player());
    for other in queries::replies(&device.store, call) {
        if Some(other.player()) == player {
            device.store.remove::<Reply>((call, other.id));
        }
    }
}

/// A secret roll for each member that has a stat for the call.
pub(crate) fn roll_secretly(
    device: &mut Device,
    call: &Call,
    members: &[SharedCharacter],
    dice: &mut dyn FaceSource,
) -> Result<Vec<RollId>, RollError> {
    let call = Call { mode: Mode::Secret, ..call.clone() }.settled();
    let mut records = Vec::new();
    for member in members {
        let character = &member.in_play();
        let Some(pending) = call.best_answer(character) else { continue };
        let roll = pending.check.roll_to_the_end(dice)?;
        let record = RollRecord::of_stat(&pending, call.label.trim(), roll).with_check(|check| {
            (check.other_stats, check.spent) = (call.stats_beside(character, &pending), Vec::new());
        });
        records.push(RollRecord {
            who: Some(member.id),
            name: member.character().title(),
            secret: true,
            ..record
        });
    }
    Ok(records.into_iter().map(|record| rolls::add(device, record)).collect())
}
