use std::iter::repeat;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::faces::{DICE, Faces, MARVEL, judge};
use super::odds::Prospects;
use crate::choice::{Choice, is_default};
use crate::dice::{Again, FaceSource, Scripted};
use crate::rules::{
    Cause, CheckError, Facts, Gives, Hit, Modifier, Odds, Purpose, Purposes, Reroll, Rule, Ruleset,
    Ruling, Scope, Source, Stack, Stat, Thrown, ThrownDice, Working,
};
use crate::text::counted;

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

    /// The faces that stand after every trouble and chosen reroll.
    fn throw(
        &self,
        rerolls: &[Reroll],
        dice: &mut dyn FaceSource,
    ) -> Result<(ThrownDice, Faces), CheckError> {
        let mut thrown = ThrownDice::default();
        let mut faces = Faces([0; 3]);
        for (place, die) in DICE.into_iter().enumerate() {
            faces.0[place] = dice.face(die)?;
            thrown.put(die, faces.0[place], place, Cause::Check);
        }
        for _ in 0..if faces.is_ultimate() { 0 } else { self.net_troubles() } {
            let place = faces.best_place();
            let face = dice
                .face_again(DICE[place], Again { cause: "Trouble", place, face: faces.0[place] })?;
            faces = faces.after_trouble(face);
            thrown.put(DICE[place], face, place, Cause::Trouble);
            thrown.keep_at(place, faces.0[place]);
        }
        for &reroll in rerolls {
            let (Reroll::Die(place @ 0..3) | Reroll::Karma(place @ 0..3)) = reroll else {
                return Err(CheckError::Forbidden(
                    "An edge rerolls one of the three dice, 0 to 2.",
                ));
            };
            let face =
                dice.face_again(DICE[place], Again { cause: "Edge", place, face: faces.0[place] })?;
            faces = faces.after_edge(place, face);
            thrown.put(DICE[place], face, place, Cause::Reroll);
            thrown.keep_at(place, faces.0[place]);
        }
        Ok((thrown, faces))
    }

    fn add_damage(&self, ruling: &mut Ruling<Note>, faces: Faces, base: i32) {
        let Some(multiplier) = self.multiplier else { return };
        if ruling.outcome.is_some_and(|outcome| !outcome.is_success()) {
            ruling.damage = Some(0);
            return;
        }
        let (die, doubled) = (faces.marvel_value(), faces.is_fantastic());
        let (multiplier, ability) = (multiplier - self.reduction, self.ability.unwrap_or(base));
        let damage = if multiplier < 1 { 0 } else { (die * multiplier + ability).max(0) };
        ruling.damage = Some(if doubled { damage * 2 } else { damage });
        ruling.notes.push(Note::Damage { die, multiplier, ability, doubled });
    }
}

