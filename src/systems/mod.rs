//! The rule systems, and the enums that choose among them at run time.

mod d20;
pub mod d616;
mod ladder;
pub mod open4e;
pub mod pf2e;
pub mod psr;
mod ruleset;

use serde::{Deserialize, Serialize};

pub(crate) use ladder::{Climb, Ladder, Rungs};
pub(crate) use ruleset::Ruleset;

use crate::character::Grant;
use crate::choice::{Choice, choices};

choices! {
    /// A rule system.
    #[non_exhaustive]
    pub enum System {
        /// Pathfinder, second edition.
        Pf2e = "Pathfinder 2e",
        /// The Marvel Multiverse RPG's d616.
        D616 = "Marvel d616",
        /// Proxi's System Reference.
        Psr = "PSR",
        /// Open 4E.
        Open4e = "Open 4E",
    }
}

/// The words and lists in which systems differ.
pub(crate) struct Facts {
    /// The name in links and `resolve` requests.
    pub(crate) code: &'static str,
    pub(crate) target_word: &'static str,
    pub(crate) game_master: &'static str,
    pub(crate) ladders: &'static [Ladder],
    /// The types on offer for a modifier, the default first. Empty where modifiers simply add.
    pub(crate) modifier_types: &'static [&'static str],
    /// Whether players may make up types of their own.
    pub(crate) free_types: bool,
    /// The kinds of roll that an effect or a custom row can belong to.
    pub(crate) scopes: &'static [&'static str],
    pub(crate) grants: &'static [Grant],
}

impl System {
    /// Finds a system by its code (`pf2e`, `d616`, `psr`, `open4e`) or name, in any case.
    ///
    /// ```
    /// use rollcall::System;
    ///
    /// assert_eq!(System::named("PF2e"), Some(System::Pf2e));
    /// assert_eq!(System::named("Open 4E"), Some(System::Open4e));
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        let by_code =
            Self::ALL.iter().find(|system| system.facts().code.eq_ignore_ascii_case(name.trim()));
        by_code.copied().or_else(|| Self::from_label(name))
    }

    pub(crate) fn facts(self) -> &'static Facts {
        match self {
            Self::Pf2e => &pf2e::FACTS,
            Self::D616 => &d616::FACTS,
            Self::Psr => &psr::FACTS,
            Self::Open4e => &open4e::FACTS,
        }
    }
}

/// A system with its options for one check. Each system's `Rules` converts into this.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rules {
    /// Pathfinder 2e.
    Pf2e(pf2e::Rules),
    /// Marvel d616.
    D616(d616::Rules),
    /// PSR.
    Psr(psr::Rules),
    /// Open 4E.
    Open4e(open4e::Rules),
}

impl Rules {
    /// The system that these options belong to.
    pub fn system(&self) -> System {
        match self {
            Self::Pf2e(_) => System::Pf2e,
            Self::D616(_) => System::D616,
            Self::Psr(_) => System::Psr,
            Self::Open4e(_) => System::Open4e,
        }
    }

    /// The target that applies where the GM names none. Only Open 4E has one.
    pub fn default_target(&self) -> Option<i32> {
        self.ruleset().default_target()
    }

    pub(crate) fn plain(system: System) -> Self {
        match system {
            System::Pf2e => pf2e::Rules::default().into(),
            System::D616 => d616::Rules::default().into(),
            System::Psr => psr::Rules::default().into(),
            System::Open4e => open4e::Rules::default().into(),
        }
    }

    pub(crate) fn ruleset(&self) -> &dyn Ruleset {
        match self {
            Self::Pf2e(rules) => rules,
            Self::D616(rules) => rules,
            Self::Psr(rules) => rules,
            Self::Open4e(rules) => rules,
        }
    }

    /// Adds the options of the moment to those from a sheet.
    pub(crate) fn include(&mut self, situation: &Self) {
        match (self, situation) {
            (Self::Pf2e(rules), Self::Pf2e(more)) => rules.include(more),
            (Self::D616(rules), Self::D616(more)) => rules.include(more),
            (Self::Psr(rules), Self::Psr(more)) => rules.include(more),
            (Self::Open4e(rules), Self::Open4e(more)) => rules.include(more),
            _ => {}
        }
    }

    /// Takes from `other` the options that describe the target, which a GM may name after the roll.
    pub(crate) fn take_target_options(&mut self, other: &Self) {
        match (self, other) {
            (Self::Pf2e(rules), Self::Pf2e(other)) => {
                (rules.basic_save_damage, rules.target_off_guard) =
                    (other.basic_save_damage, other.target_off_guard)
            }
            (Self::D616(rules), Self::D616(other)) => {
                (rules.reduction, rules.multiplier) = (other.reduction, other.multiplier)
            }
            (Self::Open4e(rules), Self::Open4e(other)) => rules.creativity = other.creativity,
            _ => {}
        }
    }

    pub(crate) fn target_word(&self) -> &'static str {
        if matches!(self, Self::Pf2e(rules) if rules.attack) {
            "AC"
        } else {
            self.system().facts().target_word
        }
    }

    /// Initiative is compared with other rolls, and has no target.
    pub(crate) fn is_initiative(&self) -> bool {
        matches!(
            self,
            Self::Pf2e(pf2e::Rules { initiative: true, .. })
                | Self::D616(d616::Rules { initiative: true, .. })
        )
    }

    pub(crate) fn is_flat(&self) -> bool {
        matches!(self, Self::Pf2e(rules) if rules.flat)
    }

    pub(crate) fn is_recovery_check(&self) -> bool {
        matches!(self, Self::Pf2e(rules) if rules.recovery)
    }

    /// Clears the options that are paid for or used up, before the check is rolled again.
    pub(crate) fn forget_spent(&mut self) {
        match self {
            Self::D616(rules) => rules.karma = false,
            Self::Pf2e(_) | Self::Psr(_) | Self::Open4e(_) => {}
        }
    }

    /// The same options with nothing left for the player to choose after the dice fall.
    pub(crate) fn without_rerolls(&self) -> Self {
        let mut plain = self.clone();
        match &mut plain {
            Self::Pf2e(rules) => rules.hero_point_in_hand = false,
            Self::D616(rules) => rules.forgo_edges(),
            Self::Psr(rules) => rules.reroll_in_hand = false,
            Self::Open4e(_) => {}
        }
        plain
    }
}

/// A rule that shaped an outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Pathfinder 2e.
    Pf2e(pf2e::Note),
    /// Marvel d616.
    D616(d616::Note),
    /// PSR.
    Psr(psr::Note),
    /// Open 4E.
    Open4e(open4e::Note),
}

macro_rules! wrap {
    ($($module:ident => $variant:ident),+) => {$(
        impl From<$module::Rules> for Rules {
            fn from(rules: $module::Rules) -> Self {
                Self::$variant(rules)
            }
        }

        impl From<$module::Note> for Note {
            fn from(note: $module::Note) -> Self {
                Self::$variant(note)
            }
        }
    )+};
}
wrap!(pf2e => Pf2e, d616 => D616, psr => Psr, open4e => Open4e);
