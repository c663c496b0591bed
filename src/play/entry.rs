use serde::{Deserialize, Serialize};

use super::{Damage, DiceRoll, Snag};
use crate::character::{Character, Prepared};
use crate::check::{Check, Outcome, Roll};
use crate::choice::is_default;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Body {
    Check(Roll),
    Dice(DiceRoll),
}

/// A roll in history. It holds copies, so that editing a sheet never changes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// When its game session began, in milliseconds since 1970. The first session is 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) session: u64,
    /// The id of the character, if any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) who: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) name: String,
    pub(crate) label: String,
    /// The stat's name, where the label is another text.
    #[serde(default, skip_serializing_if = "is_default")]
    stat: String,
    pub(crate) roll: Body,
    /// The total and outcome as they were shown.
    pub(crate) total: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) damage: Option<Damage>,
    /// One-use effects that it spent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) spent: Vec<String>,
    /// The ongoing condition that a success ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) ends: Option<String>,
    /// The id of the GM's call that it answers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) call: String,
    /// Rises with each reroll, edit and void, so that the newest copy can be told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) revision: u32,
    /// The faces were typed in from real dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) real: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) edited: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) void: bool,
    /// A GM's roll that starts covered and is left out of all that players may see.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) secret: bool,
}

impl Entry {
    pub(crate) fn new(label: &str, roll: Body) -> Self {
        let mut entry = Self {
            session: 0,
            who: String::new(),
            name: String::new(),
            label: label.into(),
            stat: String::new(),
            roll,
            total: 0,
            outcome: None,
            damage: None,
            spent: Vec::new(),
            ends: None,
            call: String::new(),
            revision: 0,
            real: false,
            edited: false,
            void: false,
            secret: false,
        };
        entry.judge();
        entry
    }

    /// `occasion` is what a GM called the roll, if anything.
    pub(crate) fn of_stat(prepared: &Prepared, occasion: &str, roll: Roll) -> Self {
        let label = if occasion.is_empty() {
            prepared.label.clone()
        } else {
            format!("{occasion}: {}", prepared.label)
        };
        let stat =
            if label == prepared.stat.name { String::new() } else { prepared.stat.name.clone() };
        Self {
            stat,
            spent: prepared.spends.clone(),
            ends: prepared.ends.clone(),
            ..Self::new(&label, Body::Check(roll))
        }
    }

    pub(crate) fn stat(&self) -> &str {
        if self.stat.is_empty() { &self.label } else { &self.stat }
    }

    pub(crate) fn check_roll(&self) -> Option<&Roll> {
        match &self.roll {
            Body::Check(roll) => Some(roll),
            Body::Dice(_) => None,
        }
    }

    pub(crate) fn set_roll(&mut self, roll: Body) {
        self.roll = roll;
        self.judge();
    }

    /// The same dice against other modifiers or another target.
    pub(crate) fn rejudge(&mut self, change: &dyn Fn(&mut Check)) -> Result<(), Snag> {
        let Some(mut roll) = self.check_roll().cloned() else { return Ok(()) };
        change(&mut roll.check);
        roll.verdict()?;
        self.set_roll(Body::Check(roll));
        Ok(())
    }

    /// The rolled damage, while the attack still deals it.
    pub(crate) fn standing_damage(&self) -> Option<&Damage> {
        self.damage.as_ref().filter(|damage| damage.fits(self.outcome))
    }

    pub(crate) fn spent_a_point(&self) -> bool {
        self.check_roll().is_some_and(Roll::spent_a_point)
    }

    pub(crate) fn is_recovery_check(&self) -> bool {
        self.check_roll().is_some_and(|roll| roll.check.rules.is_recovery_check())
    }

    pub(crate) fn ended_its_condition(&self) -> bool {
        !self.void && self.outcome.is_some_and(Outcome::is_success)
    }

    /// Brings a sheet into line with this roll, which was `before` until now.
    pub(crate) fn update_sheet(&self, before: Option<&Self>, character: &mut Character) {
        let (off, was_off) = (self.turned_off(), before.map(Self::turned_off).unwrap_or_default());
        for name in
            off.iter().chain(&was_off).filter(|name| off.contains(name) != was_off.contains(name))
        {
            character.switch(name, was_off.contains(name));
        }
    }

    fn turned_off(&self) -> Vec<&String> {
        let ended = self.ends.iter().filter(|_| self.ended_its_condition());
        let by_damage = self.standing_damage().into_iter().flat_map(|damage| &damage.spent);
        self.spent.iter().chain(by_damage).filter(|_| !self.void).chain(ended).collect()
    }

    fn judge(&mut self) {
        let judged = match &self.roll {
            Body::Check(roll) => {
                roll.verdict().ok().map(|verdict| (verdict.total.into(), verdict.outcome))
            }
            Body::Dice(roll) => roll
                .rolled()
                .map(|rolled| (rolled.total(), rolled.meets_target().map(Outcome::plain))),
        };
        (self.total, self.outcome) = judged.unwrap_or_default();
    }
}
