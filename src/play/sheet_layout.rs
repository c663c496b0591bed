//! What a sheet lists, under which tab and in which order.

use std::cmp::Reverse;

use super::action::Intent;
use super::setup::Roller;
use super::sheet_line::{OftenAsked, is_of_casting, listed_stats};
use crate::choice::{Choice, choices};
use crate::creature::{Action, InPlay};
use crate::id::StatId;
use crate::rules::{Cost, Counter, Origin, Power, Scope, Stat, Usage};

use crate::systems::pf2e::rider::Rider;

use crate::text::{bare_name, fold, isolated, joined, signed};

/// With more than one beyond these, the lesser strikes wait under the saves.
const LEADING_STRIKES: usize = 3;

const OTHER_ATTACKS: &str = "Other attacks";

choices! {
    pub(crate) enum SheetTab {
        Fight = "Fight",
        Spells = "Spells",
        Skills = "Skills",
        /// In place of `Skills`, on a sheet that has none.
        Checks = "Checks",
        More = "More",
    }
}

/// It holds no total of a stat's and nothing that is left of a counter, so a roll seldom changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SheetLayout {
    pub(crate) tabs: Vec<SheetTab>,
    /// The tab that starts with what this character mostly does.
    pub(crate) home: SheetTab,
    pub(crate) sections: Vec<SheetSection>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SheetSection {
    /// With `None`, only a search shows it.
    pub(crate) tab: Option<SheetTab>,
    pub(crate) kind: SectionKind,
    pub(crate) title: String,
    /// What pays for several of its entries, or for none.
    pub(crate) counters: Vec<Counter>,
    pub(crate) entries: Vec<SheetEntry>,
}

/// In the order of a tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SectionKind {
    Pinned,
    /// What its tab is for: attacks and actions, spells, or skills.
    Main,
    Saves,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SheetEntry {
    pub(crate) name: String,
    pub(crate) kind: EntryKind,
    /// Its own uses.
    pub(crate) counter: Option<Counter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    Stat(StatId),
    /// With a few words about it.
    Action(Intent, String),
}

impl SheetLayout {
    pub(crate) fn of(roller: &Roller) -> Self {
        let (who, spells) = (&roller.in_play, roller.spell_sections());
        let mut actions = own_actions(roller);
        let more_actions = roller.add_feats(&mut actions);
        let mut strikes: Vec<_> = who.stats().iter().filter(|stat| is_strike(stat)).collect();
        strikes.sort_by_cached_key(|stat| {
            (stat.origin == Origin::OtherUse, Reverse(who.creature.total_at_rest(stat)))
        });
        let best = strikes.first().copied();
        let has_skills = who.stats().iter().any(|stat| stat.origin == Origin::Skill);
        let checks = if has_skills { SheetTab::Skills } else { SheetTab::Checks };
        let (has_spells, can_fight) =
            (!spells.is_empty(), best.is_some() || !actions.entries.is_empty());
        let home = if has_spells && (!can_fight || roller.is_mainly_a_caster(best)) {
            SheetTab::Spells
        } else if can_fight {
            SheetTab::Fight
        } else {
            checks
        };

        let mut tabs = vec![SheetTab::Fight];
        tabs.extend(has_spells.then_some(SheetTab::Spells).into_iter().chain([checks]));
        tabs.push(SheetTab::More);
        let mut layout = Self { tabs, home, sections: spells };
        layout.add_stats(roller, &strikes, checks);
        layout.sections.extend([actions, tallies(who)]);
        let is_reference =
            |each: &SheetSection| each.kind == SectionKind::Other && each.title != OTHER_ATTACKS;
        let place = layout.sections.iter().position(is_reference).unwrap_or(layout.sections.len());
        layout
            .sections
            .splice(place..place, [more_actions, common_actions(roller), roller.item_section()]);
        layout.sections.iter_mut().for_each(SheetSection::hand_out_counters);
        layout.sections.retain(|each| !each.entries.is_empty() || !each.counters.is_empty());
        layout.sections.sort_by_key(|section| section.kind);
        layout
    }

