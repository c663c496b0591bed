//! Taking in what the relay delivers, and making up for what it has lost.

use super::{RECENT, calls, delivered, gaps, seating};
use crate::character::CharacterWithState;
use crate::commands::{Device, gm, party};
use crate::dice::FaceSource;
use crate::id::{CharacterId, PlayerId, PostId};
use crate::play::table::{Body, Delivery, Fault, Post, PostKey, PostKind, Reception, Stamp, Table};
use crate::play::table::{Message, SentPost};
use crate::play::{Mode, Reply, SentCall, SharedCharacter};
use crate::queries;
use crate::queries::ReplyNews;

pub(crate) struct Arrival {
    pub(crate) stamp: Stamp,
    /// Unsealed.
    pub(crate) content: Result<Vec<u8>, Fault>,
}

/// How some messages came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heard {
    /// On a new connection, before its replay. There may be a gap before them.
    Early,
    /// They are all that the relay has since [`Reception::since`].
    Replay,
    /// The same again, for a relay that is slower to store what it has passed on.
    Recheck,
    /// On the same connection, after that.
    Live,
}

/// `dice` are for secret replies. Says whether the GM has ended the table.
pub(crate) fn receive(
    device: &mut Device,
    arrivals: &[Arrival],
    heard: Heard,
    dice: &mut dyn FaceSource,
) -> bool {
    let Some(table) = queries::table(&device.store) else { return false };
    let mut reception = queries::reception(&device.store);
    let is_replayed = |last: &Stamp| arrivals.iter().any(|arrival| arrival.stamp == *last);
    let is_forgotten = heard == Heard::Replay
        && reception.latest.last().map_or(arrivals.is_empty(), |last| !is_replayed(last));
    if heard == Heard::Replay {
        review_posts(device, &table);
    }
    if is_forgotten {
        // Until it has a message again, the relay is asked for everything.
        reception.latest.clear();
    }
    let mut messages = Vec::new();
    for Arrival { stamp, content } in arrivals {
        let message = content.as_deref().map_err(|&fault| fault).and_then(Message::read);
        reception.judge(stamp, message.as_ref().err().copied());
        if let Ok(message) = message {
            reception.note(message.from, message.after, message.number);
            messages.push(message);
        }
        if heard != Heard::Early {
            reception.pass(stamp);
        }
    }
    if matches!(heard, Heard::Replay | Heard::Recheck) {
        reception.replayed = arrivals.iter().map(|own| own.stamp.time).max().or(reception.replayed);
    }
    device.store.put((), &reception);

    for message in messages {
        if message.from == table.me {
            delivered(device, &message);
        } else {
            let Message { from, posts, .. } = message;
            posts.into_iter().for_each(|post| take_post(device, &table, from, post, dice));
        }
    }
    if is_forgotten {
        gaps::repeat_after(device, 0);
    } else if matches!(heard, Heard::Replay | Heard::Recheck) {
        gaps::repeat_unechoed(device, &table);
    }
    let has_ended = !table.is_host() && queries::has_ended(&device.store);
    if has_ended {
        seating::close(device, table);
    }
    has_ended
}

pub(crate) fn dismiss_faults(device: &mut Device) {
    device.store.update((), |reception: &mut Reception| {
        reception.set_aside.iter_mut().for_each(|each| each.is_dismissed = true);
    });
}

/// Puts back in the outbox what the relay will soon let expire, and drops what no longer matters.
fn review_posts(device: &mut Device, table: &Table) {
    let now = device.now();
    for (key, post) in device.store.all::<Post>() {
        let (age, is_lasting) = (now.saturating_sub(post.touched), post.is_lasting(key.sort));
        if post.delivery != Delivery::Done {
            continue;
        }
        if key.author == table.me && is_lasting && age > RECENT / 2 {
            device.store.put(key, &Post { delivery: Delivery::Waiting, can_wait: false, ..post });
        } else if !is_lasting && age > 2 * RECENT {
            device.store.remove::<Post>(key);
        }
    }
}

fn take_post(
    device: &mut Device,
    table: &Table,
    author: PlayerId,
    SentPost { sort, id, revision, body }: SentPost,
    dice: &mut dyn FaceSource,
) {
    let key = PostKey { sort, author, id };
    let stored = device.store.get::<Post>(key);
    let is_known = stored.as_ref().is_some_and(|stored| stored.revision >= revision);
    if is_known || (sort == PostKind::Sheet && !table.is_host()) {
        return;
    }
    // The post goes in last, so that a tab that dies in between takes it in again.
    match &body {
        Body::Reply(reply) if table.is_host() => take_reply(device, reply, dice),
        Body::Gap(gap) if id == PostId::of(table.me) => gaps::repeat_after(device, gap.after),
        Body::Sheet(who, character) if table.is_host() => {
            take_sheet(device, key, revision, *who, character);
        }

        _ => {}
    }
    let time = device.next_time();
    let mut post = stored.unwrap_or_else(|| Post::new(time));
    post.revise(body, time);
    device.store.put(key, &Post { revision, touched: device.now(), ..post });
}

fn take_reply(device: &mut Device, reply: &Reply, dice: &mut dyn FaceSource) {
    let Some(SentCall { call, .. }) = device.store.get(reply.call()) else { return };
    let fits = queries::reply_news(&device.store, reply) != ReplyNews::OtherSystem
        && reply.roll.secret == (call.mode == Mode::Secret);
    // One that is refused has no name, which the app never sends.
    if fits && gm::collect_reply(device, &call, reply, dice).is_ok() {
        calls::renew_verdicts(device, call.id);
    }
}

/// The player's word on their character takes the place of the party's copy.
fn take_sheet(
    device: &mut Device,
    key: PostKey,
    revision: u64,
    who: CharacterId,
    character: &CharacterWithState,
) {
    // A player who has joined twice has written two posts.
    let others = device.store.ids_under::<Post>(PostKind::Sheet).filter(|other| other.id == key.id);
    if others
        .filter_map(|other| device.store.get::<Post>(other))
        .all(|post| post.revision < revision)
    {
        party::replace(device, &SharedCharacter::new(who, revision, character.clone()));
    }
}
