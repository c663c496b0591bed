//! A check in any system, the roll made for it, its verdict and its odds.

mod against;
mod chips;
mod edges;
mod follows;
mod insight;
#[cfg(test)]
mod ladder_tests;
mod lookup;
mod prepare;
mod roll;
mod system;
#[cfg(test)]
mod tests;
mod verdict;

use serde::{Deserialize, Serialize};

pub(crate) use chips::Chip;
pub(crate) use insight::{Advice, Band, Decider};
pub(crate) use prepare::{Circumstances, PendingCheck};
pub use roll::Roll;
pub use system::{Note, Rules, System};
pub(crate) use system::{SystemRules, per_system};
pub use verdict::Verdict;

use crate::dice::FaceSource;
use crate::rules::{CheckError, Modifier, Odds, Ruleset, Stack};

const MOST_MODIFIERS: usize = 1_000;

/// Everything that is known before the dice fall.
///
/// ```
/// use rollcall::dice::Scripted;
/// use rollcall::{Check, Modifier, Outcome, pf2e};
///
/// let check = Check::new(pf2e::Rules::default(), 9)
///     .with(Modifier::bonus(1).of_type("status").named("Bless"))
///     .with(Modifier::bonus(2).of_type("status").named("Heroism"))
///     .against(25);
/// let verdict = check.roll(&mut Scripted::new(&[14]))?.verdict()?;
///
/// assert_eq!((verdict.total, verdict.outcome), (25, Some(Outcome::Success)));
/// assert!(verdict.lines[0].suppressed.is_some());
/// # Ok::<(), rollcall::CheckError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Check {
    /// The system, with its options.
    pub rules: Rules,
    /// The signed number from the sheet. It is no bonus, and stacks with everything.
    pub base: i32,
    /// Bonuses and penalties, in any order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<Modifier>,
    /// The DC, TN, mark or difficulty, if it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<i32>,
}

impl Check {
    /// A check with no modifiers and no target.
    pub fn new(rules: impl Into<Rules>, base: i32) -> Self {
        Self { rules: rules.into(), base, modifiers: Vec::new(), target: None }
    }

    /// Adds a modifier.
    #[must_use]
    pub fn with(mut self, modifier: Modifier) -> Self {
        self.modifiers.push(modifier);
        self
    }

    /// Sets the target.
    #[must_use]
    pub fn against(self, target: i32) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Throws the dice, with any rerolls that the rules force.
    pub fn roll(&self, dice: &mut dyn FaceSource) -> Result<Roll, CheckError> {
        Roll::unthrown(self.clone()).completed(dice)
    }

    /// The chance of each outcome, with edges and any reroll in hand played best.
    pub fn odds(&self) -> Result<Odds, CheckError> {
        let bonus = self.stack()?.sum();
        let target = self.effective_target().ok_or(CheckError::NoTarget)?;
        Ok(per_system!(Rules, &self.rules, rules => rules.odds(bonus, target)))
    }

    /// A check with a system's plain options and nothing added.
    pub(crate) fn blank(system: System) -> Self {
        Self::new(Rules::plain(system), 0)
    }

    /// Changes the options. A target that was only the default follows it.
    pub(crate) fn change_rules(&mut self, change: impl FnOnce(&mut Rules)) {
        let was_default = self.target == self.rules.default_target();
        change(&mut self.rules);
        if was_default {
            self.target = self.rules.default_target();
        }
    }

    /// Corrects the base of a finished roll, and what follows from it.
    pub(crate) fn correct_base(&mut self, base: i32) {
        let by = base.saturating_sub(self.base);
        per_system!(Rules, &mut self.rules, rules => rules.base_corrected(by));
        self.base = base;
    }

    /// Validates the inputs and works out what is added to the dice.
    pub(crate) fn stack(&self) -> Result<Stack, CheckError> {
        CheckError::unless_within(
            self.modifiers.len() <= MOST_MODIFIERS,
            "A check takes up to 1,000 modifiers.",
        )?;
        CheckError::unless_small(&[self.base, self.target.unwrap_or(0)])?;
        for modifier in &self.modifiers {
            CheckError::unless_small(&[modifier.value])?;
        }
        per_system!(Rules, &self.rules, rules => {
            rules.validate()?;
            Ok(rules.stack(self.base, &self.modifiers))
        })
    }

    /// The number that a sheet prints. An invalid check reports its fault when it is rolled.
    pub(crate) fn bonus(&self) -> i32 {
        self.stack().map_or(self.base, |stack| stack.sum())
    }

    pub(crate) fn effective_target(&self) -> Option<i32> {
        Some(self.target? + self.rules.target_shift())
    }
}
