//! Each form of `docs/notation.md`, with totals worked out from its wording.

use rollcall::dice::{Die, FaceSource, Scripted};

use crate::parse;

/// Each roll has to use all of its faces.
fn assert_totals(cases: &[(&str, &[u32], i64)]) {
    for &(text, faces, total) in cases {
        let source = &mut Scripted::new(faces);
        assert_eq!(parse(text).roll(source).map(|rolled| rolled.total()), Ok(total), "{text}");
        assert!(source.face(Die::Numbered(10_000)).is_err(), "{text} left faces over");
    }
}

#[test]
fn arithmetic_has_the_usual_precedence_and_rounds_down() {
    assert_totals(&[
        ("2+3*d6", &[4], 14),
        ("(2+3)*d6", &[4], 20),
        ("10-d4-1", &[3], 6),
        ("d20+-5", &[2], -3),
        ("0d6+2", &[], 2),
        ("-7/2", &[], -4),
        ("7/-2", &[], -4),
        ("-7/-2", &[], 3),
        ("1-7/2", &[], -2),
        ("7/2*2", &[], 6),
    ]);
}

#[test]
fn special_dice_have_their_own_values() {
    assert_totals(&[
        ("d%", &[4, 7], 47),
        ("3d100", &[10, 10, 10, 1, 1, 10], 111),
        ("4dF", &[1, 1, 2, 3], -1),
        ("d616", &[1, 1, 1], 8),
        ("2dFr", &[1, 2, 3], 1),
    ]);
}

#[test]
fn modifiers_apply_in_order_to_the_dice_still_kept() {
    assert_totals(&[
        ("4d6kh3kl1", &[2, 6, 1, 4], 2),
        ("4d6dh1dl1", &[2, 6, 1, 4], 6),
        ("2d6kh5", &[2, 6], 8),
        ("2d6dl5", &[2, 6], 0),
        ("2d6r1", &[1, 1, 1, 4], 5),
        ("1d6r1r2", &[1, 2, 1], 1),
        ("1d6rr1rr2", &[2, 1, 2, 5], 5),
        ("2d6kh1r1", &[1, 1, 3], 3),
        ("2d6min2r1", &[1, 3], 5),
        ("2d6!kh1", &[6, 5, 3], 6),
        ("2d6kl1!", &[6, 5], 5),
        ("1d6r1!", &[1, 6, 1], 7),
        ("1d6!5!6", &[6, 5, 6, 1], 18),
        ("1d6!!max8", &[6, 4], 8),
        ("1d6!max5", &[6, 4], 9),
    ]);
}

#[test]
fn one_chain_finishes_before_the_next_begins() {
    assert_totals(&[
        ("2d6!!kh1", &[6, 6, 6, 1, 2], 13),
        ("2d6rr1 + d20", &[1, 1, 1, 2, 3, 20], 25),
    ]);
}

#[test]
fn a_comparison_counts_several_dice_and_is_otherwise_a_target() {
    assert_totals(&[
        ("3d10>8", &[8, 9, 10], 2),
        ("3d10<8", &[8, 7, 10], 1),
        ("3d10=8+1", &[8, 7, 8], 3),
        ("1d10cs>=8", &[9], 1),
        ("2d10!cs>=8", &[10, 3, 8], 2),
        ("2d6!!cs>=7", &[6, 3, 1], 1),
    ]);
    for (text, faces, met) in [
        ("d20>=15", &[15][..], Some(true)),
        ("d20>15", &[15], Some(false)),
        ("d20+d4>=15", &[12, 3], Some(true)),
        ("2d6+1>=9", &[4, 3], Some(false)),
        ("d%<=40", &[4, 10], Some(true)),
        ("2d10>=8 vs 2", &[9, 3], Some(false)),
        ("2d10>=8", &[9, 3], None),
    ] {
        assert_eq!(
            parse(text).roll(&mut Scripted::new(faces)).unwrap().meets_target(),
            met,
            "{text}"
        );
    }
}

#[test]
fn advantage_rolls_the_whole_expression_twice() {
    assert_totals(&[("d6+d4 adv", &[6, 1, 4, 4], 8), ("d6!-d4 dis", &[6, 1, 4, 5, 1], 3)]);
}

#[test]
fn other_spellings_mean_the_canonical_one() {
    let cases: &[(&str, &[&str])] = &[
        ("4d6kh3", &["4D6K3", "4d6 kh3", "4 d 6 KH 3", "\u{feff}4d6\u{a0}kh3\n"]),
        ("2d20kh1", &["2d20k", "2d20kh"]),
        ("4d6dl1", &["4d6d1", "4d6 d1", "4d6pl1", "4d6dl"]),
        ("4d6dh1", &["4d6ph1"]),
        ("2d6r1", &["2d6r", "2d6ro1", "2d6r=1"]),
        ("2d6!", &["2d6x", "2d6e6", "2d6!6", "2d6x=6"]),
        ("2d6!>=5", &["2d6x>=5", "2d6!≥5"]),
        ("2d6min2max5", &["2d6mi2ma5"]),
        ("5d10cs>=8", &["5d10>=8", "5d10 ≥ 8"]),
        ("1d100", &["d%", "D100"]),
        ("4dF", &["4df"]),
        ("1d20-2*3", &["d20 − 2 × 3", "d20–2*+3"]),
        ("1d20+5 vs 15", &["d20+5>=15", "d20+5VS15", "d20+5 vs. DC 15"]),
        ("1d100 vs <=40", &["d% ≤ 40"]),
        ("2d6 dis vs 7", &["2d6dis vs 7", "2d6 vs 7 Disadvantage"]),
        ("2d6", &["/r 2d6", "/ROLL 2d6", "!r2d6", "[[ 2d6 ]]", "[[/r 2d6]]", "2d6 [] #"]),
        ("1d8[Fire #2] # Épée", &["[[d8[Fire #2]]] #Épée", "[[d8 [ Fire #2 ] # Épée]]"]),
        ("1d8[fire, magical]", &["1d8[fire][magical]"]),
    ];
    for &(canonical, spellings) in cases {
        for text in spellings {
            assert_eq!(parse(text).to_string(), canonical, "{text}");
            assert_eq!(parse(text), parse(canonical));
        }
    }
}

#[test]
fn a_roll_too_long_to_spell_out_still_prints_as_something_that_parses() {
    let long = parse(&["d6"; 160].join("+"));
    assert_eq!(parse(&long.to_string()), long);
}
