use crate::character::Character;
use crate::dice::{Die, Scripted};
use crate::play::{Damage, DiceRoll, Entry, Snag};
use crate::record::{decode, encode};
use crate::testing::entry;
use crate::{Check, Modifier, Outcome, System};

#[test]
fn an_edit_judges_the_same_die_again_and_withdraws_damage_that_no_longer_fits() {
    let mut hit = entry(&Check::blank(System::Pf2e).against(10), &[19]);
    let offer = Character::sample(System::Pf2e).damage("Dagger", hit.outcome).remove(0);
    hit.damage = Damage::throw(&offer, &mut Scripted::new(&[3])).ok();
    assert_eq!(hit.standing_damage().map(Damage::total), Some(5));
    assert_eq!(decode::<Entry>(&encode(&hit)).as_ref(), Ok(&hit));

    hit.rejudge(&|check| check.modifiers.push(Modifier::bonus(1))).unwrap();
    assert_eq!((hit.total, hit.outcome), (20, Some(Outcome::CriticalSuccess)));
    assert_eq!(hit.standing_damage(), None);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let before = entry(&Check::blank(System::Psr), &[9]);
    let mut after = before.clone();
    assert!(after.rejudge(&|check| check.base = i32::MAX).is_err());
    assert_eq!(after, before);
}

#[test]
fn typed_dice_are_asked_for_one_by_one_and_each_is_rerolled_once() {
    let throw = |faces| DiceRoll::throw("", "1d6+1d8", &mut Scripted::new(faces));
    assert_eq!(throw(&[2]), Err(Snag::Needs(Die::Numbered(8))));
    let better = throw(&[2, 3]).unwrap().reroll(0, &mut Scripted::new(&[5])).unwrap();
    assert_eq!(better.total(), 8);
    assert!(matches!(better.reroll(0, &mut Scripted::new(&[6])), Err(Snag::Refused(_))));
}
