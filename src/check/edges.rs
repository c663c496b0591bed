//! Playing a roll's edges for someone who is not there to choose.

use super::{Check, Roll, Rules, per_system};
use crate::dice::{Die, FaceSource, Scripted};
use crate::rules::{CheckError, Odds, Reroll, Ruleset};

impl Check {
    /// A roll with no free choice left open, so that its verdict is final.
    pub(crate) fn roll_to_the_end(&self, dice: &mut dyn FaceSource) -> Result<Roll, CheckError> {
        self.roll(dice)?.with_edges_played(dice)
    }
}

impl Roll {
    /// Each edge goes where the odds assume it goes or, with no target, where it adds most.
    pub(crate) fn with_edges_played(
        mut self,
        dice: &mut dyn FaceSource,
    ) -> Result<Self, CheckError> {
        while let Some(edge) = self.best_edge() {
            self = self.reroll(edge, dice)?;
        }
        Ok(self)
    }

    fn best_edge(&self) -> Option<Reroll> {
        if !per_system!(Rules, &self.check.rules, rules => rules.has_edges()) {
            return None;
        }
        let edges = self.open_rerolls().into_iter().filter(|reroll| !reroll.costs_a_point());
        let merits = edges.map(|edge| (self.merit_of(edge), edge));
        merits.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, edge)| edge)
    }

    fn merit_of(&self, edge: Reroll) -> (Option<[f64; 3]>, i32, bool) {
        let chances = self.odds_after(edge).ok().map(Odds::merit);
        let total_with = |face| self.reroll(edge, &mut Scripted::new(&[face]))?.verdict();
        let sides = self.die_of(edge).map_or(0, Die::sides);
        let totals =
            (1..=sides).filter_map(|face| total_with(face).ok()).map(|verdict| verdict.total);
        (chances, totals.sum(), per_system!(Rules, &self.check.rules, rules => rules.prefers(edge)))
    }
}
