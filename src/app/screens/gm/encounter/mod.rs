//! Running one encounter.

mod ability;
mod actions;
mod affliction;
mod after_hit;
mod at_table;
mod called_saves;
mod details;

mod from_players;
mod initiative;
mod menu;
mod number_pad;
mod open;
mod order_list;
mod plan;
mod results;
mod roster;
mod saves;
mod spells;
mod strike;
mod threat;
mod turn;

use leptos::prelude::*;

use self::menu::Menu;
use self::open::OpenEncounter;
use self::order_list::OrderList;
use self::turn::TurnPanel;
use super::sections::NotHere;
use crate::app::components::{Dialog, Icon, IconButton, IconKind, Screen, WhileSome};
use crate::app::context::{use_call_draft, use_records};
use crate::id::EncounterId;
use crate::play::encounter::{Encounter, Order, Phase};

#[component]
pub(crate) fn EncounterScreen(id: EncounterId) -> impl IntoView {
    let records = use_records();
    let stored = Memo::new(move |_| records.get::<Encounter>(id));
    view! {
        <Show when=move || stored.read().is_none()>
            <NotHere what="encounter" />
        </Show>
        <WhileSome value=stored let:encounter>
            <Fight id encounter />
        </WhileSome>
    }
}

#[component]
fn Fight(id: EncounterId, encounter: Signal<Encounter>) -> impl IntoView {
    let open = OpenEncounter::new(id, encounter, called_saves::follow_call);
    if let Some(foe) = use_call_draft().take_new_foe() {
        roster::ask_how_many(open, foe);
    }
    let title = move || open.asked.get().map(|(title, _)| title).unwrap_or_default();
    let round = Memo::new(move |_| progress(&open.order.read()));
    let menu = move |_| open.show("This encounter", move || view! { <Menu open /> });
    view! {
        <Screen class="encounter">
            <div data-system=open.system.game().code>
                <header class="banner">
                    <a class="icon-button" href="#/gm/encounters" aria-label="All encounters">
                        <Icon kind=IconKind::Left />
                    </a>
                    <h1>{move || encounter.read().title()}</h1>
                    <p class="round">{round}</p>
                    <IconButton icon=IconKind::Sliders label="Encounter options" on:click=menu />
                </header>
                <OrderList open />
                <TurnPanel open />
                <Dialog open=move || open.asked.read().is_some() on_close=move || open.close() title class="asking">
                    {move || open.asked.get().map(|(_, content)| untrack(|| content.run()))}
                </Dialog>
            </div>
        </Screen>
    }
}

/// "Round 2"
pub(super) fn progress(order: &Order) -> String {
    match (order.phase(), order.round) {
        (Phase::Prepared, _) => "Not started".into(),
        (Phase::Over, _) => "Over".into(),
        (Phase::Running, 0) => "Bonus round".into(),
        (Phase::Running, round) => format!("Round {round}"),
    }
}
