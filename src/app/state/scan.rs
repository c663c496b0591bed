//! Reading all of history for a filter and for luck, a slice at a time so that taps still land.

use std::rc::Rc;

use super::State;
use crate::app::{App, platform};
use crate::choice::choices;
use crate::play::{Entry, Luck};
use crate::record::kind;
use crate::text::fold;

const SLICE_MILLISECONDS: u64 = 12;

choices! {
    #[derive(Default)]
    pub(crate) enum Show {
        #[default]
        All = "All rolls",
        Session = "This session",
        Successes = "Successes",
        Failures = "Failures",
        Real = "Real dice",
        Changed = "Edited or void",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Filter {
    /// Words that the character's name or the label must have.
    pub(crate) words: String,
    pub(crate) show: Show,
}

impl Filter {
    fn admits(&self, entry: &Entry, session: u64) -> bool {
        // A secret roll would give its outcome away by being listed.
        let outcome = entry.outcome.filter(|_| !entry.secret && !entry.void);
        let is_shown = match self.show {
            Show::All => true,
            Show::Session => entry.session == session,
            Show::Successes => outcome.is_some_and(|outcome| outcome.is_success()),
            Show::Failures => outcome.is_some_and(|outcome| !outcome.is_success()),
            Show::Real => entry.real,
            Show::Changed => entry.edited || entry.void,
        };
        let text = || fold(&format!("{} {}", entry.name, entry.label));
        is_shown && fold(&self.words).split_whitespace().all(|word| text().contains(word))
    }

    /// Luck is judged on all that a character rolled: successes alone would look lucky.
    fn without_outcomes(&self) -> Self {
        Self {
            words: self.words.clone(),
            show: if self.show == Show::Session { Show::Session } else { Show::All },
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Scan {
    /// Rises with each new scan, which tells an older one to stop.
    number: u32,
    /// The ids that pass the filter, newest first.
    pub(crate) matches: Vec<String>,
    /// For the app's dice, then for real ones.
    pub(crate) luck: [Luck; 2],
    pub(crate) is_done: bool,
}

impl Scan {
    pub(super) fn stop(&mut self) {
        *self = Self { number: self.number + 1, ..Self::default() };
    }
}

impl State {
    pub(crate) fn scan_history(self: App) {
        self.change(|screens| screens.scan.number += 1);
        let (filter, number) = (self.screens().filter.clone(), self.screens().scan.number);
        self.scan_on(
            Rc::new(filter),
            self.store.ids(kind::ROLL, ""),
            Scan { number, ..Scan::default() },
        );
    }

    fn scan_on(self: App, filter: Rc<Filter>, mut ids: Vec<String>, mut scan: Scan) {
        if self.screens().scan.number != scan.number {
            return;
        }
        let (deadline, session, for_luck) =
            (platform::now() + SLICE_MILLISECONDS, self.store.session(), filter.without_outcomes());
        while let Some(id) = ids.pop_if(|_| platform::now() <= deadline) {
            let Some(entry) = self.store.get::<Entry>(&id) else { continue };
            if for_luck.admits(&entry, session) {
                scan.luck[usize::from(entry.real)].add(&entry);
            }
            if filter.admits(&entry, session) {
                scan.matches.push(id);
            }
        }
        if ids.is_empty() {
            scan.is_done = true;
            self.change(|screens| screens.scan = scan.clone());
        } else {
            let rest = std::cell::Cell::new((ids, scan));
            platform::later(0, move || {
                let (ids, scan) = rest.take();
                self.scan_on(Rc::clone(&filter), ids, scan);
            });
        }
    }
}
