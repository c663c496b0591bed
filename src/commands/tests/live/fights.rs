use super::*;
use crate::commands::tests::actions::{export, plan_for, spell};

impl Game {
    pub(super) fn hurt(&mut self, fight: EncounterId, phone: usize, amount: i32) {
        let target = [CombatantId::of_owner(self.who(phone))];
        let hit = Hit::of(amount, "slashing");
        self.gm(|device| encounter::harm(device, fight, &target, &hit, false));
    }

    pub(super) fn perform(&mut self, phone: usize, intent: &Intent) -> RollId {
        let plan = plan_for(&self.store(phone).player(self.who(phone)).unwrap(), intent, None);
        self.act(phone, |device| actions::perform(device, &plan, true, always(2))).unwrap()
    }

    pub(super) fn cast(&mut self, phone: usize, name: &str) -> RollId {
        let cast = spell(&self.phones[phone].tab.sheet(self.who(phone)), name);
        self.perform(phone, &Intent::Cast(Cast { on_ally: true, ..cast }))
    }
}

#[test]
fn in_every_system_turns_damage_and_offers_go_both_ways() {
    for &system in System::ALL {
        let mut game = Game::new(system, 2);
        let (fight, foes) = game.fight(&thug(system), 1);
        let acting = |game: &Game| {
            queries::turn_order(game.store(2)).unwrap().acting().unwrap().name.clone()
        };
        assert_eq!(acting(&game), "Ash");

        game.strike(1, 1);
        let hit = game.strike(1, 6);
        let [waiting] = &queries::waiting_rolls(game.store(GM))[..] else { panic!("{system:?}") };
        let (key, own) = (waiting.key, game.phones[1].tab.record(hit));
        let deal = |device: &mut Device| table::deal_hit(device, fight, key, &foes, Pool::Health);
        game.run(GM, deal).unwrap();
        assert!(game.run(GM, deal).is_err());
        let damage = own.damage_total(own.verdict().as_ref()).unwrap();
        assert_eq!(i64::from(777 - game.tab(GM).left(foes[0].owner())), damage);

        game.gm(|device| encounter::next_turn(device, fight));
        game.hurt(fight, 2, 9);
        assert_eq!(acting(&game), "Bree");
        assert_eq!([game.hit_points(2), game.party_copy(2).left()], [40, 40]);
        assert_eq!(queries::waiting_offers(game.store(1)), []);
        game.accept(2);
        assert!(game.hit_points(2) < 40);
        assert_eq!(game.party_copy(2).left(), game.hit_points(2));

        game.gm(|device| undo_last(device, fight));
        game.void(1, hit);
        game.accept(2);
        assert_eq!(game.hit_points(2), 40);
        let [voided] = &queries::waiting_rolls(game.store(GM))[..] else { panic!("{system:?}") };
        assert!(!voided.outdated.is_empty() && !voided.harms);

        game.gm(|device| encounter::end(device, fight));
        assert_eq!(
            (queries::turn_order(game.store(1)), queries::waiting_rolls(game.store(GM))),
            (None, vec![])
        );
        let words = format!("{:?}", game.overheard());
        assert!(words.split(|c: char| !c.is_alphanumeric()).all(|word| word != "777"));
    }
}

#[test]
fn a_condition_counts_down_once_and_one_who_drops_moves_in_the_order() {
    let mut game = Game::new(System::Pf2e, 2);
    let (fight, _) = game.fight(&thug(System::Pf2e), 1);
    let (who, scared) = (game.who(1), listed("Frightened", 2));
    let target = [CombatantId::of_owner(who)];
    game.gm(|device| encounter::gain(device, fight, &target, &scared));
    game.accept(1);
    game.end_turn(1);
    game.next_turn(fight);
    assert_eq!(game.party_copy(1).titles(), ["Frightened 1"]);

    game.hurt(fight, 1, 45);
    game.accept(1);
    let places = queries::turn_order(game.store(2)).unwrap().places;
    assert_eq!(Vec::from_iter(places.iter().map(|place| &*place.name)), ["Bree", "Ash", "Thug"]);
}

