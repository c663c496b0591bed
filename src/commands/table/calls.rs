//! Whom calls go to, and what goes back.

use crate::commands::Device;
use crate::commands::posts::post;
use crate::id::{CallId, PlayerId, PostId};
use crate::play::table::{
    AddressedCall, Body, Offer, OfferItem, Post, PostKind, ReplyVerdict, Table, Verdicts,
};
use crate::play::{HitChoices, Mode, Player, Reply, SentCall};
use crate::queries;
use crate::queries::ReplyRow;
use crate::rules::Hit;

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
    let addressed = AddressedCall { link: sent.link, to, is_for_all: false, made };
    post(device, table.own_key(PostKind::Call, call), Body::Call(addressed));
}

/// Sends a foe's action to those that it reaches. Each gets a verdict, and what their save left.
pub(crate) fn send_save(device: &mut Device, call: CallId, players: &[PlayerId]) {
    address_call(device, call, |to| *to = players.into());
    send_verdicts(device, call);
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
    for row in rows.iter() {
        let Player::Character(to) = row.player else { continue };
        let Some(hit) = row.record.incoming(&HitChoices::default()) else { continue };
        let lands = row.record.can_be_applied() && !hit.is_empty();
        let items = vec![OfferItem::Hit(Hit { level: None, ..hit })];
        let offer = Offer { to, cause: sent.call.label.clone(), items, roll: None, made };
        let body = if lands { Body::Offer(offer) } else { Body::Withdrawn };
        post(device, table.own_key(PostKind::Offer, PostId::pair(call, to)), body);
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
