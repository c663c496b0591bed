//! What screens hold while the tab is open: drafts, open sections and messages.

use std::sync::Arc;

use leptos::prelude::*;

use super::State;
use super::scan::{Filter, Scan};
use super::throwing::Pad;
use super::toast::Toast;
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
pub(crate) struct Review {
    pub(crate) imported: Imported,
    pub(crate) draft: Character,
    /// The id of the character to update, or empty to add one.
    pub(crate) updates: String,
    /// That character's record as it was when the draft was made from it.
    pub(crate) made_from: Option<String>,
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

    pub(crate) fn change(&self, change: impl FnOnce(&mut Screens)) {
        change(Arc::make_mut(&mut self.screens.write()));
    }

    pub(crate) fn fold_panel(&self, is_folded: bool) {
        if self.screens().is_folded != is_folded {
            self.change(|screens| screens.is_folded = is_folded);
        }
    }

    pub(crate) fn is_open(&self, section: &str) -> bool {
        self.screens().open.iter().any(|open| open == section)
    }

    pub(crate) fn toggle(&self, section: &str) {
        self.change(|screens| toggle(&mut screens.open, section.into()));
    }

    pub(crate) fn close(&self, section: &str) {
        if self.is_open(section) {
            self.toggle(section);
        }
    }

    /// Whether a field on the page shows an error, so that its value is not what the user sees.
    pub(crate) fn has_bad_input(&self, scope: &str) -> bool {
        self.screens().typed.iter().any(|typed| {
            typed.field.starts_with(scope)
                && !typed.error.is_empty()
                && document().get_element_by_id(&typed.field).is_some()
        })
    }

    /// Whether a form can be acted on. Where it cannot, the user is taken to the field at fault.
    pub(crate) fn accepts(self: App, scope: &str) -> bool {
        let is_bad = self.has_bad_input(scope);
        if is_bad {
            self.fold_panel(false);
            self.say("Fix the marked field first.");
            platform::reveal("[aria-invalid=true]", false, true);
        }
        !is_bad
    }

    pub(crate) fn refuse(&self, problem: &str) {
        self.change(|screens| screens.problem = problem.into());
    }

    pub(crate) fn show(&self, overlay: &Overlay) {
        self.change(|screens| screens.overlay = Some(overlay.clone()));
        platform::show_dialog(true);
    }

    pub(crate) fn close_overlay(&self) {
        if self.screens().overlay.is_some() {
            self.change(|screens| screens.overlay = None);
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
}
