//! Times parsing a roll and computing its distribution: `cargo bench --bench distribution`.
//!
//! Given one roll as an argument, it times just the first call in the process and prints the
//! seconds, then each total with its chance. `versus_icepool.py` reads that.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use rollcall::dice::{Distribution, Expression, NoDistribution, NotationError};

const USUAL: [&str; 5] = ["100d6", "10d10kh3", "20d20kh10", "50d10kh25", "8d6!"];

/// Rolls that use most of the work budget, or run out of it, each in a different algorithm.
const HEAVY: [&str; 7] =
    ["1000d20", "1000d6r1", "200d6dl1", "100d100kh50", "1000d10000kh1", "d20!>1", "d300*d300"];

const RUNS: usize = 21;

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(text) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        let (time, odds) = timed(&text)?;
        println!("{}", time.as_secs_f64());
        odds?.iter().for_each(|(total, chance)| println!("{total} {chance:e}"));
        return Ok(());
    }
    for text in USUAL.into_iter().chain(HEAVY) {
        let mut runs = (0..RUNS).map(|_| timed(text)).collect::<Result<Vec<_>, _>>()?;
        runs.sort_by_key(|run| run.0);
        let (median, odds) = &runs[RUNS / 2];
        let note = if odds.is_ok() { "" } else { "  (no chart)" };
        println!("{text:<14} {:>8.3} ms{note}", median.as_secs_f64() * 1e3);
    }
    Ok(())
}

fn timed(text: &str) -> Result<(Duration, Result<Distribution, NoDistribution>), NotationError> {
    let start = Instant::now();
    let odds = black_box(black_box(text).parse::<Expression>()?.distribution());
    Ok((start.elapsed(), odds))
}
