//! What the four systems share: a check, the roll made for it, its verdict and its odds.

mod error;
mod insight;
mod modifier;
mod odds;
mod outcome;
mod roll;
mod stacking;
#[cfg(test)]
mod tests;
mod verdict;

use serde::{Deserialize, Serialize};

pub use error::CheckError;
pub(crate) use insight::{Advice, Band, Decider};
pub use modifier::Modifier;
pub(crate) use modifier::nudge;
pub use odds::Odds;
pub(crate) use odds::percent;
pub use outcome::Outcome;
pub use roll::{Reroll, Roll};
pub(crate) use stacking::Stack;
pub use stacking::{Line, Suppressed};
pub use verdict::{Cause, Thrown, Verdict};
pub(crate) use verdict::{Ruling, Table};

use crate::dice::FaceSource;
use crate::systems::{Rules, System};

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
        Ok(self.rules.ruleset().odds(bonus, target))
    }

    /// A check with a system's plain options and nothing added.
    pub(crate) fn blank(system: System) -> Self {
        Self::new(Rules::plain(system), 0)
    }

    /// Changes the options. A target that was only the default follows it.
    pub(crate) fn change_rules(&mut self, change: &dyn Fn(&mut Rules)) {
        let was_default = self.target == self.rules.default_target();
        change(&mut self.rules);
        if was_default {
            self.target = self.rules.default_target();
        }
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
        let rules = self.rules.ruleset();
        rules.validate()?;
        Ok(rules.stack(self.base, &self.modifiers))
    }

    /// The number that a sheet prints. An invalid check reports its fault when it is rolled.
    pub(crate) fn bonus(&self) -> i32 {
        self.stack().map_or(self.base, |stack| stack.sum())
    }

    pub(crate) fn effective_target(&self) -> Option<i32> {
        Some(self.target? + self.rules.ruleset().target_shift())
    }
}
