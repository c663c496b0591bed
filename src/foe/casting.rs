//! A foe's spells: names, ranks and uses. What each does is looked up when it is cast.

use super::limit::{Allowance, Limit};
use crate::choice::Choice;
use crate::id::{SheetId, StatId};
use crate::systems::pf2e::spells::{CasterKind, HIGHEST_RANK};
use crate::text::{name_or, same_name};

pub(crate) const SPELL_DC: &str = "Spell DC";
pub(crate) const SPELL_ATTACK: &str = "Spell attack";
const MOST_FOCUS_POINTS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spellcasting {
    /// "Primal Innate Spells".
    pub(crate) name: String,
    pub(crate) kind: CasterKind,
    pub(crate) dc: i32,
    pub(crate) attack: Option<i32>,
    /// A spontaneous caster's, from the first rank up.
    pub(crate) slots: Vec<u32>,
    /// With `None`, one for each focus spell.
    pub(crate) focus_points: Option<u32>,
    /// With `None`, half its level.
    pub(crate) cantrip_rank: Option<u32>,
    pub(crate) spells: Vec<ListedSpell>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ListedSpell {
    /// With any note: "Invisibility (self only)".
    pub(crate) name: String,
    /// 0 for a cantrip.
    pub(crate) rank: u32,
    /// A day. `None` is at will.
    pub(crate) uses: Option<u32>,
}

impl Spellcasting {
    pub(crate) fn title(&self) -> String {
        name_or(&self.name, &format!("{} spells", self.kind.label()))
    }

    /// A spell that is listed again has one more use.
    pub(crate) fn add(&mut self, spell: ListedSpell) {
        let is_it =
            |own: &&mut ListedSpell| own.rank == spell.rank && same_name(&own.name, &spell.name);
        match self.spells.iter_mut().find(is_it) {
            Some(own) => own.uses = own.uses.zip(spell.uses).map(|(a, b)| a.saturating_add(b)),
            None => self.spells.push(spell),
        }
    }

    pub(crate) fn slots_of(&self, rank: u32) -> u32 {
        rank.checked_sub(1).and_then(|place| self.slots.get(place as usize)).copied().unwrap_or(0)
    }

    pub(crate) fn set_slots(&mut self, rank: u32, slots: u32) {
        if (1..=HIGHEST_RANK).contains(&rank) {
            self.slots.resize(self.slots.len().max(rank as usize), 0);
            self.slots[rank as usize - 1] = slots;
        }
    }

    /// Those that a foe of this level can cast it at, the usual one first.
    pub(crate) fn ranks(&self, spell: &ListedSpell, level: i32) -> Vec<u32> {
        let automatic = level.max(1).unsigned_abs().div_ceil(2).min(HIGHEST_RANK);
        match self.kind {
            _ if spell.rank == 0 => vec![self.cantrip_rank.unwrap_or(automatic)],
            CasterKind::Focus => vec![spell.rank.max(automatic)],
            CasterKind::Spontaneous => {
                let higher =
                    (spell.rank + 1..=HIGHEST_RANK).filter(|&rank| self.slots_of(rank) > 0);
                [spell.rank].into_iter().chain(higher).collect()
            }
            _ => vec![spell.rank],
        }
    }

    pub(crate) fn allowance(&self, spell: &ListedSpell, rank: u32) -> Allowance {
        let pool = self.spells.iter().filter(|spell| spell.rank > 0).count().min(MOST_FOCUS_POINTS);
        let (key, uses, per) = match self.kind {
            CasterKind::Focus => {
                (String::new(), self.focus_points.or(Some(pool as u32)), "Refocus")
            }
            CasterKind::Spontaneous if self.slots_of(rank) > 0 => {
                (rank.to_string(), Some(self.slots_of(rank)), "day")
            }
            _ => (format!("{rank} {}", spell.name), spell.uses, "day"),
        };
        let uses = uses.filter(|_| spell.rank > 0 && spell.uses.is_some());
        Allowance {
            id: StatId::named(&format!("{} {key}", self.title())),
            limit: uses.map(|uses| Limit::Uses(uses.cast_signed(), per.into())),
        }
    }
}
