//! Importing a Pathbuilder 2e JSON export.

mod features;
mod gear;
mod json;
mod reader;
#[cfg(test)]
mod tests;
mod update;

use std::str::FromStr;

use super::condition::Active;
use super::sheet::{ARMOR_CLASS, Sheet};
use super::training::Upgrade;
use crate::character::{self, Character, Effect, Source, Stat, Usage};
use crate::json::{Json, NotJson};

/// In bytes. Real exports are under 20 KB.
pub(crate) const LARGEST_EXPORT: usize = 5 * 1024 * 1024;

/// A character read from a Pathbuilder 2e export, with or without its outer wrapper.
///
/// ```
/// use rollcall::pf2e::Imported;
///
/// let export = r#"{
///     "name": "Wren", "level": 5,
///     "abilities": {"str": 10, "dex": 14, "con": 12, "int": 10, "wis": 18, "cha": 10},
///     "proficiencies": {"perception": 2, "fortitude": 2, "reflex": 2, "will": 4}
/// }"#;
/// let mut wren: Imported = export.parse()?;
/// wren.apply_effect("frightened 2")?;
/// assert!(wren.stats().contains(&("Will".into(), 11)));
/// # Ok::<(), rollcall::pf2e::ImportError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    name: String,
    sheet: Sheet,
    effects: Vec<Effect>,
    pub(crate) doubts: Vec<Doubt>,
}

/// Something that the file cannot say, or that was guessed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    GuessedAttack(String),
    DamageDie(String),
    /// A strike, and the text of its extra damage.
    UnreadDamage(String, String),
    UnknownArmor(String),
    NoArmorClass,
    MissingSkill(String),
    UnusedBonus(String),
}

/// Why a text is no character.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// There is no text.
    #[error(
        "That is empty. In Pathbuilder, choose Export, then Export JSON, and copy all of the text."
    )]
    Empty,
    /// It is over 5 MB.
    #[error("That is over 5 MB, far more than a Pathbuilder export.")]
    TooLarge,
    /// It is the number or address of an export, not its text.
    #[error(
        "That is the export's number or address, not its text. Rollcall fetches nothing: open the export in Pathbuilder, and copy the text that it shows."
    )]
    NumberOnly,
    /// The JSON ends early.
    #[error("The export is cut off before its end. Copy or save all of it again.")]
    CutOff,
    /// It is not JSON, from this line on.
    #[error("That is not a Pathbuilder export: it stops being JSON at line {0}.")]
    NotJson(usize),
    /// Pathbuilder reported a failure in place of a character.
    #[error("Pathbuilder says that this export failed. Export the character again.")]
    Failed,
    /// It is a Foundry VTT actor.
    #[error(
        "That is a Foundry VTT actor, which holds no totals. Export from Pathbuilder, or enter the character by hand."
    )]
    FoundryActor,
    /// It is JSON of some other kind.
    #[error("That is JSON, but not a Pathbuilder 2e export: it has no character build.")]
    NoBuild,
    /// A number that cannot be guessed is absent.
    #[error("The export has no {0}.")]
    Missing(String),
    /// A number that cannot be guessed is not a valid one.
    #[error("The export's {0} is not a number that the rules allow.")]
    Unreadable(String),
    /// A list is longer than a sheet takes.
    #[error(
        "The export lists over 50 weapons, lores, casters or bonuses, which is more than a sheet takes."
    )]
    TooMany,
    /// [`Imported::apply_effect`] was given this.
    #[error("\"{0}\" is not a known effect, or has a value that it cannot take.")]
    UnknownEffect(String),
}

impl FromStr for Imported {
    type Err = ImportError;

    fn from_str(text: &str) -> Result<Self, ImportError> {
        if text.len() > LARGEST_EXPORT {
            return Err(ImportError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Err(ImportError::Empty);
        }
        if ["http", "www.", "pathbuilder2e.com"].iter().any(|start| text.starts_with(start))
            || text.bytes().all(|byte| byte.is_ascii_digit() || b"#\" ".contains(&byte))
        {
            return Err(ImportError::NumberOnly);
        }
        // Text copied from a web page may be indented with no-break spaces.
        let text = text.replace('\u{a0}', " ");
        let value = parse(&text)?;
        let root = value.root();
        let has = |name| root.get(name).exists();
        if has("success") && !root.get("success").is_true() {
            Err(ImportError::Failed)
        } else if has("build") {
            reader::read_build(root.get("build"))
        } else if has("abilities") || has("proficiencies") {
            reader::read_build(root)
        } else if has("type") && has("items") {
            Err(ImportError::FoundryActor)
        } else {
            Err(ImportError::NoBuild)
        }
    }
}

/// A paste may bring words along: a browser's "Pretty-print", or a chat's code fence.
fn parse(text: &str) -> Result<Json<'_>, ImportError> {
    let read = |text| {
        Json::parse(text).map_err(|fault| match fault {
            NotJson::CutOff => ImportError::CutOff,
            NotJson::AtLine(line) => ImportError::NotJson(line),
        })
    };
    let braced = || text.get(text.find('{')?..=text.rfind('}')?);
    match (read(text), braced().filter(|braced| braced.contains("\"abilities\""))) {
        (Err(ImportError::NotJson(line)), Some(braced)) => read(braced).map_err(|error| {
            if error == ImportError::CutOff { error } else { ImportError::NotJson(line) }
        }),
        (whole, _) => whole,
    }
}

impl Imported {
    /// The character's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The character's level.
    pub fn level(&self) -> i32 {
        self.sheet.level
    }

    /// Turns on a condition or effect, with its value where it has one: `frightened 2`, `bless`.
    /// Given twice, the higher value stands.
    pub fn apply_effect(&mut self, effect: &str) -> Result<(), ImportError> {
        let active =
            Active::read(effect).ok_or_else(|| ImportError::UnknownEffect(effect.into()))?;
        let before = self.sheet.condition(active.condition);
        if !before.on || before.value < active.value {
            self.sheet.set_condition(active);
        }
        Ok(())
    }

    /// Armor Class with the effects applied, if the file has it.
    pub fn ac(&self) -> Option<i32> {
        self.totals(&|stat| stat.name == ARMOR_CLASS).pop().map(|(_, total)| total)
    }

    /// Each weapon's name and first-attack modifier, in the file's order.
    pub fn strikes(&self) -> Vec<(String, i32)> {
        self.totals(&|stat| matches!(stat.source, Source::Attack(_)))
    }

    /// The name and modifier of Perception, initiative and each save, skill and spell attack.
    pub fn stats(&self) -> Vec<(String, i32)> {
        self.totals(&|stat| {
            stat.usage == Usage::Rolled && !matches!(stat.source, Source::Attack(_))
        })
    }

    /// The saves on which a success is a critical success.
    pub fn critical_saves(&self) -> Vec<&str> {
        self.sheet
            .trainings
            .iter()
            .filter(|save| save.upgrade != Upgrade::None)
            .map(|save| save.name.as_str())
            .collect()
    }

    pub(crate) fn character(&self) -> Character {
        Character {
            effects: self.effects.clone(),
            ..Character::new(&self.name, character::Sheet::Pf2e(self.sheet.clone()))
        }
    }

    fn totals(&self, wanted: &dyn Fn(&Stat) -> bool) -> Vec<(String, i32)> {
        let character = self.character();
        character
            .stats()
            .iter()
            .filter(|stat| wanted(stat))
            .map(|stat| (stat.name.clone(), character.total(stat)))
            .collect()
    }
}
