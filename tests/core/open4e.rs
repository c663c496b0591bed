use rollcall::Outcome::{CriticalFailure, CriticalSuccess, Failure, Success};
use rollcall::open4e::{Creativity, Note, Rules};
use rollcall::{Check, Modifier, Reroll, Suppressed};

use crate::support::*;

#[test]
fn the_die_and_the_margin_give_the_outcome() {
    let cases = [
        // Start of the critical range, die, margin.
        (20, 20, 1, CriticalSuccess, Some(Note::Critical(20))),
        (20, 20, 0, Success, Some(Note::TwentyTies)),
        (20, 20, -1, Success, Some(Note::ByLuck)),
        (20, 20, -30, Success, Some(Note::ByLuck)),
        (20, 19, 15, Success, None),
        (20, 2, 0, Success, Some(Note::Barely)),
        (20, 19, -1, Failure, None),
        (20, 2, -30, Failure, None),
        (20, 1, 9, Failure, Some(Note::ByBadLuck)),
        (20, 1, 0, Failure, Some(Note::ByBadLuck)),
        (20, 1, -1, CriticalFailure, Some(Note::Mishap)),
        (18, 18, 1, CriticalSuccess, Some(Note::Critical(18))),
        (18, 18, 0, Success, Some(Note::Barely)),
        (18, 19, -1, Failure, None),
        (18, 17, 1, Success, None),
    ];
    for (critical_on, die, margin, outcome, note) in cases {
        let rules = rules(|rules: &mut Rules| rules.critical_on = Some(critical_on));
        let verdict = verdict(&Check::new(rules, 15 + margin - die as i32).against(15), &[die]);
        assert_eq!(
            (verdict.outcome, verdict.notes),
            (Some(outcome), notes(note)),
            "{die} {margin}"
        );
    }
}

#[test]
fn bonuses_compete_by_type_and_penalties_by_name() {
    let cases: [(&[(i32, &str)], i32); 6] = [
        (&[(2, "class"), (5, " CLASS "), (2, "training")], 7),
        (&[(2, "feat"), (2, "feat")], 2),
        (&[(1, ""), (1, ""), (-1, ""), (-2, "")], -1),
        (&[(-2, "blinded"), (-5, "Blinded"), (-1, "prone")], -6),
        (&[(3, "cover"), (-2, "cover")], 1),
        (&[], 0),
    ];
    for (modifiers, sum) in cases {
        let check = with_all(Check::new(Rules::default(), -1), modifiers);
        assert_eq!(verdict(&check, &[10]).total, 9 + sum, "{modifiers:?}");
    }
    let dazed = |size| Modifier::penalty(size).named("Dazed");
    let check = Check::new(Rules::default(), 0).with(dazed(1)).with(dazed(2));
    assert_eq!(reasons(&verdict(&check, &[10])), [Some(Suppressed::OutdoneBy(dazed(2))), None]);
}

#[test]
fn a_negative_bonus_is_0_and_hides_no_penalty() {
    let check = Check::new(Rules::default(), -2)
        .with(Modifier::bonus(-3).of_type("x"))
        .with(typed(-1, "x"));
    let verdict = verdict(&check, &[10]);
    assert_eq!(
        (verdict.total, reasons(&verdict)),
        (7, vec![Some(Suppressed::NegativeBonus), None])
    );
}

fn creative(creativity: Creativity) -> Check {
    Check::new(rules(|rules: &mut Rules| rules.creativity = Some(creativity)), 0).against(15)
}

#[test]
fn creativity_moves_the_check_or_the_difficulty() {
    let cases = [
        (Creativity::OnCheck(2), 12, 15),
        (Creativity::OnCheck(-2), 8, 15),
        (Creativity::OnDifficulty(-2), 10, 13),
        (Creativity::Steps(2), 10, 25),
    ];
    for (creativity, total, difficulty) in cases {
        let verdict = verdict(&creative(creativity), &[10]);
        assert_eq!((verdict.total, verdict.target), (total, Some(difficulty)));
    }
    let eased = verdict(&creative(Creativity::Steps(-1)), &[10]);
    assert_eq!(eased.notes, notes([Note::Barely, Note::DifficultyMoved(-5)]));
}

#[test]
fn a_default_difficulty_is_offered_but_never_assumed() {
    let default = |save| Check::new(rules(|r: &mut Rules| r.save = save), 0).rules.default_target();
    assert_eq!([default(false), default(true)], [Some(15), Some(10)]);
    assert_eq!(verdict(&Check::new(Rules::default(), 0), &[20]).outcome, None);
}

#[test]
fn steps_outside_the_rules_are_refused() {
    assert!(is_forbidden(&creative(Creativity::OnCheck(3)), &[]));
    assert!(is_forbidden(&creative(Creativity::OnDifficulty(-3)), &[]));
    assert!(is_forbidden(&Check::new(Rules::default(), 0), &[Reroll::Die(0)]));
    for face in [1, 21] {
        let rules = rules(|rules: &mut Rules| rules.critical_on = Some(face));
        assert!(is_forbidden(&Check::new(rules, 0), &[]));
    }
}
