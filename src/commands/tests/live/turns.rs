//! One turn on every device.

use super::*;
use crate::commands::table::EndOfTurn;
use crate::play::encounter::Guise;

fn turn(round: u32, name: &str) -> Option<(u32, String)> {
    Some((round, name.into()))
}

fn rounds_left(who: &InPlay) -> Vec<Duration> {
    who.state.active.iter().map(|each| each.duration).collect()
}

#[test]
fn a_turn_ends_once_whoever_taps_and_the_next_starts_afresh() {
    for way in ["player", "GM", "player, GM", "GM, player", "both at once", "asleep"] {
        let mut game = Game::new(System::Pf2e, 2);
        let ((fight, _), ash) = (game.fight(&thug(System::Pf2e), 1), game.who(1));
        game.tab(1).gain(ash, "Frightened", 2);
        (0..2).for_each(|_| _ = game.attack(1, 5));
        game.tab(1).raise_shield(ash);
        game.settle();
        game.is_slow = way == "both at once";
        game.phones[1].read = game.phones[1].read.filter(|_| way != "asleep");
        if !["GM", "GM, player", "asleep"].contains(&way) {
            assert_eq!(game.end_turn(1), EndOfTurn::Ended);
        }
        if way != "player" {
            let tapped = game.act(GM, |device| table::next_turn(device, fight));
            assert_eq!(tapped.is_err(), way == "player, GM");
        }
        if way == "GM, player" {
            assert_eq!(game.end_turn(1), EndOfTurn::NotTheirs);
        }
        game.is_slow = false;
        game.settle();
        assert_eq!(
            [GM, 2].map(|phone| game.turn_on(phone)),
            [turn(1, "Bree"), turn(1, "Bree")],
            "{way}"
        );
        (0..2).for_each(|_| game.next_turn(fight));
        game.mend();
        assert_eq!(game.turn_on(1), turn(2, "Ash"), "{way}");
        assert_eq!(
            (game.own(1).titles(), game.own(1).state.turn.attacks),
            (vec!["Frightened 1".into()], 0),
            "{way}"
        );
        assert_eq!(game.party_copy(1).titles(), ["Frightened 1"]);
    }
}

#[test]
fn the_turn_passes_with_one_message_also_while_the_gm_sleeps_and_the_gm_can_undo_it() {
    let mut game = Game::new(System::Pf2e, 2);
    let ((fight, _), ash) = (game.fight(&thug(System::Pf2e), 1), game.who(1));
    game.tab(1).gain(ash, "Frightened", 2);
    game.attack(1, 5);
    let before = game.traffic.len();
    game.phones[GM].read = None;
    assert_eq!([1, 2].map(|phone| game.end_turn(phone)), [EndOfTurn::Ended, EndOfTurn::Ended]);
    game.mend();
    assert_eq!((game.turn_on(1), game.traffic.len() - before), (turn(1, "Thug"), 2));

    (0..2).for_each(|_| _ = game.gm(|device| undo_last(device, fight)));
    assert_eq!([GM, 1, 2].map(|phone| game.turn_on(phone)), [(); 3].map(|()| turn(1, "Ash")));
    assert_eq!(
        (game.own(1).titles(), game.own(1).state.turn.attacks),
        (vec!["Frightened 2".into()], 1)
    );
    game.end_turn(1);
    assert_eq!(
        (game.turn_on(GM), game.own(1).titles()),
        (turn(1, "Bree"), vec!["Frightened 1".into()])
    );
}

#[test]
fn a_phone_that_is_offline_can_end_a_turn_that_it_has_not_heard_of() {
    let mut game = Game::new(System::Pf2e, 2);
    let ((fight, _), bree) = (game.fight(&thug(System::Pf2e), 1), game.who(2));
    game.tab(2).gain(bree, "Frightened", 2);
    game.phones[2].read = None;
    game.next_turn(fight);
    game.run(2, |device| table::end_turn(device, true));
    game.catch_up(2);
    assert_eq!(game.own(2).titles(), ["Frightened 1"]);
    game.mend();
    assert_eq!(
        (game.turn_on(GM), game.own(2).titles()),
        (turn(1, "Thug"), vec!["Frightened 1".into()])
    );
}

