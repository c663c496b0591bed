//! Whom calls go to, and what goes back.

use crate::commands::Device;
use crate::commands::encounter;
use crate::commands::posts::{issue_save, link_for_the_table, post, post_offer};
use crate::commands::rolls::Dice;
use crate::creature::Change;
use crate::id::{CallId, EncounterId, PlayerId, PostId};
use crate::play::table::{
    AddressedCall, Body, Offer, OfferItem, Post, PostKind, ReplyVerdict, Table, Verdicts,
};
use crate::play::{HitChoices, Mode, Player, Reply, RollError, SentCall};
use crate::queries;
use crate::queries::{Exposure, ReplyRow};
use crate::rules::{Affliction, Hit};

/// A player who appears this soon after a call for everyone was on the way in.
const JOINING: u64 = 60_000;
/// The verdicts of an older call are not kept up with a change of its target.
const LATEST_CALLS: usize = 10;

/// With nobody, it is for everyone.
pub(crate) fn aim_next_call(device: &mut Device, change: impl FnOnce(&mut Vec<PlayerId>)) {
    device.store.update((), |table: &mut Table| change(&mut table.audience));
}

/// Changes whom a call is for, also one that was made before the table.
pub(crate) fn address_call(
    device: &mut Device,
    call: CallId,
    change: impl FnOnce(&mut Vec<PlayerId>),
) {
    let Some((table, sent)) =
        queries::hosted_table(&device.store).zip(device.store.get::<SentCall>(call))
    else {
        return;
    };
    let store = &device.store;
    let making = || store.order(queries::table_fight(store)?).shown_making();
    let (mut to, made) = match queries::addressed(store, call) {
        Some(addressed) => (addressed.to, addressed.made),
        None => (Vec::new(), making().filter(|made| store.member(made.by.owner()).is_none())),
    };
    change(&mut to);
    let addressed = AddressedCall { link: link_for_the_table(&sent), to, is_for_all: false, made };
    post(device, table.own_key(PostKind::Call, call), Body::Call(addressed));
}

/// Sends a foe's action to those that it reaches. Each gets a verdict, and what their save left.
pub(crate) fn send_save(device: &mut Device, call: CallId, players: &[PlayerId]) {
    address_call(device, call, |to| *to = players.into());
    send_verdicts(device, call);
}

/// Asks a player for their first save against a foe's affliction, and offers the stage that it gives.
pub(crate) fn send_exposure(
    device: &mut Device,
    fight: EncounterId,
    exposure: Exposure,
    dice: Dice,
) -> Result<(), RollError> {
    let mut guests = queries::guests(&device.store).into_iter();
    let player = guests.find(|(_, guest)| guest.character == Some(exposure.target().owner()));
    let (table, (player, _)) = queries::hosted_table(&device.store)
        .zip(player)
        .ok_or(RollError::refused("They have left the table."))?;
    let (call, affliction) = encounter::expose(device, fight, exposure, dice)?;
    let call = issue_save(device, &call).map_err(|error| RollError::Refused(error.to_string()))?;
    send_save(device, call, &[player]);
    let key = table.own_key(PostKind::Call, call);
    device.store.update(key, |post: &mut Post| post.affliction = Some(affliction.into()));
    Ok(())
}

/// There is one for each call, and another corrects it.
pub(crate) fn send_secret_reply(device: &mut Device, reply: &Reply) {
    let Some(table) = queries::table(&device.store) else { return };
    let reply = table.signed(reply.clone().made_at(device.next_time()));
    post(device, table.own_key(PostKind::Reply, reply.call()), Body::Reply(reply.into()));
}

/// For a hidden target: tells each player how they did, from now on, and offers any damage.
pub(crate) fn send_verdicts(device: &mut Device, call: CallId) {
    let Some(table) = queries::hosted_table(&device.store) else { return };
    let sent = device.store.get::<SentCall>(call).filter(|sent| sent.call.mode == Mode::Hidden);
    let Some(sent) = sent else { return };
    let rows = queries::reply_rows(&device.store, call);
    let ruling = |row: &ReplyRow| {
        let outcome = row.record.outcome.filter(|_| !row.record.is_void() && !row.record.secret)?;
        Some(ReplyVerdict { roll: row.reply, revision: row.record.revision.number, outcome })
    };
    let verdicts = Verdicts { call, rulings: rows.iter().filter_map(ruling).collect() };
    post(device, table.own_key(PostKind::Verdicts, call), Body::Verdicts(verdicts));

    let made = queries::addressed(&device.store, call).and_then(|addressed| addressed.made);
    let asked = device.store.get::<Post>(table.own_key(PostKind::Call, call));
    let affliction = asked.and_then(|post| post.affliction);
    for row in rows.iter() {
        let Player::Character(to) = row.player else { continue };
        let Some(hit) = row.record.incoming(&HitChoices::default()) else { continue };
        let stages = row.record.outcome.map(Affliction::stages_gained).filter(|&stages| stages > 0);
        let caught = affliction.clone().zip(stages).map(|(own, stages)| own.valued(stages));
        let hit = (!hit.is_empty()).then_some(OfferItem::Hit(Hit { level: None, ..hit }));
        let items =
            Vec::from_iter(hit.into_iter().chain(caught.map(Change::Gain).map(OfferItem::Change)));
        let key = table.own_key(PostKind::Offer, PostId::pair(call, to));
        if row.record.can_be_applied() && !items.is_empty() {
            post_offer(
                device,
                key,
                Offer { to, cause: sent.call.label.clone(), items, roll: None, made },
            );
        } else {
            post(device, key, Body::Withdrawn);
        }
    }
}

pub(super) fn renew_verdicts(device: &mut Device, call: CallId) {
    if queries::delivery(&device.store, PostKind::Verdicts, call).is_some() {
        send_verdicts(device, call);
    }
}

/// Follows deleted calls, players who have just joined, and replies since the verdicts were sent.
pub(super) fn refresh_calls(device: &mut Device, table: &Table) {
    let everyone: Vec<_> = queries::guests(&device.store).into_iter().map(|(id, _)| id).collect();
    let posts = queries::posts(&device.store, PostKind::Call).into_iter();
    for (age, (key, Post { body, first_seen, .. })) in posts.enumerate() {
        let (Body::Call(addressed), Ok(call)) = (body, key.id.to_string().parse::<CallId>()) else {
            continue;
        };
        if key.author != table.me {
            continue;
        }
        if !device.store.has::<SentCall>(call) {
            post(device, key, Body::Withdrawn);
            for to in queries::guests(&device.store).into_iter().filter_map(|own| own.1.character) {
                post(
                    device,
                    table.own_key(PostKind::Offer, PostId::pair(call, to)),
                    Body::Withdrawn,
                );
            }
        } else if addressed.is_for_all
            && device.now().abs_diff(first_seen) < JOINING
            && everyone.iter().any(|id| !addressed.to.contains(id))
        {
            post(device, key, Body::Call(AddressedCall { to: everyone.clone(), ..addressed }));
        }
        if age < LATEST_CALLS {
            renew_verdicts(device, call);
        }
    }
}
