use std::fmt;

/// One physical die. Its faces are numbered from 1 to [`Die::sides`], whatever is printed on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Die {
    /// An ordinary die with this many sides.
    Numbered(u32),
    /// The middle die of a d616. Face 1 shows M and counts 6.
    Marvel,
    /// A Fate die. Faces 1, 2 and 3 count −1, 0 and +1.
    Fate,
    /// The first d10 of a d100. Face 10 is the digit 0.
    Tens,
    /// The second d10 of a d100. Face 10 is the digit 0.
    Units,
}

impl Die {
    pub(crate) const D6: Self = Self::Numbered(6);
    pub(crate) const D20: Self = Self::Numbered(20);

    /// How many faces the die has.
    pub fn sides(self) -> u32 {
        match self {
            Self::Numbered(sides) => sides,
            Self::Marvel => 6,
            Self::Fate => 3,
            Self::Tens | Self::Units => 10,
        }
    }

    pub(crate) fn best_face(self) -> u32 {
        if self == Self::Marvel { 1 } else { self.sides() }
    }

    /// What is printed on a face.
    pub(crate) fn marking(self, face: u32) -> String {
        match (self, face) {
            (Self::Marvel, 1) => "M".into(),
            (Self::Fate, 1) => "−".into(),
            (Self::Fate, 2) => "0".into(),
            (Self::Fate, _) => "+".into(),
            (Self::Tens, _) => format!("{}0", face % 10),
            (Self::Units, _) => (face % 10).to_string(),
            _ => face.to_string(),
        }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(sides) => write!(f, "d{sides}"),
            Self::Marvel => f.write_str("Marvel die"),
            Self::Fate => f.write_str("Fate die"),
            Self::Tens => f.write_str("tens d10"),
            Self::Units => f.write_str("units d10"),
        }
    }
}
