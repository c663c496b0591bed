//! What a foe's action must not tell of it.

use super::*;
use crate::foe::{Ability, Save};
use crate::play::encounter::Guise;
use crate::rules::{DamageStep, Working};

#[test]
fn a_disguised_foes_poison_does_not_name_it() {
    for guise in [
        Guise { alias: "Shadow".into(), is_hidden: false },
        Guise { is_hidden: true, ..Guise::default() },
    ] {
        let mut game = Game::new(System::Pf2e, 1);
        let mut naga = Foe { name: "Dark Naga".into(), ..thug(System::Pf2e) };
        let save = Some(Save { stat: "Fortitude".into(), dc: 23, basic: false });
        let stages = vec!["enfeebled 1 (1 round)".into()];
        naga.abilities.push(Ability { save, stages, ..Ability::new("Dark Naga Venom") });
        let (fight, foes) = game.fight(&naga, 1);
        game.gm(|device| encounter::disguise(device, fight, foes[0], &guise));
        game.traffic.clear();
        let (ability, target) = (naga.abilities[0].id, CombatantId::of_owner(game.who(1)));
        let exposure = queries::Exposure::To { foe: foes[0], ability, target };
        game.gm(|device| table::send_exposure(device, fight, exposure, always(1)));
        game.answer(1, 10);
        game.accept(1);
        assert_eq!(game.own(1).titles(), ["Venom, stage 1"]);
        assert!(!format!("{:?}", game.overheard()).contains("Naga"));
    }
}

#[test]
fn a_heros_reduction_comes_off_a_typed_hit_before_it_is_sent() {
    let mut game = Game::new(System::D616, 1);
    let who = game.who(1);
    game.tab(1).edit(who, |own| {
        if let Sheet::D616(sheet) = &mut own.sheet {
            sheet.powers.push("Sturdy 2".into());
        }
    });
    game.settle();
    let (fight, _) = game.fight(&thug(System::D616), 1);
    let harm = |game: &mut Game, multiplier, traits: &[&str]| {
        let working = Working::Multiplied { step: 4, multiplier, reduction: 0 };
        let hit = Hit::of(4 * multiplier + 5, "").with_traits(traits).worked(&working);
        game.gm(|device| {
            encounter::harm(device, fight, &[CombatantId::of_owner(who)], &hit, false)
        });
    };
    harm(&mut game, 2, &[]);
    assert_eq!(queries::waiting_offers(game.store(1)), []);
    harm(&mut game, 4, &[]);
    game.accept(1);
    assert_eq!(game.hit_points(1), 40 - 13);
    assert!(!format!("{:?}", game.overheard()).contains("times"));

    harm(&mut game, 5, &["fantastic", "knockback"]);
    let offer = queries::waiting_offers(game.store(1)).remove(0).offer.unwrap();
    let [OfferItem::Hit(hit)] = &offer.items[..] else { panic!() };
    let preview = game.own(1).preview_hit(hit, false).unwrap();
    let told = DamageStep::Told("Knockback of 15 spaces.".into());
    assert_eq!((preview.amount, preview.steps), (17, vec![told]));
}

#[test]
fn a_breaths_top_faces_go_only_to_one_who_is_vulnerable() {
    let mut game = Game::new(System::Psr, 2);
    let who = game.who(2);
    game.tab(2).edit(who, |own| {
        if let Sheet::Psr(sheet) = &mut own.sheet {
            sheet.vulnerabilities = "fire".into();
        }
    });
    game.settle();
    game.fight(&thug(System::Psr), 1);
    let hit = Hit { save: Some(SaveRule::HalfOnSuccess), ..Hit::of(14, "fire") };
    let call = Call { mode: Mode::Hidden, ..call_for(System::Psr, "Dexterity save", 30) };
    let call = call.against(hit.with_top_faces(&Hit::of(24, "fire")));
    let call = game.act(GM, |device| gm::issue_save(device, &call)).unwrap();
    let players = [1, 2].map(|phone| queries::table(game.store(phone)).unwrap().me);
    game.act(GM, |device| table::send_save(device, call, &players));
    for (phone, left, is_told) in [(1, 40 - 14, false), (2, 40 - 24, true)] {
        game.answer(phone, 5);
        game.accept(phone);
        assert_eq!(game.hit_points(phone), left);
        assert_eq!(format!("{:?}", game.overheard()).contains("top"), is_told);
    }
}
