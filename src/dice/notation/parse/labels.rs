//! Words that name a roll or a part of it, and leave its total alone.

use super::Parser;
use super::cursor::{Cursor, trim};
use super::weapon::NO_WEAPON;
use crate::dice::notation::NotationError;
use crate::dice::notation::tree::Node;

/// Without a colon, only these can end the words before a roll: others may be arithmetic.
const LEAD_INS: [&str; 11] = [
    "damage",
    "roll",
    "hit",
    "take",
    "takes",
    "deal",
    "deals",
    "regain",
    "regains",
    "extra",
    "additional",
];

const FUNCTIONS: [&str; 7] = ["abs", "ceil", "floor", "max", "min", "round", "sqrt"];

/// Alone, these are instructions, or half of one. Among other words ("Double Slice") they are part of a name.
const INSTRUCTIONS: &str = "half halved double doubled twice triple tripled max maximum maximized maximised explode exploding reroll d e";

/// A word from the first list and then one from the second is an instruction anywhere.
const INSTRUCTION_PAIRS: [(&str, &str); 4] = [
    ("keep drop reroll rerolling take", "highest lowest higher lower high low best worst ones"),
    (
        "plus minus times per add",
        "your half twice level modifier mod proficiency str dex con int wis cha strength dexterity constitution intelligence wisdom charisma one two three four five six seven eight nine ten",
    ),
    ("divided multiplied", "by"),
    ("no not without combat", "adv advantage dis disadv disadvantage"),
];

impl<'a> Parser<'a> {
    /// Takes the words before a roll, as in `Hit: 2d6`.
    pub(super) fn heading(&mut self) -> Result<bool, NotationError> {
        let mut ahead = self.cursor;
        let words = ahead.prose();
        let last = words.split_whitespace().next_back().unwrap_or_default();
        let leads_in = LEAD_INS.iter().any(|word| last.eq_ignore_ascii_case(word));
        // "Fireball (8d6)" has a name, and "floor (1d6/2)" a function.
        let is_named = ahead.follows_space()
            && ahead.at("(")
            && ahead.at_dice()
            && !FUNCTIONS.iter().any(|name| last.eq_ignore_ascii_case(name));
        let is_heading = !words.is_empty()
            && (is_named || ahead.eat(":") || leads_in && (ahead.at_digit() || ahead.at_dice()));
        if is_heading {
            self.accept_words(self.cursor, words)?;
            self.comments.push(words);
            self.cursor = ahead;
        }
        Ok(is_heading)
    }

    /// Takes `[labels]`, and words after a space. Several in a row become one label.
    pub(super) fn labelled(&mut self, node: Node) -> Result<Node, NotationError> {
        let start = self.cursor.position();
        let mut labels = Vec::new();
        loop {
            if let Some(rest) = self.cursor.rest().strip_prefix('[') {
                let (label, _) = (rest.split_once(']'))
                    .ok_or_else(|| self.cursor.error_here("Close this label with ]."))?;
                if self.cursor.follows_letter() && rest.starts_with('[') && rest.contains("]]") {
                    return Err(self.unexpected());
                }
                labels.push(trim(label));
                self.cursor.advance(label.len() + "[]".len());
                self.last_operand.labels_end = self.cursor.since(start).end;
            } else if self.damage_setting() {
                labels.extend(self.words()?);
            } else if self.cursor.follows_space()
                && let Some(words) = self.words()?
            {
                labels.push(words);
            } else {
                break;
            }
        }
        labels.retain(|label| !label.is_empty());
        let label = labels.join(", ");
        if matches!(node, Node::Number(_)) && label.eq_ignore_ascii_case("w") {
            return Err(self.cursor.error_since(start, NO_WEAPON));
        }
        Ok(if label.is_empty() { node } else { Node::Labelled(Box::new(node), label) })
    }

    /// Takes a `# comment`, or words that follow the whole roll.
    pub(super) fn comment(&mut self) -> Result<bool, NotationError> {
        let comment = if self.cursor.eat("#") {
            let rest = self.cursor.rest();
            let comment = &rest[..self.wrapper.comment_length(rest)];
            self.cursor.advance(comment.len());
            if comment.split([' ', '+', '-']).any(|word| Cursor::new(word).at_dice()) {
                self.remark("Dice after # are not rolled".into());
            }
            Some(trim(comment))
        } else if self.cursor.follows_space() {
            self.words()?
        } else {
            None
        };
        self.comments.extend(comment);
        Ok(comment.is_some())
    }

    fn words(&mut self) -> Result<Option<&'a str>, NotationError> {
        let start = self.cursor;
        let words = self.cursor.prose();
        if words.is_empty() {
            return Ok(None);
        }
        self.accept_words(start, words).map(|()| Some(words))
    }

    fn accept_words(&mut self, start: Cursor<'_>, words: &str) -> Result<(), NotationError> {
        let mut after = start;
        after.advance(words.len());
        if is_instruction(words, after.letters()) {
            let message = "These words could change the total. Write them as notation, such as /2, +3 or kh1, or put them after #.";
            return Err(after.error_since(start.position(), message));
        }
        self.remark(format!("“{words}” is only a label"));
        Ok(())
    }
}

fn is_instruction(words: &str, next_word: &str) -> bool {
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let mut words: Vec<_> = (words.split(|c: char| !c.is_alphabetic()))
        .filter(|word| !word.is_empty() && !is_in("the damage", word))
        .collect();
    if matches!(words[..], [word] if is_in(INSTRUCTIONS, word)) {
        return true;
    }
    words.push(next_word);
    words.windows(2).any(|pair| {
        INSTRUCTION_PAIRS.iter().any(|(first, next)| is_in(first, pair[0]) && is_in(next, pair[1]))
    })
}
