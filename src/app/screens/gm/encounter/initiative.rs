//! Getting everyone's initiative.

use std::sync::Arc;

use leptos::prelude::*;

use super::super::in_turn_pad::{InTurnPad, Question};
use super::super::signals::with_setter;
use super::super::stat_chips::rolled_stats;
use super::open::OpenEncounter;
use crate::app::components::{
    Binding, Button, ButtonKind, Segments, Select, Toggle, choice_options, or_none,
};
use crate::commands::encounter;
use crate::play::SentCall;
use crate::play::encounter::{Initiative, Participant, Phase};
use crate::queries;

/// For as long as anyone lacks one, or the players have yet to join.
#[component]
pub(super) fn InitiativeButtons(open: OpenEncounter) -> impl IntoView {
    let lacking =
        Memo::new(move |_| [true, false].map(|is_foe| open.order.read().lacks_initiative(is_foe)));
    let style = with_setter(Memo::new(move |_| open.order.read().style), move |style| {
        open.run(&|device, id| encounter::set_turn_style(device, id, style));
    });
    let awaits_players = Memo::new(move |_| {
        let order = open.order.read();
        order.phase() == Phase::Prepared
            && !order.participants.is_empty()
            && order.participants.iter().all(Participant::is_foe)
    });
    view! {
        <Show when=move || open.system.terms().has_turn_styles && open.phase.get() == Phase::Prepared>
            <Segments label="Turns" value=style options=choice_options() />
        </Show>
        <Show when=move || lacking.get().contains(&true) || awaits_players.get()>
            <Buttons open lacking />
        </Show>
    }
}

#[component]
fn Buttons(
    open: OpenEncounter,
    /// Whether any foe lacks one, and whether any player does.
    lacking: Memo<[bool; 2]>,
) -> impl IntoView {
    let (stat, shared) = (RwSignal::new(None::<String>), Binding::from(open.shares_initiative));
    let usual = open.system.terms().shares_initiative;
    let shared = shared
        .map(move |&differs| differs != usual, move |differs, is_on| *differs = is_on != usual);
    let roll = move |_| {
        let stat = stat.get();
        let roll = if shared.get() {
            encounter::roll_shared_initiative
        } else {
            encounter::roll_initiative
        };
        open.throw(move |device, id, dice| roll(device, id, stat.as_deref(), dice));
    };
    let enter = move |_| {
        let (order, shared) = (open.order.get(), shared.get());
        ask_initiatives(
            open,
            open.records.peek(|store| queries::awaiting_initiative(store, &order, shared)),
        );
    };
    let stats = rolled_stats(open.system).into_iter().filter(|name| name != "Initiative");
    let options =
        Signal::stored(or_none("Foes roll as usual", stats.map(|name| (name.clone(), name))));
    view! {
        <Show when=move || lacking.get()[0]>
            <div class="initiative-tools">
                <Select label="Foes roll" value=stat options class="unlabelled" />
                <Toggle label="Like foes share one" value=shared />
            </div>
        </Show>
        <div class="initiative-tools">
            <Button kind=ButtonKind::Inviting disabled=move || !lacking.get()[0] on:click=roll>"Roll foes’ initiative"</Button>
            <Button kind=ButtonKind::Inviting disabled=move || !lacking.get().contains(&true) on:click=enter>"Enter initiatives"</Button>
            <CallButton open />
        </div>
    }
}

/// For an initiative that was told, where the roll itself can change the first round.
#[component]
pub(super) fn InitiativeMarks(
    open: OpenEncounter,
    participant: Memo<Participant>,
) -> impl IntoView {
    let (who, terms) = (participant.read_untracked().id, open.system.terms());
    let toggle = move |(label, mark): (Option<&'static str>, fn(&mut Initiative) -> &mut bool)| {
        let is_on = Memo::new(move |_| {
            participant.read().initiative.is_some_and(|mut own| *mark(&mut own))
        });
        let value = with_setter(is_on, move |is_on| {
            open.run(&|device, id| {
                encounter::mark_initiative(device, id, who, |own| *mark(own) = is_on)
            });
        });
        label.map(|label| view! { <div class="row"><Toggle label value /></div> })
    };
    let is_early =
        participant.read_untracked().initiative.is_some() && open.order.read_untracked().round <= 1;
    is_early.then(|| {
        (
            toggle((terms.bonus_round, |own| &mut own.bonus_round)),
            toggle((terms.surprise, |own| &mut own.surprised)),
        )
    })
}

/// Its replies take their places by themselves.
#[component]
fn CallButton(open: OpenEncounter) -> impl IntoView {
    // Replies to an earlier call would be lost to a second one.
    let call = move |_| {
        let made = open.order.read().call;
        open.throw_and_call(Arc::new(move |device, id, _| match made {
            Some(call) if device.store.has::<SentCall>(call) => Ok(made),
            _ => encounter::call_initiative(device, id, None).map(Some),
        }));
    };
    view! { <Button on:click=call>"Call for initiative"</Button> }
}

/// One number for each group, in turn.
pub(super) fn ask_initiatives(open: OpenEncounter, groups: Vec<Vec<Participant>>) {
    open.show("Who goes when?", move || {
        let question = |group: &Vec<Participant>| {
            let name = match group.len() {
                1 => group[0].name.clone(),
                count => format!("{} and {} more", group[0].name, count - 1),
            };
            Question { name, label: "Initiative".into() }
        };
        let (questions, groups) = (Vec::from_iter(groups.iter().map(question)), groups.clone());
        let on_answer = Callback::new(move |(place, total): (usize, i32)| {
            let ids = Vec::from_iter(groups[place].iter().map(|each| each.id));
            open.attempt(&|device, id| encounter::set_initiative(device, id, &ids, total))
        });
        view! { <InTurnPad questions lowest=1 on_answer on_done=move || open.close() /> }
    });
}