    /// `strikes` are in their order, the best first. What the strip above the sheet shows is left to the search.
    fn add_stats(&mut self, roller: &Roller, strikes: &[&Stat], checks: SheetTab) {
        let (who, pinned) = (&roller.in_play, &roller.character.pinned);
        let in_strip = OftenAsked::told_whole(who);
        let mut stats = listed_stats(who, pinned);
        let rank = |stat: &Stat| strikes.iter().position(|strike| strike.id == stat.id);
        stats.sort_by_key(|stat| rank(stat).unwrap_or(usize::MAX));
        let is_lesser = |stat: &Stat| {
            strikes.len() > LEADING_STRIKES + 1 && rank(stat) >= Some(LEADING_STRIKES)
        };
        let is_an_action = |stat: &Stat| {
            let mut powers = roller.character.powers.iter();
            powers.any(|power| power.own_stat() == Some(stat.id) && !power.is_only_a_total())
        };
        for stat in stats.into_iter().filter(|stat| !is_an_action(stat)) {
            let (tab, kind) = match stat.usage {
                _ if is_lesser(stat) => (SheetTab::Fight, SectionKind::Other),
                _ if is_strike(stat)
                    || (stat.group == Scope::Attacks.label() && !is_of_casting(stat)) =>
                {
                    (SheetTab::Fight, SectionKind::Main)
                }
                Usage::Rolled if stat.is_in(Scope::Saves) || stat.is_in(Scope::Perception) => {
                    (SheetTab::Fight, SectionKind::Saves)
                }
                _ if is_of_casting(stat) && self.tabs.contains(&SheetTab::Spells) => {
                    (SheetTab::Spells, SectionKind::Other)
                }
                Usage::Rolled if is_of_casting(stat) => (SheetTab::Fight, SectionKind::Main),
                Usage::Rolled => (checks, SectionKind::Main),
                _ => (SheetTab::Fight, SectionKind::Other),
            };
            let is_pinned = pinned.contains(&stat.id);
            if is_pinned {
                self.add_stat(Some(self.home), SectionKind::Pinned, "Pinned", stat);
            }
            let repeats = in_strip.contains(&stat.id) || (is_pinned && tab == self.home);
            let title = match tab {
                SheetTab::Spells => "Spellcasting",
                _ if is_lesser(stat) => OTHER_ATTACKS,
                _ => stat.group,
            };
            self.add_stat((!repeats).then_some(tab), kind, title, stat);
        }
    }

    fn add_stat(&mut self, tab: Option<SheetTab>, kind: SectionKind, title: &str, stat: &Stat) {
        let entry =
            SheetEntry { name: stat.name.clone(), kind: EntryKind::Stat(stat.id), counter: None };
        let is_it = |each: &&mut SheetSection| {
            (each.tab, each.kind, each.title.as_str()) == (tab, kind, title)
        };
        match self.sections.iter_mut().find(is_it) {
            Some(section) => section.entries.push(entry),
            None => self.sections.push(SheetSection {
                tab,
                kind,
                title: title.into(),
                counters: Vec::new(),
                entries: vec![entry],
            }),
        }
    }

    pub(crate) fn on(&self, tab: SheetTab) -> Vec<SheetSection> {
        self.sections.iter().filter(|section| section.tab == Some(tab)).cloned().collect()
    }

    /// What has the folded text in its name, in its heading or in another name, from every tab.
    pub(crate) fn found(
        &self,
        search: &str,
        is_also_called: impl Fn(&Intent) -> bool,
    ) -> Vec<SheetSection> {
        let has_it = |name: &str| fold(name).contains(search);
        let narrowed = |section: &SheetSection| {
            let mut found = section.clone();
            // A whole word, or "ski" would bring every skill.
            let is_heading = fold(&section.title).split([' ', ',']).any(|word| word == search);
            found.entries.retain(|entry| {
                is_heading || has_it(&entry.name) || entry.intent().is_some_and(&is_also_called)
            });
            let has_counter = found.counters.iter().any(|counter| has_it(&counter.name));
            (has_counter || !found.entries.is_empty()).then_some(found)
        };
        let once_each = self.sections.iter().filter(|each| each.kind != SectionKind::Pinned);
        once_each.filter_map(narrowed).collect()
    }

