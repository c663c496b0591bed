//! Records in localStorage, a key each.
//!
//! Nothing is cached: every change starts from what is stored now, so a stale tab overwrites
//! nothing. A view that reads a record is drawn again when this tab or another changes its kind.

mod audit;
mod backups;
mod characters;
mod disk;
mod records;
mod rolls;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use audit::Audit;
use disk::Disk;
pub(crate) use disk::Health;
use leptos::prelude::{ArcTrigger, Notify, Track};
pub(crate) use records::{Answer, Record, SavedRoll, Seat, Settings, Visit};
pub(crate) use rolls::Account;

use super::platform;
use crate::record::{self, Id, PREFIX, Unreadable, key, kind};

pub(crate) struct Store {
    inner: Mutex<Inner>,
    rolls_changed: ArcTrigger,
    others_changed: ArcTrigger,
    health_changed: ArcTrigger,
}

struct Inner {
    disk: Disk,
    ids: Id,
    unreadable: Vec<(String, Unreadable)>,
    /// What would have been written over an unreadable record. It lasts until the tab closes.
    stand_ins: Vec<(String, String)>,
}

impl Store {
    pub(crate) fn open() -> Self {
        let inner = Inner {
            disk: Disk::open(),
            ids: Id::default(),
            unreadable: Vec::new(),
            stand_ins: Vec::new(),
        };
        Self {
            inner: Mutex::new(inner),
            rolls_changed: ArcTrigger::new(),
            others_changed: ArcTrigger::new(),
            health_changed: ArcTrigger::new(),
        }
    }

    pub(crate) fn new_id(&self) -> String {
        self.inner().ids.next(platform::now(), platform::random())
    }

    pub(crate) fn get<T: Record>(&self, id: &str) -> Option<T> {
        let key = key(T::KIND, id);
        let read = record::decode(&self.text(&key)?);
        read.map_err(|fault| self.report(&key, fault)).ok()
    }

    pub(crate) fn put<T: Record>(&self, id: &str, value: &T) {
        self.write(&key(T::KIND, id), record::encode(value));
    }

    /// Changes what is stored now. A record that another tab deleted stays deleted.
    pub(crate) fn update<T: Record>(&self, id: &str, change: &dyn Fn(&mut T)) {
        if let Some(mut value) = self.get(id) {
            change(&mut value);
            self.put(id, &value);
        }
    }

    /// The ids of one kind of record, oldest first, that start with `start`.
    pub(crate) fn ids(&self, kind: &str, start: &str) -> Vec<String> {
        let prefix = key(kind, "");
        self.trigger(&prefix).track();
        let mut keys = self.inner().disk.keys(&key(kind, start));
        keys.iter_mut().for_each(|key| drop(key.drain(..prefix.len())));
        keys
    }

    pub(crate) fn all<T: Record>(&self, start: &str) -> Vec<(String, T)> {
        self.ids(T::KIND, start)
            .into_iter()
            .filter_map(|id| self.get(&id).map(|value| (id, value)))
            .collect()
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.trigger(key).track();
        let inner = self.inner();
        inner
            .stand_ins
            .iter()
            .rfind(|(other, _)| other == key)
            .map(|(_, text)| text.clone())
            .or_else(|| inner.disk.read(key))
    }

    pub(crate) fn write(&self, key: &str, text: String) {
        let is_protected = self.is_protected(key);
        self.change(key, &|inner| {
            if is_protected {
                inner.stand_ins.push((key.into(), text.clone()));
            } else {
                inner.disk.write(key, text.clone());
            }
        });
    }

    /// For what is a convenience to keep, and no loss if it is not.
    pub(crate) fn put_if_room<T: Record>(&self, id: &str, value: &T) {
        let key = key(T::KIND, id);
        if !self.is_protected(&key) {
            self.inner().disk.try_write(&key, &record::encode(value));
        }
    }

    pub(crate) fn remove(&self, key: &str) {
        if !self.is_protected(key) {
            self.change(key, &|inner| inner.disk.remove(key));
        }
    }

    /// Another tab changed `key`, or with `None` may have changed anything.
    pub(crate) fn changed_elsewhere(&self, key: Option<&str>) {
        match key {
            Some(key) if !key.starts_with(PREFIX) => return,
            Some(key) => self.change(key, &|inner| {
                inner.disk.forget_unsaved(key);
                inner.unreadable.retain(|(other, _)| other != key);
                inner.stand_ins.retain(|(other, _)| other != key);
            }),
            None => {
                self.change(PREFIX, &|inner| inner.disk.flush());
                self.rolls_changed.notify();
            }
        }
        self.health_changed.notify();
    }

    pub(crate) fn health(&self) -> Health {
        self.health_changed.track();
        self.inner().disk.health()
    }

    /// The unreadable records that have been met so far.
    pub(crate) fn unreadable(&self) -> Vec<(String, Unreadable)> {
        self.health_changed.track();
        self.inner().unreadable.clone()
    }

    pub(crate) fn settings(&self) -> Settings {
        self.get("").unwrap_or_default()
    }

    pub(crate) fn change_settings(&self, change: &dyn Fn(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.put("", &settings);
    }

    /// A record that cannot be read may be a newer version's, or mendable, so it is never touched.
    fn is_protected(&self, key: &str) -> bool {
        let inner = self.inner();
        let is_reported = inner.unreadable.iter().any(|(other, _)| other == key);
        inner.disk.read(key).is_some_and(|text| is_reported || record::current(&text).is_err())
    }

    fn report(&self, key: &str, fault: Unreadable) {
        let mut inner = self.inner();
        if inner.unreadable.iter().all(|(other, _)| other != key) {
            inner.unreadable.push((key.into(), fault));
            self.health_changed.notify();
        }
    }

    fn change(&self, key: &str, change: &dyn Fn(&mut Inner)) {
        let mut inner = self.inner();
        let health = inner.disk.health();
        change(&mut inner);
        if inner.disk.health() != health {
            self.health_changed.notify();
        }
        self.trigger(key).notify();
    }

    fn trigger(&self, key: &str) -> &ArcTrigger {
        let is_roll = key.strip_prefix(PREFIX).is_some_and(|rest| rest.starts_with(kind::ROLL));
        if is_roll { &self.rolls_changed } else { &self.others_changed }
    }

    fn inner(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
