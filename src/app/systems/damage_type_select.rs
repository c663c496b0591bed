use leptos::prelude::*;

use crate::app::components::{Binding, Select};
use crate::check::System;

/// One of a system's damage types, or empty for none.
#[component]
pub(crate) fn DamageTypeSelect(
    #[prop(into)] value: Binding<String>,
    system: System,
    /// Types to list ahead of the usual ones.
    #[prop(optional)]
    first: Vec<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let others = system
        .terms()
        .damage_types
        .iter()
        .map(|&each| each.to_owned())
        .filter(|each| !first.contains(each));
    let mut options = vec![(String::new(), String::from("No type"))];
    options.extend(first.iter().cloned().chain(others).map(|each| (each.clone(), each)));
    view! { <Select label="Damage type" value options class /> }
}
