use leptos::html;
use leptos::prelude::*;

use crate::app::context::use_records;
use crate::app::features::table::about_table;
use crate::app::platform;
use crate::play::table::{TurnOrder, TurnPlace};
use crate::queries;

pub(super) fn round_words(round: u32) -> String {
    if round == 0 { "Bonus round".into() } else { format!("Round {round}") }
}

#[component]
pub(super) fn TurnList(order: Signal<TurnOrder>) -> impl IntoView {
    let records = use_records();
    let own = about_table(records, |store| queries::own_place(store).map(|(_, place)| place.id));
    // The turn then goes from foe to foe unannounced.
    let is_saving = about_table(records, queries::is_saving_messages);
    let row = move |place: TurnPlace| {
        let (is_acting, node) =
            (place.is_acting && !(place.is_foe && is_saving.get()), NodeRef::<html::Li>::new());
        let marks = [
            (own.get() == Some(place.id), "you"),
            (place.is_foe, "foe"),
            (place.is_hurt, "badly hurt"),
            (place.is_out, "out"),
            (is_acting, "acting"),
        ];
        let marks =
            Vec::from_iter(marks.into_iter().filter_map(|(holds, mark)| holds.then_some(mark)));
        if is_acting && records.peek(queries::table).is_some_and(|table| table.is_display) {
            platform::reveal(node);
        }
        view! {
            <li class:out=place.is_out aria-current=is_acting.then_some("step") node_ref=node>
                <span class="name">{place.name}</span> " " <span class="aside">{marks.join(" · ")}</span>
            </li>
        }
    };
    view! {
        <ol class="turn-order item" aria-label="Turn order" tabindex="0">
            {move || order.get().places.into_iter().map(row).collect_view()}
        </ol>
    }
}
