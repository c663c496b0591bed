//! A text as words and numbers.

use crate::text::LARGEST_TYPED;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// In lower case.
    Word(String),
    /// With whether it has a sign.
    Number(i32, bool),
    /// One that stands alone, for "none".
    Dash,
}

impl Token {
    pub(super) fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Word(word) if word == wanted)
    }

    pub(super) fn is_among(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.is(word))
    }

    pub(super) fn number(&self) -> Option<i32> {
        if let Self::Number(number, _) = self { Some(*number) } else { None }
    }

    pub(super) fn unsigned(&self) -> Option<i32> {
        if let Self::Number(number, false) = self { Some(*number) } else { None }
    }
}

/// Punctuation is dropped, and a number that is too large to be real is a word.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut rest, mut follows_letter) = (Vec::new(), text, false);
    while let Some(first) = rest.chars().next() {
        let unsigned = rest.strip_prefix(['+', '-']).unwrap_or(rest);
        let after_digits = after_number(unsigned);
        let end = if after_digits.len() < unsigned.len() {
            let written = &rest[..rest.len() - after_digits.len()];
            let number = written
                .replace(',', "")
                .parse()
                .ok()
                .filter(|number: &i32| number.saturating_abs() <= LARGEST_TYPED);
            tokens.push(number.map_or(Token::Word(written.into()), |own| {
                Token::Number(own, !first.is_ascii_digit())
            }));
            written.len()
        } else if first.is_alphabetic() {
            let end = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
            tokens.push(Token::Word(rest[..end].to_lowercase()));
            end
        } else {
            tokens.extend((first == '-' && !follows_letter).then_some(Token::Dash));
            first.len_utf8()
        };
        (rest, follows_letter) = (&rest[end..], first.is_alphabetic());
    }
    tokens
}

/// It may have a comma before its thousands.
fn after_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let group = rest.strip_prefix(',').filter(|_| text.len() - rest.len() == 1).unwrap_or_default();
    let after = group.trim_start_matches(|c: char| c.is_ascii_digit());
    if group.len() - after.len() == 3 { after } else { rest }
}
