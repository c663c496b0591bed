//! Healing that is paid for: a check that a point buys, or a reserve.

use leptos::prelude::*;

use crate::app::components::{Button, ButtonKind, IconButton, IconKind};
use crate::app::context::{use_dice_thrower, use_records};
use crate::choice::Choice;
use crate::commands::rolls::Dice;
use crate::commands::{fight, outcomes};
use crate::creature::InPlay;
use crate::id::{CharacterId, RollId};
use crate::rules::Pool;

#[component]
pub(super) fn RecoveryCheck(
    who: CharacterId,
    character: Signal<InPlay>,
    pool: Signal<Pool>,
    ally_pays: bool,
    on_done: Callback<Option<RollId>>,
) -> impl IntoView {
    let thrower = use_dice_thrower();
    let recover = move |are_real| {
        let pool = pool.get_untracked();
        thrower.throw(
            are_real,
            move |device, faces| {
                outcomes::recover(device, who, pool, ally_pays, Dice { faces, are_real })
            },
            move |id| _ = on_done.try_run(Some(id)),
        );
    };
    let points = character.read_untracked().creature.points.map_or("a point", |own| own.name);
    let (words, with_real_dice) = match ally_pays {
        true => ("A teammate spends", "A teammate pays, with real dice"),
        false => ("Spend", "Recover with real dice"),
    };
    view! {
        <Show when=move || character.read().can_recover(pool.get(), ally_pays)>
            <div class="row">
                <Button class="grow" on:click=move |_| recover(false)>
                    {move || format!("{words} {points} to recover {}", pool.get().label())}
                </Button>
                <IconButton icon=IconKind::Pips label=with_real_dice on:click=move |_| recover(true) />
            </div>
        </Show>
    }
}

/// It can be tapped again at once, so it leaves its dialog open.
#[component]
pub(crate) fn BuyHealing(who: CharacterId, character: Signal<InPlay>) -> impl IntoView {
    let records = use_records();
    let words = Memo::new(move |_| {
        character.with(|own| own.fight().healing_to_buy(own)).map(|(words, _)| words)
    });
    let buy = move |_| _ = records.attempt(|device| fight::buy_healing(device, who));
    // It stays once it has nothing left, so that nothing else moves under the thumb.
    words.get_untracked().is_some().then(|| {
        view! {
            <Button kind=ButtonKind::Inviting disabled=move || words.read().is_none() on:click=buy>
                {move || words.get().unwrap_or_else(|| "Nothing more to spend".into())}
            </Button>
        }
    })
}
