use leptos::prelude::*;

use crate::app::components::{Button, ButtonKind, IconButton, IconKind};
use crate::app::context::{
    use_dice_thrower, use_maximum_prompt, use_panel, use_records, use_toasts,
};
use crate::app::features::{fight_wording, wording};
use crate::app::systems::Urgent;
use crate::commands::rolls::Dice;
use crate::commands::{fight, outcomes};
use crate::creature::{Change, Due, InPlay};
use crate::id::RollId;
use crate::play::RollRecord;
use crate::rules::percent;
use crate::text::joined;

/// What must be rolled before play goes on. Nothing happens until the player taps.
#[component]
pub(crate) fn DueNow() -> impl IntoView {
    let panel = use_panel();
    let due = move || {
        let mut due = panel.character().read().due();
        due.retain(|due| matches!(due, Due::Damage(_) | Due::Save(_)));
        due
    };
    view! {
        <div class="due">
            <Urgent />
            <FastHealing />
            <For each=due key=|&due| due let:due>
                <DueRow due />
            </For>
        </div>
    }
}

#[component]
fn FastHealing() -> impl IntoView {
    let (panel, records) = (use_panel(), use_records());
    let amount = Memo::new(move |_| panel.character().read().fast_healing());
    let heal = move |_| {
        let who = panel.owner.get_untracked();
        records.attempt(|device| fight::heal_fast(device, who));
    };
    let skip = move |_| panel.apply_undoable("Skipped.", Change::Settle(Due::FastHealing));
    let name = panel.system.get_untracked().terms().fast_healing;
    move || {
        amount.get().map(|amount| view! {
            <div class="line">
                <Button kind=ButtonKind::Inviting class="step" on:click=heal>{format!("{name}: regain {amount}")}</Button>
                <IconButton icon=IconKind::Close label=format!("Skip: {}", name.to_lowercase()) on:click=skip />
            </div>
        })
    }
}

#[component]
fn DueRow(due: Due) -> impl IntoView {
    let (panel, thrower, prompt) = (use_panel(), use_dice_thrower(), use_maximum_prompt());
    let (records, toasts) = (use_records(), use_toasts());
    let (who, character) = (panel.roller.read_untracked().owner(), panel.character());
    let words = Memo::new(move |_| describe(&character.read(), due));
    // The last roll gets the card, and damage before it a line.
    let show = move |ids: Vec<RollId>| {
        let taken = ids
            .iter()
            .find_map(|&id| untrack(|| records.get::<RollRecord>(id))?.hit_point_change());
        if let Some(change) = taken {
            let words = fight_wording::change(&change, &character.read_untracked());
            toasts.say(format!("{words}."));
        }
        ids.last().into_iter().for_each(|&id| panel.show(id));
    };
    let throw = move |are_real| {
        thrower.throw(
            are_real,
            move |device, faces| outcomes::roll_due(device, who, due, Dice { faces, are_real }),
            show,
        );
    };
    let roll = move |are_real| match due {
        Due::Damage(_) => prompt.ensure(who, character, move || throw(are_real)),
        _ => throw(are_real),
    };
    view! {
        <div class="line">
            <Button kind=ButtonKind::Inviting class="step" on:click=move |_| roll(false)>
                <span class="name">{move || words.get().0}</span>
                " "
                <span class="aside">{move || words.get().1}</span>
            </Button>
            <Show when=move || character.read().due_needs_dice(due)>
                <IconButton
                    icon=IconKind::Pips
                    label=move || format!("With real dice: {}", words.get().0)
                    on:click=move |_| roll(true)
                />
            </Show>
            <IconButton
                icon=IconKind::Close
                label=move || format!("Skip: {}", words.get().0)
                on:click=move |_| panel.apply_undoable("Skipped.", Change::Settle(due))
            />
        </div>
    }
}

/// What is due, and the check that goes with it.
fn describe(character: &InPlay, due: Due) -> (String, String) {
    let pending = character.due_check(due);
    let terms = pending.as_ref().map(|pending| {
        let check = &pending.check;

        let chance =
            character.chance_to_end(pending).map(|chance| format!("{} to end it", percent(chance)));
        joined(&[&wording::target_of(check), &chance.unwrap_or_default()], ", ")
    });
    let damage = if let Due::Damage(id) = due { character.name_of_damage(id) } else { None };
    match damage {
        Some(name) => {
            let check = terms.map(|terms| {
                joined(
                    &[
                        if character.fight().terms().saves_first {
                            "after its save"
                        } else {
                            "then its check"
                        },
                        &terms,
                    ],
                    ": ",
                )
            });
            (format!("Take {name}"), check.unwrap_or_default())
        }
        None => {
            (pending.map(|pending| pending.label).unwrap_or_default(), terms.unwrap_or_default())
        }
    }
}
