//! The dice tray.

mod chart;
mod keypad;

use std::rc::Rc;

use super::kit::{
    Element, Field, Icon, bare_button, button, chip, disclosure, div, el, hint, icon, icon_button,
    para, section, span,
};
use super::result;
use crate::app::App;
use crate::app::store::SavedRoll;
use crate::dice::{Expression, NotationError, Twice};
use crate::play::{Body, Entry};
use crate::record::{key, kind};

fn set_notation(app: App, text: &str) {
    app.change(|screens| screens.notation = text.into());
}

/// The result, the chart and saved rolls.
pub(super) fn table(app: App) -> Element {
    let (notation, id) = (app.screens().notation.clone(), app.screens().tray_roll.clone());
    let entry = app.store.get::<Entry>(&id);
    let expression = notation.parse::<Expression>().ok();
    let is_this_roll = |entry: &&Entry| matches!(&entry.roll, Body::Dice(roll) if roll.notation == notation.trim());
    let total = entry.as_ref().filter(is_this_roll).map(|entry| entry.total);
    el("section", "tray-table stack")
        .label("Table")
        .attr("tabindex", "0")
        .child(result::region(app, &id, entry.as_ref()))
        .maybe((entry.is_none() && expression.is_none()).then(|| {
            hint("Tap dice below, or type any notation: 4d6kh3, 2d20kl1+5, 8d6!, 1d20+5 vs 15.")
        }))
        .maybe(
            expression
                .as_ref()
                .filter(|expression| expression.has_dice())
                .map(|expression| chart::view(app, expression, total)),
        )
        .child(saved(app, expression.as_ref().map(|_| notation.as_str())))
}

pub(super) fn keys(app: App) -> Element {
    let notation = app.screens().notation.clone();
    let parsed = notation.parse::<Expression>();
    let is_faulty = parsed.is_err() && !notation.trim().is_empty();
    let mut field = Field::new(app, "tray", "Notation")
        .attr("placeholder", "2d6+3")
        .attr("aria-describedby", "reading");
    for (name, value) in [
        ("autocapitalize", "off"),
        ("spellcheck", "false"),
        ("enterkeyhint", "go"),
        ("aria-invalid", if is_faulty { "true" } else { "false" }),
    ] {
        field = field.attr(name, value);
    }
    let reading = match &parsed {
        Ok(expression) => para("reading", &expression.reading()),
        Err(error) if is_faulty => fault(&notation, error),
        Err(_) => para("reading", ""),
    };
    let twice = |label, twice| {
        let expression = parsed.as_ref().ok().cloned();
        let is_on = expression.as_ref().is_some_and(|expression| expression.twice() == Some(twice));
        chip(label, is_on).flag("disabled", expression.is_none()).on_click(move || {
            expression.iter().for_each(|expression| {
                set_notation(
                    app,
                    &expression.clone().with_twice((!is_on).then_some(twice)).to_string(),
                )
            });
        })
    };
    let roll = move |real| move || roll(app, "", &app.screens().notation.clone(), real);
    let side = |picture, name| bare_button("side").child(icon(picture)).child(span("", name));
    el("section", "panel tray-keys")
        .label("Keypad")
        .child(
            div("panel-head")
                .flag("data-submits", true)
                .child(
                    field
                        .shortcut("/")
                        .free(&notation, Rc::new(move |text| set_notation(app, text)))
                        .class("unlabelled"),
                )
                .child(keypad::backspace(app, &notation)),
        )
        .child(
            div("panel-body stack").child(reading.attr("id", "reading")).child(
                keypad::view(app, &notation)
                    .child(twice("Adv", Twice::Advantage).label("Adv, advantage"))
                    .child(twice("Dis", Twice::Disadvantage).label("Dis, disadvantage")),
            ),
        )
        .child(
            div("panel-foot")
                .child(side(Icon::Close, "Clear").on_click(move || set_notation(app, "")))
                .child(bare_button("roll").shortcut("r").text("Roll").on_click(roll(false)))
                .child(side(Icon::Pips, "Real dice").shortcut("e").on_click(roll(true))),
        )
}

fn roll(app: App, name: &str, notation: &str, real: bool) {
    match notation.parse::<Expression>() {
        Ok(expression) => {
            let label = [name, expression.comment().unwrap_or_default(), notation.trim()]
                .into_iter()
                .find(|label| !label.is_empty());
            app.roll_notation(label.unwrap_or_default(), notation, real);
        }
        Err(error) => app.say(&error.to_string()),
    }
}

/// The message, after the text with the place marked.
fn fault(text: &str, error: &NotationError) -> Element {
    let marked = error.span().filter(|_| text.len() <= 2_000).and_then(|span| {
        let (before, at, after) =
            (text.get(..span.start)?, text.get(span.clone())?, text.get(span.end..)?);
        Some(
            el("code", "")
                .text(before)
                .child(el("mark", "").text(if at.is_empty() { "…" } else { at }))
                .text(after),
        )
    });
    el("p", "reading error").attr("role", "alert").maybe(marked).text(" ").text(&error.to_string())
}

/// `notation` is what the tray holds, if it can be rolled.
fn saved(app: App, notation: Option<&str>) -> Element {
    let item = |(id, saved): (String, SavedRoll)| {
        let remove = icon_button(Icon::Close, &format!("Delete {}", saved.name))
            .on_click(move || app.delete("Deleted.", &[key(kind::SAVED_ROLL, &id)]));
        let control = bare_button("roll-line")
            .label(&format!("Throw {} {}", saved.name, saved.notation))
            .child(
                div("what")
                    .child(span("name", &saved.name))
                    .text(" ")
                    .child(span("aside", &saved.notation)),
            );
        let throw = move || {
            set_notation(app, &saved.notation);
            roll(app, &saved.name, &saved.notation, false);
        };
        el("li", "item line").child(control.on_click(throw)).child(remove)
    };
    let form = notation.map(|notation| {
        disclosure(app, "save", "Save this roll", "", &|| {
            let (name, notation) = (app.screens().roll_name.clone(), notation.trim().to_owned());
            let field = Field::new(app, "tray", "Name").name(
                &name,
                Rc::new(move |name| app.change(|screens| screens.roll_name = name.into())),
            );
            div("row bottom").child(field).child(button("Save").on_click(move || {
                let name = if name.trim().is_empty() { &notation } else { name.trim() };
                app.store.put(
                    &app.store.new_id(),
                    &SavedRoll { name: name.into(), notation: notation.clone() },
                );
                app.change(|screens| screens.roll_name.clear());
                app.close("save");
            }))
        })
    });
    let rolls = app.store.all::<SavedRoll>("");
    div("stack").maybe(form).maybe((!rolls.is_empty()).then(|| {
        section("Saved rolls").child(el("ul", "stack").children(rolls.into_iter().map(item)))
    }))
}
