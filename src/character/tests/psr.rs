//! The sample has PB +2, Strength +0, Dexterity +3, and proficiency in Dexterity saves.

use crate::rules::Outcome::{CriticalSuccess, Failure, Success};
use crate::systems::psr::{BonusSource, Category, Rules, sheet::Ability};
use crate::testing::*;

fn scout(fifth_edition: bool, sources: Vec<Source>) -> Character {
    let mut scout = Character { sources, ..Character::sample(System::Psr) };
    let Sheet::Psr(sheet) = &mut scout.sheet else { unreachable!() };
    sheet.fifth_edition = fifth_edition;
    scout
}

#[test]
fn any_ability_goes_with_any_skill_and_effects_follow_the_category() {
    let warded = scout(false, vec![bonus("Ward", System::Psr).limited_to(Scope::Saves)]);
    let cases = [
        ("Stealth", None, None, 3 + 4),
        ("Stealth", Some(Ability::Strength), None, 4),
        ("Stealth", None, Some(Category::Save), 3 + 4 + 1),
        ("Dexterity", None, None, 3),
        ("Dexterity", None, Some(Category::Save), 3 + 2 + 1),
        ("Dexterity save", None, None, 3 + 2 + 1),
        ("Dexterity save", Some(Ability::Strength), None, 1),
        ("Dexterity save", None, Some(Category::Check), 3),
    ];
    for (stat, ability, category, total) in cases {
        let prepared = warded.prepared(stat, Rules { ability, category, ..Rules::default() });
        assert_eq!(prepared.check.bonus(), total, "{stat} {ability:?} {category:?}");
    }
}

#[test]
fn a_custom_save_has_the_total_that_was_typed() {
    let total = Some(OwnTotal { value: 6, scope: Some(Scope::Saves), ability: Some(1) });
    let powers = vec![Power { total, ..Power::typed("Traps", 0) }];
    assert_eq!(Character { powers, ..scout(false, vec![]) }.total_of("Traps"), 6);
}

#[test]
fn naturals_decide_only_attacks_and_only_by_the_5e_option() {
    let cases = [
        (true, "Shortbow", [CriticalSuccess, Failure]),
        (true, "Stealth", [Failure, Success]),
        (false, "Shortbow", [Failure, Success]),
    ];
    for (option, stat, outcomes) in cases {
        let check = scout(option, vec![]).prepared(stat, Rules::default()).check;
        let judged =
            |(die, mark)| roll(&check.clone().against(mark), &[die]).verdict().unwrap().outcome;
        assert_eq!([(20, 40), (1, 2)].map(judged), outcomes.map(Some));
    }
}

#[test]
fn one_effects_bonus_damage_counts_and_stays_outside_advantage() {
    let extras = vec![granting("Hex", Gives::Dice, "1d10"), granting("Ambush", Gives::Dice, "2d6")];
    let offers = scout(true, extras).damage_notation("Shortbow");
    let hits = ["1d6+3, 2d6", "1d6+3 adv, 2d6", "1d6+3 dis, 2d6", "1d6+3, 1d10"];
    assert_eq!((&offers[..4], offers[4].as_str()), (&hits.map(String::from)[..], "9, 12"));
}

#[test]
fn chosen_bonus_dice_stay_chosen_and_one_use_dice_are_spent_only_when_rolled() {
    let dice = |name, dice| granting(name, Gives::BonusDice, dice);
    let effects =
        vec![dice("Luck", "1d6").switched_off(), dice("Bless", "1d4"), dice("Song", "1d8").once()];
    let (scout, bless) = (scout(false, effects), BonusSource::Effect(SourceId::named("Bless")));
    for (chosen_source, sides, spent) in [(None, 8, "Song"), (Some(bless), 4, "")] {
        let rules = Rules { chosen_source, ..Rules::default() };
        assert_eq!(scout.spends("Stealth", rules.clone()).concat(), spent);
        let verdict = roll(&scout.prepared("Stealth", rules).check, &[10, 2]).verdict().unwrap();
        assert_eq!(verdict.dice[1].die.sides(), sides);
    }
}
