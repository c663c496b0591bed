use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use rollcall::dice::{FaceError, Fair, Scripted};
use rollcall::pf2e::Adjustment;
use rollcall::{Check, CheckError, Modifier, Odds, Outcome, Reroll, Roll, Rules, System};
use rollcall::{d616, open4e, pf2e, psr};

use crate::support::{rules, typed};

const WORST_FIRST: [Outcome; 6] = [
    Outcome::CriticalFailure,
    Outcome::Failure,
    Outcome::FantasticFailure,
    Outcome::Success,
    Outcome::FantasticSuccess,
    Outcome::CriticalSuccess,
];

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(20);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Options with no reroll in hand, and few enough dice to list every way that they fall.
fn options() -> impl Strategy<Value = Rules> {
    use Adjustment::*;
    let all = vec![Keen, SuccessToCritical, CriticalFailureToFailure, StepUp, StepDown];
    prop_oneof![
        (any::<[bool; 4]>(), subsequence(all, 0..=3)).prop_map(|(on, adjustments)| {
            Rules::from(rules(|r: &mut pf2e::Rules| {
                (r.fortune, r.misfortune, r.flat) = (on[0], on[1], on[2] && on[3]);
                r.adjustments = adjustments;
            }))
        }),
        (0..=1_u32).prop_map(|count| rules(|r: &mut d616::Rules| r.troubles = count).into()),
        (any::<[bool; 3]>(), subsequence(vec!["1d2", "1d3"], 0..=2)).prop_map(|(on, offers)| {
            Rules::from(rules(|r: &mut psr::Rules| {
                (r.advantage, r.disadvantage) = (on[0], on[1]);
                r.proficiencies.extend(on[2].then(|| psr::Proficiency::high("Sailing")));
                r.bonus_dice.extend(offers.iter().map(|offer| offer.parse().unwrap()));
            }))
        }),
        (17..=20_u32, -1..=1).prop_map(|(face, steps)| {
            Rules::from(rules(|r: &mut open4e::Rules| {
                (r.critical_on, r.creativity) =
                    (Some(face), Some(open4e::Creativity::Steps(steps)));
            }))
        }),
    ]
}

fn checks() -> impl Strategy<Value = Check> {
    let modifier = (-4..=4, select(&["", "status", "Status ", "item"]), select(&["", "a", "b"]))
        .prop_map(|(value, kind, name)| typed(value, kind).named(name));
    (options(), -3..9, prop::collection::vec(modifier, 0..6), 0..30).prop_map(
        |(rules, base, modifiers, target)| {
            modifiers.into_iter().fold(Check::new(rules, base).against(target), Check::with)
        },
    )
}

fn dice(mut state: u64) -> Fair<impl FnMut() -> u32> {
    Fair::new(move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 32) as u32
    })
}

fn outcome(roll: &Roll) -> Outcome {
    roll.verdict().unwrap().outcome.unwrap()
}

type Chances = [f64; 6];

/// The mean of `then` over every way that the dice after `faces` can fall.
fn over_all_dice(
    faces: &[u32],
    throw: &dyn Fn(&mut Scripted) -> Result<Roll, CheckError>,
    then: &dyn Fn(&Roll) -> Chances,
) -> Chances {
    let sides = match throw(&mut Scripted::new(faces)) {
        Err(CheckError::Face(FaceError::Missing(die))) => die.sides(),
        roll => return then(&roll.unwrap()),
    };
    (1..=sides).fold([0.0; 6], |sum, face| {
        let more = over_all_dice(&[faces, &[face]].concat(), throw, then);
        std::array::from_fn(|index| sum[index] + more[index] / f64::from(sides))
    })
}

fn as_it_stands(roll: &Roll) -> Chances {
    let outcome = outcome(roll);
    WORST_FIRST.map(|other| f64::from(other == outcome))
}

/// Plays every free reroll for the most successes, then Fantastic successes and failures.
fn played_best(roll: &Roll) -> Chances {
    let merit = |c: &Chances| [c[3] + c[4] + c[5], c[4], c[2]].map(|p| (p * 1e9).round() as i64);
    let free = roll.open_rerolls().into_iter().filter(|reroll| matches!(reroll, Reroll::Die(_)));
    let after = |reroll| over_all_dice(&[], &|dice| roll.reroll(reroll, dice), &played_best);
    free.map(after).max_by_key(merit).unwrap_or_else(|| as_it_stands(roll))
}

