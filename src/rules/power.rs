use super::{Cost, Counter, Refill, Scope};
use crate::choice::choices;
use crate::id::{CounterId, PowerId, SheetId, SourceId, StatId};
use crate::text::name_or;

/// An action of a sheet's own, in any system: its roll, what it does and what it costs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Power {
    pub(crate) id: PowerId,
    pub(crate) name: String,
    /// What is rolled for it, if anything.
    pub(crate) stat: Option<StatId>,
    /// With one, `stat` is a stat that it adds to the sheet under its own name.
    pub(crate) total: Option<OwnTotal>,
    /// Its damage or healing. Without any, an attack deals its usual damage.
    pub(crate) dice: String,
    pub(crate) heals: bool,
    /// One of the character's effects, which it turns on.
    pub(crate) effect: Option<SourceId>,
    /// What else it does, in the player's words.
    pub(crate) note: String,
    pub(crate) cost: Option<Cost>,
    /// The type of its damage, or its element.
    pub(crate) damage_type: String,
    /// Where it has one, its uses are counted with no counter of the player's.
    pub(crate) frequency: Option<Frequency>,
    /// The kind of action that it takes, and the defense that it is against, for the player to read.
    pub(crate) takes: String,
    pub(crate) against: String,
    pub(crate) concentrates: bool,
    /// It deals half of its attack's own damage.
    pub(crate) halves: bool,
}

choices! {
    pub(crate) enum Frequency {
        AtWill = "At-will",
        Encounter = "Encounter",
        Daily = "Daily",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct OwnTotal {
    pub(crate) value: i32,
    /// The kind of roll that it counts among.
    pub(crate) scope: Option<Scope>,
    /// The position, in its system's list, of the ability whose conditions it takes.
    pub(crate) ability: Option<usize>,
}

impl Power {
    /// One that is a stat and nothing more.
    pub(crate) fn of_total(stat: StatId, name: String, total: OwnTotal) -> Self {
        let id = stat.to_string().parse().unwrap_or_default();
        Self { id, name, stat: Some(stat), total: Some(total), ..Self::default() }
    }

    /// The stat that it adds to the sheet.
    pub(crate) fn own_stat(&self) -> Option<StatId> {
        self.total.and(self.stat)
    }

    pub(crate) fn is_only_a_total(&self) -> bool {
        let says_nothing = self.dice.trim().is_empty() && self.note.trim().is_empty();
        self.total.is_some()
            && says_nothing
            && self.frequency.is_none()
            && !self.concentrates
            && self.effect.is_none()
            && self.cost.is_none()
    }

    /// The one use that its frequency allows.
    pub(crate) fn counter(&self) -> Option<Counter> {
        let refill = match self.frequency? {
            Frequency::AtWill => return None,
            Frequency::Encounter => Refill::Fight,
            Frequency::Daily => Refill::Rest,
        };
        let id = CounterId::named(&format!("{} use", self.id));
        Some(Counter { id, name: self.title(), most: 1, refill })
    }

    pub(crate) fn title(&self) -> String {
        name_or(&self.name, "Action")
    }
}
