//! A hit comes to the same by every way that it can travel.

use super::actions::Player;
use super::encounter::{Fight, typed_foe};
use super::live::{GM, Game};
use super::table::*;
use crate::foe::{Ability, Save};

/// A foe of level 1 with the `traits` and `defenses` of a stat block, whose Claw and Blast deal `hit`.
fn foe_with(traits: &str, defenses: &str, hit: &Hit) -> Foe {
    let (head, saves) = ("Thing Creature 1\nMedium", "AC 10; Fort +0, Ref +0, Will +0");
    let block = format!("{head} {traits}\nPerception +0\n{saves}\nHP 9000; {defenses}");
    let term = |part: &HitPart| DamageTerm {
        dice: part.amount.to_string(),
        kind: part.kind.to_string(),
        persistent: false,
    };
    let damage = Vec::from_iter(hit.parts.iter().map(term));
    let traits = Vec::from_iter(hit.traits.iter().map(|name| name.replace(' ', "-"))).join(", ");
    let save = Some(Save { stat: "Reflex".into(), dc: 60, basic: true });
    let blast = Ability {
        text: format!("({traits})"),
        save,
        damage: damage.clone(),
        ..Ability::new("Blast")
    };
    let claw = crate::foe::Attack { name: "Claw".into(), traits, damage, ..Default::default() };
    let foe = crate::stat_block::Reading::of(&block).unwrap().foe;
    Foe { attacks: vec![claw], abilities: vec![blast], ..foe }
}

/// A character with the same defenses, whose strike deals what the foe's does.
fn hero_like(foe: &Foe) -> Character {
    let mut hero = Character { maxima: [Some(9000); 2], ..Character::sample(System::Pf2e) };
    let (sheet, claw) = (hero.pf2e(), &foe.attacks[0]);
    sheet.immunities = foe.immunities.clone();
    (sheet.weaknesses, sheet.resistances) = (foe.weaknesses.clone(), foe.resistances.clone());
    let (traits, damage_bonus) = (claw.traits.clone(), Some(0));
    sheet.strikes = vec![Strike { dice: 0, traits, damage_bonus, ..Strike::new("Claw", 4) }];
    let extra =
        |term: &DamageTerm| Source::new("Rune", Rule::dice(Gives::Dice, &term.dice, &term.kind));
    hero.sources = claw.damage.iter().map(extra).collect();
    let is_listed = |own: &Source| System::Pf2e.fight().sources().contains(own);
    hero.sources.extend(foe.creature("").sources.into_iter().filter(is_listed));
    hero.make_ids_distinct();
    hero
}

