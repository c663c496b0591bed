//! Spending and refilling points and counters.

use super::model::InPlay;
use crate::id::{CounterId, SheetId};
use crate::rules::{Cost, Counter, Pool, Refill};

/// A counter as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CounterLeft {
    pub(crate) counter: Counter,
    pub(crate) left: u32,
}

impl InPlay {
    /// Hero points or Karma in hand.
    pub(crate) fn points(&self) -> i32 {
        let pool = self.creature.points;
        pool.map_or(0, |pool| {
            pool.start.saturating_add(self.state.points_gained).clamp(0, pool.most)
        })
    }

    pub(crate) fn set_points(&mut self, points: i32) {
        if let Some(pool) = self.creature.points {
            self.state.points_gained = points.clamp(0, pool.most) - pool.start;
        }
    }

    pub(crate) fn can_cheat_death(&self) -> bool {
        self.points() > 0 && self.dying() > 0
    }

    /// Slots, focus points and charges, then the player's own.
    pub(crate) fn counters(&self) -> Vec<CounterLeft> {
        let with_left = |counter: &Counter| {
            let used = self.state.used.get(&counter.id).copied().unwrap_or(0);
            CounterLeft { left: counter.most.saturating_sub(used), counter: counter.clone() }
        };
        self.creature.counters.iter().map(with_left).collect()
    }

    pub(crate) fn counter(&self, id: CounterId) -> Option<CounterLeft> {
        self.counters().into_iter().find(|each| each.counter.id == id)
    }

    /// What is left of a counter that its system names. Foes have none of those.
    pub(crate) fn tally(&self, name: &str) -> Option<CounterLeft> {
        self.counter(CounterId::named(name))
    }

    /// Why it cannot pay, if it cannot.
    pub(crate) fn shortage(&self, cost: Cost) -> Option<String> {
        match cost {
            Cost::Counter(id, amount) => match self.counter(id) {
                None => Some("The sheet has nothing to pay for that with.".into()),
                Some(CounterLeft { left, .. }) if left >= amount => None,
                Some(CounterLeft { counter, left: 0 }) => {
                    Some(format!("{}: none left.", counter.title()))
                }
                Some(CounterLeft { counter, left }) => {
                    Some(format!("{}: only {left} left.", counter.title()))
                }
            },
            Cost::Focus(amount) => {
                let is_short =
                    amount > 0 && i64::from(self.gauge(Pool::Focus)?.current) <= amount.into();
                is_short.then(|| "That would leave no Focus.".into())
            }
        }
    }

    pub(super) fn spend(&mut self, cost: Cost) {
        match cost {
            Cost::Counter(id, amount) => {
                let used = self.state.used.entry(id).or_default();
                *used = used.saturating_add(amount);
            }
            Cost::Focus(amount) => {
                let lost = &mut self.state.lost[Pool::Focus as usize];
                *lost = lost.saturating_add_unsigned(amount);
            }
        }
    }

    /// Two devices may have spent the last use twice, and one given back still shows.
    pub(super) fn regain(&mut self, id: CounterId, amount: u32) {
        let most = self.counter(id).map_or(0, |each| each.counter.most);
        self.state.used.entry(id).and_modify(|used| *used = most.min(*used).saturating_sub(amount));
        self.state.used.retain(|_, used| *used > 0);
    }

    pub(super) fn refill(&mut self, occasion: Refill) {
        let after = |CounterLeft { counter, left }| {
            (counter.id, counter.used_after(occasion, counter.most - left))
        };
        self.state.used =
            self.counters().into_iter().map(after).filter(|(_, used)| *used > 0).collect();
    }
}
