//! Rolls at foes, and foes' actions at players.

use super::*;
use crate::commands::tests::actions::{export, spell};
use crate::queries::OfferState;

fn damage_of(game: &Game, phone: usize, roll: RollId) -> i64 {
    let record = game.phones[phone].tab.record(roll);
    record.damage_total(record.verdict().as_ref()).unwrap_or(0)
}

#[test]
fn in_every_system_the_gm_judges_an_attack_and_only_the_verdict_goes_back() {
    for &system in System::ALL {
        let mut game = Game::new(system, 1);
        let (fight, foes) = game.fight(&thug(system), 2);
        game.aim(1, Spread::One, &foes[1..]);

        let [hit, miss] = [13, 2].map(|face| game.attack(1, face));
        let outcome = |roll| game.phones[1].tab.record(roll).outcome.map(Outcome::is_success);

        assert_eq!([hit, miss].map(outcome), [Some(true), Some(false)], "{system:?}");
        assert_eq!(queries::waiting_rolls(game.store(GM)).len(), 1);
        game.deal(fight);
        assert!(game.lost(foes[1]) > 0);
        assert_eq!([0, 1].map(|foe| game.lost(foes[foe])), [0, damage_of(&game, 1, hit)]);
        assert_eq!(game.tab(1).record(hit).target(), None);
        assert_eq!(game.overheard_numbers(), "");
    }
}

#[test]
fn a_critical_hit_a_hero_point_and_a_void_each_leave_the_right_damage_once() {
    let mut game = Game::new(System::Pf2e, 1);
    let (fight, foes) = game.fight(&thug(System::Pf2e), 1);
    game.aim(1, Spread::One, &foes);
    let roll = game.attack(1, 5);
    game.deal(fight);
    assert_eq!(game.lost(foes[0]), 5);
    game.spend_hero_point(1, roll, 15);
    assert_eq!(game.tab(1).record(roll).outcome, Some(Outcome::CriticalSuccess));
    game.deal(fight);
    // Twice 1d6+2, and the rapier's deadly d8.
    assert_eq!([game.lost(foes[0]), damage_of(&game, 1, roll)], [13; 2]);
    game.void(1, roll);
    game.deal(fight);
    assert_eq!((game.lost(foes[0]), queries::waiting_rolls(game.store(GM))), (0, vec![]));
}

#[test]
fn real_dice_roll_the_damage_that_the_verdict_calls_for() {
    let mut game = Game::new(System::Pf2e, 1);
    let (fight, foes) = game.fight(&thug(System::Pf2e), 1);
    game.aim(1, Spread::One, &foes);
    let next = game.phones[1].tab.next_roll(game.who(1), "Rapier");
    let real = Dice { are_real: true, ..always(15) };
    let roll = game.act(1, |device| rolls::roll(device, &next, None, real)).unwrap();
    assert!(queries::waiting_rolls(game.store(GM))[0].lacks_dice);
    let [option] = &game.tab(1).record(roll).damage_options(&game.own(1))[..] else { panic!() };
    game.act(1, |device| rolls::roll_damage(device, roll, option, &mut Always(1))).unwrap();
    game.deal(fight);
    assert_eq!(game.lost(foes[0]), 7);
}

#[test]
fn a_condition_counts_for_the_rolls_after_it_and_for_none_before() {
    let mut game = Game::new(System::Pf2e, 1);
    let (fight, foes) = game.fight(&thug(System::Pf2e), 1);
    game.aim(1, Spread::One, &foes);
    // 10 against AC 11, each time.
    let ten = |game: &mut Game| {
        let mut next = game.phones[1].tab.next_roll(game.who(1), "Rapier");
        next.pending.check.base += 2 - next.check().bonus();
        game.act(1, |device| rolls::roll(device, &next, None, always(8))).unwrap()
    };
    let before = ten(&mut game);
    game.perform_with(1, "Demoralize", 12);
    let after = ten(&mut game);
    assert_eq!(game.tab(1).record(after).outcome, None);
    game.deal(fight);
    assert_eq!(game.tab(GM).character(foes[0].owner()).titles(), ["Frightened 1"]);
    let outcomes = [before, after].map(|roll| game.tab(1).record(roll).outcome);
    assert_eq!(outcomes, [Some(Outcome::Failure), Some(Outcome::Success)]);
    game.deal(fight);

    game.perform_with(1, "Grapple", 20);
    game.end_turn(1);
    game.deal(fight);
    // It lasts through its maker's next turn, though it was dealt on the foe's.
    game.next_turn(fight);
    let is_held = |game: &Game| game.phones[GM].tab.character(foes[0].owner()).titles().len();
    assert_eq!(is_held(&game), 1);
    game.aim(1, Spread::One, &foes);
    game.perform_with(1, "Trip", 20);
    game.end_turn(1);
    assert_eq!(is_held(&game), 0);
    game.deal(fight);
    assert_eq!((is_held(&game), game.lost(foes[0])), (1, 5 + 3));
}

