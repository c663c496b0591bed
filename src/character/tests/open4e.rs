//! The sample has Strength +4, Constitution +3, Wisdom +2, training +3, and class +2 to saves.

use crate::character::{Character, Grant, Sheet};
use crate::open4e::Rules;
use crate::play::{Entry, Setup, Status};
use crate::testing::{granting, roll, voided};
use crate::{Outcome, System};

#[test]
fn a_conditional_bonus_competes_only_while_it_is_on() {
    let mut warrior = Character::sample(System::Open4e);
    assert_eq!(warrior.total_of("Resolve"), 2 + 3 + 2);
    warrior.effects[1].on = true;
    assert_eq!([warrior.total_of("Resolve"), warrior.total_of("Insight")], [2 + 3 + 5, 2]);
}

#[test]
fn a_critical_hit_deals_the_most_that_its_dice_can() {
    let mut warrior = Character::sample(System::Open4e);
    warrior.effects.push(granting("Rage", Grant::Damage, "2d6"));
    let attack = warrior.prepared("Greataxe", Rules::default()).stat.check.against(20);
    assert_eq!(roll(&attack, &[19]).verdict().unwrap().outcome, Some(Outcome::CriticalSuccess));
    assert_eq!(warrior.damage_notation("Greataxe"), ["1d12+4, 2d6", "16, 12"]);
}

#[test]
fn a_save_ends_its_condition_until_it_is_voided() {
    let mut warrior = Character::sample(System::Open4e);
    warrior.switch("Poisoned", true);
    let Sheet::Open4e(sheet) = &warrior.sheet else { unreachable!() };
    let mut setup = Setup::new(System::Open4e);
    setup.choose_save(&warrior.stat("Endurance").unwrap(), &sheet.ongoing[0]);
    let prepared = setup.prepare(Some(&warrior), Status::default());
    assert_eq!(prepared.label, "Save against Poisoned");

    // +8 against 15.
    let [failed, passed] =
        [6, 7].map(|die| Entry::of_stat(&prepared, "", roll(&prepared.stat.check, &[die])));
    let steps = [(None, &failed), (Some(&failed), &passed), (Some(&passed), &voided(&passed))];
    let conditions = steps.map(|(before, entry)| {
        entry.update_sheet(before, &mut warrior);
        warrior.sheet.rules().conditions().concat()
    });
    assert_eq!(conditions, ["Poisoned", "", "Poisoned"]);
}
