//! The live table as this device knows it.

mod aimed;
mod offers;
mod turns;

use std::cmp::Reverse;

pub(crate) use aimed::*;
pub(crate) use offers::*;
pub(crate) use turns::*;

use crate::character::CharacterWithState;
use crate::format::link::Link;
use crate::id::{CallId, CharacterId, PlayerId, PostId, RollId};
use crate::play::table::{
    AddressedCall, Body, Delivery, Gap, Guest, Post, PostKey, PostKind, Reception, Table,
    TableOptions,
};
use crate::play::{Answer, Call, RollRecord, WayToApply};
use crate::rules::Outcome;
use crate::storage::Store;
use crate::text::same_name;

/// A call that has come for this device's player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WaitingCall {
    pub(crate) key: PostKey,
    pub(crate) call: Call,
    pub(crate) link: String,
}

impl Table {
    pub(crate) fn own_key(&self, sort: PostKind, subject: impl Into<String>) -> PostKey {
        PostKey { sort, author: self.me, id: PostId::of(subject) }
    }
}

/// The table that the user is at, and has not left.
pub(crate) fn table(store: &Store) -> Option<Table> {
    store.get::<Table>(()).filter(|table| table.closed.is_none())
}

pub(crate) fn hosted_table(store: &Store) -> Option<Table> {
    table(store).filter(Table::is_host)
}

pub(crate) fn reception(store: &Store) -> Reception {
    store.get(()).unwrap_or_default()
}

/// Newest first.
pub(crate) fn posts(store: &Store, sort: PostKind) -> Vec<(PostKey, Post)> {
    let keys = store.ids_under::<Post>(sort);
    let mut posts: Vec<(_, Post)> = keys.filter_map(|key| Some((key, store.get(key)?))).collect();
    posts.sort_by_key(|(_, post)| Reverse(post.first_seen));
    posts
}

pub(crate) fn own_posts(store: &Store) -> Vec<(PostKey, Post)> {
    let me = store.get::<Table>(()).map(|table| table.me);
    let keys = store.ids::<Post>().filter(|key| Some(key.author) == me);
    keys.filter_map(|key| Some((key, store.get(key)?))).collect()
}

/// This device's posts that the relay has not taken yet.
pub(crate) fn outbox(store: &Store) -> Vec<(PostKey, Post)> {
    let mut posts = own_posts(store);
    posts.retain(|(_, post)| post.delivery == Delivery::Waiting);
    posts
}

/// `None` until the GM has been heard from.
pub(crate) fn options(store: &Store) -> Option<TableOptions> {
    posts(store, PostKind::Host).into_iter().find_map(|(_, post)| match post.body {
        Body::Host(options) => Some(options),
        _ => None,
    })
}

pub(crate) fn is_saving_messages(store: &Store) -> bool {
    options(store).is_some_and(|options| options.is_saving)
}

/// Whether the GM has ended it, and all that the GM sent before that has come.
pub(crate) fn has_ended(store: &Store) -> bool {
    let hosts = posts(store, PostKind::Host);
    let ended = hosts.iter().find(|(_, post)| post.body == Body::Withdrawn);
    ended.is_some_and(|(key, _)| reception(store).gaps().all(|(author, _)| author != key.author))
}

/// The messages of others that this device has missed, and has not asked for yet.
pub(crate) fn unasked_gaps(store: &Store) -> Vec<(PostKey, Gap)> {
    let Some(table) = table(store) else { return Vec::new() };
    let unasked = |(author, gap)| {
        let key = table.own_key(PostKind::Gap, author);
        let is_asked = store.get::<Post>(key).is_some_and(|post| post.body == Body::Gap(gap));
        (author != table.me && !is_asked).then_some((key, gap))
    };
    reception(store).gaps().filter_map(unasked).collect()
}

/// Whether something between the GM and a player who is here is known to be missing.
pub(crate) fn is_missing_news(store: &Store) -> bool {
    let Some(table) = table(store) else { return false };
    reception(store).gaps().any(|(author, _)| match table.is_host() {
        true => guests(store).iter().any(|(id, _)| *id == author),
        false => store.ids_under::<Post>(PostKind::Host).any(|key| key.author == author),
    })
}

/// Anyone's posts of a kind about one subject.
fn posts_about(store: &Store, sort: PostKind, id: PostId) -> impl Iterator<Item = (PostKey, Post)> {
    let keys = store.ids_under::<Post>(sort).filter(move |key| key.id == id);
    keys.filter_map(|key| Some((key, store.get(key)?)))
}

