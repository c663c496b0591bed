//! The parts of a sheet in play that differ by system.

use leptos::prelude::*;

use super::new_numbers::LevelNeeded;
use super::pf2e::feature_list::SheetFeatures;
use super::{d616, open4e, pf2e};
use crate::app::components::{Later, StandIn, later_view};
use crate::app::context::use_panel;
use crate::check::System;
use crate::play::RollRecord;

/// What stays in view under the character's state while it lasts.
#[component]
pub(crate) fn Urgent() -> impl IntoView {
    match use_panel().system.get_untracked() {
        System::Pf2e => view! { <pf2e::play::Dying /> }.into_any(),
        System::Psr => view! { <LevelNeeded /> }.into_any(),
        System::D616 | System::Open4e => ().into_any(),
    }
}

/// What a sheet owns besides its stats and actions. It draws no element where nothing is found.
#[component]
pub(crate) fn SheetMore(
    /// Folded text that a name must hold. It is empty on the tab itself.
    search: Signal<String>,
) -> impl IntoView {
    let is_pathfinder = use_panel().system.get_untracked() == System::Pf2e;
    is_pathfinder.then(|| view! {
        <Later view=later_view!(screens, SheetFeatures(search: Signal<String>)) stand_in=StandIn::Nothing />
    })
}

/// What is seldom needed of the system's fight, on the sheet's last tab.
#[component]
pub(crate) fn SheetFoot() -> impl IntoView {
    match use_panel().system.get_untracked() {
        System::Pf2e => view! { <pf2e::play::DyingCounters /> }.into_any(),
        System::Open4e => view! { <open4e::editor::OngoingHint /> }.into_any(),
        System::D616 => view! { <d616::powers::SheetPowers /> }.into_any(),
        System::Psr => ().into_any(),
    }
}

/// The step that the system offers after the latest roll.
#[component]
pub(crate) fn FollowUp(#[prop(into)] record: Signal<RollRecord>) -> impl IntoView {
    let is_pathfinder = use_panel().system.get_untracked() == System::Pf2e;
    is_pathfinder.then(|| view! { <pf2e::play::FollowUp record /> })
}
