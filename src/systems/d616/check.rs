use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::hand::{DICE, Hand};
use super::odds::Prospects;
use crate::check::{
    Cause, CheckError, Modifier, Odds, Outcome, Reroll, Roll, Ruling, Stack, Table,
};
use crate::choice::is_default;
use crate::dice::FaceSource;
use crate::systems::Ruleset;

/// With this many, and one more from Karma, the ways to roll (6²⁴) still fit a `u64`.
pub(crate) const MOST_EDGES: u32 = 20;

/// The options of a d616 check.
///
/// ```
/// use rollcall::dice::Scripted;
/// use rollcall::{Check, Outcome, Reroll, d616};
///
/// let mut rules = d616::Rules::default();
/// rules.edges = 1;
/// rules.multiplier = Some(3);
/// let mut dice = Scripted::new(&[4, 2, 5, 1]);
/// let roll = Check::new(rules, 2).against(15).roll(&mut dice)?;
///
/// // The edge turns the Marvel die into M.
/// let verdict = roll.reroll(Reroll::Die(1), &mut dice)?.verdict()?;
/// assert_eq!((verdict.outcome, verdict.damage), (Some(Outcome::FantasticSuccess), Some(40)));
/// # Ok::<(), rollcall::CheckError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rules {
    /// Edges before cancelling, up to 20.
    #[serde(skip_serializing_if = "is_default")]
    pub edges: u32,
    /// Troubles before cancelling, up to 20.
    #[serde(skip_serializing_if = "is_default")]
    pub troubles: u32,
    /// A point of Karma spent before the roll: one more edge, which can cancel a trouble.
    #[serde(skip_serializing_if = "is_default")]
    pub karma: bool,
    /// The damage multiplier, which makes the check an attack.
    #[serde(skip_serializing_if = "is_default")]
    pub multiplier: Option<i32>,
    /// The target's damage reduction.
    #[serde(skip_serializing_if = "is_default")]
    pub reduction: i32,
    /// The ability score that damage adds, where an override makes the base another number.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ability: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) initiative: bool,
    /// The defense that an attack is aimed at.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) against: Option<super::sheet::Ability>,
}

/// A d616 rule that shaped an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The Marvel die shows M.
    Fantastic,
    /// `6 M 6` succeeds against any TN and ignores trouble.
    Ultimate,
    /// This many edges cancelled as many troubles.
    Cancelled(u32),
    /// This many edges are still to be played.
    EdgesLeft(u32),
    /// Karma bought an edge.
    Karma,
    /// Fantastic initiative earns a bonus round.
    BonusRound,
    /// How the damage came about.
    #[non_exhaustive]
    Damage {
        /// What the Marvel die counts.
        die: i32,
        /// The multiplier less damage reduction. Below 1 there is no damage.
        multiplier: i32,
        /// The ability score added.
        ability: i32,
        /// Whether a Fantastic roll doubled the whole.
        doubled: bool,
    },
}

impl Rules {
    pub(crate) fn include(&mut self, more: &Self) {
        self.edges += more.edges;
        self.troubles += more.troubles;
        self.karma = more.karma;
        self.multiplier = more.multiplier.or(self.multiplier);
        self.reduction = more.reduction;
        self.initiative |= more.initiative;
        self.against = more.against;
    }

    pub(crate) fn forgo_edges(&mut self) {
        (self.troubles, self.edges, self.karma) = (self.net_troubles(), 0, false);
    }

    fn gross_edges(&self) -> u32 {
        self.edges + u32::from(self.karma)
    }

    fn net_edges(&self) -> u32 {
        self.gross_edges().saturating_sub(self.troubles)
    }

    fn net_troubles(&self) -> u32 {
        self.troubles.saturating_sub(self.gross_edges())
    }

    /// The free edges that remain after `rerolls`, or the rule that they break.
    fn edges_left(&self, rerolls: &[Reroll]) -> Result<u32, CheckError> {
        let (mut left, mut karma_spent) = (self.net_edges(), self.karma);
        for reroll in rerolls {
            match reroll {
                Reroll::Die(_) => {
                    left = left
                        .checked_sub(1)
                        .ok_or(CheckError::Forbidden("There is no edge left to spend."))?
                }
                Reroll::Karma(_) if !karma_spent => karma_spent = true,
                Reroll::Karma(_) => {
                    return Err(CheckError::Forbidden("A check takes one point of Karma."));
                }
                Reroll::HeroPoint => return Err(CheckError::Forbidden("d616 has no hero points.")),
            }
        }
        Ok(left)
    }

