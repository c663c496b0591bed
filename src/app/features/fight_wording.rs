//! Hit points, conditions and turns in words.

use crate::check::System;
use crate::choice::Choice;
use crate::creature::{Change, DamageTaken, Gauge, Healing, InPlay, Mark, Preview, Rest, Rested};
use crate::rules::{
    ActiveSource, Amount, Cost, DamageDice, DamageStep, Duration, HOUR, Hit, HitPart, MINUTE, Pool,
    Source, SourceKind,
};
use crate::text::{counted, isolated, joined, number, signed};

/// What is left of it, or nothing where it lasts until it is ended.
pub(crate) fn time_left(duration: Duration) -> String {
    match duration {
        Duration::Open => String::new(),
        Duration::Rounds(rounds) if rounds >= 2 * HOUR => {
            counted(rounds.div_ceil(HOUR) as usize, "hour")
        }
        Duration::Rounds(rounds) if rounds > 2 * MINUTE => {
            counted(rounds.div_ceil(MINUTE) as usize, "minute")
        }
        Duration::Rounds(rounds) => counted(rounds as usize, "round"),
        Duration::StartOfTurn => "to turn's start".into(),
        Duration::EndOfTurn => "to turn's end".into(),
        Duration::EndOfNextTurn => "to next turn's end".into(),
        Duration::Fight => "this fight".into(),
        Duration::SaveEnds => "save ends".into(),
    }
}

/// A source at one of its values: "Frightened 2", "Heroism +1", "Enlarge, rank 4".
pub(crate) fn valued(source: &Source, value: i32) -> String {
    let is_rank = source.kind == SourceKind::Spell && !source.has_mark("signed");
    if is_rank { format!("{}, rank {value}", source.title()) } else { source.title_at(value) }
}

