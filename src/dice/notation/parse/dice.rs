//! One dice term, and the checks that it can be rolled.
//!
//! ```text
//! dice = [number] "d" (number | "%" | "f") {modifier} [count]
//! ```

use super::Parser;
use crate::dice::notation::term::{Clamp, End, Kind, Modifier, Redraw, Selection, Term};
use crate::dice::notation::tree::{ArithmeticError, AsTyped};
use crate::dice::notation::{Condition, MAX_DICE_WRITTEN, MAX_SIDES, NotationError};

/// What a modifier's name stands for, before its number is read.
#[derive(Clone, Copy)]
enum Name {
    Keep(End),
    Drop(End),
    Min,
    Max,
    Redraw(Redraw),
}

/// A name comes before any shorter one that it starts with.
const NAMES: [(&str, Name); 19] = [
    ("kh", Name::Keep(End::Highest)),
    ("kl", Name::Keep(End::Lowest)),
    ("k", Name::Keep(End::Highest)),
    ("dh", Name::Drop(End::Highest)),
    ("ph", Name::Drop(End::Highest)),
    ("dl", Name::Drop(End::Lowest)),
    ("pl", Name::Drop(End::Lowest)),
    ("d", Name::Drop(End::Lowest)),
    ("min", Name::Min),
    ("mi", Name::Min),
    ("max", Name::Max),
    ("ma", Name::Max),
    ("rr", Name::Redraw(Redraw::RerollRepeatedly)),
    ("ro", Name::Redraw(Redraw::RerollOnce)),
    ("r", Name::Redraw(Redraw::RerollOnce)),
    ("!!", Name::Redraw(Redraw::Compound)),
    ("!", Name::Redraw(Redraw::Explode)),
    ("x", Name::Redraw(Redraw::Explode)),
    ("e", Name::Redraw(Redraw::Explode)),
];

