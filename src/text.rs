//! Names and numbers as people type them.

/// The largest number, of either sign, that a field, link or sheet takes.
pub(crate) const LARGEST_TYPED: i32 = 9_999;
/// The longest name or label, in characters.
pub(crate) const LONGEST_NAME: usize = 100;

/// The form in which names are compared: no case, no outer spaces, single inner ones.
pub(crate) fn fold(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    for word in name.split_whitespace() {
        folded += if folded.is_empty() { "" } else { " " };
        // Greek has a second small sigma, for the end of a word.
        folded.extend(
            word.chars().flat_map(char::to_lowercase).map(|c| if c == 'ς' { 'σ' } else { c }),
        );
    }
    folded
}

/// CRC-32, worked bit by bit: a table would add to the download, and the texts are short.
pub(crate) fn checksum(text: &str) -> u32 {
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(text.as_bytes())
}

pub(crate) fn same_name(a: &str, b: &str) -> bool {
    a == b || fold(a) == fold(b)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NumberError {
    #[error("Type a whole number, such as 7 or −2.")]
    NotWhole,
    #[error("Type a number from −9999 to 9999.")]
    TooLarge,
}

/// Reads a whole number with any usual sign or spacing. Blank text is `None`.
pub(crate) fn read_number(text: &str) -> Result<Option<i32>, NumberError> {
    let mut rest = text.trim();
    if rest.is_empty() {
        return Ok(None);
    }
    let mut sign = 1;
    if let Some(after) = rest.strip_prefix(['-', '−', '–', '—', '‐', '‑', '－']) {
        (sign, rest) = (-1, after);
    } else if let Some(after) = rest.strip_prefix(['+', '＋']) {
        rest = after;
    }
    let mut size = None;
    for character in rest.trim_start().chars() {
        let next = size.unwrap_or(0) * 10 + digit(character).ok_or(NumberError::NotWhole)?;
        if next > LARGEST_TYPED {
            return Err(NumberError::TooLarge);
        }
        size = Some(next);
    }
    Ok(Some(sign * size.ok_or(NumberError::NotWhole)?))
}

/// Phone keypads type the digits of their own script.
fn digit(character: char) -> Option<i32> {
    let offset = |zero: char| character as i32 - zero as i32;
    ['0', '０', '٠', '۰', '०'].into_iter().map(offset).find(|value| (0..10).contains(value))
}

/// A number with a true minus sign.
pub(crate) fn number(value: impl Into<i64>) -> String {
    value.into().to_string().replace('-', "−")
}

/// A modifier as sheets print it: `+3`, `+0`, `−2`.
pub(crate) fn signed(value: i32) -> String {
    if value < 0 { number(value) } else { format!("+{value}") }
}

/// A count with its noun: `1 roll`, `1,204 rolls`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let mut digits = count.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    format!("{digits} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `name`, or `name (2)` and so on where it is taken.
pub(crate) fn distinct_name(name: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let name = if name.trim().is_empty() { "Unnamed" } else { name.trim() };
    let mut candidate = name.to_owned();
    let mut copy = 1;
    while is_taken(&candidate) {
        copy += 1;
        candidate = format!("{name} ({copy})");
    }
    candidate
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        let cases = [
            ("+7", 7),
            (" 7 ", 7),
            ("−2", -2),
            ("–2", -2),
            ("- 2", -2),
            ("007", 7),
            ("１２", 12),
            ("٣", 3),
            ("\u{a0}+ 9999", 9999),
        ];
        for (text, value) in cases {
            assert_eq!(read_number(text), Ok(Some(value)), "{text:?}");
        }
        assert_eq!(read_number("  "), Ok(None));
    }

    #[test]
    fn anything_else_names_its_fault() {
        for text in ["-", "+", "1.5", "1,5", "1 2", "--2", "+-2", "seven", "1e3", "2d6"] {
            assert_eq!(read_number(text), Err(NumberError::NotWhole), "{text:?}");
        }
        for text in ["10000", "-99999999999999999999"] {
            assert_eq!(read_number(text), Err(NumberError::TooLarge), "{text:?}");
        }
    }

    #[test]
    fn counts_group_their_thousands() {
        let counts = [0, 1, 999, 1204, 100_000, 1_234_567].map(|count| counted(count, "roll"));
        assert_eq!(
            counts,
            ["0 rolls", "1 roll", "999 rolls", "1,204 rolls", "100,000 rolls", "1,234,567 rolls"]
        );
    }

    #[test]
    fn names_match_without_case_or_spacing() {
        assert!(same_name(" Ärger  Lore", "ärger lore"));
        assert!(!same_name("Lore", "Lore (2)"));
    }
}
