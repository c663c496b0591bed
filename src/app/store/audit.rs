//! A look over everything stored, taken in slices after start-up so that it holds nothing up.

use super::{Health, Store, records};
use crate::app::platform;
use crate::record::{self, Id, PREFIX, key, kind};

const KEYS_A_SLICE: usize = 400;
/// Safari holds as few as 2.6 million characters, so below this no browser is near its limit.
const SURELY_ROOMY: usize = 2_000_000;
/// About a thousand rolls.
const SPARE_ROOM: usize = 300_000;
const BACKUP_EVERY: u64 = 30 * 24 * 3_600_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Audit {
    pub(crate) is_nearly_full: bool,
    pub(crate) is_backup_due: bool,
}

impl Store {
    /// Finds the unreadable records, and sizes up the rest.
    pub(crate) fn audit(&'static self) -> Audit {
        if self.health() == Health::Blocked {
            return Audit::default();
        }
        let keys = self.inner().disk.keys(PREFIX);
        self.inspect(keys);
        let first_character = self.ids(kind::CHARACTER, "").first().map(|id| Id::time_of(id));
        let unsaved_since = first_character.map(|made| made.max(self.settings().last_backup));
        Audit {
            is_nearly_full: platform::stored_characters("") > SURELY_ROOMY
                && !platform::has_room_for(&key("probe", ""), SPARE_ROOM),
            is_backup_due: unsaved_since
                .is_some_and(|since| since + BACKUP_EVERY < platform::now()),
        }
    }

    fn inspect(&'static self, mut keys: Vec<String>) {
        for key in keys.drain(keys.len().saturating_sub(KEYS_A_SLICE)..) {
            let (Some(text), name) = (self.text(&key), &key[PREFIX.len()..]) else { continue };
            // Reading every roll in full would cost a phone seconds. History does that.
            let is_whole_roll = name.starts_with(kind::ROLL)
                && text.starts_with("{\"v\":1,")
                && text.contains("\"total\":")
                && text.ends_with('}');
            if !is_whole_roll
                && !records::inspect(self, name)
                && let Err(fault) = record::current(&text)
            {
                self.report(&key, fault);
            }
        }
        if !keys.is_empty() {
            let keys = std::cell::Cell::new(keys);
            platform::later(20, move || self.inspect(keys.take()));
        }
    }
}
