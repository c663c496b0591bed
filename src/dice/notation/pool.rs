//! The dice of one term on the table, and what each modifier does to them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::term::{End, Kind, Modifier, Redraw, Selection, Term};
use super::{Condition, MAX_DICE_DRAWN, NotationError, RolledTerm, ShownDie, Standing};
use crate::dice::{Die, FaceSource};

/// Draws the dice of one roll, up to the limit.
pub(super) struct Drawer<'a> {
    source: &'a mut dyn FaceSource,
    drawn: usize,
}

/// What modifiers treat as one die.
struct Member {
    value: i64,
    kept: bool,
    shown: Vec<ShownDie>,
    /// The shown dice before this index were rerolled away.
    first_live: usize,
}

pub(super) struct Pool<'a> {
    term: &'a Term,
    label: Option<&'a str>,
    members: Vec<Member>,
}

impl<'a> Drawer<'a> {
    pub(super) fn new(source: &'a mut dyn FaceSource) -> Self {
        Self { source, drawn: 0 }
    }

    fn draw(&mut self, term: &Term) -> Result<Member, NotationError> {
        self.drawn += 1;
        if self.drawn > MAX_DICE_DRAWN {
            return Err(NotationError::at(
                term.span.0.clone(),
                "This roll needs more than 10,000 dice. Reroll or explode on fewer faces.",
            ));
        }
        let dice: &[Die] = match term.kind {
            Kind::Numbered(sides) => &[Die::Numbered(sides)],
            Kind::Percentile => &[Die::Tens, Die::Units],
            Kind::Fate => &[Die::Fate],
            Kind::Marvel => &[Die::D6, Die::Marvel, Die::D6],
        };
        let mut member = Member { value: 0, kept: true, shown: Vec::new(), first_live: 0 };
        for &die in dice {
            let face = self.source.face(die)?;
            member.value += match (die, i64::from(face)) {
                (Die::Marvel, 1) => 6,
                (Die::Fate, face) => face - 2,
                (Die::Tens, face) => face % 10 * 10,
                (Die::Units, face) => face % 10,
                (_, face) => face,
            };
            member.shown.push(ShownDie {
                die,
                face,
                standing: Standing::Kept,
                exploded: false,
                added: false,
                clamped_to: None,
                counted: None,
                reroll_id: None,
            });
        }
        if term.kind == Kind::Percentile && member.value == 0 {
            member.value = 100;
        }
        Ok(member)
    }
}

impl Member {
    fn mark(&mut self, change: &dyn Fn(&mut ShownDie)) {
        self.shown.iter_mut().skip(self.first_live).for_each(change);
    }

    fn replace_with(&mut self, new: Self) {
        self.mark(&|shown| shown.standing = Standing::RerolledAway);
        self.first_live = self.shown.len();
        self.shown.extend_from_slice(&new.shown);
        self.value = new.value;
    }

    fn absorb(&mut self, extra: Self) {
        self.shown.extend_from_slice(&extra.shown);
        self.value += extra.value;
    }
}

impl<'a> Pool<'a> {
    /// Draws the term's own dice, with no modifier applied yet.
    pub(super) fn draw(
        term: &'a Term,
        label: Option<&'a str>,
        drawer: &mut Drawer<'_>,
    ) -> Result<Self, NotationError> {
        let mut members = Vec::new();
        for _ in 0..term.count {
            members.push(drawer.draw(term)?);
        }
        Ok(Self { term, label, members })
    }

    /// Whether a keep-the-higher reroll of one of these dice makes sense.
    pub(super) fn is_improvable(&self) -> bool {
        !self.term.redraws() && self.term.kind != Kind::Marvel
    }

    /// Gives the dice consecutive reroll ids, and returns how many there are.
    pub(super) fn number_from(&mut self, first_id: usize) -> usize {
        for (index, member) in self.members.iter_mut().enumerate() {
            member.mark(&|shown| shown.reroll_id = Some(first_id + index));
        }
        self.members.len()
    }

