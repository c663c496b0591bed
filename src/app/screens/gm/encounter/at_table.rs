//! What the players at a live table see of a fight, and what they have been sent.

use leptos::prelude::*;

use super::open::OpenEncounter;
use crate::app::components::{
    Binding, Button, ButtonKind, ChipGroup, Disclosure, TextField, Toggle, bind,
};
use crate::app::features::table::{about_table, table_options};
use crate::choice::Choice;
use crate::commands::{encounter, table};
use crate::id::{CallId, PlayerId};
use crate::play::encounter::{Guise, Participant};
use crate::play::table::Guest;
use crate::queries::{self, OfferLine, OfferState};
use crate::storage::Store;
use crate::text::{isolated, name_or};

/// Those whose characters are in the fight.
pub(super) fn phones_in(store: &Store, open: OpenEncounter) -> Vec<(PlayerId, Guest)> {
    let places = crate::play::table::TurnOrder::places_of(&store.order(open.id));
    let mut guests =
        queries::hosted_table(store).map(|_| queries::guests(store)).unwrap_or_default();
    guests.retain(|(_, guest)| places.iter().any(|place| place.is(guest) && !place.is_out));
    guests
}

/// For a save that a foe's action calls for.
#[component]
pub(super) fn WhomItReaches(
    open: OpenEncounter,
    call: CallId,
    #[prop(into)] on_sent: Callback<()>,
) -> impl IntoView {
    let guests = open.records.peek(|store| phones_in(store, open));
    let chosen = RwSignal::new(Vec::from_iter(guests.iter().map(|(id, _)| *id)));
    let chip = move |(id, guest): (PlayerId, Guest)| {
        view! { <Toggle label=guest.name value=Binding::from(chosen).contains(id) /> }
    };
    let send = move |_| {
        let chosen = chosen.get_untracked();
        open.records.run(|device| table::send_save(device, call, &chosen));
        on_sent.run(());
    };
    view! {
        <ChipGroup label="Whom it reaches">{guests.into_iter().map(chip).collect_view()}</ChipGroup>
        <Button kind=ButtonKind::Primary on:click=send>"Send it"</Button>
    }
}

/// Which offers wait, and which have just been taken or declined.
#[component]
pub(super) fn Offers(open: OpenEncounter) -> impl IntoView {
    let lines = about_table(open.records, move |store| queries::offer_lines(store, open.id));
    Effect::watch(move || lines.track(), move |_, _, _| open.panel_grew.notify(), false);
    let player = |(name, state): (String, OfferState)| {
        let tone = match state {
            OfferState::Taken | OfferState::Unharmed => "good",
            OfferState::Declined => "dire",
            OfferState::Waits | OfferState::Unrolled => "mixed",
        };
        view! { " " <span class=format!("reach {tone}")>{format!("{}: {}", isolated(&name), state.label())}</span> }
    };
    let line = move |OfferLine { cause, players }| {
        view! { <li>{name_or(&cause, "Offered")} {players.into_iter().map(player).collect_view()}</li> }
    };
    view! {
        <Show when=move || !lines.read().is_empty()>
            <ul class="offers" aria-label="Offers">{move || lines.get().into_iter().map(line).collect_view()}</ul>
        </Show>
    }
}

#[component]
pub(super) fn GuiseFields(open: OpenEncounter, participant: Memo<Participant>) -> impl IntoView {
    let who = participant.read_untracked().id;
    let guise = Memo::new(move |_| participant.read().guise.clone());
    // It is sent whole, so that players do not watch it being typed.
    let alias = RwSignal::new(guise.get_untracked().alias);
    let stored = Binding::new(guise, move |change| {
        let mut guise: Guise = guise.get_untracked();
        change(&mut guise);
        open.run(&|device, id| encounter::disguise(device, id, who, &guise));
    });
    let rename = move |_| {
        let alias = alias.get_untracked();
        stored.update(move |guise| guise.alias = alias);
    };
    let (is_live, options) =
        (open.records.peek(queries::hosted_table).is_some(), table_options(open.records));
    view! {
        <Disclosure title="What players see" aside=move || guise_words(&guise.read())>
            <ChipGroup>
                <Toggle label="Hide it" value=bind!(stored.is_hidden) />
                {is_live.then(|| view! { <Toggle label="Show who is badly hurt" value=bind!(options.shows_wounds) /> })}
            </ChipGroup>
            <div class="row bottom">
                <TextField label="Name for players" value=alias class="grow" />
                <Button disabled=move || alias.read().trim() == guise.read().alias on:click=rename>"Use this name"</Button>
            </div>
        </Disclosure>
    }
}

pub(super) fn guise_words(guise: &Guise) -> String {
    match &*guise.alias {
        _ if guise.is_hidden => "hidden".into(),
        "" => String::new(),
        alias => format!("as {}", isolated(alias)),
    }
}
