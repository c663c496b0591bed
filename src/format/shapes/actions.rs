//! Counters, powers, and what a roll holds of an action.

use std::collections::{BTreeMap, BTreeSet};

use super::damage::{Damage, DamageDice, Degrees};
use super::event::{Change, Cost};
use super::source::ActiveSource;
use super::spells::Cast;
use crate::creature::{self, Remark};
use crate::format::shape::{stored_as_is, stored_enum, stored_struct};
use crate::format::v2;
use crate::id::{CounterId, PowerId, SourceId, StatId};
use crate::play;
use crate::rules::{self, Frequency, Refill, Scope};

stored_as_is!(Frequency, Refill, Remark);

stored_struct!(Counter for rules::Counter {
    required { id: CounterId, name: String, most: u32 }
    optional { refill: Refill }
});

stored_struct!(Power for rules::Power {
    required { id: PowerId, name: String }
    optional {
        stat: Option<StatId>, total: Option<OwnTotal>, dice: String,
        heals: bool,
        effect: Option<SourceId>,
        note: String,
        cost: Option<Cost>,
        damage_type: String,
        frequency: Option<Frequency>,
        takes: String,
        against: String,
        concentrates: bool,
        halves: bool,
    }
});

stored_struct!(OwnTotal for rules::OwnTotal {
    required { value: i32 }
    optional { scope: Option<Scope>, ability: Option<usize> }
});

stored_enum!(Intent for play::Intent {
    Cast(cast: Cast),
    Rider(rider: PowerId, carried: Option<Cast>),
    Action(action: PowerId),
    Power(power: PowerId),
    Activity(activity: PowerId, alternative: usize),
});

stored_struct!(Action for creature::Action {
    optional {
        costs: Vec<Cost>, overruled: bool, changes: Vec<Change>, at_risk: bool, more_attacks: u32,
        #[serde(rename = "action")] common: Option<PowerId>, save: Option<CalledSave>,
        degrees: Degrees, save_damage: Option<Damage>,
        joins: bool,
        earns: Vec<Earning>,
        on_hit: Vec<DamageDice>, replaces_weapon: bool, weapon_dice: u32, traits: BTreeSet<String>, facts: BTreeMap<String, i32>,
        halves: bool,
        game: String,
        heals: bool,
        #[serde(rename = "boon")] buff: Option<GivenBuff>, remark: Option<Remark>, note: String,
    }
    older { dice: String } => v2::action
});
stored_struct!(Earning for creature::Earning {
    required { source: ActiveSource }
    optional { outcome: Option<rules::Outcome>, takes_total: bool }
});

stored_struct!(GivenBuff for creature::GivenBuff { required { #[serde(rename = "buff")] source: SourceId, rank: u32 } });
stored_struct!(CalledSave for creature::CalledSave {
    required { #[serde(rename = "save")] stat: String, dc: i32 }
    optional { basic: bool, level: Option<i32> }
    older { incapacitation: Option<i32> } => |save: creature::CalledSave, rank: Option<i32>| {
        creature::CalledSave { level: save.level.or(rank.map(|rank| rank.saturating_mul(2))), ..save }
    }
});
