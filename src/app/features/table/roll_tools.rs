use leptos::prelude::*;

use super::about_table;
use super::aim::AimedResult;
use super::delivery_hint::DeliveryHint;
use super::offer_row::offer_words;
use super::reply_state::Answered;
use crate::app::components::{Button, ButtonKind, Chip, ChipGroup};
use crate::app::context::{PanelState, use_records};
use crate::app::features::share_reply::ShareReply;
use crate::app::features::wording;
use crate::check::System;
use crate::choice::Choice;
use crate::commands::table;
use crate::id::{CharacterId, PostId, RollId};
use crate::play::table::{Body, Post, PostKind};
use crate::play::{Reply, RollRecord};
use crate::queries;

/// Under a result: showing it to the table, and offering what it gives to allies.
#[component]
pub(crate) fn RollTools(id: Signal<RollId>, record: Memo<RollRecord>) -> impl IntoView {
    let records = use_records();
    let can_show = about_table(records, move |store| {
        let record = record.read();
        let is_reply = record.call().is_some_and(|call| queries::addressed(store, call).is_some());
        queries::table(store).is_some() && !is_reply && queries::can_show(store, &record)
    });
    let delivery =
        about_table(records, move |store| queries::delivery(store, PostKind::Roll, id.get()));
    let show = move |_| {
        let id = id.get_untracked();
        records.run(|device| table::show_roll(device, id));
    };
    let button =
        move || view! { <Button kind=ButtonKind::Quiet on:click=show>"Show the table"</Button> };
    let is_aimed = about_table(records, move |store| {
        queries::delivery(store, PostKind::Aimed, id.get()).is_some()
    });
    // Under the call itself, its panel says this.
    let is_on_sheet = use_context::<PanelState>().is_some_and(|panel| !panel.is_answering());
    let is_sent_reply = about_table(records, move |store| {
        queries::delivery(store, PostKind::Reply, id.get()).is_some()
    });
    let link = StoredValue::new(ViewFn::from(move || {
        let message = move || wording::for_chat(&record.read());
        view! { <ShareReply title="Your reply" message reply=move || Reply::new(id.get(), &record.read()) /> }
    }));
    view! {
        <Show when=move || is_on_sheet && is_sent_reply.get()>
            <Answered roll=Signal::derive(move || Some(id.get())) link />
        </Show>
        <Show when=move || can_show.get()>
            <AimedResult id record />
            <OfferToAllies id record />
            <Show when=move || !is_aimed.get()>
                <div class="row shown">
                    <Show when=move || delivery.read().is_some() fallback=button><DeliveryHint delivery /></Show>
                </div>
            </Show>
        </Show>
    }
}

#[component]
fn OfferToAllies(id: Signal<RollId>, record: Memo<RollRecord>) -> impl IntoView {
    let records = use_records();
    let words = Memo::new(move |_| {
        let record = record.read();
        // With no sheet there is only healing to give, which is worded alike in every system.
        let giver = records.roller(record.action.as_ref().and(record.who), System::ALL[0]);
        offer_words(&record.offer_items(giver.sheet()), &giver.in_play)
    });
    let allies = about_table(records, |store| {
        let own = queries::table(store).and_then(|table| table.character());
        let guests = queries::guests(store).into_iter();
        let allies = guests.filter_map(|(_, guest)| Some((guest.character?, guest.name)));
        allies.filter(|(character, _)| Some(*character) != own).collect::<Vec<_>>()
    });
    let chip = move |(ally, name): (CharacterId, String)| {
        let is_given = about_table(records, move |store| {
            let key = queries::table(store)
                .map(|own| own.own_key(PostKind::Offer, PostId::pair(id.get(), ally)));
            key.and_then(|key| store.get::<Post>(key))
                .is_some_and(|post| post.body != Body::Withdrawn)
        });
        let toggle = move |_| {
            let (id, is_given) = (id.get_untracked(), !is_given.get_untracked());
            records.run(|device| table::give(device, id, ally, is_given));
        };
        view! { <Chip pressed=is_given on:click=toggle>{name}</Chip> }
    };
    view! {
        <Show when=move || !words.read().is_empty() && !allies.read().is_empty()>
            <ChipGroup label="Offer it to">
                <span class="aside">"Offer " {words} " to"</span>
                <For each=move || allies.get() key=Clone::clone children=chip />
            </ChipGroup>
        </Show>
    }
}
