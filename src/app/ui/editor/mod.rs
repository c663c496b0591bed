//! Editing a character. Every change is stored as it is made.

mod effects;

use leptos::prelude::*;

use super::kit::{ANY_NUMBER, Element, Form, disclosure, div, hint, link, section};
use super::{sheet, systems};
use crate::app::App;
use crate::app::route::Route;
use crate::character::{Character, Row, Stat};
use crate::choice::Choice;
use crate::text::{number, signed};

pub(super) fn view(app: App) -> Element {
    let Route::Edit(id) = app.route.get() else { return div("") };
    let Some(character) = app.store.get::<Character>(&id) else {
        return div("")
            .child(hint("This character is not on this device."))
            .child(link("Characters", "#/characters"));
    };
    let form = sheet::character_form(app, &id);
    let (who, system) = (id.clone(), character.system());
    let done = super::kit::primary("Done").on_click(move || {
        if !app.accepts("sheet") {
            return;
        }
        if app.table.seat.read().who != who {
            app.sit_as(&who, system);
        }
        crate::app::platform::go("#/");
    });
    div("editor")
        .key(&id)
        .child(hint(&format!("{}. Changes are saved as you type.", system.label())))
        .child(
            form.name("Character name", &character.name, |character, name| character.name = name),
        )
        .child(systems::editor(
            &form.part("system", |character| Some(&mut character.sheet)),
            &character,
        ))
        .child(effects::view(
            &form.part("effects", |character| Some(&mut character.effects)),
            &character,
        ))
        .child(rows(&form.part("rows", |character| Some(&mut character.rows)), &character))
        .child(section("Totals").child(disclosure(
            app,
            "totals",
            "Override a total",
            &format!("{} overridden", character.overrides.len()),
            &|| overrides(&form, &character.stats()),
        )))
        .child(div("page-foot").child(done))
}

/// A field for each of six abilities.
pub(super) fn abilities(form: &Form<[i32; 6]>, names: &[&str], values: &[i32; 6]) -> Element {
    let field = |(index, name): (usize, &&str)| {
        form.part("", move |values| values.get_mut(index)).number(
            name,
            values[index],
            |slot, value| *slot = value,
        )
    };
    div("fields").children(names.iter().enumerate().map(field))
}

fn rows(form: &Form<Vec<Row>>, character: &Character) -> Element {
    let (scopes, abilities) =
        (character.system().facts().scopes, character.sheet.rules().ability_names());
    let entry = |(index, row): (usize, &Row)| {
        form.entry(index, &row.name, &signed(row.value), true, &|form| {
            let chosen =
                scopes.iter().position(|scope| *scope == row.scope).map_or(0, |scope| scope + 1);
            let set_scope = form.setter(move |row, option: usize| {
                row.scope = option.checked_sub(1).map_or("", |scope| scopes[scope]).into()
            });
            div("stack").child(
                div("fields")
                    .child(form.name("Name", &row.name, |row, name| row.name = name))
                    .child(form.number("Total", row.value, |row, value| row.value = value))
                    .child(form.field("Counts among").select(
                        &[&["Other rolls"], scopes].concat(),
                        chosen,
                        set_scope,
                    ))
                    .child(form.any_of(
                        "Based on",
                        "No ability",
                        abilities,
                        row.ability,
                        |row, ability| row.ability = ability,
                    )),
            )
        })
    };
    section("Custom rows").children(character.rows.iter().enumerate().map(entry)).child(form.adder(
        "Add a row",
        character.rows.len(),
        Row::default,
    ))
}

/// A field for each total, which shows the derived one while it is empty.
pub(super) fn overrides(form: &Form<Character>, stats: &[Stat]) -> Element {
    let field = |stat: &Stat| {
        let derived = stat.derived.unwrap_or(stat.check.bonus());
        let name = stat.name.clone();
        let set = form.setter(move |character, total| character.set_override(&name, total));
        let typed = stat.derived.map(|_| stat.check.bonus());
        let field = super::kit::Field::new(form.app, "sheet-override", &stat.name)
            .attr("placeholder", &number(derived));
        field
            .number(typed, ANY_NUMBER, true, set)
            .maybe(typed.map(|_| hint(&format!("Derived: {}", number(derived)))))
    };
    div("stack")
        .child(hint("Type a total to use in place of the derived one. Conditions and effects still apply on top."))
        .child(div("fields").children(stats.iter().filter(|stat| stat.has_total()).map(field)))
}
