//! Putting the GM's verdicts on a player's own rolls.

use super::aiming::{LATEST_ROLLS, show, take_record};
use crate::commands::{Device, rolls};
use crate::id::RollId;
use crate::play::RollRecord;
use crate::play::table::{Body, Post, PostKind, Table};
use crate::queries;
use crate::rules::Outcome;

/// Puts one verdict that has come on its roll, where the card, history and the rules all find it.
pub(super) fn take_verdict(device: &mut Device, table: &Table) -> bool {
    let own = |sort| {
        let keys = Vec::from_iter(
            device.store.ids_under::<Post>(sort).filter(|key| key.author == table.me),
        );
        keys.into_iter().rev().take(LATEST_ROLLS).rev()
    };
    for key in [PostKind::Aimed, PostKind::Reply, PostKind::Roll].map(own).into_iter().flatten() {
        let store = &device.store;
        let sent = store.get::<Post>(key).map(|post| post.body);
        let has_changed = match sent {
            Some(Body::Aimed(sent)) => {
                let outcome = queries::ruling_on(store, &sent).and_then(|own| own.outcome);
                let record = store
                    .get::<RollRecord>(sent.id)
                    .filter(|own| outcome.is_some() && own.outcome != outcome);
                let mut now = sent.clone();
                record.inspect(|record| take_record(store, &mut now, record)).is_some()
                    && now.record == sent.record
                    && show(device, &now, outcome)
            }
            Some(Body::Reply(sent)) if sent.roll.target().is_none() => {
                let outcome = queries::ruling(store, sent.id);
                take_outcome(device, sent.id, &sent.roll, outcome)
            }
            Some(Body::Roll(id, sent)) if sent.awaited_stage().is_some() => {
                let outcome = queries::ruling_for(store, id, &sent).and_then(|own| own.outcome);
                take_outcome(device, id, &sent, outcome)
            }
            _ => false,
        };
        if has_changed {
            return true;
        }
    }
    false
}

/// Unless the roll has changed since it was sent.
fn take_outcome(
    device: &mut Device,
    id: RollId,
    sent: &RollRecord,
    outcome: Option<Outcome>,
) -> bool {
    let is_news = |own: RollRecord| own.outcome != outcome && own.check_roll() == sent.check_roll();
    let change = |own: &mut RollRecord| {
        own.outcome = outcome;
        Ok(())
    };
    outcome.is_some()
        && device.store.get(id).is_some_and(is_news)
        && rolls::revise(device, id, change).is_ok()
}