/// What each path takes off: those of an attack, and those of a save that fails as badly.
fn by_every_path(foe: &Foe, hit: &Hit, critical: bool) -> [BTreeMap<&'static str, i32>; 2] {
    let mut game = Game::new(System::Pf2e, 0);
    let phone = game.seat("", Some(hero_like(foe)));
    let ((id, foes), who) = (game.fight(foe, 2), game.who(phone));
    let (hero, target, blast) = (CombatantId::of_owner(who), &foes[1..], foe.abilities[0].id);
    let (mut taken, mut left) = ([BTreeMap::new(), BTreeMap::new()], 18_000);
    let mut note = |game: &mut Game, is_save: bool, path| {
        _ = game.act(GM, |device| encounter::apply_shares(device, id, None, false, None));
        (!queries::waiting_offers(game.store(phone)).is_empty()).then(|| game.accept(phone));
        let now = game.hit_points(phone) + game.tab(GM).left(target[0].owner());
        taken[usize::from(is_save)].insert(path, std::mem::replace(&mut left, now) - now);
    };
    let as_severe =
        |severity| Hit { severity: if critical { severity } else { hit.severity }, ..hit.clone() };
    // A natural 20 makes a plain failure of a save that is hopeless.
    let (attack_face, save_face) = if critical { (20, 1) } else { (10, 20) };

    for (is_save, severity) in [(false, Severity::CriticalHit), (true, Severity::CriticalFailure)] {
        game.tab(phone).hurt(who, &as_severe(severity));
        note(&mut game, is_save, "hero: the pad");
        game.gm(|device| encounter::harm(device, id, target, &as_severe(severity), false));
        note(&mut game, is_save, "foe: the pad");
    }
    let situation = Some(Check::blank(System::Pf2e).against(10));
    let options = StrikeOptions { situation, attack: Some(Attack::Reaction), ..Default::default() };
    for (victim, path) in [(hero, "hero: a foe's strike"), (target[0], "foe: a foe's strike")] {
        let (claw, dice) = (StatId::named("Claw"), always(attack_face));
        game.gm(|device| encounter::strike(device, id, foes[0], claw, victim, &options, dice));
        note(&mut game, false, path);
    }
    game.strike(phone, attack_face);
    let key = queries::waiting_rolls(game.store(GM))[0].key;
    game.gm(|device| table::deal_hit(device, id, key, target, Pool::Health));
    note(&mut game, false, "foe: a strike at the live table");

    let typed = call_for(System::Pf2e, "Reflex", 60)
        .against(Hit { save: Some(SaveRule::Basic), ..hit.clone() });
    let used = game.run(GM, |device| encounter::use_ability(device, id, foes[0], blast, always(1)));
    let used = used.unwrap().unwrap();
    for (call, path) in [(&typed, "foe: Saves"), (&used, "foe: Saves after a Use")] {
        game.gm(|device| encounter::roll_saves(device, id, target, call, always(save_face)));
        note(&mut game, true, path);
    }
    let link = Tab::new().send(&typed).link;
    let roll = game.tab(phone).answer(&link, save_face);
    game.tab(phone).take(who, roll);
    note(&mut game, true, "hero: a link, then its card");
    let call = game.tab(GM).send(&used).call.id;
    game.act(GM, |device| table::send_verdicts(device, call));
    game.answer(phone, save_face);
    note(&mut game, true, "hero: a Use at the live table");
    taken
}

#[test]
fn defenses_count_on_every_path() {
    const GHOST: &str =
        "Resistances all damage 5 (except force; double resistance vs. non-magical)";
    const SKELETON: &str = "Resistances physical 6 (except bludgeoning)";
    // Its traits and defenses, the hit's parts and traits, and what it takes: from a hit, a
    // critical hit and a critical failure.
    let cases = [
        ("", "Immunities precision", "6 piercing, 5 piercing precision", "", [6, 12, 12]),
        ("", "Resistances piercing 10", "6 piercing, 5 precision", "", [1, 12, 12]),
        ("", "Immunities critical hits", "7 slashing", "", [7, 7, 14]),
        ("", "Weaknesses splash damage 5", "6 fire, 2 fire splash", "", [13, 19, 19]),
        ("Undead", "", "4 void, 3 vitality", "", [3, 6, 6]),
        ("", "", "4 void, 3 vitality", "", [4, 8, 8]),
        ("", "Hardness 5", "9 slashing", "", [4, 13, 13]),
        ("", GHOST, "12 slashing", "", [2, 14, 14]),
        ("", GHOST, "12 slashing", "magical", [7, 19, 19]),
        ("", SKELETON, "10 bludgeoning, 3 fire", "", [13, 26, 26]),
        ("", "Resistances physical 4 (except silver)", "10 slashing", "silver", [10, 20, 20]),
        ("", "Weaknesses cold iron 5, holy 3", "10 slashing", "cold iron,holy", [18, 28, 28]),
        ("", "Weaknesses area damage 4; Resistances fire 3", "2 Fire, 2 fire", "area", [5, 9, 9]),
        ("", "Immunities poison; Weaknesses poison 5", "9 poison", "", [0, 0, 0]),
        ("", "Resistances all damage 5, fire 4", "9 fire, 3 cold", "", [5, 15, 15]),
        ("", "Resistances all damage 8, physical 5", "10 piercing, 8 fire", "", [5, 23, 23]),
    ];
    for (kind, defenses, parts, traits, [plain, critical_hit, critical_failure]) in cases {
        let hit = hit(parts).with_traits(traits.split(','));
        let foe = foe_with(kind, defenses, &hit);
        for (critical, wanted) in [(false, [plain; 2]), (true, [critical_hit, critical_failure])] {
            for (mut paths, wanted) in by_every_path(&foe, &hit, critical).into_iter().zip(wanted) {
                // No character has Hardness.
                paths.retain(|path, _| foe.hardness == 0 || path.starts_with("foe"));
                assert!(paths.values().all(|&taken| taken == wanted), "{defenses}: {paths:?}");
            }
        }
    }
}

