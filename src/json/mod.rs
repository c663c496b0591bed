//! JSON, for records, links, backups and imports.
//!
//! hifijson parses it, and two small adapters join that to serde. serde_json would add
//! about 30 KB to the download; the tests hold these to its results.

mod reader;
#[cfg(test)]
mod tests;
mod writer;

use std::borrow::Cow;

use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};
use hifijson::{Error, Expect, SliceLexer};
pub(crate) use reader::Mismatch;
pub(crate) use writer::write;

const DEEPEST: usize = 64;

type Tree<'a> = Value<&'a str, Cow<'a, str>>;

pub(crate) struct Json<'a>(Tree<'a>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotJson {
    /// It is an object or a list that ends early.
    CutOff,
    AtLine(usize),
}

impl<'a> Json<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, NotJson> {
        let mut lexer = SliceLexer::new(text.as_bytes());
        let parsed =
            lexer.exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(DEEPEST, next, lexer));
        parsed.map(Self).map_err(|error| {
            let rest = lexer.as_slice();
            // The lexer stops before a word or an escape that it cannot finish.
            let is_at_end = rest.len() < "false".len()
                && rest.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'\\');
            if is_at_end && text.starts_with(['{', '[']) && error != Error::Token(Expect::Eof) {
                return NotJson::CutOff;
            }
            NotJson::AtLine(
                text.as_bytes()[..text.len() - rest.len()].split(|&byte| byte == b'\n').count(),
            )
        })
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node(Some(&self.0))
    }
}

/// A place in a document. One that does not exist has no value of any type.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node<'a>(Option<&'a Tree<'a>>);

impl<'a> Node<'a> {
    /// Whether it is there and is not null.
    pub(crate) fn exists(self) -> bool {
        !matches!(self.0, None | Some(Value::Null))
    }

    pub(crate) fn field(self, name: &str) -> Self {
        self.entries().find(|(key, _)| *key == name).unwrap_or_default().1
    }

    pub(crate) fn at(self, index: usize) -> Self {
        self.items().nth(index).unwrap_or_default()
    }

    pub(crate) fn entries(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.as_object()
            .unwrap_or_default()
            .iter()
            .map(|(key, value)| (key.as_ref(), Self(Some(value))))
    }

    pub(crate) fn items(self) -> impl Iterator<Item = Self> {
        self.as_list().unwrap_or_default().iter().map(|item| Self(Some(item)))
    }

    pub(crate) fn is_object(self) -> bool {
        self.as_object().is_some()
    }

    pub(crate) fn as_str(self) -> Option<&'a str> {
        if let Value::String(text) = self.0? { Some(text) } else { None }
    }

    pub(crate) fn as_bool(self) -> Option<bool> {
        if let Value::Bool(value) = self.0? { Some(*value) } else { None }
    }

    /// A number as it is written.
    pub(crate) fn as_digits(self) -> Option<&'a str> {
        if let Value::Number((digits, _)) = self.0? { Some(digits) } else { None }
    }

    /// A whole number, which some programs write as `18.0`.
    pub(crate) fn as_integer(self) -> Option<i64> {
        let digits = self.as_digits()?;
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
    }

    /// Reads one of the crate's stored types.
    pub(crate) fn read<T: serde::de::DeserializeOwned>(self) -> Result<T, Mismatch> {
        T::deserialize(self)
    }

    fn as_list(self) -> Option<&'a [Tree<'a>]> {
        if let Value::Array(items) = self.0? { Some(items) } else { None }
    }

    fn as_object(self) -> Option<&'a [(Cow<'a, str>, Tree<'a>)]> {
        if let Value::Object(entries) = self.0? { Some(entries) } else { None }
    }
}
