//! What screens hold while the tab is open: drafts, open sections and messages.

use std::sync::Arc;

use leptos::prelude::*;

use super::State;
use super::scan::{Filter, Scan};
use super::throwing::Pad;
use crate::app::store::Audit;
use crate::app::{App, platform};
use crate::character::{Character, toggle};
use crate::link::Call;
use crate::record::{Backup, Plan};
use crate::systems::pf2e::Imported;
use crate::systems::{Climb, System};

#[derive(Clone)]
pub(crate) struct Screens {
    /// The names of the sections and modes that are open.
    open: Vec<String>,
    pub(crate) typed: Vec<Typed>,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) toast: Option<Toast>,
    /// Why the last thing tried on this screen was refused.
    pub(crate) problem: String,
    /// What a search box, a paste box or a name box on this screen holds.
    pub(crate) text: String,
    pub(crate) climb: Climb,
    /// How many pages the grid of targets has been turned.
    pub(crate) grid_page: i32,
    /// Whether the roll panel is folded away to show more of the sheet.
    pub(crate) is_folded: bool,
    pub(crate) notation: String,
    pub(crate) tray_roll: String,
    /// The name under which the tray's notation is about to be saved.
    pub(crate) roll_name: String,
    pub(crate) call: Call,
    /// The modifier and number of creatures of a group roll.
    pub(crate) group: (i32, i32),
    /// The ids of the GM's latest secret or group rolls.
    pub(crate) batch: Vec<String>,
    pub(crate) filter: Filter,
    pub(crate) scan: Scan,
    pub(crate) rolls_listed: usize,
    pub(crate) review: Option<Review>,
    pub(crate) restore: Option<Restore>,
    pub(crate) audit: Audit,
    pub(crate) is_persistent: bool,
}

/// What was typed in a field. It is shown in place of the value for as long as that is `value`.
#[derive(Clone)]
pub(crate) struct Typed {
    pub(crate) field: String,
    pub(crate) text: String,
    pub(crate) value: String,
    pub(crate) error: String,
}

#[derive(Clone)]
pub(crate) enum Overlay {
    Pad(Pad),
    /// A title and a link.
    Code(String, String),
    /// Text to copy by hand, where there is no clipboard.
    Text(String),
}

#[derive(Clone)]
pub(crate) struct Toast {
    pub(crate) message: String,
    /// Keys with their earlier text, or `None` where there was no record.
    undo: Arc<[(String, Option<String>)]>,
}

impl Toast {
    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }
}

#[derive(Clone)]
pub(crate) struct Review {
    pub(crate) imported: Imported,
    pub(crate) draft: Character,
    /// The id of the character to update, or empty to add one.
    pub(crate) updates: String,
}

#[derive(Clone)]
pub(crate) struct Restore {
    pub(crate) backup: Arc<Backup>,
    pub(crate) plan: Arc<Plan>,
    pub(crate) replace: bool,
}

impl Screens {
    pub(super) fn new() -> Self {
        Self {
            open: Vec::new(),
            typed: Vec::new(),
            overlay: None,
            toast: None,
            problem: String::new(),
            text: String::new(),
            climb: Climb::default(),
            grid_page: 0,
            is_folded: true,
            notation: String::new(),
            tray_roll: String::new(),
            roll_name: String::new(),

            call: Call::new(System::Pf2e),
            group: (0, 4),
            batch: Vec::new(),
            filter: Filter::default(),
            scan: Scan::default(),
            rolls_listed: 0,
            review: None,
            restore: None,
            audit: Audit::default(),
            is_persistent: false,
        }
    }

    /// Clears what belongs to the screen being left. Secret results are covered again with it.
    pub(super) fn leave(&mut self) {
        self.start_over();
        self.problem.clear();
        self.text.clear();
        (self.rolls_listed, self.restore) = (0, None);
        self.scan.stop();
    }

    /// Clears what belonged to the last stat or call.
    pub(crate) fn start_over(&mut self) {
        self.open.clear();
        self.typed.clear();
        (self.climb, self.grid_page) = (Climb::default(), 0);
    }

