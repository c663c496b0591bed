use std::collections::BTreeSet;

use super::check::{DamageType, NotationRoll};
use super::source::ActiveSource;
use crate::creature;
use crate::format::shape::{stored_as, stored_as_is, stored_struct};
use crate::format::v2;
use crate::id::SourceId;
use crate::rules::{self, Pool, SaveRule, Severity, Timing};

stored_as_is!(Pool, SaveRule, Severity, Timing);

stored_struct!(Hit for rules::Hit {
    optional {
        parts: Vec<HitPart>, pool: Pool, traits: BTreeSet<String>, severity: Severity, save: Option<SaveRule>,
        level: Option<i32>, persistent: Vec<DamageDice>,
        degrees: Degrees,
        effects: String,
        earlier: Vec<HitPart>,
        working: String,
    }
    older { critical: bool, nonlethal: bool } => v2::hit
});
stored_as!(Degrees(String) for rules::Degrees: |own: rules::Degrees| own.0, rules::Degrees);

stored_struct!(HitPart for rules::HitPart {
    required { #[serde(rename = "value")] amount: i32 }
    optional { kind: DamageType, #[serde(rename = "fixed")] doubles: Not }
});
stored_as!(Not(bool) for bool: |is: bool| !is, |is: bool| !is);

stored_struct!(DamageDice for rules::DamageDice {
    optional {
        formula: Formula, #[serde(rename = "damage_type")] kind: DamageType, timing: Timing, label: String,
        spends: Option<SourceId>,
    }
    older { notation: Option<String> } => v2::persistent_damage
});
stored_as!(Formula(String) for rules::Formula:
    |formula: rules::Formula| formula.to_string(), |text: String| text.parse().unwrap_or_default());

stored_struct!(FollowUp for rules::FollowUp {
    required { name: String }
    optional { save: String, dc: i32, adds_own_dc: bool, degrees: Degrees, note: String }
});

stored_struct!(Damage for rules::Damage {
    required { parts: Vec<NotationRoll> }
    optional { critical: bool, on_miss: bool, can_be_called: bool, follow_ups: Vec<FollowUp>, persistent: Vec<DamageDice>, floor: i32, spent: Vec<SourceId>, traits: BTreeSet<String>, earlier: Vec<HitPart> }
});

stored_struct!(Amount for rules::Amount { required { value: i32 } optional { kind: String } });
stored_struct!(DamageTaken for creature::DamageTaken {
    required { parts: Vec<Amount>, maximum: i32 }
    optional {
        pool: Pool, critical: bool, nonlethal: bool, persistent: bool, physical_attack: bool, block: Option<Block>,
        conditions: Vec<ActiveSource>,
    }
});
stored_struct!(Block for creature::Block { required { damage: i32, maximum: i32 } optional { spell: Option<SourceId> } });

stored_struct!(Protection for creature::Protection {
    required { maximum: i32 }
    optional { defenses: Defenses, blocker: Option<Blocker> }
    older { shield: Option<[i32; 2]> } => v2::protection
});
stored_struct!(Blocker for creature::Blocker {
    optional { hardness: i32, maximum: i32, spell: Option<SourceId>, stops_any_type: bool }
});
stored_struct!(#[derive(Default)] Defenses for rules::Defenses {
    optional { immunities: Vec<Immunity>, weaknesses: Vec<Defense>, resistances: Vec<Defense>, hardness: i32, reduction: [i32; 2] }
});

stored_struct!(Defense  for rules::Defense { required { value: i32 } optional { kind: String, note: String } });
stored_as!(Immunity(String) for rules::Defense:
    |own: rules::Defense| own.as_immunity(), |text: String| rules::Defense::immunity(&text));
