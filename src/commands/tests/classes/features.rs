use super::*;
use crate::id::PostId;
use crate::pathbuilder::Doubt;
use crate::play::table::{Body, Message, PostKind, SentPost};
use crate::systems::pf2e::sheet_features::Standing::{Applied, NotApplied, Offered, Partly};

#[test]
fn a_conditional_bonus_is_a_chip_in_plain_words_on_the_rolls_that_it_reaches() {
    let mut dwarf = Round::changed("Sorcerer", json!({"heritage": "Thickskin Tripkee"}));
    let chips =
        ["Thickskin Tripkee +1 against disease or poison", "Poison Resistance +1 against poison"];
    assert_eq!(dwarf.choose("Fortitude").chips(), chips);
    assert_eq!([dwarf.bonus(), dwarf.tap("Poison Resistance").bonus()], [13, 15]);
    assert!(dwarf.choose("Athletics").chips().is_empty());

    // A hit says what it is, so nothing is asked.
    dwarf.choose("Fortitude").setup.circumstances.against = Some(basic("10 poison"));
    assert_eq!((dwarf.bonus(), dwarf.chips().len()), (15, 0));
}

#[test]
fn nothing_counts_twice() {
    let mut monk = Round::changed(
        "Monk",
        json!({
            "equipment": [["Sash of Prowess", 1], ["Bands of Force", 1], ["Boots of Bounding", 1]],
            "mods": {"Athletics": {"Item Bonus": 2}, "Will": {"Item Bonus": 1}},
            "acTotal": {"acTotal": 24}, "resistances": ["fire 3"], "heritage": "Forge Dwarf",
            "feats": [["Forge Dwarf"], ["Incredible Initiative"], ["Vicious Swing"]],
            "specials": ["Forge Dwarf", "Evasion", "Weapon Specialization"],
            "weapons": [{"name": "Maul", "die": "d12", "prof": "martial", "attack": 14, "damageBonus": 5}],
        }),
    );
    let totals = ["Athletics", "Acrobatics", "Will", "AC", "Initiative"]
        .map(|name| monk.now().total_of(name));
    assert_eq!(totals, [16, 17, 14, 24, 15]);
    assert!(monk.choose("Athletics").chips().is_empty() && monk.choose("Maul").chips().is_empty());
    assert_eq!(monk.damage(), "1d12+5 bludgeoning");
    let full = monk.now().left();
    monk.tab.hurt(monk.who, &hit("10 fire"));
    assert_eq!(monk.now().left(), full - 7);
    assert_eq!(
        monk.roller()
            .character
            .pathfinder()
            .unwrap()
            .features
            .iter()
            .filter(|own| own.name == "Forge Dwarf")
            .count(),
        1
    );
}

#[test]
fn each_feature_says_how_much_of_it_is_played() {
    let changes = json!({
        "feats": [["Poison Resistance"], ["Sparrow Whistling"], ["Burn It!"], ["Fleet"], ["Bon Mot"]],
        "specials": ["Perception Expertise", "Resolve", "Will"],
        "equipment": [["Climbing Kit (Extreme)", 1], ["Eroding Bullet", 2]],
    });
    let sorcerer = Round::changed("Sorcerer", changes.clone());
    for (name, standing) in [
        ("Forge Dwarf", Applied),
        ("Poison Resistance", Applied),
        ("Fleet", Applied),
        ("Resolve", Applied),
        ("Perception Expertise", Applied),
        ("Climbing Kit (Extreme)", Offered),
        ("Burn It!", Partly),
        ("Eroding Bullet", NotApplied),
    ] {
        assert_eq!(sorcerer.line(name).standing, standing, "{name}");
    }
    assert_eq!(
        sorcerer.line("Climbing Kit (Extreme)").summary(),
        "Offered: +1 item to Athletics to Climb"
    );
    assert_eq!(
        export("Sorcerer", changes).unapplied(),
        ["Bon Mot", "Burn It!", "Eroding Bullet", "Sparrow Whistling"]
    );
}

#[test]
fn an_update_keeps_what_the_player_chose_switched_off_and_added() {
    let file = |level, feats| json!({"level": level, "specials": ["Dragon Instinct"], "feats": feats, "equipment": [["Robe of Eyes"]]});
    let mut old = export("Barbarian", file(7, json!([["Fleet"]]))).character();
    let [instinct, robe] = ["Dragon Instinct", "Robe of Eyes"]
        .map(|name| old.pf2e().features.iter().find(|own| own.name == name).unwrap().clone());
    old.pf2e().change_feature(&instinct, |own| own.choice = "cold".into());
    old.pf2e().change_feature(&robe, |own| own.is_off = true);
    old.pf2e().add_feature(feat("Superior Sight"));

    let mut new =
        export("Barbarian", file(8, json!([["Diehard"]]))).updating(&old, Tables::embedded());
    assert_eq!(["Fleet", "Diehard"].map(|name| new.pf2e().has_feature(name)), [false, true]);
    assert_eq!(new.total_of("Perception"), 13 + 2);
    assert_eq!(new.under("Raging", 0).offers("Maul")[0].parts[1].kind.name, "cold");
}

#[test]
fn a_dc_is_listed_where_a_feature_changes_it() {
    let dwarf = Round::changed("Sorcerer", json!({"heritage": "Observant Halfling"})).now();
    assert_eq!(["Perception", "Perception DC"].map(|name| dwarf.total_of(name)), [12, 23]);
    let totals = |who: InPlay| ["Perception", "Perception DC"].map(|name| who.total_of(name));
    assert_eq!(
        [dwarf.under("Guidance", 1), dwarf.under("Frightened", 2)].map(totals),
        [[13, 23], [10, 21]]
    );
}

