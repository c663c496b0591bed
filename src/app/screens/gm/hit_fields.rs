use leptos::prelude::*;

use crate::app::components::{
    Binding, ChipGroup, OptionalNumberField, Segments, Toggle, bind, choice_options,
};
use crate::app::systems::DamageTypeSelect;
use crate::check::System;
use crate::rules::{Hit, HitPart, SaveRule};
use crate::text::capitalised;

/// All about what a save is against but its amount, which the caller asks for in its own way.
#[component]
pub(super) fn HitFields(
    hit: Binding<Hit>,
    system: System,
    /// Traits that matter to those who save, beyond the system's own.
    #[prop(optional)]
    notable: Vec<String>,
) -> impl IntoView {
    let (game, terms) = (system.game(), system.terms());
    let has_a_level = move |hit: &Hit| terms.level_trait.is_some_and(|name| hit.has(name));
    let (usual, words, other) = match game.usual_save_rule {
        SaveRule::Basic => (SaveRule::Basic, "Basic save", SaveRule::Special),
        usual => (usual, "Half on a success", SaveRule::NoneOnSuccess),
    };
    let is_usual = hit.map(
        move |hit| hit.save == Some(usual),
        move |hit, is_on| hit.save = Some(if is_on { usual } else { other }),
    );
    let kind = hit.map(
        |hit| hit.parts.first().map(|part| part.kind.name.clone()).unwrap_or_default(),
        |hit, kind| hit.parts.iter_mut().for_each(|part| *part = HitPart::new(part.amount, &kind)),
    );
    let rank = hit.map(
        |hit| (1..=10).find(|&rank| hit.level == Some(Hit::level_of_rank(rank))),
        |hit, rank| hit.level = rank.map(Hit::level_of_rank),
    );
    let mut traits = Vec::from_iter(terms.save_traits.iter().map(|&name| name.to_owned()));
    traits.extend(notable.into_iter().filter(|name| !terms.save_traits.contains(&name.as_str())));
    let toggle = move |name: String| {
        let (label, own) = (capitalised(&name), name.clone());
        let value = hit.map(
            move |hit| hit.traits.contains(&own),
            move |hit, is_on| {
                hit.set_trait(&name, is_on);
                hit.level = hit.level.filter(|_| has_a_level(hit));
            },
        );
        view! { <Toggle label value /> }
    };
    view! {
        <Show when=move || !terms.damage_types.is_empty() && hit.with(|hit| !hit.parts.is_empty())>
            <DamageTypeSelect value=kind system class="inline" />
        </Show>
        <ChipGroup label="What they save against">
            <Toggle label=words value=is_usual />
            {traits.into_iter().map(toggle).collect_view()}
        </ChipGroup>
        <Show when=move || hit.with(has_a_level)>
            <div class="fields">
                <OptionalNumberField label="Spell rank" value=rank range=1..=10 />
                <OptionalNumberField label="Or its level" value=bind!(hit.level) range=0..=99 />
            </div>
        </Show>
        {(system.fight().pools().len() > 1).then(|| view! {
            <Segments label="Which pool" value=bind!(hit.pool) options=choice_options() />
        })}
    }
}
