use super::*;

#[test]
fn only_actions_with_the_attack_trait_count_as_attacks() {
    for action in System::Pf2e.fight().common_actions() {
        let mut magus = Player::magus();
        let id = magus.act(&Intent::Action(action.key), Some(20), 10);
        let is_attack = ["Trip", "Grapple", "Shove", "Escape"].contains(&action.name);
        assert_eq!(magus.now().state.turn.attacks, u32::from(is_attack), "{action:?}");
        let record = magus.tab.record(id);
        assert_eq!(record.meaning(), Some(action.line(record.outcome.unwrap())));
    }
}

#[test]
fn the_wait_before_a_new_try_follows_every_outcome() {
    let waits =
        [("Demoralize", "10 minutes."), ("Treat Wounds", "hour."), ("Battle Medicine", "day.")];
    for (name, wait) in waits {
        let action = System::Pf2e.fight().common_actions().iter().find(|each| each.name == name);
        assert!(Outcome::ALL.iter().all(|&outcome| action.unwrap().line(outcome).ends_with(wait)));
    }
}

#[test]
fn treat_wounds_heals_by_its_dc_and_its_outcome() {
    let (mut magus, treat) = (Player::magus(), Intent::Action("TreatWounds".parse().unwrap()));
    assert_eq!(treat.dcs(&magus.now(), &magus.now().stat_named("Medicine")), [15, 20]);
    let lacks = [10, 15, 29, 30, 45].map(|dc| magus.plan(&treat, Some(dc)).lacks);
    assert_eq!(
        lacks,
        [None, None, None, Some(Rank::Master.label()), Some(Rank::Legendary.label())]
    );
    let id = magus.act(&treat, Some(20), 10);
    assert_eq!(magus.follow_up(id), "2d8+10");
    assert_eq!(magus.tab.record(id).healing(), Some(16));
    magus.tab.set_target(id, 15).unwrap();
    assert_eq!((magus.tab.record(id).healing(), magus.follow_up(id)), (None, "4d8".into()));
    magus.tab.set_target(id, 40).unwrap();
    assert_eq!((magus.follow_up(id), magus.tab.record(id).healing()), ("1d8".into(), None));
}

#[test]
fn powers_cost_focus_or_a_use_in_the_other_systems() {
    let power = |name| Intent::Power(PowerId::named(name));
    let mut hero = Player::of(&Character::sample(System::D616));
    let id = hero.act(&power("Furnace blast"), Some(10), 4);
    assert_eq!(hero.tab.record(id).verdict().unwrap().damage, Some(4 * 3 + 3));
    assert_eq!(hero.now().gauge(Pool::Focus).unwrap().current, 55);

    let mut herbalist = Player::of(&Character::sample(System::Psr));
    let id = herbalist.act(&power("Dress a wound"), None, 3);
    assert_eq!((herbalist.tab.record(id).healing(), herbalist.left("Poultices")), (Some(8), 1));

    let mut warrior = Player::of(&Character::sample(System::Open4e));
    let id = warrior.act(&power("Felling blow"), Some(15), 20);
    assert_eq!((warrior.follow_up(id), warrior.left("Fury")), ("28".into(), 0));
    warrior.tab.rest(warrior.who, Rest::EndOfFight);
    assert_eq!(warrior.left("Fury"), 1);
}
