//! Running an encounter. Each command is one line of its log, which [`undo_last`](super::undo_last) takes back.
//!
//! What is refused changes nothing, and nothing is stored until every face is in.

mod abilities;
mod afflictions;
mod draft;
mod harm;
mod initiative;
mod roster;
mod strikes;
mod turns;
mod uses;

pub(crate) use abilities::{perform, use_ability};
pub(super) use afflictions::expose;
pub(crate) use afflictions::save_against_affliction;
pub(crate) use harm::{apply_shares, change, dismiss, dismiss_shares, gain, harm, heal, settle};
pub(super) use harm::{deal, follow_member};
pub(super) use initiative::take_replies;
pub(crate) use initiative::{
    call_initiative, mark_initiative, roll_initiative, roll_shared_initiative, set_initiative,
    set_turn_style,
};
pub(crate) use roster::{
    add_foes, add_members, add_party, create, delete, disguise, edit_foe, remove, rename,
    set_defense, set_fallen,
};
pub(super) use strikes::roll_saves_against;
pub(crate) use strikes::{roll_group, roll_saves, roll_stat, strike};
pub(super) use turns::pass_turn;
pub(crate) use turns::{delay, end, move_before, next_turn, resume};
pub(crate) use uses::restore_use;
