use serde::{Deserialize, Serialize};

use super::training::{Attribute, Role, Training};
use crate::check::Modifier;
use crate::choice::is_default;

/// What worn armor does to rolls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Armor {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) name: String,
    /// The check penalty, of either sign.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) penalty: i32,
    /// The Strength modifier that lifts the penalty.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) strength: i32,
    /// Never penalises Acrobatics or Athletics.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) flexible: bool,
    /// Always penalises Stealth.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) noisy: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) bulwark: bool,
}

impl Armor {
    /// `key` is the name in lower case, with letters alone.
    pub(super) fn known(name: &str, key: &str) -> Option<Self> {
        let key = key.strip_suffix("armor").unwrap_or(key);
        let (penalty, strength) = match key {
            "" | "unarmored" | "padded" | "explorersclothing" => (0, 0),
            "leather" => (-1, 0),
            "studdedleather" | "chainshirt" => (-1, 1),
            "hide" | "scalemail" => (-2, 2),
            "chainmail" | "breastplate" => (-2, 3),
            "splintmail" | "halfplate" => (-3, 3),
            "fullplate" => (-3, 4),
            _ => return None,
        };
        let chain = key.starts_with("chain");
        Some(Self {
            name: name.into(),
            penalty,
            strength,
            flexible: chain,
            noisy: chain,
            bulwark: key == "fullplate",
        })
    }

    pub(super) fn check_penalty(&self, skill: &Training, strength: i32) -> Option<Modifier> {
        let applies = match skill.name.as_str() {
            "Acrobatics" | "Athletics" if self.flexible => false,
            "Stealth" if self.noisy => true,
            _ => {
                strength < self.strength
                    && skill.role == Role::Skill
                    && matches!(skill.attribute, Attribute::Str | Attribute::Dex)
            }
        };
        (applies && self.penalty != 0)
            .then(|| Modifier::penalty(self.penalty.unsigned_abs()).named("Armor"))
    }
}