/// "12 fire and 3 cold damage, 1d6 persistent fire", before any defense.
pub(crate) fn hit(hit: &Hit, system: System) -> String {
    let part =
        |part: &HitPart| joined(&[&number(part.amount), &isolated(&part.kind.to_string())], " ");
    let parts: Vec<_> = hit.dealt().iter().map(part).collect();
    let at_once = (!parts.is_empty()).then(|| format!("{} damage", parts.join(" and ")));
    at_once
        .into_iter()
        .chain(hit.persistent.iter().map(|dice| persistent(&dice.dealt(hit.is_critical()), system)))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The same with the conditions that it leaves, which a first visit has no code to read.
pub(crate) fn whole_hit(whole: &Hit, system: System) -> String {
    let lands = whole.total() > 0 || !whole.conditions().is_empty();
    let damage = if lands { hit(whole, system) } else { String::new() };
    let damage = if whole.pool == Pool::Focus {
        damage.replacen("damage", "Focus damage", 1)
    } else {
        damage
    };
    joined(&[&damage, &whole.inflicted().words()], ", ")
}

/// "Frightened 2, Slowed 1 (1 round)", or nothing.
pub(crate) fn gained(preview: &Preview) -> String {
    let words = |(title, active): (&String, &ActiveSource)| match time_left(active.duration) {
        time if time.is_empty() => title.clone(),
        time => format!("{title} ({time})"),
    };
    Vec::from_iter(preview.gained.iter().zip(preview.conditions()).map(words)).join(", ")
}

/// "1d6 persistent fire"
fn persistent(dice: &DamageDice, system: System) -> String {
    joined(
        &[&dice.formula.to_string(), system.game().lasting_damage, &isolated(&dice.kind.name)],
        " ",
    )
}

/// "12 slashing"
pub(crate) fn amount(amount: &Amount) -> String {
    joined(&[&number(amount.value), &isolated(&amount.kind)], " ")
}

/// "17 of 38, and 5 temporary"
pub(crate) fn gauge(gauge: &Gauge) -> String {
    let temporary = format!("and {} temporary", gauge.temporary);
    let parts: [&str; 3] = [
        &format!("{} of {}", number(gauge.current), gauge.maximum),
        if gauge.temporary > 0 { temporary.as_str() } else { "" },
        &gauge.mark.map(|mark| mark.label().to_lowercase()).unwrap_or_default(),
    ];
    joined(&parts, ", ")
}

/// What a hit comes to, and why: "Resists 5 fire. Takes 12, leaving 26. Gains Prone."
pub(crate) fn damage_preview(preview: &Preview) -> String {
    let gained =
        Some(gained(preview)).filter(|own| !own.is_empty()).map(|own| format!("Gains {own}."));
    let takes = (preview.amount > 0 || gained.is_none())
        .then(|| format!("Takes {}, leaving {}.", preview.amount, left(preview)));
    joined(&[&steps(preview), &takes.unwrap_or_default(), &gained.unwrap_or_default()], " ")
}

/// Why the damage taken is not the damage dealt, or nothing.
pub(crate) fn steps(preview: &Preview) -> String {
    let step = |step: &DamageStep| match step {
        DamageStep::Immune(immunity) => format!("Immune to {}.", isolated(&immunity.kind)),
        DamageStep::Weakness(weakness) => format!("Weakness adds {}.", amount(weakness)),
        DamageStep::Resistance(resistance) => format!("Resists {}.", amount(resistance)),
        DamageStep::Hardness(stopped) => format!("Hardness stops {stopped}."),
        DamageStep::Blocked(blocked) => format!("The shield stops {blocked}."),
        DamageStep::Temporary(lost) => format!("Temporary points absorb {lost}."),
        DamageStep::Told(words) => isolated(words),
    };
    preview.steps.iter().map(step).collect::<Vec<_>>().join(" ")
}

/// "With Shield Block: 4, and the shield breaks."
pub(crate) fn block_preview(preview: &Preview) -> String {
    let breaks = if preview.breaks_shield { ", and the shield breaks" } else { "" };
    format!("With Shield Block: {}{breaks}.", preview.amount)
}

/// "26", or "0: dying 2"
pub(crate) fn left(preview: &Preview) -> String {
    let Preview { after, dying, .. } = preview;
    let state = match after.mark {
        Some(mark) if after.current <= 0 => mark.label().to_lowercase(),
        _ => String::new(),
    };
    let dying =
        if after.mark == Some(Mark::Dying) && *dying > 0 { number(*dying) } else { String::new() };
    joined(&[&number(after.current), &joined(&[&state, &dying], " ")], ": ")
}

/// A change as history and its undo tell it, with no full stop.
pub(crate) fn change(change: &Change, who: &InPlay) -> String {
    let creature = &who.creature;
    let effect = |id| who.name_of_source(id).unwrap_or_else(|| "An effect".into());
    let counter = |id| who.counter(id).map_or("A counter".into(), |each| each.counter.title());
    let lasting = |source: &ActiveSource| {
        joined(&[&creature.title_of(source), &time_left(source.duration)], ", ")
    };
    let kind = |id| creature.source(id).map(|source| source.kind);
    let points = creature.points.map_or("Points", |pool| pool.name);
    match change {
        Change::Points(by) => format!("{points} {}", signed(*by)),
        Change::ResetPoints => format!("{points} reset"),
        Change::SpendAllPoints => format!("{points} all spent"),
        Change::Switch(id, true) => format!("{} on", effect(*id)),
        Change::Switch(id, false) => format!("{} off", effect(*id)),
        Change::Set(source) if kind(source.id) == Some(SourceKind::Count) => {
            format!("{} set to {}", effect(source.id), source.value)
        }
        Change::Set(source) if kind(source.id) == Some(SourceKind::Effect) => {
            format!("{} on", effect(source.id))
        }
        Change::Gain(source) | Change::Set(source) => format!("Gained {}", lasting(source)),
        Change::Lose(source) => format!("{} ended", creature.title_of(source)),
        Change::Struck(false) => "Struck down".into(),
        Change::Struck(true) => "Struck down by a critical".into(),
        Change::AfflictionSave(id, outcome) => {
            format!("Save against {}: {}", effect(*id), outcome.label().to_lowercase())
        }
        Change::RecoveryCheck(outcome) => {
            format!("Recovery check: {}", outcome.label().to_lowercase())
        }
        Change::Hurt(hit) if hit.conditions.is_empty() => hurt(hit),
        Change::Hurt(hit) => {
            let gained = Vec::from_iter(hit.conditions.iter().map(lasting)).join("; ");
            if hit.parts.is_empty() {
                format!("Gained {gained}")
            } else {
                format!("{}, and gained {gained}", hurt(hit))
            }
        }
        Change::Heal(healing) => format!("Healed {}{}", healing.amount, in_pool(healing.pool)),
        Change::Temporary(amount) => format!("Temporary hit points set to {amount}"),
        Change::RepairShield(amount) => format!("Shield repaired by {amount}"),
        Change::StartTurn | Change::Act => "Turn started".into(),
        Change::EndTurn => "Turn ended".into(),
        Change::Attack(_) => "Attacked".into(),
        Change::Reaction(true) => "Reaction used".into(),
        Change::Reaction(false) => "Reaction regained".into(),
        Change::Settle(_) => "Skipped what was due".into(),
        Change::Rest(rested) => joined(&[who.rest_name(rested.rest), &restored(rested, who)], ": "),
        Change::Spend(Cost::Counter(id, amount)) => format!("{}: {amount} used", counter(*id)),
        Change::Spend(Cost::Focus(amount)) => format!("{amount} Focus spent"),
        Change::Regain(id, amount) => format!("{}: {amount} back", counter(*id)),
        Change::MakersTurn(_) | Change::MakersTurnEnds(_) | Change::MakerLeft(_) => {
            "Time passed".into()
        }
        Change::Replace(_) => "State replaced".into(),
    }
}

/// "heals up to 12, Tenacity −1", or nothing.
pub(crate) fn restored(rested: &Rested, who: &InPlay) -> String {
    let amount = |each: &Healing| match rested.healed.len() {
        1 => format!("{}{}", each.amount, in_pool(each.pool)),
        _ => format!("{} {}", each.amount, each.pool.label()),
    };
    let healed = rested.healed.iter().map(amount).collect::<Vec<_>>().join(" and ");
    let healed = (!healed.is_empty()).then(|| format!("heals up to {healed}"));
    let counted = rested.counted.iter().filter_map(|&(id, by)| {
        Some(format!("{} {}", who.counter(id)?.counter.title(), signed(by)))
    });
    Vec::from_iter(healed.into_iter().chain(counted)).join(", ")
}

fn hurt(hit: &DamageTaken) -> String {
    let parts = hit.parts.iter().map(amount).collect::<Vec<_>>().join(" and ");
    let parts = if parts.is_empty() { "no" } else { &parts };
    let taken = format!("Took {parts}{} damage", in_pool(hit.pool));
    let critical = if hit.critical { "critical" } else { "" };
    let nonlethal = if hit.nonlethal { "nonlethal" } else { "" };
    let blocked = hit.block.map(|block| format!("blocked for {} to the shield", block.damage));
    joined(&[&taken, critical, nonlethal, &blocked.unwrap_or_default()], ", ")
}

fn in_pool(pool: Pool) -> &'static str {
    if pool == Pool::Focus { " Focus" } else { "" }
}

