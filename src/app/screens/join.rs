//! `#/join?…`: an invitation to a live table. Nothing is stored or sent until the user joins.

use leptos::prelude::*;

use crate::app::components::{
    Alert, Button, ButtonKind, Chip, ChipGroup, Hint, LinkButton, Page, TextField,
    provide_field_errors,
};
use crate::app::context::{use_active_character, use_records, use_settings};
use crate::app::features::table::{CharacterChips, NEEDS_HTTPS, about_table};
use crate::app::platform;
use crate::commands;
use crate::queries;

use crate::play::table::Invitation;

#[component]
pub(crate) fn JoinScreen(invitation: Invitation) -> impl IntoView {
    let table = about_table(use_records(), queries::table).get_untracked();
    let content = match table {
        _ if !platform::can_hold_a_table() => view! { <Alert message=NEEDS_HTTPS /> }.into_any(),
        Some(table) if table.invitation == invitation => view! {
            <Hint>"This device is at that table already."</Hint>
            <LinkButton kind=ButtonKind::Primary href="#/table">"Go to the table"</LinkButton>
        }
        .into_any(),
        table => {
            let warning = table.map(|table| match table.guest {
                None => "You are running another table, which stops if you join this one.",
                Some(_) => "You are at another table, which you leave if you join this one.",
            });
            view! {
                {warning.map(|message| view! { <Alert message /> })}
                <JoinForm invitation />
            }
            .into_any()
        }
    };
    view! { <Page>{content}</Page> }
}

#[component]
fn JoinForm(invitation: Invitation) -> impl IntoView {
    let (records, active, errors) = (use_records(), use_active_character(), provide_field_errors());
    let characters = Memo::new(move |_| {
        let mut characters = records.characters();
        characters.retain(|(_, own)| own.character.owner.is_none());
        characters
    });
    let who = RwSignal::new(untrack(|| active.id().or(characters.read().first().map(|own| own.0))));
    let signature = use_settings().read_untracked().signature.clone();
    let name =
        RwSignal::new(if who.read_untracked().is_some() { String::new() } else { signature });
    let refusal = RwSignal::new(None::<String>);
    let chosen = move || Some(records.character(who.get()?)?.character);
    let relay = invitation.relay.without_scheme().to_owned();
    let invited = StoredValue::new(invitation.clone());
    let display = move |_| {
        let invitation = invited.get_value();
        records.run(|device| commands::table::join_as_display(device, &invitation));
        platform::replace("#/table");
    };
    let join = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if !errors.accepts() {
            return;
        }
        let (name, who, sheet) = (name.get(), who.get(), chosen());
        match records.run(|device| commands::table::join(device, &invitation, &name, who)) {
            Err(error) => refusal.set(Some(error.to_string())),
            Ok(()) => {
                if let Some(sheet) = sheet.filter(|_| active.id() != who) {
                    active.play_as(who, sheet.system());
                }
                platform::replace(if who.is_some() { "#/" } else { "#/table" });
            }
        }
    };

    let no_sheet =
        || view! { <Hint>"There is no character on this device. A name is enough."</Hint> };
    view! {
        <form class="stack" on:submit=join>
            <Show when=move || !characters.read().is_empty() fallback=no_sheet>
                <ChipGroup label="Who you play">
                    <CharacterChips characters chosen=who.into() on_pick=Callback::new(move |id| who.set(Some(id))) />
                    <Chip pressed=move || who.read().is_none() on:click=move |_| who.set(None)>
                        "Only a name"
                    </Chip>
                </ChipGroup>
            </Show>
            <TextField
                label="Your name"
                value=name
                placeholder=move || chosen().map(|sheet| sheet.title()).unwrap_or_default()
            />
            {move || refusal.get().map(|message| view! { <Alert message /> })}
            <button type="submit" class="button primary">"Join"</button>
            <Hint>
                "The GM’s calls will appear on this phone, and your answers and sheet on theirs. "
                "Messages go through " <b>{relay}</b> ", sealed so that it cannot read them."
            </Hint>
            <Button on:click=display>"Use this screen as a display"</Button>
            <Hint>"A tablet or a TV then shows the turn order and the table’s rolls to the room."</Hint>
        </form>
    }
}
