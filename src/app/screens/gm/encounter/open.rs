//! What the parts of the encounter's screen share.

use std::sync::Arc;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::app::components::{IconButton, IconKind, WhileSome};
use crate::app::context::{DiceThrower, Records, use_dice_thrower, use_records};
use crate::app::platform;
use crate::check::System;
use crate::commands::{Device, rolls::Dice};
use crate::creature::InPlay;
use crate::id::{CallId, EncounterId};
use crate::play::RollError;
use crate::play::encounter::{Combatant, Encounter, Order, Participant, Phase};

// Commands are trait objects, so that the download holds the code that runs them once.
type Command<'a> = &'a dyn Fn(&mut Device, EncounterId) -> Result<(), RollError>;
/// It gives the call that it has made, if any.
type Throw =
    Arc<dyn Fn(&mut Device, EncounterId, Dice) -> Result<Option<CallId>, RollError> + Send + Sync>;

#[derive(Clone, Copy)]
pub(super) struct OpenEncounter {
    pub(super) id: EncounterId,
    pub(super) system: System,
    pub(super) encounter: Signal<Encounter>,
    pub(super) order: Memo<Order>,
    pub(super) phase: Memo<Phase>,
    /// Fires when the panel may have come to cover the acting row.
    pub(super) panel_grew: Trigger,
    /// The title and content of the dialog that is open.
    pub(super) asked: RwSignal<Option<(String, ViewFn)>>,
    pub(super) has_real_dice: RwSignal<bool>,
    /// Whether the GM departs from the system's usual choice of one initiative for foes of one kind.
    pub(super) shares_initiative: RwSignal<bool>,
    /// The call whose saves the party still owes.
    pub(super) unsettled_call: RwSignal<Option<CallId>>,
    pub(super) records: Records,
    thrower: DiceThrower,
    /// Takes the GM to a call that a command has made.
    follow_call: fn(Self, CallId),
}

/// It outlasts a reload, and a call or a foe's editor, which take the GM to another screen mid-fight.
fn kept_in_tab<T>(name: String) -> RwSignal<T>
where
    T: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let kept = platform::kept_in_tab(&name).and_then(|text| serde_json::from_str(&text).ok());
    let value = RwSignal::<T>::new(kept.unwrap_or_default());
    Effect::new(move || {
        let text = Some(value.get())
            .filter(|own| *own != T::default())
            .and_then(|own| serde_json::to_string(&own).ok());
        platform::keep_in_tab(&name, text.as_deref());
    });
    value
}

impl OpenEncounter {
    pub(super) fn new(
        id: EncounterId,
        encounter: Signal<Encounter>,
        follow_call: fn(Self, CallId),
    ) -> Self {
        let records = use_records();
        let order = Memo::new(move |_| records.query(|store| store.order(id)));
        Self {
            id,
            system: encounter.read_untracked().system,
            encounter,
            order,
            phase: Memo::new(move |_| order.read().phase()),
            panel_grew: Trigger::new(),
            unsettled_call: kept_in_tab(format!("unsettled-{id}")),
            asked: RwSignal::new(None),
            has_real_dice: kept_in_tab("real-dice".into()),
            shares_initiative: kept_in_tab(format!(
                "shared-initiative-{}",
                encounter.read_untracked().system.game().code
            )),
            records,
            thrower: use_dice_thrower(),
            follow_call,
        }
    }

    /// Opens the screen's one dialog. `content` outlasts its caller, and may hold none of its signals.
    pub(super) fn ask(self, title: impl Into<String>, content: impl Into<ViewFn>) {
        self.asked.set(Some((title.into(), content.into())));
    }

    /// The same with a Close button.
    pub(super) fn show(self, title: impl Into<String>, content: impl Into<ViewFn>) {
        let content = content.into();
        self.ask(title, move || {
            view! {
                {content.run()}
                <IconButton icon=IconKind::Close label="Close" class="dialog-close" on:click=move |_| self.close() />
            }
        });
    }

    /// A dialog about a creature as it stands.
    pub(super) fn ask_about<V: IntoView + 'static>(
        self,
        first: Participant,
        content: impl Fn(Signal<InPlay>) -> V + Copy + Send + Sync + 'static,
    ) {
        self.ask(first.name.clone(), move || {
            let combatant = self.combatant(self.participant(first.clone()));
            view! { <WhileSome value=Memo::new(move |_| combatant.get().in_play) children=content /> }
        });
    }

    /// The foes, or the players, who are still in the fight.
    pub(super) fn fighting(self, is_foe: bool) -> Vec<Participant> {
        let mut participants = self.order.read().participants.clone();
        participants.retain(|each| each.is_foe() == is_foe && !each.fallen);
        participants
    }

    pub(super) fn close(self) {
        self.asked.try_maybe_update(|asked| (asked.take().is_some(), ()));
    }

    /// Runs a command, and gives the reason for a refusal.
    pub(super) fn attempt(self, command: Command) -> Result<(), String> {
        self.records.run(|device| command(device, self.id)).map_err(|error| error.to_string())
    }

    /// Runs a command, and says the reason for a refusal.
    pub(super) fn run(self, command: Command) {
        self.records.attempt(|device| command(device, self.id));
    }

    /// The same, closing the dialog, which would hide what is said.
    pub(super) fn finish(self, command: Command) {
        self.run(command);
        self.close();
    }

    /// Runs a command that needs dice.
    pub(super) fn throw<T>(
        self,
        command: impl Fn(&mut Device, EncounterId, Dice) -> Result<T, RollError> + Send + Sync + 'static,
    ) {
        self.throw_and_call(Arc::new(move |device, id, dice| {
            command(device, id, dice).map(|_| None)
        }));
    }

    /// The same, going to any call that it makes.
    pub(super) fn throw_and_call(self, command: Throw) {
        let (id, are_real) = (self.id, self.has_real_dice.get_untracked());
        self.close();
        self.thrower.throw(
            are_real,
            move |device, faces| command(device, id, Dice { faces, are_real }),
            move |call| call.into_iter().for_each(|call| (self.follow_call)(self, call)),
        );
    }

    /// A participant as it stands, or as it last did.
    pub(super) fn participant(self, first: Participant) -> Memo<Participant> {
        Memo::new(move |last| {
            self.order.read().participant(first.id).or(last).unwrap_or(&first).clone()
        })
    }

    /// It is read again only when its own records change, so a turn costs the same in any crowd.
    pub(super) fn combatant(self, participant: Memo<Participant>) -> Memo<Combatant> {
        Memo::new(move |_| {
            let participant = participant.read_untracked();
            self.records.query(|store| store.combatant(&participant))
        })
    }
}
