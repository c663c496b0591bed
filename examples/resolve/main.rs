//! Answers one JSON request a line, for bots and scripts. See docs/library.md.

mod check;
mod requests;

use std::io::{self, BufRead, Write};

use serde_json::{Value, json};

fn main() -> io::Result<()> {
    let mut output = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let request = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if !request.is_empty() {
            let answer =
                answer(request).unwrap_or_else(|error| json!({ "error": error.to_string() }));
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
    Ok(())
}

type Answer = Result<Value, Box<dyn std::error::Error>>;

fn answer(line: &[u8]) -> Answer {
    let request: Value = serde_json::from_slice(line)
        .map_err(|error| format!("The request is not JSON: {error}"))?;
    match request["op"].as_str() {
        Some("check") => requests::check(&request),
        Some("odds") => requests::odds(&request),
        Some("advice") => requests::advice(&request),
        Some("roll") => requests::roll(&request),
        Some("distribution") => requests::distribution(&request),
        Some("import") => requests::import(&request),
        _ => {
            Err("A request needs an `op`: check, odds, advice, roll, distribution or import."
                .into())
        }
    }
}
