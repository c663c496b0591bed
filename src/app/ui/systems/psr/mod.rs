use crate::app::state::Hand;
use crate::app::ui::editor::abilities;
use crate::app::ui::kit::{Element, Form, chip, div, group, hint, section};
use crate::app::ui::words::joined;
use crate::character::{self, Character, toggle};
use crate::choice::Choice;
use crate::psr::sheet::{Ability, Level, Sheet, Skill};
use crate::psr::{BonusDice, Category, Note, Proficiency, Rules};

fn dice_name(dice: &BonusDice) -> String {
    joined(&[dice.name.trim(), &dice.to_string()], " ")
}

pub(super) fn note(note: &Note) -> String {
    match note {
        Note::Advantage => "Advantage: the higher d20 counts.".into(),
        Note::Disadvantage => "Disadvantage: the lower d20 counts.".into(),
        Note::Cancelled => "Advantage and disadvantage cancel.".into(),
        Note::BonusDice(dice, sum) => format!("{} adds {sum}.", dice_name(dice)),
        Note::BonusDiceUnused(dice) => {
            format!("{} is not rolled: only one effect's dice count.", dice_name(dice))
        }
        Note::Rerolled => "Reroll: the higher face stands.".into(),
        Note::Natural(face) => format!("A natural {face}, which decides nothing in PSR."),
        Note::NaturalDecides(20) => "A natural 20 on an attack is a critical hit.".into(),
        Note::NaturalDecides(_) => "A natural 1 on an attack misses.".into(),
    }
}

pub(super) fn terms(rules: &Rules) -> Vec<Option<String>> {
    vec![
        rules.category.map(|category| category.label().to_ascii_lowercase()),
        rules.ability.map(|ability| format!("with {}", ability.label())),
        rules.advantage.then(|| "advantage".into()),
        rules.disadvantage.then(|| "disadvantage".into()),
    ]
}

fn advantage(form: &Form<Rules>, rules: &Rules) -> Element {
    div("chips")
        .child(form.switch("Advantage", rules.advantage, |rules, on| rules.advantage = on))
        .child(form.switch("Disadvantage", rules.disadvantage, |rules, on| rules.disadvantage = on))
}

fn kind_of_roll(form: &Form<Rules>, rules: &Rules, picks_ability: bool) -> Element {
    let category = form.any_of(
        "Kind of roll",
        "The usual",
        Category::LABELS,
        rules.category.map(Choice::index),
        |rules, index| rules.category = index.map(|index| Category::ALL[index]),
    );
    let ability = form.any_of(
        "Ability",
        "The usual",
        Ability::LABELS,
        rules.ability.map(Choice::index),
        |rules, index| rules.ability = index.map(|index| Ability::ALL[index]),
    );
    div("fields").maybe(picks_ability.then_some(ability)).child(category)
}

pub(super) fn quick_options(form: &Form<Rules>, rules: &Rules, hand: &Hand) -> Element {
    let crate::Rules::Psr(whole) = &hand.prepared.stat.check.rules else { return div("") };
    let offer = |(index, dice): (usize, &BonusDice)| {
        chip(&dice_name(dice), whole.counting_bonus() == Some(index))
            .on_click(form.act(move |rules| rules.chosen_bonus = Some(index)))
    };
    let offers = (whole.bonus_dice.len() > 1).then(|| {
        group("chips", "Bonus dice that count")
            .children(whole.bonus_dice.iter().enumerate().map(offer))
    });
    div("stack").child(advantage(form, rules)).maybe(offers)
}