    /// The hand that stands after every trouble and chosen reroll.
    fn throw(
        &self,
        rerolls: &[Reroll],
        dice: &mut dyn FaceSource,
    ) -> Result<(Table, Hand), CheckError> {
        let mut table = Table::default();
        let mut hand = Hand([0; 3]);
        for (place, die) in DICE.into_iter().enumerate() {
            hand.0[place] = dice.face(die)?;
            table.put(die, hand.0[place], place, Cause::Check);
        }
        for _ in 0..if hand.is_ultimate() { 0 } else { self.net_troubles() } {
            let place = hand.best_place();
            let face = dice.face(DICE[place])?;
            hand = hand.after_trouble(face);
            table.put(DICE[place], face, place, Cause::Trouble);
            table.keep_at(place, hand.0[place]);
        }
        for &reroll in rerolls {
            let (Reroll::Die(place @ 0..3) | Reroll::Karma(place @ 0..3)) = reroll else {
                return Err(CheckError::Forbidden(
                    "An edge rerolls one of the three dice, 0 to 2.",
                ));
            };
            let face = dice.face(DICE[place])?;
            hand = hand.after_edge(place, face);
            table.put(DICE[place], face, place, Cause::Reroll);
            table.keep_at(place, hand.0[place]);
        }
        Ok((table, hand))
    }

    fn add_damage(&self, ruling: &mut Ruling, hand: Hand, base: i32) {
        let Some(multiplier) = self.multiplier else { return };
        if ruling.outcome.is_some_and(|outcome| !outcome.is_success()) {
            ruling.damage = Some(0);
            return;
        }
        let (die, doubled) = (hand.marvel_value(), hand.is_fantastic());
        let (multiplier, ability) = (multiplier - self.reduction, self.ability.unwrap_or(base));
        let damage = if multiplier < 1 { 0 } else { (die * multiplier + ability).max(0) };
        ruling.damage = Some(if doubled { damage * 2 } else { damage });
        ruling.note(Note::Damage { die, multiplier, ability, doubled });
    }
}

pub(super) fn judge(hand: Hand, bonus: i32, target: i32) -> Outcome {
    match (hand.is_ultimate() || hand.sum() + bonus >= target, hand.is_fantastic()) {
        (true, true) => Outcome::FantasticSuccess,
        (false, true) => Outcome::FantasticFailure,
        (succeeded, false) => Outcome::plain(succeeded),
    }
}

impl Ruleset for Rules {
    fn validate(&self) -> Result<(), CheckError> {
        CheckError::unless_within(
            self.edges.max(self.troubles) <= MOST_EDGES,
            "A check takes up to 20 edges and 20 troubles.",
        )?;
        CheckError::unless_allowed(self.reduction >= 0, "Damage reduction cannot be negative.")?;
        CheckError::unless_small(&[
            self.multiplier.unwrap_or(0),
            self.reduction,
            self.ability.unwrap_or(0),
        ])
    }

    fn stack(&self, base: i32, modifiers: &[Modifier]) -> Stack {
        Stack::adding(base, modifiers)
    }

    fn play(
        &self,
        stack: &Stack,
        target: Option<i32>,
        rerolls: &[Reroll],
        dice: &mut dyn FaceSource,
    ) -> Result<(Table, Ruling), CheckError> {
        let edges_left = self.edges_left(rerolls)?;
        let (table, hand) = self.throw(rerolls, dice)?;
        let mut ruling = Ruling::of(hand.sum() + stack.sum());
        ruling.outcome = target.map(|target| judge(hand, stack.sum(), target));

        let cancelled = self.gross_edges().min(self.troubles);
        let notes = [
            (self.karma || rerolls.iter().any(|reroll| reroll.costs_a_point()), Note::Karma),
            (cancelled > 0, Note::Cancelled(cancelled)),
            (hand.is_ultimate(), Note::Ultimate),
            (hand.is_fantastic() && !hand.is_ultimate(), Note::Fantastic),
            (hand.is_fantastic() && self.initiative, Note::BonusRound),
            (edges_left > 0, Note::EdgesLeft(edges_left)),
        ];
        for (_, note) in notes.into_iter().filter(|(applies, _)| *applies) {
            ruling.note(note);
        }
        self.add_damage(&mut ruling, hand, stack.base);
        Ok((table, ruling))
    }

    fn odds(&self, bonus: i32, target: i32) -> Odds {
        Prospects::new(bonus, target, self.net_edges(), self.net_troubles()).over(&mut Hand::all())
    }

    fn odds_over(&self, rolls: &[Roll], target: i32) -> Result<Odds, CheckError> {
        let (mut hands, mut bonus, mut edges) = (Vec::new(), 0, 0);
        for roll in rolls {
            hands.push(self.throw(&roll.rerolls, &mut crate::dice::Scripted::new(&roll.faces))?.1);
            (bonus, edges) = (roll.check.bonus(), self.edges_left(&roll.rerolls)?);
        }
        Ok(Prospects::new(bonus, target, edges, 0).over(&mut hands.into_iter()))
    }

    fn rerolls(&self) -> Vec<Reroll> {
        (0..3).map(Reroll::Die).chain((0..3).map(Reroll::Karma)).collect()
    }

    fn dice_range(&self) -> RangeInclusive<i32> {
        4..=18
    }

    fn costs_a_point(&self) -> bool {
        self.karma
    }
}
