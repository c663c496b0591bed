use std::collections::BTreeMap;

use super::Ticks;
use crate::foe::{Allowance, Limit};
use crate::id::{CharacterId, CombatantId, StatId};
use crate::text::{bare_name, fold, isolated};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Side {
    #[default]
    Foe,
    /// A character in the GM's party.
    Member(CharacterId),
    /// A name that is in no party, as version 2 had them.
    Player,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Initiative {
    pub(crate) total: i32,
    /// It acts in a round before the first, and wins a tie.
    pub(crate) bonus_round: bool,
    /// It has no turn in the first round.
    pub(crate) surprised: bool,
    /// Of two alike, the higher goes first.
    pub(crate) tie_break: i32,
}

/// How a foe appears at a live table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Guise {
    pub(crate) is_hidden: bool,
    /// What players see in place of its name, if anything.
    pub(crate) alias: String,
}

/// One who is in the encounter, with all that is known of them without reading a sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Participant {
    pub(crate) id: CombatantId,
    pub(crate) name: String,
    pub(crate) side: Side,
    pub(crate) initiative: Option<Initiative>,
    /// What their reply to the call for initiative last said.
    pub(crate) answered: Option<Initiative>,
    pub(crate) delaying: bool,
    /// It takes no more turns.
    pub(crate) fallen: bool,
    /// The round of its last turn.
    pub(crate) last_round: Option<u32>,
    pub(crate) ticks: Ticks,
    pub(crate) guise: Guise,
    /// What the GM typed for a player, by the defense's name in the form that is compared.
    pub(crate) defenses: BTreeMap<String, i32>,
    /// The uses spent of each limited ability.
    pub(crate) spent: BTreeMap<StatId, i32>,
    /// For each ability that is recharging, the starts of its own turn that are still to come.
    pub(crate) waiting: BTreeMap<StatId, i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Readiness {
    Unlimited,
    Ready,
    /// Uses left, and of how many.
    Left(i32, i32),
    /// It returns at the start of the foe's next turn (1), the one after (2), and so on.
    Waits(i32),
}

impl Readiness {
    pub(crate) fn allows_use(self) -> bool {
        !matches!(self, Self::Left(0, _) | Self::Waits(_))
    }
}

impl Participant {
    pub(crate) fn is_foe(&self) -> bool {
        self.side == Side::Foe
    }

    /// What players know it as. `None` while it is hidden.
    pub(crate) fn shown_name(&self) -> Option<&str> {
        let Guise { is_hidden, alias } = &self.guise;
        (!is_hidden).then_some(if alias.is_empty() { &self.name } else { alias })
    }

    /// The name of something of its own, less any word that would tell players what it really is.
    pub(crate) fn disguised(&self, title: &str) -> String {
        if self.guise == Guise::default() {
            return title.into();
        }
        let is_link = |word: &str| ["of", "the"].contains(&&*fold(word));
        let tells = |word: &str| {
            let word = word.trim_end_matches("'s").trim_end_matches("’s");
            self.name.split_whitespace().any(|own| bare_name(own) == bare_name(word))
        };
        let words =
            Vec::from_iter(title.split_whitespace().filter(|own| is_link(own) || !tells(own)));
        let start = words.iter().position(|word| !is_link(word));
        match start.zip(words.iter().rposition(|word| !is_link(word))) {
            _ if words.len() == title.split_whitespace().count() => title.into(),
            Some((start, end)) => words[start..=end].join(" "),
            None => "ability".into(),
        }
    }

    /// "Flame Drake’s Breath", by the name that players know it by.
    pub(crate) fn shown_action(&self, action: &str) -> Option<String> {
        let (name, action) = (self.shown_name()?, self.disguised(action));
        let kind = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
        let names_it = action.starts_with(&format!("{kind} "));
        Some(if names_it { action } else { format!("{}’s {action}", isolated(name)) })
    }

    /// What the journal knows its creature by.
    pub(crate) fn owner(&self) -> Option<CharacterId> {
        match self.side {
            Side::Foe => Some(self.id.owner()),
            Side::Member(id) => Some(id.in_party()),
            Side::Player => None,
        }
    }

    pub(crate) fn readiness(&self, allowance: &Allowance) -> Readiness {
        match allowance.limit {
            None => Readiness::Unlimited,
            Some(Limit::Uses(uses, _)) => {
                let spent = self.spent.get(&allowance.id).copied().unwrap_or(0);
                Readiness::Left(uses.saturating_sub(spent).max(0), uses)
            }
            Some(Limit::Recharge(_) | Limit::RechargeOn(_) | Limit::EachRound) => {
                self.waiting.get(&allowance.id).copied().map_or(Readiness::Ready, Readiness::Waits)
            }
        }
    }

    /// The higher goes first. Where nothing breaks a tie a foe does, and with no initiative nobody.
    pub(super) fn rank(&self) -> Option<(i32, bool, i32, bool)> {
        let own = self.initiative?;
        Some((own.total, own.bonus_round, own.tie_break, self.is_foe()))
    }

    pub(super) fn acts_in(&self, round: u32) -> bool {
        !self.fallen
            && self.initiative.is_some_and(|own| match round {
                0 => own.bonus_round,
                1 => !own.surprised,
                _ => true,
            })
    }

    /// Counts its recharges down, and gives the abilities that are back.
    pub(super) fn start_turn(&mut self) -> Vec<StatId> {
        self.waiting.values_mut().for_each(|turns| *turns = turns.saturating_sub(1));
        self.waiting.extract_if(.., |_, turns| *turns <= 0).map(|(ability, _)| ability).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_names_its_foe_once_and_only_as_players_know_it() {
        for (name, alias, action, shown) in [
            ("Flame Drake 2", "", "Breath", "Flame Drake 2’s Breath"),
            ("Dark Naga 2", "", "Dark Naga Venom", "Dark Naga Venom"),
            ("Rat", "", "Rattle", "Rat’s Rattle"),
            ("Ghoul", "7", "Claw", "7’s Claw"),
            ("Dark Naga", "Shadow", "Dark Naga Venom", "Shadow’s Venom"),
            ("Red Dragon (Young)", "Wyrm", "Dragon's breath", "Wyrm’s breath"),
            ("Werewolf 3", "Miller", "Curse of the Werewolf", "Miller’s Curse"),
            ("Eye of the Deep", "Blur", "The Call of the Sea", "Blur’s The Call of the Sea"),
            ("Flying Sword", "Glint", "Sword", "Glint’s ability"),
        ] {
            let guise = Guise { alias: alias.into(), is_hidden: false };
            let foe = Participant { name: name.into(), guise, ..Participant::default() };
            assert_eq!(foe.shown_action(action).unwrap(), shown);
        }
    }
}
