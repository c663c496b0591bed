//! Text under keys in localStorage, and in memory while that is full or blocked.

use gloo_storage::{LocalStorage, Storage as _};

use crate::app::platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Saving,
    Full,
    Blocked,
}

pub(super) struct Disk {
    is_blocked: bool,
    /// Writes that have not reached storage, oldest first. They go in in this order or not at
    /// all, since a ledger must never trail the roll that it names.
    unsaved: Vec<(String, String)>,
}

impl Disk {
    pub(super) fn open() -> Self {
        // gloo-storage throws where storage is blocked, so web-sys asks first.
        let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
        Self {
            is_blocked: storage
                .is_none_or(|storage| storage.get_item(crate::record::PREFIX).is_err()),
            unsaved: Vec::new(),
        }
    }

    pub(super) fn health(&self) -> Health {
        match self.unsaved.is_empty() {
            _ if self.is_blocked => Health::Blocked,
            true => Health::Saving,
            false => Health::Full,
        }
    }

    pub(super) fn read(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().rfind(|(other, _)| other == key) {
            Some((_, text)) => Some(text.clone()),
            None => self.storage()?.get_item(key).ok()?,
        }
    }

    /// Sorted.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = if self.is_blocked { Vec::new() } else { platform::stored_keys(prefix) };
        for (key, _) in self.unsaved.iter().filter(|(key, _)| key.starts_with(prefix)) {
            if let Err(place) = keys.binary_search(key) {
                keys.insert(place, key.clone());
            }
        }
        keys
    }

    pub(super) fn write(&mut self, key: &str, text: String) {
        self.unsaved.pop_if(|(last, _)| last == key);
        self.unsaved.push((key.into(), text));
        self.flush();
    }

    /// Writes now or never, and says which.
    pub(super) fn try_write(&self, key: &str, text: &str) -> bool {
        self.unsaved.is_empty() && self.set(key, text)
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.forget_unsaved(key);
        if !self.is_blocked {
            LocalStorage::delete(key);
        }
        self.flush();
    }

    pub(super) fn forget_unsaved(&mut self, key: &str) {
        self.unsaved.retain(|(other, _)| other != key);
    }

    pub(super) fn flush(&mut self) {
        let saved = self.unsaved.iter().take_while(|(key, text)| self.set(key, text)).count();
        self.unsaved.drain(..saved);
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn storage(&self) -> Option<web_sys::Storage> {
        thread_local!(static STORAGE: web_sys::Storage = LocalStorage::raw());
        (!self.is_blocked).then(|| STORAGE.with(Clone::clone))
    }
}
