//! The core's explanations in words, for the card, a screen reader and a chat.

use crate::app::features::fight_wording;
use crate::app::systems;
use crate::check::{Band, Check, Decider, Rules, Verdict};
use crate::choice::Choice;
use crate::creature::{CalledSave, InPlay};
use crate::dice::Die;
use crate::play::{Call, Mode, RollKind, RollRecord};
use crate::rules::{
    FightTerms, Game, Gives, Hit, Modifier, Outcome, SaveRule, Scope, Source, Stat, Suppressed,
    Thrown, Usage,
};
use crate::text::{counted, isolated, joined, name_or, number, signed};

pub(crate) fn outcome_class(outcome: Option<Outcome>) -> &'static str {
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
pub(crate) fn verdict(record: &RollRecord) -> &'static str {
    match (record.outcome, record.check_roll()) {
        _ if record.kind == RollKind::NoCheck => match record.healing() {
            _ if !has_total(record) => "Done",
            Some(_) => "Healing",
            None => "Damage",
        },
        (outcome, Some(roll)) => outcome_word(outcome, &roll.check.rules),
        (outcome, None) => outcome.map_or("", Choice::label),
    }
}

pub(crate) fn outcome_word(outcome: Option<Outcome>, rules: &Rules) -> &'static str {
    let is_a_hit = outcome == Some(Outcome::CriticalSuccess) && systems::calls_it_a_hit(rules);
    if is_a_hit { "Critical hit" } else { outcome.map_or("", Choice::label) }
}

pub(crate) fn has_total(record: &RollRecord) -> bool {
    record.kind != RollKind::NoCheck
        || record.damage.as_ref().is_some_and(|damage| !damage.parts.is_empty())
}

/// Empty for a spell or a power that rolled nothing.
pub(crate) fn total(record: &RollRecord) -> String {
    if has_total(record) { number(record.total) } else { String::new() }
}

/// "DC 19 basic Reflex save"
pub(crate) fn called_save(save: &CalledSave, game: &Game) -> String {
    let basic = if save.basic && game.usual_save_rule == SaveRule::Basic { "basic " } else { "" };
    let level = save.level.map(|level| format!(", incapacitation up to level {level}"));
    format!(
        "{} {} {basic}{} save{}",
        game.target_word,
        number(save.dc),
        isolated(&save.stat),
        level.unwrap_or_default()
    )
}

/// "Tamsin Reed · Reflex"
pub(crate) fn heading(record: &RollRecord) -> String {
    joined(&[&isolated(&record.name), &isolated(&record.label)], " · ")
}

pub(crate) fn marks(record: &RollRecord) -> Vec<&'static str> {
    let marks = [
        (record.is_void(), "Void"),
        (record.revision.edited, "Edited"),
        (record.action.as_ref().is_some_and(|action| action.overruled), "Overruled"),
        (record.real, "Real dice"),
        (record.secret, "Secret"),
        (record.revision.is_other_version, "Other device's version"),
    ];
    marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect()
}

/// "DC 25", or empty.
pub(crate) fn target(record: &RollRecord) -> String {
    record.check_roll().map(|roll| target_of(&roll.check)).unwrap_or_default()
}

pub(crate) fn target_of(check: &Check) -> String {
    let word = check.rules.target_word();
    check.effective_target().map(|target| format!("{word} {}", number(target))).unwrap_or_default()
}

pub(crate) fn modifier_name(modifier: &Modifier) -> String {
    let word = if modifier.value < 0 { "penalty" } else { "bonus" };
    match (isolated(modifier.name.trim()).as_str(), isolated(modifier.kind.trim()).as_str()) {
        ("", "") => format!("Situational {word}"),
        ("", kind) => format!("{kind} {word}"),
        (name, "proficiency") if !name.ends_with("roficient") => format!("{name} proficiency"),
        (name, _) => name.into(),
    }
}

/// "Bless +1"
pub(crate) fn modifier(modifier: &Modifier) -> String {
    format!("{} {}", modifier_name(modifier), signed(modifier.value))
}

