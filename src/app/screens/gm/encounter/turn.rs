//! Whose turn it is, what is due, and the way to the next.
//!
//! The panel grows upwards from its foot, so what is tapped most stands lowest and never moves.

use leptos::html;
use leptos::prelude::*;

use super::actions::FoeActions;
use super::after_hit::AfterHit;
use super::at_table::Offers;
use super::called_saves::UnsettledCall;
use super::from_players::FromPlayers;
use super::initiative::InitiativeButtons;
use super::open::OpenEncounter;
use super::results::Results;
use super::roster::ask_who_joins;
use super::saves::SavesButton;
use super::threat::{Award, Threat};
use crate::app::components::{Button, ButtonKind, Icon, IconButton, IconKind};
use crate::app::platform;
use crate::commands::{encounter, table};
use crate::play::encounter::{Participant, Phase};
use crate::queries;
use crate::queries::Reminder;

#[component]
pub(super) fn TurnPanel(open: OpenEncounter) -> impl IntoView {
    let OpenEncounter { id, order, phase, records, .. } = open;
    let last =
        Memo::new(move |_| records.query(|store| store.log(id).next().map(|(_, line)| line)));
    let acting = Memo::new(move |_| {
        let order = order.read();
        order.participant(order.turn?).map(|own| (own.id, own.name.clone()))
    });
    let heading = move || match (acting.get(), phase.get()) {
        (Some((_, name)), _) => format!("{name}’s turn"),
        (None, Phase::Over) => "The fight is over".into(),
        (None, _) => "Before the fight".into(),
    };
    let actions = move || {
        let own = order.read_untracked().participant(acting.get()?.0).cloned();
        own.filter(Participant::is_foe)
            .map(|foe| view! { <FoeActions open participant=open.participant(foe) /> })
    };
    let is_won = Memo::new(move |_| {
        let order = order.read();
        let mut foes = order.participants.iter().filter(|each| each.is_foe()).peekable();
        order.turn.is_some() && foes.peek().is_some() && foes.all(|foe| foe.fallen)
    });
    let next_words = move || match phase.get() {
        Phase::Prepared => "Start the fight",
        Phase::Running => "Next turn",
        Phase::Over => "Fight on",
    };
    let is_stuck = Memo::new(move |_| order.read().upcoming().is_none());
    let has_no_steps = Memo::new(move |_| last.read().is_none());
    let undo =
        move |_| open.run(&|device, id| Ok(crate::commands::undo_last(device, id).map(drop)?));
    view! {
        <section class="turn" aria-label="This turn">
            <div class="turn-head">
                <div class="what">
                    <h2>{heading}</h2>
                    <p class="aside" role="status">{move || last.read().as_ref().map(|line| line.text.clone())}</p>
                </div>
                <Show when=move || phase.get() == Phase::Running>
                    <Button kind=ButtonKind::Quiet on:click=move |_| open.run(&encounter::delay)>"Delay"</Button>
                </Show>
            </div>
            <div class="turn-body">
                <Offers open />
                <Results open last />
                <AfterHit open />
                <UnsettledCall open />
                <FromPlayers open />
                <Reminders open />
                <Show when=move || phase.get() == Phase::Prepared><Threat open /></Show>
                <Show when=move || phase.get() == Phase::Over><Award open /></Show>
                <InitiativeButtons open />
                <Show when=move || is_won.get()>
                    <Button kind=ButtonKind::Inviting on:click=move |_| open.run(&encounter::end)>
                        "No foe is left: end the fight"
                    </Button>
                </Show>
            </div>
            <ActionBox open>{actions}</ActionBox>
            <div class="turn-foot">
                <Button class="tool" label="Undo the last step" disabled=has_no_steps on:click=undo>
                    <Icon kind=IconKind::Reaction />
                    "Undo"
                </Button>
                <Button class="tool" on:click=move |_| ask_who_joins(open)>
                    <Icon kind=IconKind::Plus />
                    "Add"
                </Button>
                <SavesButton open />
                <Button kind=ButtonKind::Primary shortcut="n" disabled=is_stuck on:click=move |_| open.run(&table::next_turn)>
                    {next_words}
                </Button>
            </div>
        </section>
    }
}

/// It scrolls where a foe has many, and each turn finds it at its start.
#[component]
fn ActionBox(open: OpenEncounter, children: Children) -> impl IntoView {
    let (node, turn) = (NodeRef::<html::Div>::new(), Memo::new(move |_| open.order.read().turn));
    let has_scrolled = StoredValue::new(false);
    let rewind = move |_: &_, _: Option<&_>, _| {
        if has_scrolled.get_value() {
            has_scrolled.set_value(false);
            platform::scroll_to_start(node);
        }
    };
    Effect::watch(move || turn.get(), rewind, false);
    view! {
        <div
            class="turn-actions"
            class:of-a-foe=move || open.order.with(|own| own.turn.and_then(|id| own.participant(id)).is_some_and(Participant::is_foe))
            node_ref=node
            on:scroll=move |_| _ = has_scrolled.try_set_value(true)
        >
            {children()}
        </div>
    }
}

#[component]
fn Reminders(open: OpenEncounter) -> impl IntoView {
    let reminders =
        Memo::new(move |_| open.records.query(|store| queries::reminders(store, open.id)));
    Effect::watch(move || reminders.track(), move |_, _, _| open.panel_grew.notify(), false);
    move || {
        reminders
            .get()
            .into_iter()
            .map(|reminder| view! { <ReminderRow open reminder /> })
            .collect_view()
    }
}

#[component]
fn ReminderRow(open: OpenEncounter, reminder: Reminder) -> impl IntoView {
    let (words, can_roll) = (format!("{}: {}", reminder.name, reminder.text), reminder.can_roll);
    let (label, own) = (format!("Dismiss {words}"), reminder.clone());
    let settle = move |_| {
        let reminder = own.clone();
        open.throw(move |device, id, dice| encounter::settle(device, id, &reminder, dice));
    };
    let dismiss = move |_| open.run(&|device, id| encounter::dismiss(device, id, &reminder));
    view! {
        <div class="line reminder">
            <p class="name grow">{words.clone()}</p>
            {can_roll.then(|| view! {
                <Button kind=ButtonKind::Inviting label=format!("Settle {words}") on:click=settle>"Settle"</Button>
            })}
            <IconButton icon=IconKind::Close label on:click=dismiss />
        </div>
    }
}