pub(super) fn options(form: &Form<Rules>, rules: &Rules, hand: &Hand) -> Element {
    let is_typed = hand.character.is_none();
    let mut on_offer = match hand.character.as_ref().map(|character| &character.sheet) {
        Some(character::Sheet::Psr(sheet)) => sheet.proficiencies(),
        _ => vec![
            Proficiency::plain(Level::Proficient.label()),
            Proficiency::high(Level::High.label()),
        ],
    };
    on_offer.retain(|proficiency| proficiency.name != hand.setup.stat);
    let proficiency = |proficiency: Proficiency| {
        chip(&proficiency.name, rules.proficiencies.contains(&proficiency))
            .on_click(form.act(move |rules| toggle(&mut rules.proficiencies, proficiency.clone())))
    };
    let extra = rules.bonus_dice.first().map(ToString::to_string).unwrap_or_default();
    let fault = |text: &str| text.parse::<BonusDice>().err().map(|error| error.to_string());
    div("stack")
        .child(kind_of_roll(form, rules, hand.prepared.stat.ability.is_some()))
        .maybe(
            (!on_offer.is_empty())
                .then(|| hint("Proficiencies that also apply. Only the best counts.")),
        )
        .child(div("chips").children(on_offer.into_iter().map(proficiency)))
        .child(
            div("fields")
                .child(form.dice("Bonus dice", &extra, fault, |rules, text| {
                    rules.bonus_dice = text.parse().into_iter().collect()
                }))
                .maybe(is_typed.then(|| {
                    form.optional("Proficiency bonus", rules.pb, "2", 0..=99, |rules, pb| {
                        rules.pb = pb
                    })
                })),
        )
        .child(
            div("chips")
                .child(form.switch("A reroll in hand", rules.reroll_in_hand, |rules, on| {
                    rules.reroll_in_hand = on
                }))
                .maybe(is_typed.then(|| {
                    form.switch("Naturals decide attacks", rules.fifth_edition, |rules, on| {
                        rules.fifth_edition = on
                    })
                })),
        )
}

pub(super) fn call_options(form: &Form<Rules>, rules: &Rules) -> Element {
    div("stack").child(advantage(form, rules)).child(kind_of_roll(form, rules, true))
}

pub(super) fn editor(form: &Form<Sheet>, sheet: &Sheet, _: &Character) -> Element {
    let save = |&ability: &Ability| {
        let level = form.part("saves", move |sheet| sheet.saves.get_mut(ability.index()));
        level.choice(
            &format!("{} save", ability.label()),
            sheet.saves[ability.index()],
            |level, index| *level = Level::ALL[index],
        )
    };
    div("")
        .child(div("fields").child(form.number_in(
            "Proficiency bonus",
            sheet.pb,
            0..=99,
            |sheet, pb| sheet.pb = pb,
        )))
        .child(section("Ability modifiers").child(abilities(
            &form.part("abilities", |sheet| Some(&mut sheet.abilities)),
            Ability::LABELS,
            &sheet.abilities,
        )))
        .child(section("Saves").child(div("fields").children(Ability::ALL.iter().map(save))))
        .child(skills(
            section("Skills and items"),
            &form.part("skills", |sheet| Some(&mut sheet.skills)),
            &sheet.skills,
            false,
        ))
        .child(
            skills(
                section("Attacks"),
                &form.part("attacks", |sheet| Some(&mut sheet.attacks)),
                &sheet.attacks,
                true,
            )
            .child(div("chips").child(form.switch(
                "5e attacks: a 20 is critical, a 1 misses",
                sheet.fifth_edition,
                |sheet, on| sheet.fifth_edition = on,
            ))),
        )
}

fn skills(
    section: Element,
    form: &Form<Vec<Skill>>,
    skills: &[Skill],
    are_attacks: bool,
) -> Element {
    let entry = |(index, skill): (usize, &Skill)| {
        form.entry(index, &skill.name, skill.level.label(), true, &|form| {
            div("stack").child(
                div("fields")
                    .child(form.name("Name", &skill.name, |skill, name| skill.name = name))
                    .child(form.choice("Proficiency", skill.level, |skill, index| {
                        skill.level = Level::ALL[index]
                    }))
                    .child(form.choice("Usual ability", skill.ability, |skill, index| {
                        skill.ability = Ability::ALL[index]
                    }))
                    .maybe(are_attacks.then(|| {
                        form.formula("Damage, as in 1d8+3", &skill.damage, |skill, damage| {
                            skill.damage = damage
                        })
                    })),
            )
        })
    };
    let label = if are_attacks { "Add an attack" } else { "Add a skill or item" };
    section.children(skills.iter().enumerate().map(entry)).child(form.adder(
        label,
        skills.len(),
        || Skill { level: Level::Proficient, ..Skill::default() },
    ))
}
