//! Distributions against brute force, and against closed forms where pools are too large for it.

use std::collections::BTreeMap;

use rollcall::dice::{Die, Distribution, Expression, FaceError, FaceSource, NoDistribution};

use crate::parse;

/// Gives the faces so far, then notes which die is wanted next.
struct Path<'a>(&'a [u32], Option<Die>);

impl FaceSource for Path<'_> {
    fn face(&mut self, die: Die) -> Result<u32, FaceError> {
        self.0.split_off_first().copied().ok_or_else(|| FaceError::Missing(*self.1.insert(die)))
    }
}

/// Rolls every sequence of faces, giving up on those less likely than `rarest`.
fn brute_force(expression: &Expression, rarest: f64) -> BTreeMap<i64, f64> {
    let (mut chances, mut open) = (BTreeMap::new(), vec![(Vec::new(), 1.0)]);
    while let Some((faces, chance)) = open.pop() {
        let mut path = Path(&faces, None);
        match (expression.roll(&mut path), path.1.map(Die::sides)) {
            (Ok(rolled), _) => *chances.entry(rolled.total()).or_default() += chance,
            (_, Some(sides)) if chance > rarest => open.extend(
                (1..=sides).map(|face| ([&faces[..], &[face]].concat(), chance / f64::from(sides))),
            ),
            _ => {}
        }
    }
    chances
}

/// Returns the chance that brute force left unexplored, which is also the tolerance.
pub(crate) fn assert_matches_brute_force(
    expression: &Expression,
    odds: &Distribution,
    rarest: f64,
) -> f64 {
    let counted = brute_force(expression, rarest);
    let unexplored = 1.0 - counted.values().sum::<f64>();
    for (&total, &chance) in &counted {
        let surplus = odds.exactly(total) - chance;
        assert!(
            (-1e-11..unexplored + 1e-11).contains(&surplus),
            "{expression}: {total} is off by {surplus}"
        );
    }
    assert!((odds.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-11);
    unexplored
}

fn odds(text: &str) -> Distribution {
    parse(text).distribution().unwrap_or_else(|why| panic!("{text}: {why}"))
}

#[test]
fn finite_rolls_have_exactly_the_totals_that_brute_force_finds() {
    for text in [
        "3d6",
        "d%",
        "4dF+1",
        "d616",
        "d616 dis",
        "4d6kh3",
        "5d4dh1dl2",
        "4d4r1kh2",
        "4d4kh2r1",
        "4d4min2kl3max3",
        "5d4kh3cs>=3",
        "3d4r<3cs=2",
        "d6*d6",
        "d20/d4-d6",
        "(d6-4)/-2 adv",
        "d6*1000000+d6",
        "3d6kh0",
        "d4*-2",
    ] {
        let (expression, odds) = (parse(text), odds(text));
        assert!(assert_matches_brute_force(&expression, &odds, 0.0) < 1e-11);
        assert!(odds.iter().map(|(total, _)| total).eq(brute_force(&expression, 0.0).into_keys()));
    }
}

#[test]
fn unbounded_rolls_match_brute_force_as_deep_as_it_goes() {
    for text in [
        "2d4!",
        "2d4!!",
        "2d4rr1",
        "d5rr1rr5",
        "3d4!kh2",
        "2d4!dl1",
        "2d4!1kl2",
        "2d4!1dh1",
        "2d4!max3kh2",
        "2d4!cs>=3",
        "2d4!kh2cs>2",
        "2d4!!kh1",
        "3d4kh2!",
        "2d4r1!",
        "d4!r1",
        "2dF!",
        "dF!!=-1",
        "d4!-d4!",
    ] {
        assert!(assert_matches_brute_force(&parse(text), &odds(text), 1e-7) < 1e-3, "{text}");
    }
}

#[test]
fn large_pools_have_the_means_that_algebra_gives() {
    let highest_of = |dice: i32, sides: i32| -> f64 {
        (0..sides).map(|below| 1.0 - (f64::from(below) / f64::from(sides)).powi(dice)).sum()
    };
    for (text, mean) in [
        ("1000d6", 3500.0),
        ("1000d20", 10_500.0),
        ("10d10000", 50_005.0),
        ("1000d6!", 4200.0),
        ("d10000!", 5000.5 * 10_000.0 / 9999.0),
        ("10d6!kh9999", 42.0),
        ("1000d6rr1", 4000.0),
        ("1000d10>=8", 300.0),
        ("1000d100kh1", highest_of(1000, 100)),
        ("100d6dh1", 350.0 - highest_of(100, 6)),
    ] {
        let computed = parse(text).distribution().map(|odds| odds.mean());
        assert!(
            computed.is_ok_and(|computed| (computed - mean).abs() < 1e-9),
            "{text}: {computed:?}"
        );
    }
}

#[test]
fn only_the_impossible_is_0_and_only_the_certain_is_1() {
    for (text, least, most) in [
        ("1000d6", 1000, 6000),
        ("1000d6 adv", 1000, 6000),
        ("1000d20kh3", 3, 60),
        ("1000d10>=8", 0, 1000),
        ("100d6!kh3", 3, 18),
        ("5d10!!cs>=500", 0, 5),
        ("d6!!max900", 1, 900),
    ] {
        let odds = odds(text);
        assert_eq!((odds.at_least(least), odds.at_least(most + 1)), (1.0, 0.0), "{text}");
        assert!(odds.at_least(least + 1) < 1.0 && odds.at_least(most) > 0.0, "{text}");
    }
    assert!(odds("d6!").at_least(1000) > 0.0 && odds("-d6!").at_least(-1000) < 1.0);
    assert_eq!((odds("d6!").exactly(6), odds("-d6!").at_least(0)), (0.0, 0.0));
}

#[test]
fn a_missing_distribution_says_why() {
    for (text, why) in [
        ("1000d10000", NoDistribution::TooMuchWork),
        ("1000d100kh500", NoDistribution::TooMuchWork),
        ("4d6kh3r1kh2", NoDistribution::NoExactMethod),
        ("4d6!3kh2", NoDistribution::NoExactMethod),
        ("4d6r1!kh2", NoDistribution::NoExactMethod),
        ("6/dF", NoDistribution::CanDivideByZero),
        ("d6*9223372036854775807", NoDistribution::Overflow),
    ] {
        assert_eq!(parse(text).distribution(), Err(why), "{text}");
    }
}