pub(crate) fn reason(own: &Modifier, suppressed: &Suppressed) -> String {
    match suppressed {
        Suppressed::OutdoneBy(other) => {
            let name = name_or(&other.name, &signed(other.value));
            let kind = joined(
                &[&isolated(other.kind.trim()), if other.value < 0 { "penalty" } else { "bonus" }],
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

pub(crate) fn decider(decider: &Decider) -> String {
    format!(
        "{} decided it: otherwise a {}.",
        modifier(&decider.modifier),
        decider.otherwise.label().to_ascii_lowercase()
    )
}

pub(crate) fn band(band: &Band) -> String {
    match (band.from.map(number), band.to.map(number)) {
        (None, None) => "any".into(),
        (None, Some(to)) => format!("up to {to}"),
        (Some(from), None) => format!("{from} and up"),
        (Some(from), Some(to)) if from == to => from,
        (Some(from), Some(to)) => format!("{from} to {to}"),
    }
}

/// The damage that follows from a roll, or empty.
pub(crate) fn damage(record: &RollRecord, verdict: Option<&Verdict>) -> String {
    let words = damage_words(record, verdict, None);
    words
        .map(|(before, amount, after)| joined(&[before, &amount.to_string(), after], " "))
        .unwrap_or_default()
}

/// The amount, between the words that go before and after it. What a save leaves is told as it
/// lands, where that is known.
pub(crate) fn damage_words(
    record: &RollRecord,
    verdict: Option<&Verdict>,
    roller: Option<&InPlay>,
) -> Option<(&'static str, i64, &'static str)> {
    // With no check, the amount is the total itself.
    if record.kind == RollKind::NoCheck {
        return None;
    }
    if let Some(healing) = record.healing() {
        return Some(("", healing, "healing"));
    }
    let amount = record.damage_total(verdict)?;
    let is_typed = |hit: Hit| hit.parts.iter().any(|part| !part.kind.name.is_empty());
    Some(match record.standing_damage() {
        None if record.is_basic_save() => match record.damage_taken(roller) {
            None if amount > 0 && record.saved_against().is_some_and(is_typed) => {
                ("", amount, "damage before defenses")
            }
            taken => ("Takes", taken.map_or(amount, i64::from), "damage"),
        },
        None if record.outcome.is_none() => ("", amount, "damage on a hit"),
        _ => ("", amount, "damage"),
    })
}

/// The whole result as one sentence.
pub(crate) fn sentence(record: &RollRecord) -> String {
    sentence_with(record, record.verdict().as_ref())
}

/// The same, where the roll's verdict is at hand.
pub(crate) fn sentence_with(record: &RollRecord, judged: Option<&Verdict>) -> String {
    let total = joined(&[&total(record), &target(record)], " against ");
    let save = record
        .called_save()
        .map(|(save, _)| called_save(save, record.game().game()))
        .unwrap_or_default();
    let damage = damage(record, judged).to_ascii_lowercase();
    let marks = marks(record).join(", ").to_ascii_lowercase();
    let marks = if marks.is_empty() { marks } else { format!(" ({marks})") };
    format!(
        "{}: {}{marks}.",
        joined(&[&isolated(&record.name), &isolated(&record.label)], ", "),
        joined(&[&total, &verdict(record).to_ascii_lowercase(), &damage, &save], ", ")
    )
}

/// Every face and every modifier that counted, on one line.
pub(crate) fn working(record: &RollRecord) -> String {
    let face = |marking: String, is_kept| if is_kept { marking } else { format!("({marking})") };
    match &record.kind {
        RollKind::Check(check) => {
            let roll = &check.roll;
            let Ok(verdict) = roll.verdict() else { return String::new() };
            let faces: Vec<_> = in_table_order(&verdict.dice)
                .into_iter()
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
        RollKind::NoCheck => record.meaning().unwrap_or_default().into(),
        RollKind::Notation(roll) | RollKind::Persistent(roll, _) => {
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

/// Where the place of a die matters, those that stand come first, left to right.
fn in_table_order(dice: &[Thrown]) -> Vec<Thrown> {
    let mut dice = dice.to_vec();
    if dice.iter().any(|thrown| thrown.die == Die::Marvel) {
        dice.sort_by_key(|thrown| if thrown.kept { thrown.place } else { usize::MAX });
    }
    dice
}

pub(crate) fn for_chat(record: &RollRecord) -> String {
    format!("{}\n{}", sentence(record), working(record))
}

/// A number with at most one decimal place.
pub(crate) fn tenths(value: f64) -> String {
    let rounded = (value * 10.0).round() / 10.0;
    // Adding zero turns −0 into 0.
    (rounded + 0.0).to_string().replace('-', "−")
}

pub(crate) fn age(milliseconds: u64) -> String {
    let minutes = (milliseconds / 60_000) as usize;
    match minutes {
        0 => "just now".into(),
        1..60 => counted(minutes, "minute") + " ago",
        60..1440 => counted(minutes / 60, "hour") + " ago",
        _ => counted(minutes / 1440, "day") + " ago",
    }
}

pub(crate) fn target_label(rules: &Rules) -> String {
    match rules.target_word() {
        "TN" => "Target number (TN)".into(),
        word => format!("Target {word}"),
    }
}

/// A stat's total as a sheet prints it: `+7`, `20` or `DC 5`.
pub(crate) fn stat_total(stat: &Stat, total: i32) -> String {
    match stat.usage {
        Usage::Rolled => signed(total),
        Usage::Fixed => number(total),
        Usage::Flat | Usage::Unlisted => {
            stat.target.map(|dc| format!("DC {dc}")).unwrap_or_default()
        }
    }
}

/// The few words beside a stat's name.
pub(crate) fn stat_detail(stat: &Stat) -> String {
    joined(&[&stat.detail, if stat.derived.is_some() { "overridden" } else { "" }], " · ")
}

/// What an effect gives, in a word or two.
pub(crate) fn effect_gist(effect: &Source, terms: &FightTerms) -> String {
    let Some(rule) = effect.rules.iter().find(|rule| rule.gives != Gives::Needs) else {
        return String::new();
    };
    let (value, reach) = (rule.value.fixed(), rule.on.join(" "));
    let gives = match rule.gives {
        Gives::Modifier if reach == String::from(Scope::Defenses) => {
            format!("{} defense", signed(value))
        }
        Gives::Modifier => signed(value),
        Gives::Resistance if value == 0 && terms.halves_resisted => {
            joined(&["resists", &isolated(&reach)], " ")
        }
        Gives::Resistance => joined(&["resists", &number(value), &isolated(&reach)], " "),
        Gives::TemporaryHp => format!("{} temporary", number(value)),
        Gives::Dice | Gives::BonusDice => format!("+{}", rule.text),
        gives => {
            terms.gives.iter().find(|(own, _)| *own == gives).map_or("", |own| own.1).to_lowercase()
        }
    };
    joined(
        &[&gives, &isolated(&rule.when.in_words(false, &[])), if rule.once { "once" } else { "" }],
        ", ",
    )
}

/// What players may know of a call, in a line. Only an open call's target is in it.
pub(crate) fn call_summary(call: &Call) -> String {
    let word = call.system().game().target_word;
    let target = match (call.mode, call.situation.target) {
        (Mode::Open, target) => {
            target.map(|target| format!("{word} {}", number(target))).unwrap_or_default()
        }
        (Mode::Hidden, _) => format!("hidden {word}"),
        (Mode::Secret, _) => "secret".into(),
    };
    joined(&[&isolated(&call.alternatives().join(" or ")), &target, &call_terms(call)], ", ")
}

/// A call's modifiers and options.
pub(crate) fn call_terms(call: &Call) -> String {
    let mut parts: Vec<_> = call.situation.modifiers.iter().map(modifier).collect();
    parts.extend(systems::terms(&call.situation.rules));
    if let Some(hit) = call.hit.as_ref().filter(|hit| !hit.is_empty()) {
        // The options tell the amount of a basic save, but not its types.
        let is_told = call.situation.rules.purposes().basic_save_damage.is_some();
        let types =
            hit.parts.iter().map(|part| isolated(&part.kind.name)).filter(|name| !name.is_empty());
        if is_told {
            parts.extend(types)
        } else {
            parts.push(fight_wording::hit(hit, call.system()))
        }
    }
    parts.join(", ")
}
