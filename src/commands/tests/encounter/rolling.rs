use super::*;

#[test]
fn a_foe_has_its_listed_numbers_with_conditions_and_the_attack_penalty() {
    let mut fight = Fight::started(1);
    let foe = fight.foes[0];
    let bonuses =
        |fight: &Fight| fight.get(foe).attacks().iter().map(|line| line.bonus).collect::<Vec<_>>();
    let totals = |lines: Vec<(_, _, i32)>| Vec::from_iter(lines.iter().map(|line| line.2));
    assert_eq!(totals(fight.get(foe).stats()), [14, 15, 11, -1, 15, 9, 12, 14]);
    assert_eq!(bonuses(&fight), [17, 15, 13]);
    fight.strike("Jaws", &[1, 1, 1, 1]);
    assert_eq!(bonuses(&fight), [12, 11, 8]);
    let frightened = listed("Frightened", 2);
    fight.run(|device, id| encounter::gain(device, id, &[foe], &frightened));
    fight.next();
    assert_eq!(bonuses(&fight), [16, 14, 12]);
    assert_eq!(totals(fight.get(foe).defenses()), [22, 21]);
}

#[test]
fn a_strike_is_judged_against_the_members_ac_and_dealt_only_when_applied() {
    let mut fight = Fight::started(1);
    let ac = fight.get(fight.hero).in_play.unwrap().total_of("AC");
    let record = fight.strike("Jaws", &[20, 1, 1, 2, 3, 4]);
    assert_eq!(record.target(), Some(ac.into()));
    let dealt = queries::shares(fight.tab.store(), fight.id).remove(0).hit.unwrap().dealt();
    let dealt = dealt.iter().map(|part| format!("{} {}", part.amount, part.kind));
    assert_eq!(Vec::from_iter(dealt), ["18 piercing", "5 piercing", "8 acid"]);
    assert_eq!(fight.hit_points(fight.hero), 40);
    fight.apply();
    assert_eq!(fight.hit_points(fight.hero), 9);
    assert_eq!(queries::shares(fight.tab.store(), fight.id), []);
    let roll = fight.tab.roll_ids()[0];
    assert!(fight.tab.reroll(roll, Reroll::HeroPoint, 5).is_err());
    fight.strike("Tail", &[20, 1, 1]);
    fight.apply();
    assert_eq!(fight.get(fight.hero).in_play.unwrap().titles()[0], "2d4 persistent bleed damage");
}

#[test]
fn one_save_gives_each_foe_its_share() {
    let mut fight = Fight::started(4);
    let foes = fight.foes.clone();
    let spell = call_for(System::Pf2e, "Reflex", 20).against(basic("11 fire, 11 cold"));
    fight.run(|device, id| encounter::roll_saves(device, id, &foes, &spell, dice(&[19, 9, 8, 1])));
    fight.apply();
    let lost: Vec<_> = foes.iter().map(|&foe| 90 - fight.hit_points(foe)).collect();
    assert_eq!(lost, [0, 11 + 3, 22 + 3, 44 + 3]);
}

#[test]
fn a_typed_foe_fights_in_every_system() {
    for &system in System::ALL {
        let mut fight = Fight::against(&typed_foe(system), 1);
        let (foe, hero) = (fight.foes[0], fight.hero);
        fight.run(|device, id| encounter::roll_initiative(device, id, None, dice(&[4, 4, 4])));
        let initiative = fight.order().participant(foe).unwrap().initiative.unwrap().total;
        assert_eq!(initiative, if system == System::D616 { 14 } else { 6 }, "{system:?}");
        fight.next();

        let defense = typed_foe(system).attacks[0].defense(system);
        fight.run(|device, id| encounter::set_defense(device, id, hero, &defense, 9));
        assert_eq!(fight.strike("Club", &[4, 4, 4]).outcome, Some(Outcome::Success));
        fight.apply();
        assert_eq!(fight.hit_points(hero), if system == System::D616 { 31 } else { 34 });

        let (save, target) = match system {
            System::Pf2e => ("Will", 6),
            System::D616 => ("Agility", 14),
            _ => ("Dexterity", 6),
        };
        let blast = call_for(system, save, target).against(basic("21"));
        fight.run(|device, id| encounter::roll_saves(device, id, &[foe], &blast, dice(&[4, 4, 4])));
        fight.apply();
        // Marvel rounds a half up.
        assert_eq!(fight.hit_points(foe), if system == System::D616 { 19 } else { 20 });
        fight.harm(foe, 20, "");
        assert!(fight.order().participant(foe).unwrap().fallen);
    }
}

#[test]
fn a_foe_that_cannot_be_rolled_is_refused_with_the_reason() {
    let mut foe = typed_foe(System::Psr);
    foe.attacks[0].damage[0].dice = "lots".into();
    assert!(foe.fault().unwrap().starts_with("Club: “lots”"));
    foe.hit_points = None;
    let mut tab = Tab::new();
    assert!(tab.run(|device| foes::save(device, None, &foe)).is_err());
    assert!(tab.records().is_empty());
}
