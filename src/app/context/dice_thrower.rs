//! Runs a command that needs dice, with the app's dice or with real ones that are typed in.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Records, Toasts};
use crate::app::platform;
use crate::commands::Device;
use crate::dice::{Again, Die, FaceSource, Typed};
use crate::play::{RollError, Settings};

type Attempt = Arc<dyn Fn(&mut dyn FaceSource) -> Result<(), RollError> + Send + Sync>;

/// Real dice that are being typed in.
#[derive(Clone)]
struct ManualDiceEntry {
    /// It stores nothing until it has every face, so it is tried again with each one.
    attempt: Attempt,
    faces: Vec<(Die, u32)>,
    next: Die,
    again: Option<Again>,
}

#[derive(Clone, Copy)]
pub(crate) struct DiceThrower {
    entry: RwSignal<Option<ManualDiceEntry>>,
    records: Records,
    toasts: Toasts,
    settings: Memo<Settings>,
}

pub(super) fn provide_dice_thrower(records: Records, toasts: Toasts, settings: Memo<Settings>) {
    provide_context(DiceThrower { entry: RwSignal::new(None), records, toasts, settings });
}

pub(crate) fn use_dice_thrower() -> DiceThrower {
    expect_context()
}

impl DiceThrower {
    /// `then` gets the command's answer. A refusal is shown, and cancelling real dice does nothing.
    pub(crate) fn throw<T>(
        self,
        real: bool,
        command: impl Fn(&mut Device, &mut dyn FaceSource) -> Result<T, RollError>
        + Send
        + Sync
        + 'static,
        then: impl Fn(T) + Send + Sync + 'static,
    ) {
        let attempt: Attempt =
            Arc::new(move |dice| self.records.run(|device| command(device, dice)).map(&then));
        if real {
            self.try_with(attempt, Vec::new());
        } else {
            self.finish(attempt(&mut platform::dice()));
        }
    }

    /// The real die that is being asked for.
    pub(crate) fn next_die(self) -> Option<Die> {
        self.entry.with(|entry| Some(entry.as_ref()?.next))
    }

    pub(crate) fn again(self) -> Option<Again> {
        self.entry.with(|entry| entry.as_ref()?.again)
    }

    /// The real dice that have been typed in so far.
    pub(crate) fn faces(self) -> Vec<(Die, u32)> {
        self.entry.with(|entry| entry.as_ref().map(|entry| entry.faces.clone()).unwrap_or_default())
    }

    pub(crate) fn enter_face(self, face: u32) {
        if let Some(ManualDiceEntry { attempt, mut faces, next, .. }) = self.entry.get_untracked() {
            faces.push((next, face));
            self.try_with(attempt, faces);
        }
    }

    pub(crate) fn take_back_face(self) {
        if let Some(ManualDiceEntry { attempt, mut faces, .. }) = self.entry.get_untracked() {
            faces.pop();
            self.try_with(attempt, faces);
        }
    }

    pub(crate) fn cancel(self) {
        self.entry.maybe_update(|entry| entry.take().is_some());
    }

    fn try_with(self, attempt: Attempt, faces: Vec<(Die, u32)>) {
        let numbers: Vec<_> = faces.iter().map(|&(_, face)| face).collect();
        let mut typed = Typed::new(&numbers);
        match attempt(&mut typed) {
            Err(RollError::NeedsDie(next)) => {
                self.entry.set(Some(ManualDiceEntry { attempt, faces, next, again: typed.again }))
            }
            result => {
                self.cancel();
                self.finish(result);
            }
        }
    }

    fn finish(self, result: Result<(), RollError>) {
        match result {
            Err(error) => self.toasts.say(error.to_string()),
            _ if self.settings.read_untracked().vibrate => platform::vibrate(),
            _ => {}
        }
    }
}
