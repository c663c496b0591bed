//! A sheet's sections of spells, feats and items. Another system's are empty.

use std::cmp::Reverse;

use crate::play::action::Intent;
use crate::play::setup::Roller;
use crate::play::sheet_layout::{EntryKind, SectionKind, SheetEntry, SheetSection, SheetTab};
use crate::play::sheet_line::is_of_casting;
use crate::rules::{Stat, Usage};
use crate::systems::pf2e::activity::Activity;
use crate::systems::pf2e::item::Item;
use crate::systems::pf2e::spell_list::SpellGroup;
use crate::systems::pf2e::spells::CasterKind;
use crate::text::isolated;

impl Roller {
    /// One with a full caster's slots, or with any slots and no strike better than their spell attack.
    pub(in crate::play) fn is_mainly_a_caster(&self, best_strike: Option<&Stat>) -> bool {
        let (Some(sheet), creature) = (self.character.pathfinder(), &self.in_play.creature) else {
            return false;
        };
        let casters = sheet.casting.casters.iter();
        let with_slots = casters
            .filter(|caster| matches!(caster.kind, CasterKind::Prepared | CasterKind::Spontaneous));
        let slots = with_slots.map(|caster| caster.slots[1..].iter().map(|&n| i64::from(n)).sum());
        let slots: i64 = slots.max().unwrap_or(0);
        let total = |stat: &Stat| creature.total_at_rest(stat);
        let attacks = creature.stats.iter().filter(|stat| stat.usage == Usage::Rolled);
        let spell_attack = attacks.filter(|stat| is_of_casting(stat)).map(total).max();
        // A wizard or a cleric has at least 1.4 slots a level, and a magus or an archetype at most 1.
        4 * slots > 5 * i64::from(sheet.level)
            || (slots > 0 && spell_attack >= best_strike.map(total))
    }

    /// Cantrips, focus spells, then each rank from the highest down. Innate spells come last.
    pub(in crate::play) fn spell_sections(&self) -> Vec<SheetSection> {
        let Some(sheet) = self.character.pathfinder() else { return Vec::new() };
        let mut groups = sheet.spell_groups(&self.in_play);
        groups.sort_by_key(|group| {
            let kind = sheet.casting.caster(group.caster).map(|caster| caster.kind);
            let place = match (kind, group.rank) {
                (Some(CasterKind::Prepared | CasterKind::Spontaneous), 0) => 0,
                (Some(CasterKind::Focus), _) => 1,
                (Some(CasterKind::Prepared | CasterKind::Spontaneous), _) => 2,
                (Some(kind), _) if kind.is_item() => 4,
                _ => 3,
            };
            (place, Reverse(group.rank))
        });
        let entry = |cast| SheetEntry::action(self, Intent::Cast(cast), String::new());
        let section = |group: SpellGroup| SheetSection {
            tab: Some(SheetTab::Spells),
            kind: SectionKind::Main,
            title: group.title,
            counters: group.counters.into_iter().map(|each| each.counter).collect(),
            entries: group.spells.into_iter().map(entry).collect(),
        };
        groups.into_iter().map(section).collect()
    }

    /// Adds the feats that roll something to the actions, and gives a section of the others.
    pub(in crate::play) fn add_feats(&self, actions: &mut SheetSection) -> SheetSection {
        let feats = self.character.pathfinder().map(|sheet| sheet.feat_activities());
        let (rolled, others): (Vec<_>, Vec<_>) =
            feats.into_iter().flatten().partition(Activity::rolls);
        actions.counters.splice(..0, rolled.iter().filter_map(Activity::counter));
        actions.entries.extend(rolled.iter().map(|feat| self.entry(feat)));
        SheetSection {
            tab: Some(SheetTab::Fight),
            kind: SectionKind::Other,
            title: "Other actions".into(),
            counters: others.iter().filter_map(Activity::counter).collect(),
            entries: others.iter().map(|feat| self.entry(feat)).collect(),
        }
    }

    /// Potions, and what is left of them and of bombs, which are among the attacks.
    pub(in crate::play) fn item_section(&self) -> SheetSection {
        let items = self.character.pathfinder().map_or(&[][..], |sheet| &sheet.items);
        let potions = items.iter().filter(|item| item.bomb.is_none());
        SheetSection {
            tab: Some(SheetTab::Fight),
            kind: SectionKind::Other,
            title: "Items".into(),
            counters: items.iter().filter_map(Item::counter).collect(),
            entries: potions.map(|item| self.entry(&item.activity())).collect(),
        }
    }

    fn entry(&self, activity: &Activity) -> SheetEntry {
        let gist = activity.gist(self.in_play.creature.level);
        let kind = EntryKind::Action(Intent::Activity(activity.id(), 0), gist);
        SheetEntry { name: isolated(&activity.name), kind, counter: None }
    }
}
