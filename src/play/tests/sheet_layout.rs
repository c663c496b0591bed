use crate::testing::*;

fn layout(character: &Character) -> SheetLayout {
    SheetLayout::of(&character.roller())
}

fn names(sections: &[SheetSection]) -> Vec<&str> {
    sections.iter().flat_map(|section| &section.entries).map(|entry| &*entry.name).collect()
}

/// Of level 8, with a spell attack of +14, a +9 sling and a pick.
fn caster(slots: &[u32], pick: i32) -> Character {
    let weapon = |name, attack| serde_json::json!({"name": name, "die": "d6", "attack": attack});
    let export = serde_json::json!({
        "name": "Ysolde", "level": 8, "class": "Adventurer",
        "abilities": {"str": 18, "dex": 12, "con": 14, "int": 18, "wis": 10, "cha": 10},
        "proficiencies": {"perception": 2, "fortitude": 2, "reflex": 2, "will": 2, "castingArcane": 2},
        "acTotal": {"acTotal": 25},
        "weapons": [weapon("Sling", 9), weapon("Pick", pick)],
        "spellCasters": [{"name": "Book", "ability": "int", "proficiency": 2, "perDay": slots, "spells": [
            {"spellLevel": 0, "list": ["Ignition"]},
            {"spellLevel": 1, "list": ["Fear"]},
            {"spellLevel": 3, "list": ["Fireball"]}]}],
    });
    export.to_string().parse::<crate::pf2e::Imported>().unwrap().character()
}

#[test]
fn a_sheet_opens_on_what_the_character_does() {
    let opening = |character: &Character| {
        let layout = layout(character);
        (layout.home, names(&layout.on(layout.home))[0].to_owned())
    };
    let (full, few) = ([5, 3, 3, 3, 3], [5, 1, 0, 2, 2]);
    for (character, tab, first) in [
        (caster(&full, 17), SheetTab::Spells, "Ignition"),
        (caster(&few, 14), SheetTab::Spells, "Ignition"),
        (caster(&few, 17), SheetTab::Fight, "Pick"),
        (Character::sample(System::Pf2e), SheetTab::Fight, "Rapier"),
        (Character::sample(System::D616), SheetTab::Fight, "Melee attack"),
        (Character::sample(System::Psr), SheetTab::Fight, "Shortbow"),
        (Character::sample(System::Open4e), SheetTab::Fight, "Greataxe"),
        (Character::blank(System::Psr), SheetTab::Checks, "Strength"),
    ] {
        assert_eq!(opening(&character), (tab, first.into()));
    }
    let spells = layout(&caster(&full, 17)).on(SheetTab::Spells);
    assert_eq!(names(&spells)[..3], ["Ignition", "Fireball", "Fear"]);
}

#[test]
fn each_stat_is_on_one_tab_or_in_the_strip_and_a_search_finds_it_once() {
    for &system in System::ALL {
        let character = Character::sample(system);
        let (who, layout) = (character.fresh(), layout(&character));
        let shown: Vec<_> = layout.tabs.iter().flat_map(|&tab| layout.on(tab)).collect();
        let mut left_out = 0;
        for stat in listed_stats(&who, &character.pinned) {
            let count =
                |sections| names(sections).iter().filter(|name| **name == stat.name).count();
            let found = layout.found(&crate::text::fold(&stat.name), |_| false);
            assert!(count(&shown) <= 1 && count(&found) == 1, "{}", stat.name);
            left_out += 1 - count(&shown);
        }
        assert_eq!(left_out, OftenAsked::told_whole(&who).len());
        assert!(left_out > 0);
    }
}

#[test]
fn a_pinned_stat_leads_the_first_tab_and_stays_on_its_own() {
    let mut character = Character::sample(System::Pf2e);
    ["Stealth", "Will"].into_iter().for_each(|name| character.toggle_pin(StatId::named(name)));
    let layout = layout(&character);
    let fight = layout.on(SheetTab::Fight);
    assert_eq!(names(&fight)[..3], ["Will", "Stealth", "Rapier"]);
    assert!(!names(&fight)[1..].contains(&"Will"));
    assert!(names(&layout.on(SheetTab::Skills)).contains(&"Stealth"));
    assert_eq!(names(&layout.found("stealth", |_| false)), ["Stealth"]);
}

#[test]
fn a_total_of_ones_own_is_a_stat_until_it_does_more() {
    let powers = vec![Power::typed("Sailing", 6)];
    let mut character = Character { powers, ..Character::sample(System::Psr) };
    let found = |character: &Character| {
        let [section] = &layout(character).found("sailing", |_| false)[..] else { panic!("one") };
        (section.tab, section.entries[0].kind.clone())
    };
    assert_eq!(
        found(&character),
        (Some(SheetTab::Skills), EntryKind::Stat(StatId::named("Sailing")))
    );
    character.powers[0].dice = "1d6".into();
    let action = EntryKind::Action(Intent::Power(character.powers[0].id), "+6 · 1d6".into());
    assert_eq!(found(&character), (Some(SheetTab::Fight), action));
}

#[test]
fn many_strikes_leave_room_for_the_saves_and_a_charge_goes_with_its_action() {
    let mut character = Character::sample(System::Pf2e);
    let sheet = character.pf2e();
    sheet.strikes.extend(["Club", "Staff"].map(|name| Strike::new(name, 6)));
    sheet.riders =
        vec![pf2e::rider::Rider { name: "Lunge".into(), recharges: true, ..Default::default() }];
    let fight = layout(&character).on(SheetTab::Fight);
    let titles: Vec<_> = fight.iter().map(|section| &*section.title).collect();
    assert_eq!(titles[..4], ["Attacks", "Actions", "Perception and saves", "Other attacks"]);
    assert_eq!(names(&fight[3..4]), ["Club", "Staff"]);
    assert!(fight[1].counters.is_empty() && fight[1].entries[0].counter.is_some());
}

#[test]
fn an_export_with_no_weapon_opens_on_a_fist() {
    let export = r#"{"name": "Bo", "level": 1, "class": "Fighter", "acTotal": {"acTotal": 15},
        "abilities": {"str": 16, "dex": 14, "con": 14, "int": 10, "wis": 10, "cha": 10},
        "proficiencies": {"perception": 4, "fortitude": 4, "reflex": 4, "will": 2, "unarmed": 4}}"#;
    let character = export.parse::<crate::pf2e::Imported>().unwrap().character();
    assert_eq!(names(&layout(&character).on(SheetTab::Fight))[0], "Fist");
    assert_eq!((character.total_of("Fist"), &*character.damage_notation("Fist")[0]), (8, "1d4+3"));
}
