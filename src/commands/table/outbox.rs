//! What to send, and when.

use super::seating::put_away;
use crate::commands::Device;
use crate::play::table::{Delivery, Message, Post, PostKey, PostKind, Reception, SentPost, Table};
use crate::queries;
use crate::storage::Store;

/// How long after leaving a table the others may still be told.
const FAREWELL: u64 = 10 * 60_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outgoing {
    Send(Message),
    /// In milliseconds.
    Wait(u64),
    Nothing,
}

/// What a table that saves messages lets wait just now. The GM's screen marks what that leaves old.
#[derive(Default)]
struct Thrift {
    is_on: bool,
    in_fight: bool,
    in_own_turn: bool,
    holds_sheet: bool,
}

impl Thrift {
    fn of(store: &Store, table: &Table, waiting: &[(PostKey, Post)]) -> Self {
        if table.closed.is_some() || !queries::is_saving_messages(store) {
            return Self::default();
        }
        let place = queries::own_place(store);
        let in_own_turn = place.as_ref().is_some_and(|(_, own)| own.is_acting);
        let holds_receipt = waiting.iter().any(|(key, _)| key.sort == PostKind::Receipt);
        let who = table.character().and_then(|who| store.in_play(who));
        let is_down = who.is_some_and(|who| who.gauges().iter().any(|own| own.current <= 0));
        let holds_sheet = place.is_some() && (in_own_turn || holds_receipt) && !is_down;
        Self { is_on: true, in_fight: place.is_some(), in_own_turn, holds_sheet }
    }

    /// How long a post waits for more changes, or for company. With `None` it only goes along with others.
    fn patience(&self, sort: PostKind, post: &Post) -> Option<u64> {
        let (usual, is_held) = match sort {
            PostKind::Sheet => (2_000, self.holds_sheet),
            PostKind::Order => (400, self.is_on && post.can_wait),
            PostKind::Aimed => (0, self.in_own_turn && post.can_wait),
            PostKind::Receipt => (0, self.in_fight && post.can_wait),
            _ => (0, self.is_on && post.can_wait),
        };
        (!is_held).then_some(usual)
    }
}

/// Once any post is due, as many as fit go in one message, the most pressing first.
pub(crate) fn outgoing(device: &mut Device) -> Outgoing {
    let Some(table) = device.store.get::<Table>(()) else { return Outgoing::Nothing };
    let (now, mut waiting) = (device.now(), queries::outbox(&device.store));
    if let Some(closed) = table.closed {
        let has_ended = !table.is_host() && queries::has_ended(&device.store);
        if has_ended || waiting.is_empty() || now.abs_diff(closed) > FAREWELL {
            if queries::waiting_offers(&device.store).is_empty() {
                put_away(device, &table);
            }
            return Outgoing::Nothing;
        }
    }
    if waiting.is_empty() {
        return Outgoing::Nothing;
    }
    let thrift = Thrift::of(&device.store, &table, &waiting);
    let wait = |(key, post): &(PostKey, Post)| {
        Some(thrift.patience(key.sort, post)?.saturating_sub(now.abs_diff(post.touched)))
    };
    match waiting.iter().filter_map(wait).min() {
        None => return Outgoing::Nothing,
        Some(wait @ 1..) => return Outgoing::Wait(wait),
        Some(0) => {}
    }
    waiting.sort_by_key(|each| (wait(each).unwrap_or(u64::MAX), each.1.revision));

    let fits = |message: &Message| Message::read(&message.to_bytes()).is_ok();
    let mut reception = queries::reception(&device.store);
    reception.tried = reception.tried.saturating_add(1);
    let after = reception.repeats_after.unwrap_or(u32::MAX).min(reception.taken);
    let mut message = Message { from: table.me, number: reception.tried, after, posts: Vec::new() };
    device.store.put((), &reception);
    let sent = |(key, post): (PostKey, Post)| SentPost {
        sort: key.sort,
        id: key.id,
        revision: post.revision,
        body: post.body,
    };
    message.posts.extend(waiting.iter().cloned().map(sent));
    if fits(&message) {
        return Outgoing::Send(message);
    }
    message.posts.clear();
    for (key, post) in waiting {
        message.posts.push(sent((key, post)));
        if !fits(&message) {
            message.posts.pop();
            if !message.posts.is_empty() {
                break;
            }
            device.store.update(key, |post: &mut Post| post.delivery = Delivery::TooLarge);
        }
    }
    if message.posts.is_empty() { outgoing(device) } else { Outgoing::Send(message) }
}

/// Sends what has been waiting for company.
pub(crate) fn send_now(device: &mut Device) {
    for (key, post) in queries::outbox(&device.store) {
        device.store.put(key, &Post { can_wait: false, ..post });
    }
}

/// The relay has taken a message. A post that was changed meanwhile goes on waiting.
pub(crate) fn delivered(device: &mut Device, message: &Message) {
    let now = device.now();
    device.store.update((), |own: &mut Reception| {
        own.taken = own.taken.max(message.number);
        own.repeats_after.take_if(|after| message.number == own.tried && message.after <= *after);
    });
    for sent in &message.posts {
        let key = PostKey { sort: sent.sort, author: message.from, id: sent.id };
        device.store.update(key, |post: &mut Post| {
            let is_awaited = post.delivery == Delivery::Waiting && post.sent_in <= message.number;
            if post.revision == sent.revision && is_awaited {
                (post.delivery, post.sent_in) = (Delivery::Done, message.number);
                post.touched = now;
            }
        });
    }
}
