//! Whatever has rules: a condition, buff, stance, feat, trait or the player's own effect.

use super::duration::Duration;
use super::question::words;
use super::rule::{Gives, Rule};
use crate::choice::{Choice, choices};
use crate::facts::read_rows;
use crate::id::{SheetId, SourceId, StatId};
use crate::text::{bare_name, capitalised, fact_name, name_or, signed};

choices! {
    /// The labels are the words of the tables.
    #[derive(Default)]
    pub(crate) enum SourceKind {
        #[default]
        Effect = "effect",
        Condition = "condition",
        /// Its value is the rank.
        Spell = "spell",
        /// Its bearer switches it on, where its `needs` hold.
        Action = "action",
        /// It holds while it is owned.
        Feat = "feat",
        Trait = "trait",
        /// A condition that the system's own rules raise and lower, such as dying.
        Count = "count",
    }
}

/// The check that ends a source, where it is not the usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EndingSave {
    pub(crate) stat: Option<StatId>,
    pub(crate) target: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Source {
    /// A table's have capitals, so that none is taken for a player's own.
    pub(crate) id: SourceId,
    pub(crate) name: String,
    pub(crate) kind: SourceKind,
    pub(crate) rules: Vec<Rule>,
    pub(crate) lasts: Duration,
    pub(crate) save: EndingSave,
    /// It is on until it is switched off. One that runs out has to be switched on first.
    pub(crate) starts_on: bool,
    /// It came from an import, and the next import replaces it.
    pub(crate) imported: bool,
    /// The values that it can have, in order, and the one that it starts at.
    pub(crate) values: Vec<i32>,
    pub(crate) usual_value: i32,
    /// How it is offered and shown: see docs/sources.md.
    pub(crate) marks: Vec<String>,
}

impl Source {
    /// An effect that is on.
    pub(crate) fn new(name: &str, rule: Rule) -> Self {
        let id = SourceId::named(name);
        Self { id, name: name.into(), rules: vec![rule], starts_on: true, ..Self::default() }
    }

    /// A condition of the player's own, which lasts until a saving throw ends it.
    pub(crate) fn until_saved(name: &str, save: EndingSave) -> Self {
        let (id, kind) = (SourceId::named(name), SourceKind::Condition);
        Self { id, name: name.into(), kind, lasts: Duration::SaveEnds, save, ..Self::default() }
    }

    pub(crate) fn switched_off(self) -> Self {
        Self { starts_on: false, ..self }
    }

    /// Reads a system's table. A source's first row says all but its further rules.
    pub(crate) fn table(text: &str) -> Vec<Self> {
        let columns = [
            "key", "source", "kind", "lasts", "values", "marks", "gives", "on", "type", "value",
            "when",
        ];
        let rows =
            read_rows(text, columns, |[key, name, kind, lasts, values, marks, rule @ ..]| {
                let usual =
                    values.split(' ').find_map(|value| value.strip_prefix('*')?.parse().ok());
                let values =
                    values.split_whitespace().map(|value| value.replace('*', "").parse().ok());
                let values: Vec<_> = values.collect::<Option<_>>()?;
                let kind = if kind.is_empty() {
                    SourceKind::Effect
                } else {
                    SourceKind::from_label(kind)?
                };
                let save =
                    marks.split(' ').find_map(|mark| mark.strip_prefix("save:")?.split_once(':'));
                let save = save.map(|(stat, target)| EndingSave {
                    stat: stat.parse().ok(),
                    target: target.parse().ok(),
                });
                Some(Self {
                    id: key.parse().ok()?,
                    save: save.unwrap_or_default(),
                    name: name.into(),
                    kind,
                    rules: if rule[0].is_empty() { Vec::new() } else { vec![Rule::read(rule)?] },
                    lasts: Duration::read(lasts)?,
                    starts_on: matches!(kind, SourceKind::Feat | SourceKind::Trait),
                    usual_value: usual.or(values.first().copied()).unwrap_or(0),
                    values,
                    marks: marks.split_whitespace().map(String::from).collect(),
                    ..Self::default()
                })
            });
        let rows = rows.unwrap_or_default();
        let joined = |rows: &[Self]| Self {
            rules: rows.iter().flat_map(|row| row.rules.clone()).collect(),
            ..rows[0].clone()
        };
        rows.chunk_by(|a, b| a.id == b.id).map(joined).collect()
    }

    pub(crate) fn title(&self) -> String {
        name_or(&self.name, "Unnamed")
    }

    /// The name with a value: "Frightened 2", "Heroism +1". A spell's rank is left out.
    pub(crate) fn title_at(&self, value: i32) -> String {
        match self.shown_value(value) {
            shown if self.has_mark("signed") => format!("{} {}", self.title(), signed(shown)),
            _ if value == 0 || self.kind == SourceKind::Spell => self.title(),
            _ => format!("{} {value}", self.title()),
        }
    }

    /// A signed source goes by the bonus that its value gives.
    pub(crate) fn shown_value(&self, value: i32) -> i32 {
        let bonus = self.rules.first().filter(|_| self.has_mark("signed"));
        bonus.map_or(value, |rule| rule.value.at(&|_| Some(value)))
    }

    /// Its name as facts have it: `off-guard`.
    pub(crate) fn slug(&self) -> String {
        fact_name(&self.name)
    }

    /// What follows `start` in each of its marks that have it.
    pub(crate) fn marked(&self, start: &str) -> impl Iterator<Item = &str> {
        self.marks.iter().filter_map(move |mark| mark.strip_prefix(start))
    }

    /// The facts of which one is chosen for it, each with its name.
    pub(crate) fn variants(&self) -> Vec<(String, String)> {
        let Some(subject) = self.marked("choose:").next() else { return Vec::new() };
        let mut variants: Vec<(String, String)> = Vec::new();
        for fact in self.rules.iter().flat_map(|rule| rule.when.facts()) {
            let variant = fact.strip_prefix(subject).and_then(|rest| rest.strip_prefix(':'));
            if let Some(variant) = variant.filter(|_| variants.iter().all(|(own, _)| own != fact)) {
                // A grade repeats the item's name.
                let grade =
                    variant.strip_prefix(subject).map(|grade| grade.trim_start_matches('-'));
                let name =
                    grade.map_or(variant, |grade| if grade.is_empty() { "plain" } else { grade });
                variants.push((fact.into(), capitalised(&words(name))));
            }
        }
        variants
    }

    /// The damage that it deals as each of its bearer's turns ends.
    pub(crate) fn hurts(&self) -> Option<&str> {
        self.marked("hurts:").next()
    }

    pub(crate) fn has_mark(&self, mark: &str) -> bool {
        self.marks.iter().any(|own| own == mark)
    }

    /// Whether a file or a stat block means it by this name.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        let name = bare_name(name);
        bare_name(&self.name) == name || self.has_mark(&format!("also:{name}"))
    }

    /// Whether its name has every word of a search.
    pub(crate) fn is_found_by(&self, search: &str) -> bool {
        let name = bare_name(&self.name);
        search.split_whitespace().all(|word| name.contains(&bare_name(word)))
    }

    pub(crate) fn giving(&self, gives: Gives) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.gives == gives)
    }

    pub(crate) fn holds_while_owned(&self) -> bool {
        self.starts_on && self.lasts == Duration::Open
    }
}
