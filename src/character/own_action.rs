//! What a player can add to a sheet and then do, as one list.

use super::model::Character;

use crate::id::{PowerId, StatId};
use crate::rules::{OwnTotal, Power, Scope};
use crate::systems::pf2e::rider::Rider;

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "only the editor holds them, a few at a time")]
pub(crate) enum OwnAction {
    Power(Power),
    /// It is made with whichever strike the player picks.
    Strike(Rider),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RolledWith {
    Nothing,
    OwnTotal,
    AnyStrike,
    Stat(StatId),
}

impl RolledWith {
    pub(crate) fn of(power: &Power) -> Self {
        if power.total.is_some() {
            Self::OwnTotal
        } else {
            power.stat.map_or(Self::Nothing, Self::Stat)
        }
    }

    /// A total of its own counts among `scope`. A power is never rolled with any strike.
    pub(crate) fn apply_to(self, power: &mut Power, scope: Option<Scope>) {
        (power.stat, power.total) = match self {
            Self::Nothing | Self::AnyStrike => (None, None),
            Self::Stat(stat) => (Some(stat), None),
            Self::OwnTotal => {
                (power.id.to_string().parse().ok(), Some(OwnTotal { scope, ..OwnTotal::default() }))
            }
        };
    }
}

impl Character {
    pub(crate) fn own_actions(&self) -> Vec<OwnAction> {
        let powers = self.powers.iter().cloned().map(OwnAction::Power);
        powers.chain(self.riders().iter().cloned().map(OwnAction::Strike)).collect()
    }

    pub(crate) fn set_own_actions(&mut self, actions: Vec<OwnAction>) {
        let mut riders = Vec::new();
        self.powers.clear();
        for action in actions {
            match action {
                OwnAction::Power(power) => self.powers.push(power),
                OwnAction::Strike(rider) => riders.push(rider),
            }
        }
        self.set_riders(riders);
    }
}

impl OwnAction {
    pub(crate) fn id(&self) -> PowerId {
        let (Self::Power(Power { id, .. }) | Self::Strike(Rider { id, .. })) = self;
        *id
    }

    pub(crate) fn name(&self) -> &str {
        let (Self::Power(Power { name, .. }) | Self::Strike(Rider { name, .. })) = self;
        name
    }

    pub(crate) fn rename(&mut self, new: String) {
        let (Self::Power(Power { name, .. }) | Self::Strike(Rider { name, .. })) = self;
        *name = new;
    }

    pub(crate) fn rolled_with(&self) -> RolledWith {
        match self {
            Self::Strike(_) => RolledWith::AnyStrike,
            Self::Power(power) => RolledWith::of(power),
        }
    }

    /// It keeps its id, its name and its dice, and all else that the new way has a use for.
    pub(crate) fn roll_with(&mut self, way: RolledWith) {
        if way == self.rolled_with() {
            return;
        }
        let mut power = match self.clone() {
            Self::Power(power) => power,
            Self::Strike(Rider { id, name, dice, .. }) => {
                Power { id, name, dice, ..Power::default() }
            }
        };
        *self = match way {
            RolledWith::AnyStrike => {
                Self::Strike(Rider { name: power.name, dice: power.dice, ..Rider::new(power.id) })
            }
            way => {
                way.apply_to(&mut power, None);
                Self::Power(power)
            }
        };
    }
}
