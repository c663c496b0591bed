use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::actions::{Action, Intent};
use super::check::{Check, NotationRoll, Roll};
use super::damage::{Damage, Hit, Protection};
use super::source::ActiveSource;
use super::state::Attack;
use crate::check::{self, System};
use crate::format::shape::{Shape, stored_enum, stored_struct};
use crate::id::{CallId, CharacterId, RollId, SourceId, StatId};
use crate::play::{self, Application, CheckRoll, Revision, Status};
use crate::rules::{Outcome, Pool, Severity};

#[derive(PartialEq, Serialize, Deserialize)]
pub(in crate::format) enum Thrown {
    Check(Roll),
    Dice(NotationRoll),
    NoCheck,
}

/// Declares the stored roll, whose fields all lie side by side and are left out at their defaults.
macro_rules! roll_record {
    ($($field:ident: $type:ty),+ $(,)?) => {
        #[derive(PartialEq, Serialize, Deserialize)]
        pub(in crate::format) struct RollRecord {
            label: String,
            roll: Thrown,
            total: i64,
            $(#[serde(default, skip_serializing_if = "crate::choice::is_default")] $field: $type,)+
        }

        impl RollRecord {
            fn new(label: String, total: i64) -> Self {
                Self { label, roll: Thrown::NoCheck, total, $($field: Default::default(),)+ }
            }
        }
    };
}

roll_record! {
    outcome: Option<Outcome>, session: u64, clock: Option<u64>, who: Option<CharacterId>, name: String,
    stat: Option<StatId>, other_stats: Vec<OtherStat>, damage: Option<Damage>, spent: Vec<SourceId>,
    ends: Option<SourceId>, deals: Option<SourceId>, attack: Option<Attack>, applied: Option<Applied>,
    withdrawn: bool, activity: Option<Box<Action>>, call: Option<CallId>, revision: u32, earlier: Vec<u32>,
    real: bool, edited: bool, void: bool, refunded: bool, secret: bool, other_version: bool,
    revision_id: u32, chosen: BTreeSet<String>, against: Option<Hit>, carried: Vec<ActiveSource>,
    level: Option<i32>, pool: Pool,
}

impl Shape for RollRecord {
    type Domain = play::RollRecord;

    fn of(record: play::RollRecord) -> Self {
        let play::RollRecord {
            session,
            clock,
            who,
            name,
            outcome,
            status,
            revision,
            real,
            secret,
            ..
        } = record;
        let (applied, withdrawn) = match record.application {
            Application::None => (None, false),
            Application::Made(applied) => (Some(Applied::of(applied)), false),
            Application::Withdrawn(applied) => (Some(Applied::of(applied)), true),
        };
        let Revision {
            number: revision,
            id: revision_id,
            earlier,
            edited,
            is_other_version: other_version,
        } = revision;
        let mut stored = Self::new(record.label, record.total);
        (stored.outcome, stored.session, stored.clock, stored.who, stored.name) =
            (outcome, session, clock, who, name);
        (stored.damage, stored.activity) = (Shape::of(record.damage), Shape::of(record.action));
        (stored.applied, stored.withdrawn, stored.real, stored.secret) =
            (applied, withdrawn, real, secret);
        (stored.void, stored.refunded) = (status != Status::Counts, status == Status::Refunded);
        let stored = Self { revision, revision_id, earlier, edited, other_version, ..stored };
        match record.kind {
            play::RollKind::NoCheck => stored,
            play::RollKind::Notation(roll) => {
                Self { roll: Thrown::Dice(Shape::of(roll)), ..stored }
            }
            play::RollKind::Persistent(roll, id) => {
                Self { roll: Thrown::Dice(Shape::of(roll)), deals: Some(id), ..stored }
            }
            play::RollKind::Check(check) => Self {
                roll: Thrown::Check(Shape::of(check.roll)),
                stat: check.stat,
                other_stats: Shape::of(check.other_stats),
                chosen: check.circumstances.chosen,
                against: Shape::of(check.circumstances.against),
                ends: check.circumstances.ends,
                spent: check.spent,
                carried: Shape::of(check.carried),
                attack: Shape::of(check.attack),
                call: check.call,
                level: check.level,
                pool: check.pool,
                ..stored
            },
        }
    }

    fn into_domain(self) -> play::RollRecord {
        let Self {
            label,
            total,
            outcome,
            session,
            clock,
            who,
            name,
            real,
            secret,
            earlier,
            edited,
            chosen,
            ..
        } = self;
        let (against, ends) = (self.against.into_domain(), self.ends.into_domain());
        let kind = match (self.roll, self.deals) {
            (Thrown::NoCheck, _) => play::RollKind::NoCheck,
            (Thrown::Dice(roll), None) => play::RollKind::Notation(roll.into_domain()),
            (Thrown::Dice(roll), Some(id)) => play::RollKind::Persistent(roll.into_domain(), id),
            (Thrown::Check(roll), _) => play::RollKind::Check(Box::new(CheckRoll {
                roll: roll.into_domain(),
                stat: self.stat,
                other_stats: self.other_stats.into_domain(),
                circumstances: check::Circumstances {
                    chosen,
                    against,
                    ends,
                    action: String::new(),
                },
                spent: self.spent.into_domain(),
                carried: self.carried.into_domain(),
                attack: self.attack.into_domain(),
                call: self.call,
                level: self.level,
                pool: self.pool,
            })),
        };
        let applied = if self.withdrawn { Application::Withdrawn } else { Application::Made };
        let void = if self.refunded { Status::Refunded } else { Status::Void };
        play::RollRecord {
            session,
            clock,
            who,
            name,
            label,
            kind,
            total,
            outcome,
            action: self.activity.into_domain(),
            damage: self.damage.into_domain(),
            application: self.applied.into_domain().map(applied).unwrap_or_default(),
            status: if self.void { void } else { Status::Counts },
            revision: Revision {
                number: self.revision,
                id: self.revision_id,
                earlier,
                edited,
                is_other_version: self.other_version,
            },
            real,
            secret,
        }
    }
}

stored_enum!(Applied for play::Applied {
    Damage(choices: HitChoices, protection: Protection), Healing(pool: Pool, maximum: i32),
    Recovery(pool: Pool, maximum: i32, level: i32),
    AidedRecovery(pool: Pool, maximum: i32, level: i32),
});
stored_struct!(HitChoices for play::HitChoices {
    optional { system: Option<System>, pool: Pool, kind: String, severity: Option<Severity>, persistent: bool, blocked: bool }
});
stored_struct!(#[derive(Default)] Circumstances for check::Circumstances {
    optional { chosen: BTreeSet<String>, action: String, against: Option<Hit>, ends: Option<SourceId> }
});

stored_struct!(OtherStat for play::OtherStat {
    required { name: String, by: i32 }
});

stored_struct!(Reply for play::Reply {
    required { id: RollId, roll: RollRecord }
    optional { rolled: Option<RollId> }
});

stored_struct!(LastOpen for play::LastOpen {
    required { setup: RollSetup }
    optional {
        who: Option<CharacterId>,
        intent: Option<Intent>,
        last_roll: Option<RollId>,
        put_away: bool,
        tray_roll: Option<RollId>,
        gm_rolls: Vec<RollId>,
        gm_system: Option<System>,
    }
});

stored_struct!(RollSetup for play::RollSetup {
    required { situation: Check }
    optional { stat: Option<StatId>, circumstances: Circumstances, striking: bool, last_ac: Option<i32>, attack: Option<Attack> }
});