impl Game {
    fn perform_with(&mut self, phone: usize, action: &str, face: u32) {
        let roller = self.store(phone).player(self.who(phone)).unwrap();
        let plan = super::super::actions::plan_for(
            &roller,
            &Intent::Action(action.parse().unwrap()),
            None,
        );
        self.act(phone, |device| actions::perform(device, &plan, true, always(face))).unwrap();
    }
}

#[test]
fn darts_are_dealt_out_and_each_foe_saves_against_a_fireball() {
    let mut game = Game::new(System::Pf2e, 0);
    let mut wizard = export(8).character();
    wizard.pf2e().casting.casters[0].add("Force Barrage", 1);
    let phone = game.seat("", Some(wizard.clone()));
    let (fight, foes) = game.fight(&thug(System::Pf2e), 3);
    let barrage = Intent::Cast(Cast { variant: Some(0), ..spell(&wizard, "Force Barrage") });
    game.perform(phone, &barrage);
    let [unaimed] = &queries::waiting_rolls(game.store(GM))[..] else { panic!() };
    assert_eq!((&unaimed.foes, unaimed.reach.darts), (&vec![], 3));
    let key = unaimed.key;
    game.gm(|device| table::deal_hit(device, fight, key, &foes, Pool::Health));
    game.aim(phone, Spread::Divided, &foes[..2]);
    game.perform(phone, &barrage);
    game.deal(fight);
    assert_eq!([0, 1, 2].map(|foe| game.lost(foes[foe])), [3 + 6, 3 + 3, 3]);

    game.aim(phone, Spread::Each, &foes[1..]);
    let fireball = game.cast(phone, "Fireball");
    let WaitingRoll { key, foes: reached, .. } = queries::waiting_rolls(game.store(GM)).remove(0);
    game.gm(|device| table::force_save(device, fight, key, &reached, always(16)));
    let ruling = queries::ruling_on(
        game.store(phone),
        &queries::aimed(game.store(phone), fireball).unwrap(),
    );
    assert_eq!(ruling.unwrap().saves, [1, 2].map(|foe| (foes[foe], Outcome::Failure)));
    game.end_turn(phone);
    game.gm(|device| encounter::apply_shares(device, fight, None, false, None));
    assert_eq!([0, 1, 2].map(|foe| game.lost(foes[foe])), [9, 6 + 12, 3 + 12]);
    game.void(phone, fireball);
    game.deal(fight);
    assert_eq!([0, 1, 2].map(|foe| game.lost(foes[foe])), [9, 6, 3]);
}

#[test]
fn a_hit_that_is_rolled_before_the_fight_reaches_the_phone_is_sent_and_judged() {
    let mut game = Game::new(System::Pf2e, 1);
    game.strike(1, 6);
    game.now += 600_000;
    game.phones[1].read = None;
    let mut knight = thug(System::Pf2e);
    knight.defenses[0].value = 15;
    let (fight, foes) = game.fight(&knight, 1);
    game.strike(1, 6);
    game.mend();
    assert_eq!(game.own(1).state.turn.attacks, 2);
    let [waiting] = &queries::waiting_rolls(game.store(GM))[..] else { panic!() };
    // Its player took it for a hit, but a second attack's 12 misses.
    let key = waiting.key;
    game.gm(|device| table::deal_hit(device, fight, key, &foes, Pool::Health));
    assert_eq!((game.lost(foes[0]), queries::waiting_rolls(game.store(GM))), (0, vec![]));
}

#[test]
fn a_breath_names_itself_reaches_whom_the_gm_says_and_is_answered_once() {
    let mut game = Game::new(System::Pf2e, 4);
    let wyrm = crate::stat_block::Reading::of(FEN_WYRM).unwrap().foe;
    let (fight, foes) = game.fight(&wyrm, 1);
    let breath = wyrm.abilities.iter().find(|own| own.name == "Bog Breath").unwrap().id;
    let call = game.gm(|device| {
        let call = encounter::use_ability(device, fight, foes[0], breath, always(2))?.unwrap();
        Ok(gm::issue_save(device, &call).unwrap())
    });
    let players = [1, 2, 3].map(|phone| queries::table(game.store(phone)).unwrap().me);
    game.act(GM, |device| table::send_save(device, call, &players));
    assert_eq!(queries::waiting_calls(game.store(4)), []);
    let asked = queries::waiting_calls(game.store(1)).remove(0).call;
    assert_eq!(asked.label, "Fen Wyrm’s Bog Breath");

    let rolls = [1, 2].map(|phone| game.answer(phone, 15).unwrap());
    assert_eq!(game.tab(1).record(rolls[0]).outcome, Some(Outcome::Success));
    assert_eq!(
        queries::ways_to_apply(game.store(1), &game.phones[1].tab.record(rolls[0]), &game.own(1)),
        []
    );
    let again = game.phones[1].tab.next_roll(game.who(1), "Reflex");
    assert!(game.run(1, |device| rolls::roll(device, &again, Some(&asked), always(20))).is_err());
    let states = |game: &Game| {
        let [line] = &queries::offer_lines(game.store(GM), fight)[..] else { panic!() };
        assert_eq!(line.cause, asked.label);
        Vec::from_iter(line.players.iter().map(|(_, state)| *state))
    };
    assert_eq!(states(&game), [OfferState::Waits, OfferState::Waits, OfferState::Unrolled]);
    game.accept(1);
    let key = queries::waiting_offers(game.store(2))[0].key;
    game.act(2, |device| table::dismiss(device, key));
    assert_eq!(states(&game), [OfferState::Taken, OfferState::Declined, OfferState::Unrolled]);
    assert_eq!([1, 2].map(|phone| game.party_copy(phone).left()), [33, 40]);
}

