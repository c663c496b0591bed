use serde::{Deserialize, Serialize};

use super::damage::Hit;
use super::state::PlayState;
use crate::check::System;
use crate::format::shape::{Shape, stored_as, stored_as_is, stored_enum, stored_struct};
use crate::format::v2;
use crate::id::{CallId, CharacterId, CombatantId, EventId, RollId, StatId};
use crate::play::encounter::{self, TurnStyle};

stored_as_is!(System, CombatantId, TurnStyle);

stored_struct!(Encounter for encounter::Encounter {
    required { name: String, system: System, edited: u64 }
});

stored_enum!(LogRecord for encounter::LogRecord { #[serde(rename = "Deed")] Entry(entry: LogEntry), Undo(step: EventId) });

stored_struct!(LogEntry for encounter::LogEntry {
    required { text: String }
    optional { moves: Vec<OrderChange>, rolls: Vec<RollId> }
    older { events: Vec<(CombatantId, EventId)>, members: Vec<MemberBefore> } => |line, _, _| line
});

#[derive(PartialEq, Deserialize)]
pub(in crate::format) struct MemberBefore {
    id: CharacterId,
    shared: u64,
    state: PlayState,
}

/// Version 2's line of a log.
#[derive(Serialize, Deserialize)]
pub(in crate::format) struct Step {
    is: LogRecord,
}

impl Shape for Step {
    type Domain = v2::Step;

    fn of(step: v2::Step) -> Self {
        Self { is: LogRecord::of(step.line) }
    }

    fn into_domain(mut self) -> v2::Step {
        let (events, members) = match &mut self.is {
            LogRecord::Entry(line) => {
                (std::mem::take(&mut line.events), std::mem::take(&mut line.members))
            }
            LogRecord::Undo(_) => Default::default(),
        };
        let members =
            members.into_iter().map(|own| (own.id, own.shared, own.state.into_domain())).collect();
        v2::Step {
            line: self.is.into_domain(),
            events: events.into_iter().map(|(_, id)| id).collect(),
            members,
        }
    }
}

stored_enum!(OrderChange for encounter::OrderChange {
    Join(who: CombatantId, name: String, side: Side),
    Leave(who: CombatantId),
    Initiative(who: CombatantId, initiative: Initiative),
    Answer(who: CombatantId, initiative: Initiative),
    Call(call: CallId),
    Before(who: CombatantId, other: CombatantId),
    After(who: CombatantId, other: CombatantId),
    Turn(who: CombatantId, round: u32),
    Delay(who: CombatantId),
    Fallen(who: CombatantId, fallen: bool),
    Guise(who: CombatantId, guise: Guise),
    Defense(who: CombatantId, name: String, value: i32),
    Spend(who: CombatantId, ability: StatId, uses: i32),
    Wait(who: CombatantId, ability: StatId, turns: i32),
    Timed(maker: CombatantId, bearer: CombatantId), Style(style: TurnStyle),
    Healed, Noted,
    Offer(offer: Offer),
    MadeBy(roll: RollId, made: Made),
    Settle(roll: RollId),
    End,
});

stored_struct!(Guise for encounter::Guise { optional { is_hidden: bool, alias: String } });
stored_struct!(Made for encounter::Made { required { by: CombatantId, at: Ticks } });
stored_as!(Ticks(u32) for encounter::Ticks: |ticks: encounter::Ticks| ticks.0, encounter::Ticks);

stored_enum!(Side for encounter::Side { Foe, Member(character: CharacterId), Player });

stored_struct!(Initiative for encounter::Initiative {
    required { total: i32 }
    optional { bonus_round: bool, surprised: bool, tie_break: i32 }
});

stored_struct!(Offer for encounter::Unapplied {
    required { roll: RollId, target: CombatantId, source: Source }
});

stored_enum!(Source for encounter::UnappliedKind {
    Strike(attacker: CombatantId, attack: StatId),
    #[serde(rename = "Saved")] Save(hit: Option<Hit>),
} older {
    #[serde(rename = "Save")] OldSave(SaveDamage) => |SaveDamage { hit, half_on_success }| v2::unapplied_save(hit.into_domain(), half_on_success),
});

#[derive(PartialEq, Serialize, Deserialize)]
pub(in crate::format) struct SaveDamage {
    #[serde(flatten)]
    hit: Hit,
    #[serde(default)]
    half_on_success: bool,
}
