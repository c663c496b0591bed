use rollcall::Outcome::{CriticalFailure, CriticalSuccess, Failure, Success};
use rollcall::Reroll::HeroPoint;
use rollcall::dice::{Die, FaceError};
use rollcall::pf2e::Adjustment::{
    self, CriticalFailureToFailure, Keen, StepDown, StepUp, SuccessToCritical,
};
use rollcall::pf2e::{Note, Rules};
use rollcall::{Check, CheckError, Modifier, Outcome, Reroll, Suppressed, Verdict};

use crate::support::*;

fn check(change: impl FnOnce(&mut Rules)) -> Check {
    Check::new(rules(change), 0)
}

fn by_margin(die: u32, margin: i32, change: impl FnOnce(&mut Rules)) -> Verdict {
    verdict(&check(change).against(die as i32 - margin), &[die])
}

#[test]
fn the_margin_gives_the_degree_and_a_natural_moves_it_one_step() {
    let cases = [
        // The margin, then the degree on a 1, an ordinary die and a 20.
        (10, [Success, CriticalSuccess, CriticalSuccess]),
        (9, [Failure, Success, CriticalSuccess]),
        (0, [Failure, Success, CriticalSuccess]),
        (-1, [CriticalFailure, Failure, Success]),
        (-9, [CriticalFailure, Failure, Success]),
        (-10, [CriticalFailure, CriticalFailure, Failure]),
    ];
    for (margin, degrees) in cases {
        assert_eq!(
            [1, 19, 20].map(|die| by_margin(die, margin, |_| {}).outcome),
            degrees.map(Some)
        );
    }
}

#[test]
fn adjustments_apply_once_each_in_their_own_order() {
    let cases: [(u32, i32, &[Adjustment], Outcome); 12] = [
        (19, 0, &[Keen], CriticalSuccess),
        (19, -1, &[Keen], Failure),
        (18, 0, &[Keen], Success),
        (19, -1, &[StepUp, Keen], Success),
        (20, -1, &[SuccessToCritical], CriticalSuccess),
        (10, -1, &[StepUp, SuccessToCritical], Success),
        (10, 0, &[StepDown, SuccessToCritical], Success),
        (1, -1, &[CriticalFailureToFailure], Failure),
        (10, -1, &[StepDown, CriticalFailureToFailure], CriticalFailure),
        (10, -10, &[StepUp, CriticalFailureToFailure], Success),
        (10, -10, &[StepUp, StepUp], Failure),
        (10, 10, &[StepUp, StepDown], CriticalSuccess),
    ];
    for (die, margin, adjustments, outcome) in cases {
        let verdict = by_margin(die, margin, |rules| rules.adjustments = adjustments.into());
        assert_eq!(verdict.outcome, Some(outcome), "{die} {margin} {adjustments:?}");
    }
    assert_eq!(
        by_margin(20, -1, |rules| rules.adjustments = vec![Keen, SuccessToCritical]).notes,
        notes([Note::Natural(20, Failure), Note::Adjusted(SuccessToCritical, Success)])
    );
}

#[test]
fn each_type_counts_its_best_bonus_and_its_worst_penalty() {
    let cases: [(&[(i32, &str)], i32); 4] = [
        (&[(1, "status"), (2, "Status"), (1, "item"), (2, "circumstance")], 5),
        (&[(2, "status"), (-1, "status"), (-3, "status")], -1),
        (&[(-5, ""), (-2, ""), (-2, "untyped"), (-2, "untyped")], -11),
        (&[(1, ""), (1, "")], 2),
    ];
    for (modifiers, sum) in cases {
        assert_eq!(verdict(&with_all(check(|_| {}), modifiers), &[2]).total, 2 + sum);
    }
    let check = with_all(check(|_| {}), &[(1, "status"), (2, "status"), (2, "status")]);
    let outdone = Some(Suppressed::OutdoneBy(typed(2, "status")));
    assert_eq!(reasons(&verdict(&check, &[2])), [outdone.clone(), None, outdone]);
}

