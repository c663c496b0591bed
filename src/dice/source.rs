use super::Die;

/// Supplies faces. Random, scripted and typed-in dice all reach the rules through this trait.
pub trait FaceSource {
    /// The next face of `die`, from 1 to its number of sides.
    fn face(&mut self, die: Die) -> Result<u32, FaceError>;

    /// The same where a die on the table is rolled again.
    #[doc(hidden)]
    fn face_again(&mut self, die: Die, _again: Again) -> Result<u32, FaceError> {
        self.face(die)
    }
}

/// Which die is rolled again, and why.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "web"), allow(dead_code, reason = "only the app asks for real dice"))]
pub struct Again {
    pub(crate) cause: &'static str,
    pub(crate) place: usize,
    pub(crate) face: u32,
}

/// Why a [`FaceSource`] gave no face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FaceError {
    /// The faces ran out. Ask the player for this die, add it and roll again from the start.
    #[error("Too few dice were given: a {0} is still needed.")]
    Missing(Die),
    /// The face does not exist on the die that it was given for.
    #[error("{0} is not on a {1}.")]
    NotOnDie(u32, Die),
}

/// Faces given in advance, in the order drawn. Spare ones are ignored.
///
/// ```
/// use rollcall::dice::{Die, FaceError, FaceSource, Scripted};
///
/// let d20 = Die::Numbered(20);
/// let mut dice = Scripted::new(&[17]);
/// assert_eq!(dice.face(d20), Ok(17));
/// assert_eq!(dice.face(d20), Err(FaceError::Missing(d20)));
/// ```
#[derive(Clone, Debug)]
pub struct Scripted<'a>(&'a [u32]);

impl<'a> Scripted<'a> {
    /// A source that gives `faces` from first to last.
    pub fn new(faces: &'a [u32]) -> Self {
        Self(faces)
    }
}

impl FaceSource for Scripted<'_> {
    fn face(&mut self, die: Die) -> Result<u32, FaceError> {
        on_die(*self.0.split_off_first().ok_or(FaceError::Missing(die))?, die)
    }
}

/// Faces that someone types in. It notes which die on the table the first missing one is for.
pub(crate) struct Typed<'a> {
    faces: Scripted<'a>,
    pub(crate) again: Option<Again>,
}

impl<'a> Typed<'a> {
    pub(crate) fn new(faces: &'a [u32]) -> Self {
        Self { faces: Scripted::new(faces), again: None }
    }
}

impl FaceSource for Typed<'_> {
    fn face(&mut self, die: Die) -> Result<u32, FaceError> {
        self.faces.face(die)
    }

    fn face_again(&mut self, die: Die, again: Again) -> Result<u32, FaceError> {
        self.face(die).inspect_err(|_| self.again = Some(again))
    }
}

/// Every die shows its best face.
pub(crate) struct TopFaces;

impl FaceSource for TopFaces {
    fn face(&mut self, die: Die) -> Result<u32, FaceError> {
        Ok(die.best_face())
    }
}

/// Turns uniformly random 32-bit words into faces, without modulo bias.
///
/// ```
/// use rollcall::dice::{Die, FaceSource, Fair};
///
/// let mut dice = Fair::new(|| getrandom::u32().expect("the system has randomness"));
/// assert!(matches!(dice.face(Die::Numbered(6)), Ok(1..=6)));
/// ```
#[derive(Clone, Debug)]
pub struct Fair<F>(F);

impl<F: FnMut() -> u32> Fair<F> {
    /// A source that calls `word` whenever it needs more random bits.
    pub fn new(word: F) -> Self {
        Self(word)
    }
}

impl<F: FnMut() -> u32> FaceSource for Fair<F> {
    fn face(&mut self, die: Die) -> Result<u32, FaceError> {
        let sides = die.sides();
        // 2³² mod sides. Skipping that many words leaves every face the same share of the rest.
        let surplus = sides.wrapping_neg().checked_rem(sides).ok_or(FaceError::NotOnDie(1, die))?;
        loop {
            let word = (self.0)();
            if word >= surplus {
                return Ok(word % sides + 1);
            }
        }
    }
}

/// Replays the faces that a roll already has, draws those that it lacks, and keeps them all.
pub(crate) struct Recorded<'a> {
    known: std::vec::IntoIter<Option<u32>>,
    more: &'a mut dyn FaceSource,
    pub(crate) drawn: Vec<(Die, u32)>,
}

impl<'a> Recorded<'a> {
    pub(crate) fn new(so_far: &[u32], more: &'a mut dyn FaceSource) -> Self {
        Self::with_gaps(so_far.iter().copied().map(Some).collect(), more)
    }

    pub(crate) fn with_gaps(known: Vec<Option<u32>>, more: &'a mut dyn FaceSource) -> Self {
        Self { known: known.into_iter(), more, drawn: Vec::new() }
    }

    /// The faces that were asked for, old and new.
    pub(crate) fn into_faces(self) -> Vec<u32> {
        self.drawn.into_iter().map(|(_, face)| face).collect()
    }
}

impl FaceSource for Recorded<'_> {
    fn face(&mut self, die: Die) -> Result<u32, FaceError> {
        let face = self.known.next().flatten().map_or_else(|| self.more.face(die), Ok)?;
        self.drawn.push((die, face));
        on_die(face, die)
    }

    fn face_again(&mut self, die: Die, again: Again) -> Result<u32, FaceError> {
        let face =
            self.known.next().flatten().map_or_else(|| self.more.face_again(die, again), Ok)?;
        self.drawn.push((die, face));
        on_die(face, die)
    }
}

fn on_die(face: u32, die: Die) -> Result<u32, FaceError> {
    if (1..=die.sides()).contains(&face) { Ok(face) } else { Err(FaceError::NotOnDie(face, die)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_accepted_words_divide_evenly_among_the_faces() {
        for sides in [1, 2, 3, 4, 6, 8, 10, 12, 20, 100, 9_999, 10_000] {
            let mut next = 0;
            let mut dice = Fair::new(|| {
                next += 1;
                next - 1
            });
            let die = Die::Numbered(sides);
            let mut faces: Vec<u32> = (0..sides).map(|_| dice.face(die).unwrap()).collect();
            faces.sort_unstable();
            assert_eq!(faces, (1..=sides).collect::<Vec<_>>());

            let rejected = u64::from(next - sides);
            assert!(rejected < u64::from(sides));
            assert_eq!(((1 << 32) - rejected) % u64::from(sides), 0, "d{sides}");
        }
    }

    #[test]
    fn the_highest_word_is_accepted() {
        assert_eq!(Fair::new(|| u32::MAX).face(Die::D20), Ok(16));
    }

    #[test]
    fn a_die_with_no_sides_is_an_error() {
        assert!(Fair::new(|| 7).face(Die::Numbered(0)).is_err());
    }

    #[test]
    fn recording_replays_old_faces_before_drawing_new_ones() {
        let mut more = Scripted::new(&[5, 6]);
        let mut dice = Recorded::new(&[2], &mut more);
        assert_eq!([dice.face(Die::D6), dice.face(Die::D6)], [Ok(2), Ok(5)]);
        assert_eq!(dice.into_faces(), [2, 5]);
    }
}
