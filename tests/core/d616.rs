use rollcall::Outcome::{Failure, FantasticFailure, FantasticSuccess, Success};
use rollcall::Reroll::{Die, HeroPoint, Karma};
use rollcall::d616::{Note, Rules};
use rollcall::{Check, Reroll};

use crate::support::*;

const M: u32 = 1;

fn check(edges: u32, troubles: u32) -> Check {
    Check::new(rules(|rules: &mut Rules| (rules.edges, rules.troubles) = (edges, troubles)), 0)
}

#[test]
fn m_counts_6_and_makes_the_roll_fantastic() {
    let cases = [
        ([3, M, 6], 15, 15, FantasticSuccess, Some(Note::Fantastic)),
        ([3, M, 6], 16, 15, FantasticFailure, Some(Note::Fantastic)),
        ([1, 3, 6], 10, 10, Success, None),
        ([6, 6, 6], 19, 18, Failure, None),
        ([6, M, 6], 99, 18, FantasticSuccess, Some(Note::Ultimate)),
        ([1, M, 1], 8, 8, FantasticSuccess, Some(Note::Fantastic)),
    ];
    for (dice, tn, total, outcome, note) in cases {
        let verdict = verdict(&check(0, 0).against(tn), &dice);
        assert_eq!((verdict.total, verdict.outcome), (total, Some(outcome)), "{dice:?}");
        assert_eq!(verdict.notes, notes(note));
    }
}

#[test]
fn trouble_strikes_the_best_die_and_keeps_the_worse_face() {
    let cases: [(u32, &[u32], &str); 8] = [
        (1, &[5, 5, 5, 2], "(5) 5 5 2"),
        (1, &[3, 5, 5, 2], "3 5 (5) 2"),
        (1, &[6, M, 5, 6], "6 (1) 5 6"),
        (1, &[2, 4, 3, M], "2 4 3 (1)"),
        (1, &[4, 2, 3, 6], "4 2 3 (6)"),
        (2, &[6, 2, 5, 1, 3], "(6) 2 (5) 1 3"),
        (2, &[6, 2, 3, 5, 4], "(6) 2 3 (5) 4"),
        (3, &[6, M, 6], "6 1 6"),
    ];
    for (troubles, dice, shown) in cases {
        assert_eq!(faces(&verdict(&check(0, troubles), dice)), shown);
    }
}

#[test]
fn an_edge_keeps_the_better_face_of_any_die() {
    let cases: [(&[Reroll], &[u32], &str, i32); 4] = [
        (&[Die(0)], &[4, 2, 3, 1], "4 2 3 (1)", 9),
        (&[Die(1)], &[4, 6, 3, M], "4 (6) 3 1", 13),
        (&[Die(1)], &[4, M, 3, 6], "4 1 3 (6)", 13),
        (&[Die(2), Die(2)], &[4, 2, 1, 3, 5], "4 2 (1) (3) 5", 11),
    ];
    for (rerolls, dice, shown, total) in cases {
        let verdict = rerolled(&check(2, 0), dice, rerolls);
        assert_eq!((faces(&verdict).as_str(), verdict.total), (shown, total));
    }
}

#[test]
fn edges_and_troubles_cancel_one_for_one() {
    let notes_of = |check| verdict(&check, &[2, 2, 2, 2]).notes;
    assert_eq!(notes_of(check(3, 2)), notes([Note::Cancelled(2), Note::EdgesLeft(1)]));
    assert_eq!(verdict(&check(1, 2), &[2; 9]).dice.len(), 4);
    assert!(is_forbidden(&check(3, 2), &[Die(0), Die(0)]));
}

#[test]
fn karma_undoes_a_trouble_only_before_the_roll() {
    let before =
        Check::new(rules(|rules: &mut Rules| (rules.karma, rules.troubles) = (true, 1)), 0);
    assert_eq!(faces(&verdict(&before, &[6, 2, 2, 1])), "6 2 2");
    assert_eq!(faces(&rerolled(&check(0, 1), &[6, 2, 2, 1, 3], &[Karma(0)])), "(6) 2 2 (1) 3");
    assert!(is_forbidden(&before, &[Karma(0)]));
    assert!(is_forbidden(&check(0, 0), &[Karma(0), Karma(1)]));
}

#[test]
fn damage_is_the_marvel_die_times_the_reduced_multiplier_plus_the_ability() {
    let cases = [
        // Marvel die, multiplier, reduction, ability, TN, damage.
        (4, 3, 0, 2, 0, 14),
        (4, 3, 2, 2, 0, 6),
        (4, 3, 3, 2, 0, 0),
        (M, 3, 1, 2, 0, 28),
        (2, 1, 0, -3, 0, 0),
        (M, 3, 0, 2, 30, 0),
    ];
    for (die, multiplier, reduction, ability, tn, damage) in cases {
        let rules =
            rules(|r: &mut Rules| (r.multiplier, r.reduction) = (Some(multiplier), reduction));
        let check = Check::new(rules, ability).with(typed(5, "")).against(tn);
        assert_eq!(verdict(&check, &[3, die, 3]).damage, Some(damage));
    }
}

#[test]
fn steps_outside_the_rules_are_refused() {
    assert!(is_forbidden(&check(1, 0), &[Die(3)]));
    assert!(is_forbidden(&check(1, 0), &[HeroPoint]));
    assert!(is_past_a_limit(&check(21, 0)) && is_past_a_limit(&check(0, 21)));
}

#[test]
fn the_most_edges_leave_only_6_m_6_to_beat_any_tn() {
    let most = Check::new(rules(|rules: &mut Rules| (rules.edges, rules.karma) = (20, true)), 0);
    // Every throw has 1 chance in 6 of fixing a die, and three of the 24 must.
    let ways = |hits: i32, ways: f64| ways * 5.0_f64.powi(24 - hits) / 6.0_f64.powi(24);
    let at_least_three = 1.0 - ways(0, 1.0) - ways(1, 24.0) - ways(2, 276.0);
    assert!((most.against(99).odds().unwrap().success() - at_least_three).abs() < 1e-12);
}
