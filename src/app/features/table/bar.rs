//! The strip above every screen: the table's state, whose turn it is, and what waits for the user.

use leptos::prelude::*;

use super::connection::{Connection, Reach};
use super::offer_row::OfferRow;
use super::{WaitingCallRow, about_table, whose_turn};
use crate::app::components::{Alert, Button, Icon, IconKind, LinkButton};
use crate::app::context::{Route, use_records, use_route};
use crate::app::platform::{self, RelayFailure};
use crate::choice::Choice;
use crate::commands;
use crate::format::link::Link;
use crate::play::table::{Delivery, Fault, PostKind, Table};
use crate::queries;
use crate::queries::WaitingCall;
use crate::storage::Store;
use crate::text::counted;

#[component]
pub(crate) fn TableBar() -> impl IntoView {
    let records = use_records();
    let stored = Memo::new(move |_| records.get::<Table>(()));
    let is_open =
        Memo::new(move |_| stored.read().as_ref().is_some_and(|own| own.closed.is_none()));
    let offers = about_table(records, queries::waiting_offers);
    let next_offer = Memo::new(move |_| offers.read().first().cloned());
    let more = Signal::derive(move || offers.read().len().saturating_sub(1));
    let ended = || view! { <p class="summary">"The table has ended. This was still on offer."</p> };
    let bar = move |table: Table| {
        // A table that has been left stays connected, unseen, until it has said so.
        let connection = Connection::open(table);
        view! {
            <Show when=move || is_open.get() || next_offer.read().is_some()>
                <section class="table-bar" aria-label="Live table">
                    <Show when=move || is_open.get() fallback=ended>
                        <Summary connection />
                        <Trouble connection />
                        <NextCall />
                    </Show>
                    <div aria-live="polite">
                        {move || next_offer.get().map(|waiting| view! { <OfferRow waiting more /> })}
                    </div>
                </section>
            </Show>
        }
    };
    view! { <For each=move || stored.get() key=|table| table.me children=bar /> }
}

#[component]
fn Summary(connection: Connection) -> impl IntoView {
    let records = use_records();
    let is_missing_news = about_table(records, queries::is_missing_news);
    let reach = Memo::new(move |_| match connection.reach() {
        Reach::Connected if is_missing_news.get() => Reach::CatchingUp,
        reach => reach,
    });
    let state = move || {
        let words = match reach.get() {
            Reach::Connected => return "Connected".into(),
            Reach::CatchingUp => "Catching up",
            Reach::InAnotherTab => "Live in another tab",
            Reach::Failed(RelayFailure::Unreachable) => "Offline",
            Reach::Failed(_) => "Held up",
        };
        match records.query(queries::outbox).len() {
            0 => words.into(),
            waiting => format!("{words}, {waiting} waiting"),
        }
    };
    let class = move || match reach.get() {
        Reach::Connected => "reach good",
        Reach::Failed(_) => "reach dire",
        Reach::CatchingUp | Reach::InAnotherTab => "reach mixed",
    };
    let is_own_turn = about_table(records, |store| Some(queries::own_place(store)?.1.is_acting));
    let news = about_table(records, news);
    Effect::new(move || {
        let vibrates = untrack(|| records.peek(Store::settings)).vibrate;
        if is_own_turn.get() == Some(true) && vibrates {
            platform::vibrate();
        }
    });
    view! {
        <a class="summary" class:own-turn=move || is_own_turn.get() == Some(true) href="#/table">
            <span class=class aria-live="polite">{state}</span>
            " "
            <span class="news" aria-live="polite">{news}</span>
            <Icon kind=IconKind::Right />
        </a>
    }
}

fn news(store: &Store) -> String {
    match whose_turn(store) {
        _ if queries::own_place(store).is_some_and(|(_, own)| own.is_acting) => "Your turn".into(),
        Some(turn) => turn,
        None if queries::is_saving_messages(store) => "Saving messages".into(),
        None if queries::options(store).is_none() => "Waiting for the GM".into(),
        None => counted(queries::guests(store).len(), "player"),
    }
}

#[component]
fn Trouble(connection: Connection) -> impl IntoView {
    let records = use_records();
    let refusal = Memo::new(move |_| match connection.reach() {
        Reach::Failed(RelayFailure::Busy) => Some(String::from(
            "The relay has had too many requests from this network (429). \
            What is waiting will go by itself in a moment.",
        )),
        Reach::Failed(RelayFailure::DailyLimit) => Some(String::from(
            "This network has used up the relay’s messages for today (429). Send links, \
            switch to mobile data, or have the GM start a table on another relay.",
        )),
        Reach::Failed(RelayFailure::Status(status)) => Some(format!(
            "The relay answered with error {status}. It may need a login, or be no ntfy server. \
            Links still work."
        )),
        _ => None,
    });
    let set_aside = Memo::new(move |_| {
        let mut faults = records.query(queries::reception).faults();
        faults.sort_by_key(|fault| fault.index());
        let sentence = |same: &[Fault]| {
            format!("{} set aside: {}.", counted(same.len(), "message"), same[0].label())
        };
        Vec::from_iter(faults.chunk_by(Fault::eq).map(sentence)).join(" ")
    });
    let has_large_sheet = about_table(records, |store| {
        let delivery = |own: Table| queries::delivery(store, PostKind::Sheet, own.character()?);
        queries::table(store).and_then(delivery) == Some(Delivery::TooLarge)
    });
    let is_sheet_noted = RwSignal::new(false);
    view! {
        {move || refusal.get().map(|message| view! { <Alert message /> })}
        <Show when=move || !set_aside.read().is_empty()>
            <Alert message=set_aside>
                <Button on:click=move |_| records.run(commands::table::dismiss_faults)>"Dismiss"</Button>
            </Alert>
        </Show>
        <Show when=move || has_large_sheet.get() && !is_sheet_noted.get()>
            <Alert message="Your sheet is too large for a message. Rolls still go. Send the GM its link.">
                <LinkButton href="#/characters">"Characters"</LinkButton>
                <Button on:click=move |_| is_sheet_noted.set(true)>"Dismiss"</Button>
            </Alert>
        </Show>
    }
}

/// The newest, unless its own screen is open. The table's screen lists the rest.
#[component]
fn NextCall() -> impl IntoView {
    let (records, route) = (use_records(), use_route().route);
    let calls = about_table(records, queries::waiting_calls);
    let next = Memo::new(move |_| {
        let is_open = |waiting: &WaitingCall| matches!(&*route.read(), Route::Link(Ok(Link::Call(call))) if call.id == waiting.call.id);
        calls.read().first().filter(|waiting| !is_open(waiting)).cloned()
    });
    // Someone with no sheet has a modifier to type, and nothing else to do on the table's screen.
    let open_new = move |now: &Vec<WaitingCall>, before: Option<&Vec<WaitingCall>>, _| {
        let is_new =
            |waiting: &&WaitingCall| before.is_some_and(|before| !before.contains(waiting));
        let has_sheet = records.peek(queries::table).and_then(|own| own.character()).is_some();
        if let Some(waiting) = now.first().filter(is_new)
            && !has_sheet
            && *route.read_untracked() == Route::Table
        {
            platform::go(&waiting.link);
        }
    };
    Effect::watch(move || calls.get(), open_new, false);
    view! {
        <div aria-live="polite">
            <For each=move || next.get() key=|waiting| waiting.key let:waiting>
                <WaitingCallRow waiting />
            </For>
        </div>
    }
}
