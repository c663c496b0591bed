use leptos::prelude::*;

use super::reply_state::OnTheSheet;
use crate::app::components::{Button, ButtonKind, IconButton, IconKind, LinkButton, NameAndAside};
use crate::app::context::{use_dice_thrower, use_records};
use crate::app::features::wording;
use crate::app::platform;
use crate::commands::rolls::{self, Dice};
use crate::commands::{answers, table};
use crate::play::{Mode, NextRoll, Reply};
use crate::queries;
use crate::queries::WaitingCall;
use crate::text::{name_or, signed};

/// A call with its answer in one tap. Its name opens its screen, for options and real dice.
#[component]
pub(crate) fn WaitingCallRow(waiting: WaitingCall) -> impl IntoView {
    let (records, thrower, sheet) = (use_records(), use_dice_thrower(), OnTheSheet::new());
    let WaitingCall { key, call, link } = waiting;
    let master = call.system().game().game_master;
    let (name, aside) =
        (name_or(&call.label, &format!("Your {master} calls")), wording::call_summary(&call));
    let (is_secret, href) = (call.mode == Mode::Secret, Signal::stored(link));
    let call = StoredValue::new(call);
    let ready = Memo::new(move |_| {
        records.query(|store| {
            let (call, playing) = (call.read_value(), queries::table(store)?.character()?);
            let first = answers::first_answer(store, &call, Some(playing), platform::now());
            let roller = store.roller(first.who.filter(|&who| who == playing), call.system());
            let next = roller.id.map(|_| NextRoll::new(&roller, &first.setup))?;
            Some((Reply::secret(&call, &next, Some(&roller.in_play)), next))
        })
    });
    let answer = move |_| {
        let Some((reply, next)) = ready.get_untracked() else { return };
        let call = call.get_value();
        if is_secret {
            let said = |(): &()| format!("Your {master} rolls it in secret.");
            return records.run_and_say(|device| table::send_secret_reply(device, &reply), said);
        }
        thrower.throw(
            false,
            move |device, faces| {
                rolls::roll(device, &next, Some(&call), Dice { faces, are_real: false })
            },
            move |id| sheet.show(id, platform::go),
        );
    };
    let words = move || {
        let bonus = ready.read().as_ref().map(|(_, next)| signed(next.check().bonus()));
        format!("{} {}", if is_secret { "Send" } else { "Roll" }, bonus.unwrap_or_default())
    };
    let open = move || view! { <LinkButton kind=ButtonKind::Primary href>"Answer"</LinkButton> };
    view! {
        <div class="waiting" role="group" aria-label="A call for you">
            <a href=href><NameAndAside name aside /></a>
            <Show when=move || ready.read().is_some() fallback=open>
                <Button kind=ButtonKind::Primary on:click=answer>{words}</Button>
            </Show>
            <IconButton
                icon=IconKind::Close
                label="Skip this call"
                on:click=move |_| records.run_undoable("Call skipped.", |device| table::dismiss(device, key))
            />
        </div>
    }
}
