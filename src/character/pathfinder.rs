//! What only a Pathfinder character has: an import, special strikes, spells and animals.

use std::collections::BTreeSet;

use super::ids::make_distinct;
use super::model::Character;
use super::sheet::Sheet;
use crate::systems::pf2e;
use crate::systems::pf2e::animal_kind::Animal;
use crate::systems::pf2e::rider::Rider;

impl Character {
    pub(crate) fn pathfinder(&self) -> Option<&pf2e::sheet::Sheet> {
        if let Sheet::Pf2e(sheet) = &self.sheet { Some(sheet) } else { None }
    }

    fn pathfinder_mut(&mut self) -> Option<&mut pf2e::sheet::Sheet> {
        if let Sheet::Pf2e(sheet) = &mut self.sheet { Some(sheet) } else { None }
    }

    pub(crate) fn riders(&self) -> &[Rider] {
        self.pathfinder().map_or(&[], |sheet| &sheet.riders)
    }

    pub(super) fn set_riders(&mut self, riders: Vec<Rider>) {
        if let Some(sheet) = self.pathfinder_mut() {
            sheet.riders = riders;
        }
    }

    /// Each with its owner's level.
    pub(crate) fn animals(&self) -> impl Iterator<Item = (&Animal, i32)> {
        let sheet = self.pathfinder().into_iter();
        sheet.flat_map(|sheet| sheet.animals.iter().map(|animal| (animal, sheet.level)))
    }

    pub(crate) fn keep_animals(&mut self, is_kept: impl Fn(&Animal) -> bool) {
        self.pathfinder_mut().into_iter().for_each(|sheet| sheet.animals.retain(&is_kept));
    }

    /// A blank one of its system, at its level.
    pub(crate) fn companion_sheet(&self) -> Sheet {
        let at_level = |own: &pf2e::sheet::Sheet| {
            Sheet::Pf2e(pf2e::sheet::Sheet { level: own.level, ..pf2e::sheet::Sheet::blank() })
        };
        self.pathfinder().map_or_else(|| Sheet::blank(self.system()), at_level)
    }

    pub(super) fn make_riders_and_casters_distinct(&mut self) {
        let Some(sheet) = self.pathfinder_mut() else { return };
        make_distinct(BTreeSet::new(), sheet.riders.iter_mut().map(|rider| &mut rider.id));
        make_distinct(BTreeSet::new(), sheet.casting.casters.iter_mut().map(|own| &mut own.id));
    }
}
