//! A live table: a set of [`Post`]s, of which every device keeps a copy.
//!
//! Only its author writes a post, and of two revisions the higher stands. So a post that arrives
//! twice or late changes nothing, and one that is lost can simply be sent again.

mod aim;
mod invitation;
mod offer;
mod post;
mod reception;
mod turn_order;

pub(crate) use aim::{Aim, AimedRoll, Dealt, Judged, Reach, Ruling, Spread, darts_for};
pub(crate) use invitation::{Invitation, KEY_BYTES, Relay};
pub(crate) use offer::{Offer, OfferItem, Receipt};
pub(crate) use post::{
    AddressedCall, Body, Delivery, Message, Post, PostKey, PostKind, ReplyVerdict, SentPost, Step,
    Verdicts,
};
pub(crate) use reception::{Chain, Fault, Gap, Reception, SetAside, Stamp};
pub(crate) use turn_order::{TurnEnd, TurnOrder, TurnPlace};

use super::reply::Reply;
use crate::id::{CharacterId, PlayerId};

/// The public relay's allowance for one address, which a table on one Wi-Fi shares.
pub(crate) const PUBLIC_DAILY_MESSAGES: u32 = 250;
/// A table that saves messages lets news wait for company from this many in a day.
pub(crate) const SAVING_FROM: u32 = 70;

/// The table that this device is at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) invitation: Invitation,
    /// Its time is when this device joined.
    pub(crate) me: PlayerId,
    /// `None` on the GM's device.
    pub(crate) guest: Option<Guest>,
    /// It only shows the table, and takes no seat.
    pub(crate) is_display: bool,
    pub(crate) aim: Aim,
    /// When a player's End turn last passed the turn on the GM's device.
    pub(crate) passed: u64,
    /// Whom the GM's next call is for. Empty means everyone.
    pub(crate) audience: Vec<PlayerId>,
    /// When it was left or ended. It is kept until the others have been told, and offers answered.
    pub(crate) closed: Option<u64>,
}

impl Table {
    pub(crate) fn signed(&self, reply: Reply) -> Reply {
        reply.signed(self.guest.as_ref().map_or("", |guest| &guest.name))
    }

    pub(crate) fn is_host(&self) -> bool {
        self.guest.is_none()
    }

    pub(crate) fn character(&self) -> Option<CharacterId> {
        self.guest.as_ref()?.character
    }
}

/// A player, as the table knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guest {
    pub(crate) name: String,
    pub(crate) character: Option<CharacterId>,
}

/// What the GM has chosen for the whole table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TableOptions {
    /// Players' rolls are sent without being asked for.
    pub(crate) shows_all: bool,
    /// See [`SAVING_FROM`].
    pub(crate) saves_messages: bool,
    /// The GM's device says when, so that all hold news back together.
    pub(crate) is_saving: bool,
    /// Players see which foes are badly hurt.
    pub(crate) shows_wounds: bool,
}

/// The relay that this device starts its tables on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RelayChoice {
    pub(crate) address: String,
}