#[test]
fn fortune_misfortune_and_hero_points_choose_the_die() {
    let cases: [(_, _, &[Reroll], &[u32], _, _); 5] = [
        (true, false, &[], &[1, 12], "(1) 12", Note::Fortune),
        (false, true, &[], &[20, 12], "(20) 12", Note::Misfortune),
        (true, true, &[], &[12, 20], "12", Note::Cancelled),
        (false, false, &[HeroPoint], &[20, 12], "(20) 12", Note::HeroPoint),
        (false, true, &[HeroPoint], &[1, 5, 12, 2], "(1) (5) 12", Note::HeroPoint),
    ];
    for (fortune, misfortune, rerolls, dice, shown, note) in cases {
        let check = check(|rules| (rules.fortune, rules.misfortune) = (fortune, misfortune));
        let verdict = rerolled(&check.against(12), dice, rerolls);
        assert_eq!((faces(&verdict).as_str(), verdict.outcome), (shown, Some(Success)));
        assert_eq!(verdict.notes, notes([note]));
    }
}

#[test]
fn a_check_takes_one_fortune_effect() {
    assert!(is_forbidden(&check(|_| {}), &[HeroPoint, HeroPoint]));
    assert!(is_forbidden(&check(|_| {}), &[Reroll::Die(0)]));
    for misfortune in [false, true] {
        let check = check(|rules| (rules.fortune, rules.misfortune) = (true, misfortune));
        assert!(is_forbidden(&check, &[HeroPoint]));
    }
}

#[test]
fn a_basic_save_takes_none_half_full_or_double() {
    let cases = [
        // Damage, a feature that halves a failure, damage taken from critical success down.
        (21, false, [0, 10, 21, 42]),
        (1, false, [0, 1, 1, 2]),
        (0, false, [0, 0, 0, 0]),
        (21, true, [0, 10, 10, 21]),
    ];
    for (damage, greater, taken) in cases {
        let save = |rules: &mut Rules| {
            (rules.basic_save_damage, rules.half_on_failure) = (Some(damage), greater);
            rules.adjustments.extend(greater.then_some(CriticalFailureToFailure));
        };
        assert_eq!([10, 0, -1, -10].map(|m| by_margin(10, m, save).damage), taken.map(Some));
    }
    assert!(is_forbidden(&check(|rules| rules.basic_save_damage = Some(-1)), &[]));
}

#[test]
fn a_flat_check_is_the_die_alone() {
    let rules = rules(|r: &mut Rules| (r.flat, r.adjustments) = (true, vec![SuccessToCritical]));
    let flat = Check::new(rules, 9).with(Modifier::bonus(3));
    let cases = [
        (5, 5, Success),
        (15, 5, CriticalSuccess),
        (4, 5, Failure),
        (5, 15, CriticalFailure),
        (20, 20, CriticalSuccess),
        (1, 2, CriticalFailure),
        (1, 1, Success),
        (20, 1, Success),
        (20, 21, Failure),
        (1, 21, Failure),
    ];
    for (die, dc, degree) in cases {
        assert_eq!(outcome(&flat.clone().against(dc), &[die]), degree, "{die} against {dc}");
    }
    let verdict = rerolled(&flat, &[4, 7], &[HeroPoint]);
    assert_eq!((verdict.total, reasons(&verdict)), (7, vec![Some(Suppressed::FlatCheck)]));
}

#[test]
fn bad_dice_and_inputs_past_a_limit_are_errors() {
    let plain = check(|_| {});
    let d20 = Die::Numbered(20);
    assert_eq!(play(&plain, &[], &[]), Err(FaceError::Missing(d20).into()));
    assert_eq!(play(&plain, &[21], &[]), Err(FaceError::NotOnDie(21, d20).into()));
    assert_eq!(plain.odds(), Err(CheckError::NoTarget));
    assert_eq!(verdict(&Check::new(Rules::default(), -1_000_000), &[2]).total, -999_998);
    assert!(is_past_a_limit(&Check::new(Rules::default(), 1_000_001)));
    assert!(is_past_a_limit(&plain.clone().against(i32::MIN)));
    assert!(is_past_a_limit(&with_all(plain, &[(1, ""); 1_001])));
}
