//! A thousand fights through a relay that drops, delays, repeats and reorders, between phones that
//! sleep, leave and come back. Each ends in agreement, with every hit and every turn counted once.

use super::*;

const PLAYERS: [usize; 2] = [1, 2];
const STEPS: usize = 20;
const FIGHTS_AT_A_TABLE: u64 = 2;
/// A marker that lasts so many rounds counts the ends of its bearer's turns.
const ROUNDS: u32 = 99;

struct Storm {
    game: Game,
    seed: u64,
    /// What is on its way to each phone.
    delayed: [Vec<Carried>; 3],
    has_left: [bool; 3],
    /// What the GM has dealt to each player.
    hurts: [i32; 3],
}

impl Storm {
    fn below(&mut self, limit: usize) -> usize {
        self.seed = self
            .seed
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.seed >> 33) as usize % limit
    }

    fn is_awake(&self, phone: usize) -> bool {
        self.game.phones[phone].read.is_some()
    }

    fn send(&mut self, phone: usize) {
        self.game.catch_up(phone);
        self.game.now += 2_000;
        let outgoing = self.is_awake(phone).then(|| self.game.run(phone, table::outgoing));
        let Some(Outgoing::Send(message)) = outgoing else { return };
        let (is_taken, is_answered) = match self.below(12) {
            0 => (false, false),
            1 => (true, false),
            // The relay says that it has it, and has not.
            2 => (false, true),
            _ => (true, true),
        };
        if is_taken {
            self.game.publish(message.to_bytes());
            let sent = self.game.cache.last().unwrap();
            self.delayed.iter_mut().for_each(|queue| queue.push(sent.clone()));
        }
        is_answered.then(|| self.game.run(phone, |device| table::delivered(device, &message)));
    }

    fn deliver(&mut self, phone: usize) {
        let mut arriving = Vec::new();
        for message in std::mem::take(&mut self.delayed[phone]) {
            let fate = self.below(10);
            if fate <= 1 {
                self.delayed[phone].push(message.clone());
            }
            if fate != 0 && fate != 2 {
                arriving.insert(self.below(arriving.len() + 1), message);
            }
        }
        if self.is_awake(phone) && !arriving.is_empty() {
            self.game.hear(phone, &arriving, Heard::Live);
        }
    }

    fn step(&mut self, fight: EncounterId, foe: CombatantId, rolls: &mut Vec<(usize, RollId)>) {
        let (choice, face) = (self.below(20), self.below(20) as u32 + 1);
        let phone = if choice < 7 { GM } else { PLAYERS[self.below(2)] };
        println!("phone {phone}, choice {choice}, face {face}");
        self.deliver(phone);
        let (victim, game) = (PLAYERS[face as usize % 2], &mut self.game);
        let last_roll = rolls.iter().rfind(|(own, _)| *own == phone).map(|(_, id)| *id);
        match choice {
            0 | 1 => game.next_turn(fight),
            2 if !queries::waiting_rolls(game.store(GM)).is_empty() => game.deal(fight),
            3 | 4 => {
                game.hurt(fight, victim, 1);
                self.hurts[victim] += 1;
            }
            5 if game.store(GM).order(fight).previous.is_some()
                && is_after_a_turn(game.store(GM), fight) =>
            {
                game.gm(|device| undo_last(device, fight));
            }
            6 if face <= 4 => game.restart_relay(),
            7..=11 if queries::own_place(game.store(phone)).is_some() => {
                game.aim(phone, Spread::One, &[foe]);
                rolls.push((phone, game.attack(phone, face)));
            }
            12..=14 => _ = game.end_turn(phone),
            15 if !queries::waiting_offers(game.store(phone)).is_empty() => game.accept(phone),
            16 => match last_roll {
                Some(id) if face > 5 => _ = game.tab(phone).reroll(id, Reroll::HeroPoint, face),
                Some(id) => _ = game.run(phone, |device| rolls::void(device, id)),
                None => {}
            },
            17 if queries::table(game.store(phone)).is_some() => {
                game.run(phone, table::leave);
                self.has_left[phone] = true;
            }
            6 | 18 | 19 if game.phones[phone].read.is_some() => game.phones[phone].read = None,
            _ if phone != GM && queries::table(game.store(phone)).is_none() => game.rejoin(phone),
            _ if game.phones[phone].read.is_none() => game.connect(phone),
            _ => {}
        }
        self.send(phone);
    }

    fn fight(&mut self, system: System) {
        let game = &mut self.game;
        let (fight, foes) = game.fight(&thug(system), 1);
        game.settle();
        let marker =
            ActiveSource::marker("Count").lasting(Duration::Rounds(ROUNDS)).made_by(Maker::Unknown);
        for phone in PLAYERS {
            let (who, change) = (game.who(phone), Change::Set(marker.clone()));
            game.run(phone, |device| play::change(device, who, [change]));
        }
        self.has_left = [false; 3];
        let mut rolls = Vec::new();
        (0..STEPS).for_each(|_| self.step(fight, foes[0], &mut rolls));

        let game = &mut self.game;
        for phone in PLAYERS {
            queries::table(game.store(phone)).is_none().then(|| game.rejoin(phone));
        }
        game.mend();
        while !queries::waiting_rolls(game.store(GM)).is_empty() {
            game.deal(fight);
        }
        for phone in PLAYERS {
            while !queries::waiting_offers(game.store(phone)).is_empty() {
                game.accept(phone);
            }
        }
        game.settle();
        self.assert_agreed(fight, foes[0], &rolls);
        self.game.gm(|device| encounter::end(device, fight));
    }

    fn assert_agreed(&self, fight: EncounterId, foe: CombatantId, rolls: &[(usize, RollId)]) {
        let (game, order) = (&self.game, self.game.store(GM).order(fight));
        let turn =
            Some((order.round, order.participant(order.turn.unwrap()).unwrap().name.clone()));
        for phone in PLAYERS {
            let (own, copy) = (game.own(phone), game.party_copy(phone));
            assert_eq!(game.turn_on(phone), turn);
            assert_eq!([own.left(), copy.left()], [40 - self.hurts[phone]; 2]);
            assert_eq!(own.state.active, copy.state.active);
            let ticks = order.participant(CombatantId::of_owner(game.who(phone))).unwrap().ticks;
            assert!(own.state.turn.started || !ticks.is_in_turn());
            let left = Duration::Rounds(ROUNDS - ticks.0 / 2);
            assert!(
                self.has_left[phone] || own.state.active[0].duration == left,
                "{:?}",
                own.state
            );
        }
        assert_eq!(queries::out_of_date(game.store(GM), fight), []);
        let dealt = |&(phone, id): &(usize, RollId)| {
            let record = Some(game.phones[phone].tab.record(id)).filter(|own| !own.is_void())?;
            assert!(record.outcome.is_some(), "{record:?}");
            record.damage_total(record.verdict().as_ref())
        };
        assert_eq!(game.lost(foe), rolls.iter().filter_map(dealt).sum::<i64>());
    }
}

fn is_after_a_turn(store: &Store, fight: EncounterId) -> bool {
    store.log(fight).next().map(|(id, _)| id) == queries::last_turn(store, fight)
}

fn weather(fights: std::ops::Range<u64>) {
    for seed in fights.step_by(FIGHTS_AT_A_TABLE as usize) {
        println!("seed {seed}");
        let system = System::ALL[(seed / FIGHTS_AT_A_TABLE) as usize % System::ALL.len()];
        let game = Game { is_slow: true, ..Game::new(system, PLAYERS.len()) };
        let mut storm =
            Storm { game, seed, delayed: Default::default(), has_left: [false; 3], hurts: [0; 3] };
        (0..FIGHTS_AT_A_TABLE).for_each(|_| storm.fight(system));
    }
}

#[test]
fn the_first_forty_fights_end_in_agreement() {
    weather(0..40);
}

#[test]
#[ignore = "slow unless optimised: scripts/test runs it"]
fn a_thousand_fights_end_in_agreement() {
    std::thread::scope(|threads| {
        [0..500, 500..1_000].map(|half| _ = threads.spawn(|| weather(half)))
    });
}
