/// A sum that carries its rounding error along (Kahan's method). A plain one drops the thousands of
/// tiny chances of a `d10000!`, which moves the mean by 1e-8.
#[derive(Default)]
pub(super) struct Sum {
    pub(super) value: f64,
    excess: f64,
}

impl Sum {
    pub(super) fn add(&mut self, term: f64) {
        let corrected = term - self.excess;
        let value = self.value + corrected;
        self.excess = (value - self.value) - corrected;
        self.value = value;
    }
}
