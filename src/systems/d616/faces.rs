use crate::dice::Die;
use crate::rules::Outcome;

pub(super) const DICE: [Die; 3] = [Die::D6, Die::Marvel, Die::D6];
pub(super) const MARVEL: usize = 1;
const M: u32 = 1;

/// The three faces that stand, left to right. They are never sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Faces(pub(super) [u32; 3]);

impl Faces {
    pub(super) const COUNT: usize = 216;

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u32)
            .map(|index| Self([index / 36 + 1, index / 6 % 6 + 1, index % 6 + 1]))
    }

    pub(super) fn kept(dice: &[crate::rules::Thrown]) -> Self {
        let mut faces = [0; 3];
        dice.iter()
            .filter(|thrown| thrown.kept)
            .for_each(|thrown| faces[thrown.place] = thrown.face);
        Self(faces)
    }

    /// Its position in [`Faces::all`].
    pub(super) fn index(self) -> usize {
        ((self.0[0] - 1) * 36 + (self.0[1] - 1) * 6 + self.0[2] - 1) as usize
    }

    pub(super) fn is_fantastic(self) -> bool {
        self.0[MARVEL] == M
    }

    /// `6 M 6`.
    pub(super) fn is_ultimate(self) -> bool {
        self.0 == [6, M, 6]
    }

    pub(super) fn marvel_value(self) -> i32 {
        if self.is_fantastic() { 6 } else { self.0[MARVEL] as i32 }
    }

    pub(super) fn sum(self) -> i32 {
        (self.0[0] + self.0[2]) as i32 + self.marvel_value()
    }

    /// An edge keeps the better face.
    pub(super) fn after_edge(mut self, place: usize, face: u32) -> Self {
        if rank(place, face) > rank(place, self.0[place]) {
            self.0[place] = face;
        }
        self
    }

    /// The die that trouble strikes: the best, with a tie going to an ordinary die, left first.
    pub(super) fn best_place(self) -> usize {
        let mut best = 0;
        for place in [2, MARVEL] {
            if rank(place, self.0[place]) > rank(best, self.0[best]) {
                best = place;
            }
        }
        best
    }

    /// Trouble keeps the worse face.
    pub(super) fn after_trouble(mut self, face: u32) -> Self {
        let place = self.best_place();
        if rank(place, face) < rank(place, self.0[place]) {
            self.0[place] = face;
        }
        self
    }
}

/// M counts 6 but ranks above it.
fn rank(place: usize, face: u32) -> u32 {
    if place == MARVEL && face == M { 7 } else { face }
}

pub(super) fn judge(faces: Faces, bonus: i32, target: i32) -> Outcome {
    match (faces.is_ultimate() || faces.sum() + bonus >= target, faces.is_fantastic()) {
        (true, true) => Outcome::FantasticSuccess,
        (false, true) => Outcome::FantasticFailure,
        (succeeded, false) => Outcome::plain(succeeded),
    }
}
