//! Reading an export's JSON as real files have it: stray spaces in keys, numbers as strings.

pub(super) use crate::json::Node;
use crate::text::{LARGEST_TYPED, LONGEST_NAME, read_number};

/// The form in which keys and feature names are compared: letters and digits, in lower case.
pub(super) fn key(name: &str) -> String {
    name.chars()
        .filter(|c| !c.is_whitespace() && !c.is_ascii_punctuation() && *c != '’')
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

impl<'a> Node<'a> {
    /// A field, however its name is spaced or capitalised.
    pub(super) fn get(self, name: &str) -> Self {
        let wanted = key(name);
        self.entries().find(|(name, _)| key(name) == wanted).unwrap_or_default().1
    }

    /// Files write `0` or `null` for a string that is absent.
    pub(super) fn text(self) -> &'a str {
        self.as_str().unwrap_or_default().trim()
    }

    pub(super) fn name(self) -> String {
        self.text().chars().take(LONGEST_NAME).collect()
    }

    pub(super) fn number(self) -> Option<i32> {
        match self.as_integer() {
            Some(number) => {
                (number.unsigned_abs() <= LARGEST_TYPED as u64).then_some(number as i32)
            }
            None => read_number(self.text()).ok()?,
        }
    }

    pub(super) fn is_true(self) -> bool {
        self.as_bool().unwrap_or_else(|| self.text().eq_ignore_ascii_case("true"))
    }
}
