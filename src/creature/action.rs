//! A spell, a special strike, a power, a common action or a foe's ability, as one use of it.

use std::collections::{BTreeMap, BTreeSet};

use super::change::Change;
use crate::choice::choices;
use crate::facts::read_rows;
use crate::id::{PowerId, SourceId};
use crate::rules::{
    ActiveSource, Cost, Damage, DamageDice, DamageOption, Degrees, Outcome, Stat, Weapon,
};

use crate::text::has_word;

/// Its cost, its save, its dice and what else it does. A roll's record holds a copy, so that what it
/// spent and switched on stands or falls with that record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Action {
    pub(crate) costs: Vec<Cost>,
    /// The player went ahead with too little left.
    pub(crate) overruled: bool,
    /// What it switches on or gives back.
    pub(crate) changes: Vec<Change>,
    /// The record is the flat check to use it at all, which pays the costs only while it fails.
    pub(crate) at_risk: bool,
    /// How many attacks it counts as beyond the first.
    pub(crate) more_attacks: u32,
    /// It is the second strike of two, whose damage is joined before any defense.
    pub(crate) joins: bool,
    /// What its roller gains, by the outcome.
    pub(crate) earns: Vec<Earning>,
    /// The key of the [`CommonAction`] that says what each degree does.
    pub(crate) common: Option<PowerId>,
    pub(crate) save: Option<CalledSave>,
    /// What each degree of the save does to the target or, with no save, each degree of the check.
    pub(crate) degrees: Degrees,
    /// The damage behind the save of a spell that rides on a strike, apart from the strike's.
    pub(crate) save_damage: Option<Damage>,
    /// What a hit deals, beside the stat's own weapon or in place of it.
    pub(crate) on_hit: Vec<DamageDice>,
    pub(crate) replaces_weapon: bool,
    /// More dice of the weapon's own.
    pub(crate) weapon_dice: u32,
    /// Those that go with its damage.
    pub(crate) traits: BTreeSet<String>,
    /// What rules can know of it beyond its traits, where they do not take that from its stat.
    pub(crate) facts: BTreeMap<String, i32>,
    /// It deals half of what its check's own dice give, rounded up.
    pub(crate) halves: bool,
    /// The code of its system, where it has no check to tell that.
    pub(crate) game: String,
    /// Its dice heal.
    pub(crate) heals: bool,
    pub(crate) buff: Option<GivenBuff>,
    pub(crate) remark: Option<Remark>,
    /// What a power does, in the player's words.
    pub(crate) note: String,
}

choices! {
    /// Why a cast has no dice, or not all of them.
    pub(crate) enum Remark {
        NoRoll = "It needs no roll. Its rule says what it does.",
        OnlyASave = "The target saves. Its rule says what each degree does.",
        Unknown = "This spell is not in the table. Type its dice to have them rolled.",
        Incomplete = "This spell has choices that the table does not hold. Type dice for another.",
        BuffOn = "Its effect is switched on.",
        BuffGiven = "Its effect goes to an ally.",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Earning {
    /// `None` is a roll with no target.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) source: ActiveSource,
    /// The roll's total is the source's value.
    pub(crate) takes_total: bool,
}

/// The saving throw that an action calls for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CalledSave {
    pub(crate) stat: String,
    pub(crate) dc: i32,
    pub(crate) basic: bool,
    /// A creature above this level saves a degree better.
    pub(crate) level: Option<i32>,
}

/// A spell's effect that an ally can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GivenBuff {
    pub(crate) source: SourceId,
    pub(crate) rank: u32,
}

impl Action {
    /// The stat that it is rolled with, as rules see it then.
    pub(crate) fn told_to(&self, stat: &Stat) -> Stat {
        let mut stat = stat.clone();
        if !self.facts.is_empty() {
            let types = self.on_hit.iter().map(|dice| &dice.kind.name);
            self.traits
                .iter()
                .chain(types.clone())
                .for_each(|name| stat.facts.set(&format!("with:trait:{name}"), true));
            types.for_each(|name| stat.facts.set(&format!("with:damage:type:{name}"), true));
            stat.facts.set("with:", false);
            self.facts.iter().for_each(|(name, value)| stat.facts.set(name, *value));
        }
        stat
    }

