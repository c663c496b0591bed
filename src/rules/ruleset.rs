use std::ops::RangeInclusive;

use super::error::CheckError;
use super::hit::Hit;
use super::modifier::Modifier;
use super::odds::Odds;
use super::outcome::Outcome;
use super::reroll::Reroll;
use super::rule::Rule;
use super::source::Source;
use super::stacking::Stack;
use super::stat::Stat;
use super::thrown::{Thrown, ThrownDice};
use super::when::Facts;
use crate::dice::{FaceSource, Scripted};
use crate::id::SourceId;

/// A system's reading of a set of dice. Rolls and odds both come from the function that makes it.
#[derive(Clone, Debug)]
pub(crate) struct Ruling<Note> {
    pub(crate) total: i32,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) notes: Vec<Note>,
    pub(crate) damage: Option<i32>,
}

impl<Note> Ruling<Note> {
    pub(crate) fn of(total: i32) -> Self {
        Self { total, outcome: None, notes: Vec::new(), damage: None }
    }
}

/// What shared code can tell a check of any system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Purpose<'a> {
    Initiative,
    /// The die alone.
    Flat,
    /// A skill that is used as an attack, or no longer.
    Maneuver(bool),
    EarlierAttacks(u32),
    /// A save against a hit, by a creature of this level if that is known.
    SaveAgainst(&'a Hit, Option<i32>),
    /// No longer a save against a hit.
    NoHit,
    /// A save that ends the source of this name.
    SaveToEnd(&'a str),
    /// The target is the defense, as it stands, of a creature of whom this is known.
    TargetIs(&'a Facts),
}

/// What shared code can ask a check of any system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Purposes {
    /// Initiative is compared with other rolls, and has no target.
    pub(crate) initiative: bool,
    pub(crate) flat: bool,
    pub(crate) recovery: bool,
    pub(crate) maneuver: bool,
    /// `None` in a system with no multiple attack penalty.
    pub(crate) earlier_attacks: Option<u32>,
    /// The full damage, where the check itself works out what a basic save leaves.
    pub(crate) basic_save_damage: Option<i32>,
    /// The options name a defense, so a call with them is for an attack.
    pub(crate) needs_an_attack: bool,
}

/// A system's options for one check, and how it is rolled, explained and weighed.
pub(crate) trait Ruleset: Clone + Default {
    /// A rule that shaped an outcome.
    type Note;

    /// Refuses options that are past a limit.
    fn validate(&self) -> Result<(), CheckError>;

    /// One line for each of `modifiers`, in order, then any that the options add.
    fn stack(&self, base: i32, modifiers: &[Modifier]) -> Stack;

    /// Throws the dice, applies the player's rerolls and judges what stands.
    fn play(
        &self,
        stack: &Stack,
        target: Option<i32>,
        rerolls: &[Reroll],
        dice: &mut dyn FaceSource,
    ) -> Result<(ThrownDice, Ruling<Self::Note>), CheckError>;

    /// Counts the ways to each outcome with the function by which `play` judges.
    fn odds(&self, bonus: i32, target: i32) -> Odds;

    /// The odds over equally likely lists of faces, with any choice that is left played best.
    fn odds_over(
        &self,
        stack: &Stack,
        target: i32,
        rerolls: &[Reroll],
        throws: &[Vec<u32>],
    ) -> Result<Odds, CheckError> {
        let mut odds = Odds::default();
        for faces in throws {
            let (_, ruling) = self.play(stack, Some(target), rerolls, &mut Scripted::new(faces))?;
            odds.add(ruling.outcome.ok_or(CheckError::NoTarget)?, 1.0);
        }
        Ok(odds)
    }

    /// Adds the options of the moment to these, which come from a sheet.
    fn include(&mut self, situation: &Self);

    /// Takes from `other` the options that describe the target, which a GM may name after the roll.
    fn take_target_options(&mut self, other: &Self);

    /// The options that a stat has of itself. `facts` are the stat's and its creature's.
    fn of_stat(stat: &Stat, facts: &Facts) -> Self;

    /// Fits the stat and its label to the options now chosen, and tells rules of them.
    fn adapt(&mut self, stat: &mut Stat, label: &mut String, facts: &mut Facts);

    /// Takes what a rule other than a modifier gives, and says whether it could.
    fn accept(&mut self, rule: &Rule, source: &Source, value: i32) -> bool;

    /// The options that bear on a verdict and that a player can choose, in words.
    fn described(&self) -> Vec<Option<String>>;

    /// Sets what the check is for, as far as the system has a use for it.
    fn set(&mut self, purpose: Purpose);

    /// What [`Ruleset::set`] has been told, or the like that the player chose.
    fn purposes(&self) -> Purposes {
        Purposes::default()
    }

    /// The faces of a finished roll in the order that these options would draw them, with `None`
    /// for each that is still to be thrown. Rerolls that the options no longer grant are dropped.
    fn faces_from(&self, thrown: &[Thrown], rerolls: &mut Vec<Reroll>) -> Vec<Option<u32>>;

    /// Clears the options that are paid for or used up, before the check is rolled again.
    fn forget_spent(&mut self);

    /// Clears what the player could still choose after the dice fall.
    fn forgo_rerolls(&mut self);

    /// Every reroll that `play` might accept.
    fn rerolls(&self) -> Vec<Reroll>;

    /// Whether an effect was accepted, but gives way to another.
    fn passes_over(&self, _effect: SourceId) -> bool {
        false
    }

    /// The mean damage, in a system whose check has no damage dice to follow it.
    fn own_expected_damage(&self, _stack: &Stack, _target: i32) -> Option<f64> {
        None
    }

    /// In words, where it is another kind of roll than the one that was asked for.
    fn other_kind(&self, _asked: &Self) -> Option<String> {
        None
    }

    /// Whether its free rerolls are owed to the roll, and are played for a roller who is not there.
    fn has_edges(&self) -> bool {
        false
    }

    fn earns_a_bonus_round(&self, _initiative: &[Thrown]) -> bool {
        false
    }

    fn loses_the_first_round(&self, _initiative: &[Thrown]) -> bool {
        false
    }

    /// Which of two edges that are as good is played.
    fn prefers(&self, _edge: Reroll) -> bool {
        false
    }

    /// Tells an attack what its target takes off the multiplier.
    fn meet_reduction(&mut self, _reduction: i32) {}

    /// Drops what was typed of the target, for a GM who knows better.
    fn forget_target(&mut self) {}

    /// Adds to an attack's hit what its target must know of the check.
    fn describe_hit(&self, hit: Hit, _dice: &[Thrown], _total: i32) -> Hit {
        hit
    }

    /// Follows a correction of a finished roll's base.
    fn base_corrected(&mut self, _by: i32) {}

    fn takes_modifiers(&self) -> bool {
        true
    }

    /// The word for the target, where it is not the system's usual one.
    fn own_target_word(&self) -> Option<&'static str> {
        None
    }

    /// The least and most that the dice can add.
    fn dice_range(&self) -> RangeInclusive<i32> {
        1..=20
    }

    /// How far the options move the target.
    fn target_shift(&self) -> i32 {
        0
    }

    /// The target that applies where the GM names none.
    fn default_target(&self) -> Option<i32> {
        None
    }

    /// Whether the options spend a point before the roll.
    fn costs_a_point(&self) -> bool {
        false
    }

    /// What else moved the margin as a modifier would.
    fn other_swings(&self, _dice: &[Thrown]) -> Vec<Modifier> {
        Vec::new()
    }
}
