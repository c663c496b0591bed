//! The saves of players who roll real dice and say how they did.

use leptos::prelude::*;

use super::shares::{ShareKeys, outlook};
use super::signals::entry_of;
use crate::app::components::{Button, Hint, aria_bool};
use crate::app::context::{use_dice_thrower, use_records};
use crate::app::features::wording;
use crate::check::System;
use crate::choice::Choice;
use crate::commands::member_saves;
use crate::commands::rolls::Dice;
use crate::id::{CallId, CharacterId};
use crate::play::SentCall;
use crate::queries::{self, MemberSave, Told};
use crate::rules::{Outcome, SaveRule, Severity};
use crate::text::{joined, number};

/// One who is given no outcome is out of its reach.
#[component]
pub(super) fn PartySaves(
    call: CallId,
    system: System,
    #[prop(optional, into)] has_real_dice: Signal<bool>,
    #[prop(into)] on_applied: Callback<()>,
) -> impl IntoView {
    let (records, thrower, told) = (use_records(), use_dice_thrower(), RwSignal::new(Told::new()));
    let (saves, error) = (
        Memo::new(move |_| {
            let told = told.get();
            records.query(|store| queries::member_saves(store, call, &told))
        }),
        RwSignal::new(String::new()),
    );
    let members = move |is_wanted: fn(&MemberSave) -> bool| {
        Vec::from_iter(saves.read().iter().filter(|own| is_wanted(own)).map(|own| own.member))
    };
    let answered = move || members(|own| own.applied.is_none() && own.outcome.is_some());
    let roll = move |_| {
        let (unanswered, are_real) = (members(|own| own.can_roll), has_real_dice.get());
        let command = move |device: &mut _, faces: &mut dyn crate::dice::FaceSource| {
            member_saves::roll(device, call, &unanswered, Dice { faces, are_real })
        };
        thrower.throw(are_real, command, drop);
    };
    let apply = move |_| {
        let (shown, told) = (answered(), told.get());
        match records.run(|device| member_saves::apply(device, call, &shown, &told, None)) {
            Ok(()) => on_applied.run(()),
            Err(refusal) => error.set(refusal.to_string()),
        }
    };
    let on_share = Callback::new(move |(member, share)| {
        let told = told.get();
        if let Err(refusal) =
            records.run(|device| member_saves::apply(device, call, &[member], &told, Some(share)))
        {
            error.set(refusal.to_string());
        }
    });
    let hit = records.peek(|store| store.get::<SentCall>(call)?.call.hit);
    let verb =
        if hit.is_some_and(|hit| hit.total() == 0) { "Apply conditions" } else { "Apply damage" };
    let row = move |first| view! { <SaveRow save=entry_of(saves, first, |own| own.member) system told on_share /> };
    view! {
        <Hint>"Tap how each one did. Leave out those that it does not reach."</Hint>
        <ul class="stack" aria-label="The party’s saves">
            <For each=move || saves.get() key=|own| own.member children=row />
        </ul>
        <Show when=move || !error.read().is_empty()>
            <p class="error" role="alert">{error}</p>
        </Show>
        <div class="row even verdicts">
            <Button disabled=move || members(|own| own.can_roll).is_empty() on:click=roll>"Roll the rest"</Button>
            <Button class="hurt" disabled=move || answered().is_empty() on:click=apply>{verb}</Button>
        </div>
    }
}

#[component]
fn SaveRow(
    save: Memo<MemberSave>,
    system: System,
    told: RwSignal<Told>,
    on_share: Callback<(CharacterId, Severity)>,
) -> impl IntoView {
    use Outcome::{CriticalFailure, CriticalSuccess, Failure, Success};
    let MemberSave { member, name, .. } = save.get_untracked();
    let outcomes: &[Outcome] = match system.game().usual_save_rule {
        SaveRule::Basic => &[CriticalFailure, Failure, Success, CriticalSuccess],
        _ => &[Failure, Success],
    };
    let key = move |&outcome: &Outcome| {
        // A game's other outcomes, such as a Fantastic success, count as one of the two.
        let is_it = move |own: Outcome| {
            own == outcome || (outcomes.len() == 2 && own.is_success() == outcome.is_success())
        };
        let is_chosen = move || save.with(|own| own.applied.or(own.outcome)).is_some_and(is_it);
        let pick = move |_| {
            told.update(|told| {
                if told.remove(&member) != Some(outcome) {
                    told.insert(member, outcome);
                }
            });
        };
        view! {
            <button
                type="button"
                class=wording::outcome_class(Some(outcome))
                aria-pressed=move || aria_bool(is_chosen())
                disabled=move || save.read().applied.is_some()
                on:click=pick
            >
                {outcome.label()}
            </button>
        }
    };
    let aside = move || {
        let MemberSave { reply, hit, preview, applied, .. } = save.get();
        let lands = match (applied, outlook(hit.as_ref(), preview.as_ref(), system)) {
            (Some(_), _) => "Applied.".into(),
            (None, lands) if lands.is_empty() && hit.is_some() => "Takes nothing.".into(),
            (None, lands) => lands,
        };
        joined(
            &[
                &reply.map(|(_, total)| format!("Rolled {}.", number(total))).unwrap_or_default(),
                &lands,
            ],
            " ",
        )
    };
    let shares = move || {
        let MemberSave { name, severities, hit, .. } = save.get();
        let usual = hit.filter(|_| !severities.is_empty())?.severity;
        Some(
            view! { <ShareKeys name severities usual on_pick=move |share| on_share.run((member, share)) /> },
        )
    };
    view! {
        <li class="member-save">
            <p><span class="name">{name.clone()}</span> " " <span class="outlook">{aside}</span></p>
            <div class="segments" role="group" aria-label=format!("Save of {name}")>
                {outcomes.iter().map(key).collect_view()}
            </div>
            {shares}
        </li>
    }
}