#[test]
fn an_effect_that_is_gained_by_name_carries_its_rules_and_runs_out() {
    let mut sorcerer = Round::of("Sorcerer");
    let creature = sorcerer.now().creature;
    let find = |search| Tables::embedded().rules.effects(&creature, search, 5).remove(0);
    assert_eq!(find("heroism").kind, ActiveKind::Known);
    let choice = "potion-of-cold-resistance:potion-of-cold-resistance-moderate".into();
    sorcerer.tab.receive(sorcerer.who, ActiveSource { choice, ..find("potion cold resistance") });
    sorcerer.tab.receive(sorcerer.who, find("bane"));
    assert_eq!(sorcerer.now().titles(), ["Potion of Cold Resistance (Moderate)", "Bane"]);
    assert_eq!(sorcerer.now().total_of("Spell attack"), 14);
    assert_eq!(sorcerer.now().preview_hit(&hit("12 cold"), false).unwrap().amount, 2);

    let shared = sorcerer.tab.run(|device| characters::share(device, sorcerer.who)).unwrap();
    assert_eq!(Link::read(&shared.to_fragment().unwrap()), Ok(Link::Character(shared.into())));
    sorcerer.tab.rest(sorcerer.who, Rest::Night);
    assert_eq!(sorcerer.now().titles(), ["Bane"]);
}

#[test]
fn resistances_may_hold_weaknesses_and_names() {
    let entries = [
        "fire 4",
        "Weakness Cold 5",
        "sonic weakness 3",
        "cold iron 5",
        "acid -2",
        "Forge Dwarf 3",
        "Wilderness Born 2",
    ];
    let imported = export("Sorcerer", json!({"resistances": entries}));
    let mut character = imported.character();
    let listed = |list: &[Defense]| {
        Vec::from_iter(list.iter().map(|own| format!("{} {}", own.kind, own.value)))
    };
    assert_eq!(listed(&character.pf2e().resistances), ["fire 4"]);
    assert_eq!(
        listed(&character.pf2e().weaknesses),
        ["cold 5", "sonic 3", "cold iron 5", "acid 2"]
    );
    assert_eq!(imported.doubts, [Doubt::UnreadDefense("Wilderness Born 2".into())]);
}

#[test]
fn a_script_says_which_facts_hold_and_the_rest_are_false() {
    let mut rogue = export(
        "Rogue",
        json!({"specials": ["Keen Eyes"], "acTotal": {"acTotal": 20, "shieldBonus": "3"}}),
    );
    let perception = |who: &crate::pf2e::Imported| who.stats()[0].1;
    assert_eq!((perception(&rogue), rogue.mean_damage()), (13, vec![9.0, 11.0, 11.0]));
    for fact in
        ["action:seek", "target:distance<=30", "target:hidden", "target:condition:off-guard"]
    {
        rogue.assume(fact);
    }
    assert_eq!((perception(&rogue), rogue.mean_damage()), (15, vec![16.0, 18.0, 18.0]));
    for effect in ["shield raised", "bane"] {
        rogue.apply_effect(effect).unwrap();
    }
    assert_eq!((rogue.ac(), rogue.strikes()[0].1), (Some(23), 15));
}

#[test]
fn fast_healing_is_offered_once_a_turn() {
    let mut monk = Round::changed("Monk", json!({"feats": [["Golden Body"]]}));
    let (who, full) = (monk.who, monk.now().left());
    assert!(monk.now().due().is_empty());
    monk.tab.hurt(who, &hit("30"));
    for left in [full - 10, full] {
        assert_eq!(monk.now().due(), [Due::FastHealing]);
        monk.tab.run(|device| fight::heal_fast(device, who)).unwrap();
        assert_eq!((monk.now().left(), monk.now().due()), (left, Vec::new()));
        monk.tab.change(who, Change::EndTurn);
    }
}

/// As many names as a level 20 export has, picked evenly from the tables.
#[test]
fn a_level_20_character_fits_a_link_and_one_with_50_sources_a_message() {
    let table = &Tables::embedded().rules;
    let some = |kind, count| {
        Vec::from_iter(
            table.search("", &[kind]).into_iter().step_by(17).take(count).map(|(name, _)| [name]),
        )
    };
    let usual = "Fleet, Toughness, Cat Fall, Quick Jump, Kip Up, Stunning Blows, Stand Still, Water Step, Wall Run, \
        Deflect Projectile, Winding Flow, Sleeper Hold, Knockback Strike, Mountain Stronghold, Timeless Body, Whirling Throw, \
        Medic Dedication, Doctor's Visitation, Treat Condition, Battle Medicine, Ward Medic, Continual Recovery, Diehard, \
        Natural Ambition, Multitalented, Cloud Jump, Enlightened Presence, Swift River, Enduring Quickness, Tiger Stance";
    let feats = |count| {
        [Vec::from_iter(usual.split(", ").map(|name| [name])), some("feat", count)].concat()
    };
    let monk = |count| {
        let changes = json!({"level": 20, "feats": feats(count), "equipment": some("item", count)});
        let mut monk = Round::changed("Monk", changes);
        monk.tab.run(|device| characters::share(device, monk.who)).unwrap()
    };
    let link = monk(4).to_fragment().unwrap();
    assert!(60 + link.len() <= 2_000, "{}", link.len());

    let laden = monk(25);
    assert_eq!(
        Link::read(&laden.to_fragment().unwrap()),
        Ok(Link::Character(laden.clone().into()))
    );
    let body = Body::Sheet(laden.id, laden.copy.into());
    let post = SentPost { sort: PostKind::Sheet, id: PostId::of("x"), revision: 1, body };
    let message = Message { number: 1, after: 0, from: "me".parse().unwrap(), posts: vec![post] };
    assert_eq!(Message::read(&message.to_bytes()).map(|read| read.posts.len()), Ok(1));
}
