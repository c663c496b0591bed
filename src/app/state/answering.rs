//! Answering a GM's call.

use leptos::prelude::*;

use super::{Hand, State};
use crate::app::platform;
use crate::app::store::{Answer, Seat};
use crate::character::{Character, Prepared};
use crate::check::Roll;
use crate::link::{Call, Mode, Reply};
use crate::play::{Entry, Setup};
use crate::record::Id;

/// A hand-written link is used week after week, so an old answer to one is not shown again.
const ANSWER_LASTS: u64 = 6 * 3_600_000;

impl State {
    /// Seats whoever answered this call before, else the character in play, else any that can.
    pub(super) fn take_call(&self, call: &Call) {
        let is_fresh = |answer: &Answer| {
            call.takes_replies || Id::time_of(&answer.roll) + ANSWER_LASTS > platform::now()
        };
        let last = self
            .store
            .get::<Answer>(&call.id)
            .filter(is_fresh)
            .map(|answer| answer.roll)
            .unwrap_or_default();
        let answered = self.store.get::<Entry>(&last);
        let preferred =
            answered.as_ref().map_or_else(|| self.table.seat.get().who, |entry| entry.who.clone());

        let able = self.able_to_answer(call);
        let typed_before = answered.as_ref().filter(|entry| entry.who.is_empty());
        match able
            .iter()
            .find(|(id, _)| *id == preferred)
            .or(able.first())
            .filter(|_| typed_before.is_none())
        {
            Some((id, character)) => {
                let stats = character.answers(&call.alternatives(), &call.situation);
                let used_before = stats
                    .iter()
                    .find(|stat| answered.as_ref().is_some_and(|entry| entry.stat() == stat.name));
                self.answer_as(
                    call,
                    id,
                    used_before.or(stats.first()).map_or("", |stat| &stat.name),
                );
            }
            None => self.answer_as(call, "", ""),
        }
        if let Some(roll) = typed_before.and_then(Entry::check_roll) {
            self.answer.seat.write().setup.situation.base = roll.check.base;
        }
        self.answer.last.set((last, true));
    }

    pub(crate) fn able_to_answer(&self, call: &Call) -> Vec<(String, Character)> {
        let mut characters = self.store.all::<Character>("");
        characters.retain(|(_, character)| {
            character.system() == call.system()
                && !character.answers(&call.alternatives(), &call.situation).is_empty()
        });
        characters
    }

    pub(crate) fn answer_as(&self, call: &Call, who: &str, stat: &str) {
        let mut setup = Setup::given(call.situation.clone());
        setup.stat = stat.into();
        if call.mode == Mode::Open && setup.situation.target.is_none() {
            // A flat check such as Concealed has a DC of its own.
            setup.situation.target = self
                .store
                .get::<Character>(who)
                .and_then(|character| character.stat(stat)?.check.target);
        }
        self.answer.seat.set(Seat { who: who.into(), setup });
        self.answer.last.write().1 = false;
    }

    /// A typed modifier goes by the name that the GM asked for.
    pub(crate) fn named_for_call(&self, mut prepared: Prepared, call: Option<&Call>) -> Prepared {
        if let Some(call) = call.filter(|_| self.answer.seat.read().who.is_empty()) {
            prepared.label = call.alternatives().join(" or ");
        }
        prepared
    }

    /// What lets the GM roll a secret check. It has no faces, and nothing is stored here.
    pub(crate) fn secret_reply(&self, call: &Call, hand: &Hand) -> Reply {
        let prepared = self.named_for_call(hand.prepared.clone(), Some(call));
        let mut entry =
            Entry::of_stat(&prepared, &call.label, Roll::unthrown(prepared.stat.check.clone()));
        entry.name = hand.character.as_ref().map_or_else(
            || self.store.settings().signature.trim().into(),
            |character| character.title().into(),
        );
        (entry.call, entry.secret) = (call.id.clone(), true);
        // One id for one player, however often the link is opened.
        let id = match (hand.who.as_str(), entry.name.as_str()) {
            ("", "") => self.guest_id.clone(),
            ("", name) => Id::of_copy("", name),
            (who, _) => who.into(),
        };
        Reply::new(&id, &entry)
    }
}
