//! Chips that switch sources on and off: conditions, buffs, stances and a player's own effects.

use leptos::prelude::*;

use crate::app::components::{Button, ButtonKind, Chip, ChipGroup, Dialog, Stepper};
use crate::app::context::use_toasts;
use crate::app::features::{fight_wording, wording};
use crate::creature::{Change, FightError, InPlay};
use crate::rules::{ActiveSource, Source, SourceKind};
use crate::text::fold;

/// Picks the sources that a group of chips is for.
pub(super) type Offered = fn(&InPlay) -> Vec<&Source>;

#[component]
pub(crate) fn ConditionChips(
    #[prop(into)] character: Signal<InPlay>,
    #[prop(into)] on_change: Callback<Change>,
) -> impl IntoView {
    let offered: Offered = |who| who.creature.offered_conditions().collect();
    view! { <SourceChips label="Conditions" class="chip-grid" offered character on_change /> }
}

#[component]
pub(crate) fn EffectChips(
    #[prop(into)] character: Signal<InPlay>,
    #[prop(into)] on_change: Callback<Change>,
) -> impl IntoView {
    let offered: Offered = |who| who.creature.effects().collect();
    view! { <SourceChips label="Effects" offered character on_change /> }
}

#[component]
pub(super) fn SourceChips(
    label: &'static str,
    offered: Offered,
    character: Signal<InPlay>,
    on_change: Callback<Change>,
    /// In a `chip-grid` each keeps its place and size, on or off.
    #[prop(optional)]
    class: &'static str,
    /// Folded text that a name must hold.
    #[prop(optional)]
    search: Signal<String>,
    /// Leaves out the − and + of those that have a value.
    #[prop(optional)]
    at_usual_value: bool,
) -> impl IntoView {
    let sources = Memo::new(move |_| {
        let (who, search) = (character.read(), search.read());
        let found =
            offered(&who).into_iter().filter(|source| fold(&source.name).contains(&*search));
        let mut sources: Vec<_> = found.cloned().collect();
        sources.sort_by_key(|source| source.values.is_empty());
        sources
    });
    let chip = move |source| view! { <SourceChip source character on_change at_usual_value /> };
    view! {
        <Show when=move || !sources.read().is_empty()>
            <ChipGroup label class>{move || sources.get().into_iter().map(chip).collect_view()}</ChipGroup>
        </Show>
    }
}

#[component]
fn SourceChip(
    source: Source,
    character: Signal<InPlay>,
    on_change: Callback<Change>,
    at_usual_value: bool,
) -> impl IntoView {
    let (id, name, is_effect) = (source.id, source.title(), source.kind == SourceKind::Effect);
    let terms = character.read_untracked().fight().terms();
    let gist = is_effect
        .then(|| view! { " " <span class="aside">{wording::effect_gist(&source, terms)}</span> });
    let (has_values, source) = (!source.values.is_empty(), StoredValue::new(source));
    let (toasts, is_choosing) = (use_toasts(), RwSignal::new(false));
    let is_on = move || character.read().is_on(id);
    let active = Memo::new(move |_| character.read().active(id).cloned());
    let choices = move || character.read_untracked().creature.choices(&source.read_value());

    let send = move |change: Result<Change, FightError>| {
        _ = toasts.or_say(change.map(|each| on_change.run(each)))
    };
    let gain = move |choice: String| {
        let who = character.get_untracked();
        send(who.gaining(ActiveSource { choice, ..who.creature.usual(id) }));
    };
    let toggle = move || match active.get_untracked() {
        _ if is_effect => {
            send(Ok(character.with_untracked(|who| who.switching(id, !who.is_on(id)))))
        }
        Some(active) => send(Ok(Change::Lose(active))),
        None if choices().len() > 1 => is_choosing.set(true),
        None => gain(choices().pop().unwrap_or_default().0),
    };
    let choice_key = move |(choice, name): (String, String)| {
        let choose = move |_| {
            is_choosing.set(false);
            gain(choice.clone());
        };
        view! { <button type="button" class="key" on:click=choose>{name}</button> }
    };
    let dialog = view! {
        <Dialog open=is_choosing on_close=move || is_choosing.set(false) title=format!("{name}: choose one")>
            <div class="condition-keys">{choices().into_iter().map(choice_key).collect_view()}</div>
            <Button kind=ButtonKind::Quiet on:click=move |_| is_choosing.set(false)>"Cancel"</Button>
        </Dialog>
    };
    if !has_values || at_usual_value {
        return view! { <Chip pressed=is_on on:click=move |_| toggle()>{name} {gist}</Chip> {dialog} }.into_any();
    }

    let title = move || match &*active.read() {
        Some(active) => fight_wording::valued(&source.read_value(), active.value),
        None => source.read_value().title(),
    };
    let stepped = move |by| character.read_untracked().creature.stepped(&active.get()?, by);
    // Below its least value it is off.
    let step = move |by: i32| match stepped(by as isize) {
        Some(active) => send(character.with_untracked(|who| who.changing(active))),
        None => toggle(),
    };
    view! {
        <Stepper
            label=name
            can_lower=is_on
            can_raise=move || !is_on() || stepped(1).is_some()
            on_step=step
            class="valued"
        >
            <Chip pressed=is_on class="stepper-value" on:click=move |_| toggle()>{title}</Chip>
        </Stepper>
        {dialog}
    }
    .into_any()
}
