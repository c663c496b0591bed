use std::collections::{BTreeMap, BTreeSet};

use super::sheet::Sheet;
use crate::check::System;
use crate::creature::{Creature, InPlay, LONGEST_LIST, PlayState};
use crate::id::{CharacterId, StatId};
use crate::rules::{Counter, Origin, Pool, Power, Scope, Source, Stat, Usage};
use crate::systems::pf2e::sheet::Sheet as ImportedSheet;
use crate::text::{distinct_name, fold, name_or, same_name};

/// What a player has written down. What has happened to it lies beside it, in a [`PlayState`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Character {
    pub(crate) name: String,
    pub(crate) sheet: Sheet,
    /// The player's own effects and conditions.
    pub(crate) sources: Vec<Source>,
    pub(crate) powers: Vec<Power>,
    /// The player's own. Slots and focus points follow from the sheet.
    pub(crate) counters: Vec<Counter>,
    /// The character whose companion this is.
    pub(crate) owner: Option<CharacterId>,
    /// Totals that the player typed over derived ones.
    pub(crate) overrides: BTreeMap<StatId, i32>,
    pub(crate) pinned: BTreeSet<StatId>,
    /// The maximum that the player typed for each [`Pool`].
    pub(crate) maxima: [Option<i32>; 2],
    /// The player keeps hit points elsewhere.
    pub(crate) untracked: bool,

    pub(crate) last_import: Option<Box<LastImport>>,
}

/// What a Pathbuilder export gave, before any answer or edit. By it, the next import tells what
/// the player changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastImport {
    /// The number that it was fetched by.
    pub(crate) number: Option<u32>,
    pub(crate) name: String,
    pub(crate) sheet: ImportedSheet,
    pub(crate) sources: Vec<Source>,
}

impl Character {
    pub(crate) fn new(name: &str, sheet: Sheet) -> Self {
        Self {
            name: name.into(),
            sheet,
            sources: Vec::new(),
            powers: Vec::new(),
            counters: Vec::new(),
            owner: None,
            overrides: BTreeMap::new(),
            pinned: BTreeSet::new(),
            last_import: None,
            maxima: [None; 2],
            untracked: false,
        }
    }

    pub(crate) fn blank(system: System) -> Self {
        Self::new("", Sheet::blank(system))
    }

    pub(crate) fn system(&self) -> System {
        self.sheet.system()
    }

    pub(crate) fn title(&self) -> String {
        name_or(&self.name, "Unnamed")
    }

    pub(crate) fn creature(&self) -> Creature {
        let mut creature = self.sheet.own().creature();
        let game = creature.fight.game();
        creature.name = self.title();
        let own_stat = |power: &Power| {
            let total = power.total?;
            let scope = total.scope.filter(|scope| game.scopes.contains(scope));
            Some(Stat {
                id: power.stat?,
                origin: Origin::OwnTotal,
                ability: total.ability.filter(|&ability| ability < game.abilities.len()),
                ..Stat::new(&power.name, "Your own", scope.as_slice(), total.value)
            })
        };
        creature.stats.extend(self.powers.iter().filter_map(own_stat));
        drop_replaced(&mut creature);
        // Two lines with one name could not be told apart on the sheet. A defense is never taken for a roll.
        let mut names = BTreeSet::new();
        for stat in creature.stats.iter_mut().filter(|stat| stat.origin != Origin::Stock) {
            stat.name = distinct_name(&stat.name, |name| !names.insert(fold(name)));
        }
        self.overrides.iter().for_each(|(&stat, &total)| creature.set_total(stat, total));
        creature.sources.extend_from_slice(&self.sources);
        creature.counters.extend(self.own_counters());
        creature.maxima = [0, 1].map(|pool| self.maxima[pool].or(creature.maxima[pool]));
        creature.untracked = self.untracked;
        // Points that come with a game session belong to a player's own character.
        creature.points.take_if(|pool| pool.lasts_a_session && self.owner.is_some());
        creature
    }

    /// The player's own counters, then the uses of their powers.
    pub(crate) fn own_counters(&self) -> impl Iterator<Item = Counter> {
        self.counters.iter().cloned().chain(self.powers.iter().filter_map(Power::counter))
    }

    /// As it stands before anything has happened to it.
    pub(crate) fn fresh(&self) -> InPlay {
        InPlay::new(self.creature(), PlayState::default())
    }

    /// The maximum that follows from the sheet, which the player may type over.
    pub(crate) fn derived_maximum(&self, pool: Pool) -> Option<i32> {
        self.sheet.own().creature().maxima[pool as usize]
    }

    /// One too many is left out.
    pub(crate) fn add_effect(&mut self, effect: Source) {
        self.sources.extend((self.sources.len() < LONGEST_LIST).then_some(effect));
    }

    pub(crate) fn set_override(&mut self, stat: StatId, total: Option<i32>) {
        match total {
            Some(total) => self.overrides.insert(stat, total),
            None => self.overrides.remove(&stat),
        };
    }

    pub(crate) fn toggle_pin(&mut self, stat: StatId) {
        if !self.pinned.remove(&stat) {
            self.pinned.insert(stat);
        }
    }
}

/// A stock stat gives way to the player's own of its name, so that an older sheet keeps its numbers.
fn drop_replaced(creature: &mut Creature) {
    let (terms, stats) = (creature.fight.terms(), &creature.stats);
    let replaces = |own: &Stat, stock: &Stat| {
        let is_alike = stock.usage == Usage::Rolled
            || (own.origin == Origin::OwnTotal && !own.is_in(Scope::Saves));
        own.origin != Origin::Stock && is_alike && same_name(terms.own_name(&own.name), &stock.name)
    };
    let stock = stats.iter().filter(|stat| stat.origin == Origin::Stock);
    let replaced = Vec::from_iter(
        stock.filter(|stock| stats.iter().any(|own| replaces(own, stock))).map(|stock| stock.id),
    );
    creature.stats.retain(|stat| !replaced.contains(&stat.id));
}

/// A character with a state: the one before its first event, or the one that it was shared in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CharacterWithState {
    pub(crate) character: Character,
    pub(crate) state: PlayState,
}

impl From<Character> for CharacterWithState {
    fn from(character: Character) -> Self {
        Self { character, state: PlayState::default() }
    }
}

impl CharacterWithState {
    pub(crate) fn in_play(&self) -> InPlay {
        InPlay::new(self.character.creature(), self.state.clone())
    }
}