#[test]
fn a_duration_counts_on_its_makers_turn_however_late_it_is_accepted() {
    for is_late in [false, true] {
        let mut game = Game::new(System::Pf2e, 2);
        let (fight, _) = game.fight(&thug(System::Pf2e), 1);
        (0..2).for_each(|_| game.next_turn(fight));
        let (ash, slowed) = ([CombatantId::of_owner(game.who(1))], listed("Slowed", 1));
        game.gm(|device| {
            encounter::gain(device, fight, &ash, &slowed.lasting(Duration::Rounds(2)))
        });
        (!is_late).then(|| game.accept(1));
        (0..2).for_each(|_| game.next_turn(fight));
        (!is_late).then(|| assert_eq!(rounds_left(&game.own(1)), [Duration::Rounds(2)]));
        game.next_turn(fight);
        is_late.then(|| game.accept(1));
        assert_eq!(rounds_left(&game.own(1)), [Duration::Rounds(1)]);
        (0..2).for_each(|_| game.next_turn(fight));
        assert_eq!(game.party_copy(1).titles(), ["Slowed 1"]);
        game.next_turn(fight);
        assert_eq!([game.own(1), game.party_copy(1)].map(|who| who.titles().len()), [0; 2]);
    }
}

#[test]
fn an_allys_effect_counts_on_the_allys_turn_until_the_fight_ends() {
    let mut game = Game::new(System::Open4e, 2);
    let (fight, _) = game.fight(&thug(System::Open4e), 1);
    let effect =
        Source { lasts: Duration::Rounds(3), ..bonus("Rally", System::Open4e).switched_off() };
    let power = Power { id: PowerId::named("Rally"), effect: Some(effect.id), ..Power::default() };
    let (giver, ally, intent) = (game.who(1), game.who(2), Intent::Power(power.id));
    game.tab(1).edit(giver, |own| (own.sources, own.powers) = (vec![effect], vec![power]));
    let roll = game.perform(1, &intent);
    game.act(1, |device| table::give(device, roll, ally, true));
    game.accept(2);
    (0..2).for_each(|_| game.next_turn(fight));
    assert_eq!(rounds_left(&game.own(2)), [Duration::Rounds(3)]);
    game.next_turn(fight);
    assert_eq!([1, 2].map(|phone| rounds_left(&game.own(phone))), [[Duration::Rounds(2)]; 2]);
    game.gm(|device| encounter::end(device, fight));
    assert_eq!(game.own(2).state.active[0].maker, Maker::Unknown);
}

#[test]
fn one_who_delays_or_joins_late_has_no_turn_too_many() {
    let mut game = Game::new(System::Pf2e, 2);
    let ((fight, _), ash) = (game.fight(&thug(System::Pf2e), 1), game.who(1));
    game.tab(1).gain(ash, "Frightened", 4);
    game.gm(|device| encounter::delay(device, fight));
    game.gm(|device| encounter::resume(device, fight, CombatantId::of_owner(ash)));
    assert_eq!((game.turn_on(1), game.own(1).value("Frightened")), (turn(1, "Ash"), 4));
    game.end_turn(1);
    game.act(1, table::leave);
    (0..6).for_each(|_| game.next_turn(fight));
    game.rejoin(1);
    game.settle();
    assert_eq!((game.turn_on(1), game.own(1).value("Frightened")), (turn(3, "Thug"), 3));
}

#[test]
fn the_end_of_a_fight_brings_no_older_one_back() {
    let mut game = Game::new(System::Psr, 1);
    let [(older, _), (newer, _)] = [(); 2].map(|()| game.fight(&thug(System::Psr), 1));
    game.gm(|device| encounter::end(device, newer));
    assert_eq!(game.turn_on(1), None);
    game.next_turn(older);
    assert_eq!(game.turn_on(1), turn(1, "Thug"));
}