/// Whether this device has a roll for a call, and has not voided it.
pub(crate) fn is_answered(store: &Store, call: CallId) -> bool {
    let answer = store.get::<Answer>(call);
    answer.is_some_and(|own| store.get::<RollRecord>(own.roll).is_none_or(|roll| !roll.is_void()))
}

/// In the order in which they joined. One who joins again takes their own place.
pub(crate) fn guests(store: &Store) -> Vec<(PlayerId, Guest)> {
    let mut guests: Vec<(PlayerId, Guest)> = Vec::new();
    for key in store.ids_under::<Post>(PostKind::Guest) {
        let Some(Post { body: Body::Guest(guest), .. }) = store.get(key) else { continue };
        guests.retain(|(_, other)| {
            other.character != guest.character
                || (guest.character.is_none() && !same_name(&other.name, &guest.name))
        });
        guests.push((key.author, guest));
    }
    guests
}

/// Whether this device is the GM's, and the character's player has the last word on it.
pub(crate) fn is_played_live(store: &Store, character: CharacterId) -> bool {
    hosted_table(store).is_some()
        && guests(store).iter().any(|(_, guest)| guest.character == Some(character))
}

/// Where a call has been made at this table.
pub(crate) fn addressed(store: &Store, call: CallId) -> Option<AddressedCall> {
    let key = store.ids_under::<Post>(PostKind::Call).find(|key| key.id == PostId::of(call))?;
    match store.get::<Post>(key)?.body {
        Body::Call(addressed) => Some(addressed),
        _ => None,
    }
}

/// Newest first.
pub(crate) fn waiting_calls(store: &Store) -> Vec<WaitingCall> {
    let Some(table) = table(store) else { return Vec::new() };
    let mut posts = posts(store, PostKind::Call);
    posts.retain(|(_, post)| !post.is_settled);
    // After a gap they arrive together, so the GM's own times give the order.
    posts.sort_by_key(|(_, post)| Reverse(post.revision));
    let waiting = posts.into_iter().filter_map(|(key, post)| {
        let Body::Call(AddressedCall { link, to, .. }) = post.body else { return None };
        to.contains(&table.me).then_some(())?;
        let Ok(Link::Call(call)) = Link::read(&link) else { return None };
        let is_waiting = !is_answered(store, call.id)
            && !store.has::<Post>(table.own_key(PostKind::Reply, call.id));
        is_waiting.then_some(WaitingCall { key, call, link })
    });
    waiting.collect()
}

/// What the GM made of this device's reply as it stands, if they have said.
pub(crate) fn ruling(store: &Store, roll: RollId) -> Option<Outcome> {
    let post = store.get::<Post>(table(store)?.own_key(PostKind::Reply, roll))?;
    let Body::Reply(reply) = post.body else { return None };
    verdict_on(store, roll, &reply.roll)
}

/// The same for anyone's reply, as it was sent.
fn verdict_on(store: &Store, roll: RollId, sent: &RollRecord) -> Option<Outcome> {
    let (_, post) = posts_about(store, PostKind::Verdicts, PostId::of(sent.call()?)).next()?;
    let Body::Verdicts(verdicts) = post.body else { return None };
    let mut rulings = verdicts.rulings.into_iter();
    Some(rulings.find(|each| (each.roll, each.revision) == (roll, sent.revision.number))?.outcome)
}

/// What a roll's card offers its roller. The damage of a hidden save at a live table comes as
/// the GM's offer, and is not offered twice.
pub(crate) fn ways_to_apply(
    store: &Store,
    record: &RollRecord,
    who: &crate::creature::InPlay,
) -> Vec<WayToApply> {
    let is_called =
        |call| store.ids_under::<Post>(PostKind::Call).any(|key| key.id == PostId::of(call));
    let comes_from_gm = record.target().is_none() && record.call().is_some_and(is_called);
    if comes_from_gm { Vec::new() } else { record.ways_to_apply(who, store.session()) }
}

/// Of this device's own post about a subject.
pub(crate) fn delivery(
    store: &Store,
    sort: PostKind,
    subject: impl Into<String>,
) -> Option<Delivery> {
    Some(store.get::<Post>(table(store)?.own_key(sort, subject))?.delivery)
}

/// A secret roll never leaves the device, and nor does a foe's, which gives its numbers away.
pub(crate) fn can_show(store: &Store, record: &RollRecord) -> bool {
    !record.secret
        && !record.revision.is_other_version
        && record.who.is_none_or(|who| store.has::<CharacterWithState>(who))
}
