//! Importing from Pathbuilder: the file, then a review.

use std::rc::Rc;

use super::kit::{
    Element, Field, Form, button, chip, div, el, file_picker, group, hint, para, primary, problem,
    section, span,
};
use super::{editor, systems};
use crate::app::state::Review;
use crate::app::{App, platform};
use crate::character::{Character, Stat, Usage};
use crate::pf2e::pathbuilder::LARGEST_EXPORT;
use crate::pf2e::{ImportError, Imported};
use crate::record::{key, kind};
use crate::systems::System;
use crate::text::{number, signed};

pub(super) fn view(app: App) -> Element {
    let review = app.screens().review.clone();
    review.map_or_else(|| source(app), |review| reviewing(app, &review))
}

fn read(app: App, text: Option<&str>) {
    match text.ok_or(ImportError::TooLarge).and_then(str::parse::<Imported>) {
        Ok(imported) => {
            let review = Review {
                draft: imported.character(),
                imported,
                updates: String::new(),
                made_from: None,
            };
            app.change(|screens| {
                (screens.review, screens.problem, screens.text) =
                    (Some(review.clone()), String::new(), String::new());
            });
        }
        Err(error) => app.refuse(&error.to_string()),
    }
}

fn source(app: App) -> Element {
    let text = app.screens().text.clone();
    let pasted = move |text: &str| {
        // A page that held megabytes of text would crawl.
        if text.len() > LARGEST_EXPORT {
            read(app, None)
        } else {
            app.change(|screens| screens.text = text.into())
        }
    };
    let field = Field::new(app, "import", "Or paste the export's text")
        .multiline()
        .free(&text, Rc::new(pasted));
    file_picker("Choose a file, or drop it here", LARGEST_EXPORT, Rc::new(move |text| read(app, text.as_deref())))
        .class("stack")
        .key("source")
        .child(field)
        .child(div("row").child(primary("Read it").on_click(move || read(app, Some(&text)))))
        .maybe(problem(app))
        .child(hint("In Pathbuilder 2e, open the menu and choose Export, then Export JSON. The file is read on this device and sent nowhere."))
}

fn reviewing(app: App, review: &Review) -> Element {
    let draft = &review.draft;
    let apply = move |change: &dyn Fn(&mut Character)| {
        app.change(|screens| screens.review.iter_mut().for_each(|review| review.draft.edit(change)))
    };
    let form = Form::new(app, "sheet", apply);
    let stats = draft.stats();
    let overridden: Vec<_> = stats.iter().filter(|stat| stat.derived.is_some()).cloned().collect();
    let total = |stat: &Stat| {
        let total = stat.derived.unwrap_or(stat.check.bonus());
        super::sheet::labelled(div("stat fixed"), stat).child(span(
            "value",
            &if stat.usage == Usage::Fixed { number(total) } else { signed(total) },
        ))
    };
    let doubts = &review.imported.doubts;
    let (saved, label) = (
        review.clone(),
        if review.updates.is_empty() { "Add this character" } else { "Update the character" },
    );
    div("")
        .key("review")
        .child(para(
            "lead",
            &format!("{} · {}", review.imported.character().title(), draft.sheet.rules().summary()),
        ))
        .child(super::gm::key_modifiers(draft))
        .maybe(destination(app, review))
        .maybe((!doubts.is_empty()).then(|| {
            section("To check").child(
                el("ul", "notes")
                    .children(doubts.iter().map(|doubt| el("li", "").text(&systems::doubt(doubt)))),
            )
        }))
        .maybe(
            (!overridden.is_empty())
                .then(|| section("Your overrides").child(editor::overrides(&form, &overridden))),
        )
        .child(systems::review(&form, draft))
        .child(
            section("What was read").child(
                div("stats").children(stats.iter().filter(|stat| stat.has_total()).map(total)),
            ),
        )
        .child(
            div("page-foot")
                .child(
                    button("Cancel").on_click(move || app.change(|screens| screens.review = None)),
                )
                .child(primary(label).on_click(move || save(app, &saved))),
        )
}

/// Asks which character to update, where there is one that could be.
fn destination(app: App, review: &Review) -> Option<Element> {
    let mut candidates = app.store.all::<Character>("");
    candidates.retain(|(_, character)| character.system() == System::Pf2e);
    let option = |label: &str, id: &str| {
        let id = id.to_owned();
        chip(label, review.updates == id).on_click(move || aim_at(app, &id))
    };
    let updates = candidates.iter().map(|(id, old)| {
        option(&format!("Update {} ({})", old.title(), old.sheet.rules().summary()), id)
    });
    (!candidates.is_empty()).then(|| {
        section("Which character is this?")
            .child(group("chips", "Destination").child(option("A new one", "")).children(updates))
            .child(hint("An update keeps history, hero points, overrides and your own rows, and can be undone."))
    })
}

/// Makes the draft anew, as an update of a stored character or with an empty id as a new one.
fn aim_at(app: App, id: &str) {
    let (old, made_from) =
        (app.store.get::<Character>(id), app.store.text(&key(kind::CHARACTER, id)));
    app.change(|screens| {
        let Some(review) = &mut screens.review else { return };
        review.draft = old
            .as_ref()
            .map_or_else(|| review.imported.character(), |old| review.imported.updating(old));
        (review.updates, review.made_from) = (id.into(), made_from.clone());
    });
}

fn save(app: App, review: &Review) {
    if !app.accepts("sheet") {
        return;
    }
    if app.store.text(&key(kind::CHARACTER, &review.updates)) != review.made_from {
        aim_at(app, &review.updates);
        return app.say("That character was changed meanwhile, so this review is made anew.");
    }
    let id = if review.updates.is_empty() { app.store.new_id() } else { review.updates.clone() };
    app.undoable(
        &format!("Imported {}.", review.draft.title()),
        &[key(kind::CHARACTER, &id)],
        &|| app.store.put_character(&id, &review.draft),
    );
    app.sit_as(&id, System::Pf2e);
    app.change(|screens| screens.review = None);
    platform::navigate("#/", true);
}
