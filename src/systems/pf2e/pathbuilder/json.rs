//! Reading an export's JSON as real files have it: stray spaces in keys, numbers as strings.

use serde_json::Value;

use crate::text::{LARGEST_TYPED, LONGEST_NAME, read_number};

/// The form in which keys and feature names are compared: letters and digits, in lower case.
pub(super) fn key(name: &str) -> String {
    name.chars()
        .filter(|c| !c.is_whitespace() && !c.is_ascii_punctuation() && *c != '’')
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// A place in the file. One that does not exist is null.
#[derive(Clone, Copy)]
pub(super) struct Node<'a>(pub(super) &'a Value);

impl<'a> Node<'a> {
    pub(super) fn get(self, name: &str) -> Self {
        let wanted = key(name);
        self.entries()
            .find(|(name, _)| key(name) == wanted)
            .map_or(Self(&Value::Null), |(_, node)| node)
    }

    pub(super) fn at(self, index: usize) -> Self {
        Self(&self.0[index])
    }

    pub(super) fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.0.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), Self(value)))
    }

    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        self.0.as_array().map_or(&[][..], Vec::as_slice).iter().map(Self)
    }

    pub(super) fn exists(self) -> bool {
        !self.0.is_null()
    }

    /// Files write `0` or `null` for a string that is absent.
    pub(super) fn text(self) -> &'a str {
        self.0.as_str().unwrap_or_default().trim()
    }

    pub(super) fn name(self) -> String {
        self.text().chars().take(LONGEST_NAME).collect()
    }

    pub(super) fn number(self) -> Option<i32> {
        match self.0.as_f64() {
            Some(number) => (number.fract() == 0.0 && number.abs() <= f64::from(LARGEST_TYPED))
                .then_some(number as i32),
            None => read_number(self.text()).ok()?,
        }
    }

    pub(super) fn is_true(self) -> bool {
        self.0.as_bool().unwrap_or_else(|| self.text().eq_ignore_ascii_case("true"))
    }
}