    pub(crate) fn close(&mut self, section: &str) {
        self.open.retain(|open| open != section);
    }
}

impl State {
    /// A snapshot, not a lock, so that a change made while it is held cannot panic.
    pub(crate) fn screens(&self) -> Arc<Screens> {
        self.screens.get()
    }

    pub(crate) fn change(&self, change: &dyn Fn(&mut Screens)) {
        change(Arc::make_mut(&mut self.screens.write()));
    }

    pub(crate) fn fold_panel(&self, is_folded: bool) {
        if self.screens().is_folded != is_folded {
            self.change(&|screens| screens.is_folded = is_folded);
        }
    }

    pub(crate) fn is_open(&self, section: &str) -> bool {
        self.screens().open.iter().any(|open| open == section)
    }

    pub(crate) fn toggle(&self, section: &str) {
        self.change(&|screens| toggle(&mut screens.open, section.into()));
    }

    pub(crate) fn close(&self, section: &str) {
        if self.is_open(section) {
            self.toggle(section);
        }
    }

    /// Whether a field of a form shows an error, so that its value is not what the user sees.
    pub(crate) fn has_bad_input(&self, scope: &str) -> bool {
        self.screens()
            .typed
            .iter()
            .any(|typed| typed.field.starts_with(scope) && !typed.error.is_empty())
    }

    /// Whether a form can be acted on. Where it cannot, the user is taken to the field at fault.
    pub(crate) fn accepts(self: App, scope: &str) -> bool {
        let is_bad = self.has_bad_input(scope);
        if is_bad {
            self.say("Fix the marked field first.");
            platform::reveal("[aria-invalid=true]", false, true);
        }
        !is_bad
    }

    pub(crate) fn refuse(&self, problem: &str) {
        self.change(&|screens| screens.problem = problem.into());
    }

    pub(crate) fn show(&self, overlay: &Overlay) {
        self.change(&|screens| screens.overlay = Some(overlay.clone()));
        platform::show_dialog(true);
    }

    pub(crate) fn close_overlay(&self) {
        if self.screens().overlay.is_some() {
            self.change(&|screens| screens.overlay = None);
            platform::show_dialog(false);
        }
    }

    pub(crate) fn copy(self: App, text: &str) {
        let by_hand = Overlay::Text(text.into());
        let done = move |copied: wasm_bindgen::JsValue| {
            if copied.is_truthy() { self.say("Copied.") } else { self.show(&by_hand) }
        };
        platform::copy(text, platform::callback(done));
    }

    pub(crate) fn say(self: App, message: &str) {
        self.undoable(message, &[], &|| ());
    }

    /// Does something, and offers to put the records under `keys` back as they were.
    pub(crate) fn undoable(self: App, message: &str, keys: &[String], act: &dyn Fn()) {
        let undo: Arc<[_]> = keys.iter().map(|key| (key.clone(), self.store.text(key))).collect();
        act();
        let toast = Toast { message: message.into(), undo };
        self.change(&|screens| screens.toast = Some(toast.clone()));
        platform::later(if toast.can_undo() { 15_000 } else { 3_500 }, move || {
            self.change(&|screens| {
                drop(screens.toast.take_if(|shown| Arc::ptr_eq(&shown.undo, &toast.undo)))
            });
        });
    }

    /// Deletes records, and offers to bring them back.
    pub(crate) fn delete(self: App, message: &str, keys: &[String]) {
        self.undoable(message, keys, &|| keys.iter().for_each(|key| self.store.remove(key)));
    }

    pub(crate) fn undo(self: App) {
        let Some(toast) = self.screens().toast.clone() else { return };
        for (key, text) in toast.undo.iter() {
            match text {
                Some(text) => self.store.write(key, text.clone()),
                None => self.store.remove(key),
            }
        }
        self.change(&|screens| screens.typed.clear());
        self.say("Undone.");
    }
}
