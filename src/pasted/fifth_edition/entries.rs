//! The traits and actions after a block's head.

use super::{HEADINGS, find_word, score_named};
use crate::check::System;
use crate::choice::Choice;
use crate::dice::{AttackLine, damage_in};
use crate::foe::{Ability, Attack, DamageTerm, Foe, Limit, Save};
use crate::pasted::as_name;
use crate::pasted::token::{Token, tokens};
use crate::text::{capitalised, fold, joined, without_aside};

const SMALL_WORDS: [&str; 12] =
    ["a", "an", "and", "at", "by", "from", "in", "of", "on", "or", "the", "to"];

/// "Fire Breath (Recharge 5-6)"
pub(super) fn is_entry_name(sentence: &str) -> bool {
    let words = Vec::from_iter(without_aside(sentence).split_whitespace());
    let is_titled =
        |word: &&str| word.starts_with(char::is_uppercase) && !word.contains([':', ',']);
    (1..=6).contains(&words.len())
        && sentence.len() <= 100
        && sentence.contains('(') == sentence.ends_with(')')
        && words.first().is_some_and(is_titled)
        && words.iter().all(|word| is_titled(word) || SMALL_WORDS.contains(word) || *word == "with")
        && !sentence.contains(':')
}

/// "Fire bolt. …" as "Fire Bolt. …", for a line that may start an entry. A sentence is left as it is.
pub(super) fn with_titled_name(line: &str) -> String {
    const STARTS_A_SENTENCE: [&str; 9] =
        ["a", "an", "the", "it", "if", "on", "each", "this", "they"];
    let Some((name, text)) = line.split_once(". ") else { return line.into() };
    let (words, aside) = name.split_at(name.find('(').unwrap_or(name.len()));
    let first = words.split(' ').next().unwrap_or_default();
    let is_name = words.split_whitespace().count() <= 4
        && first.starts_with(char::is_uppercase)
        && !STARTS_A_SENTENCE.contains(&&*fold(first))
        && !words.contains(|c: char| c.is_ascii_digit() || ":,".contains(c));
    let word = |word: &str| {
        if SMALL_WORDS.contains(&word.trim_end()) { word.into() } else { capitalised(word) }
    };
    if is_name {
        format!("{}{aside}. {text}", String::from_iter(words.split_inclusive(' ').map(word)))
    } else {
        line.into()
    }
}

/// Each trait and action, with its text. What a heading says before its first entry goes under its name.
pub(super) fn entries(body: &str) -> Vec<(&str, String)> {
    let mut entries: Vec<(&str, String)> = Vec::new();
    let mut sentences = body.split_inclusive(". ").peekable();
    while let Some(sentence) = sentences.next() {
        let mut sentence = sentence.trim();
        let next =
            sentences.peek().filter(|next| next.starts_with("Melee") || next.starts_with("Ranged"));
        let names_an_attack = next.is_some_and(|next| AttackLine::read(next).is_some());
        if let Some((before, heading, after)) = around_heading(sentence) {
            entries
                .last_mut()
                .into_iter()
                .for_each(|(_, text)| *text = joined(&[text, before], " "));
            entries.push((heading, String::new()));
            sentence = after;
        }
        match (
            sentence.strip_suffix('.').filter(|name| names_an_attack || is_entry_name(name)),
            entries.last_mut(),
        ) {
            (Some(name), _) => entries.push((name, String::new())),
            (None, Some((_, text))) => {
                text.extend([if text.is_empty() { "" } else { " " }, sentence])
            }
            (None, None) => entries.push(("Trait", sentence.into())),
        }
    }
    entries.retain(|(_, text)| !text.is_empty());
    entries
}

/// A list of spells has no full stop, so a heading may stand inside a sentence.
fn around_heading(sentence: &str) -> Option<(&str, &str, &str)> {
    let lower = sentence.to_ascii_lowercase();
    HEADINGS.iter().find_map(|heading| {
        let at = find_word(&lower, heading)?;
        let (own, after) = sentence[at..].split_at(heading.len());
        let is_heading = own.starts_with(char::is_uppercase)
            && after.strip_prefix(' ')?.starts_with(char::is_uppercase);
        is_heading.then(|| (sentence[..at].trim_end(), own, after.trim_start()))
    })
}

pub(super) fn read_entry(name: &str, text: &str, foe: &mut Foe) {
    let title = as_name(without_aside(name)).unwrap_or_default();
    let Some(line) = AttackLine::read(text) else {
        return foe.abilities.push(Ability { limit: limit(name), ..ability(&title, text) });
    };
    let after_hit =
        Some(ability(&format!("{title} save"), &line.rest)).filter(|own| own.save.is_some());
    foe.attacks.push(Attack {
        name: title,
        bonus: line.bonus,
        ranged: line.is_ranged,
        traits: if line.is_magical { "magical".into() } else { String::new() },
        limit: limit(name),
        damage: terms(line.damage),
        effects: after_hit.as_ref().map_or(line.rest, |own| own.name.clone()),
        ..Attack::default()
    });
    foe.abilities.extend(after_hit);
}

fn ability(title: &str, text: &str) -> Ability {
    let mut ability = Ability { text: text.into(), ..Ability::new(title) };
    // Spellcasting gives a DC and names no save.
    if let Some(save) = save(text) {
        let starts = text
            .match_indices(|c: char| c.is_ascii_digit())
            .map(|(at, _)| at)
            .filter(|&at| text[..at].ends_with(' '));
        ability.damage = terms(
            starts
                .map(|at| damage_in(&text[at..]).0)
                .find(|terms| !terms.is_empty())
                .unwrap_or_default(),
        );
        if !ability.damage.is_empty() {
            let halves =
                ["half as much", "half damage"].iter().any(|words| fold(text).contains(words));
            ability.set_halves_on_success(halves);
        }
        ability.save = Some(save);
    }
    ability
}

fn terms(damage: Vec<(String, String)>) -> Vec<DamageTerm> {
    let term = |(dice, kind): (String, String)| {
        let kind = System::Psr.terms().damage_type(&kind).map_or(kind, String::from);
        DamageTerm { dice, kind, persistent: false }
    };
    damage.into_iter().map(term).collect()
}

/// "DC 13 Dexterity saving throw", or "Dexterity Saving Throw: DC 13".
fn save(text: &str) -> Option<Save> {
    tokens(text).windows(5).find_map(|run| {
        let (dc, score) = match run {
            [label, dc, score, saving, _] | [score, saving, _, label, dc]
                if label.is("dc") && saving.is("saving") =>
            {
                (dc, score)
            }
            _ => return None,
        };
        let Token::Word(score) = score else { return None };
        Some(Save { stat: score_named(score)?.label().into(), dc: dc.unsigned()?, basic: false })
    })
}

/// What recharges with a rest is one use.
fn limit(name: &str) -> Option<Limit> {
    let aside = fold(name.split_once('(')?.1.trim_end_matches(')'));
    let face = aside.strip_prefix("recharge ").and_then(|rest| rest.chars().next()?.to_digit(7));
    match aside.split_once('/') {
        _ if face.is_some() => face.map(Limit::RechargeOn),
        _ if aside.starts_with("recharge") => Some(Limit::Uses(1, aside)),
        Some((uses, per)) => Some(Limit::Uses(
            uses.parse::<u8>().ok().filter(|&uses| uses > 0)?.into(),
            per.split(' ').next()?.trim_end_matches(',').into(),
        )),
        None => None,
    }
}
