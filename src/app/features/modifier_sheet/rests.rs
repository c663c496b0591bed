use leptos::prelude::*;

use crate::app::components::{Button, ButtonKind, Dialog, IconButton, IconKind};
use crate::app::context::{use_panel, use_records, use_toasts};
use crate::app::features::fight_wording;
use crate::app::features::hit_point_pad::BuyHealing;
use crate::commands::fight;
use crate::creature::Rest;

/// Opens the rests that the character's system has.
#[component]
pub(super) fn RestButton() -> impl IntoView {
    let (panel, is_open) = (use_panel(), RwSignal::new(false));
    let choice = move |rest| view! { <RestChoice rest on_done=move || is_open.set(false) /> };
    view! {
        <IconButton icon=IconKind::Moon label="Rest" on:click=move |_| is_open.set(true) />
        <Dialog open=is_open on_close=move || is_open.set(false) title="Time passes" class="rests">
            {panel.character().read_untracked().rests().into_iter().map(choice).collect_view()}
            <BuyHealing who=panel.owner.get_untracked() character=panel.character() />
            <Button kind=ButtonKind::Quiet on:click=move |_| is_open.set(false)>"Cancel"</Button>
        </Dialog>
    }
}

/// Rests the played character and its companions, with a message and an offer to undo it.
pub(super) fn use_resting() -> impl Fn(&str, Rest) + Copy {
    let (panel, records, toasts) = (use_panel(), use_records(), use_toasts());
    move |message, rest| {
        let who = panel.owner.get_untracked();
        toasts.or_say(records.run_undoable(message, |device| fight::rest(device, who, rest)));
    }
}

#[component]
fn RestChoice(rest: Rest, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (panel, take_rest) = (use_panel(), use_resting());
    let name = panel.character().read_untracked().rest_name(rest);
    let change = Memo::new(move |_| panel.character().read().resting(rest));
    let aside = Memo::new(move |_| match change.get() {
        Ok(change) => fight_wording::rest_outlook(&panel.character().read(), rest, &change),
        Err(refusal) => refusal.to_string(),
    });
    let take = move |_| {
        let Ok(change) = change.get_untracked() else { return };
        let message =
            format!("{}.", fight_wording::change(&change, &panel.character().read_untracked()));
        on_done.run(());
        take_rest(&message, rest);
    };
    view! {
        <Button class="step" disabled=move || change.read().is_err() on:click=take>
            <span class="name">{name}</span>
            " "
            <span class="aside">{aside}</span>
        </Button>
    }
}
