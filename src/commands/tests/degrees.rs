//! A target is offered the damage and the conditions of its degree, by every path.

use super::actions::plan_for;
use super::encounter::{Fight, typed_foe};
use super::live::{GM, Game};
use super::table::*;

/// A Will save that a face of 10 fails and a face of 1 fails critically.
fn will_save(damage: &str, degrees: &str) -> Call {
    let own = if damage.is_empty() { Hit::default() } else { hit(damage) };
    let degrees = degrees.parse().unwrap();
    call_for(System::Pf2e, "Will", 21).against(Hit {
        save: Some(SaveRule::Special),
        degrees,
        ..own
    })
}

fn conditions(who: &InPlay) -> Vec<String> {
    who.shown_sources().into_iter().map(|each| each.title).collect()
}

/// The hero acts, and then two thugs.
fn fight_with(foe: &Foe) -> Fight {
    let mut fight = Fight::against(foe, 2);
    for (who, total) in [(fight.hero, 20), (fight.foes[0], 10), (fight.foes[1], 5)] {
        fight.set_initiative(who, total);
    }
    fight.next();
    fight
}

fn save(fight: &mut Fight, call: &Call, face: u32) -> InPlay {
    let foe = fight.foes[0];
    fight.run(|device, id| encounter::roll_saves(device, id, &[foe], call, always(face)));
    fight.apply();
    fight.get(foe).in_play.unwrap()
}

#[test]
fn each_duration_ends_on_its_turn() {
    // How many times the turn passes before it is gone, from the maker's turn on.
    for (lasts, turns) in [
        ("until start of bearer", 1),
        ("until end of bearer", 2),
        ("until start of maker", 3),
        ("for 1 round", 3),
        ("until end of maker", 4),
        ("for 2 rounds", 6),
    ] {
        let mut fight = fight_with(&typed_foe(System::Pf2e));
        let foe = save(&mut fight, &will_save("", &format!("//slowed 1 {lasts}/")), 10);
        assert_eq!((conditions(&foe), foe.left()), (vec!["Slowed 1".into()], 30));
        let is_gone = |_: &i32| {
            fight.next();
            fight.get(fight.foes[0]).in_play.unwrap().value("Slowed") == 0
        };
        assert_eq!((1..10).find(is_gone), Some(turns), "{lasts}");
    }
}

#[test]
fn an_immunity_stops_a_condition_or_the_whole_effect() {
    let mut call =
        will_save("8 sonic", "/half damage/full damage, sickened 1, drained 1, fleeing/");
    call.hit = call.hit.map(|hit| hit.with_traits(["fear"]));
    for (immunity, left) in [
        ("fire", &["Sickened 1", "Drained 1", "Fleeing"][..]),
        ("sickened", &["Drained 1", "Fleeing"]),
        ("fear effects", &[]),
    ] {
        let foe = Foe { immunities: vec![immunity.into()], ..typed_foe(System::Pf2e) };
        let foe = save(&mut fight_with(&foe), &call, 10);
        assert_eq!(conditions(&foe), left, "{immunity}");
        assert_eq!(foe.gauge(Pool::Health).unwrap().maximum, 30 - i32::from(!left.is_empty()));
    }
}

#[test]
fn a_link_brings_the_degree_and_a_hero_point_corrects_it() {
    let mut call =
        will_save("5 mental", "/half damage/full damage, 1d6 bleed/double damage, prone");
    call.situation.target = Some(14);
    let mut gm = Tab::new();
    let sent = gm.send(&call);
    assert!(sent.link.contains("v=3") && gm.sent(sent.call.id).call.hit == call.hit);
    let (mut tab, who) = playing(System::Pf2e);
    let (whole, roll) = (tab.left(who), tab.answer(&sent.link, 1));
    tab.take(who, roll);
    assert_eq!(
        (whole - tab.left(who), conditions(&tab.character(who))),
        (10, vec!["Prone".into()])
    );
    tab.reroll(roll, Reroll::HeroPoint, 2).unwrap();
    let bleeding = vec!["1d6 persistent bleed damage".into()];
    assert_eq!((whole - tab.left(who), conditions(&tab.character(who))), (5, bleeding));
}

#[test]
fn a_live_table_carries_degrees_both_ways() {
    let mut game = Game::new(System::Pf2e, 0);
    let phone = game.seat("", Some(super::actions::export(8).character()));
    let mut foe = typed_foe(System::Pf2e);
    foe.stats.iter_mut().filter(|stat| stat.name == "Reflex").for_each(|stat| stat.value = 9);
    let (id, foes) = game.fight(&foe, 1);
    let roller = game.store(phone).player(game.who(phone)).unwrap();
    let fear = Intent::Cast(super::actions::spell(&roller.character, "Fear"));
    let trip = Intent::Action("Trip".parse().unwrap());
    for (intent, is_save) in [(fear, true), (trip, false)] {
        let plan = plan_for(&roller, &intent, Some(20));
        game.act(phone, |device| actions::perform(device, &plan, true, always(10))).unwrap();
        let key = queries::waiting_rolls(game.store(GM))[0].key;
        if is_save {
            game.gm(|device| table::force_save(device, id, key, &foes, always(15)));
            game.gm(|device| encounter::apply_shares(device, id, None, false, None));
        } else {
            game.gm(|device| table::deal_hit(device, id, key, &foes, Pool::Health));
        }
    }
    assert_eq!(conditions(&game.tab(GM).character(foes[0].owner())), ["Frightened 2", "Prone"]);

    let hidden = Call { mode: Mode::Hidden, ..will_save("", "//sickened 1/sickened 2") };
    let call = game.tab(GM).send(&hidden).call.id;
    game.act(GM, |device| table::send_verdicts(device, call));
    game.answer(phone, 1);
    game.accept(phone);
    let who = game.who(phone);
    assert_eq!(conditions(&game.tab(phone).character(who)), ["Sickened 2"]);
}