#[test]
fn a_foes_conditions_reach_an_aimed_attack_in_the_other_games() {
    let table_with = |system, condition| {
        let mut game = Game::new(system, 1);
        let mut foe = thug(system);
        foe.defenses.iter_mut().for_each(|defense| defense.value = 20);
        let (fight, foes) = game.fight(&foe, 1);
        let source = ActiveSource::known(SourceId::listed(condition));
        game.gm(|device| encounter::gain(device, fight, &foes, &source));
        (game, foes)
    };
    let edges = |game: &Game, roll| {
        let record = game.phones[1].tab.record(roll);
        d616::Rules::within(&record.check_roll().unwrap().check.rules).unwrap().edges
    };
    let (mut game, foes) = table_with(System::D616, "Stunned");
    let unaimed = game.attack(1, 3);
    game.act(1, |device| table::aim_roll(device, unaimed, &foes, &mut Always(3)));
    game.aim(1, Spread::One, &foes);
    let aimed = game.attack(1, 3);
    assert_eq!([unaimed, aimed].map(|roll| edges(&game, roll)), [0, 1]);
    let rolls = queries::rolls_for_the_gm(game.store(GM));
    assert_eq!(
        Vec::from_iter(rolls.iter().map(|own| own.judged.as_ref().unwrap().unmet.len())),
        [1, 0]
    );

    for (system, condition) in [(System::D616, "Paralyzed"), (System::Open4e, "Flanked")] {
        let (mut game, foes) = table_with(system, condition);
        game.aim(1, Spread::One, &foes);
        let bonus = game
            .own(1)
            .stats()
            .iter()
            .find(|stat| stat.is_in(Scope::Attacks))
            .map(|stat| game.own(1).total(stat));
        let face = if system == System::D616 { 2 } else { 18 - bonus.unwrap() as u32 };
        let roll = game.attack(1, face);
        assert_eq!(game.tab(1).record(roll).outcome, Some(Outcome::Success), "{condition}");
    }
}

#[test]
fn the_gm_keeps_an_afflictions_dc_and_judges_its_saves() {
    let mut game = Game::new(System::Pf2e, 1);
    let mut snake = thug(System::Pf2e);
    let save = Some(crate::foe::Save { stat: "Fortitude".into(), dc: 23, basic: false });
    let stages = vec!["enfeebled 1 (1 round)".into(), "enfeebled 2 (1 round)".into()];
    snake.abilities.push(crate::foe::Ability { save, stages, ..crate::foe::Ability::new("Venom") });
    let (fight, foes) = game.fight(&snake, 1);
    let (who, ability) = (game.who(1), snake.abilities[0].id);
    let exposure =
        queries::Exposure::To { foe: foes[0], ability, target: CombatantId::of_owner(who) };
    game.end_turn(1);
    game.gm(|device| table::send_exposure(device, fight, exposure, always(1)));
    assert_eq!(queries::waiting_calls(game.store(1))[0].call.label, "Thug’s Venom");
    game.answer(1, 10);
    game.accept(1);
    assert_eq!(game.party_copy(1).titles(), ["Venom, stage 1"]);
    game.next_turn(fight);
    game.end_turn(1);
    let due = game.own(1).due()[0];
    let roll = game.act(1, |device| outcomes::roll_due(device, who, due, always(10))).unwrap()[0];
    assert_eq!(game.own(1).titles(), ["Venom, stage 2"]);
    game.spend_hero_point(1, roll, 19);
    assert_eq!((game.own(1).titles(), game.party_copy(1).titles()), (vec![], vec![]));
    assert!(!format!("{:?}", game.overheard()).contains("target: Some"));
}

