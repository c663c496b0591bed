//! Damage on its way to a creature. It travels whole, through a card, a link or a message.

use std::collections::BTreeSet;

use super::active::ActiveSource;
use super::damage_dice::DamageDice;
use super::damage_type::{DamageType, PRECISION, type_name};

use crate::choice::choices;

choices! {
    /// What damage comes off. Most systems have only the first, and call it hit points.
    #[derive(Default)]
    pub(crate) enum Pool {
        #[default]
        Health = "Health",
        Focus = "Focus",
    }
}

choices! {
    /// How much of a hit lands.
    #[derive(Default)]
    pub(crate) enum Severity {
        Avoided = "None",
        Halved = "Half",
        #[default]
        Ordinary = "Full",
        CriticalFailure = "Double",
        CriticalHit = "Critical hit",
    }
}

choices! {
    /// What a save does to a hit. The labels are the words of a link.
    pub(crate) enum SaveRule {
        Basic = "basic",
        HalfOnSuccess = "half",
        NoneOnSuccess = "none",
        /// The effect's own text says, so each share is offered.
        Special = "special",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HitPart {
    /// Before any doubling.
    pub(crate) amount: i32,
    pub(crate) kind: DamageType,
    /// Splash and a deadly die are among what is never doubled.
    pub(crate) doubles: bool,
}

impl HitPart {
    pub(crate) fn new(amount: i32, kind: &str) -> Self {
        let kind = DamageType::read(kind);
        Self { amount, doubles: !kind.splash, kind }
    }
}

/// Four [`Degree`](super::Degree)s with slashes between them, from critical success down, or nothing.
///
/// It stays text until a degree is asked for, so that carrying it takes no code that reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Degrees(pub(crate) String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hit {
    pub(crate) pool: Pool,
    pub(crate) parts: Vec<HitPart>,
    /// As [`type_name`] gives them: magical, area, silver, nonlethal, persistent.
    pub(crate) traits: BTreeSet<String>,
    pub(crate) severity: Severity,
    /// `None` where it allows no save.
    pub(crate) save: Option<SaveRule>,
    /// A creature above this level saves a degree better, where the system has a trait for that.
    pub(crate) level: Option<i32>,
    /// The persistent damage that it leaves, before any doubling.
    pub(crate) persistent: Vec<DamageDice>,
    /// What each degree of its save does, until that is rolled.
    pub(crate) degrees: Degrees,
    /// What else it leaves, written as a [`Degree`](super::Degree).
    pub(crate) effects: String,
    /// What the first strike of the same action dealt. Weaknesses and resistances count once for both.
    pub(crate) earlier: Vec<HitPart>,
    /// A [`Working`](super::Working), or nothing.
    pub(crate) working: String,
}

impl Hit {
    pub(crate) fn of(amount: i32, kind: &str) -> Self {
        Self { parts: vec![HitPart::new(amount, kind)], ..Self::default() }
    }

    pub(crate) fn with_traits(mut self, traits: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.traits.extend(traits.into_iter().map(|name| type_name(name.as_ref())));
        self.traits.remove("");
        self
    }

    pub(crate) fn set_trait(&mut self, name: &str, is_on: bool) {
        self.traits.retain(|own| own != name);
        self.traits.extend(is_on.then(|| name.into()));
    }

    /// One part of the type that it has, or with `None` no damage.
    pub(crate) fn set_amount(&mut self, amount: Option<i32>) {
        let kind = self.parts.first().map(|part| part.kind.name.clone()).unwrap_or_default();
        self.parts = Vec::from_iter(amount.map(|amount| HitPart::new(amount, &kind)));
    }

    /// For amounts that were told or typed as a critical hit deals them.
    pub(crate) fn doubled_already(mut self) -> Self {
        let split = |part: HitPart| {
            let half = if part.doubles { part.amount / 2 } else { 0 };
            let rest = HitPart { amount: part.amount - 2 * half, doubles: false, ..part.clone() };
            [HitPart { amount: half, ..part }, rest]
        };
        self.parts =
            self.parts.into_iter().flat_map(split).filter(|part| part.amount != 0).collect();
        Self { severity: Severity::CriticalHit, ..self }
    }

    /// As a check's own damage for a basic save leaves it. `None` where it is nothing to save against.
    pub(crate) fn with_basic_damage(mut self, damage: Option<i32>) -> Option<Self> {
        if let Some(damage) = damage {
            if damage != self.total() || self.parts.is_empty() {
                self.set_amount(Some(damage));
            }
            self.save = Some(SaveRule::Basic);
        }
        self.save.is_some().then_some(self)
    }

    /// Whether it has a trait, or what a defense names as one.
    pub(crate) fn has(&self, name: &str) -> bool {
        match name {
            PRECISION => self.parts.iter().any(|part| part.kind.precision),
            "splash" if self.parts.iter().any(|part| part.kind.splash) => true,
            "critical hits" => self.severity == Severity::CriticalHit,
            "non magical" => !self.has("magical"),
            "magical" => {
                let marks = ["magical", "spell", "arcane", "divine", "occult", "primal"];
                marks.iter().any(|mark| self.traits.contains(*mark))
            }
            _ => self.traits.contains(name),
        }
    }

    pub(crate) fn is_critical(&self) -> bool {
        matches!(self.severity, Severity::CriticalHit | Severity::CriticalFailure)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.total() == 0 && self.conditions().is_empty() && self.effects.is_empty()
    }

    /// What it deals before any defense.
    pub(crate) fn total(&self) -> i32 {
        self.dealt().iter().fold(0, |sum, part| sum.saturating_add(part.amount))
    }

    /// Each part as the severity leaves it.
    pub(crate) fn dealt(&self) -> Vec<HitPart> {
        let mut parts = self.parts.clone();
        let sum = |parts: &[HitPart]| parts.iter().map(|part| i64::from(part.amount)).sum::<i64>();
        let whole = sum(&parts);
        for part in &mut parts {
            match self.severity {
                Severity::Avoided => part.amount = 0,
                Severity::Halved => part.amount /= 2,
                _ if self.is_critical() && part.doubles => {
                    part.amount = part.amount.saturating_mul(2)
                }
                _ => {}
            }
        }
        if self.severity == Severity::Halved && whole > 0 {
            // The whole is halved once, so what rounding each type loses goes to the first.
            let least = i64::from(self.save != Some(SaveRule::HalfOnSuccess));
            parts[0].amount += ((whole / 2).max(least) - sum(&parts)) as i32;
        }
        parts
    }

    /// Its persistent damage as the severity leaves it. A save that halves the rest avoids it.
    pub(crate) fn conditions(&self) -> Vec<ActiveSource> {
        let lands = !matches!(self.severity, Severity::Avoided | Severity::Halved);
        let condition = |dice: &DamageDice| {
            ActiveSource::persistent(
                &dice.dealt(self.is_critical()).formula.to_string(),
                &dice.kind.name,
            )
        };
        self.persistent.iter().filter(|_| lands).map(condition).collect()
    }

    /// The [`Hit::level`] of a spell of this rank.
    pub(crate) fn level_of_rank(rank: i32) -> i32 {
        rank.saturating_mul(2)
    }

    pub(crate) fn spares(&self, level: i32) -> bool {
        self.level.is_some_and(|highest| level > highest)
    }
}
