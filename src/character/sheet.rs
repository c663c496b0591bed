use crate::check::{System, per_system};
use crate::creature::SystemSheet;
use crate::systems::{d616, open4e, pf2e, psr};

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "few are held at once, most of them Pathfinder's")]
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

    /// A few words under the character's name.
    pub(crate) fn summary(&self) -> String {
        self.own().summary()
    }

    /// With the level and the armor of `answers`, which older sheets lack. Unanswered, they are a new sheet's.
    pub(crate) fn completed_from(&self, answers: &Self) -> Self {
        let mut sheet = self.clone();
        match (&mut sheet, answers) {
            (Self::Psr(own), Self::Psr(new)) => {
                (own.level, own.armor) = (new.level.or(Some(1)), new.armor.or(Some(0)));
                (own.dexterity_limit, own.shield) = (new.dexterity_limit, new.shield);
            }
            (Self::Open4e(own), Self::Open4e(new)) => {
                (own.level, own.armor, own.heavy_armor) =
                    (new.level.or(Some(1)), new.armor.or(Some(0)), new.heavy_armor);
            }
            _ => {}
        }
        sheet
    }

    pub(crate) fn own(&self) -> &dyn SystemSheet {
        per_system!(Self, self, sheet => sheet)
    }
}
