//! Limits on an expression's total, for when cut tails keep its table from showing them.

use crate::dice::notation::tree::{ArithmeticError, Node, Operator};

/// A least and a most that no total passes.
pub(super) fn of(node: &Node) -> (i64, i64) {
    match node {
        Node::Number(number) => (*number, *number),
        Node::Dice(term) => join(term.dice_kept(), Operator::Multiply, term.worth_of_a_die()),
        Node::Bracketed(inner) | Node::Labelled(inner, _) => of(inner),
        Node::Negated(inner, _) => join((0, 0), Operator::Subtract, of(inner)),
        Node::Joined(left, operator, right, _) => join(of(left), *operator, of(right)),
    }
}

fn join(left: (i64, i64), operator: Operator, right: (i64, i64)) -> (i64, i64) {
    let (mut least, mut most) = (i64::MAX, i64::MIN);
    // Extremes lie at the ends of the ranges, or at the divisors nearest to zero.
    for right_value in [right.0, right.1, -1, 1] {
        for left_value in [left.0, left.1] {
            let (low, high) =
                match operator.apply(left_value, right_value.max(right.0).min(right.1)) {
                    Ok(value) => (value, value),
                    Err(ArithmeticError::DivisionByZero) => continue,
                    Err(ArithmeticError::Overflow) => (i64::MIN, i64::MAX),
                };
            (least, most) = (least.min(low), most.max(high));
        }
    }
    (least, most)
}