    /// What a hit deals with `stat`. `None` where that is nothing.
    pub(crate) fn weapon(&self, stat: &Stat) -> Option<Weapon> {
        let mut weapon = stat.weapon.clone().unwrap_or_default();
        if self.replaces_weapon {
            weapon.dice.clear();
        }
        weapon.dice.extend_from_slice(&self.on_hit);
        weapon.traits.extend(self.traits.clone());
        (!weapon.dice.is_empty() && self.common.is_none() && !self.at_risk).then_some(weapon)
    }
}

/// An action that anyone can take, with what each degree means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommonAction {
    pub(crate) key: PowerId,
    pub(crate) name: &'static str,
    /// The stats that it can be rolled with, with commas. With none, any skill or attack will do.
    pub(crate) stats: &'static str,
    pub(crate) cost: &'static str,
    /// What it is rolled against.
    pub(crate) against: &'static str,
    /// `attack`, `reaction`, `secret`.
    marks: &'static str,
    /// The DCs to choose from, each with the proficiency that it needs and the healing that it adds.
    dcs: Vec<(i32, i32, i32)>,
    /// From critical success down.
    lines: [&'static str; 4],
    dice: [&'static str; 4],
    /// The source that its healing ends.
    pub(crate) ends: Option<SourceId>,
    /// What it does to the target, and the traits that an immunity may name.
    pub(crate) degrees: Degrees,
    pub(crate) traits: &'static str,
}

impl CommonAction {
    pub(crate) fn table(text: &'static str) -> Vec<Self> {
        let columns = [
            "key",
            "name",
            "cost",
            "stats",
            "against",
            "marks",
            "dcs",
            "dice",
            "ends",
            "degrees",
            "traits",
            "critical_success",
            "success",
            "failure",
            "critical_failure",
        ];
        read_rows(text, columns, Self::read).unwrap_or_default()
    }

    fn read(row: [&'static str; 15]) -> Option<Self> {
        let [key, name, cost, stats, against, marks, dcs, dice, ends, degrees, traits, lines @ ..] =
            row;
        let dc = |dc: &str| {
            let mut numbers = dc.split(':').map(|number| number.parse().ok());
            Some((numbers.next()??, numbers.next()??, numbers.next()??))
        };
        let mut dice = dice.split('|').map(str::trim);
        let dice = std::array::from_fn(|_| dice.next().unwrap_or_default());
        let dcs = dcs.split_whitespace().map(dc).collect::<Option<_>>()?;
        let (key, ends) = (key.parse().ok()?, ends.parse().ok());
        Some(Self {
            key,
            name,
            cost,
            stats,
            against,
            marks,
            dcs,
            lines,
            dice,
            ends,
            degrees: degrees.parse().ok()?,
            traits,
        })
    }

    pub(crate) fn has_mark(&self, mark: &str) -> bool {
        has_word(self.marks, mark)
    }

    /// The DCs that a roller of this proficiency may choose, the usual one first.
    pub(crate) fn dcs(&self, proficiency: i32) -> Vec<i32> {
        let listed = self.dcs.iter().map(|&(dc, ..)| dc);
        listed.filter(|&dc| self.needs(dc, proficiency).is_none()).collect()
    }

    /// The proficiency that this DC needs, where the roller lacks it.
    pub(crate) fn needs(&self, dc: i32, proficiency: i32) -> Option<i32> {
        self.reached(dc).map(|(_, needs, _)| needs).filter(|&needs| needs > proficiency.max(1))
    }

    fn reached(&self, dc: i32) -> Option<(i32, i32, i32)> {
        self.dcs.iter().copied().rfind(|&(from, ..)| from <= dc)
    }

    fn degree(outcome: Outcome) -> usize {
        match outcome {
            Outcome::CriticalSuccess => 0,
            Outcome::CriticalFailure => 3,
            _ => 2 - usize::from(outcome.is_success()),
        }
    }

    pub(crate) fn line(&self, outcome: Outcome) -> &'static str {
        self.lines[Self::degree(outcome)]
    }

    /// The dice that follow from an outcome against a DC, and whether they heal.
    pub(crate) fn dice(&self, outcome: Outcome, dc: i32) -> Option<(DamageOption, bool)> {
        let (formula, kind) = self.dice[Self::degree(outcome)].split_once(' ')?;
        let heals = kind == "healing";
        let mut dice = DamageDice::new(formula.parse().ok()?, if heals { "" } else { kind });
        if heals {
            dice.label = kind.into();
            dice.formula.flat += self.reached(dc).map_or(0, |(.., bonus)| i64::from(bonus));
        }
        Some((Weapon { dice: vec![dice], ..Weapon::default() }.plain(), heals))
    }
}