fn assert_close(odds: Odds, expected: Chances) {
    let counted = WORST_FIRST.map(|outcome| odds.of(outcome));
    let is_close = counted.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9);
    assert!(is_close, "{counted:?} is not {expected:?}");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_order_of_modifiers_never_matters(
        (check, shuffled) in checks().prop_flat_map(|check| {
            (Just(check.clone()), Just(check.modifiers).prop_shuffle())
        }),
        seed: u64,
    ) {
        let mut other = check.clone();
        other.modifiers = shuffled;
        let [a, b] = [check, other].map(|c| c.roll(&mut dice(seed)).unwrap().verdict().unwrap());
        prop_assert_eq!((a.total, a.outcome), (b.total, b.outcome));
    }

    #[test]
    fn a_higher_modifier_never_gives_a_worse_outcome(check in checks(), raise in 1..12, seed: u64) {
        let rank = |check: &Check| {
            let outcome = outcome(&check.roll(&mut dice(seed)).unwrap());
            WORST_FIRST.iter().position(|other| *other == outcome)
        };
        prop_assert!(rank(&check.clone().with(typed(raise, "status"))) >= rank(&check));
    }

    #[test]
    fn a_stored_roll_comes_back_the_same(check in checks(), seed: u64) {
        let mut dice = dice(seed);
        let mut roll = check.roll(&mut dice).unwrap();
        if let Some(&reroll) = roll.open_rerolls().last() {
            roll = roll.reroll(reroll, &mut dice).unwrap();
        }
        let back: Roll = serde_json::from_str(&serde_json::to_string(&roll).unwrap()).unwrap();
        prop_assert_eq!(back, roll);
    }

    #[test]
    fn extreme_numbers_are_settled_or_refused(
        mut check in checks(),
        numbers in prop::array::uniform5(
            select(&[0, 1, 20, 1_000_000, -1_000_000, 1_000_000, i32::MAX, i32::MIN])
        ),
    ) {
        let [base, target, bonus, a, b] = numbers;
        (check.base, check.target) = (base, Some(target));
        check.modifiers.push(Modifier::bonus(bonus));
        match &mut check.rules {
            Rules::Pf2e(rules) => rules.basic_save_damage = Some(a),
            Rules::D616(rules) => (rules.multiplier, rules.reduction) = (Some(a), b),
            Rules::Psr(rules) => (rules.pb, rules.chosen_bonus) = (Some(a), Some(b as usize)),
            Rules::Open4e(rules) => rules.creativity = Some(open4e::Creativity::Steps(a)),
            _ => {}
        }
        let settled = check.roll(&mut dice(1)).and_then(|roll| roll.verdict());
        prop_assert_eq!(settled.err(), check.odds().err());
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn odds_equal_the_share_of_all_rolls(check in checks()) {
        let expected = over_all_dice(&[], &|dice| check.roll(dice), &as_it_stands);
        assert_close(check.odds().unwrap(), expected);
    }

    #[test]
    fn odds_after_a_reroll_equal_the_share_of_its_faces(mut check in checks(), seed: u64) {
        if let Rules::D616(rules) = &mut check.rules {
            rules.edges = (seed % 3) as u32;
        }
        let roll = check.roll(&mut dice(seed)).unwrap();
        for reroll in roll.open_rerolls() {
            let expected = over_all_dice(&[], &|dice| roll.reroll(reroll, dice), &played_best);
            assert_close(roll.odds_after(reroll).unwrap(), expected);
        }
    }
}

#[test]
fn odds_with_a_reroll_in_hand_equal_the_best_play() {
    let edges = |edges| Rules::from(rules(|rules: &mut d616::Rules| rules.edges = edges));
    let psr = |disadvantage| {
        Rules::from(rules(|r: &mut psr::Rules| {
            (r.reroll_in_hand, r.disadvantage) = (true, disadvantage)
        }))
    };
    for (rules, target) in
        [(edges(1), 9), (edges(1), 19), (edges(2), 15), (psr(false), 14), (psr(true), 12)]
    {
        let check = Check::new(rules, 0).against(target);
        assert_close(check.odds().unwrap(), over_all_dice(&[], &|d| check.roll(d), &played_best));
    }
}

#[test]
fn a_hero_point_in_hand_is_spent_on_a_failure() {
    let check = Check::new(rules(|r: &mut pf2e::Rules| r.hero_point_in_hand = true), 0).against(11);
    assert_eq!((check.rules.system(), check.odds().unwrap().success()), (System::Pf2e, 0.75));
}
