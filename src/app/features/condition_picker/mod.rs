//! Gaining a condition with its value and duration, and ending those that are on.

mod effect_search;
mod terms;

use leptos::prelude::*;

use self::effect_search::EffectSearch;
use self::terms::{Draft, Terms};
use super::fight_wording::time_left;
use crate::app::components::{
    Button, ButtonKind, Hint, IconButton, IconKind, Later, NameAndAside, later_view,
};
use crate::creature::{Change, InPlay, ShownSource};
use crate::rules::ActiveSource;
use crate::text::capitalised;

/// The content of a dialog.
#[component]
pub(crate) fn ConditionPicker(
    character: Signal<InPlay>,
    #[prop(into)] on_change: Callback<Change>,
    #[prop(into)] on_done: Callback<()>,
    /// False in an encounter, whose order starts each turn.
    #[prop(default = true)]
    starts_turns: bool,
) -> impl IntoView {
    let chosen = RwSignal::new(None::<Draft>);
    let is_searching = RwSignal::new(false);
    move || {
        match chosen.get() {
        None if is_searching.get() => view! {
            <Later view=later_view!(screens, EffectSearch(
                character: Signal<InPlay>, chosen: RwSignal<Option<Draft>>, is_searching: RwSignal<bool>
            )) />
        }
        .into_any(),
        None => view! { <Choices character chosen is_searching on_change on_done starts_turns /> }.into_any(),
        Some(draft) => {
            let on_gain = move |change| {
                on_change.run(change);
                on_done.run(());
            };
            view! { <Terms character draft on_gain on_back=move || chosen.set(None) /> }.into_any()
        }
    }
    }
}

#[component]
fn Choices(
    character: Signal<InPlay>,
    chosen: RwSignal<Option<Draft>>,
    is_searching: RwSignal<bool>,
    on_change: Callback<Change>,
    on_done: Callback<()>,
    starts_turns: bool,
) -> impl IntoView {
    let key = move |name: String, source: ActiveSource| {
        let choose = move |_| chosen.set(Some(Draft { source: source.clone(), is_new: true }));
        view! { <button type="button" class="key" on:click=choose>{name}</button> }
    };
    let creature = character.get_untracked().creature;
    let has_effects = creature.fight.game().has_stat_blocks;
    let listed =
        creature.offered_conditions().map(|source| key(source.title(), creature.usual(source.id)));
    let start_turn = move |_| {
        on_change.run(Change::StartTurn);
        on_done.run(());
    };
    let row = move |shown| view! { <SourceRow shown chosen on_change /> };
    let implied = move || {
        let titles = character.read().implied_conditions();
        (!titles.is_empty())
            .then(|| view! { <Hint>{format!("These follow: {}.", titles.join(", "))}</Hint> })
    };

    view! {
        <ul class="in-force">
            {move || character.read().shown_sources().into_iter().map(row).collect_view()}
        </ul>
        {implied}
        <div class="condition-keys" role="group" aria-label="Add a condition">
            {has_effects.then(|| view! {
                <button type="button" class="key" on:click=move |_| is_searching.set(true)>"Find an effect"</button>
            })}
            {key(format!("{} damage", capitalised(creature.fight.game().lasting_damage)), ActiveSource::persistent("1d6", ""))}
            {listed.collect_view()}
            {key("Something else".into(), ActiveSource::marker(""))}
        </div>
        <div class="row even dialog-foot">
            <Button kind=ButtonKind::Quiet on:click=move |_| on_done.run(())>"Close"</Button>
            {starts_turns.then(|| view! {
                <Button kind=ButtonKind::Quiet disabled=move || character.read().state.turn.started on:click=start_turn>
                    "Start my turn"
                </Button>
            })}
        </div>
    }
}

#[component]
fn SourceRow(
    shown: ShownSource,
    chosen: RwSignal<Option<Draft>>,
    on_change: Callback<Change>,
) -> impl IntoView {
    let ShownSource { active, title, is_count } = shown;
    let (aside, draft) =
        (time_left(active.duration), Draft { source: active.clone(), is_new: false });
    let controls = (!is_count).then(|| view! {
        <IconButton icon=IconKind::Pencil label=format!("Change {title}") on:click=move |_| chosen.set(Some(draft.clone())) />
        <IconButton icon=IconKind::Close label=format!("End {title}") on:click=move |_| on_change.run(Change::Lose(active.clone())) />
    });
    view! { <li class="line"><NameAndAside name=title aside /> {controls}</li> }
}
