use super::NoDistribution;

/// In steps of about one multiplication and addition, which is about a nanosecond.
const BUDGET: usize = 22_000_000;

/// The allowance for one distribution. Each stage pays its estimate before it runs, so time and
/// memory are bounded, and the same roll gets the same answer on every device.
pub(super) struct Work {
    steps_left: usize,
    /// Set by the first explosion. From then on, tables lose their negligible ends.
    pub(super) cuts_tails: bool,
}

impl Work {
    pub(super) fn new() -> Self {
        Self { steps_left: BUDGET, cuts_tails: false }
    }

    pub(super) fn spend(&mut self, items: usize, steps_each: usize) -> Result<(), NoDistribution> {
        let left = self.steps_left.checked_sub(items.saturating_mul(steps_each));
        self.steps_left = left.ok_or(NoDistribution::TooMuchWork)?;
        Ok(())
    }
}
