//! The live table. Nothing here knows the relay: the app carries what [`outgoing`] gives it, and
//! hands what arrives to [`receive`].

mod aiming;
mod calls;
mod foes;
mod gaps;
mod inbox;
mod offers;
mod outbox;
mod refresh;
mod seating;
mod turns;
mod verdicts;

pub(crate) use aiming::{aim_roll, change_aim};
pub(crate) use calls::{
    address_call, aim_next_call, send_exposure, send_save, send_secret_reply, send_verdicts,
};
pub(crate) use foes::{deal_hit, force_save, toggle_defense_chip};
pub(crate) use gaps::ask_again;
pub(crate) use inbox::{Arrival, Heard, dismiss_faults, receive};
pub(crate) use offers::{accept_offer, dismiss, give};
pub(crate) use outbox::{Outgoing, delivered, outgoing, send_now};
pub(crate) use refresh::{follow, refresh, show_roll};
pub(crate) use seating::{
    change_options, choose_relay, join, join_as_display, leave, play_as, start,
};
pub(crate) use turns::{EndOfTurn, end_turn, next_turn};

/// As long as a relay keeps a message. What is older is not sent unless it is waiting already.
const RECENT: u64 = 12 * 3_600_000;
