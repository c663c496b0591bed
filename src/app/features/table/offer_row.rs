use leptos::prelude::*;

use crate::app::components::{Button, ButtonKind, IconButton, IconKind, NameAndAside};
use crate::app::context::use_records;
use crate::app::features::fight_wording;
use crate::commands::table;
use crate::creature::{Change, Healing, InPlay};
use crate::play::table::OfferItem;
use crate::queries;
use crate::queries::WaitingOffer;
use crate::rules::ActiveSource;
use crate::text::{isolated, joined};

/// What the GM or an ally would do to the player's character, which only the player can.
#[component]
pub(super) fn OfferRow(waiting: WaitingOffer, more: Signal<usize>) -> impl IntoView {
    let records = use_records();
    let WaitingOffer { key, offer, is_correction } = waiting;
    let (is_withdrawn, offer) = (offer.is_none(), StoredValue::new(offer));
    // Its words, and whether a shield can meet it.
    let terms = Memo::new(move |_| {
        let who = records.in_play(records.query(queries::table)?.character()?)?;
        offer.get_value().map(|own| (offer_words(&own.items, &who), own.can_be_blocked(&who)))
    });
    let name = move || terms.get().map_or("What you accepted was taken back".into(), |own| own.0);
    let aside = move || {
        let cause = offer.read_value().as_ref().map(|offer| match offer.cause.trim() {
            "" => "From the GM".into(),
            cause => isolated(cause),
        });
        let more = if more.get() > 0 { format!("{} more", more.get()) } else { String::new() };
        let corrected = if is_correction && !is_withdrawn { "in place of the last" } else { "" };
        joined(&[&cause.unwrap_or_default(), corrected, &more], " · ")
    };

    let accept =
        move |blocked| _ = records.attempt(|device| table::accept_offer(device, key, blocked));
    view! {
        <div class="waiting" role="group" aria-label="An offer for you">
            <NameAndAside name aside />
            <Show when=move || terms.get().is_some_and(|(_, can_block)| can_block)>
                <Button kind=ButtonKind::Inviting on:click=move |_| accept(true)>"Block"</Button>
            </Show>
            <Button kind=ButtonKind::Primary on:click=move |_| accept(false)>
                {if is_withdrawn { "Undo it" } else { "Accept" }}
            </Button>
            <IconButton
                icon=IconKind::Close
                label="Decline"
                on:click=move |_| records.run_undoable("Declined.", |device| table::dismiss(device, key))
            />
        </div>
    }
}

/// "12 slashing damage, Frightened 1"
pub(super) fn offer_words(items: &[OfferItem], who: &InPlay) -> String {
    let words = |item: &OfferItem| match item {
        OfferItem::Hit(hit) => {
            let remarks = who.system().remarks_on(hit).join(" ");
            joined(
                &[&fight_wording::whole_hit(hit, who.system()), remarks.trim_end_matches('.')],
                ". ",
            )
        }
        OfferItem::Healing(amount) | OfferItem::Change(Change::Heal(Healing { amount, .. })) => {
            format!("{amount} healing")
        }
        OfferItem::Buff(buff) => {
            who.creature.title_of(&ActiveSource::known(buff.source).valued(buff.rank as i32))
        }
        OfferItem::Source(source) => source.title(),
        OfferItem::Change(Change::Gain(active)) => joined(
            &[&who.creature.title_of(active), &fight_wording::time_left(active.duration)],
            ", ",
        ),
        OfferItem::Change(change) => fight_wording::change(change, who),
    };
    Vec::from_iter(items.iter().map(words)).join(", ")
}
