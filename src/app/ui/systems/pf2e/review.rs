//! The questions that a Pathbuilder export leaves open.

use super::editor::{armor, armor_class, strike_numbers, strike_traits, upgrade};
use crate::app::ui::kit::{Element, Form, disclosure, div, el, group, hint, section};
use crate::character::{Character, Sheet};
use crate::pf2e::pathbuilder::Doubt;
use crate::pf2e::strike::Strike;
use crate::pf2e::training::Role;

pub(in crate::app::ui) fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::GuessedAttack(strike) => format!(
            "{strike}: this older file has no attack total, so it is a guess from Strength, proficiency and potency. Check it."
        ),
        Doubt::DamageDie(strike) => {
            format!("{strike}: the file leaves its damage die in doubt. Check it.")
        }
        Doubt::UnreadDamage(strike, text) => format!(
            "{strike}: the extra damage “{text}” has no dice that Rollcall can read, so it is left out."
        ),
        Doubt::UnknownArmor(name) => {
            format!("The file does not give the check penalty of {name}. Enter it under Armor.")
        }
        Doubt::NoArmorClass => "The file has no AC. Enter it under Armor.".into(),
        Doubt::MissingSkill(skill) => {
            format!("The file has no {skill}, so it is taken as untrained.")
        }
        Doubt::UnusedBonus(stat) => {
            format!("A bonus to “{stat}” fits no stat here, so it is left out.")
        }
    }
}

pub(in crate::app::ui) fn review(form: &Form<Character>, character: &Character) -> Element {
    let Sheet::Pf2e(sheet) = &character.sheet else { return div("") };
    let form = super::sheet_form(form);
    let (strikes, trainings) = (
        form.part("strikes", |sheet| Some(&mut sheet.strikes)),
        form.part("trainings", |sheet| Some(&mut sheet.trainings)),
    );
    let weapon = |(index, strike): (usize, &Strike)| {
        let form = strikes.item(index);
        group("item stack padded", &strike.name)
            .child(el("h3", "").text(&strike.name))
            .child(strike_traits(&form, strike))
            .child(disclosure(form.app, &form.scope, "Attack and damage", "", &|| {
                strike_numbers(&form, strike)
            }))
    };
    let saves =
        sheet.trainings.iter().enumerate().filter(|(_, training)| training.role == Role::Save);
    div("")
        .maybe((!sheet.strikes.is_empty()).then(|| {
            section("Weapon traits")
                .child(hint("The file does not hold these. Mark the ones that apply."))
                .children(sheet.strikes.iter().enumerate().map(weapon))
        }))
        .child(
            section("Save upgrades")
                .child(hint("Read from class features such as Evasion. Add any that were missed."))
                .children(saves.map(|(index, save)| upgrade(&trainings.item(index), save))),
        )
        .child(
            section("Armor")
                .child(hint(&sheet.armor.name))
                .child(div("fields").child(armor_class(&form, sheet)))
                .child(armor(&form, sheet)),
        )
}
