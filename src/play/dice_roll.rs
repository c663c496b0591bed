use serde::{Deserialize, Serialize};

use crate::character::{DamageOffer, deals_damage};
use crate::check::{CheckError, Outcome};
use crate::choice::is_default;
use crate::dice::{
    Die, Expression, FaceError, FaceSource, NotationError, Recorded, Rolled, Scripted,
};

/// Why dice could not be thrown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Snag {
    /// Real dice are being typed in, and this one is next.
    Needs(Die),
    Refused(String),
}

impl From<CheckError> for Snag {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Face(FaceError::Missing(die)) => Self::Needs(die),
            error => Self::Refused(error.to_string()),
        }
    }
}

impl From<NotationError> for Snag {
    fn from(error: NotationError) -> Self {
        match error.face_error() {
            Some(FaceError::Missing(die)) => Self::Needs(die),
            _ => Self::Refused(error.to_string()),
        }
    }
}

/// A roll in dice notation: its text, its faces and the dice that the player rerolled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DiceRoll {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) label: String,
    pub(crate) notation: String,
    faces: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rerolls: Vec<usize>,
}

impl DiceRoll {
    pub(crate) fn throw(
        label: &str,
        notation: &str,
        dice: &mut dyn FaceSource,
    ) -> Result<Self, Snag> {
        Self { label: label.into(), notation: notation.trim().into(), ..Self::default() }
            .completed(dice)
    }

    /// PSR's reroll of one die, which keeps the higher face.
    pub(crate) fn reroll(&self, die: usize, dice: &mut dyn FaceSource) -> Result<Self, Snag> {
        let mut next = self.clone();
        next.rerolls.push(die);
        next.completed(dice)
    }

    /// `None` for a damaged record.
    pub(crate) fn rolled(&self) -> Option<Rolled> {
        self.settle(&mut Scripted::new(&self.faces)).ok()
    }

    pub(crate) fn total(&self) -> i64 {
        self.rolled().map_or(0, |rolled| rolled.total())
    }

    /// Every face with the die that showed it.
    pub(super) fn throws(&self) -> Vec<(Die, u32)> {
        struct Witness<'a>(Scripted<'a>, Vec<(Die, u32)>);
        impl FaceSource for Witness<'_> {
            fn face(&mut self, die: Die) -> Result<u32, FaceError> {
                self.0.face(die).inspect(|&face| self.1.push((die, face)))
            }
        }
        let mut witness = Witness(Scripted::new(&self.faces), Vec::new());
        self.settle(&mut witness).map_or(Vec::new(), |_| witness.1)
    }

    fn completed(mut self, dice: &mut dyn FaceSource) -> Result<Self, Snag> {
        let mut recorded = Recorded::new(&self.faces, dice);
        self.settle(&mut recorded)?;
        self.faces = recorded.into_faces();
        Ok(self)
    }

    fn settle(&self, dice: &mut dyn FaceSource) -> Result<Rolled, NotationError> {
        self.notation.parse::<Expression>()?.roll_with_rerolls(dice, &self.rerolls)
    }
}

/// The damage that was rolled for an attack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Damage {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) critical: bool,
    pub(crate) parts: Vec<DiceRoll>,
    #[serde(default, skip_serializing_if = "is_default")]
    floor: i32,
    /// One-use effects whose dice are in it. They are spent only while it stands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) spent: Vec<String>,
}

impl Damage {
    pub(crate) fn throw(offer: &DamageOffer, dice: &mut dyn FaceSource) -> Result<Self, Snag> {
        let mut parts = Vec::new();
        for (label, notation) in &offer.parts {
            parts.push(DiceRoll::throw(label, notation, dice)?);
        }
        Ok(Self { critical: offer.critical, parts, floor: offer.floor, spent: Vec::new() })
    }

    pub(crate) fn total(&self) -> i64 {
        self.sum().max(self.floor.into())
    }

    pub(crate) fn is_raised_to_floor(&self) -> bool {
        self.sum() < self.total()
    }

    /// A reroll or an edit can leave damage that the attack no longer deals.
    pub(super) fn fits(&self, outcome: Option<Outcome>) -> bool {
        outcome.is_none_or(|outcome| deals_damage(outcome, self.critical))
    }

    fn sum(&self) -> i64 {
        self.parts.iter().fold(0, |sum, part| sum.saturating_add(part.total()))
    }
}
