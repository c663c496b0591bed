//! A roll's arithmetic, with each term's total in place of its dice.

use super::tree::{Node, Operator};
use super::{Expression, Rolled};
use crate::text::number;

impl Expression {
    /// "9 + 4 + 7 = 20". `None` for a roll that is one term. `rolled` must be a roll of this expression.
    pub(crate) fn working(&self, rolled: &Rolled) -> Option<String> {
        let kept = rolled.sets.iter().find(|set| set.kept)?;
        let written = write(&self.root, &mut kept.terms.iter().map(|term| term.total))?;
        let total = number(kept.total);
        (written != total).then(|| format!("{written} = {total}"))
    }
}

fn write(node: &Node, totals: &mut dyn Iterator<Item = i64>) -> Option<String> {
    Some(match node {
        Node::Number(value) => number(*value),
        Node::Dice(_) => number(totals.next()?),
        Node::Labelled(inner, _) => write(inner, totals)?,
        Node::Negated(inner, _) => format!("−{}", write(inner, totals)?),
        Node::Bracketed(inner) => match write(inner, totals)? {
            sum if sum.contains(' ') => format!("({sum})"),
            alone => alone,
        },
        Node::Joined(left, operator, right, _) => {
            let sign = match operator {
                Operator::Add => '+',
                Operator::Subtract => '−',
                Operator::Multiply => '×',
                Operator::Divide => '÷',
            };
            format!("{} {sign} {}", write(left, totals)?, write(right, totals)?)
        }
    })
}

#[cfg(test)]
mod tests {
    use crate::dice::{Expression, Scripted};

    #[test]
    fn every_number_of_a_roll_is_shown() {
        for (text, working) in [
            ("2d8+4 plus 2d6", Some("9 + 4 + 7 = 20")),
            ("(2d8 fire - 1) * 2", Some("(9 − 1) × 2 = 16")),
            ("Hit: 6 (1d8 + 2) slashing", Some("(4 + 2) = 6")),
            ("1d8+1 adv", Some("5 + 1 = 6")),
            ("Fireball (2d8)", None),
        ] {
            let expression: Expression = text.parse().unwrap();
            let rolled = expression.roll(&mut Scripted::new(&[4, 5, 3, 4])).unwrap();
            assert_eq!(expression.working(&rolled).as_deref(), working, "{text}");
        }
    }
}
