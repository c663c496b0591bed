//! Reading characters, words and numbers, however they were typed or pasted.

use std::ops::Range;

use crate::dice::notation::condition::Comparison;
use crate::dice::notation::tree::ArithmeticError;
use crate::dice::notation::{Condition, NotationError};

pub(super) const NO_DECIMALS: &str = "Use whole numbers only. For a half, write /2.";

/// A place in the original text. Between reads it rests on the start of the next token.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    position: usize,
    /// Where the last token ended, before any white space.
    last_end: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, position: 0, last_end: 0 };
        cursor.advance(0);
        cursor
    }

    pub(super) fn position(&self) -> usize {
        self.position
    }

    pub(super) fn rest(&self) -> &'a str {
        self.text.get(self.position..).unwrap_or_default()
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(fold)
    }

    pub(super) fn follows_space(&self) -> bool {
        self.last_end < self.position
    }

    /// Takes a token of this many bytes, and the white space after it.
    pub(super) fn advance(&mut self, bytes: usize) {
        self.position += bytes;
        self.last_end = self.position;
        self.position = self.text.len() - self.rest().trim_start_matches(is_space).len();
    }

    /// Takes `token`, given in lower case, if it comes next.
    pub(super) fn eat(&mut self, token: &str) -> bool {
        let mut rest = self.rest().chars();
        let found = token.chars().all(|wanted| rest.next().map(fold) == Some(wanted));
        if found {
            self.advance(self.rest().len() - rest.as_str().len());
        }
        found
    }

    /// Takes the first of `tokens` that comes next.
    pub(super) fn eat_any(&mut self, tokens: &[&str]) -> bool {
        tokens.iter().any(|token| self.eat(token))
    }

    pub(super) fn at_digit(&self) -> bool {
        matches!(self.peek(), Some('0'..='9'))
    }

    /// Takes a number with no sign, if one comes next.
    pub(super) fn number(&mut self) -> Result<Option<i64>, NotationError> {
        let start = self.position;
        let bytes = self.rest().as_bytes();
        let (digits, after) = bytes.split_at(leading_digits(bytes));
        if digits.is_empty() {
            return Ok(None);
        }
        if let [mark @ (b'.' | b','), fraction @ ..] = after
            && leading_digits(fraction) > 0
        {
            let end = start + digits.len() + 1 + leading_digits(fraction);
            let no_commas = "Use whole numbers only, with no commas.";
            return Err(NotationError::at(
                start..end,
                if *mark == b'.' { NO_DECIMALS } else { no_commas },
            ));
        }
        self.advance(digits.len());
        let mut number: i64 = 0;
        for digit in digits {
            number = (number.checked_mul(10))
                .and_then(|tens| tens.checked_add(i64::from(digit - b'0')))
                .ok_or_else(|| ArithmeticError::Overflow.at(&self.since(start)))?;
        }
        Ok(Some(number))
    }

    /// Takes the number, perhaps negative, that has to follow the token at `start`.
    pub(super) fn signed_number(&mut self, start: usize) -> Result<i64, NotationError> {
        let negative = self.eat("-");
        match self.number()? {
            Some(number) => Ok(if negative { -number } else { number }),
            None => Err(self.error_since(start, "Put a whole number after this.")),
        }
    }

    /// Takes a comparison and its number, such as `>=8`, if one comes next.
    pub(super) fn condition(&mut self) -> Result<Option<Condition>, NotationError> {
        let start = self.position;
        let comparison = if self.eat("<") {
            if self.eat("=") { Comparison::AtMost } else { Comparison::Below }
        } else if self.eat(">") {
            if self.eat("=") { Comparison::AtLeast } else { Comparison::Above }
        } else if self.eat("≤") {
            Comparison::AtMost
        } else if self.eat("≥") {
            Comparison::AtLeast
        } else if self.eat_any(&["==", "="]) {
            Comparison::Exactly
        } else {
            return Ok(None);
        };
        Ok(Some(Condition { comparison, number: self.signed_number(start)? }))
    }

    /// From `start` to the end of the last token taken.
    pub(super) fn since(&self, start: usize) -> Range<usize> {
        start..self.last_end
    }

    pub(super) fn error_since(&self, start: usize, message: &'static str) -> NotationError {
        NotationError::at(self.since(start), message)
    }

    /// Blames the last character taken.
    pub(super) fn error_at_last(&self, message: &'static str) -> NotationError {
        self.error_since(self.text.floor_char_boundary(self.last_end.saturating_sub(1)), message)
    }

    /// Blames the next character, with the rest of its word or number.
    pub(super) fn error_here(&self, message: &'static str) -> NotationError {
        let mut rest = self.rest().chars();
        let first = rest.next();
        let mut span = self.position..self.text.len() - rest.as_str().len();
        let bytes = self.text.as_bytes();
        if first.is_some_and(|first| first.is_ascii_alphanumeric() || matches!(first, '@' | '.')) {
            span.end += rest.as_str().bytes().take_while(u8::is_ascii_alphanumeric).count();
        }
        // The `r` of "radiant" has already been taken for a reroll.
        if first.is_some_and(|first| first.is_ascii_alphabetic()) {
            while span.start > 0 && bytes[span.start - 1].is_ascii_alphabetic() {
                span.start -= 1;
            }
        }
        NotationError::at(span, message)
    }
}

fn leading_digits(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Phones capitalise, and PDFs use typographic signs.
fn fold(character: char) -> char {
    match character {
        '−' | '\u{2010}'..='\u{2014}' => '-',
        '×' => '*',
        '÷' => '/',
        _ => character.to_ascii_lowercase(),
    }
}

/// White space, and the invisible characters that come along with pasted text.
fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_start_matches(is_space).trim_end_matches(is_space)
}
