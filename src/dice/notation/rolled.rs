use super::Condition;
use crate::dice::Die;

/// The result of rolling an [`Expression`](super::Expression).
///
/// ```
/// use rollcall::dice::{Expression, Scripted};
///
/// let attack: Expression = "1d20+5 adv vs 15".parse()?;
/// let rolled = attack.roll(&mut Scripted::new(&[4, 10]))?;
/// assert_eq!((rolled.total(), rolled.meets_target()), (15, Some(true)));
/// # Ok::<(), rollcall::dice::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Rolled {
    pub(super) total: i64,
    pub(super) target: Option<Condition>,
    /// One, or two for `adv` and `dis`, in the order drawn.
    pub(crate) sets: Vec<RolledSet>,
}

impl Rolled {
    /// The value of the whole expression. With `adv` or `dis`, the one that stands.
    pub fn total(&self) -> i64 {
        self.total
    }

    /// Whether the total meets the expression's target, if it has one.
    pub fn meets_target(&self) -> Option<bool> {
        self.target.map(|target| target.is_met_by(self.total))
    }
}

/// One roll of the whole expression.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RolledSet {
    pub(crate) terms: Vec<RolledTerm>,
    pub(crate) total: i64,
    /// Of two equal sets, the first is kept.
    pub(crate) kept: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RolledTerm {
    /// The canonical spelling, such as `4d6kh3`.
    pub(crate) text: String,
    /// The term's own label, or else that of the brackets around it.
    pub(crate) label: Option<String>,
    /// The sum or the count, before any sign or arithmetic around the term.
    pub(crate) total: i64,
    /// A reroll or an explosion comes straight after the die that caused it.
    pub(crate) dice: Vec<ShownDie>,
}

impl RolledTerm {
    /// Whether this is a d616 that shows M.
    pub(crate) fn is_fantastic(&self) -> bool {
        self.dice.iter().any(|shown| shown.die == Die::Marvel && shown.face == 1)
    }
}

/// A physical die on the table. Both halves of a d100 carry the same marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShownDie {
    pub(crate) die: Die,
    pub(crate) face: u32,
    pub(crate) standing: Standing,
    /// It caused another die to be drawn.
    pub(crate) exploded: bool,
    /// An explosion drew it.
    pub(crate) added: bool,
    /// What `min` or `max` changed it to. After `!!`, that is the worth of its whole chain.
    pub(crate) clamped_to: Option<i64>,
    /// For a kept die in a count, whether it matched.
    pub(crate) counted: Option<bool>,
    /// What to pass to `roll_with_rerolls`, while this die may still be rerolled.
    pub(crate) reroll_id: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Kept,
    /// Left out by a keep or a drop.
    Dropped,
    /// Replaced by a reroll, or the worse face of a keep-the-higher reroll.
    RerolledAway,
}
