use leptos::prelude::*;

use crate::app::components::{Button, ButtonKind};
use crate::app::context::use_panel;
use crate::app::features::wording;
use crate::check::PendingCheck;
use crate::rules::Source;
use crate::text::joined;

/// The roll that ends each condition that is on and names one, unless a turn brings that roll.
#[component]
pub(super) fn OwnSaves() -> impl IntoView {
    let panel = use_panel();
    move || {
        let who = panel.character().read();
        let save = |&Source { id, .. }: &Source| {
            let PendingCheck { label, stat, check, .. } = who.save_against(id)?;
            let terms = joined(&[&stat.name, &wording::target_of(&check)], ", ");
            let choose = move |_| panel.choose(|who, setup| setup.choose_save(who, id));
            Some(
                view! { <Button kind=ButtonKind::Inviting on:click=choose>{label} ": " {terms}</Button> },
            )
        };
        let listed = who.fight().sources().iter().filter(|source| !source.has_mark("each-turn"));
        who.creature
            .sources
            .iter()
            .chain(listed)
            .filter(|source| source.save.stat.is_some())
            .filter_map(save)
            .collect_view()
    }
}
