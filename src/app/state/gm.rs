//! The GM's calls and rolls.

use super::State;
use crate::app::{App, platform};
use crate::character::{Character, Prepared};
use crate::check::{Check, CheckError};
use crate::link::{Call, Mode, Reply, StoredCall};
use crate::play::{Body, Entry};

/// Stands for a character's id on the rolls of a GM's creatures, which have no points.
pub(crate) const CREATURES: &str = "gm";

impl State {
    /// Starts a new call, unless the one being built is of this system.
    pub(crate) fn call_in(&self, system: crate::System) {
        if self.screens().call.system() != system {
            self.change(|screens| {
                screens.start_over();
                screens.call = Call::new(system);
            });
        }
    }

    /// Makes a new use of a call and opens its page, or keeps the call for later.
    pub(crate) fn issue(self: App, call: &Call, keep: bool) {
        match call.clone().with_default().issue(platform::random(), platform::now()) {
            Ok(mut stored) => {
                let id = stored.call().map(|call| call.id).unwrap_or_default();
                stored.kept = keep;
                self.store.put(&id, &stored);
                // Nothing of one call may ride along, unseen, in the next.
                self.change(|screens| {
                    screens.start_over();
                    (screens.call, screens.problem, screens.toast) =
                        (Call::new(call.system()), String::new(), None);
                });
                if keep {
                    platform::reveal(".kept .roll-line", false, true)
                } else {
                    platform::go(&format!("#/gm/{id}"))
                }
            }
            Err(_) if call.alternatives().is_empty() => self.refuse("Pick or type what to roll."),
            Err(error) => self.refuse(&error.to_string()),
        }
    }

    /// A character's best answer to a call.
    pub(crate) fn answer_of(call: &Call, character: &Character) -> Option<Prepared> {
        let best = character.answers(&call.alternatives(), &call.situation).into_iter().next()?;
        Some(character.prepare(best, &call.situation))
    }

    pub(crate) fn roll_secretly(self: App, members: &[Character]) {
        let call = self.screens().call.clone();
        let roll = |character: &Character| {
            let prepared = Self::answer_of(&call, character)?;
            Some(prepared.stat.check.roll(&mut platform::dice()).map(|roll| {
                let mut entry = Entry::of_stat(&prepared, call.label.trim(), roll);
                (entry.name, entry.secret, entry.ends) = (character.title().into(), true, None);
                entry.spent.clear();
                entry
            }))
        };
        self.store_batch(&mut members.iter().filter_map(roll));
    }

    pub(crate) fn roll_group(self: App) {
        let (call, (base, count)) =
            (self.screens().call.clone().with_default(), self.screens().group);
        let check = Check { base, ..call.situation.clone() };
        let label = [call.label.trim(), call.check.trim(), "Group roll"]
            .into_iter()
            .find(|label| !label.is_empty())
            .unwrap_or_default();
        let roll = |creature| {
            let mut entry = Entry::new(label, Body::Check(check.roll(&mut platform::dice())?));
            (entry.who, entry.name, entry.secret) =
                (CREATURES.into(), format!("Creature {creature}"), call.mode != Mode::Open);
            Ok(entry)
        };
        self.store_batch(&mut (1..=count).map(roll));
    }

    /// Changes a sent call's target, and judges the secret rolls made for it again.
    pub(crate) fn retarget(self: App, call: &str, target: Option<i32>) {
        self.store.update(call, &|stored: &mut StoredCall| stored.target = target);
        for (_, reply) in self.store.all::<Reply>(call) {
            if self.store.get::<Entry>(&reply.rolled).is_some() {
                self.revise(&reply.rolled, &mut |entry| {
                    entry.rejudge(&|check| check.target = target)
                });
            }
        }
    }

    /// Files a reply under its call. One to a secret call is rolled at the same time.
    pub(crate) fn collect(self: App, call: &Call, reply: &Reply) {
        let mut reply = reply.clone();
        if self
            .store
            .get::<Reply>(&reply.record_id())
            .is_none_or(|stored| reply.supersedes(&stored))
        {
            if reply.entry.secret {
                let mut entry = reply.judged(call);
                match entry.check_roll().map(|roll| roll.check.roll(&mut platform::dice())) {
                    Some(Ok(roll)) => entry.set_roll(Body::Check(roll)),
                    Some(Err(error)) => return self.refuse(&error.to_string()),
                    None => return,
                }
                reply.rolled = self.store.add_roll(entry);
            }
            self.store.put(&reply.record_id(), &reply);
        }
        platform::navigate(&format!("#/gm/{}", call.id), true);
    }

    fn store_batch(self: App, entries: &mut dyn Iterator<Item = Result<Entry, CheckError>>) {
        let mut ids = Vec::new();
        for entry in entries {
            match entry {
                Ok(entry) => ids.push(self.store.add_roll(entry)),
                Err(error) => self.say(&error.to_string()),
            }
        }
        self.change(|screens| {
            screens.batch.clone_from(&ids);
            screens.close("secrets");
        });
        self.remember();
        platform::reveal(".batch", false, false);
    }
}
