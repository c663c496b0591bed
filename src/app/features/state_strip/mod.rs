//! The character's state, always in view: hit points, defenses, conditions and the turn.

mod due;
mod gauges;

use leptos::prelude::*;

use super::table::EndTableTurn;
use super::{ConditionPicker, fight_wording};
use crate::app::components::{Dialog, Icon, IconButton, IconKind, Later, StandIn, later_view};
use crate::app::context::{use_panel, use_records};
use crate::app::systems::AskForNumbers;
use crate::creature::{Change, ShownSource};
use crate::play::OftenAsked;
use crate::text::{counted, number};
use gauges::Gauges;

pub(crate) use due::DueNow;
pub(crate) use gauges::GaugeMeter;

/// For the nearest `PanelState`'s character.
#[component]
pub(crate) fn StateStrip() -> impl IntoView {
    let (panel, records) = (use_panel(), use_records());
    let end_turn = move || {
        view! { <button type="button" class="end-turn" on:click=move |_| panel.end_turn()>"End turn"</button> }
    };
    let asked = Memo::new(move |_| OftenAsked::all(&panel.character().read()));
    let tile = |OftenAsked { name, total, change }| {
        view! {
            <li class="tile">
                <b class:raised={change > 0} class:lowered={change < 0}>{number(total)}</b>
                " "
                <span>{name}</span>
            </li>
        }
    };
    let lacking = Memo::new(move |_| OftenAsked::lacking(&panel.character().read()));
    let reaction = panel.system.get_untracked().terms().reaction;
    let has_reacted = Memo::new(move |_| panel.character().read().state.turn.reaction_used);
    view! {
        <section class="strip" aria-label="State">
            <div class="strip-row">
                <Gauges />
                <ul class="tiles">
                    {move || lacking.get().map(|name| view! {
                        <li class="unknown"><AskForNumbers class="tile"><b>"?"</b> " " <span>{name}</span></AskForNumbers></li>
                    })}
                    {move || asked.get().into_iter().map(tile).collect_view()}
                </ul>
            </div>
            <div class="strip-row">
                <ConditionsButton />
                <IconButton
                    icon=IconKind::Reaction
                    label=format!("{reaction} used")
                    attr:data-word=reaction
                    class="reaction"
                    pressed=has_reacted
                    on:click=move |_| panel.apply(Change::Reaction(!has_reacted.get_untracked()))
                />
                <Show when=move || records.has_table() fallback=end_turn>
                    <Later view=later_view!(screens, EndTableTurn()) stand_in=StandIn::Nothing />
                </Show>
            </div>
        </section>
    }
}

#[component]
fn ConditionsButton() -> impl IntoView {
    let (panel, is_open) = (use_panel(), RwSignal::new(false));
    let in_force = Memo::new(move |_| panel.character().read().shown_sources());
    let actions = Memo::new(move |_| panel.character().with(|who| who.fight().actions(who)));
    let tag = |ShownSource { title, active, .. }| {
        view! { <span class="tag">{title} " " <small>{fight_wording::time_left(active.duration)}</small></span> " " }
    };
    let actions = move || {
        actions.get().map(|count| view! { <span class="tag">{counted(count.unsigned_abs() as usize, "action")}</span> })
    };
    view! {
        <button type="button" class="in-play" aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
            <span class:hidden=move || !in_force.read().is_empty()>"Conditions"</span>
            " "
            {move || in_force.get().into_iter().map(tag).collect_view()}
            {actions}
            <Icon kind=IconKind::Plus />
        </button>
        <Dialog open=is_open on_close=move || is_open.set(false) title="Conditions">
            <ConditionPicker
                character=panel.character()
                on_change=move |change| panel.apply(change)
                on_done=move || is_open.set(false)
            />
        </Dialog>
    }
}