fn hits() -> impl Strategy<Value = Hit> {
    let kinds = ["piercing", "slashing", "fire", "cold", "void", "vitality", "mental"];
    let part = (1..30, select(kinds.to_vec()), select(&["", "", "precision", "splash"]));
    let part =
        part.prop_map(|(amount, kind, mark)| HitPart::new(amount, &format!("{kind} {mark}")));
    let traits = vec(select(&["magical", "area", "silver", "cold iron", "holy"]), 0..4);
    (vec(part, 1..4), traits)
        .prop_map(|(parts, traits)| Hit { parts, ..Hit::default() }.with_traits(traits))
}

fn defenses() -> impl Strategy<Value = String> {
    let some = |list: &'static str| {
        vec(select(Vec::from_iter(list.split('|'))), 1..4).prop_map(|picks| picks.join(", "))
    };
    let immune = some("precision|critical hits|fire|poison|sleep");
    let weak = some("cold 5|cold iron 3|holy 7|area damage 4|splash damage 2|slashing 6");
    let resists = some(
        "fire 5|precision 3|physical 6 (except silver)|all damage 4 (except cold; double resistance vs. non-magical)",
    );
    (immune, weak, resists)
        .prop_map(|(a, b, c)| format!("Immunities {a}; Weaknesses {b}; Resistances {c}"))
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn any_hit_lands_the_same_by_every_path(
        (hit, critical) in (hits(), any::<bool>()),
        (kind, defenses) in (select(&["", "Undead", "Construct Mindless"]), defenses()),
    ) {
        for paths in by_every_path(&foe_with(kind, &defenses, &hit), &hit, critical) {
            prop_assert!(paths.values().all(|&taken| taken == paths["foe: the pad"]), "{:?}", paths);
        }
    }
}

#[test]
fn only_words_that_change_something_are_notable() {
    let defenses =
        "Immunities poison, sleep; Weaknesses cold iron 5; Resistances physical 3 (except silver)";
    let defenses = foe_with("", defenses, &hit("1")).creature("").defenses;
    assert_eq!(
        defenses.notable_types(System::Pf2e.terms().damage_types),
        ["bludgeoning", "piercing", "slashing", "poison"]
    );
    assert_eq!(defenses.notable_traits(System::Pf2e.terms().damage_types), ["cold iron", "silver"]);
}

/// The call that a foe's Blast makes, in a fight against two such foes.
fn blast(foe: &Foe) -> (Fight, Call) {
    let (mut fight, blast) = (Fight::against(foe, 2), foe.abilities[0].id);
    let user = fight.foes[0];
    let call = fight.run(|device, id| encounter::use_ability(device, id, user, blast, always(1)));
    (fight, call.unwrap())
}

impl Fight {
    /// The last foe's save, and what it is to take.
    fn save(&mut self, call: &Call, face: u32) -> PendingDamage {
        let foe = [*self.foes.last().unwrap()];
        self.run(|device, id| encounter::roll_saves(device, id, &foe, call, always(face)));
        queries::shares(self.tab.store(), self.id).pop().unwrap()
    }
}

