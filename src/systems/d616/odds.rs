//! Exact d616 odds, by working back from the last reroll over all 216 hands.

use super::check::judge;
use super::hand::Hand;
use crate::check::{Odds, Outcome};

/// Ways for the remaining rerolls to fall. Integers, so that ties between plays break exactly.
///
/// The field order is the order of preference, which the derived `Ord` follows.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Ways {
    any_success: u64,
    fantastic_success: u64,
    fantastic_failure: u64,
    plain_failure: u64,
}

impl Ways {
    fn only(outcome: Outcome) -> Self {
        Self {
            any_success: outcome.is_success().into(),
            fantastic_success: (outcome == Outcome::FantasticSuccess).into(),
            fantastic_failure: (outcome == Outcome::FantasticFailure).into(),
            plain_failure: (outcome == Outcome::Failure).into(),
        }
    }
}

/// How each hand can end, given the rerolls still to come.
pub(super) struct Prospects(Vec<Ways>);

impl Prospects {
    pub(super) fn new(bonus: i32, target: i32, edges: u32, troubles: u32) -> Self {
        let mut prospects =
            Self(Hand::all().map(|hand| Ways::only(judge(hand, bonus, target))).collect());
        for _ in 0..edges {
            prospects = Self(Hand::all().map(|hand| prospects.with_edge(hand)).collect());
        }
        for _ in 0..troubles {
            prospects = Self(Hand::all().map(|hand| prospects.with_trouble(hand)).collect());
        }
        prospects
    }

    /// The odds over equally likely hands.
    pub(super) fn over(&self, hands: &mut dyn Iterator<Item = Hand>) -> Odds {
        let ways = self.total(hands);
        let mut odds = Odds::default();
        odds.add(Outcome::FantasticSuccess, ways.fantastic_success as f64);
        odds.add(Outcome::Success, (ways.any_success - ways.fantastic_success) as f64);
        odds.add(Outcome::FantasticFailure, ways.fantastic_failure as f64);
        odds.add(Outcome::Failure, ways.plain_failure as f64);
        odds
    }

    fn with_edge(&self, hand: Hand) -> Ways {
        let on = |place| self.total(&mut (1..7).map(|face| hand.after_edge(place, face)));
        on(0).max(on(1)).max(on(2))
    }

    fn with_trouble(&self, hand: Hand) -> Ways {
        self.total(
            &mut (1..7)
                .map(|face| if hand.is_ultimate() { hand } else { hand.after_trouble(face) }),
        )
    }

    fn total(&self, hands: &mut dyn Iterator<Item = Hand>) -> Ways {
        let mut total = Ways::default();
        for hand in hands {
            let ways = &self.0[hand.index()];
            total.any_success += ways.any_success;
            total.fantastic_success += ways.fantastic_success;
            total.fantastic_failure += ways.fantastic_failure;
            total.plain_failure += ways.plain_failure;
        }
        total
    }
}
