use super::*;
use crate::systems::open4e::sheet;

/// Constitution +2 and 30 hit points.
fn hero() -> Hero {
    Hero::new(
        Sheet::Open4e(sheet::Sheet { abilities: [1, 0, 2, 0, 0, 0], ..sheet::Sheet::blank() }),
        Some(30),
    )
}

fn vitals(hero: &Hero) -> (i32, u32, u32) {
    (hero.now().left(), hero.tally("Vitality"), hero.tally("Reserves"))
}

fn spend_a_reserve(hero: &mut Hero) {
    hero.tab.run(|device| fight::buy_healing(device, hero.who)).unwrap();
}

#[test]
fn bloodied_heal_value_vitality_and_fortitude_follow_from_two_numbers() {
    let mut hero = hero();
    assert_eq!((vitals(&hero), hero.now().total_of("Fortitude")), ((30, 7, 7), 12));
    hero.hurt("14");
    assert_eq!(hero.mark(), None);
    hero.hurt("1");
    assert_eq!(hero.mark(), Some(Mark::Bloodied));
    spend_a_reserve(&mut hero);
    assert_eq!(vitals(&hero), (23, 7, 6));
}

#[test]
fn damage_past_zero_costs_vitality_and_so_does_each_failed_check() {
    let mut hero = hero();
    hero.hurt("25");
    hero.hurt("25");
    assert_eq!((vitals(&hero), hero.mark()), ((0, 5, 5), Some(Mark::Dying)));
    assert!(hero.try_rest(Rest::TenMinutes).is_err());
    hero.settle(&[12]);
    assert_eq!((vitals(&hero), hero.now().due()), ((0, 4, 4), vec![]));
    hero.end_turn();
    hero.tab.change(hero.who, Change::StartTurn);
    hero.settle(&[13]);
    assert_eq!((vitals(&hero), hero.mark()), ((0, 4, 4), Some(Mark::Unconscious)));
    hero.hurt("33");
    assert_eq!(hero.mark(), Some(Mark::Dead));
}

#[test]
fn an_extended_rest_spends_the_reserves_and_then_returns_one_vitality() {
    let mut hero = hero();
    hero.hurt("50");
    (0..3).for_each(|_| spend_a_reserve(&mut hero));
    hero.hurt("20");
    assert_eq!(vitals(&hero), (4, 5, 2));
    hero.try_rest(Rest::Night).unwrap();
    assert_eq!(vitals(&hero), (20, 6, 6));
}

#[test]
fn a_power_comes_back_as_often_as_it_says() {
    let mut hero = hero();
    let powers =
        [("Jab", Frequency::AtWill), ("Lunge", Frequency::Encounter), ("Storm", Frequency::Daily)];
    for (name, frequency) in powers {
        hero.learn(name, Power { frequency: Some(frequency), ..Power::default() });
    }
    for (rest, ready) in [
        (None, [true; 3]),
        (None, [true, false, false]),
        (Some(Rest::TenMinutes), [true, true, false]),
        (Some(Rest::Night), [true; 3]),
    ] {
        rest.into_iter().for_each(|rest| hero.try_rest(rest).unwrap());
        assert_eq!(powers.map(|(name, _)| hero.use_power(name, &[]).is_ok()), ready, "{rest:?}");
    }
}

#[test]
fn ongoing_damage_asks_for_its_save_each_turn_until_one_succeeds() {
    let mut hero = hero();
    let save = EndingSave { target: Some(15), ..EndingSave::default() };
    hero.tab.receive(hero.who, ActiveSource { save, ..ActiveSource::persistent("5", "fire") });
    for (face, left, conditions) in [(3, 25, 1), (14, 20, 0)] {
        hero.end_turn();
        hero.settle(&[face]);
        assert_eq!((hero.now().left(), hero.now().titles().len()), (left, conditions));
    }
}

#[test]
fn typed_ongoing_damage_waits_is_saved_against_at_the_check_and_is_never_doubled() {
    for dice in [
        "1d6+2 fire plus 5 ongoing fire",
        "1d6 + 2, and ongoing 5 fire damage (save ends).",
        "1d6+2+5 Ongoing",
    ] {
        for (face, at_once) in [(15, 5), (20, 8)] {
            let mut hero = hero();
            let attack = sheet::Skill {
                id: StatId::named("Wand"),
                name: "Wand".into(),
                ..Default::default()
            };
            hero.tab.edit(hero.who, |own| {
                if let Sheet::Open4e(sheet) = &mut own.sheet {
                    sheet.attacks.push(sheet::Skill {
                        damage: dice.into(),
                        damage_type: "fire".into(),
                        ..attack
                    });
                }
            });
            let (stat, damage_type) = (Some(StatId::named("Wand")), "fire".into());
            hero.learn(
                "Scorch",
                Power { stat, dice: dice.into(), damage_type, ..Power::default() },
            );
            for roll in [
                hero.use_power("Scorch", &[face]).unwrap(),
                hero.tab.roll(hero.who, "Wand", &[face]),
            ] {
                let offer = hero.tab.record(roll).damage_options(&hero.now()).remove(0);
                hero.tab
                    .run(|device| rolls::roll_damage(device, roll, &offer, &mut Always(3)))
                    .unwrap();
                let preview = hero.now().preview_hit(&hero.sent(roll), false).unwrap();
                assert_eq!(
                    (preview.amount, &*preview.gained[0]),
                    (at_once, "5 ongoing fire damage"),
                    "{dice}"
                );
                assert_eq!(preview.conditions()[0].save.target, Some(face as i32 + 1));
            }
        }
    }
}
