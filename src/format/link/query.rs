//! The keys of a link, with its version and checksum.

use std::str::FromStr;

use super::{CALL, LinkError};
use crate::check::System;
use crate::choice::Choice;
use crate::id::{CallId, TIMED_DIGITS, base36};
use crate::text::read_number;

const SUM_DIGITS: usize = 7;
const LONGEST_TEXT: usize = 200;
pub(super) const NOT_WHOLE: &str = "is not a whole number from −9999 to 9999";

const KEYS: [&str; 12] =
    ["v", "system", "check", "target", "label", "mode", "mod", "at", "data", "relay", "key", "id"];
/// Those of what a call is a save against.
const HIT_KEYS: [&str; 7] =
    ["damage", "degrees", "share", "traits", "persistent", "level", "working"];

/// Those of a system's own options.
pub(super) fn keys_of(system: System) -> &'static [&'static str] {
    match system {
        System::Pf2e => &["flat", "fortune", "misfortune", "step", "fear"],
        System::D616 => &["edges", "troubles", "reduction", "against"],
        System::Psr => &["advantage", "disadvantage", "category", "ability"],
        System::Open4e => &["save"],
    }
}

/// The checksum covers only the keys that links have, so trackers do no harm.
fn known(key: &str) -> Option<&'static str> {
    let options = System::ALL.iter().flat_map(|&system| keys_of(system));
    KEYS.iter().chain(&HIT_KEYS).chain(options).copied().find(|known| *known == key)
}

/// It rises with any new key or shape that affects a result, so that an old app asks for an update.
fn newest_version(route: &str) -> u64 {
    if route == super::JOIN { 2 } else { 3 }
}

pub(super) struct Query {
    route: &'static str,
    pairs: Vec<(&'static str, String)>,
}

impl Query {
    pub(super) fn new(route: &'static str) -> Self {
        Self { route, pairs: vec![("v", newest_version(route).to_string())] }
    }

    /// For a link that an older version reads rightly too.
    pub(super) fn lower_version(&mut self, version: u64) {
        self.pairs[0].1 = version.to_string();
    }

    pub(super) fn is_deflated(&self) -> bool {
        self.route == super::CHARACTER && self.version() >= 3
    }

    /// An empty value is left out.
    pub(super) fn put(&mut self, key: &'static str, value: &str) {
        if !value.is_empty() {
            self.pairs.push((key, value.into()));
        }
    }

    /// The checksum goes first, to outlive a cut, and the id last, to end in a letter or digit.
    pub(super) fn finish(mut self, id: &str) -> String {
        self.pairs.push(("id", id.into()));
        let mut link = format!("{}?sum={}", self.route, self.checksum());
        for (key, value) in &self.pairs {
            let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
            // Commas read better bare, and chats take asterisks for emphasis.
            link += &format!("&{key}={}", value.replace("%2C", ",").replace('*', "%2A"));
        }
        link
    }

    pub(super) fn read(route: &'static str, text: &str) -> Result<Self, LinkError> {
        let text = text.trim_start_matches(['/', '?']).replace("&amp;", "&");
        let (mut query, mut sum) = (Self { route, pairs: Vec::new() }, None);
        for (key, value) in form_urlencoded::parse(text.as_bytes()) {
            match key.trim().to_ascii_lowercase().as_str() {
                "sum" => sum = Some(value.into_owned()),
                "dc" | "tn" | "mark" | "difficulty" => query.pairs.push(("target", value.into())),
                // Whatever a chat or a tracker adds to the end is no part of the id.
                "id" => query
                    .pairs
                    .push(("id", value.chars().take_while(char::is_ascii_alphanumeric).collect())),
                key => query.pairs.extend(known(key).map(|key| (key, value.into()))),
            }
        }
        let versions = query.all("v").filter_map(|version| version.trim().parse().ok());
        if versions.max() > Some(newest_version(route)) {
            return Err(LinkError::Newer);
        }
        let id_digits = if route == CALL { CallId::DIGITS } else { TIMED_DIGITS };
        match sum {
            Some(sum) if sum == query.checksum() => Ok(query),
            Some(_) if query.all("id").all(|id| id.len() < id_digits) => Err(LinkError::CutShort),
            Some(_) => Err(LinkError::Altered),
            // Only a call can be written by hand.
            None if route == CALL => Ok(query),
            None => {
                Err(if query.pairs.is_empty() { LinkError::CutShort } else { LinkError::Altered })
            }
        }
    }

    pub(super) fn all(&self, key: &'static str) -> impl Iterator<Item = &str> {
        self.pairs.iter().filter(move |(other, _)| *other == key).map(|(_, value)| value.as_str())
    }

    /// Empty where the key is absent.
    pub(super) fn text(&self, key: &'static str) -> Result<&str, LinkError> {
        let mut values = self.all(key).map(str::trim);
        let first = values.next().unwrap_or_default();
        if values.any(|other| other != first) {
            return Err(LinkError::Invalid(key, "is given twice, with two values"));
        }
        if ["data", "degrees"].contains(&key) { Ok(first) } else { short(key, first) }
    }

    pub(super) fn required(&self, key: &'static str) -> Result<&str, LinkError> {
        Some(self.text(key)?).filter(|text| !text.is_empty()).ok_or(LinkError::Missing(key))
    }

    pub(super) fn version(&self) -> u64 {
        self.all("v").find_map(|version| version.trim().parse().ok()).unwrap_or(1)
    }

    pub(super) fn id<Id: FromStr>(&self) -> Result<Id, LinkError> {
        self.required("id")?.parse().map_err(|_| LinkError::Altered)
    }

    pub(super) fn number(&self, key: &'static str) -> Result<Option<i32>, LinkError> {
        whole_number(key, self.text(key)?)
    }

    pub(super) fn flag(&self, key: &'static str) -> Result<bool, LinkError> {
        match self.text(key)?.to_ascii_lowercase().as_str() {
            "" => Ok(self.all(key).next().is_some()),
            "1" | "true" | "yes" => Ok(true),
            "0" | "false" | "no" => Ok(false),
            _ => Err(LinkError::Invalid(key, "must be 1 or 0")),
        }
    }

    /// Over decoded values, so that a chat app may write the escapes its own way.
    pub(super) fn checksum(&self) -> String {
        let mut covered = String::from(self.route);
        for (key, value) in &self.pairs {
            covered += &format!("&{key}={}:{value}", value.len());
        }
        base36(crate::text::checksum(&covered).into(), SUM_DIGITS)
    }
}

pub(super) fn short<'a>(key: &'static str, text: &'a str) -> Result<&'a str, LinkError> {
    if text.chars().count() > LONGEST_TEXT {
        Err(LinkError::Invalid(key, "is over 200 characters"))
    } else {
        Ok(text)
    }
}

pub(super) fn whole_number(key: &'static str, text: &str) -> Result<Option<i32>, LinkError> {
    read_number(text).map_err(|_| LinkError::Invalid(key, NOT_WHOLE))
}