#[test]
fn a_power_names_its_defense_and_a_typed_reduction_gives_way_to_the_foes() {
    let mut game = Game::new(System::Open4e, 1);
    let mut foe = thug(System::Open4e);
    foe.defenses.iter_mut().filter(|own| own.name != "Reflex").for_each(|own| own.value = 40);
    let (_, foes) = game.fight(&foe, 1);
    let (who, power) = (game.who(1), game.store(1).character(game.who(1)).unwrap().powers[0].id);
    game.tab(1).edit(who, |own| own.powers[0].against = "reflex".into());
    game.aim(1, Spread::One, &foes);
    let plan = super::super::actions::plan_for(
        &game.store(1).player(who).unwrap(),
        &Intent::Power(power),
        None,
    );
    let blow = game.act(1, |device| actions::perform(device, &plan, true, always(10))).unwrap();
    let outcomes = [blow, game.attack(1, 10)].map(|roll| game.tab(1).record(roll).outcome);
    assert_eq!(outcomes, [Some(Outcome::Success), Some(Outcome::Failure)]);

    let mut game = Game::new(System::D616, 1);
    let (fight, foes) = game.fight(&Foe { reduction: [1, 0], ..thug(System::D616) }, 1);
    game.aim(1, Spread::One, &foes);
    let mut next = game.phones[1].tab.next_roll(game.who(1), "Melee attack");
    if let Rules::D616(rules) = &mut next.pending.check.rules {
        rules.reduction = 2;
    }
    game.act(1, |device| rolls::roll(device, &next, None, always(4))).unwrap();
    game.deal(fight);
    assert_eq!(game.lost(foes[0]), 4 * (4 - 1) + 4);
}

#[test]
fn in_every_system_a_foes_hit_arrives_whole_and_without_its_working() {
    for &system in System::ALL {
        let mut game = Game::new(system, 1);
        let who = game.who(1);
        game.tab(1).edit(who, |own| {
            if let Sheet::D616(sheet) = &mut own.sheet {
                sheet.powers.push("Sturdy 2".into());
            }
        });
        game.settle();
        let mut foe = Foe { level: Some(4), ..thug(system) };
        foe.attacks[0].bonus = 16;
        let (fight, foes) = game.fight(&foe, 1);
        let (club, hero) = (StatId::named("Club"), CombatantId::of_owner(who));
        let options = crate::play::encounter::StrikeOptions::default();
        game.gm(|device| {
            encounter::strike(device, fight, foes[0], club, hero, &options, always(4))
        });
        let shown = queries::shares(game.store(GM), fight)[0].preview.clone().unwrap().amount;
        game.gm(|device| encounter::apply_shares(device, fight, None, false, None));
        let offer = queries::waiting_offers(game.store(1)).remove(0).offer.unwrap();
        assert!(
            matches!(&offer.items[..], [OfferItem::Hit(hit)] if hit.working.is_empty()),
            "{offer:?}"
        );
        game.accept(1);
        assert!(shown > 0 && game.hit_points(1) == 40 - shown, "{system:?}");
        assert_eq!(game.overheard_numbers(), "");
    }
}

#[test]
fn the_gm_says_whether_a_foes_conditional_defense_counts_and_the_verdict_follows() {
    let mut game = Game::new(System::Psr, 1);
    let mut foe = thug(System::Psr);
    foe.defenses[0].value = 15;
    let (fight, foes) = game.fight(&foe, 2);
    let prone = ActiveSource::known(SourceId::listed("Prone"));
    game.gm(|device| encounter::gain(device, fight, &foes[..1], &prone));
    game.aim(1, Spread::One, &foes[..1]);
    let mut next = game.phones[1].tab.next_roll(game.who(1), "Shortbow");
    next.pending.check.base += 6 - next.check().bonus();
    let shoot =
        |game: &mut Game| game.act(1, |device| rolls::roll(device, &next, None, always(10)));
    let roll = shoot(&mut game).unwrap();
    let key = queries::waiting_rolls(game.store(GM))[0].key;
    for (is_on, outcome) in [(true, Outcome::Failure), (false, Outcome::Success)] {
        let [chip] = &queries::defense_chips(game.store(GM), key)[..] else { panic!() };
        assert!(chip.label.contains("beyond 20 feet") && chip.is_on != is_on);
        game.act(GM, |device| table::toggle_defense_chip(device, key, &chip.condition));
        assert_eq!(game.tab(1).record(roll).outcome, Some(outcome));
        assert_eq!(queries::waiting_rolls(game.store(GM)).is_empty(), is_on);
    }
    game.deal(fight);
    game.aim(1, Spread::One, &foes[1..]);
    shoot(&mut game).unwrap();
    let key = queries::waiting_rolls(game.store(GM))[0].key;
    assert_eq!(
        (queries::defense_chips(game.store(GM), key), game.overheard_numbers()),
        (vec![], "".into())
    );
}