/// What a rest would come to: "heals 17, eases Exhaustion".
pub(crate) fn rest_outlook(before: &InPlay, rest: Rest, change: &Change) -> String {
    let mut after = before.clone();
    after.apply(change);
    let mut parts = Vec::new();
    for (old, new) in before.gauges().iter().zip(after.gauges()) {
        let pool = if before.pools().len() > 1 { new.name } else { "" };
        let healed = format!("heals {}", new.current - old.current);
        parts.extend((new.current > old.current).then(|| joined(&[&healed, pool], " ")));
    }
    let mut refills = false;
    for (old, new) in before.counters().iter().zip(after.counters()) {
        let by = new.left.cast_signed() - old.left.cast_signed();
        match before.fight().terms().tallies.contains(&&*new.counter.name) {
            true => parts.extend((by != 0).then(|| format!("{} {}", signed(by), new.counter.name))),
            false => refills |= by > 0,
        }
    }
    if before.refocuses(rest) {
        parts.push("a focus point returns".into());
    } else if refills {
        parts.push("uses come back".into());
    }
    for old in &before.state.active {
        let verb = match after.active(old.id) {
            None => "ends",
            Some(new) if new.value < old.value => "eases",
            Some(_) => continue,
        };
        parts.push(format!("{verb} {}", before.creature.name_of(old)));
    }
    if parts.is_empty() { "time passes".into() } else { parts.join(", ") }
}
