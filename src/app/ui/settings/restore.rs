//! Restoring a backup: what it will do is shown before anything is done.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::App;
use crate::app::state::Restore;
use crate::app::ui::kit::{
    Element, button, chip, div, el, file_picker, group, para, primary, problem,
};
use crate::record::{Backup, BackupError, LARGEST_BACKUP, key, kind};
use crate::text::counted;

fn plan(app: App, backup: &Arc<Backup>, replace: bool) {
    let restore = Restore {
        plan: Arc::new(app.store.plan_restore(backup, replace)),
        backup: Arc::clone(backup),
        replace,
    };
    app.change(|screens| {
        (screens.restore, screens.problem) = (Some(restore.clone()), String::new())
    });
}

fn stop(app: App, problem: &str) {
    app.change(|screens| (screens.restore, screens.problem) = (None, problem.into()));
}

pub(super) fn picker(app: App) -> Element {
    let read = move |text: Option<String>| match text
        .ok_or(BackupError::TooLarge)
        .and_then(|text| Backup::read(&text))
    {
        Ok(backup) => plan(app, &Arc::new(backup), false),
        Err(error) => stop(app, &format!("{error} Nothing was changed.")),
    };
    file_picker("Restore from a file", LARGEST_BACKUP, Rc::new(read))
}

pub(super) fn view(app: App) -> Element {
    let restore = app.screens().restore.clone();
    div("").maybe(problem(app)).maybe(restore.map(|restore| preview(app, &restore)))
}

fn preview(app: App, Restore { backup, plan: steps, replace }: &Restore) -> Element {
    let lines = [
        (steps.new_characters, "Add", "character"),
        (steps.new_rolls, "Add", "roll"),
        (steps.new_others, "Add", "other record"),
        (steps.updated, "Update", "record"),
        (steps.unchanged, "Leave alone", "record"),
    ];
    let line = |&(count, verb, noun): &(usize, &str, &str)| {
        el("li", "").text(&format!("{verb} {}", counted(count, noun)))
    };
    let option = |label, wanted| {
        let backup = Arc::clone(backup);
        chip(label, *replace == wanted).on_click(move || plan(app, &backup, wanted))
    };
    let differing = (!steps.differing.is_empty()).then(|| {
        div("stack")
            .child(para(
                "",
                &format!("Different here and in the backup: {}.", steps.differing.join(", ")),
            ))
            .child(
                group("chips", "Characters that differ")
                    .child(option("Keep both", false))
                    .child(option("Use the backup's", true)),
            )
    });
    let (whole, replace) = (Arc::clone(backup), *replace);
    let run = move || match app.store.restore(&whole, replace) {
        0 => {
            stop(app, "");
            app.resume();
            app.say("Restored.");
        }
        left => stop(
            app,
            &format!(
                "Storage is full or blocked, so {} could not be restored. Nothing is damaged: make room, then restore again.",
                counted(left, "record")
            ),
        ),
    };
    let starts_session = steps.writes.iter().any(|(written, _)| *written == key(kind::SESSION, ""));
    let date = crate::app::platform::calendar_date(backup.saved as f64);
    group("item padded stack", "What restoring will do")
        .child(el("h3", "").text(&format!("Backup of {date}")))
        .child(el("ul", "notes").children(lines.iter().filter(|line| line.0 > 0).map(line)))
        .maybe(steps.writes.is_empty().then(|| para("", "Everything in it is here already.")))
        .maybe(starts_session.then(|| para("", "The backup's game session becomes the current one. Characters not in it start it with 1 hero point.")))
.maybe(differing)
        .child(
            div("row")
                .maybe((!steps.writes.is_empty()).then(|| primary("Restore").on_click(run)))
                .child(button("Cancel").on_click(move || stop(app, ""))),
        )
}
