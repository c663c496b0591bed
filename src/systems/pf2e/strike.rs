use serde::{Deserialize, Serialize};

use super::training::{Attribute, Rank};
use crate::character::{DamageOffer, Effect, Formula};
use crate::choice::is_default;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Strike {
    pub(crate) name: String,
    pub(crate) rank: Rank,
    /// The weapon's item bonus.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) potency: i32,
    /// The whole attack modifier, potency included, where an import gave it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) listed_attack: Option<i32>,
    /// Weapon dice: 1, and 1 more for each grade of striking rune.
    pub(crate) dice: u32,
    pub(crate) sides: u32,
    /// Where it is not simply Strength in melee and nothing at range.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) damage_bonus: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) damage_type: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) agile: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) finesse: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ranged: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) keen: bool,
    /// The size of the deadly die, or 0.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) deadly: u32,
    /// The size of the fatal die, or 0.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) fatal: u32,
    /// The player added it, so an import leaves it be.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) own: bool,
}

impl Strike {
    pub(crate) fn new(name: &str, sides: u32) -> Self {
        Self {
            name: name.into(),
            rank: Rank::Trained,
            dice: 1,
            sides,
            own: true,
            ..Self::default()
        }
    }

    /// An imported total holds the old rune, so it moves with the new one.
    pub(crate) fn set_potency(&mut self, potency: i32) {
        self.listed_attack = self.listed_attack.map(|attack| attack + potency - self.potency);
        self.potency = potency;
    }

    pub(super) fn attribute(&self, strength: i32, dexterity: i32) -> Attribute {
        if self.ranged || (self.finesse && dexterity > strength) {
            Attribute::Dex
        } else {
            Attribute::Str
        }
    }

    pub(super) fn formula(&self, strength: i32, shift: i32) -> Formula {
        let bonus = self.damage_bonus.unwrap_or(if self.ranged { 0 } else { strength });
        Formula { dice: vec![(self.dice, self.sides)], flat: (bonus + shift).into() }
    }

    /// `hit` is the weapon's damage on an ordinary hit.
    pub(super) fn damage(&self, hit: &Formula, extras: &[&Effect]) -> Vec<DamageOffer> {
        let offer = |critical| {
            let weapon = if critical { self.critical(hit.clone()) } else { hit.to_string() };
            let mut parts = vec![(self.damage_type.clone(), weapon)];
            for (label, formula) in extras.iter().filter_map(|effect| effect.extra_damage()) {
                parts.push((label, if critical { doubled(&formula) } else { formula.to_string() }));
            }
            DamageOffer { critical, variant: String::new(), parts, floor: 1 }
        };
        vec![offer(false), offer(true)]
    }

    fn critical(&self, mut hit: Formula) -> String {
        let mut after_doubling = String::new();
        if self.fatal > 0 {
            hit.dice = vec![(self.dice, self.fatal)];
            after_doubling = format!("+1d{}", self.fatal);
        }
        if self.deadly > 0 {
            // One die, two with greater striking, three with major.
            after_doubling += &format!("+{}d{}", self.dice.clamp(2, 4) - 1, self.deadly);
        }
        doubled(&hit) + &after_doubling
    }

    /// Takes over what only the player could say about the same weapon.
    pub(super) fn keep_traits_of(&mut self, old: &Self) {
        (self.agile, self.finesse, self.ranged) = (old.agile, old.finesse, old.ranged);
        (self.deadly, self.fatal) = (old.deadly, old.fatal);
        self.keen |= old.keen;
    }
}

fn doubled(formula: &Formula) -> String {
    format!("({formula})*2")
}
