//! Questions about a roll, each answered by judging it again with one thing changed.

use std::ops::RangeInclusive;

use super::{Check, Roll, Rules, Verdict, per_system};
use crate::dice::{Die, Scripted};
use crate::rules::{Modifier, Odds, Outcome, Reroll, Ruleset, Suppressed};

/// A run of targets that give one outcome. An open end is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Band {
    pub(crate) from: Option<i32>,
    pub(crate) to: Option<i32>,
    pub(crate) outcome: Outcome,
}

/// A modifier without which the outcome would have been another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Decider {
    pub(crate) modifier: Modifier,
    pub(crate) otherwise: Outcome,
}

/// A reroll that is open, with its prospects where the target is known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) reroll: Reroll,
    pub(crate) odds: Option<Odds>,
    pub(crate) is_best: bool,
    /// No face that it could bring would help.
    pub(crate) is_futile: bool,
}

impl Check {
    /// The targets around which success goes from near certain to out of reach.
    pub(crate) fn contested_targets(&self) -> RangeInclusive<i32> {
        // The numbers of an invalid check may be too large to add.
        let Ok(stack) = self.stack() else { return 1..=20 };
        let dice = per_system!(Rules, &self.rules, rules => rules.dice_range());
        let bonus = stack.sum() - self.rules.target_shift();
        bonus + dice.start()..=bonus + dice.end() + 1
    }

    /// The chance of success against each contested target, thinned to fit a small chart.
    pub(crate) fn success_by_target(&self) -> Vec<(i32, f64)> {
        let targets = self.contested_targets();
        let step = 1 + (targets.end() - targets.start()) as usize / 32;
        let chance = |target| Some((target, self.clone().against(target).odds().ok()?.success()));
        targets.step_by(step).filter_map(chance).collect()
    }
}

impl Roll {
    /// Which targets give which outcome, lowest target first.
    pub(crate) fn bands(&self) -> Vec<Band> {
        let Ok(verdict) = self.verdict() else { return Vec::new() };
        let even = verdict.total - self.check.rules.target_shift();
        // Degrees change within 10 of the total; flat checks also change at DC 2 and DC 21.
        let (lowest, highest) =
            if (1..=20).contains(&even) { (-10, 31) } else { (even - 11, even + 11) };
        let mut bands: Vec<Band> = Vec::new();
        for target in lowest..=highest {
            let Some(outcome) = self.outcome_if(|check| check.target = Some(target)) else {
                continue;
            };
            match bands.last_mut() {
                Some(last) if last.outcome == outcome => continue,
                Some(last) => last.to = Some(target - 1),
                None => {}
            }
            bands.push(Band { from: bands.last().map(|_| target), to: None, outcome });
        }
        bands
    }

    pub(crate) fn deciders(&self) -> Vec<Decider> {
        let Ok(verdict) = self.verdict() else { return Vec::new() };
        let mut deciders = Vec::new();
        let mut consider = |modifier: &Modifier, without: Option<Outcome>| {
            if let Some(otherwise) = without.filter(|&other| Some(other) != verdict.outcome) {
                deciders.push(Decider { modifier: modifier.clone(), otherwise });
            }
        };
        // Taking one away may let a suppressed one count, so the rest are stacked afresh.
        for (index, modifier) in self.check.modifiers.iter().enumerate() {
            consider(modifier, self.outcome_if(|check| drop(check.modifiers.remove(index))));
        }
        let from_rules = verdict.lines.iter().skip(self.check.modifiers.len());
        let applied =
            from_rules.filter(|line| line.suppressed.is_none()).map(|line| line.modifier.clone());
        let swings =
            per_system!(Rules, &self.check.rules, rules => rules.other_swings(&verdict.dice));
        for modifier in applied.chain(swings) {
            let outdone = Some(Suppressed::OutdoneBy(modifier.clone()));
            let rivals = verdict.lines.iter().filter(|line| line.suppressed == outdone);
            let next_best = rivals.map(|line| line.modifier.value).max_by_key(|value| value.abs());
            // The target moves in place of the base, which Assurance would ignore.
            let swing = modifier.value - next_best.unwrap_or(0);
            consider(
                &modifier,
                self.outcome_if(|check| check.target = check.target.map(|target| target + swing)),
            );
        }
        deciders
    }

    /// The rerolls to offer. Karma is held back while a free edge remains.
    pub(crate) fn advice(&self) -> Vec<Advice> {
        let mut open = self.open_rerolls();
        if !open.iter().any(|&reroll| self.can_change(reroll)) {
            return Vec::new();
        }
        if open.iter().any(|reroll| !reroll.costs_a_point()) {
            open.retain(|reroll| !reroll.costs_a_point());
        }
        let outcome = self.verdict().ok().and_then(|verdict| verdict.outcome);
        let advise = |reroll| {
            let odds = self.odds_after(reroll).ok();
            let cannot_improve = reroll.always_stands()
                && odds.zip(outcome).is_some_and(|(odds, now)| odds.better_than(now) == 0.0);
            let is_futile = cannot_improve || !self.can_change(reroll);
            Advice { reroll, odds, is_best: false, is_futile }
        };
        let mut advice: Vec<_> = open.into_iter().map(advise).collect();
        let merits: Vec<_> = advice.iter().map(|advice| advice.odds.map(Odds::merit)).collect();
        for (advice, merit) in advice.iter_mut().zip(&merits) {
            advice.is_best = merits.iter().all(|other| other <= merit)
                && merits.iter().any(|other| other < merit);
        }
        advice
    }

    /// Whether the dice succeeded before any chosen reroll, and the chance that they had.
    ///
    /// Players reroll failures and keep successes, so final outcomes would make every table lucky.
    pub(crate) fn first_throw(&self) -> Option<(bool, f64)> {
        let first = Self { rerolls: Vec::new(), ..self.clone() };
        let verdict = first.verdict().ok()?;
        let mut check = first.check;
        per_system!(Rules, &mut check.rules, rules => rules.forgo_rerolls());
        let odds = check.odds().ok()?;
        Some((verdict.outcome?.is_success(), odds.success()))
    }

    /// A die that shows its best face keeps it, whatever is rolled for it.
    fn can_change(&self, reroll: Reroll) -> bool {
        let faces_kept = |verdict: &Verdict| {
            verdict.dice.iter().filter(|thrown| thrown.kept).map(|thrown| thrown.face).sum::<u32>()
        };
        let now = self.verdict().map_or(0, |verdict| faces_kept(&verdict));
        let stands = |face| {
            let verdict =
                self.reroll(reroll, &mut Scripted::new(&[face])).and_then(|roll| roll.verdict());
            verdict.is_ok_and(|verdict| reroll.always_stands() || faces_kept(&verdict) != now)
        };
        self.die_of(reroll).map(Die::best_face).is_some_and(stands)
    }

    fn outcome_if(&self, change: impl FnOnce(&mut Check)) -> Option<Outcome> {
        let mut roll = self.clone();
        change(&mut roll.check);
        roll.verdict().ok()?.outcome
    }
}
