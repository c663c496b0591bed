//! Offers, as a player and as the GM see them.

use super::{
    addressed, guests, has_ended, hosted_table, is_saving_messages, last_turn, posts, posts_about,
};
use crate::choice::choices;
use crate::id::{CallId, CharacterId, CombatantId, EncounterId, SourceId, TimedId};
use crate::play::table::{Body, Offer, Post, PostKey, PostKind, Table};
use crate::play::{Player, SentCall};
use crate::queries::replies::reply_rows;
use crate::storage::Store;

/// An offer that has come for this device's character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WaitingOffer {
    pub(crate) key: PostKey,
    /// `None` where it was withdrawn after it had been accepted.
    pub(crate) offer: Option<Offer>,
    /// It takes the place of one that was accepted.
    pub(crate) is_correction: bool,
}

choices! {
    pub(crate) enum OfferState {
        Unrolled = "to roll",
        Unharmed = "takes nothing",
        Waits = "waits",
        Taken = "taken",
        Declined = "declined",
    }
}

/// One cause, and how far each of those that it reached has got with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OfferLine {
    pub(crate) cause: String,
    pub(crate) players: Vec<(String, OfferState)>,
}

/// Who has answered an offer as it stands, and whether they took it.
fn receipts(store: &Store, key: PostKey, offer: &Post) -> impl Iterator<Item = (PostKey, bool)> {
    let version = offer.version();
    posts_about(store, PostKind::Receipt, key.id).filter_map(move |(key, post)| match post.body {
        Body::Receipt(receipt) if receipt.version == version => Some((key, receipt.is_taken)),
        _ => None,
    })
}

fn state(store: &Store, key: PostKey, offer: &Post) -> OfferState {
    match receipts(store, key, offer).map(|(_, is_taken)| is_taken).max() {
        None => OfferState::Waits,
        Some(true) => OfferState::Taken,
        Some(false) => OfferState::Declined,
    }
}

/// Oldest first, as they are to be taken. They outlast the GM's ending the table.
pub(crate) fn waiting_offers(store: &Store) -> Vec<WaitingOffer> {
    let table = store.get::<Table>(()).filter(|own| own.closed.is_none() || has_ended(store));
    let Some((character, me)) = table.and_then(|own| Some((own.character()?, own.me))) else {
        return Vec::new();
    };
    let mut posts = posts(store, PostKind::Offer);
    // The same character may have answered from another phone, or before its storage was cleared.
    posts.retain(|(key, post)| {
        !post.is_settled && receipts(store, *key, post).all(|(receipt, _)| receipt.author == me)
    });
    posts.sort_by_key(|(_, post)| post.revision);
    let waiting = posts.into_iter().filter_map(|(key, post)| {
        let is_correction = !post.events.is_empty();
        let offer = match post.body {
            Body::Offer(offer) if offer.to == character => Some(offer),
            Body::Withdrawn if is_correction => None,
            _ => return None,
        };
        Some(WaitingOffer { key, offer, is_correction })
    });
    waiting.collect()
}

/// Whose offers have had no answer, from anyone, once for each.
pub(crate) fn open_offers(store: &Store) -> Vec<CharacterId> {
    let open = |(key, post): (PostKey, Post)| match &post.body {
        Body::Offer(offer) if state(store, key, &post) == OfferState::Waits => Some(offer.to),
        _ => None,
    };
    posts(store, PostKind::Offer).into_iter().filter_map(open).collect()
}

/// Who took an offer that has been withdrawn since, and still has its result.
fn owing_an_undo(store: &Store) -> Vec<CharacterId> {
    let mut offers = posts(store, PostKind::Offer);
    offers.retain(|(_, post)| post.body == Body::Withdrawn);
    let receipts = offers.iter().flat_map(|(key, _)| posts_about(store, PostKind::Receipt, key.id));
    let taken =
        receipts.filter(|(_, post)| matches!(post.body, Body::Receipt(own) if own.is_taken));
    let character = |(key, _): (PostKey, Post)| {
        guests(store).into_iter().find(|(player, _)| *player == key.author)?.1.character
    };
    taken.filter_map(character).collect()
}

/// The players whose numbers may have changed on their phones, and not yet on the GM's.
pub(crate) fn out_of_date(store: &Store, fight: EncounterId) -> Vec<CombatantId> {
    if hosted_table(store).is_none() {
        return Vec::new();
    }
    let mut behind = [open_offers(store), owing_an_undo(store)].concat();
    if is_saving_messages(store) {
        behind.extend(store.order(fight).turn.map(CombatantId::owner));
    }
    let seated = guests(store).into_iter().filter_map(|(_, guest)| guest.character);
    seated.filter(|who| behind.contains(who)).map(CombatantId::of_owner).collect()
}

/// What the GM has sent to players in a fight: all that is open, and what they have just answered.
pub(crate) fn offer_lines(store: &Store, fight: EncounterId) -> Vec<OfferLine> {
    let Some(table) = hosted_table(store) else { return Vec::new() };
    let (guests, turn_began) = (guests(store), last_turn(store, fight).map_or(0, TimedId::time));
    let mut lines: Vec<OfferLine> = Vec::new();
    let mut add = |cause: &str, name: &str, state| {
        if lines.iter().all(|line| line.cause != cause) {
            lines.push(OfferLine { cause: cause.into(), players: Vec::new() });
        }
        let line = lines.iter_mut().filter(|line| line.cause == cause);
        line.for_each(|line| line.players.push((name.into(), state)));
    };
    for (key, post) in posts(store, PostKind::Offer).into_iter().rev() {
        let Body::Offer(offer) = &post.body else { continue };
        let guest = guests.iter().find(|(_, guest)| guest.character == Some(offer.to));
        let mut answers = posts_about(store, PostKind::Receipt, key.id);
        let is_recent = answers.any(|(_, receipt)| receipt.first_seen > turn_began);
        let state = state(store, key, &post);
        if let Some((_, guest)) = guest.filter(|_| key.author == table.me)
            && (state == OfferState::Waits || is_recent)
        {
            add(&offer.cause, &guest.name, state);
        }
    }
    for (key, post) in posts(store, PostKind::Call) {
        let call =
            key.id.to_string().parse::<CallId>().ok().filter(|_| post.first_seen > turn_began);
        let Some((call, to)) =
            call.and_then(|id| store.get::<SentCall>(id).zip(addressed(store, id)))
        else {
            continue;
        };
        let (call, rows) = (&call.call, reply_rows(store, call.call.id));
        for (_, guest) in guests.iter().filter(|(id, _)| to.to.contains(id) && call.hit.is_some()) {
            let Some(who) = guest.character else { continue };
            let offer = table.own_key(PostKind::Offer, crate::id::PostId::pair(call.id, who));
            if store.get::<Post>(offer).is_none_or(|post| post.body == Body::Withdrawn) {
                let has_rolled = rows
                    .iter()
                    .any(|row| row.player == Player::Character(who) && !row.record.is_void());
                add(
                    &call.label,
                    &guest.name,
                    if has_rolled { OfferState::Unharmed } else { OfferState::Unrolled },
                );
            }
        }
    }
    lines
}

/// On the GM's device, the DC at which a player last caught an affliction.
pub(crate) fn withheld_dc(store: &Store, who: CharacterId, affliction: SourceId) -> Option<i32> {
    let mut offers = posts(store, PostKind::Offer).into_iter();
    offers.find_map(|(_, post)| {
        matches!(&post.body, Body::Offer(offer) if offer.to == who).then_some(())?;
        post.withheld.iter().find(|(id, _)| *id == affliction).map(|&(_, dc)| dc)
    })
}
