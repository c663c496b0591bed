use serde::{Deserialize, Serialize};

use super::{Check, Rules, Verdict, per_system};
use crate::dice::{Die, FaceError, FaceSource, Recorded, Scripted};
use crate::rules::{CheckError, Hit, Odds, Reroll, Ruleset};

/// A check, its faces and the player's choices. Everything else is derived from these.
///
/// ```
/// use rollcall::dice::Scripted;
/// use rollcall::{Check, Outcome, Reroll, pf2e};
///
/// let mut dice = Scripted::new(&[7, 3]);
/// let roll = Check::new(pf2e::Rules::default(), 5).against(15).roll(&mut dice)?;
/// assert_eq!(roll.odds_after(Reroll::HeroPoint)?.better_than(Outcome::Failure), 0.55);
///
/// let roll = roll.reroll(Reroll::HeroPoint, &mut dice)?;
/// assert_eq!(roll.verdict()?.total, 8);
/// assert!(roll.open_rerolls().is_empty());
/// # Ok::<(), rollcall::CheckError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub(crate) check: Check,
    pub(crate) faces: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) rerolls: Vec<Reroll>,
}

impl Roll {
    /// The check that was rolled.
    pub fn check(&self) -> &Check {
        &self.check
    }

    /// The total, outcome and explanation. Only a roll deserialized from damaged data fails.
    pub fn verdict(&self) -> Result<Verdict, CheckError> {
        self.settle(&mut Scripted::new(&self.faces))
    }

    /// The same roll after one more reroll, or the rule that forbids it.
    pub fn reroll(&self, reroll: Reroll, dice: &mut dyn FaceSource) -> Result<Self, CheckError> {
        let mut next = self.clone();
        next.rerolls.push(reroll);
        next.completed(dice)
    }

    /// The rerolls that the rules still allow, whether or not the player can pay for them.
    pub fn open_rerolls(&self) -> Vec<Reroll> {
        let mut rerolls = per_system!(Rules, &self.check.rules, rules => rules.rerolls());
        rerolls.retain(|&reroll| self.reroll(reroll, &mut Scripted::new(&[1])).is_ok());
        rerolls
    }

    /// The chance of each outcome if `reroll` is taken next, and any edges left are played best.
    pub fn odds_after(&self, reroll: Reroll) -> Result<Odds, CheckError> {
        let sample = self.reroll(reroll, &mut Scripted::new(&[1]))?.verdict()?;
        let target = sample.target.ok_or(CheckError::NoTarget)?;
        let sides = sample.dice.last().map_or(1, |thrown| thrown.die.sides());
        let with_face = |face| {
            let mut faces: Vec<_> = sample.dice.iter().map(|thrown| thrown.face).collect();
            faces.pop();
            faces.push(face);
            faces
        };
        let throws: Vec<_> = (1..=sides).map(with_face).collect();
        let (stack, rerolls) = (self.check.stack()?, [&self.rerolls[..], &[reroll]].concat());
        per_system!(Rules, &self.check.rules, rules => rules.odds_over(&stack, target, &rerolls, &throws))
    }

    /// The die that a reroll would throw.
    pub(super) fn die_of(&self, reroll: Reroll) -> Option<Die> {
        match self.reroll(reroll, &mut Scripted::new(&[])) {
            Err(CheckError::Face(FaceError::Missing(die))) => Some(die),
            _ => None,
        }
    }

    /// As initiative, whether it has no turn in the first round.
    pub(crate) fn loses_the_first_round(&self) -> bool {
        self.verdict().is_ok_and(|verdict| per_system!(Rules, &self.check.rules, rules => rules.loses_the_first_round(&verdict.dice)))
    }

    /// As an attack, its hit with what the target must know of the check.
    pub(crate) fn describe_hit(&self, hit: Hit) -> Hit {
        let Ok(Verdict { dice, total, .. }) = self.verdict() else { return hit };
        per_system!(Rules, &self.check.rules, rules => rules.describe_hit(hit, &dice, total))
    }

    /// A roll whose dice someone else will throw.
    pub(crate) fn unthrown(check: Check) -> Self {
        Self { check, faces: Vec::new(), rerolls: Vec::new() }
    }

    /// The same dice for a corrected check. Only dice that the correction adds are thrown.
    pub(crate) fn corrected(
        &self,
        check: Check,
        dice: &mut dyn FaceSource,
    ) -> Result<Self, CheckError> {
        check.stack()?;
        let (thrown, mut rerolls) = (self.verdict()?.dice, self.rerolls.clone());
        let known =
            per_system!(Rules, &check.rules, rules => rules.faces_from(&thrown, &mut rerolls));
        Self { check, faces: Vec::new(), rerolls }.completed(&mut Recorded::with_gaps(known, dice))
    }

    /// Draws whatever faces are still missing.
    pub(crate) fn completed(mut self, dice: &mut dyn FaceSource) -> Result<Self, CheckError> {
        let mut recorded = Recorded::new(&self.faces, dice);
        self.settle(&mut recorded)?;
        self.faces = recorded.into_faces();
        Ok(self)
    }

    /// As initiative, whether it acts in a round before the first.
    pub(crate) fn earns_a_bonus_round(&self) -> bool {
        self.verdict().is_ok_and(|verdict| per_system!(Rules, &self.check.rules, rules => rules.earns_a_bonus_round(&verdict.dice)))
    }

    /// Whether a hero point or a point of Karma went into it.
    pub(crate) fn spent_a_point(&self) -> bool {
        self.check.rules.costs_a_point() || self.rerolls.iter().any(|reroll| reroll.costs_a_point())
    }

    fn settle(&self, dice: &mut dyn FaceSource) -> Result<Verdict, CheckError> {
        let stack = self.check.stack()?;
        let target = self.check.effective_target();
        per_system!(Rules, &self.check.rules, rules => {
            let (thrown, ruling) = rules.play(&stack, target, &self.rerolls, dice)?;
            Ok(Verdict {
                dice: thrown.0,
                base: stack.base,
                lines: stack.lines,
                total: ruling.total,
                target,
                outcome: ruling.outcome,
                notes: ruling.notes.into_iter().map(Into::into).collect(),
                damage: ruling.damage,
            })
        })
    }
}