#[test]
fn a_breath_cannot_be_blocked_and_its_row_says_what_is_taken() {
    let (mut fight, call) = blast(&foe_with("", "Immunities fire", &hit("7 fire, 2 slashing")));
    assert_eq!(fight.save(&call, 20).preview.unwrap().amount, 2);
    let (mut tab, who) = playing(System::Pf2e);
    tab.raise_shield(who);
    let roll = tab.answer(&fight.tab.send(&Call { mode: Mode::Open, ..call }).link, 20);
    let ways = queries::ways_to_apply(tab.store(), &tab.record(roll), &tab.character(who));
    assert!(matches!(&ways[..], [WayToApply::Damage(plain)] if !plain.blocked));
}

#[test]
fn a_save_that_is_not_basic_offers_each_share() {
    let mut foe = foe_with("", "", &hit("9 fire"));
    foe.abilities[0].save.as_mut().unwrap().basic = false;
    let (mut fight, call) = blast(&foe);
    assert_eq!(fight.save(&call, 1).preview.unwrap().amount, 9);
    let half = Some(Severity::Halved);
    fight.run(|device, id| encounter::apply_shares(device, id, None, false, half));
    assert_eq!(fight.hit_points(fight.foes[1]), 9000 - 4);
    let (mut tab, who) = playing(System::Pf2e);
    let roll = tab.answer(&fight.tab.send(&call).link, 1);
    let (record, who) = (tab.record(roll), tab.character(who));
    let ways = queries::ways_to_apply(tab.store(), &record, &who);
    let amounts = ways.iter().map(|way| record.preview(way, &who).unwrap().amount);
    assert_eq!(Vec::from_iter(amounts), [9, 4, 18]);
}

#[test]
fn incapacitation_spares_a_creature_above_the_foes_level_or_twice_the_rank() {
    use Outcome::{CriticalFailure, Failure};
    for (level, outcome) in [(2, Failure), (3, CriticalFailure)] {
        let foe = foe_with("", "", &hit("9 mental").with_traits(["incapacitation"]));
        let (Fight { tab: mut gm, .. }, call) = blast(&Foe { level: Some(level), ..foe });
        for mode in [Mode::Open, Mode::Hidden] {
            let (sent, mut tab) =
                (gm.send(&Call { mode, ..call.clone() }), playing(System::Pf2e).0);
            let roll = tab.answer(&sent.link, 2);
            assert!(gm.collect(&sent.call, &Reply::new(roll, &tab.record(roll)), 1));
            assert_eq!(
                queries::reply_rows(gm.store(), sent.call.id)[0].record.outcome,
                Some(outcome)
            );
            assert_eq!(tab.record(roll).outcome, (mode == Mode::Open).then_some(outcome));
        }
    }
    let mut magus = Player::magus();
    magus.edit(|sheet| sheet.add_spell(None, "Calm", 2, SpellTable::embedded()));
    let cast = magus.cast("Calm", 1);
    let call = magus.tab.record(cast).outgoing_at_table().unwrap().save.unwrap();
    for (level, outcome) in [(5, Failure), (4, CriticalFailure)] {
        let mut fight = Fight::against(&Foe { level: Some(level), ..typed_foe(System::Pf2e) }, 1);
        assert_eq!(fight.save(&call, 2).record.outcome, Some(outcome));
    }
}

#[test]
fn a_sap_knocks_out_and_a_club_kills() {
    for (weapon, mark) in [("Sap", Mark::Unconscious), ("Club", Mark::Dead)] {
        let mut hero = Character::sample(System::Pf2e);
        hero.pf2e().strikes = vec![Tables::embedded().weapon(weapon).unwrap().clone()];
        let hit = Damage::throw(&hero.offers(weapon)[0], &mut Always(6)).unwrap().hit();
        let foe = Foe { hit_points: Some(3), ..typed_foe(System::Pf2e) }.creature("");
        let after = InPlay::new(foe, PlayState::default()).preview_hit(&hit, false).unwrap().after;
        assert_eq!(after.mark, Some(mark));
    }
}
