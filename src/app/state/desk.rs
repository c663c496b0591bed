//! A roll panel's state and actions.

use std::sync::Arc;

use leptos::prelude::*;

use super::State;
use crate::app::route::Route;
use crate::app::store::{Account, Answer, Seat};
use crate::app::{App, platform};
use crate::character::{Character, Prepared, Usage};
use crate::dice::FaceSource;
use crate::link::{Call, Link};
use crate::play::{Entry, Setup, Status};
use crate::systems::System;

/// The start of the id of each of the panel's fields.
pub(crate) const PANEL: &str = "panel";

pub(crate) struct Desk {
    pub(crate) seat: ArcRwSignal<Seat>,
    /// The id of the last roll, and whether its result is on show.
    pub(crate) last: ArcRwSignal<(String, bool)>,
}

impl Desk {
    pub(super) fn new(seat: Seat) -> Self {
        Self { seat: ArcRwSignal::new(seat), last: ArcRwSignal::default() }
    }
}

/// A seat with what it refers to read from storage.
pub(crate) struct Hand {
    /// Empty where there is no character, or it has been deleted.
    pub(crate) who: String,
    pub(crate) character: Option<Character>,
    pub(crate) setup: Setup,
    pub(crate) account: Option<Account>,
    pub(crate) status: Status,
    pub(crate) prepared: Prepared,
    /// The GM's call that it answers.
    pub(crate) call: Option<Call>,
}

impl State {
    pub(crate) fn call(&self) -> Option<Call> {
        match &*self.route.read() {
            Route::Link(Ok(Link::Call(call))) => Some(call.clone()),
            _ => None,
        }
    }

    pub(crate) fn desk(&self) -> &Desk {
        if self.call().is_some() { &self.answer } else { &self.table }
    }

    pub(crate) fn hand(&self) -> Hand {
        let Seat { mut who, mut setup } = self.desk().seat.get();
        let character = self.store.get::<Character>(&who);
        if character.is_none() && !who.is_empty() {
            Seat { who, setup } = Seat::empty(setup.system());
        }
        let account = Account::of(&who, character.as_ref(), setup.system());
        let status = self.store.status(account.as_ref());
        let mut prepared = setup.prepare(character.as_ref(), status);
        if let Some(character) = &character {
            // A stat can be renamed or deleted from under the panel, and a condition can end.
            let is_gone = prepared.stat.name != setup.stat || character.system() != setup.system();
            if is_gone || (prepared.is_moot(status) && !self.desk().last.get().1) {
                character
                    .stats()
                    .iter()
                    .filter(|stat| stat.usage == Usage::Rolled)
                    .take(1)
                    .for_each(|stat| setup.choose(stat));
                prepared = setup.prepare(Some(character), status);
            }
        }
        Hand { who, character, setup, account, status, prepared, call: self.call() }
    }

    /// Any change to the next roll puts the last result away.
    pub(crate) fn set_up(&self, change: &dyn Fn(&mut Setup)) {
        self.adjust(change);
        self.show_last(false);
    }

    pub(crate) fn adjust(&self, change: &dyn Fn(&mut Setup)) {
        let Hand { who, mut setup, .. } = self.hand();
        change(&mut setup);
        self.desk().seat.set(Seat { who, setup });
    }

    /// Chooses a stat from the sheet.
    pub(crate) fn choose(&self, change: &dyn Fn(&mut Setup)) {
        self.change(|screens| {
            screens.start_over();
            screens.text.clear();
            (screens.is_folded, screens.toast) = (false, None);
        });
        self.set_up(change);
        platform::reveal(".sheet .chosen", false, false);
    }

    pub(crate) fn show_last(&self, is_shown: bool) {
        self.desk().last.write().1 = is_shown;
        self.remember_table();
    }

    /// Plays a character, or with an empty id none.
    pub(crate) fn sit_as(&self, who: &str, system: System) {
        self.table.seat.set(Seat { who: who.into(), ..Seat::empty(system) });
        self.table.last.set(Default::default());
        self.change(|screens| {
            screens.start_over();
            screens.is_folded = true;
            if screens.call.check.is_empty() {
                screens.call = Call::new(system);
            }
        });
        self.remember();
    }

    pub(crate) fn roll(self: App, real: bool) {
        if !self.accepts(PANEL) {
            return;
        }
        let Hand { who, character, prepared, status, setup, call, .. } = self.hand();
        if let Some(obstacle) = prepared.obstacle(status) {
            return self.say(obstacle);
        }
        let name = match character {
            Some(character) => character.title().into(),
            None if call.is_some() => self.store.settings().signature.trim().into(),
            None => String::new(),
        };
        let prepared = self.named_for_call(prepared, call.as_ref());
        let job = move |dice: &mut dyn FaceSource| {
            let occasion = call.as_ref().map_or("", |call| &call.label);
            let mut entry = Entry::of_stat(&prepared, occasion, prepared.stat.check.roll(dice)?);
            (entry.who, entry.name, entry.real) = (who.clone(), name.clone(), real);
            entry.call = call.as_ref().map(|call| call.id.clone()).unwrap_or_default();
            let id = self.store.add_roll(entry);
            if let Some(call) = &call {
                self.store.put(&call.id, &Answer { roll: id.clone() });
            }
            self.show_new_roll(id, &setup);
            Ok(())
        };
        self.throw(real, Arc::new(job));
    }

    fn show_new_roll(&self, id: String, setup: &Setup) {
        if setup.situation.rules.ruleset().costs_a_point() {
            self.adjust(&|setup| setup.situation.rules.forget_spent());
        }
        if self.screens().is_folded || self.screens().toast.is_some() || self.is_open("options") {
            self.change(|screens| {
                (screens.is_folded, screens.toast) = (false, None);
                screens.close("options");
            });
        }
        self.desk().last.set((id, true));
        self.remember_table();
        platform::reveal(".result", true, false);
        platform::tumble();
    }

    fn remember_table(&self) {
        if self.call().is_none() {
            self.remember();
        }
    }
}
