//! History as files. These get passed around, so a secret roll's result is in neither.

use crate::app::ui::words;
use crate::app::{App, platform};
use crate::choice::Choice;
use crate::escape::{Cell, csv_row, markdown};
use crate::play::Entry;
use crate::record::Id;

pub(in crate::app::ui) fn download_csv(app: App) {
    let headings = [
        "Time",
        "Session",
        "Character",
        "Roll",
        "System",
        "Target",
        "Total",
        "Outcome",
        "Damage",
        "Dice and modifiers",
        "Marks",
    ];
    // The byte-order mark makes spreadsheets read it as UTF-8.
    let mut file = String::from('\u{feff}') + &csv_row(&headings.map(Cell::Text));
    for (id, entry) in app.store.all::<Entry>("") {
        let session = if entry.session == 0 {
            String::new()
        } else {
            platform::sortable_time(entry.session as f64)
        };
        let verdict = entry.check_roll().and_then(|roll| roll.verdict().ok());
        let system = entry.check_roll().map_or("Dice", |roll| roll.check.rules.system().label());
        let damage = entry
            .standing_damage()
            .map(|damage| damage.total())
            .or(verdict.as_ref().and_then(|verdict| verdict.damage).map(i64::from));
        let (time, working, marks) = (
            platform::sortable_time(Id::time_of(&id) as f64),
            words::working(&entry),
            words::marks(&entry).join(", "),
        );
        let mut cells = [
            Cell::Text(&time),
            Cell::Text(&session),
            Cell::Text(&entry.name),
            Cell::Text(&entry.label),
            Cell::Text(system),
            Cell::Number(verdict.and_then(|verdict| verdict.target).map(i64::from)),
            Cell::Number(Some(entry.total)),
            Cell::Text(words::verdict(&entry)),
            Cell::Number(damage),
            Cell::Text(&working),
            Cell::Text(&marks),
        ];
        if entry.secret {
            cells[5..10].fill(Cell::Text(""));
        }
        file += &csv_row(&cells);
    }
    platform::download(&platform::dated_name("history", platform::now(), "csv"), "text/csv", &file);
}

pub(super) fn download_session(app: App, session: u64) {
    let mut rolls = app.store.all::<Entry>("");
    rolls.retain(|(_, entry)| entry.session == session);
    let started = rolls.first().map_or(session, |(id, _)| Id::time_of(id));
    let mut file = format!("# Session of {}\n\n", platform::calendar_date(started as f64));
    for (id, entry) in &rolls {
        let line = if entry.secret {
            format!("{}: secret.", words::heading(entry))
        } else {
            format!("{} {}", words::sentence(entry), words::working(entry))
        };
        file += &format!(
            "- **{}** {}\n",
            platform::clock_time(Id::time_of(id) as f64),
            markdown(&line)
        );
    }
    platform::download(&platform::dated_name("session", started, "md"), "text/markdown", &file);
}
