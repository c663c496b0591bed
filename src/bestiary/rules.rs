//! What a creature's abilities do to its numbers, as sources of its own.

use crate::foe::{Foe, Healing};
use crate::id::{SheetId, SourceId};
use crate::rules::{Rule, Source, SourceKind, Value};
use crate::systems::pf2e::rule_table::degree_steps;
use crate::text::{bare_name, capitalised, joined, without_aside};

const EFFECT: &str = "self:effect:";
const OTHER_NAMES: [(&str, &str); 3] =
    [("perception-check", "perception"), ("all-damage", "all"), ("melee-strike", "strike")];

/// Each row is what it gives, to which rolls, its type and value, and when.
pub(super) fn add(foe: &mut Foe, ability: &str, rows: Vec<[String; 5]>) {
    let mut rules = Vec::new();
    for [gives, on, kind, value, when] in rows {
        if gives == "fast-healing" || gives == "regeneration" {
            let healing = healing(ability, gives == "regeneration", &kind, &value, &when);
            // One that always works is preferred to one that works at times.
            foe.healing = if when.is_empty() { healing } else { foe.healing.take().or(healing) };
            continue;
        }
        let mut when = with_switches(foe, &on, &when.replace("with:magical", "magical"));
        if on.contains("melee-strike") {
            when = if when.is_empty() {
                "with:melee".into()
            } else {
                format!("({when}) & with:melee")
            };
        }
        let on = OTHER_NAMES.iter().fold(on, |on, (theirs, ours)| on.replace(theirs, ours));
        let is_bonus = ["", "status", "circumstance", "item"].contains(&kind.as_str());
        let read: Vec<_> = match gives.as_str() {
            "more" => Vec::new(),
            "degree" if when.contains("natural:19") => {
                vec![Rule::read(["setting", &on, "", "keen", ""])]
            }
            "degree" => degree_steps(&value)
                .into_iter()
                .flatten()
                .map(|step| Rule::read([&gives, &on, "", step, &when]))
                .collect(),
            // A modifier with a damage type is so much more damage of that type.
            "modifier" if !is_bonus => vec![Rule::read(["dice", &on, &kind, &value, &when])],
            "resistance" => vec![Rule::read([&gives, &on, &exceptions(&kind), &value, &when])],
            _ => vec![Rule::read([&gives, &on, &kind, &value, &when])],
        };
        // A foe's rules are stored with it, as numbers.
        rules.extend(
            read.into_iter()
                .flatten()
                .map(|rule| Rule { value: Value::Fixed(rule.value.fixed()), ..rule }),
        );
    }
    if !rules.is_empty() {
        foe.sources.push(Source {
            id: SourceId::named(&format!("{ability} rules")),
            name: ability.into(),
            kind: SourceKind::Feat,
            rules,
            starts_on: true,
            ..Source::default()
        });
    }
}

/// As a stat block would note them: "except force or spirit; double vs non-magical".
fn exceptions(marks: &str) -> String {
    let listed = |start: &str, words: &str| {
        let names = Vec::from_iter(marks.split(' ').filter_map(|mark| mark.strip_prefix(start)));
        if names.is_empty() { String::new() } else { format!("{words} {}", names.join(" or ")) }
    };
    joined(&[&listed("except:", "except"), &listed("double:", "double vs")], "; ")
}

fn healing(
    ability: &str,
    regenerates: bool,
    kind: &str,
    value: &str,
    when: &str,
) -> Option<Healing> {
    let stops = Vec::from_iter(kind.split(' ').filter_map(|mark| mark.strip_prefix("stopped-by:")));
    let note = match ability.split_once('(') {
        _ if !stops.is_empty() => {
            format!("deactivated by {}", stops.join(" or ").replace('-', " "))
        }
        Some((_, aside)) => aside.trim_end_matches(')').to_lowercase(),
        None if !when.is_empty() && !when.starts_with('!') => format!("only with {ability}"),
        None => String::new(),
    };
    Some(Healing { amount: value.parse().ok()?, regenerates, note })
}

/// A word that names one of the creature's abilities is a state, such as a raised shell. It gets a
/// switch, which starts off. One that only adds to a strike is left to be a chip on that strike.
fn with_switches(foe: &mut Foe, on: &str, when: &str) -> String {
    let is_of_strikes = on.split(' ').all(|own| own.contains("attack") || own.ends_with("-damage"));
    let is_chip = is_of_strikes && on != "all-damage" && !when.contains('!');
    let mut rewritten = Vec::new();
    for word in when.split(' ') {
        let fact = word.trim_matches(['(', ')', '!']);
        let name = fact.trim_start_matches(EFFECT);
        let mut abilities = foe.abilities.iter().map(|own| bare_name(without_aside(&own.name)));
        let is_state = !is_chip && !name.is_empty() && abilities.any(|own| own == bare_name(name));
        if name != fact || is_state {
            let switch =
                Source { id: SourceId::named(name), name: titled(name), ..Source::default() };
            if !foe.sources.contains(&switch) {
                foe.sources.push(switch);
            }
            rewritten.push(word.replace(fact, &format!("{EFFECT}{name}")));
        } else {
            rewritten.push(word.into());
        }
    }
    rewritten.join(" ")
}

/// "mining lore" and "improved-grab" are "Mining Lore" and "Improved Grab".
pub(super) fn titled(name: &str) -> String {
    Vec::from_iter(name.split([' ', '-']).map(capitalised)).join(" ")
}
