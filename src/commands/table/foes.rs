//! The GM's side of a player's roll at foes: its verdict, and applying it.

use crate::commands::device::Device;
use crate::commands::posts::post_unhurried;
use crate::commands::rolls::Dice;
use crate::commands::{encounter, undo};
use crate::id::{CombatantId, EncounterId, EventId, RollId};
use crate::play::encounter::{LogRecord, Made, OrderChange};
use crate::play::table::{Body, Dealt, Post, PostKey, PostKind, Ruling, Table};
use crate::play::{Part, RollError, RollRecord};
use crate::queries;
use crate::queries::WaitingRoll;
use crate::rules::{Hit, Pool};
use crate::storage::Store;

const GONE: &str = "That has been dealt with already.";

/// Deals what a roll comes to against these foes, which for a miss is nothing. What was applied
/// before it changed is undone first. `pool` is the GM's choice, in a game that has two.
pub(crate) fn deal_hit(
    device: &mut Device,
    fight: EncounterId,
    key: PostKey,
    foes: &[CombatantId],
    pool: Pool,
) -> Result<(), RollError> {
    let (roll, made) = waiting(device, key, foes)?;
    take_back(device, fight, &roll.outdated);
    let in_pool = |(foe, hit): &(_, Hit)| (*foe, Hit { pool, ..hit.clone() });
    encounter::deal(device, fight, &Vec::from_iter(roll.hits.iter().map(in_pool)), made)?;
    let hits = roll.hits.clone();
    settle(device, roll, Part::Hit, hits);
    Ok(())
}

/// The foes roll, and their damage waits among the encounter's results.
pub(crate) fn force_save(
    device: &mut Device,
    fight: EncounterId,
    key: PostKey,
    foes: &[CombatantId],
    dice: Dice,
) -> Result<(), RollError> {
    let (roll, made) = waiting(device, key, foes)?;
    let save = roll.save.clone().ok_or(RollError::refused(GONE))?;
    let order = device.store.order(fight);
    let savers =
        Vec::from_iter(foes.iter().copied().filter(|&foe| order.participant(foe).is_some()));
    // It is refused until the last real die is in, and must have undone nothing by then.
    encounter::roll_saves_against(device, fight, &savers, &save, made, dice)?;
    take_back(device, fight, &roll.outdated);
    settle(device, roll, Part::Save, queries::saves_of(&save, foes));
    Ok(())
}

/// Says whether something that the foe's defense turns on holds, and has the roll judged again.
pub(crate) fn toggle_defense_chip(device: &mut Device, key: PostKey, condition: &str) {
    device.store.update(key, |post: &mut Post| {
        if !post.chips.remove(condition) {
            post.chips.insert(condition.into());
        }
        post.judged = None;
    });
}

fn waiting(
    device: &Device,
    key: PostKey,
    foes: &[CombatantId],
) -> Result<(WaitingRoll, Option<Made>), RollError> {
    let store = &device.store;
    let post = store.get::<Post>(key).filter(|post| !post.is_settled);
    let is_open = queries::judge(store, key, None).is_some_and(|own| own.is_waiting());
    let (Some(Body::Aimed(aimed)), true) = (post.map(|post| post.body), is_open) else {
        return Err(RollError::refused(GONE));
    };
    if foes.is_empty() {
        return Err(RollError::refused("Choose the foes first."));
    }
    Ok((queries::judge(store, key, Some(foes)).ok_or(RollError::refused(GONE))?, aimed.made))
}

/// The rolls that an entry made for foes' saves, each with its foe.
fn saves_in(store: &Store, entry: EventId) -> Vec<(CombatantId, RollId)> {
    let entry = store.entry(entry);
    let lines = entry.iter().flat_map(|entry| &entry.log);
    let moves =
        lines.flat_map(
            |(_, line)| if let LogRecord::Entry(line) = line { &line.moves[..] } else { &[] },
        );
    let saves = moves.filter_map(|change| match change {
        OrderChange::Offer(offer) => Some((offer.target, offer.roll)),
        _ => None,
    });
    saves.collect()
}

