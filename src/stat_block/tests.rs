use super::*;
use crate::foe::{Adjustment, Limit, Save};
use crate::testing::*;

fn read(text: &str) -> Foe {
    let reading = Reading::of(text).unwrap();
    assert_eq!((reading.missing, reading.doubts), (vec![], vec![]));
    reading.foe
}

fn fault(text: &str) -> StatBlockError {
    text.parse::<StatBlock>().unwrap_err()
}

#[test]
fn every_number_is_read_and_none_from_brackets() {
    let wyrm: StatBlock = FEN_WYRM.parse().unwrap();
    assert_eq!((wyrm.name(), wyrm.level(), wyrm.ac(), wyrm.hit_points()), ("Fen Wyrm", 6, 23, 90));
    let stats: Vec<_> =
        wyrm.stats().iter().map(|(name, value)| format!("{name} {value}")).collect();
    assert_eq!(
        stats.join(", "),
        "Perception 14, Fortitude 15, Reflex 11, Will -1, Athletics 15, Bog Iron Lore 9, \
         Stealth 12, Spell attack 14, Spell DC 22"
    );
    let foe = wyrm.foe;
    assert_eq!((foe.attributes, &*foe.stats[4].note), (Some([5, 2, 4, -1, 2, 0]), "+19 to Swim"));
    let saves = &foe.sources[0];
    assert_eq!((&*saves.name, saves.rules[0].value.fixed()), ("Saves vs. magic", 1));
    assert!(foe.notes.contains("Speed 25 feet, swim 40 feet") && foe.notes.contains("darkvision"));
}

#[test]
fn strikes_have_their_traits_and_each_kind_of_damage() {
    let line = |attack: &crate::foe::Attack| {
        format!(
            "{} {} ({}) {}",
            attack.name,
            attack.bonus,
            attack.traits,
            attack.damage_text(System::Pf2e)
        )
    };
    assert_eq!(
        read(FEN_WYRM).attacks.iter().map(line).collect::<Vec<_>>(),
        [
            "Jaws 17 (deadly 2d10, reach 10 feet) 2d8+7 piercing plus 1d6 acid plus Improved Grab",
            "Tail 15 (agile) 2d6+7 bludgeoning plus 1d4 persistent bleed",
            "Mud 13 (range 30 feet) mire",
        ]
    );
}

#[test]
fn defenses_against_damage_keep_their_notes() {
    let foe = read(FEN_WYRM);
    let rules = foe.weaknesses.iter().chain(&foe.resistances);
    let rules: Vec<_> = rules.map(|rule| (&*rule.kind, rule.value, &*rule.note)).collect();
    assert_eq!(rules, [("cold iron", 5, ""), ("cold", 3, ""), ("physical", 4, "except silver")]);
    assert_eq!(foe.immunities, ["acid", "death effects"]);
    let healing = foe.healing.map(|own| (own.amount, own.regenerates, own.note));
    assert_eq!(healing, Some((10, true, "deactivated by fire".into())));
}

#[test]
fn abilities_have_their_limits_saves_and_damage() {
    let abilities = read(FEN_WYRM).abilities;
    let names = Vec::from_iter(abilities.iter().map(|own| &*own.name)).join(", ");
    assert_eq!(names, "Tail Lash, Bog Breath, Call of the Fen, Marsh Stride, Improved Grab");
    let limits =
        [None, Some(Limit::Recharge("1d4".into())), Some(Limit::Uses(2, "day".into())), None, None];
    assert_eq!(Vec::from_iter(abilities.iter().map(|own| own.limit.clone())), limits);
    assert_eq!(abilities[1].save, Some(Save { stat: "Reflex".into(), dc: 24, basic: true }));
    assert_eq!(abilities[1].damage[0].text(), "7d6 acid");
}

#[test]
fn every_way_of_printing_it_gives_the_same_foe() {
    let action = |symbol| FEN_WYRM.replace("Melee [one-action]", &format!("Melee {symbol}"));
    let mut layouts = ["Single Action", "◆", "\u{e901}", ":a:", "1", "A", ""].map(action).to_vec();
    layouts.extend([
        FEN_WYRM.replace('\n', " "),
        FEN_WYRM.replace('\n', "\r\n\r\n").replace(' ', "\u{a0}"),
        FEN_WYRM.replace(" -1", " –1"),
        FEN_WYRM.replace(" -1", " −\n1"),
        FEN_WYRM.replace("Fen Wyrm Creature", "\u{feff}FEN WYRM (2) CREATURE"),
        FEN_WYRM.replace("Wyrm Creature", "WyrmCreature"),
        format!("It sleeps in peat, a creature 20 feet long.\nElite | Normal | Weak\n{FEN_WYRM}"),
        FEN_WYRM
            .replace("jaws +17 (", "jaws +17 [+12/+7] ( ")
            .replace("tail +15", "tail +15 / +11 / +7"),
        FEN_WYRM.replace("bludgeoning", "bludg-\neoning").replace("one-action", "one-\naction"),
        FEN_WYRM.replace("AC 23", "**AC** 23").replace("(agile)", "([agile](/traits/1))"),
        FEN_WYRM
            .replace("Fort ", "Fortitude: ")
            .replace("Ref ", "Reﬂex: ")
            .replace("2d8+7", "2d8 + 7"),
    ]);
    for layout in layouts {
        assert_eq!(read(&layout), read(FEN_WYRM), "{layout}");
    }
}

