//! Rolling a d20 twice, which Pathfinder calls fortune and PSR advantage.

use crate::check::{Cause, Table};
use crate::dice::{Die, FaceError, FaceSource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keep {
    Only,
    Higher,
    Lower,
}

impl Keep {
    /// Any of both is one plain d20.
    pub(super) fn new(higher: bool, lower: bool) -> Self {
        match (higher, lower) {
            (true, false) => Self::Higher,
            (false, true) => Self::Lower,
            _ => Self::Only,
        }
    }

    pub(super) fn dice(self) -> usize {
        if self == Self::Only { 1 } else { 2 }
    }

    /// Lays the d20s on the table. With one die the second face is 0, and is never chosen.
    pub(super) fn throw(
        self,
        table: &mut Table,
        dice: &mut dyn FaceSource,
    ) -> Result<[u32; 2], FaceError> {
        let mut faces = [0; 2];
        for (place, face) in faces.iter_mut().enumerate().take(self.dice()) {
            *face = dice.face(Die::D20)?;
            table.put(Die::D20, *face, place, Cause::Check);
        }
        Ok(faces)
    }

    pub(super) fn choose(self, [first, second]: [u32; 2]) -> u32 {
        match self {
            Self::Only => first,
            Self::Higher => first.max(second),
            Self::Lower => first.min(second),
        }
    }

    /// Every way that the d20s can fall, all equally likely.
    pub(super) fn throws(self) -> impl Iterator<Item = [u32; 2]> {
        (0..if self == Self::Only { 20 } else { 400 }).map(|index| [index % 20 + 1, index / 20 + 1])
    }
}
