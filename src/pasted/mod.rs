//! Reading a pasted Marvel profile or fifth-edition stat block, and choosing the reader for a system.

mod fifth_edition;
mod profile;
#[cfg(test)]
pub(crate) mod tests;
mod token;

pub(crate) use profile::Profile;

use crate::check::System;
use crate::stat_block::{LARGEST_STAT_BLOCK, Reading};

/// Why a text gives nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PasteError {
    #[error("That is over 64 KB, far more than a {0}.")]
    TooLarge(&'static str),
    /// What it should be, and all that it lacks.
    #[error("That is not a {kind}: it has no {parts}.", kind = .0, parts = .1.join(", "))]
    Unrecognised(&'static str, Vec<&'static str>),
    #[error("That holds more than one {0}. Paste one at a time.")]
    Several(&'static str),
}

/// How a system's foes are pasted.
#[derive(Clone, Copy)]
pub(crate) struct FoeReader {
    pub(crate) label: &'static str,
    /// Where such a text comes from.
    pub(crate) hint: &'static str,
    pub(crate) read: fn(&str) -> Result<Reading, String>,
}

impl FoeReader {
    pub(crate) fn of(system: System) -> Option<Self> {
        Some(match system {
            System::Pf2e => Self {
                label: "Paste a stat block",
                hint: "From a book, a web page, an Obsidian note or monster.pf2.tools.",
                read: |text| Reading::of(text).map_err(|error| error.to_string()),
            },
            System::D616 => Self {
                label: "Paste a profile",
                hint: "A hero's or a villain's, from a book or a web page.",
                read: |text| {
                    Profile::read(text).map(|own| own.as_foe()).map_err(|error| error.to_string())
                },
            },
            System::Psr => Self {
                label: "Paste a stat block",
                hint: "A fifth-edition one, from a book or a web page.",
                read: |text| fifth_edition::read(text).map_err(|error| error.to_string()),
            },
            System::Open4e => return None,
        })
    }
}

/// The lines that are not blank, with plain signs and spaces and no markup.
fn plain_lines(text: &str, kind: &'static str) -> Result<Vec<String>, PasteError> {
    if text.len() > LARGEST_STAT_BLOCK {
        return Err(PasteError::TooLarge(kind));
    }
    let plain = |character| match character {
        '−' | '\u{2010}'..='\u{2015}' | '－' => Some('-'),
        '＋' => Some('+'),
        '’' | '‘' => Some('\''),
        '\n' | '\r' | '\u{c}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '#' | '>' | '|' | '_' | '`' => Some(' '),
        '*' | '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        other => Some(if other.is_control() { ' ' } else { other }),
    };
    let text =
        String::from_iter(text.chars().filter_map(plain)).replace('ﬁ', "fi").replace('ﬂ', "fl");
    let lines = text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    Ok(lines.filter(|line| !line.is_empty()).collect())
}

/// Books print names in capitals. `None` for what is too long to be a name, or has no letter.
fn as_name(text: &str) -> Option<String> {
    const LONGEST: usize = 60;
    let text = text.trim_matches(|c: char| c.is_whitespace() || ",:;-".contains(c));
    let is_shouted = !text.contains(char::is_lowercase)
        && text.split(' ').any(|word| word.len() > 3)
        && !text.contains('.');
    let word = |word: &str| crate::text::capitalised(&word.to_lowercase());
    let name = if is_shouted {
        text.split_inclusive([' ', '-', '(']).map(word).collect()
    } else {
        text.to_owned()
    };
    (name.contains(char::is_alphabetic) && name.chars().count() <= LONGEST).then_some(name)
}
