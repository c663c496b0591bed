//! The table of what feats, features, items and effects do to numbers.
//!
//! Only its names are read as it loads. A source's rows are put into the engine's words when it is
//! asked for, and that copy is all that play needs.

mod facts;
mod rows;
mod selectors;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;

pub(crate) use self::facts::told;
pub(crate) use self::rows::degree_steps;
use self::rows::{Copier, Row};
use super::SOURCES;
use crate::creature::Creature;
use crate::facts::{DamagedTable, FactTables};
use crate::rules::{ActiveSource, Excerpt, Source, SourceKind};
use crate::text::{bare_name, without_aside};

const HEADER: &str = "source\tkind\tgives\ton\ttype\tvalue\twhen\tlasts";
const STANCE: &str = "Stance: ";
/// The kinds of the table that are switched on, where the others hold while they are owned.
const EFFECTS: &[&str] = &["effect", "spell"];

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct RuleTable {
    text: String,
    /// The runs of rows that have each [`bare_name`].
    places: BTreeMap<String, Vec<Range<usize>>>,
}

impl FactTables for RuleTable {
    const SUBJECT: &str = "feats, items and effects";
    const FILES: &[&str] = &["rules.tsv"];

    fn parse(texts: &[&str]) -> Result<Self, DamagedTable> {
        let text = *texts.first().filter(|text| text.starts_with(HEADER)).ok_or(DamagedTable)?;
        let mut lines = text.split_inclusive('\n').peekable();
        let mut end = lines.next().map_or(0, str::len);
        let mut places = BTreeMap::<_, Vec<_>>::new();
        while let Some(line) = lines.next() {
            let (start, name) = (end, first_cell(line));
            end += line.len();
            while let Some(next) = lines.next_if(|next| first_cell(next) == name) {
                end += next.len();
            }
            places.entry(bare_name(name.trim_start_matches(STANCE))).or_default().push(start..end);
        }
        Ok(Self { text: text.into(), places })
    }
}

fn first_cell(line: &str) -> &str {
    line.split('\t').next().unwrap_or_default()
}

impl RuleTable {
    /// Those of the first of `kinds` that has the name. A stance's go before any other effect's.
    fn rows(&self, key: &str, kinds: &[&str]) -> Vec<Row<'_>> {
        let all: Vec<_> = self.rows_at(self.places.get(key).map_or(&[], Vec::as_slice)).collect();
        let of_kind = |kind: &&str| {
            all.iter().filter(|row| row.kind == *kind).min_by_key(|row| !row.is_stance)
        };
        let Some(&first) = kinds.iter().find_map(of_kind) else { return Vec::new() };
        let is_same = |row: &Row| {
            (row.name, row.kind, row.is_stance) == (first.name, first.kind, first.is_stance)
        };
        all.into_iter().filter(is_same).collect()
    }

    fn rows_at(&self, places: &[Range<usize>]) -> impl Iterator<Item = Row<'_>> {
        places.iter().flat_map(|place| self.text[place.clone()].lines()).filter_map(Row::read)
    }

    /// The rules that hold while something is owned, and the effect that it lets its owner switch
    /// on. `keys` are the names to try, as [`bare_name`] gives them.
    pub(crate) fn owned(
        &self,
        name: &str,
        keys: &[String],
        kinds: &[&str],
    ) -> [Option<Excerpt>; 2] {
        let find = |keys: &[String], kinds| {
            keys.iter().map(|key| self.rows(key, kinds)).find(|rows| !rows.is_empty())
        };
        let mut own = find(keys, kinds).unwrap_or_default();
        // An effect's name has no grade: that is one of its variants.
        let effect_keys = [keys, &[bare_name(without_aside(name))]].concat();
        let mut effect = find(&effect_keys, &EFFECTS[..1]).unwrap_or_default();
        // A stance's strike can be made only in it, so the strike and its extras need no switch.
        own.extend(effect.extract_if(.., |row| row.is_stance && row.is_of_own_strike()));
        let is_stance = own.iter().chain(&effect).any(|row| row.is_stance);
        let mut effect = (is_stance || !effect.is_empty()).then(|| Copier::effect(name, &effect));
        if let Some(effect) = &mut effect {
            effect.switched_by_owner(is_stance);
        }
        let own = (!own.is_empty()).then(|| Copier::owned(name, &own));
        [own, effect].map(|copier| copier.map(Copier::finish))
    }

    pub(crate) fn has_stance(&self, name: &str) -> bool {
        self.rows(&bare_name(name), EFFECTS).iter().any(|row| row.is_stance)
    }

    /// An effect or a spell's, to put on any creature.
    pub(crate) fn effect(&self, name: &str) -> Option<Excerpt> {
        let rows = self.rows(&bare_name(name.trim_start_matches(STANCE)), EFFECTS);
        Some(Copier::carried(rows.first()?.name, &rows).finish())
    }

    /// Up to `most` effects that a search finds, ready to be gained. The app's own come first, and
    /// take the place of the table's.
    pub(crate) fn effects(
        &self,
        creature: &Creature,
        search: &str,
        most: usize,
    ) -> Vec<ActiveSource> {
        let is_gained = |source: &&Source| !source.starts_on && source.kind != SourceKind::Count;
        let listed = SOURCES.iter().filter(is_gained).filter(|source| source.is_found_by(search));
        let mut names = self.search(search, EFFECTS);
        names.retain(|(name, _)| listed.clone().all(|source| !source.is_called(name)));
        let copied =
            names.into_iter().filter_map(|(name, _)| self.effect(name)).map(ActiveSource::copied);
        listed.clone().map(|source| creature.usual(source.id)).chain(copied).take(most).collect()
    }

    /// The names of these kinds that have every word of `search`, each with its kind. Those that
    /// start with it come first.
    pub(crate) fn search(&self, search: &str, kinds: &[&str]) -> Vec<(&str, &str)> {
        let words: Vec<_> = search.split_whitespace().map(bare_name).collect();
        let start = words.concat();
        let mut found = Vec::new();
        for (key, places) in &self.places {
            if words.iter().all(|word| key.contains(word)) {
                let row = self.rows_at(places).find(|row| kinds.contains(&row.kind));
                found.extend(row.map(|row| (!key.starts_with(&start), row.name, row.kind)));
            }
        }

        let (first, rest): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|(is_later, ..)| !is_later);
        first.into_iter().chain(rest).map(|(_, name, kind)| (name, kind)).collect()
    }
}
