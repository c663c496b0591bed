//! A party member: a copy that its player shared, or numbers that the GM has entered.

use std::collections::BTreeMap;

use crate::character::{Character, CharacterWithState};
use crate::check::System;
use crate::creature::{Creature, InPlay, PlayState};
use crate::id::{CharacterId, StatId};
use crate::rules::{Scope, Stat, Usage};

/// A copy of a character as it stands, for a GM's party or another device. It holds no history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedCharacter {
    pub(crate) id: CharacterId,
    /// When the copy was made, in milliseconds since 1970.
    pub(crate) shared: u64,
    pub(crate) copy: CharacterWithState,
    /// How its player had it, where version 2 stored the GM's changes in the copy.
    pub(crate) as_received: Option<PlayState>,
    /// `None` where its player shared it.
    pub(crate) entered: Option<Entered>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entered {
    /// The member's sheet is a Pathbuilder export.
    Imported,
    /// The member's sheet gives only a name and a system.
    Typed(Totals),
}

/// What the GM knows of a character. Whatever is left out is unknown, and never taken to be 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) level: Option<i32>,
    /// For each pool.
    pub(crate) maxima: [Option<i32>; 2],
    pub(crate) stats: BTreeMap<StatId, i32>,
    /// The damage reduction for each pool.
    pub(crate) reduction: [i32; 2],
}

impl Totals {
    /// The stats that can be typed: defenses first, then Perception and what saves are rolled with.
    pub(crate) fn typeable(system: System) -> Vec<Stat> {
        let mut stats = blank(system, 1).stats;
        let has_saves = stats.iter().any(|stat| stat.is_in(Scope::Saves));
        stats.retain(|stat| match stat.usage {
            Usage::Fixed => stat.is_in(Scope::Defenses),
            Usage::Rolled if has_saves => {
                stat.repeats.is_none()
                    && (stat.is_in(Scope::Saves) || stat.is_in(Scope::Perception))
            }
            Usage::Rolled => system.terms().foe_saves.contains(&stat.name.as_str()),
            Usage::Flat | Usage::Unlisted => false,
        });
        stats.sort_by_key(|stat| stat.usage != Usage::Fixed);
        stats
    }

    /// Those among them that foes usually attack.
    pub(crate) fn attacked(system: System) -> Vec<Stat> {
        let mut stats = Self::typeable(system);
        stats.retain(|stat| system.game().attacked_defenses.contains(&stat.name.as_str()));
        stats
    }

    pub(crate) fn set(&mut self, stat: StatId, total: Option<i32>) {
        match total {
            Some(total) => self.stats.insert(stat, total),
            None => self.stats.remove(&stat),
        };
    }

    fn creature(&self, character: &Character) -> Creature {
        let mut creature = blank(character.system(), self.level.unwrap_or(1));
        self.stats.iter().for_each(|(&stat, &total)| creature.set_total(stat, total));
        let is_typed = |stat: &Stat| self.stats.contains_key(&stat.repeats.unwrap_or(stat.id));
        creature.stats.retain(|stat| !stat.has_total() || is_typed(stat));
        creature.defenses.reduction = self.reduction;
        Creature { name: character.title(), maxima: self.maxima, ..creature }
    }
}

/// With every defense that the system's foes have, since not every blank sheet has those.
fn blank(system: System, level: i32) -> Creature {
    let mut creature = system.fight().unlisted_foe(level, [0; 6], "");
    for name in system.terms().foe_defenses {
        if !creature.stats.iter().any(|stat| stat.usage == Usage::Fixed && stat.name == *name) {
            creature.stats.push(system.fight().foe_stat(name, Usage::Fixed));
        }
    }
    creature
}

impl SharedCharacter {
    pub(crate) fn new(id: CharacterId, shared: u64, copy: impl Into<CharacterWithState>) -> Self {
        Self { id, shared, copy: copy.into(), as_received: None, entered: None }
    }

    pub(crate) fn character(&self) -> &Character {
        &self.copy.character
    }

    pub(crate) fn in_play(&self) -> InPlay {
        InPlay::new(self.creature(), self.copy.state.clone())
    }

    /// A member with only a name.
    pub(crate) fn named(id: CharacterId, time: u64, system: System, name: &str) -> Self {
        let character = Character { name: name.into(), ..Character::blank(system) };
        Self { entered: Some(Entered::Typed(Totals::default())), ..Self::new(id, time, character) }
    }

    pub(crate) fn totals(&self) -> Option<&Totals> {
        if let Some(Entered::Typed(totals)) = &self.entered { Some(totals) } else { None }
    }

    fn creature(&self) -> Creature {
        let character = self.character();
        self.totals().map_or_else(|| character.creature(), |totals| totals.creature(character))
    }

    pub(crate) fn level(&self) -> Option<i32> {
        self.totals().map_or_else(|| Some(self.creature().level), |totals| totals.level)
    }
}
