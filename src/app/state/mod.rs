//! What this tab knows beyond storage, and the actions that views call.

mod answering;
mod desk;
mod gm;
mod scan;
mod screens;
mod throwing;
mod toast;

use std::sync::Arc;

use leptos::prelude::*;

pub(super) use desk::{Desk, Hand, PANEL};
pub(super) use gm::CREATURES;
pub(super) use scan::{Filter, Scan, Show};
pub(super) use screens::{Overlay, Restore, Review, Screens, Typed};

use super::route::Route;
use super::store::{Seat, Store, Visit};
use super::{App, platform};
use crate::link::{Call, Link, LinkError};
use crate::play::{Body, Entry};
use crate::systems::System;

pub(super) struct State {
    pub(super) store: Store,
    pub(super) route: ArcRwSignal<Route>,
    /// The roll panel beside the sheet.
    pub(super) table: Desk,
    /// The roll panel under a GM's call, which leaves the other as it was.
    answer: Desk,
    /// Stands for a character's id in the replies of a player who has none, nor a name.
    guest_id: String,
    screens: ArcRwSignal<Arc<Screens>>,
}

impl State {
    pub(super) fn load() -> Self {
        let store = Store::open();
        let state = Self {
            route: ArcRwSignal::new(Route::Play),
            table: Desk::new(Seat::empty(System::Pf2e)),
            answer: Desk::new(Seat::empty(System::Pf2e)),
            screens: ArcRwSignal::new(Arc::new(Screens::new())),
            guest_id: store.new_id(),
            store,
        };
        state.resume();
        state
    }

    /// Takes up where the user left off.
    pub(super) fn resume(&self) {
        let Some(visit) = self.store.get::<Visit>("") else { return };
        let tray = self.store.get::<Entry>(&visit.tray).map(|entry| entry.roll);
        self.change(|screens| {
            screens.call = Call::new(visit.seat.setup.system());
            if let Some(Body::Dice(roll)) = &tray {
                screens.notation.clone_from(&roll.notation);
            }
            (screens.tray_roll, screens.batch) = (visit.tray.clone(), visit.batch.clone());
            screens.is_folded = visit.last.is_empty() || visit.put_away;
        });
        self.table.seat.set(visit.seat);
        self.table.last.set((visit.last, !visit.put_away));
    }

    pub(super) fn remember(&self) {
        let (screens, (last, is_shown)) = (self.screens(), self.table.last.get());
        let visit = Visit {
            seat: self.table.seat.get(),
            last,
            put_away: !is_shown,
            tray: screens.tray_roll.clone(),
            batch: screens.batch.clone(),
        };
        self.store.put_if_room("", &visit);
    }

    /// Opening an address changes nothing that is stored.
    pub(super) fn arrive(self: App, fragment: &str) {
        let route = Route::read(fragment);
        self.close_overlay();
        self.change(|screens| screens.leave());
        platform::set_title(&format!("{} · Rollcall", route.title()));
        match &route {
            Route::Link(Ok(Link::Call(call))) => self.take_call(call),
            Route::Settings => self.ask_persistence(false),
            _ => {}
        }

        self.route.set(route);
    }

    /// What follows from state without being drawn. It runs again when anything that it read changes.
    pub(super) fn react(self: App) {
        if matches!(*self.route.read(), Route::History) {
            self.store.track_rolls();
            untrack(|| self.scan_history());
        }
        let settings = self.store.settings();
        platform::set_preferences(&settings.theme, !settings.no_shortcuts);
        platform::keep_awake(settings.keep_awake);
    }

    pub(super) fn open_pasted(&self, text: &str) -> Result<(), LinkError> {
        Link::find_in(text).map(platform::go)
    }

    pub(super) fn audit(self: App) {
        let audit = self.store.audit();
        if audit != self.screens().audit {
            self.change(|screens| screens.audit = audit);
        }
    }

    pub(super) fn ask_persistence(self: App, ask: bool) {
        let done = move |answer: wasm_bindgen::JsValue| {
            self.change(|screens| screens.is_persistent = answer.is_truthy())
        };
        platform::persistence(ask, platform::callback(done));
    }
}
