//! Throwing dice, by the app or on the table.

use std::sync::Arc;

use super::{Overlay, State};
use crate::app::{App, platform};
use crate::character::DamageOffer;
use crate::check::{Check, Reroll};
use crate::dice::{Die, FaceSource, Scripted};
use crate::play::{Body, Damage, DiceRoll, Entry, Snag};

/// Draws faces and stores the result. It stores nothing until it has every face, so it can be run
/// again from the start each time that one more is typed in.
type Job = Arc<dyn Fn(&mut dyn FaceSource) -> Result<(), Snag> + Send + Sync>;

/// Real dice that are being typed in.
#[derive(Clone)]
pub(crate) struct Pad {
    job: Job,
    pub(crate) faces: Vec<(Die, u32)>,
    pub(crate) next: Die,
}

impl State {
    pub(super) fn throw(self: App, real: bool, job: Job) {
        if real {
            self.continue_with(job, Vec::new());
        } else {
            self.finish(job(&mut platform::dice()));
        }
    }

    /// Adds a face from a real die, or with `None` takes the last one back.
    pub(crate) fn type_face(self: App, face: Option<u32>) {
        let Some(Overlay::Pad(Pad { job, mut faces, next })) = self.screens().overlay.clone()
        else {
            return;
        };
        match face {
            Some(face) => faces.push((next, face)),
            None => drop(faces.pop()),
        }
        self.continue_with(job, faces);
    }

    pub(crate) fn reroll(self: App, id: &str, reroll: Reroll) {
        self.throw_more(id, move |entry, dice| {
            if let Some(roll) = entry.check_roll() {
                entry.set_roll(Body::Check(roll.reroll(reroll, dice)?));
            }
            Ok(())
        });
    }

    pub(crate) fn roll_damage(self: App, id: &str, offer: DamageOffer, spends: Vec<String>) {
        self.throw_more(id, move |entry, dice| {
            entry.damage.insert(Damage::throw(&offer, dice)?).spent.clone_from(&spends);
            Ok(())
        });
    }

    /// PSR's reroll of one die in a tray roll, or in a part of an attack's damage.
    pub(crate) fn reroll_die(self: App, id: &str, part: usize, die: usize) {
        self.throw_more(id, move |entry, dice| {
            if let Body::Dice(roll) = &entry.roll {
                entry.set_roll(Body::Dice(roll.reroll(die, dice)?));
            } else if let Some(roll) =
                entry.damage.as_mut().and_then(|damage| damage.parts.get_mut(part))
            {
                *roll = roll.reroll(die, dice)?;
            }
            Ok(())
        });
    }

    pub(crate) fn roll_notation(self: App, label: &str, notation: &str, real: bool) {
        let (label, notation) = (label.to_owned(), notation.to_owned());
        let job = move |dice: &mut dyn FaceSource| {
            let mut entry = Entry::new(&label, Body::Dice(DiceRoll::throw("", &notation, dice)?));
            entry.real = real;
            let id = self.store.add_roll(entry);
            self.change(|screens| screens.tray_roll.clone_from(&id));
            self.remember();
            platform::reveal(".result", true, false);
            platform::tumble();
            Ok(())
        };
        self.throw(real, Arc::new(job));
    }

    /// Judges a finished roll's dice again, and marks it as edited.
    pub(crate) fn amend(self: App, id: &str, change: &dyn Fn(&mut Check)) {
        self.revise(id, &mut |entry| {
            entry.edited = true;
            entry.rejudge(change)
        });
    }

    /// Changes a finished roll with no new dice.
    pub(crate) fn revise(
        self: App,
        id: &str,
        change: &mut dyn FnMut(&mut Entry) -> Result<(), Snag>,
    ) {
        if let Err(Snag::Refused(reason)) = self.store.revise_roll(id, change) {
            self.say(&reason);
        }
    }

    /// More dice for a finished roll, thrown the way that it was.
    fn throw_more(
        self: App,
        id: &str,
        change: impl Fn(&mut Entry, &mut dyn FaceSource) -> Result<(), Snag> + Send + Sync + 'static,
    ) {
        let (real, id) =
            (self.store.get::<Entry>(id).is_some_and(|entry| entry.real), id.to_owned());
        self.throw(
            real,
            Arc::new(move |dice| self.store.revise_roll(&id, &mut |entry| change(entry, dice))),
        );
    }

    fn continue_with(self: App, job: Job, faces: Vec<(Die, u32)>) {
        let numbers: Vec<_> = faces.iter().map(|&(_, face)| face).collect();
        match job(&mut Scripted::new(&numbers)) {
            Err(Snag::Needs(next)) => self.show(&Overlay::Pad(Pad { job, faces, next })),
            result => {
                self.close_overlay();
                self.finish(result);
            }
        }
    }

    fn finish(self: App, result: Result<(), Snag>) {
        match result {
            Err(Snag::Refused(reason)) => self.say(&reason),
            _ if self.store.settings().vibrate => platform::vibrate(),
            _ => {}
        }
    }
}
