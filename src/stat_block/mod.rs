//! Reading a Pathfinder 2e creature from its stat block, as books, PDFs and web pages print it.

mod abilities;

mod clean;
mod damage;
mod defenses;
mod heading;
mod monster_tool;
mod obsidian;
#[cfg(test)]
mod odd_tests;
mod outcomes;
mod parts;
mod reader;
mod skills;
mod spells;
mod strikes;
#[cfg(test)]
mod tests;
mod token;

use std::str::FromStr;

use crate::bestiary;
use crate::creature::{InPlay, LONGEST_LIST, PlayState};
use crate::foe::{Adjustment, Figure, Foe};
use crate::rules::{Hit, HitPart, Severity};
use crate::systems::pf2e::condition::ARMOR_CLASS;

/// In bytes. The longest printed stat blocks are under 10 KB.
pub(crate) const LARGEST_STAT_BLOCK: usize = 64 * 1024;

/// A creature read from the text of its stat block.
///
/// ```
/// use rollcall::pf2e::StatBlock;
///
/// let rat: StatBlock = "Cellar Rat Creature –1
///     Perception +5; Skills Stealth +6
///     AC 14; Fort +4, Ref +7, Will +2; HP 7
///     Melee [one-action] jaws +6 (agile), Damage 1d4+1 piercing"
///     .parse()?;
/// assert_eq!((rat.name(), rat.level(), rat.ac(), rat.hit_points()), ("Cellar Rat", -1, 14, 7));
/// assert_eq!(rat.strikes(), [("Jaws".into(), 6)]);
/// assert!(rat.stats().contains(&("Reflex".into(), 7)));
/// # Ok::<(), rollcall::pf2e::StatBlockError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatBlock {
    /// It has a level, an AC and hit points.
    foe: Foe,
}

/// Why a text is no creature.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StatBlockError {
    /// There is no text.
    #[error("That is empty. Copy a creature's stat block, from its name to its last ability.")]
    Empty,
    /// It is over 64 KB.
    #[error("That is over 64 KB, far more than a stat block.")]
    TooLarge,
    /// It has none of the parts of a stat block.
    #[error("That is not a Pathfinder stat block: it has no level, Perception, AC, saves or HP.")]
    NotAStatBlock,
    /// It holds more than one creature.
    #[error("That holds more than one stat block. Paste one creature at a time.")]
    Several,
    /// These parts, which every creature has, are not there.
    #[error("The stat block has no {}. Copy all of it, from its name on.", listed(.0))]
    Missing(Vec<&'static str>),
    /// A list is longer than a sheet takes.
    #[error("That lists over 100 strikes, skills or abilities, which is more than a sheet takes.")]
    TooMany,
    /// It is YAML or JSON that cannot be read, for this reason.
    #[error("{0}")]
    Unreadable(String),
}

fn listed(parts: &[&str]) -> String {
    match parts {
        [first @ .., last] if !first.is_empty() => format!("{} or {last}", first.join(", ")),
        _ => parts.concat(),
    }
}

/// What a text gave, for the GM to review and complete. Nothing in it is guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) foe: Foe,
    /// The parts that every creature has and the text lacks.
    pub(crate) missing: Vec<&'static str>,
    /// What was not understood or may have been cut off, a sentence each.
    pub(crate) doubts: Vec<String>,
}

impl Reading {
    /// What was not found or is in doubt, or nothing.
    pub(crate) fn warning(&self) -> String {
        let missing = (!self.missing.is_empty())
            .then(|| format!("Not in the text: {}.", self.missing.join(", ")));
        Vec::from_iter(missing.into_iter().chain(self.doubts.clone())).join(" ")
    }

    pub(crate) fn of(text: &str) -> Result<Self, StatBlockError> {
        if text.len() > LARGEST_STAT_BLOCK {
            return Err(StatBlockError::TooLarge);
        }
        let file = text.trim_start_matches('\u{feff}').trim().replace('\u{a0}', " ");
        // A chat shows JSON between fences.
        let json = file.trim_matches('`').trim_start_matches("json").trim();
        let (mut foe, mut doubts) = match (obsidian::read(&file), clean::clean(text)) {
            (_, text) if text.is_empty() => return Err(StatBlockError::Empty),
            _ if json.starts_with('{') => monster_tool::read(json)?.read()?,
            (Some(parts), _) => parts?.read()?,
            (None, text) => reader::read(&text)?,
        };
        foe.list_maneuvers();
        if foe.longest_list() > LONGEST_LIST {
            return Err(StatBlockError::TooMany);
        }
        foe.make_ids_distinct();
        let parts = [
            ("name", !foe.name.is_empty()),
            ("level", foe.level.is_some()),
            ("Perception", foe.figure("Perception").is_some()),
            ("AC", foe.figure(ARMOR_CLASS).is_some()),
            ("Fortitude", foe.figure("Fortitude").is_some()),
            ("Reflex", foe.figure("Reflex").is_some()),
            ("Will", foe.figure("Will").is_some()),
            ("HP", foe.hit_points.is_some()),
        ];
        // A hazard needs only a name and a level.
        let needed = if foe.kind.is_hazard() { 2 } else { parts.len() };
        let missing: Vec<_> =
            parts[..needed].iter().filter(|(_, has)| !has).map(|(part, _)| *part).collect();
        if missing.len() == parts.len() {
            return Err(StatBlockError::NotAStatBlock);
        }
        doubts.extend(doubts_about(&foe));
        Ok(Self { doubts, foe, missing })
    }
}

