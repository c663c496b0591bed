use rollcall::Outcome::{Failure, Success};
use rollcall::Reroll::{Die, HeroPoint};
use rollcall::psr::{BonusDice, Note, Proficiency, Rules};
use rollcall::{Check, Reroll};

use crate::support::*;

fn check(change: impl FnOnce(&mut Rules)) -> Check {
    Check::new(rules(change), 0)
}

fn dice(text: &str) -> BonusDice {
    text.parse().unwrap()
}

#[test]
fn only_the_total_decides() {
    for (die, mark, outcome) in
        [(10, 10, Success), (9, 10, Failure), (20, 21, Failure), (20, 5, Success), (1, 1, Success)]
    {
        assert_eq!(verdict(&check(|_| {}).against(mark), &[die]).outcome, Some(outcome));
    }
    assert_eq!(verdict(&check(|_| {}), &[20]).notes, notes([Note::Natural(20)]));
}

#[test]
fn flat_modifiers_add_and_only_the_best_proficiency_counts() {
    let (plain, high) = (Proficiency::plain("Rope"), Proficiency::high("Climbing"));
    let cases = [
        (None, vec![plain.clone()], 2),
        (None, vec![plain.clone(), plain.clone()], 2),
        (Some(3), vec![plain, high], 6),
        (Some(3), vec![], 0),
    ];
    for (pb, proficiencies, bonus) in cases {
        let check = check(|rules| (rules.pb, rules.proficiencies) = (pb, proficiencies));
        let check = with_all(check, &[(1, "proficiency"), (1, "proficiency")]);
        assert_eq!(verdict(&check, &[10]).total, 12 + bonus);
    }
}

#[test]
fn a_reroll_improves_one_die_before_the_pair_is_compared() {
    let cases: [(_, _, &[Reroll], &[u32], _); 8] = [
        (true, false, &[], &[1, 12], "(1) 12"),
        (false, true, &[], &[20, 12], "(20) 12"),
        (true, true, &[], &[3, 12], "3"),
        (false, false, &[Die(0)], &[9, 4], "9 (4)"),
        (true, false, &[Die(0)], &[3, 12, 15], "(3) (12) 15"),
        (false, true, &[Die(0)], &[3, 12, 15], "(3) 12 (15)"),
        (false, true, &[Die(0)], &[3, 12, 8], "(3) (12) 8"),
        (false, true, &[Die(1)], &[3, 12, 15], "3 (12) (15)"),
    ];
    for (advantage, disadvantage, rerolls, dice, shown) in cases {
        let check =
            check(|rules| (rules.advantage, rules.disadvantage) = (advantage, disadvantage));
        assert_eq!(faces(&rerolled(&check, dice, rerolls)), shown);
    }
}

#[test]
fn a_discarded_die_is_no_natural() {
    assert_eq!(verdict(&check(|r| r.advantage = true), &[1, 12]).notes, notes([Note::Advantage]));
}

#[test]
fn one_effects_bonus_dice_are_rolled_once() {
    let offers = |chosen| {
        check(|rules| {
            rules.advantage = true;
            (rules.bonus_dice, rules.chosen_bonus) = (vec![dice("1d8"), dice("2d4")], chosen);
        })
    };
    let usual = verdict(&offers(None), &[5, 9, 3, 4]);
    let explained =
        [Note::Advantage, Note::BonusDiceUnused(dice("1d8")), Note::BonusDice(dice("2d4"), 7)];
    assert_eq!((usual.total, usual.notes), (16, notes(explained)));
    assert_eq!(faces(&verdict(&offers(Some(0)), &[5, 9, 8, 4])), "(5) 9 8");
    assert!(is_forbidden(&offers(None), &[Die(2)]));
}

#[test]
fn steps_outside_the_rules_are_refused() {
    for rerolls in [&[Die(0), Die(0)][..], &[Die(1)], &[HeroPoint]] {
        assert!(is_forbidden(&check(|_| {}), rerolls), "{rerolls:?}");
    }
    assert!(is_forbidden(&check(|rules| rules.pb = Some(-1)), &[]));
    for text in ["", "3", "1d4+1", "1d4+1d6", "11d4", "1d21", "0d4", "1d4!"] {
        assert!(text.parse::<BonusDice>().is_err(), "{text}");
    }
}
