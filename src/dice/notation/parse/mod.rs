//! Text to [`Expression`], by recursive descent.
//!
//! ```text
//! roll    = [wrapper] sum {"adv" | "dis" | target} ["#" comment]
//! sum     = product {("+" | "-") product}
//! product = signed {("*" | "/") signed}
//! signed  = {"+" | "-"} (number | dice | "(" sum ")") {"[" label "]"}
//! ```

mod cursor;
mod dice;

use std::str::FromStr;

use self::cursor::{Cursor, NO_DECIMALS, trim};
use super::tree::{AsTyped, Node, Operator};
use super::{Condition, Expression, MAX_BRACKET_DEPTH, MAX_CHARACTERS, NotationError, Twice};

impl FromStr for Expression {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if let Some(excess) = first_excess_byte(text) {
            let message = "A roll can be at most 500 characters long. Shorten it.";
            return Err(NotationError::at(excess..text.len(), message));
        }
        let mut expression =
            Parser { cursor: Cursor::new(text), depth: 0, dice_written: 0 }.roll()?;
        // Finds `1d6/0` as it is typed, and not only when it is rolled.
        expression.root.value(&mut &[][..])?;
        if first_excess_byte(&expression.to_string()).is_some() {
            expression.shorter_spelling = AsTyped(Some(text.into()));
        }
        Ok(expression)
    }
}

fn first_excess_byte(text: &str) -> Option<usize> {
    if text.len() <= MAX_CHARACTERS {
        return None;
    }
    text.char_indices().nth(MAX_CHARACTERS).map(|(index, _)| index)
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    depth: u32,
    dice_written: u32,
}

