//! Working out this device's posts from its records, so that rolling needs to know of no table.

use super::{RECENT, aiming, calls, foes, offers, turns, verdicts};
use crate::commands::posts::post;
use crate::commands::{Device, party};
use crate::dice::FaceSource;
use crate::id::{CounterId, PostId, RollId, SheetId, TimedId};
use crate::play::table::{Body, Guest, Post, PostKey, PostKind, SAVING_FROM, Table, TableOptions};
use crate::play::{Application, Reply, RollRecord};
use crate::queries;

/// Takes the next step that the table's news calls for, and says whether there was one. Each is a
/// command of its own, so that it can be undone alone. They all come before [`refresh`].
pub(crate) fn follow(device: &mut Device, dice: &mut dyn FaceSource) -> bool {
    match queries::table(&device.store) {
        None => false,
        Some(table) if table.is_host() => turns::pass_ended_turn(device),
        Some(table) => {
            aiming::aim_new_roll(device, &table, dice)
                || verdicts::take_verdict(device, &table)
                || turns::follow_turns(device, &table)
        }
    }
}

/// Posts whatever has changed since the last time.
pub(crate) fn refresh(device: &mut Device) {
    let Some(table) = queries::table(&device.store) else { return };
    match &table.guest {
        Some(_) if table.is_display => return,
        Some(guest) => refresh_guest(device, &table, guest),
        None => {
            refresh_options(device, &table);
            refresh_party(device);
            calls::refresh_calls(device, &table);
            turns::refresh_order(device, &table);
            foes::refresh_rulings(device, &table);
            foes::refresh_stage_rulings(device, &table);
        }
    }
    refresh_rolls(device, &table);
    offers::refresh_offers(device, &table);
}

/// Sends a roll to everyone. Its rerolls and corrections follow it.
pub(crate) fn show_roll(device: &mut Device, id: RollId) {
    let record = device.store.get(id).filter(|record| queries::can_show(&device.store, record));
    if let Some((table, record)) = queries::table(&device.store).zip(record) {
        post_roll(device, &table, PostKind::Roll, id, &record);
    }
}

fn refresh_guest(device: &mut Device, table: &Table, guest: &Guest) {
    let sheet = guest.character.and_then(|id| Some((id, device.store.player(id)?.copy())));
    let guest = Guest { character: sheet.as_ref().map(|(id, _)| *id), ..guest.clone() };
    post(device, table.own_key(PostKind::Guest, table.me), Body::Guest(guest));
    if let Some((id, mut character)) = sheet {
        // These change at every turn or cast, and the GM's screen shows none of them.
        let state = &mut character.state;
        (state.turn, state.due) = Default::default();
        let tallies = character.character.system().terms().tallies;
        state.used.retain(|&id, _| tallies.iter().any(|name| CounterId::named(name) == id));
        character.character.last_import = None;
        post(device, table.own_key(PostKind::Sheet, id), Body::Sheet(id, character.into()));
    }
    aiming::refresh_aimed(device, table);
}

fn refresh_party(device: &mut Device) {
    for (author, guest) in queries::guests(&device.store) {
        let has_come = |&id: &_| {
            device.store.has::<Post>(PostKey { sort: PostKind::Sheet, author, id: PostId::of(id) })
        };
        if let Some(id) = guest.character.filter(has_come) {
            party::reconcile(device, id);
        }
    }
}

fn refresh_options(device: &mut Device, table: &Table) {
    let Some(options) = queries::options(&device.store) else { return };
    let count = queries::reception(&device.store).count_on(device.now());
    let options =
        TableOptions { is_saving: options.saves_messages && count >= SAVING_FROM, ..options };
    post(device, table.own_key(PostKind::Host, table.me), Body::Host(options));
}

fn refresh_rolls(device: &mut Device, table: &Table) {
    let (store, now) = (&device.store, device.now());
    let is_guest = !table.is_host();
    let shows_all = queries::options(store).is_some_and(|options| options.shows_all)
        && !queries::is_saving_messages(store);
    // A change of the table's options must not send the whole evening's rolls.
    let hosts = queries::posts(store, PostKind::Host);
    let options_since = hosts.first().map_or(u64::MAX, |(_, post)| post.first_seen);

    let mut wanted = Vec::new();
    for id in store.ids_since::<RollRecord>(now.saturating_sub(RECENT)).rev() {
        let is_shown = store.has::<Post>(table.own_key(PostKind::Roll, id));
        let record = (is_guest || is_shown).then(|| store.get::<RollRecord>(id)).flatten();
        let Some(record) = record.filter(|record| queries::can_show(store, record)) else {
            continue;
        };
        if is_guest && record.call().is_some_and(|call| queries::addressed(store, call).is_some()) {
            wanted.push((PostKind::Reply, id, record));
        } else if is_shown
            || record.awaited_stage().is_some()
            || (shows_all
                && id.time() > options_since
                && !store.has::<Post>(table.own_key(PostKind::Aimed, id)))
        {
            wanted.push((PostKind::Roll, id, record));
        }
    }
    for (sort, id, record) in wanted.into_iter().rev() {
        post_roll(device, table, sort, id, &record);
    }
}

fn post_roll(device: &mut Device, table: &Table, sort: PostKind, id: RollId, record: &RollRecord) {
    let key = table.own_key(sort, id);
    let mut reply = table.signed(Reply::new(id, record));
    reply.roll.application = Application::None;
    if sort == PostKind::Roll {
        reply.roll.damage.clone_from(&record.damage);
        reply.roll = reply.roll.with_check(|own| own.circumstances.ends = record.awaited_stage());
    }
    // Taking a roll's damage revises it, in a way that nobody else needs to hear of.
    let is_same = |(_, sent): (RollId, &RollRecord)| {
        *sent == RollRecord { revision: sent.revision.clone(), ..reply.roll.clone() }
    };
    if device.store.get::<Post>(key).is_some_and(|post| post.body.roll().is_some_and(is_same)) {
        return;
    }
    let body = if sort == PostKind::Roll {
        Body::Roll(id, reply.roll.into())
    } else {
        Body::Reply(reply.into())
    };
    post(device, key, body);
}
