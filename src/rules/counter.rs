//! Whatever is used up and comes back: spell slots, focus points, ammunition, uses a day.

use crate::choice::choices;
use crate::id::{CounterId, SheetId};
use crate::text::name_or;

choices! {
    /// What brings a counter back. A night's rest refills all but the first kind.
    #[derive(Default)]
    pub(crate) enum Refill {
        Never = "By hand",
        Fight = "After each fight",
        Refocus = "One with each Refocus",
TenMinutes = "After ten minutes' rest",
        #[default]
        Rest = "After a night's rest",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counter {
    pub(crate) id: CounterId,
    pub(crate) name: String,
    pub(crate) most: u32,
    pub(crate) refill: Refill,
}

impl Counter {
    /// One that its system's rules lower and raise. It has at least 1.
    pub(crate) fn tally(name: &str, most: i32) -> Self {
        let most = most.max(1).unsigned_abs();
        Self { id: CounterId::named(name), name: name.into(), most, refill: Refill::Never }
    }

    pub(crate) fn title(&self) -> String {
        name_or(&self.name, "Uses")
    }

    /// How much of it is still used up after a rest, a Refocus or the end of a fight.
    pub(crate) fn used_after(&self, occasion: Refill, used: u32) -> u32 {
        match (self.refill, occasion) {
            (Refill::Never, _) => used,
            (_, Refill::Rest)
            | (Refill::Fight, Refill::Fight)
            | (Refill::Fight | Refill::TenMinutes, Refill::Refocus) => 0,
            (Refill::Refocus, Refill::Refocus) => used.min(self.most).saturating_sub(1),
            _ => used,
        }
    }
}

/// What doing something uses up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    Counter(CounterId, u32),
    /// d616's pool of that name.
    Focus(u32),
}

impl Cost {
    pub(crate) fn amount(self) -> u32 {
        let (Self::Counter(_, amount) | Self::Focus(amount)) = self;
        amount
    }

    /// So many of the same thing.
    pub(crate) fn times(self, amount: u32) -> Self {
        match self {
            Self::Counter(id, _) => Self::Counter(id, amount),
            Self::Focus(_) => Self::Focus(amount),
        }
    }
}
