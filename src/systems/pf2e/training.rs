use serde::{Deserialize, Serialize};

use super::Adjustment;
use crate::choice::{Choice, choices, is_default};

choices! {
    #[derive(Default)]
    pub(crate) enum Attribute {
        Str = "Strength",
        Dex = "Dexterity",
        Con = "Constitution",
        #[default]
        Int = "Intelligence",
        Wis = "Wisdom",
        Cha = "Charisma",
    }
}

choices! {
    #[derive(Default, PartialOrd, Ord)]
    pub(crate) enum Rank {
        #[default]
        Untrained = "Untrained",
        Trained = "Trained",
        Expert = "Expert",
        Master = "Master",
        Legendary = "Legendary",
    }
}

impl Rank {
    pub(super) fn bonus(self, level: i32) -> i32 {
        if self == Self::Untrained { 0 } else { level + 2 * self.index() as i32 }
    }
}

choices! {
    #[derive(Default)]
    pub(crate) enum Role {
        Perception = "Perception",
        Save = "Save",
        #[default]
        Skill = "Skill",
        Casting = "Spellcasting",
        ClassDc = "Class DC",
    }
}

choices! {
    /// What a class feature does for one save.
    #[derive(Default, PartialOrd, Ord)]
    pub(crate) enum Upgrade {
        #[default]
        None = "No upgrade",
        Critical = "A success is critical",
        Greater = "Also no critical failure, and half on a failure",
    }
}

impl Upgrade {
    pub(super) fn adjustments(self) -> Vec<Adjustment> {
        [Adjustment::SuccessToCritical, Adjustment::CriticalFailureToFailure][..self.index()].into()
    }
}

/// Anything that is an attribute plus a proficiency: Perception, a save, a skill, spellcasting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Training {
    pub(crate) name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) role: Role,
    pub(crate) attribute: Attribute,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) rank: Rank,
    /// The item bonus.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) item: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) assurance: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) upgrade: Upgrade,
    /// The player added it, so an import leaves it be.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) own: bool,
}

const STANDARD: [(&str, Role, Attribute); 20] = [
    ("Perception", Role::Perception, Attribute::Wis),
    ("Fortitude", Role::Save, Attribute::Con),
    ("Reflex", Role::Save, Attribute::Dex),
    ("Will", Role::Save, Attribute::Wis),
    ("Acrobatics", Role::Skill, Attribute::Dex),
    ("Arcana", Role::Skill, Attribute::Int),
    ("Athletics", Role::Skill, Attribute::Str),
    ("Crafting", Role::Skill, Attribute::Int),
    ("Deception", Role::Skill, Attribute::Cha),
    ("Diplomacy", Role::Skill, Attribute::Cha),
    ("Intimidation", Role::Skill, Attribute::Cha),
    ("Medicine", Role::Skill, Attribute::Wis),
    ("Nature", Role::Skill, Attribute::Wis),
    ("Occultism", Role::Skill, Attribute::Int),
    ("Performance", Role::Skill, Attribute::Cha),
    ("Religion", Role::Skill, Attribute::Wis),
    ("Society", Role::Skill, Attribute::Int),
    ("Stealth", Role::Skill, Attribute::Dex),
    ("Survival", Role::Skill, Attribute::Wis),
    ("Thievery", Role::Skill, Attribute::Dex),
];

impl Training {
    pub(crate) fn new(name: &str, role: Role, attribute: Attribute, rank: Rank) -> Self {
        Self { name: name.into(), role, attribute, rank, ..Self::default() }
    }

    /// What every character has, untrained.
    pub(super) fn standard() -> Vec<Self> {
        STANDARD
            .iter()
            .map(|&(name, role, attribute)| Self::new(name, role, attribute, Rank::Untrained))
            .collect()
    }

    pub(crate) fn is_standard(&self) -> bool {
        !self.own && STANDARD.iter().any(|(name, ..)| *name == self.name)
    }
}
