//! A save that the party owes, settled without leaving the fight.

use leptos::prelude::*;

use super::super::call_wording;
use super::super::party_saves::PartySaves;
use super::at_table::{WhomItReaches, phones_in};
use super::open::OpenEncounter;
use crate::app::components::{Button, ButtonKind, LinkButton};
use crate::app::platform;
use crate::id::CallId;
use crate::play::{SentCall, SharedCharacter};
use crate::queries::{self, Told};

/// Where a new call leads. Players who share sheets by link answer its link, on its page.
pub(super) fn follow_call(open: OpenEncounter, call: CallId) {
    let is_sent = open.records.peek(|store| queries::addressed(store, call).is_some());
    if is_sent || open.records.peek(|store| phones_in(store, open).is_empty()) {
        return follow_for_the_rest(open, call);
    }
    let Some(SentCall { call: sent, .. }) = open.records.peek(|store| store.get(call)) else {
        return;
    };
    open.unsettled_call.set(Some(call));
    let on_sent = move || {
        open.close();
        open.unsettled_call.set(None);
        follow_for_the_rest(open, call);
    };
    open.show(call_wording::name(&sent), move || {
        view! {
            <p class="asked name">{call_wording::plan(&sent)}</p>
            <WhomItReaches open call on_sent />
        }
    });
}

/// For those who are not at the live table.
fn follow_for_the_rest(open: OpenEncounter, call: CallId) {
    let (has_no_phone, are_all_live) = open.records.peek(|store| {
        let is_entered =
            |id| store.get::<SharedCharacter>(id).is_some_and(|own| own.entered.is_some());
        let saves = queries::member_saves(store, call, &Told::new());
        let players = store
            .order(open.id)
            .participants
            .iter()
            .filter(|own| !own.is_foe() && !own.fallen)
            .count();
        (
            saves.iter().any(|own| is_entered(own.member)),
            players > 0 && phones_in(store, open).len() >= players,
        )
    });
    if has_no_phone {
        open.unsettled_call.set(Some(call));
        ask_saves(open, call);
    } else if !are_all_live {
        platform::go(&format!("#/gm/{call}"));
    }
}

fn ask_saves(open: OpenEncounter, id: CallId) {
    let Some(SentCall { call, .. }) = open.records.peek(|store| store.get(id)) else { return };
    let on_applied = move || open.close();
    open.show(call_wording::name(&call), move || {
        view! {
            <p class="asked name">{call_wording::plan(&call)}</p>
            <PartySaves call=id system=open.system has_real_dice=open.has_real_dice on_applied />
            <LinkButton kind=ButtonKind::Quiet href=format!("#/gm/{id}")>"Send it as a link"</LinkButton>
        }
    });
}

/// The way back to saves that were put aside, until the turn passes.
#[component]
pub(super) fn UnsettledCall(open: OpenEncounter) -> impl IntoView {
    let turn = Memo::new(move |_| open.order.read().turn);
    let forget = move |_: &_, _: Option<&_>, _| {
        open.unsettled_call.maybe_update(|call| call.take().is_some())
    };
    Effect::watch(move || turn.get(), forget, false);
    move || {
        let sent = open.records.get::<SentCall>(open.unsettled_call.get()?);
        let call = sent.filter(|sent| sent.applied.is_empty())?.call;
        let (id, words) = (call.id, format!("The party’s saves: {}", call_wording::name(&call)));
        Some(
            view! { <Button kind=ButtonKind::Inviting on:click=move |_| follow_call(open, id)>{words}</Button> },
        )
    }
}
