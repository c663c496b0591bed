use leptos::prelude::*;

use super::{DamageTypeSelect, d616, open4e, pf2e, psr};
use crate::app::components::{Binding, bind, bind_variant};
use crate::character::{Character, Sheet};
use crate::check::System;
use crate::creature::InPlay;
use crate::foe::Foe;
use crate::rules::Power;

/// The fields of a sheet, whose system must not change while they are shown.
#[component]
pub(crate) fn SheetEditor(
    character: Binding<Character>,
    who: Signal<InPlay>,
    /// The section for them, which each system puts in its place.
    #[prop(into)]
    hit_points: ViewFn,
) -> impl IntoView {
    let sheet = bind!(character.sheet);
    let system = who.read_untracked().system();
    match system {
        System::Pf2e => bind_variant!(sheet, Sheet::Pf2e).map(|sheet| {
            view! { <pf2e::editor::SheetEditor sheet who /> {hit_points.run()} }.into_any()
        }),
        System::D616 => bind_variant!(sheet, Sheet::D616).map(|sheet| {
            view! { <d616::editor::SheetEditor sheet character hit_points /> }.into_any()
        }),
        System::Psr => bind_variant!(sheet, Sheet::Psr)
            .map(|sheet| view! { <psr::editor::SheetEditor sheet hit_points /> }.into_any()),
        System::Open4e => bind_variant!(sheet, Sheet::Open4e).map(|sheet| {
            view! { <open4e::editor::SheetEditor sheet character who hit_points /> }.into_any()
        }),
    }
}

/// What an action of the player's own can be in one system alone.
#[component]
pub(crate) fn PowerOptions(power: Binding<Power>, system: System) -> impl IntoView {
    match system {
        System::D616 => view! { <d616::powers::PowerOptions power /> }.into_any(),
        System::Pf2e => ().into_any(),
        System::Psr | System::Open4e => view! {
            <Show when=move || power.with(|own| !own.heals && !own.dice.is_empty())>
                <div class="fields"><DamageTypeSelect value=bind!(power.damage_type) system /></div>
            </Show>
        }
        .into_any(),
    }
}

/// The same for a foe.
#[component]
pub(crate) fn FoeOptions(foe: Binding<Foe>) -> impl IntoView {
    match foe.with_untracked(|foe| foe.system) {
        System::D616 => view! { <d616::powers::FoePowers foe /> }.into_any(),
        System::Psr => view! { <psr::resistances::FoeResistances foe /> }.into_any(),
        System::Pf2e | System::Open4e => ().into_any(),
    }
}