#[test]
fn what_is_not_a_whole_block_says_what_it_lacks() {
    let (start, rest) = FEN_WYRM.split_once("AC 23").unwrap();
    assert_eq!(
        fault(start).to_string(),
        "The stat block has no AC, Fortitude, Reflex, Will or HP. Copy all of it, from its name on."
    );
    let lacks = |parts: &[&'static str]| StatBlockError::Missing(parts.into());
    assert_eq!(fault(&format!("AC 23{rest}")), lacks(&["name", "level", "Perception"]));
    for hit_points in ["HP", "HP 12000", "HP 1.5", "HP 0"] {
        assert_eq!(fault(&FEN_WYRM.replace("HP 90", hit_points)), lacks(&["HP"]));
    }
    assert_eq!(read(&FEN_WYRM.replace("HP 90", "HP 1,200")).hit_points, Some(1200));
    assert_eq!(fault("Two eggs and 3 cups of flour."), StatBlockError::NotAStatBlock);
    assert_eq!(fault(" \n"), StatBlockError::Empty);
    assert_eq!(fault(&[FEN_WYRM; 2].join("\n")), StatBlockError::Several);
    assert_eq!(fault(&"(".repeat(LARGEST_STAT_BLOCK + 1)), StatBlockError::TooLarge);
    let many = FEN_WYRM.to_owned() + &" Melee claw +1, Damage 1 fire".repeat(100);
    assert_eq!(fault(&many), StatBlockError::TooMany);
}

#[test]
fn elite_and_weak_follow_the_published_table() {
    let wyrm = read(FEN_WYRM);
    let elite = wyrm.adjusted(Adjustment::Elite);
    assert_eq!(["AC", "Spell DC"].map(|name| elite.figure(name)), [Some(25), Some(24)]);
    assert_eq!(elite.attacks[0].bonus, 19);
    assert!(elite.attacks[0].damage_text(System::Pf2e).starts_with("2d8+9 piercing plus 1d6 acid"));
    assert_eq!(wyrm.adjusted(Adjustment::Weak).abilities[1].damage[0].dice, "7d6-4");
    let table = [
        (0, 2, 10, -1, 10),
        (1, 2, 10, -1, 10),
        (2, 3, 15, 1, 10),
        (3, 4, 15, 2, 15),
        (5, 6, 20, 4, 15),
        (6, 7, 20, 5, 20),
        (20, 21, 30, 19, 20),
        (21, 22, 30, 20, 30),
    ];
    for (level, higher, gained, lower, lost) in table {
        let foe = Foe { level: Some(level), ..wyrm.clone() };
        let both = [Adjustment::Elite, Adjustment::Weak].map(|by| foe.adjusted(by));
        let both = both.map(|foe| (foe.level.unwrap(), foe.hit_points.unwrap()));
        assert_eq!(both, [(higher, 90 + gained), (lower, 90 - lost)]);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn lines_may_break_anywhere(breaks in prop::collection::vec(any::<bool>(), 400)) {
        let words = FEN_WYRM.split_whitespace().zip(breaks);
        let text: String = words.flat_map(|(word, breaks)| [word, if breaks { "\n" } else { " " }]).collect();
        prop_assert_eq!(read(&text), read(FEN_WYRM));
    }

    #[test]
    fn any_numbers_read_back(level in -1..26, ac in 1..60, hp in 1..9999, will in -9..50, hit in -9..50) {
        let text = format!(
            "Moss Imp Creature {level} Perception {hit:+} AC {ac}; Fort +1, Ref +2, Will {will:+} \
             HP {hp} Ranged ◆ dart {hit:+}, Damage 1d4{will:+} piercing"
        );
        let imp: StatBlock = text.replace('-', "–").parse().unwrap();
        prop_assert_eq!((imp.level(), imp.ac(), imp.hit_points()), (level, ac, hp));
        prop_assert_eq!((imp.strikes()[0].1, imp.foe.figure("Will")), (hit, Some(will)));
        prop_assert_eq!(imp.foe.attacks[0].damage[0].formula().unwrap().flat, i64::from(will));
    }

    #[test]
    fn a_block_that_is_cut_off_invents_nothing(words in 1..260_usize) {
        let text = FEN_WYRM.split_whitespace().take(words).collect::<Vec<_>>().join(" ");
        if let Ok(Reading { foe, .. }) = Reading::of(&text) {
            let whole = read(FEN_WYRM);
            prop_assert!(foe.hit_points.is_none_or(|own| own == 90));
            for figure in foe.stats.iter().chain(&foe.defenses) {
                prop_assert_eq!(whole.figure(&figure.name), Some(figure.value));
            }
        }
    }

    #[test]
    fn no_jumble_of_its_words_panics(picks in prop::collection::vec((0..260_usize, "[ \n()é+-]?"), 0..120)) {
        let words: Vec<_> = FEN_WYRM.split_whitespace().collect();
        let text: String = picks.iter().map(|(at, mark)| format!("{}{mark} ", words[at % words.len()])).collect();
        if let Ok(Reading { foe, missing, .. }) = Reading::of(&text) {
            prop_assert_eq!(missing.contains(&"HP"), foe.hit_points.is_none());
            prop_assert_eq!(foe.creature("Jumble").points, None);
        }
    }
}
