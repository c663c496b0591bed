use super::{random_play::*, table::*};

fn roll_due(tab: &mut Tab, who: CharacterId, faces: &[u32]) -> Result<Vec<RollId>, RollError> {
    let due = tab.character(who).due()[0];
    tab.run(|device| outcomes::roll_due(device, who, due, dice(faces)))
}

fn attack(tab: &mut Tab, who: CharacterId, stat: &str, attack: Option<Attack>) -> (u32, RollId) {
    let mut setup = tab.next_roll(who, stat).setup;
    setup.attack = attack;
    let next = NextRoll::new(&tab.store().player(who).unwrap(), &setup);
    (next.earlier_attacks(), tab.throw(&next, &[10]).unwrap())
}

#[test]
fn one_count_serves_strikes_and_manoeuvres_but_not_reactions() {
    let (mut tab, who) = playing(System::Pf2e);
    assert_eq!(attack(&mut tab, who, "Rapier", None).0, 0);
    assert_eq!(attack(&mut tab, who, "Rapier", Some(Attack::Reaction)).0, 0);
    assert_eq!(attack(&mut tab, who, "Athletics", None).0, 0);
    let (step, trip) = attack(&mut tab, who, "Athletics", Some(Attack::Next));
    assert_eq!((step, tab.reopened().next_roll(who, "Dagger").earlier_attacks()), (1, 2));
    tab.void(trip);
    assert_eq!(attack(&mut tab, who, "Dagger", None).0, 1);
    attack(&mut tab, who, "Dagger", Some(Attack::After(0)));
    assert_eq!(tab.character(who).state.turn.attacks, 1);
    tab.change(who, Change::EndTurn);
    assert_eq!(attack(&mut tab, who, "Dagger", None).0, 0);
}

#[test]
fn a_shield_drops_at_the_next_turn_which_a_strike_or_a_spell_starts() {
    let changes = [Change::StartTurn, Change::Attack(Attack::Next), Change::EndTurn];
    for next in changes.map(Some).into_iter().chain([None]) {
        let (mut tab, who) = playing(System::Pf2e);
        for _ in 0..2 {
            tab.gain(who, "ShieldRaised", 2);
            tab.change(who, Change::EndTurn);
            assert_eq!(tab.character(who).total_of("AC"), 22);
        }
        match next {
            Some(change) => tab.change(who, change),
            None => super::actions::use_something(&mut tab, who, 2),
        }
        assert_eq!(tab.character(who).total_of("AC"), 20);
    }
}

#[test]
fn a_new_timed_effect_with_several_rules_ends_with_its_rounds() {
    let (mut tab, who) = playing(System::Pf2e);
    let mut rage = Source::new("Rage", Rule::new(Gives::TemporaryHp, 6, ""));
    rage.rules.push(Rule::new(Gives::Modifier, -1, "").on(Scope::Defenses));
    let id = rage.id;
    tab.edit(who, |own| own.sources = vec![Source { lasts: Duration::Rounds(2), ..rage }]);
    tab.change(who, tab.character(who).switching(id, true));
    let after = [(); 3].map(|()| {
        tab.change(who, Change::EndTurn);
        (tab.character(who).total_of("AC"), tab.character(who).state.temporary)
    });
    assert_eq!(after, [(19, 6), (19, 6), (20, 0)]);
}

#[test]
fn the_highest_persistent_damage_is_due_until_its_flat_check_succeeds() {
    let (mut tab, who) = playing(System::Pf2e);
    for dice in ["1d4", "2d6"] {
        tab.receive(who, ActiveSource::persistent(dice, "fire"));
    }
    tab.change(who, Change::EndTurn);
    assert!(matches!(roll_due(&mut tab, who, &[3, 4]), Err(RollError::NeedsDie(_))));
    assert_eq!((tab.left(who), tab.reopened().character(who).due().len()), (35, 1));
    roll_due(&mut tab, who, &[3, 4, 14]).unwrap();
    assert_eq!((tab.left(who), tab.character(who).due()), (28, vec![]));
    tab.change(who, Change::EndTurn);
    roll_due(&mut tab, who, &[1, 1, 15]).unwrap();
    assert_eq!((tab.left(who), tab.character(who).titles().len()), (26, 1));
}

#[test]
fn a_recovery_check_is_due_once_a_turn_and_leaves_the_character_unconscious() {
    let (mut tab, who) = playing(System::Pf2e);
    tab.hurt(who, &Hit::of(35, ""));
    roll_due(&mut tab, who, &[5]).unwrap();
    assert_eq!((tab.vitals(who)[0], tab.character(who).due()), (2, vec![]));
    tab.change(who, Change::EndTurn);
    roll_due(&mut tab, who, &[20]).unwrap();
    assert_eq!(tab.character(who).titles(), ["Unconscious", "Prone", "Wounded 1"]);
    let wounded = [1, 34].map(|healed| {
        tab.heal(who, healed);
        tab.rest(who, Rest::TenMinutes);
        tab.vitals(who)[1]
    });
    assert_eq!(wounded, [1, 0]);
}

#[test]
fn stunned_takes_actions_and_frightened_falls_until_each_is_used_up() {
    let (mut tab, who) = playing(System::Pf2e);
    tab.gain(who, "Stunned", 4);
    tab.gain(who, "Frightened", 2);
    assert_eq!(tab.character(who).due(), [Due::Actions]);
    for (actions, frightened) in [(Some(0), 2), (Some(2), 1), (None, 0)] {
        let now = tab.character(who);
        assert_eq!((now.fight().actions(&now), now.value("Frightened")), (actions, frightened));
        tab.change(who, Change::EndTurn);
    }
}

#[test]
fn open_4e_saves_are_due_for_the_sheets_conditions_and_for_any_other() {
    let (mut tab, who) = playing(System::Open4e);
    tab.change(who, Change::Switch(SourceId::named("Poisoned"), true));
    tab.receive(who, listed("Dazed", 0).lasting(Duration::SaveEnds));
    tab.change(who, Change::EndTurn);
    for (face, target) in [(2, 15), (5, 10)] {
        let id = roll_due(&mut tab, who, &[face]).unwrap()[0];
        assert_eq!(tab.record(id).target(), Some(target));
    }
    assert_eq!(tab.character(who).titles(), ["Poisoned"]);
    assert_eq!(tab.character(who).due(), []);
    tab.hurt(who, &Hit::of(31, ""));
    tab.rest(who, Rest::Night);
    assert_eq!((tab.left(who), tab.character(who).titles().len()), (32, 0));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn undoing_from_history_restores_each_earlier_state(changes in vec((member(), change()), 1..50)) {
        let (mut tab, mut before) = (party(), Vec::new());
        for (who, change) in changes {
            before.push(tab.store().characters());
            tab.change(id_of(&tab, who), change);
        }
        for event in queries::history_events(tab.store(), usize::MAX) {
            tab.run(|device| undo(device, event.id)).unwrap();
            prop_assert_eq!(Some(tab.store().characters()), before.pop());
        }
        prop_assert!(before.is_empty());
    }
}
