use crate::character::{Character, Effect, Grant, Row};
use crate::play::Entry;
use crate::testing::{granting, roll, voided};
use crate::{System, pf2e};

fn with_rows(names: &[&str]) -> Character {
    let rows = names.iter().map(|&name| Row { name: name.into(), ..Row::default() }).collect();
    Character { rows, ..Character::sample(System::Pf2e) }
}

#[test]
fn rows_with_one_name_are_told_apart() {
    let stats = with_rows(&["stealth", "", " "]).stats();
    let names: Vec<_> = stats[stats.len() - 3..].iter().map(|stat| &stat.name).collect();
    assert_eq!(names, ["stealth (2)", "Unnamed", "Unnamed (2)"]);
}

#[test]
fn overrides_pins_and_effects_follow_a_renamed_stat() {
    let mut character = with_rows(&["Sailing"]);
    character.set_override("Sailing", Some(9));
    character.pinned.push("Sailing".into());
    character.effects.push(Effect::new("Charts", System::Pf2e).limited_to(&["Sailing"]));
    character.edit(&|character| character.rows[0].name = "Piloting".into());
    assert_eq!(
        (character.total_of("Piloting"), character.pinned.concat()),
        (10, "Piloting".into())
    );
}

#[test]
fn an_override_stays_with_a_stat_that_only_moves() {
    let mut character = with_rows(&["Sailing", "Cooking", "Juggling"]);
    character.set_override("Cooking", Some(9));
    character.edit(&|character| character.rows.swap(1, 2));
    character.edit(&|character| drop(character.rows.remove(0)));
    assert_eq!([character.total_of("Cooking"), character.total_of("Juggling")], [9, 0]);
}

#[test]
fn an_effect_on_every_roll_leaves_ac_alone() {
    let character =
        Character { effects: vec![Effect::new("Luck", System::Pf2e)], ..with_rows(&[]) };
    assert_eq!([character.total_of("Will"), character.total_of("AC")], [9, 20]);
}

#[test]
fn one_use_effects_go_with_a_roll_and_come_back_with_its_void() {
    let mut character = with_rows(&[]);
    character.effects.push(Effect { once: true, ..Effect::new("Elixir", System::Pf2e) });
    character.switch("Guidance", true);
    let prepared = character.prepared("Will", pf2e::Rules::default());
    let entry = Entry::of_stat(&prepared, "", roll(&prepared.stat.check, &[10]));

    entry.update_sheet(None, &mut character);
    assert_eq!((entry.total, character.total_of("Will")), (20, 8));
    voided(&entry).update_sheet(Some(&entry), &mut character);
    assert_eq!(character.total_of("Will"), 10);
}

#[test]
fn one_use_damage_is_spent_by_the_damage_and_not_by_the_attack() {
    let poison = Effect { once: true, ..granting("Poison", Grant::Damage, "1d6") };
    let character = Character { effects: vec![poison], ..with_rows(&[]) };
    assert_eq!(character.prepared("Dagger", pf2e::Rules::default()).spends, [""; 0]);
    assert_eq!(character.damage_spends(&character.damage("Dagger", None)[0]), ["Poison"]);
}
