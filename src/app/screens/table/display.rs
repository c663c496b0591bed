//! A screen for the whole room: whose turn it is, the order, and the last rolls.

use leptos::prelude::*;

use super::turn_order::{TurnList, round_words};
use crate::app::components::{Screen, WhileSome};
use crate::app::context::{use_records, use_settings};
use crate::app::features::table::{LeaveButton, about_table, whose_turn};
use crate::app::features::wording;
use crate::app::platform;
use crate::id::RollId;
use crate::play::RollRecord;
use crate::play::table::{PostKey, PostKind};
use crate::queries;
use crate::text::joined;

const ROLLS_SHOWN: usize = 4;

#[component]
pub(super) fn Display() -> impl IntoView {
    let (records, keeps_awake) = (use_records(), use_settings().read_untracked().keep_awake);
    platform::keep_awake(true);
    on_cleanup(move || platform::keep_awake(keeps_awake));
    let order = about_table(records, queries::turn_order);
    let heading =
        about_table(records, |store| whose_turn(store).unwrap_or_else(|| "The table".into()));
    let rolls = about_table(records, |store| queries::table_rolls(store, ROLLS_SHOWN));
    let roll = |(key, _, record): (PostKey, RollId, RollRecord)| {
        let mut damage = wording::damage(&record, record.verdict().as_ref());
        // A foe's reduction stays on the GM's device.
        if key.sort == PostKind::Aimed
            && record.game().terms().multiplies_damage
            && !damage.is_empty()
        {
            damage += " before any reduction";
        }
        let verdict = if wording::has_total(&record) { wording::verdict(&record) } else { "" };
        let class = joined(
            &[wording::outcome_class(record.outcome), if record.is_void() { "void" } else { "" }],
            " ",
        );
        view! {
            <li class=class>
                {wording::has_total(&record).then(|| view! { <b class="total">{wording::total(&record)}</b> })} " "
                <div class="what">
                    <span class="name">{wording::heading(&record)}</span> " "
                    <span class="verdict">{joined(&[verdict, &damage], ", ")}</span>
                </div>
            </li>
        }
    };
    view! {
        <Screen class="display">
            <header>
                <h1 aria-live="polite">{heading}</h1>
                <p>{move || order.read().as_ref().map(|own| round_words(own.round))}</p>
            </header>
            <WhileSome value=order let:order><TurnList order /></WhileSome>
            <ul class="shown-rolls" aria-label="The table’s rolls">
                {move || rolls.get().into_iter().map(roll).collect_view()}
            </ul>
            <footer><LeaveButton is_host=false /></footer>
        </Screen>
    }
}
