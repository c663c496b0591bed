//! The live table's pieces that other screens show. They are loaded only where there is a table.

mod aim;
mod bar;
mod connection;
mod delivery_hint;
mod end_turn;
mod offer_row;
mod reply_state;
mod roll_tools;
mod seats;
mod waiting_call;

use leptos::prelude::*;

pub(super) use aim::AimAtFoes;
pub(crate) use bar::TableBar;
pub(super) use end_turn::EndTableTurn;
pub(crate) use end_turn::end_turn;
pub(super) use reply_state::{SentReply, SentSecretReply};
pub(super) use roll_tools::RollTools;
pub(crate) use seats::{CharacterChips, Guests, LeaveButton};
pub(crate) use waiting_call::WaitingCallRow;

use crate::app::components::Binding;
use crate::app::context::Records;
use crate::app::platform;
use crate::play::table::{Relay, RelayChoice, SAVING_FROM, TableOptions};
use crate::storage::Store;
use crate::text::isolated;
use crate::{commands, queries};

pub(crate) const NEEDS_HTTPS: &str = "A live table needs https, or localhost, and a browser from 2022 \
    or later. Links for calls and replies work here as ever.";

/// What a table that saves messages does.
pub(crate) fn saving_terms() -> String {
    format!(
        "After {SAVING_FROM} messages in a day, strikes and their verdicts wait for the end of the \
         turn, and the table leaves out which foe is acting and rolls that nobody chose to show."
    )
}

/// "Ash’s turn", during a fight.
pub(crate) fn whose_turn(store: &Store) -> Option<String> {
    Some(match queries::turn_order(store)?.acting() {
        Some(place) if place.is_foe && queries::is_saving_messages(store) => {
            "The foes’ turn".into()
        }
        Some(place) => format!("{}’s turn", isolated(&place.name)),
        None => "The GM’s turn".into(),
    })
}

pub(crate) fn table_options(records: Records) -> Binding<TableOptions> {
    let stored = about_table(records, |store| queries::options(store).unwrap_or_default());
    Binding::new(stored, move |change| {
        records.run(|device| commands::table::change_options(device, change));
    })
}

/// A question about the table, which is asked again as that changes.
pub(crate) fn about_table<T: PartialEq + Send + Sync + 'static>(
    records: Records,
    ask: impl Fn(&Store) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| records.query(&ask))
}

/// The relay that a new table would use.
pub(crate) fn chosen_relay(records: Records) -> Relay {
    let chosen = records.get::<RelayChoice>(()).and_then(|choice| choice.address.parse().ok());
    chosen.unwrap_or_else(platform::usual_relay)
}
