//! Starting, joining and leaving a table.

use super::{refresh, turns};
use crate::commands::posts::post;
use crate::commands::{Device, data};
use crate::id::{CharacterId, base36};
use crate::play::RollError;
use crate::play::table::{
    Body, Guest, Invitation, Post, PostKey, PostKind, Reception, Relay, RelayChoice, Table,
    TableOptions,
};
use crate::queries;
use crate::text::{LONGEST_NAME, fold};

/// Two of these make a topic of 124 random bits.
const TOPIC_DIGITS: usize = 12;

/// With a blank, tables start on the usual relay again.
pub(crate) fn choose_relay(device: &mut Device, address: &str) {
    match address.trim() {
        "" => device.store.remove::<RelayChoice>(()),
        address => device.store.put((), &RelayChoice { address: address.into() }),
    }
}

/// A new topic and key shut out everyone who had the last table's.
pub(crate) fn start(device: &mut Device, relay: Relay) {
    let options = TableOptions { saves_messages: relay.is_public(), ..TableOptions::default() };
    let topic = base36(device.random(), TOPIC_DIGITS) + &base36(device.random(), TOPIC_DIGITS);
    let key = (u128::from(device.random()) << 64 | u128::from(device.random())).to_be_bytes();
    let table = sit_down(device, Invitation { relay, topic, key }, None);
    post(device, table.own_key(PostKind::Host, table.me), Body::Host(options));
    refresh(device);
}

/// With a character, the name may be left blank.
pub(crate) fn join(
    device: &mut Device,
    invitation: &Invitation,
    name: &str,
    character: Option<CharacterId>,
) -> Result<(), RollError> {
    let sheet = character.and_then(|id| device.store.character(id));
    let name = match &sheet {
        _ if !fold(name).is_empty() => name.trim().to_owned(),
        Some(sheet) => sheet.title(),
        None => return Err(RollError::refused("Type your name, so that the table knows you.")),
    };
    if name.chars().count() > LONGEST_NAME {
        return Err(RollError::refused("A name has up to 100 characters."));
    }
    if sheet.is_none() {
        data::change_settings(device, |settings| settings.signature.clone_from(&name));
    }
    let guest = Guest { name, character: character.filter(|_| sheet.is_some()) };
    sit_down(device, invitation.clone(), Some(guest));
    refresh(device);
    Ok(())
}

/// For a screen that the whole room reads. It says nothing, and so costs no message.
pub(crate) fn join_as_display(device: &mut Device, invitation: &Invitation) {
    let guest = Guest { name: String::new(), character: None };
    let table = sit_down(device, invitation.clone(), Some(guest));
    device.store.put((), &Table { is_display: true, ..table });
}

pub(crate) fn play_as(device: &mut Device, character: CharacterId) {
    device.store.update((), |table: &mut Table| {
        table.guest.iter_mut().for_each(|guest| guest.character = Some(character));
    });
}

pub(crate) fn change_options(device: &mut Device, change: impl FnOnce(&mut TableOptions)) {
    let Some(table) = queries::hosted_table(&device.store) else { return };
    let mut options = queries::options(&device.store).unwrap_or_default();
    change(&mut options);
    post(device, table.own_key(PostKind::Host, table.me), Body::Host(options));
}

/// For the GM it ends the table. What is waiting is still sent, if that can be done soon.
pub(crate) fn leave(device: &mut Device) {
    refresh(device);
    let Some(table) = queries::table(&device.store) else { return };
    let sort = if table.is_host() { PostKind::Host } else { PostKind::Guest };
    post(device, table.own_key(sort, table.me), Body::Withdrawn);
    close(device, table);
}

pub(super) fn close(device: &mut Device, table: Table) {
    turns::forget_makers(device, &table, |_| false);
    let closed = Some(device.now());
    device.store.put((), &Table { closed, ..table });
}

/// A player may come back to a table that goes on, and must then find what they did as they left it.
pub(super) fn put_away(device: &mut Device, table: &Table) {
    if table.is_host() || table.is_display || queries::has_ended(&device.store) {
        return forget(device);
    }
    let left = Some((table.invitation.topic.clone(), table.me));
    let reception = Reception { left, ..queries::reception(&device.store) };
    device.store.put((), &reception);
    device.store.remove::<Table>(());
    let is_shown =
        |key: &PostKey| matches!(key.sort, PostKind::Reply | PostKind::Roll | PostKind::Aimed);
    let of_others =
        device.store.ids::<Post>().filter(|key| key.author != table.me).filter(is_shown);
    of_others.for_each(|key| device.store.remove::<Post>(key));
}

/// Rolls, replies and the party stay.
fn forget(device: &mut Device) {
    device.store.remove::<Table>(());
    device.store.remove::<Reception>(());
    let posts: Vec<_> = device.store.ids::<Post>().collect();
    posts.into_iter().for_each(|key| device.store.remove::<Post>(key));
}

fn sit_down(device: &mut Device, invitation: Invitation, guest: Option<Guest>) -> Table {
    let last = device.store.get::<Table>(()).filter(|last| !last.is_host());
    let last = last.map(|last| (last.invitation.topic, last.me));
    let left = last.or(queries::reception(&device.store).left);
    let me = left.filter(|(topic, _)| *topic == invitation.topic).map(|(_, me)| me);
    let me = me.unwrap_or_else(|| {
        forget(device);
        device.new_id()
    });
    let table = Table {
        invitation,
        me,
        guest,
        is_display: false,
        aim: Default::default(),
        passed: 0,
        audience: Vec::new(),
        closed: None,
    };
    device.store.put((), &table);
    table
}
