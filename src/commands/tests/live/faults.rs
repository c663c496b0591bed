use super::*;

#[test]
fn what_cannot_be_read_is_set_aside_once_and_breaks_nothing() {
    let mut game = Game::new(System::Pf2e, 1);
    let from = queries::table(game.store(1)).unwrap().me;
    let saying = |sort, body| {
        let post = SentPost { sort, id: PostId::of("x"), revision: 1, body };
        Message { from, number: 0, after: 0, posts: vec![post] }.to_bytes()
    };
    let guest =
        |name: String| saying(PostKind::Guest, Body::Guest(Guest { name, character: None }));
    let addressed = AddressedCall {
        link: "#/call?sum=1".into(),
        to: vec![from],
        is_for_all: false,
        made: None,
    };
    let sound = guest("Zed".into());
    let cases = [
        (Vec::new(), Fault::Damaged),
        (sound[..sound.len() - 3].to_vec(), Fault::Damaged),
        (saying(PostKind::Call, Body::Call(addressed)), Fault::Damaged),
        ([&[5], &sound[1..]].concat(), Fault::Newer),
        (vec![1; 4_096], Fault::TooLarge),
        (guest("a".repeat(9_000)), Fault::TooLarge),
    ];
    cases.iter().for_each(|(bytes, _)| game.publish(bytes.clone()));
    let call = game.call(Mode::Open, 12);
    game.answer(1, 5);
    game.connect(GM);

    assert_eq!(queries::reception(game.store(GM)).faults(), cases.map(|(_, fault)| fault));
    assert_eq!((game.rows(call).len(), queries::guests(game.store(GM)).len()), (1, 1));
    game.publish(Vec::new());
    game.hear(GM, &game.cache.clone(), Heard::Early);
    game.run(GM, table::dismiss_faults);
    game.connect(GM);
    assert_eq!(queries::reception(game.store(GM)).faults(), []);
}

#[test]
fn a_reconnection_sends_nothing_unless_the_relay_has_forgotten() {
    let mut game = Game::new(System::D616, 2);
    game.phones[2].read = None;
    game.call(Mode::Open, 12);
    let before = game.traffic.len();
    game.now += 60_000;
    game.reload(GM);
    game.connect(GM);
    game.settle();
    assert_eq!(game.traffic.len(), before);

    game.restart_relay();
    (0..3).for_each(|phone| game.connect(phone));
    game.settle();
    assert_eq!(queries::waiting_calls(game.store(2)).len(), 1);
    assert_eq!(game.traffic.len(), before + 3);
}

#[test]
fn a_table_that_is_taken_up_a_week_later_brings_no_old_call_back() {
    let mut game = Game::new(System::Psr, 1);
    game.call(Mode::Open, 12);
    game.now += 7 * DAY;
    game.restart_relay();
    (0..2).for_each(|phone| game.connect(phone));
    let newcomer = game.seat("Zed", None);
    assert_eq!(queries::waiting_calls(game.store(1)), []);
    assert_eq!(queries::guests(game.store(newcomer)).len(), 2);
    assert!(queries::options(game.store(newcomer)).is_some());
}

#[test]
fn a_call_that_a_replay_lacked_is_found_by_the_next_replay_or_by_the_next_message() {
    for way in ["a later replay", "asking again", "no echo"] {
        let mut game = Game::new(System::Pf2e, 1);
        game.phones[1].read = None;
        game.phones[GM].read = game.phones[GM].read.filter(|_| way != "no echo");
        game.call(Mode::Open, 12);
        if let Outgoing::Send(message) = game.outgoing(GM) {
            game.publish(message.to_bytes());
            game.run(GM, |device| table::delivered(device, &message));
        }
        let late = game.cache.pop().unwrap();
        game.phones[GM].read = game.phones[GM].read.map(|_| game.cache.len());
        game.connect(1);
        game.now += 60_000;
        assert_eq!(queries::waiting_calls(game.store(1)), []);
        match way {
            "a later replay" => _ = game.hear(1, &[late], Heard::Recheck),
            "no echo" => game.connect(GM),
            _ => {
                game.act(GM, |device| table::change_options(device, |own| own.shows_all = true));
                assert!(queries::is_missing_news(game.store(1)));
                game.run(1, table::ask_again);
            }
        }
        game.settle();
        assert_eq!(queries::waiting_calls(game.store(1)).len(), 1, "{way}");
        assert!(!queries::is_missing_news(game.store(1)), "{way}");
    }
}

#[test]
fn an_offer_that_was_answered_is_not_made_again_to_one_who_comes_back() {
    let mut game = Game::new(System::Pf2e, 1);
    let (fight, _) = game.fight(&thug(System::Pf2e), 1);
    game.hurt(fight, 1, 5);
    game.accept(1);
    game.hurt(fight, 1, 7);
    for by_another_table in [false, true] {
        game.act(1, table::leave);
        by_another_table.then(|| game.run(1, |device| table::start(device, Relay::public())));
        game.rejoin(1);
        game.settle();
        assert_eq!((queries::waiting_offers(game.store(1)).len(), game.hit_points(1)), (1, 35));
    }
    game.accept(1);
    assert_eq!([game.hit_points(1), game.party_copy(1).left()], [28; 2]);
}

#[test]
fn an_open_offer_outlasts_the_table() {
    let mut game = Game::new(System::Pf2e, 1);
    let (fight, _) = game.fight(&thug(System::Pf2e), 1);
    game.hurt(fight, 1, 5);
    game.act(GM, table::leave);
    assert_eq!(queries::table(game.store(1)), None);
    game.accept(1);
    assert_eq!((game.hit_points(1), game.store(1).has::<Table>(())), (35, false));
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn no_change_to_a_message_panics(changes in vec(any::<(usize, usize, u8)>(), 100)) {
        let mut game = Game::new(System::Pf2e, 1);
        game.call(Mode::Open, 12);
        game.answer(1, 5);
        let sound = game.traffic.len();
        for (pick, at, byte) in changes {
            let mut bytes = game.traffic[pick % sound].1.clone();
            let at = at % bytes.len();
            bytes[at] = byte;
            game.publish(bytes);
        }
        let call = game.call(Mode::Open, 12);
        prop_assert!(queries::waiting_calls(game.store(1)).iter().any(|waiting| waiting.call.id == call));
    }
}
