//! This turn's rolls, and the damage that they offer.

use leptos::html;
use leptos::prelude::*;

use super::super::shares::{ShareKeys, outlook};
use super::open::OpenEncounter;
use crate::app::components::{Button, ButtonKind, WhileSome};
use crate::app::features::check_card::{CheckDice, Score, ScoreWords};
use crate::app::features::{Place, ResultCard, wording};
use crate::app::platform;
use crate::commands::encounter;
use crate::id::RollId;
use crate::play::RollRecord;
use crate::play::encounter::{LogEntry, OrderChange};
use crate::queries;
use crate::queries::PendingDamage;
use crate::text::{isolated, joined};

#[component]
pub(super) fn Results(open: OpenEncounter, last: Memo<Option<LogEntry>>) -> impl IntoView {
    let shares = Memo::new(move |_| {
        // Most turns start with none, and then nothing need be read.
        if open.order.read().offers.is_empty() {
            return Vec::new();
        }
        open.records.query(|store| queries::shares(store, open.id))
    });
    // The last step's rolls come first, and then earlier ones whose damage still waits.
    let rolls = Memo::new(move |_| {
        let is_initiative = |change: &OrderChange| matches!(change, OrderChange::Initiative(..));
        let line = last.get().filter(|line| !line.moves.iter().any(is_initiative));
        let mut rolls = line.map(|line| line.rolls).unwrap_or_default();
        for share in shares.read().iter().filter(|share| share.is_waiting) {
            if !rolls.contains(&share.roll) {
                rolls.push(share.roll);
            }
        }
        rolls
    });
    view! {
        <Show when=move || !rolls.read().is_empty()>
            <ResultList open rolls shares />
        </Show>
    }
}

/// Apply comes after the last row, so that in a long list every result is passed on the way to it.
#[component]
fn ResultList(
    open: OpenEncounter,
    rolls: Memo<Vec<RollId>>,
    shares: Memo<Vec<PendingDamage>>,
) -> impl IntoView {
    let region = NodeRef::<html::Div>::new();
    let first = Memo::new(move |_| rolls.read().first().copied());
    Effect::new(move || {
        first.track();
        platform::reveal_at_top(region);
        platform::tumble(region);
    });
    Effect::new(move || {
        shares.track();
        rolls.track();
        open.panel_grew.notify();
    });
    // Of several who saved together, none is the result.
    let large = Memo::new(move |_| {
        let record = |place: usize| open.records.get::<RollRecord>(*rolls.read().get(place)?);
        let is_peer = |(one, other): (RollRecord, RollRecord)| {
            one.label == other.label && one.name != other.name
        };
        first.get().filter(|_| !record(0).zip(record(1)).is_some_and(is_peer))
    });
    let row = move |(id, is_large): (RollId, bool)| {
        let stored = Memo::new(move |_| open.records.get::<RollRecord>(id));
        let share =
            Memo::new(move |_| shares.read().iter().find(|share| share.roll == id).cloned());
        view! { <WhileSome value=stored let:record><ResultRow open id record share is_large /></WhileSome> }
    };
    let rows =
        move || Vec::from_iter(rolls.get().into_iter().map(|id| (id, large.get() == Some(id))));
    let apply = move |blocked| {
        let shown = rolls.get();
        open.run(&|device, id| encounter::apply_shares(device, id, Some(&shown), blocked, None));
    };
    let has_damage = move || shares.read().iter().any(|share| share.is_tracked && share.is_waiting);
    view! {
        <div class="results" node_ref=region>
            <div role="status" aria-label="Result">
                <ul aria-label="Results"><For each=rows key=|&row| row children=row /></ul>
            </div>
            <Show when=move || shares.read().iter().any(|share| share.is_waiting)>
                <div class="row even">
                    <Button kind=ButtonKind::Quiet on:click=move |_| open.run(&encounter::dismiss_shares)>"Skip it"</Button>
                    <Show when=move || shares.read().iter().any(|share| share.can_block)>
                        <Button kind=ButtonKind::Inviting on:click=move |_| apply(true)>"Shield Block"</Button>
                    </Show>
                    <Button class="hurt" on:click=move |_| apply(false)>
                        {move || if has_damage() { "Apply damage" } else { "Apply conditions" }}
                    </Button>
                </div>
            </Show>
        </div>
    }
}

/// A tap opens the whole card, with its reasons and corrections.
#[component]
fn ResultRow(
    open: OpenEncounter,
    id: RollId,
    record: Signal<RollRecord>,
    share: Memo<Option<PendingDamage>>,
    is_large: bool,
) -> impl IntoView {
    let show_card = move |_| {
        open.show(wording::heading(&record.get()), move || {
            let stored = Memo::new(move |_| open.records.get::<RollRecord>(id));
            view! { <WhileSome value=stored let:record><ResultCard id record place=Place::History /></WhileSome> }
        });
    };
    let verdict = Memo::new(move |_| record.read().verdict());
    let is_save = record.read_untracked().saved_against().is_some();
    // A row tells one amount: what lands, where that is known.
    let consequence = move || {
        let rolled = || wording::damage(&record.read(), verdict.read().as_ref());
        match share.get() {
            Some(PendingDamage { hit, preview, effects, .. }) => {
                let lands = joined(
                    &[&outlook(hit.as_ref(), preview.as_ref(), open.system), &effects],
                    " Plus ",
                );
                if lands.is_empty() && is_save { "Takes nothing.".into() } else { lands }
            }
            None if is_large => String::new(),
            None => rolled(),
        }
    };
    let result = if is_large {
        let words = Memo::new(move |_| {
            let record = record.read();
            let is_told = is_save && share.read().is_some();
            ScoreWords {
                total: wording::total(&record),
                verdict: wording::verdict(&record),
                target: wording::target(&record),
                marks: wording::marks(&record),
                harm: wording::damage_words(&record, verdict.read().as_ref(), None)
                    .filter(|_| !is_told),
            }
        });
        view! {
            <span class="card-head">{move || wording::heading(&record.read())}</span>
            <div class="throw" class:three=move || verdict.read().as_ref().is_some_and(|own| own.dice.len() > 2)>
                <CheckDice verdict />
                <Score words />
            </div>
        }
        .into_any()
    } else {
        let heading = move || {
            if is_save { isolated(&record.read().name) } else { wording::heading(&record.read()) }
        };
        view! {
            <span class="name">{heading}</span>
            " "
            <span class="verdict">{move || wording::verdict(&record.read())}</span>
            " "
            <span class="sum">{move || wording::total(&record.read())}</span>
        }
        .into_any()
    };
    let keys = move || {
        let PendingDamage { name, severities, hit, is_tracked, .. } = share.get()?;
        let usual = hit.filter(|_| !severities.is_empty())?.severity;

        let on_pick = move |picked| {
            open.run(&|device, own| {
                encounter::apply_shares(device, own, Some(&[id]), false, Some(picked))
            });
        };
        is_tracked.then(|| view! { <ShareKeys name severities usual on_pick /> })
    };
    let class = move || {
        let record = record.read();
        let (size, void) =
            (if is_large { "large" } else { "" }, if record.is_void() { "void" } else { "" });
        joined(&["outcome", size, wording::outcome_class(record.outcome), void], " ")
    };
    view! {
        <li class=class>
            <button type="button" aria-haspopup="dialog" on:click=show_card>
                {result}
                " "
                <span class="outlook">{consequence}</span>
            </button>
            {keys}
        </li>
    }
}
