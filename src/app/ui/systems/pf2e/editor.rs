use crate::app::ui::editor::abilities;
use crate::app::ui::kit::{ANY_NUMBER, Element, Form, disclosure, div, hint, section};
use crate::app::ui::words::joined;
use crate::character::{Character, Source, Stat, Usage};
use crate::choice::Choice;
use crate::pf2e::armor::Armor;
use crate::pf2e::sheet::Sheet;
use crate::pf2e::strike::Strike;
use crate::pf2e::training::{Attribute, Rank, Role, Training, Upgrade};
use crate::text::signed;

const DIE_SIZES: [u32; 5] = [4, 6, 8, 10, 12];
const DIE_NAMES: [&str; 5] = ["d4", "d6", "d8", "d10", "d12"];

pub(in crate::app::ui::systems) fn editor(
    form: &Form<Sheet>,
    sheet: &Sheet,
    character: &Character,
) -> Element {
    let strikes = form.part("strikes", |sheet| Some(&mut sheet.strikes));
    let entry = |(index, strike): (usize, &Strike)| {
        strikes.entry(index, &strike.name, "", true, &|form| {
            strike_numbers(form, strike).child(strike_traits(form, strike))
        })
    };
    div("")
        .child(
            div("fields")
                .child(
                    form.number_in("Level", sheet.level, 0..=99, |sheet, level| {
                        sheet.level = level
                    }),
                )
                .child(form.name("Class", &sheet.class, |sheet, class| sheet.class = class))
                .child(armor_class(form, sheet)),
        )
        .child(section("Attribute modifiers").child(abilities(
            &form.part("attributes", |sheet| Some(&mut sheet.attributes)),
            Attribute::LABELS,
            &sheet.attributes,
        )))
        .child(proficiencies(
            &form.part("trainings", |sheet| Some(&mut sheet.trainings)),
            &sheet.trainings,
            &character.stats(),
        ))
        .child(
            section("Strikes")
                .children(sheet.strikes.iter().enumerate().map(entry))
                .child(strikes.adder("Add a strike", sheet.strikes.len(), || Strike::new("", 6))),
        )
        .child(
            section("Armor and feats")
                .child(disclosure(
                    form.app,
                    "armor",
                    "Armor check penalty",
                    &sheet.armor.name,
                    &|| armor(form, sheet),
                ))
                .child(
                    div("chips")
                        .child(form.switch(
                            "Incredible Initiative",
                            sheet.incredible_initiative,
                            |sheet, on| sheet.incredible_initiative = on,
                        ))
                        .child(form.switch(
                            "Untrained Improvisation",
                            sheet.untrained_improvisation,
                            |sheet, on| sheet.untrained_improvisation = on,
                        )),
                ),
        )
}

pub(super) fn armor_class(form: &Form<Sheet>, sheet: &Sheet) -> Element {
    form.optional("AC", sheet.ac, "none", 0..=999, |sheet, ac| sheet.ac = ac)
}

fn proficiencies(form: &Form<Vec<Training>>, trainings: &[Training], stats: &[Stat]) -> Element {
    let title = |training: &Training| match training.role {
        Role::Casting | Role::ClassDc => joined(&[training.role.label(), &training.name], ": "),
        _ if training.name.trim().is_empty() => "Unnamed".into(),
        _ => training.name.clone(),
    };
    let row = |(index, training): (usize, &Training)| {
        let (item, title) = (form.item(index), title(training));
        let rank = item
            .choice(&format!("{title} rank"), training.rank, |training, rank| {
                training.rank = Rank::ALL[rank]
            })
            .class("unlabelled");
        let stat = stats
            .iter()
            .find(|stat| stat.source == Source::Skill(index) && stat.usage == Usage::Rolled);
        let extras = stat.map(|stat| signed(stat.check.bonus())).unwrap_or_default();
        form.entry(index, &title, &extras, !training.is_standard(), &|form| {
            training_details(form, training)
        })
        .class("with-control")
        .child(rank)
    };
    let add = |label, name: &'static str, role| {
        form.adder(label, trainings.len(), move || Training {
            own: true,
            ..Training::new(name, role, Attribute::Int, Rank::Trained)
        })
    };
    section("Proficiencies").children(trainings.iter().enumerate().map(row)).child(
        div("row")
            .child(add("Add a lore", "", Role::Skill))
            .child(add("Add spellcasting", "", Role::Casting))
            .child(add("Add a class DC", "", Role::ClassDc)),
    )
}

