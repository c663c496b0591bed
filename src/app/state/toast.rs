//! Passing messages, and the offer to undo that comes with some.

use std::sync::Arc;

use super::State;
use crate::app::{App, platform};

#[derive(Clone)]
pub(crate) struct Toast {
    pub(crate) message: String,
    /// Keys with their earlier text, or `None` where there was no record.
    undo: Arc<[(String, Option<String>)]>,
    /// What the first few of them held straight afterwards.
    left: Vec<Option<String>>,
}

impl Toast {
    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }
}

impl State {
    /// An undo is withdrawn once its records change again, since it would throw that away too.
    pub(crate) fn toast(&self) -> Option<Toast> {
        let is_current = |toast: &Toast| {
            toast.undo.iter().zip(&toast.left).all(|((key, _), left)| self.store.text(key) == *left)
        };
        self.screens().toast.clone().filter(is_current)
    }

    pub(crate) fn say(self: App, message: &str) {
        self.undoable(message, &[], &|| ());
    }

    /// Does something, and offers to put the records under `keys` back as they were.
    pub(crate) fn undoable(self: App, message: &str, keys: &[String], act: &dyn Fn()) {
        let undo: Arc<[_]> = keys.iter().map(|key| (key.clone(), self.store.text(key))).collect();
        act();
        let toast = Toast {
            message: message.into(),
            undo,
            left: keys.iter().take(2).map(|key| self.store.text(key)).collect(),
        };
        self.change(|screens| screens.toast = Some(toast.clone()));
        platform::later(if toast.can_undo() { 15_000 } else { 3_500 }, move || {
            self.change(|screens| {
                drop(screens.toast.take_if(|shown| Arc::ptr_eq(&shown.undo, &toast.undo)))
            });
        });
    }

    /// Deletes records, and offers to bring them back.
    pub(crate) fn delete(self: App, message: &str, keys: &[String]) {
        self.undoable(message, keys, &|| keys.iter().for_each(|key| self.store.remove(key)));
    }

    pub(crate) fn undo(self: App) {
        let Some(toast) = self.toast() else { return };
        for (key, text) in toast.undo.iter() {
            match text {
                Some(text) => self.store.write(key, text.clone()),
                None => self.store.remove(key),
            }
        }
        self.change(|screens| screens.typed.clear());
        self.say("Undone.");
    }
}
