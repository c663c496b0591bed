use std::collections::BTreeSet;

use super::model::Character;
use super::sheet::Sheet;
use crate::check::per_system;
use crate::creature::SystemSheet;
use crate::id::SheetId;
use crate::rules::Origin;

impl Character {
    /// Gives a new id to each stat or effect that shares one with an earlier one. Ids that were
    /// made from names can clash, and a link or a backup can hold anything.
    pub(crate) fn make_ids_distinct(&mut self) {
        let built_in = self
            .sheet
            .own()
            .creature()
            .stats
            .into_iter()
            .filter(|stat| matches!(stat.origin, Origin::BuiltIn | Origin::Stock));
        let taken = built_in.map(|stat| stat.id).collect();
        let listed = per_system!(Sheet, &mut self.sheet, sheet => sheet.stat_ids());
        let own = self.powers.iter_mut().filter_map(|power| power.total.and(power.stat.as_mut()));
        make_distinct(taken, listed.into_iter().chain(own));

        make_distinct(BTreeSet::new(), self.powers.iter_mut().map(|power| &mut power.id));
        make_distinct(BTreeSet::new(), self.counters.iter_mut().map(|counter| &mut counter.id));
        self.make_riders_and_casters_distinct();
        make_distinct(BTreeSet::new(), self.sources.iter_mut().map(|source| &mut source.id));
    }
}

pub(crate) fn make_distinct<'a, Id: SheetId + 'a>(
    mut taken: BTreeSet<Id>,
    ids: impl Iterator<Item = &'a mut Id>,
) {
    for id in ids {
        let (first, mut copy) = (*id, 1);
        while !taken.insert(*id) {
            copy += 1;
            *id = first.with_suffix(&copy.to_string());
        }
    }
}
