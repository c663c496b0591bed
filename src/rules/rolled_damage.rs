use std::collections::BTreeSet;

use super::damage::{DamageOption, deals_damage};
use super::damage_dice::DamageDice;
use super::follow_up::FollowUp;
use super::formula::undoubled;
use super::hit::{Hit, HitPart, Severity};
use super::notation_roll::NotationRoll;
use super::outcome::Outcome;
use crate::dice::{FaceSource, NotationError};
use crate::id::SourceId;

/// The damage that was rolled for an attack, a spell or an ability.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Damage {
    pub(crate) critical: bool,
    pub(crate) on_miss: bool,
    /// It stands on any hit, since the table can call one critical.
    pub(crate) can_be_called: bool,
    pub(crate) parts: Vec<NotationRoll>,
    /// It is dealt at the end of the target's turns, so it is not in the total.
    pub(crate) persistent: Vec<DamageDice>,
    pub(crate) floor: i32,
    pub(crate) traits: BTreeSet<String>,
    /// One-use sources whose dice are in it. They are spent only while it stands.
    pub(crate) spent: Vec<SourceId>,
    pub(crate) follow_ups: Vec<FollowUp>,
    /// What the first strike of the same action dealt.
    pub(crate) earlier: Vec<HitPart>,
}

impl Damage {
    pub(crate) fn throw(
        option: &DamageOption,
        dice: &mut dyn FaceSource,
    ) -> Result<Self, NotationError> {
        let DamageOption {
            critical, on_miss, persistent, floor, traits, spends, follow_ups, ..
        } = option.clone();
        let mut parts = Vec::new();
        for part in &option.parts {
            let roll = NotationRoll::throw(&part.label, &part.notation, dice)?;
            parts.push(NotationRoll { damage_type: part.kind.clone(), ..roll });
        }
        Ok(Self {
            can_be_called: option.can_be_called,
            critical,
            on_miss,
            follow_ups,
            parts,
            persistent,
            floor,
            traits,
            spent: spends,
            earlier: Vec::new(),
        })
    }

    pub(crate) fn total(&self) -> i64 {
        self.sum().max(self.floor.into())
    }

    /// That of both strikes, where it is joined to another's.
    pub(crate) fn joined_total(&self) -> Option<i64> {
        let earlier =
            self.earlier.iter().map(|part| i64::from(part.amount)).reduce(|a, b| a + b)?;
        Some(self.total().saturating_add(earlier))
    }

    pub(crate) fn is_raised_to_floor(&self) -> bool {
        self.sum() < self.floor.into()
    }

    /// A reroll or an edit can leave damage that the attack no longer deals.
    pub(crate) fn fits(&self, outcome: Option<Outcome>) -> bool {
        outcome.is_none_or(|outcome| {
            (self.can_be_called && outcome.is_success())
                || deals_damage(outcome, self.critical, self.on_miss)
        })
    }

    /// The same with every die on its top face.
    pub(crate) fn at_top_faces(&self) -> Option<Self> {
        let parts = self.parts.iter().map(NotationRoll::at_top_faces).collect::<Option<_>>()?;
        Some(Self { parts, ..self.clone() })
    }

    pub(crate) fn hit(&self) -> Hit {
        let part = |roll: &NotationRoll, amount: i64, doubles| HitPart {
            amount: amount.clamp(0, i32::MAX.into()) as i32,
            kind: roll.damage_type.clone(),
            doubles,
        };
        let split = |roll: &NotationRoll| {
            let inner = |notation: &str| NotationRoll { notation: notation.into(), ..roll.clone() };
            let doubled = undoubled(&roll.notation).filter(|_| self.critical);
            let half = doubled.map_or(0, |notation| inner(notation).total());
            // A save that fails critically doubles what a critical hit has not.
            let doubles = !self.critical && !roll.damage_type.splash;
            [part(roll, half, true), part(roll, roll.total() - 2 * half, doubles)]
        };
        let mut parts: Vec<_> =
            self.parts.iter().flat_map(split).filter(|part| part.amount > 0).collect();
        // A part that a penalty has taken below 0 comes off the others, which keep their types.
        let worth = |part: &HitPart| if self.critical && part.doubles { 2 } else { 1 };
        let whole: i64 = parts.iter().map(|part| i64::from(part.amount) * worth(part)).sum();
        let mut excess = (whole - self.total()).max(0);
        for part in &mut parts {
            let cut = (excess / worth(part)).min(part.amount.into());
            excess -= cut * worth(part);
            part.amount -= cut as i32;
        }
        parts.retain(|part| part.amount > 0);
        let severity = if self.critical { Severity::CriticalHit } else { Severity::Ordinary };
        let (traits, persistent) = (self.traits.clone(), self.persistent.clone());
        let hit = Hit { parts: parts.clone(), traits, severity, persistent, ..Hit::default() };
        // The least damage can keep the parts from adding up to the whole.
        if let Some(first) = self.parts.first().filter(|_| i64::from(hit.total()) != self.total()) {
            parts = vec![part(first, self.total(), !self.critical)];
        }
        let sure = self.follow_ups.iter().filter(|each| each.save.is_empty());
        sure.fold(Hit { parts, earlier: self.earlier.clone(), ..hit }, |hit, each| {
            hit.with(&each.effect())
        })
    }

    fn sum(&self) -> i64 {
        self.parts.iter().fold(0, |sum, part| sum.saturating_add(part.total()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::DamageType;

    #[test]
    fn a_part_below_nothing_leaves_the_others_their_types_and_their_doubling() {
        let roll = |notation: &str, face, kind| NotationRoll {
            notation: notation.into(),
            faces: vec![face],
            damage_type: DamageType::read(kind),
            ..NotationRoll::default()
        };
        let parts = vec![roll("(1d4-2)*2", 1, "slashing"), roll("(1d6)*2", 5, "fire")];
        let hit = Damage { critical: true, parts, floor: 1, ..Damage::default() }.hit();
        let fire = HitPart { amount: 4, kind: DamageType::read("fire"), doubles: true };
        assert_eq!((hit.total(), hit.parts), (8, vec![fire]));
    }
}
