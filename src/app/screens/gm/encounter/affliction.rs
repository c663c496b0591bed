//! The save against a poison, a disease or a curse.

use leptos::prelude::*;

use super::open::OpenEncounter;
use crate::app::components::{Button, ButtonKind, Hint, NameAndAside};
use crate::choice::Choice;
use crate::commands::{encounter, table};
use crate::queries::{self, AfflictionSave, Exposure};
use crate::rules::DEGREES;
use crate::text::{capitalised, signed};

pub(super) fn ask_for_save(open: OpenEncounter, exposure: Exposure) {
    let found = open.records.peek(|store| queries::affliction_save(store, open.id, exposure));
    if let Ok(save) = found {
        open.show(format!("{} against {}", save.name, save.title), move || {
            view! { <Degrees open exposure save=save.clone() /> }
        });
    }
}

#[component]
fn Degrees(open: OpenEncounter, exposure: Exposure, save: AfflictionSave) -> impl IntoView {
    if save.is_immune {
        return view! { <Hint>{format!("{} is immune to it.", save.name)}</Hint> }.into_any();
    }
    let settle = move |told| {
        open.throw(move |device, id, dice| {
            encounter::save_against_affliction(device, id, exposure, told, dice)
        });
    };
    let row = |outcome: crate::rules::Outcome| {
        let aside = capitalised(&save.result(outcome));
        view! {
            <li>
                <button type="button" class="roll-line" on:click=move |_| settle(Some(outcome))>
                    <NameAndAside name=outcome.label() aside />
                </button>
            </li>
        }
    };
    let roll = save.check.as_ref().map(|check| format!("Roll it {}", signed(check.bonus())));
    let ask = move |_| {
        open.throw(move |device, id, dice| table::send_exposure(device, id, exposure, dice))
    };
    let (rows, words) = match save.is_live {
        true => (
            DEGREES.map(row),
            format!("{}. Or tap how their save went, and they are offered the stage.", save.terms),
        ),
        false => (
            DEGREES.map(row),
            format!("{}. Tap how their save went: a stage deals its damage at once.", save.terms),
        ),
    };
    view! {
        {save.is_live.then(|| view! { <Button kind=ButtonKind::Primary on:click=ask>"Ask their phone"</Button> })}
        <Hint>{words}</Hint>
        <ul class="rolls" aria-label="Degrees">{rows}</ul>
        {roll.map(|words| view! { <Button kind=ButtonKind::Inviting on:click=move |_| settle(None)>{words}</Button> })}
    }
    .into_any()
}
