use std::ops::RangeInclusive;

use crate::check::{CheckError, Modifier, Odds, Reroll, Roll, Ruling, Stack, Table, Verdict};
use crate::dice::FaceSource;

/// What a system must supply for its checks to be rolled, explained and weighed.
pub(crate) trait Ruleset {
    /// Refuses options that are past a limit.
    fn validate(&self) -> Result<(), CheckError>;

    /// One line for each of `modifiers`, in order, then any that the options add.
    fn stack(&self, base: i32, modifiers: &[Modifier]) -> Stack;

    /// Throws the dice, applies the player's rerolls and judges what stands.
    fn play(
        &self,
        stack: &Stack,
        target: Option<i32>,
        rerolls: &[Reroll],
        dice: &mut dyn FaceSource,
    ) -> Result<(Table, Ruling), CheckError>;

    /// Counts the ways to each outcome with the function by which `play` judges.
    fn odds(&self, bonus: i32, target: i32) -> Odds;

    /// The odds over equally likely rolls, where the player has no choice left to make.
    fn odds_over(&self, rolls: &[Roll], _target: i32) -> Result<Odds, CheckError> {
        let mut odds = Odds::default();
        for roll in rolls {
            odds.add(roll.verdict()?.outcome.ok_or(CheckError::NoTarget)?, 1.0);
        }
        Ok(odds)
    }

    /// Every reroll that `play` might accept.
    fn rerolls(&self) -> Vec<Reroll> {
        Vec::new()
    }

    /// The least and most that the dice can add.
    fn dice_range(&self) -> RangeInclusive<i32> {
        1..=20
    }

    /// How far the options move the target.
    fn target_shift(&self) -> i32 {
        0
    }

    /// The target that applies where the GM names none.
    fn default_target(&self) -> Option<i32> {
        None
    }

    /// Whether the options spend a point before the roll.
    fn costs_a_point(&self) -> bool {
        false
    }

    /// What else moved the margin as a modifier would.
    fn other_swings(&self, _verdict: &Verdict) -> Vec<Modifier> {
        Vec::new()
    }
}
