//! Entering a party whose players share no sheet.

use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::in_turn_pad::{InTurnPad, Question};
use crate::app::components::{Alert, Button, ButtonKind, Hint, PlainField, TextArea};
use crate::app::context::{use_facts, use_records};
use crate::app::features::fetch_export;
use crate::app::platform;
use crate::check::System;
use crate::commands::{Device, encounter, members};
use crate::id::{CharacterId, EncounterId};
use crate::pathbuilder::ExportNumber;
use crate::play::{RollError, SharedCharacter, Totals};
use crate::systems::pf2e::tables::Tables;
use crate::text::{isolated, joined};

/// Few characters have a lower defense.
const LOWEST_DEFENSE: i32 = 8;

/// A dialog's content: all the names at once, and then each one's defense.
#[component]
pub(super) fn NewMembers(
    system: System,
    /// The encounter that they also join.
    #[prop(optional)]
    fight: Option<EncounterId>,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let added = RwSignal::new(Vec::new());
    move || match added.get() {
        ids if ids.is_empty() => view! {
            <Names system fight added />
            {(system == System::Pf2e).then(|| view! { <Exports fight on_done /> })}
        }
        .into_any(),
        ids => untrack(|| view! { <Defenses system ids on_done /> }.into_any()),
    }
}

fn join(
    device: &mut Device,
    fight: Option<EncounterId>,
    ids: &[CharacterId],
) -> Result<(), RollError> {
    fight.map_or(Ok(()), |fight| encounter::add_members(device, fight, ids).map(drop))
}

#[component]
fn Names(
    system: System,
    fight: Option<EncounterId>,
    added: RwSignal<Vec<CharacterId>>,
) -> impl IntoView {
    let (records, form) = (use_records(), NodeRef::<html::Div>::new());
    let (names, error) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    platform::focus_first_control(form);
    let add = move |_| {
        let list = names.get();
        let result = records.run(|device| {
            let ids = members::add_names(device, system, &list)?;
            join(device, fight, &ids).map(|()| ids)
        });
        match result {
            Ok(ids) => added.set(ids),
            Err(refusal) => error.set(refusal.to_string()),
        }
    };
    view! {
        <div class="stack" node_ref=form>
            <TextArea label="Names" value=names />
            <Show when=move || !error.read().is_empty()>
                <p class="error" role="alert">{error}</p>
            </Show>
            <Hint>"One to a line, or with commas. They are kept for every fight."</Hint>
            <Button kind=ButtonKind::Primary on:click=add>"Add to the party"</Button>
        </div>
    }
}

#[component]
fn Defenses(system: System, ids: Vec<CharacterId>, on_done: Callback<()>) -> impl IntoView {
    let (records, stats) = (use_records(), Totals::attacked(system));
    let (mut questions, mut subjects) = (Vec::new(), Vec::new());
    for member in ids.into_iter().filter_map(|id| records.get::<SharedCharacter>(id)) {
        for stat in &stats {
            questions.push(Question { name: member.character().title(), label: stat.name.clone() });
            subjects.push((member.id, stat.id));
        }
    }
    let on_answer = Callback::new(move |(place, total): (usize, i32)| {
        let (id, stat) = subjects[place];
        let result = records.run(|device| members::set_total(device, id, stat, total));
        result.map_err(|refusal| refusal.to_string())
    });
    view! {
        <InTurnPad questions lowest=LOWEST_DEFENSE on_answer on_done />
        <Hint>"Their other numbers can follow: tap a name, then Edit."</Hint>
    }
}

/// Those that fail stay in the field, each with its cause.
#[component]
fn Exports(fight: Option<EncounterId>, on_done: Callback<()>) -> impl IntoView {
    let (records, tables) = (use_records(), use_facts::<Tables>());
    let (typed, problems) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let is_fetching = RwSignal::new(false);
    let import = async move |text: &str| {
        let number = text.parse::<ExportNumber>().map_err(|error| error.to_string())?;
        let tables = tables
            .load()
            .await
            .ok_or("The tables of rules could not be loaded. Check the connection.")?;
        let character = fetch_export(number, &tables).await?.character();
        let result = records.run(|device| {
            let id = members::import(device, character);
            join(device, fight, &[id])
        });
        result.map_err(|refusal| refusal.to_string())
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let list = typed.get();
        is_fetching.set(true);
        spawn_local(async move {
            let mut texts =
                Vec::from_iter(list.split([',', ';', ' ']).filter(|text| !text.is_empty()));
            texts.extend(texts.is_empty().then_some(""));
            let (mut left, mut causes) = (Vec::new(), Vec::new());
            for text in texts {
                if let Err(cause) = import(text).await {
                    left.push(text);
                    causes.push(joined(&[&isolated(text), &cause], ": "));
                }
            }
            is_fetching.try_set(false);
            if causes.is_empty() {
                // The dialog may have moved on to something else.
                if !typed.is_disposed() {
                    on_done.run(());
                }
            } else {
                typed.try_set(left.join(" "));
                problems.try_set(causes.join(" "));
            }
        });
    };
    view! {
        <form class="row bottom" on:submit=submit>
            <PlainField label="Or Pathbuilder numbers" value=typed enterkeyhint="go" />
            <button type="submit" class="button" disabled=is_fetching>
                {move || if is_fetching.get() { "Fetching…" } else { "Fetch" }}
            </button>
        </form>
        <Show when=move || !problems.read().is_empty()>
            <Alert message=problems />
        </Show>
        <Hint>"Each one’s number from Export JSON, with spaces between. Fetch asks pathbuilder2e.com for them."</Hint>
    }
}
