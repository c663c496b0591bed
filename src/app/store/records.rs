//! Which type is stored under which kind of key, and the records that only the app has.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::character::Character;
use crate::choice::is_default;
use crate::link::{Reply, SharedCharacter, StoredCall};
use crate::play::{Entry, Ledger, Setup};
use crate::record::{Session, kind};
use crate::systems::System;

pub(crate) trait Record: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

macro_rules! records {
    ($($type:ty => $kind:expr),+ $(,)?) => {
        $(impl Record for $type {
            const KIND: &'static str = $kind;
        })+

        /// Reads the record under a key as its own type, which reports it if it is unreadable.
        pub(super) fn inspect(store: &super::Store, key_after_prefix: &str) -> bool {
            $(if let Some(id) = key_after_prefix.strip_prefix($kind) {
                store.get::<$type>(id);
                return true;
            })+
            false
        }
    };
}

records! {
    Character => kind::CHARACTER,
    Ledger => kind::LEDGER,
    Entry => kind::ROLL,
    SavedRoll => kind::SAVED_ROLL,
    StoredCall => kind::CALL,
    Answer => kind::ANSWER,
    Reply => kind::REPLY,
    SharedCharacter => kind::PARTY,
    Session => kind::SESSION,
    Visit => kind::VISIT,
    Settings => kind::SETTINGS,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `light`, `dark`, or empty to follow the device. web/boot.js reads it too.
    pub(crate) theme: String,
    pub(crate) vibrate: bool,
    pub(crate) keep_awake: bool,
    pub(crate) no_shortcuts: bool,
    /// The name that a player with no character signs replies with.
    pub(crate) signature: String,
    /// In milliseconds since 1970, or 0.
    pub(crate) last_backup: u64,
    /// How many unreadable records the user has already been told of.
    pub(crate) known_unreadable: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedRoll {
    pub(crate) name: String,
    pub(crate) notation: String,
}

/// The roll that last answered a call, under the call's id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub(crate) roll: String,
}

/// Who is rolling, and what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    /// A character's id, or empty.
    pub(crate) who: String,
    pub(crate) setup: Setup,
}

impl Seat {
    pub(crate) fn empty(system: System) -> Self {
        Self { who: String::new(), setup: Setup::new(system) }
    }
}

/// Where the user left off. The fields other than `seat` hold ids of rolls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Visit {
    pub(crate) seat: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) last: String,
    /// Whether the panel had moved on from the last result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) put_away: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) tray: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) batch: Vec<String>,
}
