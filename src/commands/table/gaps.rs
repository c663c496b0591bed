//! Making up for messages that a device has missed, or the relay has lost.

use super::RECENT;
use crate::commands::Device;
use crate::commands::posts::post;
use crate::play::table::{Body, Delivery, Post, Table};
use crate::queries;

/// A relay that has taken a message has passed it back to its sender by then.
const ECHO_WITHIN: u64 = 10_000;

/// For gaps that the relay's replay has not filled.
pub(crate) fn ask_again(device: &mut Device) {
    for (key, gap) in queries::unasked_gaps(&device.store) {
        post(device, key, Body::Gap(gap));
    }
}

/// Puts back in the outbox all that went in the messages since this one, and still matters.
pub(super) fn repeat_after(device: &mut Device, after: u32) {
    let (mut reception, now) = (queries::reception(&device.store), device.now());
    for (key, post) in queries::own_posts(&device.store) {
        let matters = post.is_lasting(key.sort) || now.saturating_sub(post.touched) < RECENT;
        // Version 2 numbered no message.
        if matters && post.delivery != Delivery::TooLarge && (post.sent_in > after || after == 0) {
            let (delivery, sent_in) = (Delivery::Waiting, reception.tried.saturating_add(1));
            device.store.put(key, &Post { delivery, sent_in, can_wait: false, ..post });
        }
    }
    reception.repeats_after = Some(reception.repeats_after.map_or(after, |own| own.min(after)));
    device.store.put((), &reception);
}

/// Nobody else can notice the loss of a device's last message.
pub(super) fn repeat_unechoed(device: &mut Device, table: &Table) {
    let (echoed, now) = (queries::reception(&device.store).whole_until(table.me), device.now());
    let is_lost = |(_, post): &(_, Post)| {
        let age = now.saturating_sub(post.touched);
        post.delivery == Delivery::Done
            && post.sent_in > echoed
            && (ECHO_WITHIN..RECENT).contains(&age)
    };
    if queries::own_posts(&device.store).iter().any(is_lost) {
        repeat_after(device, echoed);
    }
}