impl Parser<'_> {
    fn roll(&mut self) -> Result<Expression, NotationError> {
        let start = self.cursor.position();
        // Foundry's inline form, `[[/r 2d6]]`, is one wrapper made of both.
        let mut inline = self.cursor.eat("[[");
        self.cursor.eat_any(&["/roll", "/r", "!roll", "!r"]);
        if self.cursor.peek().is_none() {
            return Err(NotationError::unplaced("Type a roll, such as 2d6+3."));
        }
        let root = self.sum()?;
        let (twice, target) = self.endings()?;

        inline = inline && !self.cursor.eat("]]");
        if !self.cursor.eat("#") && self.cursor.peek().is_some() {
            return Err(self.unexpected());
        }
        let mut comment = trim(self.cursor.rest());
        if inline {
            let unclosed = NotationError::at(start..start + 2, "Close this with ]].");
            comment = trim(comment.strip_suffix("]]").ok_or(unclosed)?);
        }
        let comment = (!comment.is_empty()).then(|| comment.into());
        Ok(Expression { root, twice, target, comment, shorter_spelling: AsTyped(None) })
    }

    /// `adv` or `dis` and a target, in either order.
    fn endings(&mut self) -> Result<(Option<Twice>, Option<Condition>), NotationError> {
        let (mut twice, mut target) = (None, None);
        loop {
            let start = self.cursor.position();
            let (repeated, misplaced) = if let Some(found) = self.twice() {
                (twice.replace(found).is_some(), "Put adv or dis last, as in 1d20+5 adv.")
            } else if let Some(found) = self.target()? {
                (target.replace(found).is_some(), TARGET_GOES_LAST)
            } else {
                return Ok((twice, target));
            };
            if repeated {
                let message = "A roll takes one target, and one adv or dis. Remove this one.";
                return Err(self.cursor.error_since(start, message));
            }
            if matches!(self.cursor.peek(), Some('+' | '-' | '*' | '/')) {
                return Err(self.cursor.error_since(start, misplaced));
            }
        }
    }

    fn twice(&mut self) -> Option<Twice> {
        if self.cursor.eat_any(&["advantage", "adv"]) {
            Some(Twice::Advantage)
        } else {
            self.cursor.eat_any(&["disadvantage", "disadv", "dis"]).then_some(Twice::Disadvantage)
        }
    }

    fn target(&mut self) -> Result<Option<Condition>, NotationError> {
        let start = self.cursor.position();
        if !self.cursor.eat_any(&["vs.", "vs"]) {
            return self.cursor.condition();
        }
        self.cursor.eat_any(&["dc", "ac", "tn"]);
        Ok(Some(match self.cursor.condition()? {
            Some(condition) => condition,
            None => Condition::at_least(self.cursor.signed_number(start)?),
        }))
    }

    fn sum(&mut self) -> Result<Node, NotationError> {
        self.chain([("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<Node, NotationError> {
        self.chain([("*", Operator::Multiply), ("/", Operator::Divide)], Self::signed)
    }

    fn chain(
        &mut self,
        operators: [(&str, Operator); 2],
        operand: fn(&mut Self) -> Result<Node, NotationError>,
    ) -> Result<Node, NotationError> {
        let mut left = operand(self)?;
        loop {
            let start = self.cursor.position();
            let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.cursor.eat(sign))
            else {
                return Ok(left);
            };
            let right = operand(self)?;
            let span = AsTyped(self.cursor.since(start));
            left = Node::Joined(Box::new(left), operator, Box::new(right), span);
        }
    }

    fn signed(&mut self) -> Result<Node, NotationError> {
        let start = self.cursor.position();
        // Signs cancel here, so that a long run of them does not nest.
        let mut negative = false;
        loop {
            if self.cursor.eat("-") {
                negative = !negative;
            } else if !self.cursor.eat("+") {
                break;
            }
        }
        let node = self.operand()?;
        let node = self.labelled(node)?;
        Ok(if negative {
            Node::Negated(Box::new(node), AsTyped(self.cursor.since(start)))
        } else {
            node
        })
    }

    fn operand(&mut self) -> Result<Node, NotationError> {
        let start = self.cursor.position();
        if self.cursor.eat("(") {
            return self.bracketed(start);
        }
        let number = self.cursor.number()?;
        if let Some(term) = self.dice(start, number)? {
            return Ok(Node::Dice(term));
        }
        number.map(Node::Number).ok_or_else(|| match self.cursor.peek() {
            None => self.cursor.error_at_last("Put a number or dice after this."),
            Some('@' | '.' | '{' | '$' | '?') => self.unexpected(),
            Some(_) => self.cursor.error_here("Put a number or dice here, such as 3 or 2d6."),
        })
    }

    fn bracketed(&mut self, start: usize) -> Result<Node, NotationError> {
        let at_bracket = |message| Err(NotationError::at(start..start + 1, message));
        self.depth += 1;
        if self.depth > MAX_BRACKET_DEPTH {
            return at_bracket("Brackets can be at most 32 deep. Remove some.");
        }
        let inner = self.sum()?;
        self.depth -= 1;
        if self.cursor.eat(")") {
            return Ok(Node::Bracketed(Box::new(inner)));
        }
        let ending = self.cursor.position();
        match self.cursor.peek() {
            None | Some('#' | ']') => at_bracket("Close this bracket with )."),
            _ if self.twice().is_some() || self.target()?.is_some() => {
                let message = "This applies to the whole roll. Put it last, outside the brackets.";
                Err(self.cursor.error_since(ending, message))
            }
            _ => Err(self.unexpected()),
        }
    }

    /// Avrae writes several labels in a row. They become one.
    fn labelled(&mut self, node: Node) -> Result<Node, NotationError> {
        let mut label = String::new();
        while self.cursor.peek() == Some('[') {
            let rest = self.cursor.rest();
            let Some(end) = rest.bytes().position(|byte| byte == b']') else {
                return Err(self.cursor.error_here("Close this label with ]."));
            };
            let words = trim(rest.get(1..end).unwrap_or_default());
            if !label.is_empty() && !words.is_empty() {
                label.push_str(", ");
            }
            label.push_str(words);
            self.cursor.advance(end + 1);
        }
        Ok(if label.is_empty() { node } else { Node::Labelled(Box::new(node), label) })
    }

    /// The likeliest cause of whatever comes next, which fits no rule.
    fn unexpected(&self) -> NotationError {
        let mut ahead = self.cursor;
        let times = ahead.eat("x") && (ahead.at_digit() || ahead.eat_any(&["(", "d"]));
        let die = ahead.eat("d") && ahead.at_digit();
        self.cursor.error_here(match self.cursor.peek().unwrap_or_default() {
            _ if times => "To multiply, write *.",
            _ if die => NEEDS_OPERATOR,
            '0'..='9' | '(' => NEEDS_OPERATOR,
            '@' | '$' | '?' => "Macros such as @str have no value here. Type the number.",
            '.' => NO_DECIMALS,
            ')' | ']' => "This closes a bracket that was not opened. Remove it.",
            '!' | 'k' if ahead.eat_any(&["!", "kh", "kl"]) => {
                "Put this straight after the dice, as in 4d6kh3[fire]."
            }
            'a'..='z' => "This is not dice notation. Put words in [brackets] or after #.",
            _ => "This is not dice notation. Remove it.",
        })
    }
}

const NEEDS_OPERATOR: &str = "Put +, -, * or / before this.";
const TARGET_GOES_LAST: &str = "A target is one number at the end, as in 1d20+5 vs 15. To count dice, write cs, as in 1d6cs>4.";
