//! The result card: dice, total, verdict, why, and what can follow.

mod bands;
mod consequence;
mod damage;
mod edit;
mod next_steps;
mod notation_dice;

mod rerolls;
mod shape;
mod shown;
mod tools;

use leptos::prelude::*;

use super::check_card::{CheckDice, Reasons, ResultArea, Score, ScoreWords};
use super::wording;
use crate::app::components::{Hint, WhileSome};
use crate::app::context::PanelState;
use crate::app::systems;
use crate::id::RollId;
use crate::play::RollRecord;
use crate::text::isolated;

use bands::{Bands, BandsButton};
use consequence::Consequence;
use damage::{CalledSave, RolledDamage};
use next_steps::NextSteps;
use notation_dice::NotationDice;

use rerolls::{RerollButton, Rerolls};
use shown::ShownRoll;
use tools::{OpenedTools, Tools};

pub(crate) use shown::Place;

/// The latest roll in a panel or the tray.
#[component]
pub(crate) fn ResultRegion(
    latest: Memo<Option<(RollId, RollRecord)>>,
    /// Fires when dice have just been thrown.
    rolled: Trigger,
    /// What goes under the card.
    #[prop(optional, into)]
    footer: ViewFn,
) -> impl IntoView {
    let result = move |latest: Signal<(RollId, RollRecord)>| {
        let id = Memo::new(move |_| latest.read().0).into();
        let record = Signal::derive(move || latest.read().1.clone());
        let (roll, footer) = (ShownRoll::new(id, record, Place::Latest), footer.clone());
        view! {
            // A new element each time, so that the same result twice is announced twice.
            <For each=move || [(id.get(), roll.record.read().revision.number)] key=|&version| version let:_version>
                <p class="hidden">{wording::sentence_with(&roll.record.read_untracked(), roll.verdict.read_untracked().as_ref())}</p>
            </For>
            <div aria-live="off">
                <Card roll>{footer.run()}</Card>
            </div>
        }
    };
    view! {
        <ResultArea rolled><WhileSome value=latest children=result /></ResultArea>
    }
}

#[component]
pub(crate) fn ResultCard(
    #[prop(into)] id: Signal<RollId>,
    #[prop(into)] record: Signal<RollRecord>,
    place: Place,
) -> impl IntoView {
    view! { <Card roll=ShownRoll::new(id, record, place) /> }
}

#[component]
fn Card(roll: ShownRoll, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let ShownRoll { record, verdict, shape, place, .. } = roll;
    let is_notation = move || shape.get().is_notation;
    let dice_count = move || shape.get().dice;
    let is_judged = move || dice_count().is_some();
    let has_aftermath = move || !shape.get().is_typed_check;
    let panel = use_context::<PanelState>().filter(|_| place == Place::Latest);
    let is_named_above = move || panel.is_some() && !is_notation();
    let is_own = place != Place::Reply;
    let rerolls = Rerolls::new(roll, panel);
    let over_die = move |place| {
        view! {
            // Keyed, so that Karma's button is a new one and a double tap on a free edge spends none.
            <For each=move || rerolls.of(Some(place)) key=|&reroll| reroll let:reroll>
                <RerollButton rerolls reroll />
            </For>
        }
        .into_any()
    };
    let score = Memo::new(move |_| {
        let record = record.read();
        ScoreWords {
            total: wording::total(&record),
            verdict: wording::verdict(&record),
            target: wording::target(&record),
            marks: wording::marks(&record),
            harm: wording::damage_words(
                &record,
                verdict.read().as_ref(),
                rerolls.roller.read().as_ref(),
            ),
        }
    });
    let more_notes = Signal::derive(move || {
        let record = record.read();
        let ended = record
            .check_roll()
            .filter(|_| record.ended_its_condition())
            .and_then(|roll| systems::ending(&roll.check.rules));
        ended
            .into_iter()
            .chain(record.is_void().then(|| "Void: it does not count.".into()))
            .collect()
    });
    let (target_word, shows_bands) =
        (Memo::new(move |_| shape.get().missing_target), RwSignal::new(false));
    let working = Memo::new(move |_| record.read().notation_roll()?.working());
    let class = move || {
        let void = if record.read().is_void() { " void" } else { "" };
        let editing = if roll.is_editing.get() { " amending" } else { "" };
        format!("card {}{void}{editing}", wording::outcome_class(record.read().outcome))
    };
    view! {
        <article class=class>
            <Show when=move || !is_named_above()>
                <p class="card-head">{move || wording::heading(&record.read())}</p>
            </Show>
            <div
                class="throw"
                class:many=move || dice_count().is_none_or(|count| count > 3)
                class:three=move || dice_count() == Some(3)
            >
                <Show when=is_notation>
                    <OwnNotationDice roll />
                </Show>
                <Show when=is_judged>
                    <CheckDice verdict over=over_die />
                </Show>
                <Show when=move || !is_judged() && shape.get().is_check>
                    <Hint>"The dice of this roll cannot be read."</Hint>
                </Show>
                <Score words=score />
                {move || target_word.get().map(|word| view! { <BandsButton word is_open=shows_bands /> })}
            </div>
            {move || working.get().map(|sum| view! { <p class="hint working">{sum}</p> })}
            {move || shows_bands.get().then(|| target_word.get()).flatten().map(|word| view! { <Bands roll word /> })}
            {move || rerolls.prompt().map(|prompt| view! { <p class="hint prompt">{prompt}</p> })}
            {move || record.read().meaning().map(|text| view! { <p class="meaning">{isolated(text)}</p> })}
            <Show when=move || !is_judged()>
                <RolledDamage roll />
            </Show>
            <Show when=has_aftermath>
                <CalledSave roll />
            </Show>
            <div class="reasons">
                <Show when=is_judged>
                    <Reasons check_roll=roll.check_roll verdict more_notes />
                </Show>
                {is_own.then(|| view! { <Tools roll is_reply=panel.is_some_and(|panel| panel.takes_replies()) /> })}
            </div>
            <Show when=move || is_own && has_aftermath()>
                <Consequence roll />
            </Show>
            <Show when=move || roll.is_open() && is_judged()>
                <NextSteps roll rerolls in_panel=panel.is_some() />
            </Show>
            // A hit's dice come under its steps, so that rolling them moves none.
            <Show when=move || is_judged() && has_aftermath()>
                <RolledDamage roll />
            </Show>
            {is_own.then(|| view! { <OpenedTools roll /> })}
            {children.map(|children| children())}
        </article>
    }
}

#[component]
fn OwnNotationDice(roll: ShownRoll) -> impl IntoView {
    let notation = Memo::new(move |_| roll.record.read().notation_roll().cloned());
    view! { <WhileSome value=notation let:dice><NotationDice roll dice part=0 /></WhileSome> }
}