    /// Rerolls the die with this id and keeps the higher. False if no die here has the id.
    pub(super) fn improve(
        &mut self,
        id: usize,
        drawer: &mut Drawer<'_>,
    ) -> Result<bool, NotationError> {
        let has_id = |member: &&mut Member| member.shown[0].reroll_id == Some(id);
        let Some(member) = self.members.iter_mut().find(has_id) else { return Ok(false) };
        member.mark(&|shown| shown.reroll_id = None);
        let mut new = drawer.draw(self.term)?;
        if new.value > member.value {
            member.replace_with(new);
        } else {
            new.mark(&|shown| shown.standing = Standing::RerolledAway);
            member.shown.extend_from_slice(&new.shown);
        }
        Ok(true)
    }

    pub(super) fn apply_modifiers(&mut self, drawer: &mut Drawer<'_>) -> Result<(), NotationError> {
        for modifier in &self.term.modifiers {
            match modifier {
                Modifier::Select(selection) => self.select(*selection),
                Modifier::Redraw(redraw, conditions) => self.redraw(*redraw, conditions, drawer)?,
                Modifier::Clamp(clamp) => {
                    for member in &mut self.members {
                        let value = clamp.apply(member.value);
                        if member.kept && value != member.value {
                            member.value = value;
                            member.mark(&|shown| shown.clamped_to = Some(value));
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn select(&mut self, selection: Selection) {
        let (dropped, end) = selection.dropped(self.members.iter().filter(|m| m.kept).count());
        // A heap compiles to far less code than a sort. Its top is the die with the best claim to
        // stay, which among equals is the first.
        let mut leaving = BinaryHeap::new();
        for (index, member) in self.members.iter().enumerate().rev() {
            let merit = if end == End::Highest { -member.value } else { member.value };
            let outranks_all = leaving.peek().is_none_or(|&(best, _)| merit >= best);
            if member.kept && (leaving.len() < dropped || !outranks_all) {
                leaving.push((merit, Reverse(index)));
            }
            if leaving.len() > dropped {
                leaving.pop();
            }
        }
        for &(_, Reverse(index)) in &leaving {
            self.members[index].kept = false;
        }
    }

    fn redraw(
        &mut self,
        redraw: Redraw,
        conditions: &[Condition],
        drawer: &mut Drawer<'_>,
    ) -> Result<(), NotationError> {
        for mut member in std::mem::take(&mut self.members) {
            let mut again = member.kept && Condition::any_met(conditions, member.value);
            if again && redraw.explodes() {
                member.mark(&|shown| shown.exploded = true);
            }
            while again {
                let mut new = drawer.draw(self.term)?;
                again = redraw != Redraw::RerollOnce && Condition::any_met(conditions, new.value);
                if redraw.explodes() {
                    new.mark(&|shown| (shown.added, shown.exploded) = (true, again));
                }
                match redraw {
                    Redraw::RerollOnce | Redraw::RerollRepeatedly => member.replace_with(new),
                    Redraw::Explode => self.members.push(std::mem::replace(&mut member, new)),
                    Redraw::Compound => member.absorb(new),
                }
            }
            self.members.push(member);
        }
        Ok(())
    }

    pub(super) fn finish(&self) -> RolledTerm {
        let (mut total, mut dice) = (0, Vec::new());
        for member in &self.members {
            let counted = self.term.counting.map(|counting| counting.is_met_by(member.value));
            if member.kept {
                total += counted.map_or(member.value, i64::from);
            }
            for mut shown in member.shown.iter().copied() {
                match shown.standing {
                    Standing::RerolledAway => shown.clamped_to = None,
                    _ if member.kept => shown.counted = counted,
                    _ => shown.standing = Standing::Dropped,
                }
                dice.push(shown);
            }
        }
        RolledTerm { text: self.term.to_string(), label: self.label.map(String::from), total, dice }
    }
}
