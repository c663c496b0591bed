use crate::pf2e::dying::Vitals;
use crate::play::{Entry, Ledger, Purse, Status};
use crate::testing::{entry, rerolled, voided};
use crate::{Check, Reroll, System, d616, pf2e};

/// A ledger with its stored rolls, written in the order that the app writes them.
struct Game {
    purse: Purse,
    ledger: Ledger,
    rolls: Vec<(&'static str, Entry)>,
}

fn finder(rolls: &[(&str, Entry)]) -> impl Fn(&str) -> Option<Entry> {
    |id| rolls.iter().rfind(|(other, _)| *other == id).map(|(_, entry)| entry.clone())
}

impl Game {
    fn new(purse: Purse) -> Self {
        Self { purse, ledger: Ledger::default(), rolls: Vec::new() }
    }

    fn store(&mut self, id: &'static str, entry: &Entry) -> Status {
        self.ledger.expect(id, finder(&self.rolls)(id).as_ref(), entry);
        self.rolls.push((id, entry.clone()));
        self.status()
    }

    fn status(&self) -> Status {
        self.ledger.status(self.purse, &finder(&self.rolls))
    }

    fn set(&mut self, status: Status) {
        self.ledger.set(status, self.purse, &finder(&self.rolls));
    }

    fn start_session(&mut self) {
        self.ledger = self.ledger.clone().in_session(1, self.purse, &finder(&self.rolls));
    }
}

fn status(points: i32, dying: i32, wounded: i32) -> Status {
    Status { points, vitals: Vitals { dying, wounded, doomed: 0 } }
}

fn heroic() -> Entry {
    rerolled(&entry(&Check::blank(System::Pf2e), &[2]), Reroll::HeroPoint, 12)
}

#[test]
fn a_point_is_spent_once_and_refunded_once() {
    let mut game = Game::new(Purse::HERO_POINTS);
    game.set(status(2, 0, 0));
    let steps = [heroic(), heroic(), voided(&heroic()), voided(&heroic())];
    assert_eq!(steps.map(|entry| game.store("a", &entry).points), [1, 1, 2, 2]);
}

#[test]
fn a_refund_never_passes_the_maximum() {
    let mut game = Game::new(Purse::HERO_POINTS);
    game.store("a", &heroic());
    game.set(status(3, 0, 0));
    assert_eq!(game.store("a", &voided(&heroic())).points, 3);
}

#[test]
fn a_session_starts_with_one_point_and_refunds_none_from_before() {
    let mut game = Game::new(Purse::HERO_POINTS);
    game.set(status(3, 0, 2));
    game.store("a", &heroic());
    game.start_session();
    assert_eq!(game.store("a", &voided(&heroic())), status(1, 0, 2));
}

#[test]
fn no_point_goes_without_its_reroll_and_a_second_try_costs_one() {
    let mut game = Game::new(Purse::HERO_POINTS);
    let first = entry(&Check::blank(System::Pf2e), &[2]);
    game.set(status(3, 0, 0));
    game.store("a", &first);
    game.ledger.expect("a", Some(&first), &heroic());
    game.ledger.expect("never stored", None, &heroic());
    assert_eq!(game.status().points, 3);
    assert_eq!(game.store("a", &heroic()).points, 2);
}

#[test]
fn a_reroll_edit_or_void_corrects_a_recovery_check() {
    let mut game = Game::new(Purse::HERO_POINTS);
    game.set(status(1, 2, 0));
    let rules = pf2e::Rules { flat: true, recovery: true, ..Default::default() };
    let fatal = entry(&Check::new(rules, 0).against(12), &[2]);
    assert_eq!(game.store("a", &fatal), status(1, 4, 0));

    let mut saved = rerolled(&fatal, Reroll::HeroPoint, 12);
    assert_eq!(game.store("a", &saved), status(0, 1, 0));
    saved.rejudge(&|check| check.target = Some(2)).unwrap();
    assert_eq!(game.store("a", &saved), status(0, 0, 1));
    assert_eq!(game.store("a", &voided(&saved)), status(1, 2, 0));
}

#[test]
fn cheating_death_takes_every_point_and_adds_no_wound() {
    let able = [status(1, 4, 0), status(0, 3, 0), status(2, 0, 0)].map(Status::can_cheat_death);
    assert_eq!(able, [true, false, false]);
    let mut game = Game::new(Purse::HERO_POINTS);
    game.set(status(3, 3, 1));
    game.set(game.status().death_cheated());
    assert_eq!(game.status(), status(0, 0, 1));
}

#[test]
fn karma_outlasts_a_session_and_returns_with_sleep() {
    let mut game = Game::new(Purse::karma(3));
    let before = entry(&Check::new(d616::Rules { karma: true, ..Default::default() }, 0), &[2; 3]);
    let after = rerolled(&entry(&Check::blank(System::D616), &[2; 3]), Reroll::Karma(0), 4);
    game.store("a", &before);
    game.start_session();
    assert_eq!(game.store("b", &after).points, 1);
    game.ledger.rest(game.purse, &finder(&game.rolls));
    assert_eq!(game.store("b", &voided(&after)).points, 3);
}

#[test]
fn folding_old_events_keeps_the_balance_and_frees_their_rolls() {
    let mut game = Game::new(Purse::karma(3));
    game.store("a", &heroic());
    assert_eq!(game.ledger.roll_ids().collect::<Vec<_>>(), ["a"]);
    for wounded in 1..=100 {
        game.set(status(2, 0, wounded));
    }
    game.rolls.clear();
    assert_eq!((game.status(), game.ledger.roll_ids().count()), (status(2, 0, 100), 0));
}
