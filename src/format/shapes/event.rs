use serde::{Deserialize, Serialize};

use super::damage::DamageTaken;
use super::source::{ActiveSource, Duration};
use super::state::{Attack, Due, PlayState};
use crate::creature::{self, Rest};
use crate::format::shape::{Shape, stored_as_is, stored_enum, stored_struct};
use crate::format::v2;
use crate::id::{CharacterId, CounterId, EventId, RollId, SourceId};
use crate::play::{self, Consequence};
use crate::rules::{self, Outcome, Pool};

stored_as_is!(Consequence, CounterId, Rest);

#[derive(Serialize, Deserialize)]
pub(in crate::format) struct EventRecord {
    is: Event,
}

impl Shape for EventRecord {
    type Domain = play::journal::Event;

    fn of(event: play::journal::Event) -> Self {
        Self { is: Event::of(event) }
    }

    fn into_domain(self) -> play::journal::Event {
        self.is.into_domain()
    }
}

stored_enum!(Event for play::journal::Event {
    Change(change: Change),
    Roll(roll: RollId, consequence: Consequence),
    Undo(event: EventId),
});

stored_enum!(Change for creature::Change {
    Points(by: i32), ResetPoints, SpendAllPoints, Switch(source: SourceId, on: bool),
    #[serde(rename = "Add")] Gain(source: ActiveSource), #[serde(rename = "Gain")] Set(source: ActiveSource),
    Lose(source: ActiveSource), Hurt(damage: DamageTaken), Struck(critical: bool), RecoveryCheck(outcome: Outcome),
    AfflictionSave(source: SourceId, outcome: Outcome),
    Heal(healing: Healing), Temporary(amount: i32), RepairShield(amount: i32),
    StartTurn, Act, EndTurn, MakersTurn(maker: CharacterId),
    MakersTurnEnds(maker: CharacterId), MakerLeft(maker: CharacterId),
    Attack(attack: Attack), Reaction(is_used: bool), Settle(due: Due), Rest(rest: Rested),
    Spend(cost: Cost), Regain(counter: CounterId, amount: u32), Replace(state: PlayState),
} older {
    Start(Started) => |Started { effect, duration, temporary }| v2::started(effect, duration.into_domain(), temporary),
    Pf2e(v2::DyingChange) => Into::into,
});

#[derive(PartialEq, Serialize, Deserialize)]
pub(in crate::format) struct Started {
    effect: SourceId,
    #[serde(default)]
    duration: Duration,
    #[serde(default)]
    temporary: i32,
}

stored_struct!(Healing for creature::Healing { required { amount: i32, maximum: i32 } optional { pool: Pool } });
stored_struct!(Rested for creature::Rested { required { rest: Rest } optional { healed: Vec<Healing>, counted: Vec<(CounterId, i32)> } });
stored_enum!(Cost for rules::Cost { Counter(counter: CounterId, amount: u32), Focus(amount: u32) });
