use serde::{Deserialize, Serialize};

use crate::check::Outcome;

/// How near a character is to death.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Vitals {
    pub(crate) dying: i32,
    pub(crate) wounded: i32,
    pub(crate) doomed: i32,
}

impl Vitals {
    pub(crate) fn fatal_dying(self) -> i32 {
        (4 - self.doomed).max(0)
    }

    pub(crate) fn is_dead(self) -> bool {
        self.dying >= self.fatal_dying()
    }

    /// `None` where no recovery check is due.
    pub(crate) fn recovery_dc(self) -> Option<i32> {
        (self.dying > 0 && !self.is_dead()).then_some(10 + self.dying)
    }

    /// Dropping to 0 Hit Points, or taking damage while dying. Wounded adds when dying is gained.
    pub(crate) fn struck_down(self, critical: bool) -> Self {
        let start = if self.dying == 0 { self.wounded } else { self.dying };
        Self { dying: (start + 1 + i32::from(critical)).min(self.fatal_dying()), ..self }
    }

    pub(crate) fn after_recovery_check(self, outcome: Outcome) -> Self {
        let change = match outcome {
            Outcome::CriticalSuccess => -2,
            Outcome::CriticalFailure => 2,
            _ if outcome.is_success() => -1,
            _ => 1,
        };
        match self.dying + change {
            _ if self.recovery_dc().is_none() => self,
            ..=0 => self.recovered(),
            dying => Self { dying: dying.min(self.fatal_dying()), ..self },
        }
    }

    /// Dying ends by healing or a recovery check, and leaves a wound.
    pub(crate) fn recovered(self) -> Self {
        Self { dying: 0, wounded: self.wounded + 1, ..self }
    }

    /// Dying ends for all one's hero points, and leaves no wound.
    pub(crate) fn death_cheated(self) -> Self {
        Self { dying: 0, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn vitals(dying: i32, wounded: i32, doomed: i32) -> Vitals {
        Vitals { dying, wounded, doomed }
    }

    #[test]
    fn a_recovery_check_moves_dying_by_its_degree() {
        let cases = [
            (Outcome::CriticalSuccess, vitals(0, 1, 0)),
            (Outcome::Success, vitals(1, 0, 0)),
            (Outcome::Failure, vitals(3, 0, 0)),
            (Outcome::CriticalFailure, vitals(4, 0, 0)),
        ];
        assert_eq!(vitals(2, 0, 0).recovery_dc(), Some(12));
        for (outcome, after) in cases {
            assert_eq!(vitals(2, 0, 0).after_recovery_check(outcome), after);
        }
    }

    #[test]
    fn wounded_adds_only_when_dying_is_gained() {
        assert_eq!(vitals(0, 1, 0).struck_down(false), vitals(2, 1, 0));
        assert_eq!(vitals(0, 1, 0).struck_down(true), vitals(3, 1, 0));
        assert_eq!(vitals(2, 1, 0).struck_down(false), vitals(3, 1, 0));
    }

    #[test]
    fn doomed_brings_death_nearer() {
        let dead =
            [vitals(3, 0, 0), vitals(4, 0, 0), vitals(2, 0, 1), vitals(3, 0, 1), vitals(0, 0, 4)]
                .map(Vitals::is_dead);
        assert_eq!(dead, [false, true, false, true, true]);
        assert_eq!(vitals(3, 0, 1).after_recovery_check(Outcome::Success), vitals(3, 0, 1));
    }
}
