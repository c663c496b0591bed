use super::powers;
use crate::choice::{Choice, choices};
use crate::creature::InForce;
use crate::rules::{Pool, Scope, Stat, Usage};

choices! {
    pub(crate) enum Ability {
        Melee = "Melee",
        Agility = "Agility",
        Resilience = "Resilience",
        Vigilance = "Vigilance",
        Ego = "Ego",
        Logic = "Logic",
    }
}

impl Ability {
    pub(crate) const ATTACKING: [Self; 4] = [Self::Melee, Self::Agility, Self::Ego, Self::Logic];

    /// Tells rules what kind of attack one with this ability is. Only Melee is close.
    pub(super) fn describe_attack(self, attack: &mut Stat, has_knockback: bool) {
        attack.facts.set(&format!("on:{}-based", self.label()[..3].to_ascii_lowercase()), true);
        attack.facts.set("focus-damage", matches!(self, Self::Ego | Self::Logic));
        attack.facts.set("with:ranged", self != Self::Melee);
        attack.facts.set("hit:knockback", self == Self::Melee && has_knockback);
    }

    /// The one that a pool follows from and recovers by.
    pub(crate) fn of_pool(pool: Pool) -> Self {
        if pool == Pool::Health { Self::Resilience } else { Self::Vigilance }
    }
}

/// Each array of six is in the order of [`Ability`]. A typed bonus does not add to a power's: the
/// larger counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub(crate) rank: i32,
    /// Only a heroic character starts with Karma.
    pub(crate) heroic: bool,
    pub(crate) scores: [i32; 6],
    /// How much higher each score is on checks that are not attacks.
    pub(crate) non_attack_bonuses: [i32; 6],
    pub(crate) multiplier_bonuses: [i32; 6],
    /// The damage reduction for each [`Pool`].
    pub(crate) reduction: [i32; 2],
    /// Its powers and traits, whether or not their numbers are known.
    pub(crate) powers: Vec<String>,
}

/// A sheet's numbers with its powers counted.
pub(crate) struct Numbers<'a> {
    sheet: &'a Sheet,
    pub(super) powers: InForce<'static>,
}

impl Sheet {
    pub(crate) fn blank() -> Self {
        Self { rank: 1, heroic: true, ..Self::default() }
    }

    pub(crate) fn numbers(&self) -> Numbers<'_> {
        Numbers { sheet: self, powers: powers::in_force(&self.powers) }
    }

    /// Without the bonuses and the reduction that were typed.
    pub(crate) fn untyped(&self) -> Self {
        let Self { rank, scores, .. } = *self;
        Self { rank, scores, powers: self.powers.clone(), ..Self::default() }
    }

    pub(crate) fn set_non_attack_score(&mut self, ability: Ability, score: Option<i32>) {
        self.non_attack_bonuses[ability.index()] =
            score.map_or(0, |score| score - self.scores[ability.index()]);
    }

    pub(crate) fn set_multiplier(&mut self, ability: Ability, multiplier: Option<i32>) {
        self.multiplier_bonuses[ability.index()] =
            multiplier.map_or(0, |multiplier| multiplier - self.rank);
    }
}

impl Numbers<'_> {
    fn score(&self, ability: Ability) -> i32 {
        self.sheet.scores[ability.index()]
    }

    /// What powers add to a number of the table's, such as `melee-bonus`.
    fn number(&self, of: impl Choice, name: &str) -> i32 {
        self.powers.number(&format!("{}-{name}", of.label()).to_ascii_lowercase())
    }

    fn bonus(&self, ability: Ability, typed: [i32; 6]) -> i32 {
        match self.number(ability, "bonus") {
            0 => typed[ability.index()],
            bonus => bonus.max(typed[ability.index()]),
        }
    }

    pub(crate) fn multiplier(&self, ability: Ability) -> i32 {
        self.sheet.rank + self.bonus(ability, self.sheet.multiplier_bonuses)
    }

    pub(crate) fn non_attack_score(&self, ability: Ability) -> i32 {
        self.score(ability) + self.bonus(ability, self.sheet.non_attack_bonuses)
    }

    pub(crate) fn reduction(&self, pool: Pool) -> i32 {
        self.number(pool, "reduction").max(self.sheet.reduction[pool.index()])
    }

    pub(crate) fn maximum(&self, pool: Pool) -> i32 {
        self.score(Ability::of_pool(pool))
            .saturating_mul(30)
            .max(10)
            .saturating_add(self.number(pool, "maximum"))
    }

    fn defense(&self, ability: Ability) -> i32 {
        let can_defend =
            |other: &&Ability| self.number(ability, &format!("by-{}", other.label())) > 0;
        let scores = Ability::ALL.iter().filter(can_defend).map(|&other| self.score(other));
        10 + scores.fold(self.score(ability), i32::max) + self.number(ability, "size")
    }

    pub(super) fn stats(&self) -> Vec<Stat> {
        let check = |&ability: &Ability| Stat {
            ability: Some(ability.index()),
            ..Stat::new(ability.label(), "Checks", &[Scope::Checks], self.non_attack_score(ability))
        };
        let mut initiative =
            Stat::new("Initiative", "Checks", &[Scope::Checks], self.score(Ability::Vigilance));
        initiative.facts.set("initiative", true);
        let named = |ability: Ability, kind: &str, scope: Scope, base| {
            Stat::new(&format!("{} {kind}", ability.label()), scope.label(), &[scope], base)
        };
        let attack = |ability: Ability| {
            let mut attack = named(ability, "attack", Scope::Attacks, self.score(ability));
            (attack.detail, attack.ability) =
                (format!("damage ×{}", self.multiplier(ability)), Some(ability.index()));
            attack.facts.set("own-multiplier", self.multiplier(ability));
            ability.describe_attack(&mut attack, self.has_knockback());
            attack
        };
        let defense = |&ability: &Ability| Stat {
            usage: Usage::Fixed,
            ..named(ability, "defense", Scope::Defenses, self.defense(ability))
        };
        let checks = Ability::ALL.iter().map(check).chain([initiative]);
        checks
            .chain(Ability::ATTACKING.map(attack))
            .chain(Ability::ALL.iter().map(defense))
            .collect()
    }

    pub(super) fn has_knockback(&self) -> bool {
        self.powers.number("knockback") > 0
    }
}
