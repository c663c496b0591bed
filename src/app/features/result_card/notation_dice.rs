//! The dice of a roll in notation, each with what happened to it.

use super::shape::MOST_DRAWN;
use leptos::prelude::*;

use super::ShownRoll;
use crate::app::components::{Die, Disclosure, ForEachPlace, Hint};
use crate::app::context::use_dice_thrower;
use crate::commands::rolls;
use crate::dice::{RolledSet, RolledTerm, ShownDie, Standing};
use crate::rules::NotationRoll;
use crate::text::{counted, isolated, joined, number};

#[component]
pub(super) fn NotationDice(
    roll: ShownRoll,
    #[prop(into)] dice: Signal<NotationRoll>,
    /// Its position among the parts of an attack's damage.
    part: usize,
) -> impl IntoView {
    let sets =
        Memo::new(move |_| dice.read().rolled().map(|rolled| rolled.sets).unwrap_or_default());
    let terms = Memo::new(move |_| sets.read().iter().map(|set| set.terms.len()).sum::<usize>());
    let most_drawn = Signal::derive(move || (MOST_DRAWN / terms.get().max(1)).max(1));
    let is_named = Memo::new(move |_| terms.get() > sets.read().len());
    let set = move |set: Signal<RolledSet>| {
        let standing = move || {
            let RolledSet { total, kept, .. } = *set.read();
            format!("{} {}", number(total), if kept { "kept" } else { "not kept" })
        };
        view! {
            <div class="set" class:passed-over=move || !set.read().kept>
                <ForEachPlace each=move || set.get().terms let:term>
                    <Term roll part term most_drawn is_named />
                </ForEachPlace>
                <Show when=move || { sets.read().len() > 1 }>
                    <span class="badge">{standing}</span>
                </Show>
            </div>
        }
    };
    view! {
        <Show when=move || !sets.read().is_empty() fallback=|| view! { <Hint>"The dice of this roll cannot be read."</Hint> }>
            <div class="sets"><ForEachPlace each=move || sets.get() children=set /></div>
        </Show>
    }
}

#[component]
fn Term(
    roll: ShownRoll,
    part: usize,
    term: Signal<RolledTerm>,
    most_drawn: Signal<usize>,
    is_named: Memo<bool>,
) -> impl IntoView {
    let caption = Memo::new(move |_| {
        let term = term.read();
        let name = is_named.get().then(|| format!("{} = {}", term.text, number(term.total)));
        let label = isolated(term.label.as_deref().unwrap_or_default());
        let fantastic = if term.is_fantastic() { "Fantastic" } else { "" };
        joined(&[&name.unwrap_or_default(), &label, fantastic], " · ")
    });
    let drawn = move || term.read().dice.iter().take(most_drawn.get()).copied().collect();
    let rest = Memo::new(move |_| term.read().dice.len().saturating_sub(most_drawn.get()));
    let written = move || {
        let face = |shown: &ShownDie| joined(&[&shown.die.marking(shown.face), &fate(shown)], " ");
        term.read().dice.iter().skip(most_drawn.get()).map(face).collect::<Vec<_>>().join(", ")
    };
    let more = move || {
        let title = counted(rest.get(), "more face");
        (rest.get() > 0).then(|| view! { <Disclosure title><Hint>{written}</Hint></Disclosure> })
    };
    view! {
        <div class="term">
            <div class="dice">
                <ForEachPlace each=drawn let:shown><Face roll part shown /></ForEachPlace>
            </div>
            {more}
            <Show when=move || !caption.read().is_empty()>
                <span class="aside">{caption}</span>
            </Show>
        </div>
    }
}

#[component]
fn Face(roll: ShownRoll, part: usize, shown: Signal<ShownDie>) -> impl IntoView {
    let thrower = use_dice_thrower();
    let to_reroll = Memo::new(move |_| {
        (roll.is_picking_die.get() && roll.is_open() && roll.record.read().can_reroll_part(part))
            .then(|| shown.get().reroll_id)?
    });
    move || {
        let picture = view! {
            <Die
                die=move || shown.get().die
                face=move || shown.get().face
                discarded=move || shown.get().standing != Standing::Kept
                fate=move || fate(&shown.get())
            />
        };
        let Some(die) = to_reroll.get() else { return picture.into_any() };
        let reroll = move |_| {
            let id = roll.id.get_untracked();
            thrower.throw(
                roll.is_real(),
                move |device, dice| rolls::reroll_die(device, id, part, die, dice),
                drop,
            );
        };
        let name = move || {
            let ShownDie { die, face, .. } = shown.get();
            format!("Reroll the {die} showing {}", die.marking(face))
        };
        view! { <button type="button" class="pick-die" aria-label=name on:click=reroll>{picture}</button> }.into_any()
    }
}

fn fate(shown: &ShownDie) -> String {
    let standing = match shown.standing {
        Standing::Kept => "",
        Standing::Dropped => "dropped",
        Standing::RerolledAway => "rerolled",
    };
    let clamped = shown.clamped_to.map(|value| format!("as {}", number(value))).unwrap_or_default();
    let counted = shown.counted.map_or("", |counts| if counts { "hit" } else { "miss" });
    joined(
        &[
            if shown.added { "extra" } else { "" },
            if shown.exploded { "exploded" } else { "" },
            standing,
            &clamped,
            counted,
        ],
        " ",
    )
}
