//! Who is at the table.

use leptos::prelude::*;

use super::about_table;
use crate::app::components::{Button, ButtonKind, Chip, Dialog};
use crate::app::context::use_records;
use crate::commands;
use crate::id::CharacterId;
use crate::play::Roller;
use crate::queries;
use crate::text::counted;

#[component]
pub(crate) fn Guests() -> impl IntoView {
    let guests = about_table(use_records(), queries::guests);
    view! {
        <ul class="chips" aria-label="Players">
            <For each=move || guests.get() key=|(id, _)| *id let:entry>
                <li class="badge name">{entry.1.name}</li>
            </For>
        </ul>
    }
}

#[component]
pub(crate) fn CharacterChips(
    characters: Memo<Vec<(CharacterId, Roller)>>,
    chosen: Signal<Option<CharacterId>>,
    on_pick: Callback<CharacterId>,
) -> impl IntoView {
    let chip = move |(id, own): (CharacterId, Roller)| {
        view! { <Chip pressed=move || chosen.get() == Some(id) on:click=move |_| on_pick.run(id)>{own.character.title()}</Chip> }
    };
    view! { <For each=move || characters.get() key=|(id, _)| *id children=chip /> }
}

/// Leaving can be undone by joining again. Ending cannot, and so it asks first.
#[component]
pub(crate) fn LeaveButton(is_host: bool) -> impl IntoView {
    let (records, is_asking) = (use_records(), RwSignal::new(false));
    let leave =
        move |said: &'static str| records.run_and_say(commands::table::leave, |()| said.into());
    if !is_host {
        let leave = move |_| leave("You have left the table.");
        return view! { <Button kind=ButtonKind::Danger on:click=leave>"Leave the table"</Button> }
            .into_any();
    }
    let open_offers = move || match records.query(queries::open_offers).len() {
        0 => String::new(),
        count => format!(" Players can still answer the {} left open.", counted(count, "offer")),
    };
    view! {
        <Button kind=ButtonKind::Danger on:click=move |_| is_asking.set(true)>"End the table"</Button>
        <Dialog open=is_asking on_close=move || is_asking.set(false) title="End the table?">
            <p>"Every phone leaves it, and its invitation stops working." {open_offers}</p>
            <div class="row even">
                <Button on:click=move |_| is_asking.set(false)>"Keep playing"</Button>
                <Button kind=ButtonKind::Danger on:click=move |_| leave("The table has ended.")>"End it for everyone"</Button>
            </div>
        </Dialog>
    }
    .into_any()
}