fn doubts_about(foe: &Foe) -> Vec<String> {
    let bare =
        foe.attacks.iter().filter(|attack| attack.damage.is_empty() && attack.effects.is_empty());
    let mut doubts: Vec<_> =
        bare.map(|attack| format!("{} has no damage.", attack.title())).collect();
    for attack in &foe.attacks {
        let odd = attack.damage.iter().filter(|term| !damage::is_known_type(&term.kind));
        doubts.extend(odd.map(|term| {
            format!("{}: “{}” has no known damage type.", attack.title(), term.text())
        }));
    }
    if foe.attacks.is_empty() && !foe.kind.is_hazard() {
        doubts.push("No strike was found.".into());
    }
    doubts
}

impl FromStr for StatBlock {
    type Err = StatBlockError;

    fn from_str(text: &str) -> Result<Self, StatBlockError> {
        let Reading { foe, mut missing, .. } = Reading::of(text)?;
        if foe.kind.is_hazard() {
            missing.extend(foe.figure(ARMOR_CLASS).is_none().then_some("AC"));
            missing.extend(foe.hit_points.is_none().then_some("HP"));
        }
        if missing.is_empty() { Ok(Self { foe }) } else { Err(StatBlockError::Missing(missing)) }
    }
}

impl StatBlock {
    /// One of the 1,731 creatures of the rulebooks, by its name in any case.
    pub fn named(name: &str) -> Option<Self> {
        bestiary::find(name).map(|foe| Self { foe })
    }

    /// With the elite adjustment.
    #[must_use]
    pub fn elite(&self) -> Self {
        Self { foe: self.foe.adjusted(Adjustment::Elite) }
    }

    /// With the weak adjustment.
    #[must_use]
    pub fn weak(&self) -> Self {
        Self { foe: self.foe.adjusted(Adjustment::Weak) }
    }

    /// The damage that it takes from one hit, after its immunities, weaknesses, resistances and Hardness.
    ///
    /// Each part is an amount before any doubling, and a type that may end in `precision` or `splash`.
    /// `traits` are such as `magical`, `area`, `holy` and `cold-iron`.
    ///
    /// ```
    /// let ghost = rollcall::pf2e::StatBlock::named("ghost commoner").unwrap();
    /// let sneak_attack = [(9, "piercing"), (5, "piercing precision")];
    /// assert_eq!(ghost.damage_taken(&sneak_attack, &["magical"], true), 13);
    /// ```
    pub fn damage_taken(&self, parts: &[(u16, &str)], traits: &[&str], critical: bool) -> i32 {
        let parts = parts.iter().map(|&(amount, kind)| HitPart::new(amount.into(), kind)).collect();
        let severity = if critical { Severity::CriticalHit } else { Severity::Ordinary };
        let hit = Hit { parts, severity, ..Hit::default() }.with_traits(traits);
        let foe = InPlay::new(self.foe.creature(""), PlayState::default());
        foe.fight().land(&hit, &foe.defenses()).total(|_| true)
    }

    /// The creature's name.
    pub fn name(&self) -> &str {
        &self.foe.name
    }

    /// The creature's level, from −1.
    pub fn level(&self) -> i32 {
        self.foe.level.unwrap_or_default()
    }

    /// Its usual Armor Class.
    pub fn ac(&self) -> i32 {
        self.foe.figure(ARMOR_CLASS).unwrap_or_default()
    }

    /// Its maximum hit points.
    pub fn hit_points(&self) -> i32 {
        self.foe.hit_points.unwrap_or_default()
    }

    /// Each strike's name and first attack modifier, in the order printed.
    pub fn strikes(&self) -> Vec<(String, i32)> {
        self.foe.attacks.iter().map(|attack| (attack.name.clone(), attack.bonus)).collect()
    }

    /// The name and number of Perception, each save and listed skill, and any spell attack and DC.
    pub fn stats(&self) -> Vec<(String, i32)> {
        let dcs = self.foe.all_defenses().into_iter().filter(|figure| figure.name != ARMOR_CLASS);
        let named = |figure: Figure| (figure.name, figure.value);
        self.foe.all_stats().into_iter().chain(dcs).map(named).collect()
    }
}
