//! How far the answer to a call has got, in place of its link.

use leptos::prelude::*;

use super::about_table;
use super::delivery_hint::DeliveryHint;
use crate::app::components::{Button, ButtonKind, Disclosure};
use crate::app::context::{
    ActiveCharacter, Records, Route, use_active_character, use_records, use_route,
};
use crate::app::features::wording;
use crate::app::platform;
use crate::choice::Choice;
use crate::commands::table;
use crate::id::{CallId, RollId};
use crate::play::table::{Body, Delivery, Post, PostKind};
use crate::play::{Reply, RollRecord};
use crate::queries;

#[component]
pub(crate) fn SentReply(
    call: CallId,
    roll: RwSignal<Option<RollId>>,
    link: StoredValue<ViewFn>,
) -> impl IntoView {
    let records = use_records();
    let (is_called, sheet) = (is_called_here(records, call), OnTheSheet::new());
    let go_back = move |roll: &Option<RollId>, _: Option<&_>, _| {
        let stands = || records.peek(|store| queries::is_answered(store, call));
        if let Some(id) = roll.filter(|_| is_called.get_untracked() && stands()) {
            sheet.show(id, platform::replace);
        }
    };
    Effect::watch(move || roll.get(), go_back, true);
    view! {
        <Show when=move || is_called.get() fallback=link.get_value()><Answered roll=roll.into() link /></Show>
    }
}

/// Shows an answer over its roller's sheet, where Roll is not for the call.
#[derive(Clone, Copy)]
pub(super) struct OnTheSheet(Records, ActiveCharacter, Memo<Route>);

impl OnTheSheet {
    pub(super) fn new() -> Self {
        Self(use_records(), use_active_character(), use_route().route)
    }

    /// It does nothing for a typed modifier.
    pub(super) fn show(self, id: RollId, go: fn(&str)) {
        let Self(records, active, route) = self;
        let roller = records.peek(|store| store.player(store.get::<RollRecord>(id)?.who?));
        let Some(roller) = roller else { return };
        if untrack(|| active.id()) != roller.id {
            active.play_as(roller.id, roller.in_play.system());
        }
        active.panel.show(id);
        if route.get_untracked() != Route::Play {
            go("#/");
        }
    }
}

#[component]
pub(super) fn Answered(roll: Signal<Option<RollId>>, link: StoredValue<ViewFn>) -> impl IntoView {
    let records = use_records();
    let delivery =
        about_table(records, move |store| queries::delivery(store, PostKind::Reply, roll.get()?));
    let ruling = about_table(records, move |store| queries::ruling(store, roll.get()?));
    let verdict = move || {
        ruling.get().map(|outcome| {
            let class = format!("ruling {}", wording::outcome_class(Some(outcome)));
            view! { <p class=class>"The GM’s verdict: " <b>{outcome.label()}</b></p> }
        })
    };
    view! {
        <div aria-live="polite">{verdict}</div>
        <Progress delivery link />
    }
}

#[component]
pub(crate) fn SentSecretReply(reply: Memo<Reply>, link: StoredValue<ViewFn>) -> impl IntoView {
    let (records, call) = (use_records(), reply.read_untracked().call());
    let is_called = is_called_here(records, call);
    // Of the number as it stands, since the player may have corrected it.
    let delivery = about_table(records, move |store| {
        let post = store.get::<Post>(queries::table(store)?.own_key(PostKind::Reply, call))?;
        let is_current = matches!(&post.body, Body::Reply(sent) if sent.roll.check_roll() == reply.read().roll.check_roll());
        is_current.then_some(post.delivery)
    });
    let send = move |_| {
        let reply = reply.get_untracked();
        records.run(|device| table::send_secret_reply(device, &reply));
    };
    let button =
        move || view! { <Button kind=ButtonKind::Primary on:click=send>"Send to the GM"</Button> };
    view! {
        <Show when=move || is_called.get() fallback=link.get_value()>
            <Show when=move || delivery.read().is_some() fallback=button>
                <Progress delivery link />
            </Show>
        </Show>
    }
}

fn is_called_here(records: Records, call: CallId) -> Memo<bool> {
    about_table(records, move |store| {
        queries::table(store).is_some_and(|table| !table.is_host())
            && queries::addressed(store, call).is_some()
    })
}

#[component]
fn Progress(delivery: Memo<Option<Delivery>>, link: StoredValue<ViewFn>) -> impl IntoView {
    view! {
        <DeliveryHint delivery />
        <Disclosure title="Send it as a link">{link.get_value().run()}</Disclosure>
    }
}
