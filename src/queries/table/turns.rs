//! The fight that the table is in, and whose turn it is.

use std::collections::BTreeSet;

use super::{posts, table};
use crate::id::{EncounterId, EventId};
use crate::play::encounter::{OrderChange, Phase};
use crate::play::table::{Body, Post, PostKey, PostKind, TurnEnd, TurnOrder, TurnPlace};
use crate::storage::Store;

/// The entry that last passed an encounter's turn, or ended it.
pub(crate) fn last_turn(store: &Store, fight: EncounterId) -> Option<EventId> {
    let is_turn = |change: &OrderChange| matches!(change, OrderChange::Turn(..) | OrderChange::End);
    store.log(fight).find(|(_, line)| line.moves.iter().any(is_turn)).map(|(id, _)| id)
}

/// On the GM's device, the fight whose turn moved last. Once that is over, one that was left
/// unfinished before it does not take its place.
pub(crate) fn table_fight(store: &Store) -> Option<EncounterId> {
    let shown =
        store.ids_under::<Post>(PostKind::Order).filter_map(|key| key.id.to_string().parse().ok());
    let unfinished = store.unfinished_encounters();
    let fights = BTreeSet::from_iter(shown.chain(unfinished.iter().copied()));
    let (_, latest) =
        fights.into_iter().filter_map(|id| Some((last_turn(store, id)?, id))).max()?;
    (unfinished.contains(&latest) && store.phase(latest) == Phase::Running).then_some(latest)
}

pub(crate) fn turn_ends(store: &Store) -> Vec<TurnEnd> {
    let end =
        |(_, post): (_, Post)| if let Body::TurnEnd(end) = post.body { Some(end) } else { None };
    posts(store, PostKind::TurnEnd).into_iter().filter_map(end).collect()
}

/// Every fight that the table has had, as players' End turns leave it, the last changed first.
pub(crate) fn turn_orders(store: &Store) -> Vec<(PostKey, TurnOrder)> {
    let (mut orders, ends) = (posts(store, PostKind::Order), turn_ends(store));
    orders.sort_by_key(|(_, post)| std::cmp::Reverse(post.revision));
    let order = |(key, post): (_, Post)| match post.body {
        Body::Order(order) => Some((key, order.after(&ends))),
        _ => None,
    };
    orders.into_iter().filter_map(order).collect()
}

/// That of the fight that is on.
pub(crate) fn turn_order(store: &Store) -> Option<TurnOrder> {
    turn_orders(store).into_iter().map(|(_, order)| order).find(|order| !order.is_over)
}

/// The fight that this device's player is in, and their place in it.
pub(crate) fn own_place(store: &Store) -> Option<(TurnOrder, TurnPlace)> {
    let guest = table(store).filter(|table| !table.is_display)?.guest?;
    let order = turn_order(store)?;
    let place = order.place_of(&guest)?.clone();
    Some((order, place))
}