    /// Where an action, or else a stat, is listed.
    pub(crate) fn tab_of(&self, intent: Option<&Intent>, stat: Option<StatId>) -> Option<SheetTab> {
        let is_it = |entry: &SheetEntry| match (&entry.kind, intent) {
            (EntryKind::Action(own, _), Some(intent)) => own.is_same_line(intent),
            (EntryKind::Stat(id), None) => Some(*id) == stat,
            _ => false,
        };
        let holding = self.sections.iter().filter(|section| section.entries.iter().any(is_it));
        holding.filter_map(|section| section.tab).next()
    }
}

impl SheetSection {
    /// A counter that has an entry's name goes with that entry.
    fn hand_out_counters(&mut self) {
        for entry in &mut self.entries {
            let name = bare_name(&entry.name);
            let own = self
                .counters
                .iter()
                .position(|each| !name.is_empty() && bare_name(&each.name) == name);
            entry.counter = own.map(|place| self.counters.remove(place));
        }
    }
}

impl SheetEntry {
    pub(super) fn action(roller: &Roller, intent: Intent, aside: String) -> Self {
        Self { name: intent.title(roller), kind: EntryKind::Action(intent, aside), counter: None }
    }

    pub(crate) fn intent(&self) -> Option<&Intent> {
        if let EntryKind::Action(intent, _) = &self.kind { Some(intent) } else { None }
    }
}

fn is_strike(stat: &Stat) -> bool {
    stat.usage == Usage::Rolled && stat.is_in(Scope::Attacks) && !is_of_casting(stat)
}

/// Those that lead the tab.
fn own_actions(roller: &Roller) -> SheetSection {
    let (character, who, riders) = (&roller.character, &roller.in_play, roller.character.riders());
    let rider =
        |rider: &Rider| SheetEntry::action(roller, Intent::Rider(rider.id, None), String::new());
    let power =
        |power: &Power| SheetEntry::action(roller, Intent::Power(power.id), gist(power, who));
    let powers = character.powers.iter().filter(|power| !power.is_only_a_total());
    let charges = riders.iter().filter_map(Rider::charge);
    SheetSection {
        tab: Some(SheetTab::Fight),
        kind: SectionKind::Main,
        title: "Actions".into(),
        counters: charges.chain(character.own_counters()).collect(),
        entries: riders.iter().map(rider).chain(powers.map(power)).collect(),
    }
}

fn common_actions(roller: &Roller) -> SheetSection {
    let actions = roller.in_play.fight().common_actions().iter();
    let entry = |key| SheetEntry::action(roller, Intent::Action(key), String::new());
    SheetSection {
        tab: Some(SheetTab::Fight),
        kind: SectionKind::Other,
        title: "Skill actions".into(),
        counters: Vec::new(),
        entries: actions.map(|action| entry(action.key)).collect(),
    }
}

/// The counters that the system's own rules move, for a correction by hand.
fn tallies(who: &InPlay) -> SheetSection {
    let counters = who.fight().terms().tallies.iter().filter_map(|name| who.tally(name));
    SheetSection {
        tab: Some(SheetTab::More),
        kind: SectionKind::Other,
        title: "Pools".into(),
        counters: counters.map(|each| each.counter).collect(),
        entries: Vec::new(),
    }
}

/// "+7 · 2d12+4 · 1 Fury"
fn gist(power: &Power, who: &InPlay) -> String {
    let total = power.stat.and_then(|id| who.stat(id)).map(|stat| signed(who.total(stat)));
    // A condition may add to it.
    let mut action = Action { costs: Vec::from_iter(power.cost), ..Action::default() };
    who.fight().use_power(who, power, &mut action);
    let cost = match action.costs.first().copied() {
        None => None,
        Some(Cost::Focus(amount)) => {
            Some(format!("{amount} {}", crate::rules::Pool::Focus.label()))
        }
        Some(Cost::Counter(id, amount)) => {
            who.counter(id).map(|each| format!("{amount} {}", each.counter.title()))
        }
    };
    let cost = cost.or(power.frequency.map(|own| own.label().into()));
    joined(&[&total.unwrap_or_default(), &isolated(&power.dice), &cost.unwrap_or_default()], " · ")
}
