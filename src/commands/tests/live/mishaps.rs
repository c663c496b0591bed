//! Random play while messages come twice, late or never. In the end every device agrees.

use super::*;

const PHONES: usize = 3;

#[derive(Clone, Debug)]
enum Step {
    Call(Mode),
    Answer(usize, u32),
    Reroll(usize),
    Void(usize),
    Hurt(usize),
    Accept(usize),
    NextTurn,
    /// With whether the relay takes it, and whether its answer gets back.
    Send(usize, bool, bool),
    /// Any messages that there ever were, in any order.
    Overhear(usize, Vec<usize>),
    Connect(usize),
    Reload(usize),
    RestartRelay,
    Settle,
    Wait(u64),
}

fn step() -> impl Strategy<Value = Step> {
    let (phone, player) = (|| 0..PHONES, || 1..PHONES);
    prop_oneof![
        3 => select(Mode::ALL).prop_map(Step::Call),
        4 => (player(), 1..=6_u32).prop_map(|(phone, face)| Step::Answer(phone, face)),
        1 => player().prop_map(Step::Reroll),
        1 => player().prop_map(Step::Void),
        1 => player().prop_map(Step::Hurt),
        2 => player().prop_map(Step::Accept),
        1 => Just(Step::NextTurn),
        4 => (phone(), any::<[bool; 2]>()).prop_map(|(phone, [a, b])| Step::Send(phone, a, b)),
        4 => (phone(), vec(any::<usize>(), 1..6)).prop_map(|(phone, picks)| Step::Overhear(phone, picks)),
        4 => phone().prop_map(Step::Connect),
        1 => phone().prop_map(Step::Reload),
        1 => Just(Step::RestartRelay),
        2 => Just(Step::Settle),
        1 => (0..30_000_u64).prop_map(Step::Wait),
    ]
}

fn take(game: &mut Game, fight: EncounterId, step: &Step) {
    let last_roll = |game: &Game, phone: usize| game.phones[phone].tab.roll_ids().pop();
    match *step {
        Step::Call(mode) => _ = game.call(mode, 14),
        Step::Answer(phone, face) => _ = game.answer(phone, face),
        Step::Reroll(phone) => {
            _ = last_roll(game, phone).map(|id| game.tab(phone).reroll(id, Reroll::HeroPoint, 9))
        }
        Step::Void(phone) => {
            _ = last_roll(game, phone).map(|id| game.run(phone, |own| rolls::void(own, id)))
        }
        Step::Hurt(phone) => game.hurt(fight, phone, 1),
        Step::Accept(phone) if queries::waiting_offers(game.store(phone)).is_empty() => {}
        Step::Accept(phone) => game.accept(phone),
        Step::NextTurn => game.gm(|device| encounter::next_turn(device, fight)),
        Step::Send(phone, is_taken, is_answered) => {
            if let Outgoing::Send(message) = game.outgoing(phone)
                && is_taken
            {
                game.publish(message.to_bytes());
                is_answered.then(|| game.run(phone, |device| table::delivered(device, &message)));
            }
        }
        Step::Overhear(phone, ref picks) => {
            let me = queries::table(game.store(phone)).unwrap().me;
            let pick = |pick: &usize| game.traffic[pick % game.traffic.len()].clone();
            let mut messages: Vec<_> = picks.iter().map(pick).collect();
            // A device takes the echo of its own message as proof that the relay has it.
            messages.retain(|each| {
                game.cache.contains(each) || Message::read(&each.1).unwrap().from != me
            });
            game.hear(phone, &messages, Heard::Early);
        }
        Step::Connect(phone) => game.connect(phone),
        Step::Reload(phone) => game.reload(phone),
        Step::RestartRelay => game.restart_relay(),
        Step::Settle => game.settle(),
        Step::Wait(time) => game.now += time,
    }
}

fn assert_agreed(game: &Game) {
    let said = |phone: usize| -> Vec<_> {
        let posts = game.store(phone).all::<Post>().into_iter();
        let shared = posts.filter(|(key, _)| ![PostKind::Sheet, PostKind::Gap].contains(&key.sort));
        shared.map(|(key, post)| (key, post.revision, post.body, post.delivery)).collect()
    };
    let replies = game.store(GM).all::<Reply>();
    let summary = |id, record: &RollRecord| (id, record.total, record.is_void());
    let open = replies.iter().filter(|(_, reply)| !reply.roll.secret);
    let collected: BTreeSet<_> = open.map(|(_, reply)| summary(reply.id, &reply.roll)).collect();
    let mut rolled = BTreeSet::new();
    for phone in 1..PHONES {
        assert_eq!(said(phone), said(GM));
        assert_eq!(game.party_copy(phone).left(), game.hit_points(phone));
        let rolls = game.store(phone).all::<RollRecord>();
        rolled.extend(rolls.iter().map(|(id, record)| summary(*id, record)));
    }
    assert_eq!(collected, rolled);
    let is_secret = |(_, sent): &&(CallId, SentCall)| sent.call.mode == Mode::Secret;
    let secret_calls = game.store(GM).all::<SentCall>().iter().filter(is_secret).count();
    assert_eq!(game.phones[GM].tab.roll_ids().len(), secret_calls * (PHONES - 1));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn nothing_is_lost_or_doubled(system in select(System::ALL), steps in vec(step(), 10..40)) {
        let mut game = Game::new(system, PHONES - 1);
        let (fight, _) = game.fight(&thug(system), 1);
game.is_slow = true;
        steps.iter().for_each(|step| take(&mut game, fight, step));

        game.mend();
        for phone in 1..PHONES {
            while !queries::waiting_calls(game.store(phone)).is_empty() {
                game.answer(phone, 3);
            }
            while !queries::waiting_offers(game.store(phone)).is_empty() {
                game.accept(phone);
            }
            let hits = steps.iter().filter(|step| matches!(step, Step::Hurt(who) if *who == phone));
            let owners = [game.who(phone)];
            let events = game.store(phone).changes_to(&owners, 0).flat_map(|(.., change)| change.events);
            prop_assert_eq!(events.filter(|event| matches!(event, Event::Change(Change::Hurt(_)))).count(), hits.count());
        }
        game.settle();
        assert_agreed(&game);
    }
}