#[test]
fn a_display_sees_what_the_gm_shows_of_foes_and_sends_nothing() {
    let mut game = Game::new(System::Pf2e, 1);
    let (display, invitation) =
        (game.add_phone(), queries::table(game.store(GM)).unwrap().invitation);
    let before = game.traffic.len();
    game.run(display, |device| table::join_as_display(device, &invitation));
    game.mend();
    assert_eq!(game.traffic.len(), before);

    game.is_slow = true;
    let (fight, foes) = game.fight(&thug(System::Pf2e), 2);
    let guises = [
        Guise { is_hidden: true, ..Guise::default() },
        Guise { alias: "Monk".into(), is_hidden: false },
    ];
    for (&foe, guise) in foes.iter().zip(&guises) {
        game.gm(|device| encounter::disguise(device, fight, foe, guise));
    }
    game.is_slow = false;
    game.gm(|device| encounter::harm(device, fight, &foes, &Hit::of(400, ""), false));
    let seen = |game: &Game| {
        let places = queries::turn_order(game.store(display)).unwrap().places.into_iter();
        Vec::from_iter(places.map(|place| (place.name, place.is_hurt)))
    };
    assert_eq!(seen(&game), [("Ash".into(), false), ("Monk".into(), false)]);
    game.act(GM, |device| table::change_options(device, |own| own.shows_wounds = true));
    assert_eq!(seen(&game)[1], ("Monk".into(), true));

    game.end_turn(1);
    assert_eq!(game.turn_on(display), turn(1, ""));
    let (ash, options) = (CombatantId::of_owner(game.who(1)), StrikeOptions::default());
    for &foe in &foes {
        game.gm(|device| {
            encounter::strike(device, fight, foe, StatId::named("Club"), ash, &options, always(19))
        });
        game.gm(|device| encounter::apply_shares(device, fight, None, false, None));
        let slowed = listed("Slowed", 1).lasting(Duration::Rounds(2));
        game.gm(|device| encounter::gain(device, fight, &[ash], &slowed));
        game.next_turn(fight);
    }
    let causes =
        queries::waiting_offers(game.store(1)).into_iter().map(|own| own.offer.unwrap().cause);
    assert_eq!(Vec::from_iter(causes), ["Something unseen", "", "Monk’s Club", ""]);
    let overheard = format!("{:?}", game.overheard());
    assert!(!overheard.contains("Thug") && !overheard.contains(&foes[0].to_string()));
}

#[test]
fn what_the_gm_recorded_while_a_player_was_away_is_offered_once() {
    let mut game = Game::new(System::Pf2e, 1);
    let (fight, _) = game.fight(&thug(System::Pf2e), 1);
    game.act(1, table::leave);
    game.hurt(fight, 1, 7);
    let (target, prone) = ([CombatantId::of_owner(game.who(1))], SourceId::listed("Prone"));
    game.gm(|device| encounter::gain(device, fight, &target, &ActiveSource::known(prone)));
    assert_eq!(game.party_copy(1).left(), 33);
    for _ in 0..2 {
        game.rejoin(1);
        game.settle();
        queries::waiting_offers(game.store(1)).iter().for_each(|_| game.accept(1));
        for who in [game.own(1), game.party_copy(1)] {
            assert_eq!((who.left(), who.titles()), (33, vec!["Prone".into()]));
        }
        game.act(1, table::leave);
    }
}

#[test]
fn an_undone_turn_takes_back_the_damage_that_its_end_brought() {
    for (system, burning) in [
        (System::D616, ActiveSource::known(SourceId::listed("Ablaze"))),
        (System::Pf2e, ActiveSource::persistent("5", "fire")),
        (System::Open4e, ActiveSource::persistent("5", "fire")),
    ] {
        let mut game = Game::new(system, 1);
        let ((fight, _), who) = (game.fight(&thug(system), 1), game.who(1));
        let gain = game.own(1).gaining(burning).unwrap();
        game.tab(1).change(who, gain);
        for _ in 0..2 {
            game.end_turn(1);
            let due = game.own(1).due()[0];
            game.act(1, |device| outcomes::roll_due(device, who, due, always(16))).unwrap();
            assert_eq!(game.party_copy(1).left(), 35, "{system:?}");
            game.gm(|device| undo_last(device, fight));
            assert_eq!(
                (game.hit_points(1), game.own(1).titles().len(), game.own(1).due()),
                (40, 1, vec![])
            );
        }
    }
}

#[test]
fn a_player_is_marked_until_a_hit_that_the_gm_took_back_is_off_their_sheet() {
    let mut game = Game::new(System::Pf2e, 1);
    let ((fight, _), ash) =
        (game.fight(&thug(System::Pf2e), 1), CombatantId::of_owner(game.who(1)));
    game.gm(|device| encounter::harm(device, fight, &[ash], &hit("7"), false));
    game.accept(1);
    let seen =
        |game: &Game| (game.party_copy(1).left(), queries::out_of_date(game.store(GM), fight));
    assert_eq!(seen(&game), (33, vec![]));
    game.gm(|device| undo_last(device, fight));
    assert_eq!(seen(&game), (33, vec![ash]));
    game.accept(1);
    assert_eq!(seen(&game), (40, vec![]));
}