/// With the entries that applied what its saves left.
fn take_back(device: &mut Device, fight: EncounterId, outdated: &[Dealt]) {
    let store = &device.store;
    let saves = Vec::from_iter(outdated.iter().flat_map(|dealt| saves_in(store, dealt.entry)));
    let applies =
        |change: &OrderChange| saves.iter().any(|&(_, roll)| *change == OrderChange::Settle(roll));
    let lines = store.log(fight).take_while(|_| !outdated.is_empty());
    let entries = lines.filter(|(id, line)| {
        outdated.iter().any(|dealt| dealt.entry == *id) || line.moves.iter().any(applies)
    });
    for (entry, _) in Vec::from_iter(entries) {
        _ = undo(device, entry);
    }
}

fn settle(device: &mut Device, roll: WaitingRoll, part: Part, hits: Vec<(CombatantId, Hit)>) {
    let entry = device.store.entry_id();
    device.store.update(roll.key, |post: &mut Post| {
        let is_as_aimed = matches!(&post.body, Body::Aimed(own) if own.foes == roll.foes);
        post.chosen = if is_as_aimed { Vec::new() } else { roll.foes };
        post.judged = roll.judged.map(Box::new);
        post.dealt.retain(|dealt| !roll.outdated.contains(dealt));
        post.dealt.extend((!hits.is_empty()).then_some(Dealt { part, entry, hits }));
    });
}

/// Tells each player how their rolls went. An attack waits for its verdict while an earlier roll
/// that could weaken the same foe waits for the GM.
pub(super) fn refresh_rulings(device: &mut Device, table: &Table) {
    let Some(fight) = queries::table_fight(&device.store) else { return };
    let (order, mut unsettled) = (device.store.order(fight), Vec::new());
    for (key, post) in queries::aimed_posts(&device.store, fight) {
        let (Body::Aimed(aimed), Some(roll)) =
            (&post.body, queries::judge(&device.store, key, None))
        else {
            continue;
        };
        let is_known = post.judged.as_deref() == roll.judged.as_ref();
        let is_ready = is_known || roll.foes.iter().all(|foe| !unsettled.contains(foe));
        if !is_known && is_ready {
            device
                .store
                .put(key, &Post { judged: roll.judged.clone().map(Box::new), ..post.clone() });
        }
        if roll.may_weaken() && !post.is_settled {
            unsettled.extend(&roll.foes);
        }
        let saves = post.dealt.iter().flat_map(|dealt| saves_in(&device.store, dealt.entry));
        let saves = saves.filter_map(|(foe, roll)| {
            order.participant(foe)?.shown_name()?;
            Some((foe, device.store.get::<RollRecord>(roll).filter(|own| !own.is_void())?.outcome?))
        });
        let ruling = Ruling {
            revision: aimed.record.revision.number,
            outcome: roll.record.outcome.filter(|_| is_ready && roll.judged.is_some()),
            saves: saves.collect(),
        };
        let is_awaited =
            roll.lacks_dice || aimed.made.is_some_and(|made| order.turn == Some(made.by));
        let body = if ruling.outcome.is_none() && ruling.saves.is_empty() {
            Body::Withdrawn
        } else {
            Body::Ruling(ruling)
        };
        post_unhurried(device, table.own_key(PostKind::Ruling, key.id), body, !is_awaited);
    }
}

/// Judges players' saves against the afflictions that foes gave them.
pub(super) fn refresh_stage_rulings(device: &mut Device, table: &Table) {
    for (key, post) in queries::posts(&device.store, PostKind::Roll) {
        let Body::Roll(_, record) = post.body else { continue };
        let stage = record.who.zip(record.awaited_stage());
        if let Some(dc) = stage.and_then(|(who, id)| queries::withheld_dc(&device.store, who, id)) {
            let revision = record.revision.number;
            let outcome = record.with_check(|own| own.roll.check.target = Some(dc)).outcome;
            let ruling = Body::Ruling(Ruling { revision, outcome, saves: Vec::new() });
            post_unhurried(device, table.own_key(PostKind::Ruling, key.id), ruling, false);
        }
    }
}
