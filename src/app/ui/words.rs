//! The core's explanations in words, for the card, a screen reader and a chat.

use super::systems;
use crate::check::{Band, Decider, Modifier, Outcome, Suppressed, Verdict};
use crate::choice::Choice;
use crate::play::{Body, Damage, Entry};
use crate::text::{number, signed};

pub(super) fn outcome_class(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "",
        Some(Outcome::CriticalFailure) => "dire",
        Some(Outcome::Failure) => "bad",
        Some(Outcome::FantasticFailure) => "mixed",
        Some(Outcome::Success) => "good",
        Some(_) => "great",
    }
}

/// The verdict in the system's own words, or empty where there was no target.
pub(super) fn verdict(entry: &Entry) -> &'static str {
    match (entry.outcome, entry.check_roll()) {
        (Some(Outcome::CriticalSuccess), Some(roll))
            if systems::calls_it_a_hit(&roll.check.rules) =>
        {
            "Critical hit"
        }
        (outcome, _) => outcome.map_or("", Choice::label),
    }
}

/// "Tamsin Reed · Reflex"
pub(super) fn heading(entry: &Entry) -> String {
    joined(&[&entry.name, &entry.label], " · ")
}

pub(super) fn marks(entry: &Entry) -> Vec<&'static str> {
    let marks = [
        (entry.void, "Void"),
        (entry.edited, "Edited"),
        (entry.real, "Real dice"),
        (entry.secret, "Secret"),
    ];
    marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect()
}

pub(super) fn joined(parts: &[&str], separator: &str) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// "DC 25", or empty.
pub(super) fn target(entry: &Entry) -> String {
    let word = |roll: &crate::Roll| {
        Some(format!(
            "{} {}",
            roll.check.rules.target_word(),
            number(roll.check.effective_target()?)
        ))
    };
    entry.check_roll().and_then(word).unwrap_or_default()
}

pub(super) fn modifier_name(modifier: &Modifier) -> String {
    let word = if modifier.value < 0 { "penalty" } else { "bonus" };
    match (modifier.name.trim(), modifier.kind.trim()) {
        ("", "") => format!("Situational {word}"),
        ("", kind) => format!("{kind} {word}"),
        (name, "proficiency") if !name.ends_with("roficient") => format!("{name} proficiency"),
        (name, _) => name.into(),
    }
}

/// "Bless +1"
pub(super) fn modifier(modifier: &Modifier) -> String {
    format!("{} {}", modifier_name(modifier), signed(modifier.value))
}

pub(super) fn reason(own: &Modifier, suppressed: &Suppressed) -> String {
    match suppressed {
        Suppressed::OutdoneBy(other) => {
            let name =
                if other.name.trim().is_empty() { signed(other.value) } else { other.name.clone() };
            let kind = joined(
                &[other.kind.trim(), if other.value < 0 { "penalty" } else { "bonus" }],
                " ",
            );
            match other.value {
                value if value == own.value => format!("{name} already gives this {kind}"),
                ..0 => format!("{name} is the worse {kind}"),
                _ => format!("{name} is the higher {kind}"),
            }
        }
        Suppressed::NegativeBonus => "a bonus is never below 0".into(),
        Suppressed::FlatCheck => "a flat check is the die alone".into(),
        Suppressed::Assurance => "Assurance takes no modifiers".into(),
    }
}

pub(super) fn decider(decider: &Decider) -> String {
    format!(
        "{} decided it: otherwise a {}.",
        modifier(&decider.modifier),
        decider.otherwise.label().to_ascii_lowercase()
    )
}

pub(super) fn band(band: &Band) -> String {
    match (band.from.map(number), band.to.map(number)) {
        (None, None) => "any".into(),
        (None, Some(to)) => format!("up to {to}"),
        (Some(from), None) => format!("{from} and up"),
        (Some(from), Some(to)) if from == to => from,
        (Some(from), Some(to)) => format!("{from} to {to}"),
    }
}

