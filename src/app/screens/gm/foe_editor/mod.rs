//! Typing a foe, or reviewing one that was read from a stat block.

mod actions;
mod fields;
mod spells;

use leptos::prelude::*;

use self::fields::FoeFields;
use super::sections::NotHere;
use super::signals::with_setter;
use crate::app::components::{
    Alert, Binding, Button, ButtonKind, Disclosure, Hint, LinkButton, Page, Segments, TextArea,
    choice_options, provide_field_errors,
};
use crate::app::context::{FoeSubject, use_call_draft, use_records};
use crate::app::features::SystemPicker;
use crate::app::platform;
use crate::commands::{encounter, foes};
use crate::foe::{Adjustment, Foe};
use crate::id::EncounterId;
use crate::pasted::FoeReader;
use crate::play::encounter::{Encounter, EncounterFoe, SavedFoe};

/// The foe to start from, and the encounter to go back to.
fn find(subject: FoeSubject) -> Option<(Foe, Adjustment, Option<EncounterId>)> {
    let records = use_records();
    let (foe, within) = match subject {
        FoeSubject::New(None) => (Foe::blank(use_call_draft().system.get_untracked()), None),
        FoeSubject::New(Some(id)) => (Foe::blank(records.get::<Encounter>(id)?.system), Some(id)),
        FoeSubject::Saved(id) => (records.get::<SavedFoe>(id)?.foe, None),
        FoeSubject::Fighting(id) => {
            let EncounterFoe { foe, adjustment, encounter, .. } = records.get(id)?;
            return Some((foe, adjustment, Some(encounter)));
        }
    };
    Some((foe, Adjustment::Normal, within))
}

#[component]
pub(crate) fn FoeScreen(subject: FoeSubject) -> impl IntoView {
    let Some((first, adjustment, within)) = find(subject) else {
        return view! { <NotHere what="foe or encounter" /> }.into_any();
    };
    let (records, draft, errors) = (use_records(), use_call_draft(), provide_field_errors());
    let is_adjustable = matches!(subject, FoeSubject::Fighting(_)) && first.takes_adjustments();
    let (foe, adjustment) = (RwSignal::new(first.clone()), RwSignal::new(adjustment));
    platform::unsaved::declare_draft("the foe", Signal::derive(move || *foe.read() != first));
    // The fields are made anew for each foe that takes the place of the one being typed.
    let version = RwSignal::new(0_usize);
    let replace = Callback::new(move |other: Foe| {
        foe.set(other);
        *version.write() += 1;
    });
    let system = Memo::new(move |_| foe.read().system);
    let chosen_system = with_setter(system, move |chosen| {
        if chosen != system.get_untracked() {
            replace.run(Foe { name: foe.get_untracked().name, ..Foe::blank(chosen) });
        }
    });
    let back = within.map_or_else(|| "#/gm/foes".into(), |id| format!("#/gm/encounter/{id}"));
    let back = Signal::<String>::stored(back);
    let save = move |_| {
        if !errors.accepts() {
            return;
        }
        let (foe, adjustment) = (foe.get(), adjustment.get());
        let saved = records.attempt(|device| match subject {
            FoeSubject::New(_) => foes::save(device, None, &foe).map(Some),
            FoeSubject::Saved(id) => foes::save(device, Some(id), &foe).map(Some),
            FoeSubject::Fighting(id) => {
                encounter::edit_foe(device, id, &foe, adjustment).map(|()| None)
            }
        });
        if let Some(id) = saved {
            draft.offer_new_foe(id.filter(|_| within.is_some()));
            platform::replace(&back.get());
        }
    };
    let is_new = matches!(subject, FoeSubject::New(_));
    view! {
        <Page>
            {(subject == FoeSubject::New(None)).then(|| view! { <SystemPicker value=chosen_system /> })}
            {move || FoeReader::of(system.get()).filter(|_| is_new).map(|reader| view! { <StatBlockField reader on_read=replace /> })}
            {is_adjustable.then(|| view! { <Segments label="Adjustment" value=adjustment options=choice_options() /> })}
            <For each=move || [version.get()] key=|&version| version let:_version>
                <FoeFields foe=foe.into() />
            </For>
            <Show when=move || !is_new && !foe.read().pasted.is_empty()>
                <Disclosure title="The original text"><p class="prose">{move || foe.get().pasted}</p></Disclosure>
            </Show>
            <div class="page-foot">
                <LinkButton href=back>"Cancel"</LinkButton>
                <Button kind=ButtonKind::Primary on:click=save>"Save foe"</Button>
            </div>
        </Page>
    }
    .into_any()
}

/// Reads its text as it arrives, and says what that lacks.
#[component]
fn StatBlockField(reader: FoeReader, on_read: Callback<Foe>) -> impl IntoView {
    let (text, warning) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let is_read = RwSignal::new(false);
    let pasted = Binding::new(text, move |change| {
        text.update(change);
        let text = text.get_untracked();
        let reading = (reader.read)(&text);
        is_read.set(reading.is_ok());
        warning.set(match reading {
            Ok(reading) => {
                on_read.run(Foe { pasted: text, ..reading.foe.clone() });
                reading.warning()
            }
            Err(_) if text.trim().is_empty() => String::new(),
            Err(error) => error,
        });
    });
    view! {
        <TextArea label=reader.label value=pasted />
        <Show when=move || !warning.read().is_empty()>
            <Alert message=warning />
        </Show>
        <Show when=move || is_read.get()>
            <Disclosure title="The original text"><p class="prose">{text}</p></Disclosure>
        </Show>
        <Hint>{move || if is_read.get() { "This is what was read. Check it, then save.".into() } else { format!("{} Or type its numbers.", reader.hint) }}</Hint>
    }
}
