//! `#/table`: the turn order, who is there, and the rolls that were shown.

mod display;
mod turn_order;

use leptos::prelude::*;

use self::display::Display;
use self::turn_order::{TurnList, round_words};

use crate::app::components::{
    Button, ButtonKind, ChipGroup, Hint, LinkButton, Page, Section, Toggle, WhileSome, bind,
};
use crate::app::context::{use_active_character, use_records, use_toasts};
use crate::app::features::table::{
    CharacterChips, Guests, LeaveButton, WaitingCallRow, about_table, end_turn, saving_terms,
    table_options,
};
use crate::app::features::{Place, RollRow};
use crate::app::platform;
use crate::commands;
use crate::id::RollId;
use crate::play::RollRecord;
use crate::play::table::{PostKey, Table, TurnOrder};
use crate::queries;
use crate::text::counted;

const ROLLS_SHOWN: usize = 30;

#[component]
pub(crate) fn TableScreen() -> impl IntoView {
    let table = about_table(use_records(), queries::table);
    let is_display = move || table.read().as_ref().is_some_and(|own| own.is_display);
    view! { <Show when=is_display fallback=move || view! { <TablePage table /> }><Display /></Show> }
}

#[component]
fn TablePage(table: Memo<Option<Table>>) -> impl IntoView {
    view! {
        <Page>
            <Show when=move || table.read().is_none()>
                <Hint>
                    "At a live table the GM’s calls appear on your phone, and your answers on "
                    "theirs. This device is at none."
                </Hint>
                <div class="row">
                    <LinkButton kind=ButtonKind::Primary href="#/open">"Scan or paste an invitation"</LinkButton>
                    <LinkButton href="#/gm">"Run a table"</LinkButton>
                </div>
            </Show>
            <WhileSome value=table let:table>
                <AtTable table />
            </WhileSome>
        </Page>
    }
}

#[component]
fn AtTable(table: Signal<Table>) -> impl IntoView {
    let records = use_records();
    let order = about_table(records, queries::turn_order);
    // The bar above has the newest.
    let calls = about_table(records, |store| {
        queries::waiting_calls(store).into_iter().skip(1).collect::<Vec<_>>()
    });

    let usage = move || {
        let count = records.query(queries::reception).count_on(platform::now());
        let table = table.read();
        format!(
            "{} today, through {}.",
            counted(count as usize, "message"),
            table.invitation.relay.without_scheme()
        )
    };
    view! {
        <Show when=move || !calls.read().is_empty()>
            <Section title="Earlier calls">
                <For each=move || calls.get() key=|waiting| waiting.key let:waiting>
                    <div class="item"><WaitingCallRow waiting /></div>
                </For>
            </Section>
        </Show>
        <WhileSome value=order let:order>
            <Turns order table />
        </WhileSome>
        <Section title="Players">
            <Guests />
            <Show when=move || table.read().is_host() fallback=move || view! { <PlayAs table /> }>
                <TableOptionsChips />
            </Show>
            <Hint>{usage}</Hint>
            <div class="row">
                <LeaveButton is_host=table.read_untracked().is_host() />
            </div>
        </Section>
        <ShownRolls />
    }
}

#[component]
fn Turns(order: Signal<TurnOrder>, table: Signal<Table>) -> impl IntoView {
    let (records, toasts) = (use_records(), use_toasts());
    // A sheet has its own button.
    let is_own_turn = about_table(records, |store| {
        queries::own_place(store).is_some_and(|(_, own)| own.is_acting)
    });
    view! {
        <Section title=move || round_words(order.read().round)>
            <TurnList order />
            <Show when=move || is_own_turn.get() && table.read().character().is_none()>
                <Button kind=ButtonKind::Primary on:click=move |_| _ = end_turn(records, toasts)>"End turn"</Button>
            </Show>
        </Section>
    }
}

#[component]
fn ShownRolls() -> impl IntoView {
    let rolls = about_table(use_records(), |store| queries::table_rolls(store, ROLLS_SHOWN));
    let row = move |(key, id, first): (PostKey, RollId, RollRecord)| {
        let latest = move || rolls.read().iter().find(|own| own.0 == key).map(|own| own.2.clone());
        let record = Memo::new(move |_| latest().unwrap_or_else(|| first.clone()));
        view! { <RollRow id record place=Place::Reply uncovered=true /> }
    };
    view! {
        <Section title="Rolls">
            <Show when=move || rolls.read().is_empty()>
                <Hint>"Answers to calls appear here, and any roll after “Show the table” on its card."</Hint>
            </Show>
            <ul class="rolls" aria-label="The table’s rolls">
                <For each=move || rolls.get() key=|(key, ..)| *key children=row />
            </ul>
        </Section>
    }
}

#[component]
fn PlayAs(table: Signal<Table>) -> impl IntoView {
    let (records, active) = (use_records(), use_active_character());
    let characters = Memo::new(move |_| records.characters());
    let on_pick = Callback::new(move |id| {
        records.run(|device| commands::table::play_as(device, id));
        records
            .character(id)
            .into_iter()
            .for_each(|own| active.play_as(Some(id), own.character.system()));
    });
    view! {
        <Show when=move || !characters.read().is_empty()>
            <ChipGroup label="Who you play">
                <span class="aside">"You play"</span>
                <CharacterChips characters chosen=Signal::derive(move || table.read().character()) on_pick />
            </ChipGroup>
        </Show>
    }
}

#[component]
fn TableOptionsChips() -> impl IntoView {
    let options = table_options(use_records());
    view! {
        <ChipGroup>
            <Toggle label="Show all players’ rolls" value=bind!(options.shows_all) />
            <Toggle label="Show who is badly hurt" value=bind!(options.shows_wounds) />
            <Toggle label="Save messages" value=bind!(options.saves_messages) />
        </ChipGroup>
        <Show when=move || options.get().saves_messages>
            <Hint>{saving_terms()}</Hint>
        </Show>
    }
}
