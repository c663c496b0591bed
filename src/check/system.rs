//! The enums that choose a system at run time.

use serde::{Deserialize, Serialize};

use crate::choice::{Choice, choices};
use crate::creature::Fight;
use crate::id::CharacterId;
use crate::rules::{FightTerms, Game, Ladder, PointPool, Purpose, Purposes, Ruleset};
use crate::systems::{d616, open4e, pf2e, psr};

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

impl System {
    /// The app opens with it, and a record that names no system was made in it.
    pub(crate) const FIRST: Self = Self::Pf2e;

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
            Self::ALL.iter().find(|system| system.game().code.eq_ignore_ascii_case(name.trim()));
        by_code.copied().or_else(|| Self::from_label(name))
    }

    /// Not by way of [`System::fight`], which would bring every fight's rules into the first download.
    pub(crate) fn game(self) -> &'static Game {
        match self {
            Self::Pf2e => &pf2e::GAME,
            Self::D616 => &d616::GAME,
            Self::Psr => &psr::GAME,
            Self::Open4e => &open4e::GAME,
        }
    }

    pub(crate) fn terms(self) -> &'static FightTerms {
        self.fight().terms()
    }

    pub(crate) fn of_fight(fight: Fight) -> Self {
        Self::named(fight.game().code).expect("every fight is a system's")
    }

    pub(crate) fn ladders(self) -> &'static [Ladder] {
        match self {
            Self::Pf2e => &pf2e::LADDERS,
            Self::D616 => &d616::LADDERS,
            Self::Psr => &psr::LADDERS,
            Self::Open4e => &open4e::LADDERS,
        }
    }

    /// What the events of someone who plays it with no sheet are kept under.
    pub(crate) fn guest(self) -> CharacterId {
        CharacterId::reserved(self.game().code)
    }

    pub(crate) fn of_guest(id: CharacterId) -> Option<Self> {
        Self::ALL.iter().copied().find(|system| system.guest() == id)
    }

    /// What someone who plays it with no sheet has to spend.
    pub(crate) fn usual_points(self) -> Option<PointPool> {
        match self {
            Self::Pf2e => Some(pf2e::HERO_POINTS),
            Self::D616 => Some(d616::KARMA),
            Self::Psr | Self::Open4e => None,
        }
    }

    /// The checks that are the die alone, each with its usual target.
    pub(super) fn flat_checks(self) -> &'static [(&'static str, Option<i32>)] {
        match self {
            Self::Pf2e => &pf2e::FLAT_CHECKS,
            Self::D616 | Self::Psr | Self::Open4e => &[],
        }
    }

    pub(crate) fn fight(self) -> Fight {
        match self {
            Self::Pf2e => &pf2e::Fight,
            Self::D616 => &d616::Fight,
            Self::Psr => &psr::Fight,
            Self::Open4e => &open4e::Fight,
        }
    }
}

/// Runs the same code on whichever system's value an enum holds.
macro_rules! per_system {
    ($enum:ident, $value:expr, $own:ident => $body:expr) => {
        match $value {
            $enum::Pf2e($own) => $body,
            $enum::D616($own) => $body,
            $enum::Psr($own) => $body,
            $enum::Open4e($own) => $body,
        }
    };
}
pub(crate) use per_system;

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
        per_system!(Self, self, rules => rules.default_target())
    }

    pub(crate) fn plain(system: System) -> Self {
        match system {
            System::Pf2e => pf2e::Rules::default().into(),
            System::D616 => d616::Rules::default().into(),
            System::Psr => psr::Rules::default().into(),
            System::Open4e => open4e::Rules::default().into(),
        }
    }

    /// Takes from `other` the options that describe the target, which a GM may name after the roll.
    pub(crate) fn take_target_options(&mut self, other: &Self) {
        per_system!(Self, self, rules => {
            if let Some(other) = SystemRules::within(other) {
                rules.take_target_options(other);
            }
        });
    }

    /// Clears the options that are paid for or used up, before the check is rolled again.
    pub(crate) fn forget_spent(&mut self) {
        per_system!(Self, self, rules => rules.forget_spent());
    }

    pub(crate) fn target_word(&self) -> &'static str {
        let own = per_system!(Self, self, rules => rules.own_target_word());
        own.unwrap_or(self.system().game().target_word)
    }

    pub(crate) fn target_shift(&self) -> i32 {
        per_system!(Self, self, rules => rules.target_shift())
    }

    pub(crate) fn set(&mut self, purpose: Purpose) {
        per_system!(Self, self, rules => rules.set(purpose));
    }

    pub(crate) fn purposes(&self) -> Purposes {
        per_system!(Self, self, rules => rules.purposes())
    }

    /// The options that bear on a verdict and that a player can choose, in words.
    pub(crate) fn described(&self) -> Vec<String> {
        per_system!(Self, self, rules => rules.described()).into_iter().flatten().collect()
    }

    /// Whether the options spend a point before the roll.
    pub(crate) fn costs_a_point(&self) -> bool {
        per_system!(Self, self, rules => rules.costs_a_point())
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

/// One system's options, as a variant of [`Rules`].
pub(crate) trait SystemRules: Ruleset<Note: Into<Note>> + Into<Rules> {
    fn within(rules: &Rules) -> Option<&Self>;

    fn within_mut(rules: &mut Rules) -> Option<&mut Self>;
}

macro_rules! variants {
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

        impl SystemRules for $module::Rules {
            fn within(rules: &Rules) -> Option<&Self> {
                if let Rules::$variant(own) = rules { Some(own) } else { None }
            }

            fn within_mut(rules: &mut Rules) -> Option<&mut Self> {
                if let Rules::$variant(own) = rules { Some(own) } else { None }
            }
        }
    )+};
}
variants!(pf2e => Pf2e, d616 => D616, psr => Psr, open4e => Open4e);
