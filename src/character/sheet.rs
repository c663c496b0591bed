use serde::{Deserialize, Serialize};

use super::{DamageOffer, Effect, Prepared, Stat};
use crate::play::Purse;
use crate::systems::{System, d616, open4e, pf2e, psr};

/// What a system's sheet must supply.
pub(crate) trait SystemSheet {
    /// A few words under the character's name.
    fn summary(&self) -> String;

    fn ability_names(&self) -> &'static [&'static str];

    /// Every line, with no effect or override applied.
    fn stats(&self) -> Vec<Stat>;

    /// Lines that repeat one of `stats`, overrides included, under another name.
    fn echoes(&self, _stats: &[Stat]) -> Vec<Stat> {
        Vec::new()
    }

    /// Gives a custom row the options that its scope implies.
    fn complete_row(&self, row: &mut Stat);

    /// Applies the sheet's conditions, and whatever follows from the options now chosen.
    fn adapt(&self, prepared: &mut Prepared);

    /// The ways to roll an attack's damage, with the extra damage that is turned on.
    fn damage(&self, _attack: &Stat, _extras: &[&Effect]) -> Vec<DamageOffer> {
        Vec::new()
    }

    /// Turns on or off a condition that rolls can end.
    fn switch(&mut self, _name: &str, _on: bool) {}

    /// The names of the conditions that are on.
    fn conditions(&self) -> Vec<String> {
        Vec::new()
    }

    /// Hero points or Karma, in a system that has them.
    fn purse(&self) -> Option<Purse> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Sheet {
    Pf2e(pf2e::sheet::Sheet),
    D616(d616::sheet::Sheet),
    Psr(psr::sheet::Sheet),
    Open4e(open4e::sheet::Sheet),
}

impl Sheet {
    pub(crate) fn blank(system: System) -> Self {
        match system {
            System::Pf2e => Self::Pf2e(pf2e::sheet::Sheet::blank()),
            System::D616 => Self::D616(d616::sheet::Sheet::blank()),
            System::Psr => Self::Psr(psr::sheet::Sheet::blank()),
            System::Open4e => Self::Open4e(open4e::sheet::Sheet::blank()),
        }
    }

    pub(crate) fn system(&self) -> System {
        match self {
            Self::Pf2e(_) => System::Pf2e,
            Self::D616(_) => System::D616,
            Self::Psr(_) => System::Psr,
            Self::Open4e(_) => System::Open4e,
        }
    }

    pub(crate) fn rules(&self) -> &dyn SystemSheet {
        match self {
            Self::Pf2e(sheet) => sheet,
            Self::D616(sheet) => sheet,
            Self::Psr(sheet) => sheet,
            Self::Open4e(sheet) => sheet,
        }
    }

    pub(super) fn rules_mut(&mut self) -> &mut dyn SystemSheet {
        match self {
            Self::Pf2e(sheet) => sheet,
            Self::D616(sheet) => sheet,
            Self::Psr(sheet) => sheet,
            Self::Open4e(sheet) => sheet,
        }
    }
}