#[test]
fn a_player_can_block_what_the_gm_offers() {
    let mut game = Game::new(System::Pf2e, 1);
    let (who, (fight, _)) = (game.who(1), game.fight(&thug(System::Pf2e), 1));
    game.tab(1).raise_shield(who);
    game.hurt(fight, 1, 9);
    let waiting = queries::waiting_offers(game.store(1)).remove(0);
    assert!(waiting.offer.unwrap().can_be_blocked(&game.party_copy(1)));
    game.run(1, |device| table::accept_offer(device, waiting.key, true)).unwrap();
    assert!(game.run(1, |device| table::accept_offer(device, waiting.key, true)).is_err());
    assert_eq!(game.hit_points(1), 36);
}

#[test]
fn a_spell_brings_its_save_its_healing_or_its_buff() {
    let mut game = Game::new(System::Pf2e, 1);
    let caster = game.seat("", Some(export(8).character()));
    let ((fight, foes), ally) = (game.fight(&thug(System::Pf2e), 2), game.who(1));

    game.cast(caster, "Fireball");
    let key = queries::waiting_rolls(game.store(GM))[0].key;
    game.gm(|device| table::force_save(device, fight, key, &foes, always(16)));
    assert!(
        queries::shares(game.store(GM), fight)
            .iter()
            .all(|share| share.record.target() == Some(24))
    );
    game.gm(|device| encounter::apply_shares(device, fight, None, false, None));
    assert_eq!([0, 1].map(|foe| game.tab(GM).left(foes[foe].owner())), [777 - 12; 2]);

    game.hurt(fight, 1, 30);
    game.accept(1);
    let [heal, enlarge] = ["Heal", "Enlarge"].map(|spell| game.cast(caster, spell));
    for roll in [heal, enlarge] {
        game.act(caster, |device| table::give(device, roll, ally, true));
        game.accept(1);
    }
    game.settle();
    assert_eq!(i64::from(game.hit_points(1) - 10), game.phones[caster].tab.record(heal).total);
    assert!(game.party_copy(1).titles().join("").contains("Enlarge"));
    assert_eq!(queries::waiting_rolls(game.store(GM)), []);

    game.void(caster, heal);
    game.accept(1);
    assert_eq!(game.hit_points(1), 10);
}

#[test]
fn a_power_lends_its_effect_to_an_ally() {
    let mut game = Game::new(System::Open4e, 2);
    let (giver, ally, effect) = (game.who(1), game.who(2), bonus("Rally", System::Open4e));
    let power = Power { id: PowerId::named("Rally"), effect: Some(effect.id), ..Power::default() };
    let (intent, id) = (Intent::Power(power.id), effect.id);
    game.tab(1).edit(giver, |own| (own.sources, own.powers) = (vec![effect], vec![power]));
    let roll = game.perform(1, &intent);
    game.act(1, |device| table::give(device, roll, ally, true));
    game.accept(2);
    assert!(game.party_copy(2).is_on(id));
}

#[test]
fn a_caster_of_level_20_fits_and_a_sheet_that_does_not_holds_nothing_up() {
    let mut game = Game::new(System::Pf2e, 0);
    let caster = game.seat("", Some(export(20).character()));
    let mut huge = Character::sample(System::Pf2e);
    let noise = |n: u32| crate::text::checksum(&n.to_string()).to_string();
    let name = |n: u32| String::from_iter((12 * n..12 * n + 12).map(noise));
    let effect = |n| bonus(&name(n), System::Pf2e).switched_off();
    huge.sources = (0..90).map(effect).collect();
    let large = game.seat("", Some(huge));
    let call = game.call(Mode::Open, 12);
    game.answer(large, 5);
    let delivery =
        |phone| queries::delivery(game.store(phone), PostKind::Sheet, game.who(phone)).unwrap();
    assert_eq!([caster, large].map(delivery), [Delivery::Done, Delivery::TooLarge]);
    assert_eq!(game.rows(call).len(), 1);
}
