use super::Outcome;
use crate::choice::Choice;

/// The chance of each outcome, counted and never sampled.
///
/// A chance is exactly 0 only where it is impossible, and exactly 1 only where it is certain.
///
/// ```
/// use rollcall::{Check, Outcome, pf2e};
///
/// let odds = Check::new(pf2e::Rules::default(), 7).against(15).odds()?;
/// assert_eq!(odds.of(Outcome::CriticalSuccess), 0.15);
/// assert_eq!(odds.success(), 0.65);
/// # Ok::<(), rollcall::CheckError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    weights: [f64; Outcome::ALL.len()],
}

impl Odds {
    /// The chance of one outcome.
    pub fn of(&self, outcome: Outcome) -> f64 {
        self.share(|other| other == outcome)
    }

    /// The chance of a success of any kind.
    pub fn success(&self) -> f64 {
        self.share(Outcome::is_success)
    }

    /// The chance of ending better than `outcome`.
    pub fn better_than(&self, outcome: Outcome) -> f64 {
        self.share(|other| other.is_better_than(outcome))
    }

    /// The chance of ending worse than `outcome`.
    pub fn worse_than(&self, outcome: Outcome) -> f64 {
        self.share(|other| outcome.is_better_than(other))
    }

    /// The possible outcomes with their chances, worst first.
    pub fn iter(&self) -> impl Iterator<Item = (Outcome, f64)> {
        Outcome::ALL
            .iter()
            .map(|&outcome| (outcome, self.of(outcome)))
            .filter(|(_, chance)| *chance > 0.0)
    }

    /// The possible outcomes in whole percent that add up to 100, worst first.
    pub(crate) fn percentages(&self) -> Vec<(Outcome, String)> {
        let chances: Vec<_> = self.iter().collect();
        // Without the margin, a float just short of 15% would count as 14%.
        let wholes: Vec<_> =
            chances.iter().map(|(_, chance)| (chance * 100.0 + 1e-9) as u32).collect();
        // A chance that rounds to nothing is shown as "<1%", and is never raised to 1%.
        let remainder = |index: usize| match chances[index].1 {
            ..0.005 => -1.0,
            chance => chance * 100.0 - f64::from(wholes[index]),
        };
        let missing = 100_u32.saturating_sub(wholes.iter().sum()) as usize;
        // The largest remainders take what is missing, and of two alike the first.
        let is_raised = |own: usize| {
            let is_ahead = |&other: &usize| (remainder(other), own) > (remainder(own), other);
            (0..chances.len()).filter(is_ahead).count() < missing
        };
        let worded = |(index, &(outcome, chance))| {
            (outcome, whole_percent(wholes[index] + u32::from(is_raised(index)), chance))
        };
        chances.iter().enumerate().map(worded).collect()
    }

    /// What rerolls are compared by: success, then Fantastic success, then Fantastic failure.
    pub(crate) fn merit(self) -> [f64; 3] {
        [self.success(), self.better_than(Outcome::Success), self.of(Outcome::FantasticFailure)]
    }

    /// Weights are relative: only their ratios matter.
    pub(crate) fn add(&mut self, outcome: Outcome, weight: f64) {
        self.weights[outcome.index()] += weight;
    }

    pub(crate) fn share(&self, wanted: impl Fn(Outcome) -> bool) -> f64 {
        let (mut inside, mut outside) = (0.0, 0.0);
        for (&outcome, weight) in Outcome::ALL.iter().zip(self.weights) {
            *(if wanted(outcome) { &mut inside } else { &mut outside }) += weight;
        }
        if outside > 0.0 { (inside / (inside + outside)).min(1.0_f64.next_down()) } else { 1.0 }
    }
}

/// A chance in whole percent that never passes the possible off as impossible or certain.
pub(crate) fn percent(chance: f64) -> String {
    whole_percent((chance * 100.0).round() as u32, chance)
}

fn whole_percent(whole: u32, chance: f64) -> String {
    match whole {
        0 if chance > 0.0 => "<1%".into(),
        100 if chance < 1.0 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_impossible_is_0_and_only_the_certain_100() {
        let shown = [0.0, 1e-18, 0.0049, 0.005, 0.65, 0.9949, 0.9975, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<1%", "<1%", "1%", "65%", "99%", ">99%", "100%"]);
    }

    #[test]
    fn the_shares_that_are_shown_add_up_to_100() {
        let mut odds = Odds::default();
        for (&outcome, weight) in Outcome::ALL.iter().zip([12.5, 37.5, 0.0, 24.6, 0.0, 25.4]) {
            odds.add(outcome, weight);
        }
        let shown: Vec<_> = odds.percentages().into_iter().map(|(_, share)| share).collect();
        assert_eq!(shown, ["13%", "37%", "25%", "25%"]);
    }

    #[test]
    fn a_risk_too_small_for_a_float_still_shows() {
        let mut odds = Odds::default();
        odds.add(Outcome::Success, 1e30);
        odds.add(Outcome::Failure, 1.0);
        assert_eq!(percent(odds.success()), ">99%");
    }
}
