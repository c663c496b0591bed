use leptos::prelude::*;

use super::shares::{ShareKeys, outlook};
use super::signals::entry_of;
use crate::app::components::{Button, Hint, IconButton, IconKind};
use crate::app::context::{use_records, use_toasts};
use crate::app::features::{CoverButton, Place, RollRow, wording};
use crate::check::System;
use crate::commands::{gm, member_saves};
use crate::id::CharacterId;
use crate::play::{Call, Mode};
use crate::queries;
use crate::queries::{MemberSave, ReplyRow, Told};
use crate::rules::Severity;

/// A call's replies. Players look at this screen to scan it, so unless the call is open their
/// verdicts start covered.
#[component]
pub(super) fn ReplyList(call: Memo<Call>) -> impl IntoView {
    let (records, toasts) = (use_records(), use_toasts());
    let (Call { id, mode, .. }, system) = (call.get_untracked(), call.read_untracked().system());
    let replies = Memo::new(move |_| records.query(|store| queries::reply_rows(store, id)));
    let uncovered = RwSignal::new(false);
    let conceal = mode != Mode::Open;
    let has_cover = move || replies.read().iter().any(|judged| conceal || judged.record.secret);
    let hits =
        Memo::new(move |_| records.query(|store| queries::member_saves(store, id, &Told::new())));
    // What a reply leaves would give its verdict away.
    let shown_hits =
        Memo::new(move |_| if has_cover() && !uncovered.get() { Vec::new() } else { hits.get() });
    let apply = Callback::new(move |(members, severity): (Vec<CharacterId>, Option<Severity>)| {
        let applied = records.run_undoable("Applied.", |device| {
            member_saves::apply(device, id, &members, &Told::new(), severity)
        });
        toasts.or_say(applied);
    });
    let waiting = move || {
        Vec::from_iter(shown_hits.read().iter().filter(|own| own.is_waiting).map(|own| own.member))
    };
    let row = move |first: ReplyRow| {
        let ReplyRow { reply, rolled, .. } = first;
        let judged = entry_of(replies, first, |own| own.reply);
        let record = Memo::new(move |_| judged.get().record);
        let remove = move |_| {
            records.run_undoable("Reply removed.", |device| gm::remove_reply(device, id, reply));
        };
        let control = move || {
            let label = move || format!("Remove the reply of {}", wording::heading(&record.read()));
            let hit = move || {
                shown_hits
                    .read()
                    .iter()
                    .find(|own| own.reply.is_some_and(|(id, _)| id == reply))
                    .cloned()
            };
            view! {
                <IconButton icon=IconKind::Close label on:click=remove />
                {move || hit().map(|hit| view! { <Landing save=hit system apply /> })}
            }
        };
        let aside = Signal::derive(move || judged.read().marks().join(" · "));
        let (id, place) = rolled.map_or((reply, Place::Reply), |roll| (roll, Place::History));
        view! { <RollRow id record place aside uncovered conceal control /> }
    };
    view! {
        <Show when=has_cover>
            <div class="row">
                <CoverButton uncovered />
            </div>
        </Show>
        <Show when=move || replies.read().is_empty()>
            <Hint>"None yet. Each player's reply is judged here, from a live table or its link."</Hint>
        </Show>
        <ul class="rolls" aria-label="Replies">
            <For each=move || replies.get() key=|judged| (judged.reply, judged.rolled) children=row />
        </ul>
        <Show when=move || { waiting().len() > 1 }>
            <Button class="hurt" on:click=move |_| apply.run((waiting(), None))>"Apply damage to all"</Button>
        </Show>
    }
}

/// What a reply does to the GM's copy of its character.
#[component]
fn Landing(
    save: MemberSave,
    system: System,
    apply: Callback<(Vec<CharacterId>, Option<Severity>)>,
) -> impl IntoView {
    let MemberSave { member, name, outcome, hit, severities, preview, is_waiting, applied, .. } =
        save;
    let words = match applied {
        None => outlook(hit.as_ref(), preview.as_ref(), system),
        _ if applied == outcome => "Applied.".into(),
        Some(_) => "It differs from what you applied. Heal or deal the difference.".into(),
    };
    let control = match hit {
        Some(hit) if !severities.is_empty() => {
            let on_pick = move |picked| apply.run((vec![member], Some(picked)));
            view! { <ShareKeys name severities usual=hit.severity on_pick /> }.into_any()
        }
        _ if is_waiting => view! {
            <Button class="hurt" label=format!("Apply for {name}") on:click=move |_| apply.run((vec![member], None))>"Apply"</Button>
        }
        .into_any(),
        _ => ().into_any(),
    };
    view! { <div class="row beneath"><p class="hint grow">{words}</p> {control}</div> }
}
