use std::collections::{BTreeMap, BTreeSet};

use super::aim::{AimedRoll, Dealt, Judged, Ruling};
use super::offer::{Offer, Receipt};
use super::reception::Gap;
use super::turn_order::{TurnEnd, TurnOrder};
use super::{Guest, TableOptions};
use crate::character::CharacterWithState;
use crate::choice::choices;
use crate::id::{CallId, CharacterId, CombatantId, EventId, PlayerId, PostId, RollId, SourceId};
use crate::play::encounter::{Made, Ticks};
use crate::play::reply::Reply;
use crate::play::roll_record::RollRecord;
use crate::rules::{ActiveSource, Outcome};

choices! {
    /// What a post is about.
    #[derive(PartialOrd, Ord, Hash)]
    pub(crate) enum PostKind {
        Host = "Host",
        Guest = "Guest",
        Sheet = "Sheet",
        Order = "Order",
        Call = "Call",
        Reply = "Reply",
        Verdicts = "Verdicts",
        Roll = "Roll",
        Offer = "Offer",
        Receipt = "Receipt",
        TurnEnd = "TurnEnd",
        Aimed = "Aimed",
        Ruling = "Ruling",
        Gap = "Gap",
    }
}

impl PostKind {
    /// Its name in keys, which never changes.
    pub(crate) fn name(self) -> &'static str {
        [
            "host", "guest", "sheet", "order", "call", "reply", "verdicts", "roll", "offer",
            "receipt", "ended", "aimed", "ruling", "gap",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PostKey {
    pub(crate) sort: PostKind,
    pub(crate) author: PlayerId,
    /// That of its subject, so that saying the same thing again makes no second post.
    pub(crate) id: PostId,
}

/// One thing that one device tells the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Post {
    pub(crate) body: Body,
    /// The author's time, which never goes back.
    pub(crate) revision: u64,
    /// The rest concerns this device alone, and these times are by its clock.
    pub(crate) delivery: Delivery,
    pub(crate) first_seen: u64,
    /// When it was last changed, sent or received.
    pub(crate) touched: u64,
    /// The number of the message that took it to the relay. No earlier one counts as its delivery.
    pub(crate) sent_in: u32,
    /// While the table saves messages, it goes along with the next.
    pub(crate) can_wait: bool,
    /// It has been dealt with as it stands.
    pub(crate) is_settled: bool,
    /// Of an offer: whether it was turned down, and the entry that accepted it or an earlier revision.
    pub(crate) is_declined: bool,
    pub(crate) events: Vec<EventId>,
    /// Of an offer on the GM's device: the DCs of its afflictions, which are a foe's numbers.
    pub(crate) withheld: Vec<(SourceId, i32)>,
    /// Of a call on the GM's device: the affliction that a failure gives.
    pub(crate) affliction: Option<Box<ActiveSource>>,
    /// Of an aimed roll on the GM's device: the foes that the GM named, and what became of it.
    pub(crate) chosen: Vec<CombatantId>,
    /// The chips of the foe's defense that the GM has tapped.
    pub(crate) chips: BTreeSet<String>,
    pub(crate) judged: Option<Box<Judged>>,
    pub(crate) dealt: Vec<Dealt>,
    /// Of a turn order on a player's device: how far the sheet has followed each combatant's turns.
    pub(crate) followed: BTreeMap<CombatantId, Ticks>,
    pub(crate) steps: Vec<Step>,
}

/// One of the last ticks that changed a player's character, which the GM may yet undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) entry: EventId,
    pub(crate) tick: Made,
}

impl Post {
    pub(crate) fn new(first_seen: u64) -> Self {
        Self {
            body: Body::Withdrawn,
            revision: 0,
            delivery: Delivery::Done,
            first_seen,
            touched: 0,
            sent_in: 0,
            can_wait: false,
            is_settled: false,
            is_declined: false,
            events: Vec::new(),
            withheld: Vec::new(),
            affliction: None,
            chosen: Vec::new(),
            chips: BTreeSet::new(),
            judged: None,
            dealt: Vec::new(),
            followed: BTreeMap::new(),
            steps: Vec::new(),
        }
    }

    /// Takes on a later revision, which is put before the user again only if it matters.
    pub(crate) fn revise(&mut self, body: Body, time: u64) {
        match (&self.body, &body) {
            (Body::Call(_), Body::Call(_)) => {}
            (Body::Host(old), Body::Host(new)) if old.shows_all == new.shows_all => {}
            // From now on every roll is shown.
            (_, Body::Host(_)) => self.first_seen = time,
            (Body::Aimed(old), Body::Aimed(new)) if old.foes != new.foes => {
                (self.chosen, self.is_settled) = (Vec::new(), false);
            }
            (old, new) => self.is_settled &= old == new,
        }
        self.body = body;
    }

    /// Tells its revisions apart, in a number that is small enough for a message.
    pub(crate) fn version(&self) -> u32 {
        (self.revision % 1_000_000) as u32
    }

    /// Whether it says how things stand, and so matters however old it is.
    pub(crate) fn is_lasting(&self, sort: PostKind) -> bool {
        match &self.body {
            Body::Order(order) => !order.is_over,
            _ => matches!(
                sort,
                PostKind::Host | PostKind::Guest | PostKind::Sheet | PostKind::TurnEnd
            ),
        }
    }
}

choices! {
    pub(crate) enum Delivery {
        /// It is in the outbox.
        Waiting = "Waiting",
        /// The relay has it, or it came from there.
        Done = "Done",
        TooLarge = "Too large",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Host(TableOptions),
    Guest(Guest),
    Sheet(CharacterId, Box<CharacterWithState>),
    Order(TurnOrder),
    Call(AddressedCall),
    Reply(Box<Reply>),
    Verdicts(Verdicts),
    Roll(RollId, Box<RollRecord>),
    Offer(Offer),
    Receipt(Receipt),
    TurnEnd(TurnEnd),
    Aimed(Box<AimedRoll>),
    Ruling(Ruling),
    /// It asks the author that is the post's subject to send again.
    Gap(Gap),
    /// What it said no longer holds. For the GM's or a player's own post, they have gone.
    Withdrawn,
}

impl Body {
    /// The roll that it shows. A secret reply has none.
    pub(crate) fn roll(&self) -> Option<(RollId, &RollRecord)> {
        match self {
            Self::Reply(reply) if !reply.roll.secret => Some((reply.id, &reply.roll)),
            Self::Roll(id, record) => Some((*id, record)),
            _ => None,
        }
    }
}

/// A call, and whom it is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AddressedCall {
    /// As a link has it, so it holds no hidden target.
    pub(crate) link: String,
    pub(crate) to: Vec<PlayerId>,
    /// It is also for those who turn out to have been joining as it was made.
    pub(crate) is_for_all: bool,
    /// Of a save against what a foe did.
    pub(crate) made: Option<Made>,
}

/// What a hidden target made of each reply, without the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdicts {
    pub(crate) call: CallId,
    pub(crate) rulings: Vec<ReplyVerdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReplyVerdict {
    pub(crate) roll: RollId,
    /// It says nothing of a later reroll.
    pub(crate) revision: u32,
    pub(crate) outcome: Outcome,
}

/// Some of one device's posts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub(crate) from: PlayerId,
    /// Each try at sending has the next number, from 1.
    pub(crate) number: u32,
    /// The last one that the relay took. One who has that and this has missed nothing in between.
    pub(crate) after: u32,
    pub(crate) posts: Vec<SentPost>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SentPost {
    pub(crate) sort: PostKind,
    pub(crate) id: PostId,
    pub(crate) revision: u64,
    pub(crate) body: Body,
}
