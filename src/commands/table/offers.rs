//! Making, accepting and declining offers.

use crate::commands::posts::{post, post_unhurried};
use crate::commands::{Device, characters, fight};
use crate::commands::{events, play};
use crate::creature::FightError;
use crate::id::{CharacterId, PostId, RollId};
use crate::play::RollRecord;
use crate::play::journal::{Correction, Event};
use crate::play::table::{Body, Offer, Post, PostKey, PostKind, Receipt, Table};
use crate::queries;
use crate::storage::Store;
use crate::text::joined;

/// Offers a roll's healing or buff to an ally, or takes the offer back.
pub(crate) fn give(device: &mut Device, roll: RollId, to: CharacterId, is_given: bool) {
    let Some(table) = queries::table(&device.store) else { return };
    let key = table.own_key(PostKind::Offer, PostId::pair(roll, to));
    let made = match device.store.get::<Post>(key).map(|post| post.body) {
        Some(Body::Offer(earlier)) => earlier.made,
        _ => queries::own_place(&device.store).map(|(_, place)| place.making()),
    };
    let offer = offer_of(&device.store, &table, roll, to).filter(|_| is_given);
    let offer = offer.map(|offer| Offer { made, ..offer });
    post(device, key, offer.map_or(Body::Withdrawn, Body::Offer));
}

fn offer_of(store: &Store, table: &Table, roll: RollId, to: CharacterId) -> Option<Offer> {
    let record = store.get::<RollRecord>(roll)?;
    let items = record.offer_items(record.who.and_then(|who| store.character(who)).as_deref());
    let giver = match &table.guest {
        Some(guest) if record.name.is_empty() => &guest.name,
        _ => &record.name,
    };
    let cause = joined(&[giver, &record.label], ": ");
    (!items.is_empty()).then_some(Offer { to, cause, items, roll: Some(roll), made: None })
}

/// A reroll or a void corrects what the roll gave, and each offer that was answered gets its receipt.
pub(super) fn refresh_offers(device: &mut Device, table: &Table) {
    for (key, post) in queries::posts(&device.store, PostKind::Offer) {
        if key.author != table.me {
            acknowledge(device, table, key, &post);
        }
        if let Body::Offer(Offer { to, roll: Some(roll), .. }) = post.body
            && key.author == table.me
            && device.store.has::<RollRecord>(roll)
        {
            give(device, roll, to, true);
        }
    }
}

fn acknowledge(device: &mut Device, table: &Table, key: PostKey, offer: &Post) {
    let own = table.own_key(PostKind::Receipt, key.id);
    let earlier = device.store.get::<Post>(own).map(|post| post.body);
    let receipt = Receipt { version: offer.version(), is_taken: !offer.is_declined };
    if !matches!(offer.body, Body::Offer(_)) {
        // The GM marks a character until what they took of a withdrawn offer has been dealt with.
        if offer.is_settled || offer.events.is_empty() {
            post(device, own, Body::Withdrawn);
        }
        return;
    }
    // The GM marks a character with an open offer, so only the first answer can wait.
    if offer.is_settled {
        post_unhurried(device, own, Body::Receipt(receipt), earlier.is_none());
    } else if matches!(earlier, Some(Body::Receipt(old)) if old.version == receipt.version) {
        post(device, own, Body::Withdrawn);
    }
}

/// A corrected or withdrawn offer first undoes what accepting it did before.
pub(crate) fn accept_offer(
    device: &mut Device,
    key: PostKey,
    blocked: bool,
) -> Result<(), FightError> {
    let waiting =
        queries::waiting_offers(&device.store).into_iter().find(|waiting| waiting.key == key);
    let (Some(waiting), Some(post), Some(who)) = (
        waiting,
        device.store.get::<Post>(key),
        device.store.get::<Table>(()).and_then(|own| own.character()),
    ) else {
        return Err(FightError::Refused("That is no longer on offer."));
    };
    let maker = waiting.offer.as_ref().and_then(|offer| offer.made);
    let order = queries::turn_order(&device.store);
    let now = maker.zip(order).and_then(|(made, order)| Some(order.place(made.by)?.ticks));
    let changes = |device: &Device| match &waiting.offer {
        Some(offer) => offer.changes(&fight::standing(device, who)?, blocked, now),
        None => Ok(Vec::new()),
    };
    // What is refused changes nothing.
    changes(device)?;
    if let Some(&since) = post.events.first() {
        events::correct(
            &mut device.store,
            &[who].into(),
            &Correction { since, key: since.into() },
            |store| {
                store.change_to(who).events.extend(post.events.iter().copied().map(Event::Undo));
            },
        );
    }
    let made = changes(device)?;
    if let Some(offer) = &waiting.offer {
        characters::edit(device, who, |character| {
            character.sources.extend(offer.new_sources(&character.sources))
        });
    }
    let events = Vec::from_iter((!made.is_empty()).then(|| device.store.entry_id()));
    play::change(device, who, made);
    device.store.put(key, &Post { is_settled: true, is_declined: false, events, ..post });
    Ok(())
}

/// Puts a call, an offer or a player's roll away.
pub(crate) fn dismiss(device: &mut Device, key: PostKey) {
    device.store.update(key, |post: &mut Post| (post.is_settled, post.is_declined) = (true, true));
}