/// The damage that follows from a roll, or empty.
pub(super) fn damage(entry: &Entry, verdict: Option<&Verdict>) -> String {
    let is_save =
        entry.check_roll().is_some_and(|roll| matches!(roll.check.rules, crate::Rules::Pf2e(_)));
    match (entry.standing_damage().map(Damage::total), verdict.and_then(|verdict| verdict.damage)) {
        (Some(rolled), _) => format!("{rolled} damage"),
        (_, Some(taken)) if is_save => format!("Takes {taken} damage"),
        (_, Some(dealt)) if entry.outcome.is_none() => format!("{dealt} damage on a hit"),
        (_, Some(dealt)) if entry.outcome.is_some_and(Outcome::is_success) => {
            format!("{dealt} damage")
        }
        _ => String::new(),
    }
}

/// The whole result as one sentence.
pub(super) fn sentence(entry: &Entry) -> String {
    let target = target(entry);
    let against = if target.is_empty() { target } else { format!(" against {target}") };
    let settled = entry.check_roll().and_then(|roll| roll.verdict().ok());
    let (total, damage) = (
        format!("{}{against}", number(entry.total)),
        damage(entry, settled.as_ref()).to_ascii_lowercase(),
    );
    let marks = marks(entry).join(", ").to_ascii_lowercase();
    let marks = if marks.is_empty() { marks } else { format!(" ({marks})") };
    format!(
        "{}: {}{marks}.",
        joined(&[&entry.name, &entry.label], ", "),
        joined(&[&total, &verdict(entry).to_ascii_lowercase(), &damage], ", ")
    )
}

/// Every face and every modifier that counted, on one line.
pub(super) fn working(entry: &Entry) -> String {
    let face = |marking: String, is_kept| if is_kept { marking } else { format!("({marking})") };
    match &entry.roll {
        Body::Check(roll) => {
            let Ok(verdict) = roll.verdict() else { return String::new() };
            let faces: Vec<_> = verdict
                .dice
                .iter()
                .map(|thrown| face(thrown.die.marking(thrown.face), thrown.kept))
                .collect();
            let mut parts = vec![
                format!("{} {}", if faces.len() == 1 { "Die" } else { "Dice" }, faces.join(" ")),
                format!("base {}", signed(verdict.base)),
            ];
            parts.drain(..usize::from(faces.is_empty()));
            parts.extend(
                verdict
                    .lines
                    .iter()
                    .filter(|line| line.suppressed.is_none())
                    .map(|line| modifier(&line.modifier)),
            );
            parts.extend(roll.spent_a_point().then(|| "a point spent".into()));
            parts.join(", ")
        }
        Body::Dice(roll) => {
            let mut faces = Vec::new();
            for set in roll.rolled().map(|rolled| rolled.sets).unwrap_or_default() {
                let dice = set.terms.iter().flat_map(|term| &term.dice);
                faces.extend(dice.map(|shown| {
                    face(
                        shown.die.marking(shown.face),
                        set.kept && shown.standing == crate::dice::Standing::Kept,
                    )
                }));
            }
            joined(&[&roll.notation, &faces.join(" ")], ": ")
        }
    }
}

pub(super) fn for_chat(entry: &Entry) -> String {
    format!("{}\n{}", sentence(entry), working(entry))
}

/// A number with one decimal place. Formatting floats would add kilobytes to the download.
pub(super) fn tenths(value: f64) -> String {
    let scaled = (value.abs() * 10.0).round() as u64;
    let sign = if value < 0.0 && scaled > 0 { "−" } else { "" };
    match scaled % 10 {
        _ if value.abs() > 1e15 => number(value as i64),
        0 => format!("{sign}{}", scaled / 10),
        tenth => format!("{sign}{}.{tenth}", scaled / 10),
    }
}

pub(super) fn age(milliseconds: u64) -> String {
    let minutes = (milliseconds / 60_000) as usize;
    match minutes {
        0 => "just now".into(),
        1..60 => crate::text::counted(minutes, "minute") + " ago",
        60..1440 => crate::text::counted(minutes / 60, "hour") + " ago",
        _ => crate::text::counted(minutes / 1440, "day") + " ago",
    }
}