impl Parser<'_> {
    /// The term that began at `start` with `count`, if a `d` comes next.
    pub(super) fn dice(
        &mut self,
        start: usize,
        count: Option<i64>,
    ) -> Result<Option<Term>, NotationError> {
        let Some(kind) = self.kind(start)? else { return Ok(None) };
        let count = count.unwrap_or(1);
        if count > i64::from(MAX_DICE_WRITTEN - self.dice_written) {
            return Err(self
                .cursor
                .error_since(start, "A roll can have at most 1,000 dice. Use fewer."));
        }
        self.dice_written += count as u32;
        let span = AsTyped(start..start);
        let mut term =
            Term { count: count as u32, kind, modifiers: Vec::new(), counting: None, span };
        while let Some(modifier) = self.modifier(&term)? {
            if kind == Kind::Marvel {
                let message =
                    "A d616 cannot keep, drop, clamp, reroll or explode. Use 3d6 for that.";
                return Err(self.cursor.error_since(start, message));
            }
            add_modifier(&mut term, modifier);
            if let Some(message) = why_endless(&term) {
                return Err(self.cursor.error_since(start, message));
            }
        }
        self.counting(&mut term)?;
        term.span = AsTyped(self.cursor.since(start));
        Ok(Some(term))
    }

    fn kind(&mut self, start: usize) -> Result<Option<Kind>, NotationError> {
        let before = self.cursor;
        if !self.cursor.eat("d") {
            return Ok(None);
        }
        if self.cursor.eat("%") {
            return Ok(Some(Kind::Percentile));
        }
        if self.cursor.eat("f") {
            return Ok(Some(Kind::Fate));
        }
        let message = match self.cursor.number()? {
            Some(100) => return Ok(Some(Kind::Percentile)),
            Some(616) => return Ok(Some(Kind::Marvel)),
            Some(0) => "A die needs at least 1 side.",
            Some(sides) if sides > i64::from(MAX_SIDES) => "A die can have at most 10,000 sides.",
            Some(sides) => return Ok(Some(Kind::Numbered(sides as u32))),
            // The `d` begins a word, as in `1d20+5 dis`.
            None if matches!(self.cursor.peek(), Some('a'..='z')) => {
                self.cursor = before;
                return Ok(None);
            }
            None => "Say how many sides the die has, as in d20.",
        };
        Err(self.cursor.error_since(start, message))
    }

    fn modifier(&mut self, term: &Term) -> Result<Option<Modifier>, NotationError> {
        let before = self.cursor;
        let start = before.position();
        let Some(&(spelling, name)) = NAMES.iter().find(|(text, _)| self.cursor.eat(text)) else {
            return Ok(None);
        };
        let argument = self.cursor.peek().unwrap_or_default();
        // On their own these letters are more likely part of a word, such as "dis" or "red".
        if matches!(spelling, "d" | "e") && !matches!(argument, '0'..='9' | '<'..='>' | '≤' | '≥')
        {
            self.cursor = before;
            return Ok(None);
        }
        Ok(Some(match name {
            Name::Keep(end) | Name::Drop(end) => {
                if matches!(argument, '<'..='>' | '≤' | '≥') {
                    let message = "Say how many dice to keep or drop, as in kh1.";
                    return Err(self.cursor.error_since(start, message));
                }
                let count = self.cursor.number()?.unwrap_or(1);
                let count = self.modest(start, count)? as usize;
                if spelling == "d" && before.follows_space() && count >= term.count as usize {
                    let message = "To add this die, put + before it. To drop dice, write dl.";
                    return Err(self.cursor.error_since(start, message));
                }
                Modifier::Select(Selection { keeps: matches!(name, Name::Keep(_)), end, count })
            }
            Name::Min | Name::Max => {
                // As in "magic".
                if argument.is_ascii_alphabetic() {
                    return Err(self.unexpected());
                }
                let limit = self.cursor.signed_number(start)?;
                let limit = self.modest(start, limit)?;
                Modifier::Clamp(if matches!(name, Name::Min) {
                    Clamp::Min(limit)
                } else {
                    Clamp::Max(limit)
                })
            }
            Name::Redraw(redraw) => {
                let (lowest, highest) = term.kind.range();
                let usual = Condition::exactly(if redraw.explodes() { highest } else { lowest });
                let condition = self.die_condition(start)?.unwrap_or(usual);
                if spelling == "x" && argument.is_ascii_digit() {
                    let number = condition.number;
                    let message = format!(
                        "To multiply, write *{number}. To explode on {number}, write !{number}."
                    );
                    return Err(NotationError::worded(self.cursor.since(start), message));
                }
                Modifier::Redraw(redraw, vec![condition])
            }
        }))
    }

    /// A comparison, or a bare number that a die has to equal.
    fn die_condition(&mut self, start: usize) -> Result<Option<Condition>, NotationError> {
        let condition = match self.cursor.number()? {
            Some(number) => Some(Condition::exactly(number)),
            None => self.cursor.condition()?,
        };
        self.modest(start, condition.map_or(0, Condition::number))?;
        Ok(condition)
    }

    /// Holding a modifier's number to 32 bits means that no sum within a term can overflow.
    fn modest(&self, start: usize, number: i64) -> Result<i64, NotationError> {
        if number.abs() > i32::MAX.into() {
            return Err(ArithmeticError::Overflow.at(&self.cursor.since(start)));
        }
        Ok(number)
    }

    fn counting(&mut self, term: &mut Term) -> Result<(), NotationError> {
        let start = self.cursor.position();
        let explicit = self.cursor.eat("cs");
        // After one die, a bare comparison is a target for the total.
        if !explicit && (term.count == 1 || self.cursor.at_digit()) {
            return Ok(());
        }
        term.counting = self.die_condition(start)?;
        let Some(condition) = term.counting else {
            let message = "Say which dice to count, as in cs>=8.";
            return if explicit { Err(self.cursor.error_since(start, message)) } else { Ok(()) };
        };
        let span = self.cursor.since(start);
        if !term.can_meet(condition) {
            let target = condition.as_target();
            let message =
                format!("No single die here can show {condition}. Did you mean {target}?");
            return Err(NotationError::worded(span, message));
        }
        if self.modifier(term)?.is_some() {
            return Err(NotationError::at(span, "Put the count last, as in 5d10!cs>=8."));
        }
        Ok(())
    }
}

/// Repeats of `rr`, `!` or `!!` in a row are one rule: `rr1rr2` leaves neither a 1 nor a 2.
fn add_modifier(term: &mut Term, modifier: Modifier) {
    match (term.modifiers.last_mut(), &modifier) {
        (Some(Modifier::Redraw(last, conditions)), Modifier::Redraw(redraw, more))
            if last == redraw && *redraw != Redraw::RerollOnce =>
        {
            conditions.extend_from_slice(more);
        }
        _ => term.modifiers.push(modifier),
    }
}

/// Judges the last modifier. A chain draws fresh dice that no other modifier touches until it is
/// over, so it can end exactly if some face escapes its own conditions.
fn why_endless(term: &Term) -> Option<&'static str> {
    let Modifier::Redraw(redraw, conditions) = term.modifiers.last()? else { return None };
    let message = match redraw {
        Redraw::RerollOnce => return None,
        Redraw::RerollRepeatedly => "This would never end: every face is rerolled. Leave one out.",
        Redraw::Explode | Redraw::Compound => {
            "This would never end: every face explodes. Leave one out."
        }
    };
    term.always_meets(conditions).then_some(message)
}
