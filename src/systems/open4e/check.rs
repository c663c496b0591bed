use serde::{Deserialize, Serialize};

use crate::choice::is_default;
use crate::dice::{Die, FaceSource};
use crate::rules::{
    Cause, CheckError, Facts, Hit, Modifier, Odds, Outcome, Purpose, Reroll, Rule, Ruleset, Ruling,
    Scope, Source, Stack, Stat, Suppressed, Thrown, ThrownDice, Working,
};
use crate::text::{fold, signed};

const USUAL_CHECK: i32 = 15;
pub(crate) const USUAL_SAVE: i32 = 10;

/// The options of an Open 4E check.
///
/// ```
/// use rollcall::dice::Scripted;
/// use rollcall::{Check, Outcome, open4e};
///
/// let mut rules = open4e::Rules::default();
/// rules.critical_on = Some(19);
/// let roll = Check::new(rules, 4).against(20).roll(&mut Scripted::new(&[19]))?;
/// assert_eq!(roll.verdict()?.outcome, Some(Outcome::CriticalSuccess));
/// # Ok::<(), rollcall::CheckError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rules {
    /// A saving throw, whose difficulty defaults to 10 where a check's is 15.
    #[serde(skip_serializing_if = "is_default")]
    pub save: bool,
    /// The lowest face of a widened critical range, from 2 to 20.
    #[serde(skip_serializing_if = "is_default")]
    pub critical_on: Option<u32>,
    /// What the GM awards for creativity.
    #[serde(skip_serializing_if = "is_default")]
    pub creativity: Option<Creativity>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) stunt: bool,
    /// A critical success on an attack is a critical hit.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) attack: bool,
    /// The name of the condition that a saving throw is against.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) to_end: Option<String>,
}

/// The ways in which a GM rewards, or marks down, an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Creativity {
    /// Adds −2 to +2 to the check.
    OnCheck(i32),
    /// Adds −2 to +2 to the difficulty.
    OnDifficulty(i32),
    /// Moves the difficulty by whole steps of 5.
    Steps(i32),
}

/// An Open 4E rule that shaped an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A face in the critical range, with a total above the difficulty.
    Critical(u32),
    /// A natural 20 that only ties is no critical success.
    TwentyTies,
    /// A natural 20 succeeds although the total falls short.
    ByLuck,
    /// The total equals the difficulty.
    Barely,
    /// A natural 1 fails although the total is enough.
    ByBadLuck,
    /// A natural 1 that falls short brings a mishap.
    Mishap,
    /// Creativity moved the difficulty by this much.
    DifficultyMoved(i32),
}

impl Rules {
    fn judge(&self, natural: u32, bonus: i32, difficulty: Option<i32>) -> Ruling<Note> {
        let mut ruling = Ruling::of(natural as i32 + bonus);
        let Some(difficulty) = difficulty else { return ruling };
        let margin = ruling.total - difficulty;
        let (outcome, note) = match (natural, margin) {
            (1, 0..) => (Outcome::Failure, Some(Note::ByBadLuck)),
            (1, _) => (Outcome::CriticalFailure, Some(Note::Mishap)),
            (_, 1..) if natural >= self.critical_on.unwrap_or(20) => {
                (Outcome::CriticalSuccess, Some(Note::Critical(natural)))
            }
            (20, 0) => (Outcome::Success, Some(Note::TwentyTies)),
            (20, _) => (Outcome::Success, Some(Note::ByLuck)),
            (_, 0) => (Outcome::Success, Some(Note::Barely)),
            _ => (Outcome::plain(margin > 0), None),
        };
        ruling.outcome = Some(outcome);
        ruling.notes.extend(note);
        ruling
    }
}

/// Bonuses compete by type, penalties by name.
fn stacking_group(modifier: &Modifier) -> Option<String> {
    match modifier.value {
        _ if modifier.negative_bonus => None,
        ..0 if !modifier.name.trim().is_empty() => Some(fold(&modifier.name)),
        _ => modifier.stacking_type(),
    }
}

impl Ruleset for Rules {
    type Note = Note;

    fn validate(&self) -> Result<(), CheckError> {
        CheckError::unless_allowed(
            matches!(self.critical_on, None | Some(2..=20)),
            "A critical range starts at 2 to 20.",
        )?;
        match self.creativity {
            Some(Creativity::OnCheck(size) | Creativity::OnDifficulty(size)) => {
                CheckError::unless_allowed((-2..=2).contains(&size), "Creativity earns −2 to +2.")
            }
            Some(Creativity::Steps(steps)) => CheckError::unless_small(&[steps]),
            None => Ok(()),
        }
    }

