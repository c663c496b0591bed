//! The messages of a made-up game of four hours with five people. scripts/bench prints the counts.

use super::*;

const PLAYERS: [usize; 4] = [1, 2, 3, 4];

impl Game {
    /// Nothing shares a message with what comes next.
    fn pause(&mut self, seconds: u64) {
        self.settle();
        self.now += seconds * 1000;
    }

    fn call_everyone(&mut self, hero_point: Option<usize>) {
        let call = self.call(Mode::Open, 18);
        self.pause(10);
        for phone in PLAYERS {
            let roll = self.answer(phone, 7).unwrap();
            self.pause(5);
            if hero_point == Some(phone) {
                self.spend_hero_point(phone, roll, 15);
            }
        }
        self.pause(260);
        assert_eq!(self.rows(call).len(), PLAYERS.len());
    }

    /// Four rounds against three foes. Half of the strikes, all aimed, hit, of two a turn for a player and one for a foe.
    fn skirmish(&mut self) {
        let (fight, foes) = self.fight(&thug(System::Pf2e), 3);
        self.settle();
        for round in 0..4 {
            for phone in PLAYERS {
                self.aim(phone, Spread::One, &foes[..1]);
                for face in [6, 1] {
                    self.attack(phone, face);
                    self.pause(35);
                }
                assert_eq!(self.end_turn(phone), table::EndOfTurn::Ended);
                self.pause(5);
                self.deal(fight);
                self.pause(55);
            }
            for (foe, &victim) in PLAYERS[..foes.len()].iter().enumerate() {
                if (foe + round) % 2 == 0 {
                    self.hurt(fight, victim, 4);
                    self.pause(10);
                    self.accept(victim);
                }
                self.pause(45);
                self.gm(|device| table::next_turn(device, fight));
                self.pause(20);
            }
        }
        assert_eq!(self.turn_on(4), Some((5, "Ash".into())));
        assert_eq!(self.lost(foes[0]), 16 * 5);
        self.gm(|device| encounter::end(device, fight));
        for phone in [1, 2] {
            let (dice, ally) = (always(4), self.who(phone));
            let roll = self.run(4, |device| rolls::roll_notation(device, "", "2d8", dice)).unwrap();
            self.run(4, |device| table::give(device, roll, ally, true));
            self.pause(20);
            self.accept(phone);
        }
    }
}

/// Twenty calls for everyone, four hero points, and three fights.
fn messages_on(relay: Relay) -> usize {
    let mut game = Game::on(relay, System::Pf2e, PLAYERS.len());
    game.is_slow = true;
    // The relay's day starts at midnight in UTC, and would start the count afresh.
    assert!(game.now % DAY < DAY - 5 * 3_600_000);
    for call in 1..=20 {
        game.call_everyone((call % 5 == 0).then_some(call / 5));
        if call % 6 == 0 {
            game.skirmish();
        }
    }
    assert_eq!((game.now - START) / 3_600_000, 4);
    game.run(GM, table::leave);
    game.settle();
    game.traffic.len()
}

#[test]
fn a_busy_day_lets_news_wait_and_marks_what_that_leaves_old() {
    let mut game = Game::on(Relay::public(), System::Pf2e, 2);
    let (fight, foes) = game.fight(&thug(System::Pf2e), 2);
    let any = game.traffic[0].1.clone();
    (0..SAVING_FROM).for_each(|_| game.publish(any.clone()));
    game.settle();
    let before = game.traffic.len();
    // The GM's copy of a character is right, or is marked.
    let sent = |game: &Game| {
        let marked = queries::out_of_date(game.store(GM), fight);
        for phone in [1, 2] {
            let (copy, own) = (game.party_copy(phone), game.own(phone));
            let is_right = (copy.left(), copy.titles()) == (own.left(), own.titles());
            assert!(is_right || marked.contains(&CombatantId::of_owner(game.who(phone))));
        }
        game.traffic.len() - before
    };
    game.aim(1, Spread::One, &foes[..1]);
    let strikes = [12, 1].map(|face| game.attack(1, face));
    let ash = game.who(1);
    game.tab(1).raise_shield(ash);
    game.settle();
    assert_eq!(sent(&game), 0);
    game.end_turn(1);
    assert_eq!((sent(&game), queries::waiting_rolls(game.store(GM)).len()), (1, 1));
    assert_eq!(game.turn_on(2), Some((1, "Bree".into())));

    game.aim(2, Spread::One, &foes[..1]);
    let asked = game.attack(2, 6);
    game.act(2, table::send_now);
    assert_eq!((sent(&game), game.tab(2).record(asked).outcome), (3, Some(Outcome::Success)));
    assert!(strikes.iter().all(|&id| game.phones[1].tab.record(id).outcome.is_some()));
    game.end_turn(2);
    game.next_turn(fight);
    assert_eq!(sent(&game), 4);

    game.hurt(fight, 1, 5);
    game.accept(1);
    assert_eq!((sent(&game), game.party_copy(1).left()), (5, 40));
    let bree = game.who(2);
    game.tab(2).hurt(bree, &Hit::of(3, ""));
    game.settle();
    assert_eq!((sent(&game), game.party_copy(2).left()), (6, 37));
    game.hurt(fight, 1, 36);
    game.accept(1);
    assert_eq!(game.party_copy(1).left(), 0);
}

#[test]
#[ignore = "slow unless optimised: scripts/test runs it"]
fn an_evening_fits_the_public_relay() {
    let count = messages_on(Relay::public());
    println!("messages on the public relay: {count}");
    assert!(count <= PUBLIC_DAILY_MESSAGES as usize, "{count}");
}

#[test]
#[ignore = "slow unless optimised: scripts/test runs it"]
fn an_evening_with_nothing_left_out() {
    println!("messages on another relay: {}", messages_on("localhost".parse().unwrap()));
}
