//! The stored format: keys, versions and backups. See docs/formats.md.

mod backup;
mod id;

mod restore;
#[cfg(test)]
mod tests;

pub(crate) use backup::{Backup, BackupError, LARGEST_BACKUP};
pub(crate) use id::{Id, base36};
pub(crate) use restore::Plan;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::json::Json;

/// Other apps may share the origin, so every key starts with this and no other is touched.
pub(crate) const PREFIX: &str = "rollcall:";
const VERSION: i64 = 1;

/// The start of each kind of key, after [`PREFIX`].
pub(crate) mod kind {
    pub(crate) const CHARACTER: &str = "character:";
    pub(crate) const LEDGER: &str = "ledger:";
    pub(crate) const ROLL: &str = "roll:";
    pub(crate) const SAVED_ROLL: &str = "saved:";
    pub(crate) const CALL: &str = "call:";
    pub(crate) const ANSWER: &str = "answer:";
    pub(crate) const REPLY: &str = "reply:";
    pub(crate) const PARTY: &str = "party:";
    pub(crate) const SESSION: &str = "session";
    pub(crate) const VISIT: &str = "visit";
    pub(crate) const SETTINGS: &str = "settings";
}

pub(crate) fn key(kind: &str, id: &str) -> String {
    String::from(PREFIX) + kind + id
}

/// The game session in progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
pub(crate) struct Session {
    /// In milliseconds since 1970.
    pub(crate) started: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

/// A record's text: the value's JSON object, with the format version as its first field.
pub(crate) fn encode(value: &impl Serialize) -> String {
    stamped(&crate::json::write(value))
}

fn stamped(object: &str) -> String {
    match object.strip_prefix('{') {
        Some("}") | None => format!("{{\"v\":{VERSION}}}"),
        Some(fields) => format!("{{\"v\":{VERSION},{fields}"),
    }
}

pub(crate) fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    current(text)?.root().read().map_err(|_| Unreadable::Damaged)
}

/// The JSON of a record of this version.
pub(crate) fn current(text: &str) -> Result<Json<'_>, Unreadable> {
    let json = Json::parse(text).map_err(|_| Unreadable::Damaged)?;
    match json.root().field("v").as_integer() {
        Some(VERSION) => Ok(json),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
