use std::collections::{BTreeMap, BTreeSet};

use super::actions::GivenBuff;
use super::character::{Character, Effect};
use super::check::Check;
use super::damage::{Damage, Hit};
use super::encounter::{Made, Ticks};
use super::event::Change;
use super::roll::{Reply, RollRecord};
use super::source::{ActiveSource, Source};
use crate::format::shape::{stored_as_is, stored_enum, stored_struct};
use crate::format::v2;
use crate::id::{
    CallId, CharacterId, CombatantId, EncounterId, EventId, PlayerId, PostId, RollId, SourceId,
};
use crate::play::Part;
use crate::play::table::{self, Delivery, Fault, KEY_BYTES, PostKind, Relay, Spread};
use crate::rules::Outcome;

stored_as_is!(u8, PostId, PlayerId, Delivery, Fault, Part, Relay, PostKind, Spread);

stored_struct!(Table for table::Table {
    required { invitation: Invitation, me: PlayerId }
    optional { guest: Option<Guest>, audience: Vec<PlayerId>, closed: Option<u64>, is_display: bool, aim: Aim, passed: u64 }
});

stored_struct!(Invitation for table::Invitation {
    required { relay: Relay, topic: String, key: [u8; KEY_BYTES] }
});

stored_struct!(RelayChoice for table::RelayChoice { required { address: String } });

stored_struct!(Reception for table::Reception {
    optional {
        latest: Vec<Stamp>,
        count: u32,
        replayed: Option<u64>,
        set_aside: Vec<SetAside>,
        chains: Vec<Chain>,
        tried: u32,
        taken: u32,
        repeats_after: Option<u32>,
        left: Option<(String, PlayerId)>,
    }
});
stored_struct!(Chain for table::Chain { required { author: PlayerId, whole: u32 } optional { later: Vec<(u32, u32)> } });
stored_struct!(Gap for table::Gap { required { after: u32, newest: u32 } });

stored_struct!(Stamp for table::Stamp { required { time: u64, id: String } });

stored_struct!(SetAside for table::SetAside { required { stamp: Stamp, fault: Fault } optional { is_dismissed: bool } });

stored_struct!(Post for table::Post {
    required { body: Body, revision: u64, delivery: Delivery, first_seen: u64, touched: u64 }
    optional {
        sent_in: u32,
        can_wait: bool,
        is_settled: bool,
        is_declined: bool,
        events: Vec<EventId>,
        withheld: Vec<(SourceId, i32)>,
        affliction: Option<Box<ActiveSource>>,
        chosen: Vec<CombatantId>,
        chips: BTreeSet<String>,
        judged: Option<Box<Judged>>,
        dealt: Vec<Dealt>,
        followed: BTreeMap<CombatantId, Ticks>,
        steps: Vec<Step>,
    }
});
stored_struct!(Judged for table::Judged { required { foe: CombatantId, sent: Check, against: Check } optional { unmet: Vec<SourceId> } });
stored_struct!(Dealt for table::Dealt { required { part: Part, entry: EventId, hits: Vec<(CombatantId, Hit)> } });
stored_struct!(Step for table::Step { required { entry: EventId, tick: Made } });

stored_struct!(Message for table::Message {
    required { from: PlayerId, #[serde(rename = "notes")] posts: Vec<SentPost> }
    optional { number: u32, after: u32 }
});

stored_struct!(SentPost for table::SentPost {
    required { sort: PostKind, id: PostId, revision: u64, body: Body }
});

stored_enum!(Body for table::Body {
    Host(options: TableOptions),
    Guest(guest: Guest),
    Sheet(id: CharacterId, character: Box<Character>),
    Order(order: TurnOrder),
    Call(addressed: AddressedCall),
    Reply(reply: Box<Reply>),
    Verdicts(verdicts: Verdicts),
    Roll(id: RollId, record: Box<RollRecord>),
    Offer(offer: Offer),
    Receipt(receipt: Receipt),
    TurnEnd(end: TurnEnd),
    Aimed(roll: Box<AimedRoll>),
    Ruling(ruling: Ruling),
    Gap(gap: Gap),
    Withdrawn,
});

stored_struct!(TableOptions for table::TableOptions {
   optional { shows_all: bool, saves_messages: bool, is_saving: bool, shows_wounds: bool }
});

stored_struct!(Guest for table::Guest {
    required { name: String }
    optional { character: Option<CharacterId> }
});

stored_struct!(TurnOrder for table::TurnOrder {
    optional { fight: EncounterId, began: EventId, round: u32, is_over: bool, places: Vec<TurnPlace> }
});

stored_struct!(TurnPlace for table::TurnPlace {
    required { name: String }
    optional {
        id: CombatantId,
        character: Option<CharacterId>,
        is_foe: bool,
        is_acting: bool,
        is_out: bool,
        is_hurt: bool,
        lacks_initiative: bool,
        conditions: Vec<SourceId>,
        ticks: Ticks,
        seated_at: Option<Ticks>,
        heard: u32,
    }
});
stored_struct!(TurnEnd for table::TurnEnd {
    required { fight: EncounterId, who: CombatantId, ticks: Ticks, number: u32 }
    optional { follows: Option<u32> }
});

stored_struct!(#[derive(Default)] Aim for table::Aim {
    optional { spread: Spread, foes: Vec<CombatantId>, defense: String, since: u64 }
});
stored_struct!(Reach for table::Reach { optional { spread: Spread, defense: String, darts: usize, is_ranged: bool } });
stored_struct!(AimedRoll for table::AimedRoll {
    required { id: RollId, fight: EncounterId, reach: Reach, record: RollRecord }
    optional { made: Option<Made>, foes: Vec<CombatantId>, dice: Vec<Damage>, harms_on: Vec<Outcome>, faced: Vec<SourceId> }
});
stored_struct!(Ruling for table::Ruling {
    optional { revision: u32, outcome: Option<Outcome>, saves: Vec<(CombatantId, Outcome)> }
});
stored_struct!(Receipt for table::Receipt { required { version: u32 } optional { is_taken: bool } });

stored_struct!(AddressedCall for table::AddressedCall {
    required { link: String }
    optional { to: Vec<PlayerId>, is_for_all: bool, made: Option<Made> }
});

stored_struct!(Verdicts for table::Verdicts {
    required { call: CallId }
    optional { rulings: Vec<ReplyVerdict> }
});

stored_struct!(ReplyVerdict for table::ReplyVerdict {
    required { roll: RollId, revision: u32, outcome: Outcome }
});

stored_struct!(Offer for table::Offer {
    required { to: CharacterId, #[serde(rename = "gifts")] items: Vec<OfferItem> }
    optional { cause: String, roll: Option<RollId>, made: Option<Made> }
});

stored_enum!(OfferItem for table::OfferItem {
    #[serde(rename = "Blow")] Hit(hit: Hit), Healing(amount: i32), Buff(buff: GivenBuff), Source(source: Source),
    Change(change: Change),
} older {
    Effect(Effect) => |effect| table::OfferItem::Source(v2::sources(vec![effect]).pop().unwrap_or_default()),
});
