use crate::character::Character;
use crate::pf2e::dying::Vitals;
use crate::pf2e::sheet::RECOVERY_CHECK;
use crate::play::{Setup, Status};
use crate::{Check, Modifier, System, d616, open4e};

#[test]
fn another_stat_clears_the_situation_but_strikes_remember_the_ac() {
    let rogue = Character::sample(System::Pf2e);
    let stat = |name| rogue.stat(name).unwrap();
    let mut setup = Setup::new(System::Pf2e);
    setup.choose_attack(&stat("Rapier"), 0);
    setup.situation = setup.situation.against(21).with(Modifier::bonus(2));
    setup.choose_attack(&stat("Rapier"), 1);
    assert_eq!(setup.prepare(Some(&rogue), Status::default()).stat.check.bonus(), 10 + 2 - 5);

    setup.choose(&stat("Stealth"));
    assert_eq!(setup.situation, Check::blank(System::Pf2e));
    setup.choose(&stat("Concealed"));
    assert_eq!(setup.situation.target, Some(5));
    setup.choose(&stat("Dagger"));
    assert_eq!(setup.situation, Check::blank(System::Pf2e).against(21));
}

#[test]
fn only_a_default_difficulty_follows_the_kind_of_roll() {
    for (before, after) in [(Some(15), Some(10)), (Some(20), Some(20)), (None, None)] {
        let mut setup = Setup::new(System::Open4e);
        setup.situation.target = before;
        setup.situation.change_rules(&|rules| {
            *rules = open4e::Rules { save: true, ..Default::default() }.into()
        });
        assert_eq!(setup.situation.target, after);
    }
}

#[test]
fn a_recovery_check_is_due_only_while_dying() {
    let rogue = Character::sample(System::Pf2e);
    let mut setup = Setup::new(System::Pf2e);
    setup.choose(&rogue.stat(RECOVERY_CHECK).unwrap());
    let due = [0, 3, 4].map(|dying| {
        let status = Status { points: 0, vitals: Vitals { dying, ..Vitals::default() } };
        let prepared = setup.prepare(Some(&rogue), status);
        (prepared.stat.check.target, prepared.obstacle(status).is_none())
    });
    assert_eq!(due, [(None, false), (Some(13), true), (None, false)]);
}

#[test]
fn karma_must_be_in_hand() {
    let setup = Setup::given(Check::new(d616::Rules { karma: true, ..Default::default() }, 0));
    let blocked = [0, 1].map(|points| {
        let status = Status { points, ..Status::default() };
        setup.prepare(None, status).obstacle(status).is_some()
    });
    assert_eq!(blocked, [true, false]);
}
