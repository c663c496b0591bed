use crate::app::ui::editor::abilities;
use crate::app::ui::kit::{ANY_NUMBER, Element, Form, div, section};
use crate::character::{Character, Usage};
use crate::choice::Choice;
use crate::open4e::sheet::{Ability, Ongoing, Sheet, Skill};

pub(in crate::app::ui::systems) fn editor(
    form: &Form<Sheet>,
    sheet: &Sheet,
    character: &Character,
) -> Element {
    div("")
        .child(div("fields").child(form.number_in(
            "Training bonus",
            sheet.training,
            0..=99,
            |sheet, bonus| sheet.training = bonus,
        )))
        .child(section("Ability modifiers").child(abilities(
            &form.part("abilities", |sheet| Some(&mut sheet.abilities)),
            Ability::LABELS,
            &sheet.abilities,
        )))
        .child(skills(
            "Skills",
            "Add a skill",
            &form.part("skills", |sheet| Some(&mut sheet.skills)),
            &sheet.skills,
        ))
        .child(skills(
            "Attacks",
            "Add an attack",
            &form.part("attacks", |sheet| Some(&mut sheet.attacks)),
            &sheet.attacks,
        ))
        .child(skills(
            "Saving throws",
            "Add a saving throw",
            &form.part("saves", |sheet| Some(&mut sheet.saves)),
            &sheet.saves,
        ))
        .child(ongoing(
            &form.part("ongoing", |sheet| Some(&mut sheet.ongoing)),
            &sheet.ongoing,
            character,
        ))
}

fn skills(title: &str, add: &str, form: &Form<Vec<Skill>>, skills: &[Skill]) -> Element {
    let are_attacks = title == "Attacks";
    let entry = |(index, skill): (usize, &Skill)| {
        let fields = |form: &Form<Skill>| {
            let critical_on = skill.critical_on.map(u32::cast_signed);
            div("stack").child(
                div("fields")
                    .child(form.name("Name", &skill.name, |skill, name| skill.name = name))
                    .child(form.choice("Ability", skill.ability, |skill, index| {
                        skill.ability = Ability::ALL[index]
                    }))
                    .maybe(are_attacks.then(|| {
                        form.formula("Damage, as in 1d8+3", &skill.damage, |skill, damage| {
                            skill.damage = damage
                        })
                    }))
                    .maybe(are_attacks.then(|| {
                        form.optional("Critical on", critical_on, "20", 2..=20, |skill, face| {
                            skill.critical_on = face.map(i32::unsigned_abs)
                        })
                    })),
            )
        };
        let trained = form
            .item(index)
            .switch("Trained", skill.trained, |skill, on| skill.trained = on)
            .label(&format!("Trained in {}", skill.name));
        form.entry(index, &skill.name, &skill.ability.label()[..3], true, &fields)
            .class("with-control")
            .child(trained)
    };
    section(title).children(skills.iter().enumerate().map(entry)).child(form.adder(
        add,
        skills.len(),
        || Skill { trained: true, ..Skill::default() },
    ))
}

fn ongoing(form: &Form<Vec<Ongoing>>, conditions: &[Ongoing], character: &Character) -> Element {
    let names: Vec<String> = character
        .stats()
        .into_iter()
        .filter(|stat| stat.usage == Usage::Rolled)
        .map(|stat| stat.name)
        .collect();
    let entry = |(index, ongoing): (usize, &Ongoing)| {
        form.entry(index, &ongoing.name, &ongoing.stat, true, &|form| {
            let options: Vec<_> = names.iter().map(String::as_str).collect();
            let chosen = names.iter().position(|name| *name == ongoing.stat).unwrap_or(usize::MAX);
            let names = names.clone();
            div("stack").child(
                div("fields")
                    .child(form.name("Name", &ongoing.name, |ongoing, name| ongoing.name = name))
                    .child(form.field("Saved against with").select(
                        &options,
                        chosen,
                        form.setter(move |ongoing, index: usize| {
                            ongoing.stat.clone_from(&names[index])
                        }),
                    ))
                    .child(form.optional(
                        "Difficulty",
                        ongoing.difficulty,
                        "10",
                        ANY_NUMBER,
                        |ongoing, difficulty| ongoing.difficulty = difficulty,
                    )),
            )
        })
    };
    let new =
        || Ongoing { stat: Ability::Constitution.label().into(), on: true, ..Ongoing::default() };
    section("Ongoing conditions")
        .children(conditions.iter().enumerate().map(entry))
        .child(form.adder("Add a condition", conditions.len(), new))
}
