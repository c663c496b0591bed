use serde::{Deserialize, Serialize};

use super::Status;
use crate::character::{Character, Prepared, Stat, scope};
use crate::check::Check;
use crate::choice::is_default;
use crate::systems::open4e::sheet::Ongoing;
use crate::systems::{Rules, System, open4e};

/// What the roll panel holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setup {
    /// The chosen stat, or empty where the modifier is typed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stat: String,
    /// The target, modifiers and options of the moment. Its base is the typed modifier.
    pub(crate) situation: Check,
    /// Whether the target is an AC.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) striking: bool,
    /// The AC of the last strike, while another stat is chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    last_ac: Option<i32>,
}

impl Setup {
    pub(crate) fn new(system: System) -> Self {
        let mut situation = Check::blank(system);
        situation.target = situation.rules.default_target();
        Self::given(situation)
    }

    pub(crate) fn given(situation: Check) -> Self {
        Self { stat: String::new(), situation, striking: false, last_ac: None }
    }

    pub(crate) fn system(&self) -> System {
        self.situation.rules.system()
    }

    /// Another stat clears the target and the situational modifiers, but a strike remembers its AC.
    pub(crate) fn choose(&mut self, stat: &Stat) {
        let system = stat.check.rules.system();
        let last_ac = if self.striking { self.situation.target } else { self.last_ac };
        let striking = system == System::Pf2e && stat.is_in(scope::ATTACKS);
        let mut situation = Check::blank(system);
        situation.target = if striking {
            last_ac
        } else {
            stat.check.target.or(stat.check.rules.default_target())
        };
        *self = Self { stat: stat.name.clone(), situation, striking, last_ac };
    }

    /// Chooses a strike after this many attacks. The same strike again keeps its situation.
    pub(crate) fn choose_attack(&mut self, stat: &Stat, earlier_attacks: u32) {
        if self.stat != stat.name {
            self.choose(stat);
        }
        if let Rules::Pf2e(rules) = &mut self.situation.rules {
            rules.earlier_attacks = earlier_attacks;
        }
    }

    /// Chooses the saving throw that ends an Open 4E condition.
    pub(crate) fn choose_save(&mut self, stat: &Stat, against: &Ongoing) {
        self.choose(stat);
        self.situation.rules =
            open4e::Rules { save: true, to_end: Some(against.name.clone()), ..Default::default() }
                .into();
        self.situation.target = against.target();
    }

    pub(crate) fn prepare(&self, character: Option<&Character>, status: Status) -> Prepared {
        let from_sheet = character.and_then(|character| {
            Some(character.prepare(character.stat(&self.stat)?, &self.situation))
        });
        let mut prepared = from_sheet.unwrap_or_else(|| {
            let stat = Stat::new("Check", "", self.situation.rules.clone(), 0);
            Prepared::new(Stat { check: self.situation.clone(), ..stat })
        });
        if prepared.stat.check.rules.is_recovery_check() {
            prepared.stat.check.target = status.vitals.recovery_dc();
        }
        prepared
    }
}

impl Prepared {
    /// Whether it is a roll against a condition that has since ended.
    pub(crate) fn is_moot(&self, status: Status) -> bool {
        match &self.stat.check.rules {
            Rules::Open4e(rules) => rules.to_end.is_some() && self.ends.is_none(),
            rules => rules.is_recovery_check() && status.vitals.recovery_dc().is_none(),
        }
    }

    /// Why it cannot be rolled now.
    pub(crate) fn obstacle(&self, status: Status) -> Option<&'static str> {
        let rules = &self.stat.check.rules;
        if self.is_moot(status) {
            Some(if rules.is_recovery_check() {
                "No recovery check is due."
            } else {
                "That condition has ended."
            })
        } else {
            (rules.ruleset().costs_a_point() && status.points < 1)
                .then_some("There is no Karma left to spend.")
        }
    }
}
