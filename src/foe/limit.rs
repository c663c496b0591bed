//! How often an attack, an ability or a spell can be used.

use crate::id::StatId;
use crate::text::joined;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// So many, and what they are counted by: "day".
    Uses(i32, String),
    /// The rounds to wait after a use, as dice or a number.
    Recharge(String),
    /// It is back at the start of the first turn whose d6 shows this much or more.
    RechargeOn(u32),
    EachRound,
}

impl Limit {
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Uses(uses, per) => joined(&[&format!("{uses}×"), per], " per "),
            Self::Recharge(rounds) => format!("recharge {rounds}"),
            Self::RechargeOn(6) => "recharge on a 6".into(),
            Self::RechargeOn(face) => format!("recharge on {face}–6"),
            Self::EachRound => "once a round".into(),
        }
    }
}

/// What a use is counted against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    pub(crate) id: StatId,
    pub(crate) limit: Option<Limit>,
}
