use leptos::prelude::*;

use crate::app::context::{Records, Toasts, use_panel, use_records, use_toasts};
use crate::commands::table::{self, EndOfTurn};
use crate::play::RollSetup;

/// The sheet's End turn at a live table, where it passes the turn for everyone.
#[component]
pub(crate) fn EndTableTurn() -> impl IntoView {
    let (panel, records, toasts) = (use_panel(), use_records(), use_toasts());
    let end = move |_| match end_turn(records, toasts) {
        EndOfTurn::NoFight => panel.end_turn(),
        EndOfTurn::NotTheirs => {}
        EndOfTurn::Ended => {
            panel.set_up(RollSetup::attack_made);
            panel.fold();
        }
    };
    view! { <button type="button" class="end-turn" on:click=end>"End turn"</button> }
}

pub(crate) fn end_turn(records: Records, toasts: Toasts) -> EndOfTurn {
    let ended = records.run(|device| table::end_turn(device, false));
    if ended == EndOfTurn::NotTheirs {
        // A phone that is offline may not have heard that its turn came.
        let anyway = move || _ = records.run(|device| table::end_turn(device, true));
        toasts.offer("It is not your turn.", "End my next", anyway);
    }
    ended
}
