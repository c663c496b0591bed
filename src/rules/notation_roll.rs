use super::damage_type::DamageType;
use crate::dice::{
    Die, Expression, FaceSource, NotationError, Recorded, Rolled, Scripted, TopFaces,
};

/// A roll in dice notation: its text, its faces and the dice that the player rerolled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NotationRoll {
    pub(crate) label: String,
    pub(crate) notation: String,
    pub(crate) faces: Vec<u32>,
    pub(crate) rerolls: Vec<usize>,
    /// For a part of an attack's damage, in a system that has types.
    pub(crate) damage_type: DamageType,
}

impl NotationRoll {
    pub(crate) fn throw(
        label: &str,
        notation: &str,
        dice: &mut dyn FaceSource,
    ) -> Result<Self, NotationError> {
        Self { label: label.into(), notation: notation.trim().into(), ..Self::default() }
            .completed(dice)
    }

    /// PSR's reroll of one die, which keeps the higher face.
    pub(crate) fn reroll(
        &self,
        die: usize,
        dice: &mut dyn FaceSource,
    ) -> Result<Self, NotationError> {
        let mut next = self.clone();
        next.rerolls.push(die);
        next.completed(dice)
    }

    /// `None` for a damaged record.
    pub(crate) fn rolled(&self) -> Option<Rolled> {
        self.settle(&mut Scripted::new(&self.faces)).ok()
    }

    /// Its arithmetic, where it has any.
    pub(crate) fn working(&self) -> Option<String> {
        self.notation.parse::<Expression>().ok()?.working(&self.rolled()?)
    }

    pub(crate) fn total(&self) -> i64 {
        self.rolled().map_or(0, |rolled| rolled.total())
    }

    /// Whether an effect added it to the damage, and it is not the attack's own.
    pub(crate) fn is_bonus(&self) -> bool {
        !self.label.is_empty() && self.label != self.damage_type.to_string()
    }

    /// The same roll with every die on its top face. `None` where dice explode without end.
    pub(crate) fn at_top_faces(&self) -> Option<Self> {
        Self { faces: Vec::new(), rerolls: Vec::new(), ..self.clone() }
            .completed(&mut TopFaces)
            .ok()
    }

    /// Every face with the die that showed it.
    pub(crate) fn throws(&self) -> Vec<(Die, u32)> {
        let no_more = &mut Scripted::new(&[]);
        let mut recorded = Recorded::new(&self.faces, no_more);
        self.settle(&mut recorded).map_or(Vec::new(), |_| recorded.drawn)
    }

    fn completed(mut self, dice: &mut dyn FaceSource) -> Result<Self, NotationError> {
        let mut recorded = Recorded::new(&self.faces, dice);
        self.settle(&mut recorded)?;
        self.faces = recorded.into_faces();
        Ok(self)
    }

    fn settle(&self, dice: &mut dyn FaceSource) -> Result<Rolled, NotationError> {
        self.notation.parse::<Expression>()?.roll_with_rerolls(dice, &self.rerolls)
    }
}