fn training_details(form: &Form<Training>, training: &Training) -> Element {
    let is_own = !training.is_standard();
    div("stack")
        .child(
            div("fields")
                .maybe(is_own.then(|| {
                    form.name("Name", &training.name, |training, name| training.name = name)
                }))
                .maybe(is_own.then(|| {
                    form.choice("Attribute", training.attribute, |training, index| {
                        training.attribute = Attribute::ALL[index]
                    })
                }))
                .child(
                    form.number("Item bonus", training.item, |training, item| training.item = item),
                ),
        )
        .maybe((training.role == Role::Save).then(|| upgrade(form, training)))
        .maybe((training.role == Role::Skill).then(|| {
            div("chips").child(
                form.switch("Assurance", training.assurance, |training, on| {
                    training.assurance = on
                }),
            )
        }))
}

pub(super) fn upgrade(form: &Form<Training>, save: &Training) -> Element {
    form.choice(&format!("{} upgrade", save.name), save.upgrade, |save, index| {
        save.upgrade = Upgrade::ALL[index]
    })
}

fn die_size(
    form: &Form<Strike>,
    label: &str,
    sides: u32,
    set: fn(&mut Strike, Option<usize>),
) -> Element {
    form.any_of(label, "None", &DIE_NAMES, DIE_SIZES.iter().position(|&size| size == sides), set)
}

fn sides(choice: Option<usize>) -> u32 {
    choice.map_or(0, |index| DIE_SIZES[index])
}

pub(super) fn strike_numbers(form: &Form<Strike>, strike: &Strike) -> Element {
    let runes = ["None", "Striking", "Greater striking", "Major striking"];
    let size = DIE_SIZES.iter().position(|&size| size == strike.sides).unwrap_or(0);
    div("stack").child(
        div("fields")
            .child(form.name("Name", &strike.name, |strike, name| strike.name = name))
            .child(form.choice("Proficiency", strike.rank, |strike, rank| {
                (strike.rank, strike.listed_attack) = (Rank::ALL[rank], None)
            }))
            .child(form.number_in("Potency", strike.potency, 0..=9, Strike::set_potency))
            .child(form.optional(
                "Attack total",
                strike.listed_attack,
                "derived",
                ANY_NUMBER,
                |strike, total| strike.listed_attack = total,
            ))
            .child(form.select("Damage die", &DIE_NAMES, size, |strike, size| {
                strike.sides = DIE_SIZES[size]
            }))
            .child(form.select(
                "Striking rune",
                &runes,
                strike.dice.clamp(1, 4) as usize - 1,
                |strike, grade| strike.dice = grade as u32 + 1,
            ))
            .child(form.optional(
                "Damage bonus",
                strike.damage_bonus,
                "derived",
                ANY_NUMBER,
                |strike, bonus| strike.damage_bonus = bonus,
            ))
            .child(form.name("Damage type", &strike.damage_type, |strike, kind| {
                strike.damage_type = kind
            })),
    )
}

pub(super) fn strike_traits(form: &Form<Strike>, strike: &Strike) -> Element {
    div("stack")
        .child(
            div("chips")
                .child(form.switch("Agile", strike.agile, |strike, on| strike.agile = on))
                .child(form.switch("Finesse", strike.finesse, |strike, on| strike.finesse = on))
                .child(form.switch("Ranged", strike.ranged, |strike, on| strike.ranged = on))
                .child(form.switch("Keen", strike.keen, |strike, on| strike.keen = on)),
        )
        .child(
            div("fields")
                .child(die_size(form, "Deadly", strike.deadly, |strike, size| {
                    strike.deadly = sides(size)
                }))
                .child(die_size(form, "Fatal", strike.fatal, |strike, size| {
                    strike.fatal = sides(size)
                })),
        )
}

pub(super) fn armor(form: &Form<Sheet>, sheet: &Sheet) -> Element {
    let (form, armor): (Form<Armor>, _) =
        (form.part("armor", |sheet| Some(&mut sheet.armor)), &sheet.armor);
    div("stack")
        .child(
            div("fields")
                .child(form.number("Check penalty, as in −2", armor.penalty, |armor, penalty| {
                    armor.penalty = penalty
                }))
                .child(form.number("Strength that lifts it", armor.strength, |armor, strength| {
                    armor.strength = strength
                })),
        )
        .child(
            div("chips")
                .child(form.switch("Flexible", armor.flexible, |armor, on| armor.flexible = on))
                .child(form.switch("Noisy", armor.noisy, |armor, on| armor.noisy = on))
                .child(form.switch("Bulwark", armor.bulwark, |armor, on| armor.bulwark = on)))
        .child(hint("Flexible spares Acrobatics and Athletics. Noisy always hits Stealth. Bulwark is +3 in place of Dexterity on Reflex against damage."))
}
