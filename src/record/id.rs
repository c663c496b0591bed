const TIME_DIGITS: usize = 9;
const RANDOM_DIGITS: usize = 7;

/// Makes ids that sort by time, so that keys alone give the order of history.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Id {
    last_time: u64,
}

impl Id {
    pub(crate) const DIGITS: usize = TIME_DIGITS + RANDOM_DIGITS;

    /// Ids made in one millisecond still sort in the order made.
    pub(crate) fn next(&mut self, now: u64, random: u64) -> String {
        self.last_time = now.max(self.last_time + 1);
        base36(self.last_time, TIME_DIGITS) + &base36(random, RANDOM_DIGITS)
    }

    /// When an id was made, in milliseconds since 1970.
    pub(crate) fn time_of(id: &str) -> u64 {
        id.get(..TIME_DIGITS).and_then(|digits| u64::from_str_radix(digits, 36).ok()).unwrap_or(0)
    }

    /// The same id each time for a copy of `id` that holds `content`.
    pub(crate) fn of_copy(id: &str, content: &str) -> String {
        let mark = crate::text::checksum(&format!("{id}{content}"));
        base36(Self::time_of(id), TIME_DIGITS) + &base36(mark.into(), RANDOM_DIGITS)
    }
}

/// The last `digits` digits of a number in base 36.
pub(crate) fn base36(number: u64, digits: usize) -> String {
    let digit = |place| char::from_digit((number / 36_u64.pow(place) % 36) as u32, 36);
    (0..digits as u32).rev().filter_map(digit).collect()
}
