use leptos::prelude::*;

use crate::app::components::{
    Binding, Button, ButtonKind, Chip, ChipGroup, Hint, OptionalNumberField, PlainField, Select,
    bind, or_none,
};
use crate::app::features::{DurationPicker, fight_wording};
use crate::app::systems::DamageTypeSelect;
use crate::app::systems::pf2e::feature_details::RuleLink;
use crate::check::System;
use crate::creature::{Change, InPlay};
use crate::rules::{ActiveKind, ActiveSource, Duration, PARTIAL, SourceKind, Usage};
use crate::text::{LARGEST_TYPED, capitalised, number};

const USUAL_DAMAGE: [&str; 6] = ["1d4", "1d6", "2d6", "1", "5", "10"];

/// A source that is about to be gained, or changed.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) source: ActiveSource,
    pub(super) is_new: bool,
}

/// A source's duration and value. Nothing is gained until the last tap.
#[component]
pub(super) fn Terms(
    character: Signal<InPlay>,
    draft: Draft,
    #[prop(into)] on_gain: Callback<Change>,
    #[prop(into)] on_back: Callback<()>,
) -> impl IntoView {
    let Draft { source, is_new } = draft;
    let creature = character.get_untracked().creature;
    let known = creature.source_of(&source).cloned().unwrap_or_default();
    let choices = creature.choices(&known);
    let choice = Some(source.choice.clone()).filter(|own| !own.is_empty());
    let choice = choice.or(choices.first().map(|(choice, _)| choice.clone())).unwrap_or_default();
    let (draft, error) =
        (RwSignal::new(ActiveSource { choice, ..source.clone() }), RwSignal::new(String::new()));
    let gain = move |value| {
        let (who, source) = (character.get_untracked(), draft.get_untracked().valued(value));
        match if is_new { who.gaining(source.identified()) } else { who.changing(source) } {
            Ok(change) => on_gain.run(change),
            Err(refusal) => error.set(refusal.to_string()),
        }
    };
    let value_key = |&value: &i32| {
        let (label, shown) =
            (fight_wording::valued(&known, value), number(known.shown_value(value)));
        view! { <Button kind=ButtonKind::Primary label on:click=move |_| gain(value)>{shown}</Button> }
    };
    let (values, kind) = (&known.values, bind!(draft.kind));
    let caption = match known.kind {
        _ if values.is_empty() || known.has_mark("signed") => None,
        _ if known.has_mark("by-maker") => {
            Some("The level of whoever gave it, or the nearest below")
        }
        SourceKind::Spell => Some("Its rank, or the nearest below"),
        _ => None,
    };
    let fields = match source.kind {
        ActiveKind::Known => view! { <h3>{creature.name_of(&source)}</h3> }.into_any(),
        ActiveKind::Copied(_) => {
            let (creature, effect) = (creature.clone(), known.clone());
            let gist = move || draft.with(|own| creature.gist_of(&effect, own.value, &own.choice));
            let name = known.name.clone();
            let partial = known.has_mark(PARTIAL).then_some("It does more than Rollcall plays. ");
            view! {
                <h3>{known.title()}</h3>
                <ul class="notes">{move || gist().iter().map(|rule| view! { <li>{capitalised(rule)}</li> }).collect_view()}</ul>
                <Hint>{partial} <RuleLink name /></Hint>
            }
            .into_any()
        }
        ActiveKind::Affliction(..) => {
            let stage = source.stage().map(|stage| capitalised(&stage.words()));
            view! { <h3>{creature.title_of(&source)}</h3> <Hint>{stage}</Hint> }.into_any()
        }
        ActiveKind::Marker(_) => view! { <NameField kind /> }.into_any(),
        ActiveKind::Damage(..) => {
            view! { <DamageFields kind system=creature.system() /> }.into_any()
        }
    };
    view! {
        {fields}
        {(choices.len() > 1).then(|| view! { <Select label="Which" value=bind!(draft.choice) options=choices /> })}
        <Show when=move || draft.with(|draft| draft.duration == Duration::SaveEnds || draft.damage().is_some())>
            <SaveFields character draft />
        </Show>
        <DurationPicker value=bind!(draft.duration) />
        <Show when=move || !error.read().is_empty()>
            <p class="error" role="alert">{error}</p>
        </Show>
        {caption.map(|caption| view! { <Hint>{caption}</Hint> })}
        <div class="row verdicts values" role="group" aria-label="Gain it">
            {values.iter().map(value_key).collect_view()}
            {values.is_empty().then(|| view! {
                <Button kind=ButtonKind::Primary on:click=move |_| gain(draft.get_untracked().value)>
                    {if is_new { "Add" } else { "Save" }}
                </Button>
            })}
        </div>
        <Button kind=ButtonKind::Quiet on:click=move |_| on_back.run(())>"Back"</Button>
    }
}

#[component]
fn NameField(kind: Binding<ActiveKind>) -> impl IntoView {
    let name = kind.map(
        |kind| if let ActiveKind::Marker(name) = kind { name.clone() } else { String::new() },
        |kind, name| *kind = ActiveKind::Marker(name),
    );
    view! { <PlainField label="Condition name" value=name /> }
}

#[component]
fn DamageFields(kind: Binding<ActiveKind>, system: System) -> impl IntoView {
    let damage = kind.map(
        |kind| match kind {
            ActiveKind::Damage(dice, kind) => (dice.clone(), kind.clone()),
            _ => Default::default(),
        },
        |kind, (dice, of_type)| *kind = ActiveKind::Damage(dice, of_type),
    );
    let dice = damage.map(|damage| damage.0.clone(), |damage, dice| damage.0 = dice);
    let of_type = damage.map(|damage| damage.1.clone(), |damage, kind| damage.1 = kind);
    let chip = move |usual: &'static str| {
        view! { <Chip pressed=move || dice.get() == usual on:click=move |_| dice.set(usual.into())>{usual}</Chip> }
    };
    view! {
        <div class="fields">
            <PlainField label=format!("{} damage", capitalised(system.game().lasting_damage)) value=dice />
            {(!system.terms().damage_types.is_empty()).then(|| view! { <DamageTypeSelect value=of_type system /> })}
        </div>
        <ChipGroup label="Usual damage">{USUAL_DAMAGE.map(chip)}</ChipGroup>
    }
}

/// The check that ends it, where that is not the system's usual one.
#[component]
fn SaveFields(character: Signal<InPlay>, draft: RwSignal<ActiveSource>) -> impl IntoView {
    let who = character.get_untracked();
    let rolled =
        who.stats().iter().filter(|stat| matches!(stat.usage, Usage::Rolled | Usage::Flat));
    let options = or_none("The usual", rolled.map(|stat| (stat.id, &stat.name)));
    let label = format!("Its {}", who.system().game().target_word);
    view! {
        <div class="fields">
            <Select label="Check that ends it" value=bind!(draft.save.stat) options />
            <OptionalNumberField label value=bind!(draft.save.target) range=0..=LARGEST_TYPED placeholder="usual" />
        </div>
    }
}
