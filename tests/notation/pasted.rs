//! Text from books, chat and other rollers, beside the clean notation that it means.

use crate::parse;

fn assert_means(cases: &[(&str, &str)]) {
    for &(pasted, clean) in cases {
        assert_eq!(parse(pasted).to_string(), clean, "{pasted}");
        assert_eq!(parse(pasted), parse(clean), "{pasted}");
    }
}

#[test]
fn words_are_a_label_even_if_they_begin_like_notation() {
    let labels = "plank crossing|radiant|electricity|dexterity damage|disarm|extra|min|minutes|\
        magic|rounds|keen|xp|adventure|physical|dégâts|Огонь|off-guard|wizard's fire|Double Slice|\
        (Stealth)|fire and cold|piercing plus Grab|fire damage, half on a save|csárdás|weapon|\
        save vs poison|vs. AC|“fire”|hide & seek";
    for label in labels.split('|') {
        for roll in ["1d20", "4d6kh3", "2d6!", "2d6+3", "(1d4+1)", "5d10cs>=8"] {
            assert_means(&[(&format!("{roll} {label}"), &format!("{roll}[{label}]"))]);
        }
    }
}

#[test]
fn notation_is_still_read_among_words() {
    assert_means(&[
        ("2d8 fire plus 1d6 cold", "2d8[fire]+1d6[cold]"),
        ("2d8 fire, and d6 cold", "2d8[fire]+1d6[cold]"),
        ("2d8 fire + 1d6 cold - 1", "2d8[fire]+1d6[cold]-1"),
        ("2d8 fire-d4", "2d8[fire]-1d4"),
        ("1d8 plus 2 minus 1d4", "1d8+2-1d4"),
        ("1d20+5 Stealth adv", "1d20+5[Stealth] adv"),
        ("1d20+5 adv vs AC", "1d20+5 adv # vs AC"),
        ("1d20+5 with advantage", "1d20+5 adv"),
        ("1d20+5 to hit (disadvantage)", "1d20+5[to hit] dis"),
        ("!r 1d20+5 dis Stealth check", "1d20+5 dis # Stealth check"),
        ("1d20+5 Athletics vs DC 15 to climb", "1d20+5[Athletics] vs 15 # to climb"),
    ]);
}

#[test]
fn books_are_read_as_printed() {
    assert_means(&[
        ("7 (2d6)", "(2d6)"),
        ("Fireball (8d6)", "(8d6) # Fireball"),
        ("Hit: 5 (1d6 + 2) slashing damage.", "(1d6+2)[slashing damage] # Hit"),
        ("4 (1d10 − 1) cold plus 7 (2d6) fire", "(1d10-1)[cold]+(2d6)[fire]"),
        ("Damage 2d8+4 piercing plus 1 fire", "2d8+4[piercing]+1[fire] # Damage"),
        ("3d6 x 10 gp", "3d6*10[gp]"),
        ("2d6 × 1,000 cp", "2d6*1000[cp]"),
        ("2 X 1d6.", "2*1d6"),
    ]);
}

#[test]
fn inline_rolls_are_unwrapped() {
    assert_means(&[
        ("@Damage[2d6[fire]]", "2d6[fire]"),
        (
            "@Damage[(2d6+4)[slashing],1d6[persistent,fire]]",
            "(2d6+4)[slashing]+1d6[persistent,fire]",
        ),
        ("@Damage[2d6+4,1d6]", "2d6+4+1d6"),
        ("@Damage[6d6[fire]|options:area-damage]{6d6 fire}", "6d6[fire] # 6d6 fire"),
        ("[[/r 1d8]]{label}", "1d8 # label"),
        ("[[/r 1d8 #fire]]{Burn}", "1d8 # fire, Burn"),
        ("[[/gmr 1d4 #Recharge]]{1d4 rounds}", "1d4 # Recharge, 1d4 rounds"),
        ("[[2d6]] fire damage.", "2d6 # fire damage"),
        ("[[/damage 1d6 fire & 1d4 cold]]", "1d6[fire]+1d4[cold]"),
        ("[[/damage formula=2d6 + 1 type=fire average=true]]", "2d6+1[fire]"),
        ("/gmroll 1d20", "1d20"),
    ]);
}

#[test]
fn a_critical_range_on_one_d20_leaves_the_total_alone() {
    assert_means(&[
        ("1d20cs>19+5", "1d20+5"),
        ("d20cf<2", "1d20"),
        ("1d20cs20cf1 + 3[DEX] vs 15", "1d20+3[DEX] vs 15"),
        ("1d20ro1cs>20+5", "1d20r1+5"),
        ("2d20kh1cs>19+5", "2d20kh1+5"),
        ("2d20kh1cs>19", "2d20kh1>19"),
        ("2d20cs>19+5", "2d20cs>19+5"),
        ("1d10cs>9+5", "1d10cs>9+5"),
    ]);
}
