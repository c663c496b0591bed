//! What has happened to a creature.

use std::collections::{BTreeMap, BTreeSet};

use crate::choice::choices;
use crate::id::{CounterId, SourceId};
use crate::rules::{ActiveSource, Pool};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayState {
    /// How far hero points or Karma are above or below where they start.
    pub(crate) points_gained: i32,
    /// How far each [`Pool`] is below its maximum, so that a new level raises both.
    pub(crate) lost: [i32; 2],
    pub(crate) temporary: i32,
    /// The source that the temporary hit points end with.
    pub(crate) temporary_from: Option<SourceId>,
    pub(crate) shield_damage: i32,
    /// In the order gained. A weaker copy of a source stays while it may outlast the stronger.
    pub(crate) active: Vec<ActiveSource>,
    /// Of the sources that hold while they are owned.
    pub(crate) switched_off: BTreeSet<SourceId>,
    pub(crate) turn: Turn,
    /// How much of each counter is used up.
    pub(crate) used: BTreeMap<CounterId, u32>,
    /// What the end of a turn brought, and is not settled yet.
    pub(crate) due: Vec<Due>,
    /// The numbers that its system's fight keeps for itself.
    pub(crate) own: BTreeMap<String, i32>,
}

/// What has happened since the creature last ended a turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) started: bool,
    pub(crate) attacks: u32,
    pub(crate) reaction_used: bool,
    /// The recovery check has been made or dismissed.
    pub(crate) recovery_settled: bool,
    /// The note of how many actions are left has been dismissed.
    pub(crate) actions_settled: bool,
    /// The fast healing has been taken or dismissed.
    pub(crate) healing_settled: bool,
    /// Timed sources that are new, and may belong to a turn that nobody started.
    pub(crate) gained: BTreeSet<SourceId>,
}

/// How a roll counts among the attacks of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attack {
    Next,
    /// The player says that this many came before it, and the count goes on from there.
    After(u32),
    Reaction,
}

/// What a turn leaves to be rolled or noted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Due {
    Damage(SourceId),
    /// The saving throw or flat check that ends a source.
    Save(SourceId),
    Recovery,
    /// A note that the turn has more or fewer actions than usual.
    Actions,
    FastHealing,
}

choices! {
    pub(crate) enum Mark {
        Half = "At half",
 Bloodied = "Bloodied",
        Zero = "Down",
        Unconscious = "Unconscious",
        Dying = "Dying",
        Dead = "Dead",
 Defeated = "Defeated",
        Demoralized = "Demoralized",
        Shattered = "Shattered",
    }
}

/// A pool as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gauge {
    pub(crate) pool: Pool,
    pub(crate) name: &'static str,
    pub(crate) current: i32,
    pub(crate) maximum: i32,
    pub(crate) temporary: i32,
    pub(crate) mark: Option<Mark>,
}

impl Gauge {
    /// How full it is, from 0 to 1.
    pub(crate) fn share(&self) -> f64 {
        f64::from(self.current.max(0)) / f64::from(self.maximum.max(1))
    }

    pub(crate) fn is_final(&self) -> bool {
        matches!(self.mark, Some(Mark::Dead | Mark::Defeated | Mark::Shattered))
    }
}