impl Ruleset for Rules {
    type Note = Note;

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
    ) -> Result<(ThrownDice, Ruling<Note>), CheckError> {
        let edges_left = self.edges_left(rerolls)?;
        let (thrown, faces) = self.throw(rerolls, dice)?;
        let mut ruling = Ruling::of(faces.sum() + stack.sum());
        ruling.outcome = target.map(|target| judge(faces, stack.sum(), target));

        let cancelled = self.gross_edges().min(self.troubles);
        let notes = [
            (self.karma || rerolls.iter().any(|reroll| reroll.costs_a_point()), Note::Karma),
            (cancelled > 0, Note::Cancelled(cancelled)),
            (faces.is_ultimate(), Note::Ultimate),
            (faces.is_fantastic() && !faces.is_ultimate(), Note::Fantastic),
            (faces.is_fantastic() && self.initiative, Note::BonusRound),
            (edges_left > 0, Note::EdgesLeft(edges_left)),
        ];
        ruling
            .notes
            .extend(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)));
        self.add_damage(&mut ruling, faces, stack.base);
        Ok((thrown, ruling))
    }

    fn odds(&self, bonus: i32, target: i32) -> Odds {
        Prospects::new(bonus, target, self.net_edges(), self.net_troubles()).over(Faces::all())
    }

    fn odds_over(
        &self,
        stack: &Stack,
        target: i32,
        rerolls: &[Reroll],
        throws: &[Vec<u32>],
    ) -> Result<Odds, CheckError> {
        let mut standing = Vec::new();
        for faces in throws {
            standing.push(self.throw(rerolls, &mut Scripted::new(faces))?.1);
        }
        Ok(Prospects::new(stack.sum(), target, self.edges_left(rerolls)?, 0).over(standing))
    }

    fn include(&mut self, situation: &Self) {
        self.edges += situation.edges;
        self.troubles += situation.troubles;
        self.karma = situation.karma;
        self.multiplier = situation.multiplier.or(self.multiplier);
        self.reduction = situation.reduction;
        self.initiative |= situation.initiative;
        self.against = situation.against;
    }

    fn take_target_options(&mut self, other: &Self) {
        self.reduction = other.reduction;
        self.multiplier = other.multiplier;
    }

    fn of_stat(stat: &Stat, facts: &Facts) -> Self {
        let of_ability = |name| facts.get(&format!("{name}:{}", stat.ability?));
        let multiplier =
            facts.get("own-multiplier").or(of_ability("multiplier")).or(facts.get("level"));
        let is_attack = stat.is_in(Scope::Attacks);
        Self {
            multiplier: multiplier.filter(|_| is_attack && !facts.is("own-dice")),
            ability: of_ability("score").filter(|_| is_attack),
            initiative: facts.is("initiative"),
            ..Self::default()
        }
    }

    fn adapt(&mut self, _: &mut Stat, label: &mut String, facts: &mut Facts) {
        facts.set("initiative", self.initiative);
        if let Some(defense) = self.against {
            let ability = label.strip_suffix(" attack").unwrap_or(label);
            *label = format!("{ability} vs. {}", defense.label());
        }
    }

    fn accept(&mut self, rule: &Rule, _: &Source, _: i32) -> bool {
        match rule.gives {
            Gives::Better => self.edges += 1,
            Gives::Worse => self.troubles += 1,
            _ => return false,
        }
        true
    }

    fn described(&self) -> Vec<Option<String>> {
        let count = |count: u32, noun| (count > 0).then(|| counted(count as usize, noun));
        vec![
            count(self.edges, "edge"),
            count(self.troubles, "trouble"),
            (self.reduction > 0).then(|| format!("damage reduction {}", self.reduction)),
            self.against.map(|defense| format!("against {}", defense.label())),
        ]
    }

    fn set(&mut self, purpose: Purpose) {
        self.initiative |= purpose == Purpose::Initiative;
    }

    fn purposes(&self) -> Purposes {
        let needs_an_attack = self.against.is_some() || self.reduction > 0;
        Purposes { initiative: self.initiative, needs_an_attack, ..Purposes::default() }
    }

    fn has_edges(&self) -> bool {
        true
    }

    fn earns_a_bonus_round(&self, initiative: &[Thrown]) -> bool {
        Faces::kept(initiative).is_fantastic()
    }

    /// The Marvel die can also turn the roll Fantastic.
    fn prefers(&self, edge: Reroll) -> bool {
        edge == Reroll::Die(MARVEL)
    }

    fn meet_reduction(&mut self, reduction: i32) {
        self.reduction = self.reduction.max(reduction);
    }

    fn forget_target(&mut self) {
        self.reduction = 0;
    }

    fn describe_hit(&self, hit: Hit, dice: &[Thrown], _: i32) -> Hit {
        let faces = Faces::kept(dice);
        let hit = hit.with_traits(faces.is_fantastic().then_some(super::damage::FANTASTIC));
        let Some(multiplier) = self.multiplier else { return hit };
        let step = faces.marvel_value() * (1 + i32::from(faces.is_fantastic()));
        hit.worked(&Working::Multiplied { step, multiplier, reduction: self.reduction })
    }

    fn own_expected_damage(&self, stack: &Stack, target: i32) -> Option<f64> {
        self.multiplier?;
        let damage = |faces| {
            let mut hit = Ruling::of(0);
            self.add_damage(&mut hit, faces, stack.base);
            hit.damage.unwrap_or(0)
        };
        let (edges, troubles) = (self.net_edges(), self.net_troubles());
        Some(Prospects::dealing(stack.sum(), target, edges, troubles, damage).mean_damage())
    }

    /// A late trouble cancels an edge, an unplayed one first, and else is rolled before any edge.
    fn faces_from(&self, thrown: &[Thrown], rerolls: &mut Vec<Reroll>) -> Vec<Option<u32>> {
        let faces_of = |cause| {
            thrown.iter().filter(move |thrown| thrown.cause == cause).map(|thrown| thrown.face)
        };
        let first: Vec<_> = faces_of(Cause::Check).collect();
        let is_ultimate = first.as_slice().try_into().is_ok_and(|all| Faces(all).is_ultimate());
        let troubles = if is_ultimate { 0 } else { self.net_troubles() as usize };
        let mut faces: Vec<_> = first.into_iter().map(Some).collect();
        faces.extend(faces_of(Cause::Trouble).map(Some).chain(repeat(None)).take(troubles));

        let mut edges = self.net_edges();
        for (reroll, face) in std::mem::take(rerolls).into_iter().zip(faces_of(Cause::Reroll)) {
            if !reroll.costs_a_point() {
                let Some(left) = edges.checked_sub(1) else { continue };
                edges = left;
            }
            rerolls.push(reroll);
            faces.push(Some(face));
        }
        faces
    }

    fn forget_spent(&mut self) {
        self.karma = false;
    }

    fn forgo_rerolls(&mut self) {
        self.troubles = self.net_troubles();
        self.edges = 0;
        self.karma = false;
    }

    /// The base is the ability score, so damage moves with it.
    fn base_corrected(&mut self, by: i32) {
        self.ability = self.ability.map(|ability| ability.saturating_add(by));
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