    fn stack(&self, base: i32, modifiers: &[Modifier]) -> Stack {
        let mut modifiers = modifiers.to_vec();
        if let Some(Creativity::OnCheck(size)) = self.creativity {
            modifiers.push(Modifier::new("Creativity", size, ""));
        }
        let mut stack = Stack::new(base, &modifiers, stacking_group);
        for line in stack
            .lines
            .iter_mut()
            .filter(|line| line.modifier.negative_bonus && line.modifier.value < 0)
        {
            line.suppressed = Some(Suppressed::NegativeBonus);
        }
        stack
    }

    fn play(
        &self,
        stack: &Stack,
        target: Option<i32>,
        rerolls: &[Reroll],
        dice: &mut dyn FaceSource,
    ) -> Result<(ThrownDice, Ruling<Note>), CheckError> {
        CheckError::unless_allowed(rerolls.is_empty(), "Open 4E has no rerolls.")?;
        let natural = dice.face(Die::D20)?;
        let mut thrown = ThrownDice::default();
        thrown.put(Die::D20, natural, 0, Cause::Check);
        let mut ruling = self.judge(natural, stack.sum(), target);
        if self.target_shift() != 0 {
            ruling.notes.push(Note::DifficultyMoved(self.target_shift()));
        }
        Ok((thrown, ruling))
    }

    fn odds(&self, bonus: i32, target: i32) -> Odds {
        let mut odds = Odds::default();
        for outcome in
            (1..=20).filter_map(|natural| self.judge(natural, bonus, Some(target)).outcome)
        {
            odds.add(outcome, 1.0);
        }
        odds
    }

    fn target_shift(&self) -> i32 {
        match self.creativity {
            Some(Creativity::OnDifficulty(size)) => size,
            Some(Creativity::Steps(steps)) => steps.saturating_mul(5),
            Some(Creativity::OnCheck(_)) | None => 0,
        }
    }

    fn default_target(&self) -> Option<i32> {
        Some(if self.save { USUAL_SAVE } else { USUAL_CHECK })
    }

    fn other_swings(&self, _: &[Thrown]) -> Vec<Modifier> {
        vec![Modifier::new("Creativity", -self.target_shift(), "")]
    }

    fn include(&mut self, situation: &Self) {
        self.save |= situation.save;
        self.critical_on = situation.critical_on.or(self.critical_on);
        self.creativity = situation.creativity;
        self.stunt = situation.stunt;
    }

    fn take_target_options(&mut self, other: &Self) {
        self.creativity = other.creativity;
    }

    fn of_stat(stat: &Stat, facts: &Facts) -> Self {
        let critical_on = facts.get("critical-on").filter(|&face| face > 0).map(i32::unsigned_abs);
        Self {
            save: stat.is_in(Scope::Saves),
            attack: stat.is_in(Scope::Attacks),
            critical_on,
            ..Self::default()
        }
    }

    fn adapt(&mut self, stat: &mut Stat, label: &mut String, _: &mut Facts) {
        if self.save {
            stat.scopes.retain(|&scope| scope == Scope::Skills);
            stat.scopes.push(Scope::Saves);
        } else if stat.is_in(Scope::Skills) && !stat.is_in(Scope::Checks) {
            stat.scopes.push(Scope::Checks);
        }
        if self.stunt {
            *label = format!("Stunt with {label}");
        }
    }

    fn accept(&mut self, _: &Rule, _: &Source, _: i32) -> bool {
        false
    }

    fn described(&self) -> Vec<Option<String>> {
        let creativity = self.creativity.map(|creativity| match creativity {
            Creativity::OnCheck(by) => format!("creativity {}", signed(by)),
            Creativity::OnDifficulty(by) => format!("difficulty {}", signed(by)),
            Creativity::Steps(by) => format!("difficulty {} steps", signed(by)),
        });
        vec![self.stunt.then(|| "a stunt".into()), creativity]
    }

    fn set(&mut self, purpose: Purpose) {
        if let Purpose::SaveToEnd(name) = purpose {
            (self.save, self.to_end) = (true, Some(name.into()));
        }
    }

    /// Initiative has no difficulty, so the die alone makes it a critical failure.
    fn loses_the_first_round(&self, initiative: &[Thrown]) -> bool {
        initiative.iter().any(|thrown| thrown.face == 1)
    }

    /// Ongoing damage is saved against at the check that caused it.
    fn describe_hit(&self, hit: Hit, _: &[Thrown], total: i32) -> Hit {
        if hit.persistent.is_empty() { hit } else { hit.worked(&Working::Check(total)) }
    }

    fn faces_from(&self, thrown: &[Thrown], _: &mut Vec<Reroll>) -> Vec<Option<u32>> {
        thrown.iter().map(|thrown| Some(thrown.face)).collect()
    }

    fn forget_spent(&mut self) {}

    fn forgo_rerolls(&mut self) {}

    fn rerolls(&self) -> Vec<Reroll> {
        Vec::new()
    }
}
