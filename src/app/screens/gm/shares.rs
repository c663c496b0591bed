//! Damage that waits to be applied, after a strike, a save or a reply.

use leptos::prelude::*;

use crate::app::components::{Button, ButtonKind};
use crate::app::features::fight_wording;
use crate::check::System;
use crate::choice::Choice;
use crate::creature::Preview;
use crate::rules::{Hit, Severity};
use crate::text::capitalised;

/// What applying a hit would do. With no preview, its target keeps their own hit points.
pub(super) fn outlook(hit: Option<&Hit>, preview: Option<&Preview>, system: System) -> String {
    let whole = || hit.map(|hit| capitalised(&fight_wording::whole_hit(hit, system)));
    preview.map(fight_wording::damage_preview).or_else(whole).unwrap_or_default()
}

/// A key for each share, where a save does not settle how much lands.
#[component]
pub(super) fn ShareKeys(
    /// Whose damage it is.
    name: String,
    severities: Vec<Severity>,
    usual: Severity,
    #[prop(into)] on_pick: Callback<Severity>,
) -> impl IntoView {
    let key = move |&each: &Severity| {
        let kind = if each == usual { ButtonKind::Inviting } else { ButtonKind::Plain };
        view! { <Button kind on:click=move |_| on_pick.run(each)>{each.label()}</Button> }
    };
    let keys = Severity::ALL.iter().filter(|each| severities.contains(each)).map(key);
    view! {
        <div class="row even shares" role="group" aria-label=format!("Damage for {name}")>{keys.collect_view()}</div>
    }
}
