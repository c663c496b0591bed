use super::{Backup, Id, PREFIX, Session, decode, encode, key, kind};
use crate::character::Character;
use crate::link::{Reply, SharedCharacter};
use crate::play::{Entry, Ledger};

/// What restoring a backup will do. Making a plan changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    /// In an order that is safe to stop at any point. Planning again then gives the rest.
    pub(crate) writes: Vec<(String, String)>,
    pub(crate) new_characters: usize,
    pub(crate) new_rolls: usize,
    pub(crate) new_others: usize,
    /// Records of which the backup has a later state.
    pub(crate) updated: usize,
    /// Records that are here already, or of which this device's copy stays.
    pub(crate) unchanged: usize,
    /// The names of characters that differ from the stored ones.
    pub(crate) differing: Vec<String>,
}

type Stored<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Plan {
    /// A character that differs is added as a copy, unless the user chose to `replace`.
    pub(crate) fn new(backup: &Backup, stored: Stored, replace: bool) -> Self {
        let mut plan = Self::default();
        // A ledger goes in before the rolls that it names, as it does in play.
        for rolls in [false, true] {
            for (key, text) in backup.records.iter().filter(|(key, _)| is(key, kind::ROLL) == rolls)
            {
                match stored(key) {
                    None => plan.add(key, text),
                    Some(here) if here == *text => plan.unchanged += 1,
                    Some(here) if is(key, kind::CHARACTER) => {
                        plan.merge_character(backup, key, text, &here, stored, replace)
                    }
                    Some(here) if is_later(key, text, &here) => plan.update(key, text),
                    Some(_) => plan.unchanged += 1,
                }
            }
        }
        plan
    }

    fn add(&mut self, key: &str, text: &str) {
        match () {
            () if is(key, kind::CHARACTER) => self.new_characters += 1,
            () if is(key, kind::ROLL) => self.new_rolls += 1,
            () => self.new_others += 1,
        }
        self.writes.push((key.into(), text.into()));
    }

    fn update(&mut self, key: &str, text: &str) {
        self.updated += 1;
        self.writes.push((key.into(), text.into()));
    }

    fn merge_character(
        &mut self,
        backup: &Backup,
        own_key: &str,
        text: &str,
        here: &str,
        stored: Stored,
        replace: bool,
    ) {
        let (incoming, here) = (decode::<Character>(text).ok(), decode::<Character>(here).ok());
        let id = &own_key[PREFIX.len() + kind::CHARACTER.len()..];
        let copy = Id::of_copy(id, text);
        let is_copied = stored(&key(kind::CHARACTER, &copy)).is_some();
        // An unreadable record is never overwritten, and never overwrites.
        let replace = replace && here.is_some() && incoming.is_some();
        if (incoming.is_some() && incoming.as_ref().map(encode) == here.as_ref().map(encode))
            || (is_copied && !replace)
        {
            self.unchanged += 1;
            return;
        }
        self.differing
            .push(incoming.as_ref().map_or("An unreadable character", Character::title).into());
        if replace {
            return self.update(own_key, text);
        }
        if let Some((_, ledger)) =
            backup.records.iter().find(|(other, _)| *other == key(kind::LEDGER, id))
            && stored(&key(kind::LEDGER, &copy)).is_none()
        {
            self.writes.push((key(kind::LEDGER, &copy), ledger.clone()));
        }
        let renamed = |character: Character| {
            encode(&Character { name: format!("{} (from backup)", character.title()), ..character })
        };
        self.add(&key(kind::CHARACTER, &copy), &incoming.map_or(text.into(), renamed));
    }
}

fn is(key: &str, kind: &str) -> bool {
    key.strip_prefix(PREFIX).is_some_and(|rest| rest.starts_with(kind))
}

fn is_later(key: &str, incoming: &str, here: &str) -> bool {
    if is(key, kind::LEDGER) {
        return matches!((decode::<Ledger>(incoming), decode(here)), (Ok(incoming), Ok(here)) if incoming.continues(&here));
    }
    matches!((age(key, incoming), age(key, here)), (Some(incoming), Some(here)) if incoming > here)
}

/// A revision or a time. `None` for a record that has neither, or that cannot be read whole.
fn age(key: &str, text: &str) -> Option<u64> {
    Some(match () {
        () if is(key, kind::ROLL) => decode::<Entry>(text).ok()?.revision.into(),
        () if is(key, kind::REPLY) => decode::<Reply>(text).ok()?.entry.revision.into(),
        () if is(key, kind::PARTY) => decode::<SharedCharacter>(text).ok()?.shared,
        () if is(key, kind::SESSION) => decode::<Session>(text).ok()?.started,
        () => return None,
    })
}
