use serde::{Deserialize, Serialize};

use super::training::Attribute;
use crate::character::{Stat, Usage, scope};
use crate::check::Modifier;
use crate::choice::{Choice, choices};
use crate::text::{fold, read_number};

choices! {
    /// A condition or common effect that changes rolls.
    pub(crate) enum Condition {
        Frightened = "Frightened",
        TargetOffGuard = "Target off-guard",
        Bless = "Bless",
        CourageousAnthem = "Courageous anthem",
        Guidance = "Guidance",
        Aid = "Aid",
        Heroism = "Heroism",
        ShieldRaised = "Shield raised",
        Cover = "Cover",
        OffGuard = "Off-guard",
        Prone = "Prone",
        Sickened = "Sickened",
        Clumsy = "Clumsy",
        Enfeebled = "Enfeebled",
        Drained = "Drained",
        Stupefied = "Stupefied",
        Fatigued = "Fatigued",
        Fascinated = "Fascinated",
        Bulwark = "Bulwark",
    }
}

/// A condition with its value, which it remembers while it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Active {
    pub(crate) condition: Condition,
    pub(crate) value: i32,
    pub(crate) on: bool,
}

impl Condition {
    /// The values that it can have, in order. A single one is not shown.
    pub(crate) fn values(self) -> &'static [i32] {
        match self {
            Self::Frightened
            | Self::Sickened
            | Self::Clumsy
            | Self::Enfeebled
            | Self::Drained
            | Self::Stupefied => &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
            Self::Heroism => &[1, 2, 3],
            Self::Aid => &[-1, 1, 2, 3, 4],
            Self::ShieldRaised => &[1, 2],
            Self::Cover => &[2, 4],
            _ => &[1],
        }
    }

    pub(super) fn usual_value(self) -> i32 {
        if matches!(self, Self::ShieldRaised | Self::Cover) { 2 } else { 1 }
    }

    pub(super) fn lasts_one_roll(self) -> bool {
        matches!(self, Self::Guidance | Self::Aid)
    }
}

impl Active {
    /// Reads a name with an optional value: `frightened 2`, `greater cover`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = fold(text);
        let (name, value) =
            match text.rsplit_once(' ').map(|(name, value)| (name, read_number(value))) {
                Some((name, Ok(value))) => (name, value),
                _ => (text.as_str(), None),
            };
        let spaced = |label: &str| label.to_ascii_lowercase().replace(['-', '_'], " ");
        let (condition, implied) = match spaced(name).as_str() {
            "greater cover" => (Condition::Cover, Some(4)),
            "buckler" | "buckler raised" => (Condition::ShieldRaised, Some(1)),
            "flat footed" => (Condition::OffGuard, None),
            name => {
                (*Condition::ALL.iter().find(|condition| spaced(condition.label()) == name)?, None)
            }
        };
        let value = value.or(implied).unwrap_or(condition.usual_value());
        condition.values().contains(&value).then_some(Self { condition, value, on: true })
    }

    /// The name with its value: "Frightened 2".
    pub(crate) fn title(self) -> String {
        let label = self.condition.label();
        match self.condition {
            _ if self.condition.values().len() == 1 => label.into(),
            Condition::Heroism | Condition::Aid | Condition::ShieldRaised | Condition::Cover => {
                format!("{label} {}", crate::text::signed(self.value))
            }
            _ => format!("{label} {}", self.value),
        }
    }

    /// What it adds to a roll or DC. Bulwark and an off-guard target work by other means.
    pub(super) fn modifier(self, stat: &Stat, against_fear: bool) -> Option<Modifier> {
        use Attribute::{Cha, Con, Dex, Int, Str, Wis};
        use scope::{ATTACKS, PERCEPTION, SAVES, SKILLS};
        let based_on = |attributes: &[Attribute]| {
            attributes.iter().any(|attribute| stat.ability == Some(attribute.index()))
        };
        let any_of = |scopes: &[&str]| scopes.iter().any(|scope| stat.is_in(scope));
        let is_ac = stat.name == super::sheet::ARMOR_CLASS;
        let size = self.value;

        let (value, kind, applies) = match self.condition {
            Condition::Frightened | Condition::Sickened => (-size, "status", true),
            Condition::Clumsy => (-size, "status", based_on(&[Dex])),
            Condition::Enfeebled => (-size, "status", based_on(&[Str])),
            Condition::Drained => (-size, "status", based_on(&[Con])),
            Condition::Stupefied => (-size, "status", based_on(&[Int, Wis, Cha])),
            Condition::Fatigued => (-1, "status", is_ac || any_of(&[SAVES])),
            Condition::Fascinated => (-2, "status", any_of(&[PERCEPTION, SKILLS])),
            Condition::Prone => (-2, "circumstance", any_of(&[ATTACKS])),
            Condition::OffGuard => (-2, "circumstance", is_ac),
            Condition::ShieldRaised => (size, "circumstance", is_ac),
            Condition::Cover => {
                (size, "circumstance", matches!(stat.name.as_str(), "Reflex" | "Stealth"))
            }
            Condition::Bless => (1, "status", any_of(&[ATTACKS])),
            Condition::Heroism | Condition::Guidance => {
                (size, "status", any_of(&[ATTACKS, PERCEPTION, SAVES, SKILLS]))
            }
            Condition::CourageousAnthem => {
                (1, "status", any_of(&[ATTACKS]) || (against_fear && any_of(&[SAVES])))
            }
            Condition::Aid => (size, "circumstance", stat.usage == Usage::Rolled),
            Condition::TargetOffGuard | Condition::Bulwark => return None,
        };
        applies.then(|| Modifier::new(self.condition.label(), value, kind))
    }

    /// What it adds to a strike's damage.
    pub(super) fn damage_modifier(self, strike: &Stat) -> Option<Modifier> {
        matches!(self.condition, Condition::Enfeebled | Condition::CourageousAnthem)
            .then(|| self.modifier(strike, false))?
    }
}
