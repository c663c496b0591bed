//! The powers and traits whose numbers are known. A sheet lists each as it is printed: "Mighty 2".

use std::sync::LazyLock;

use crate::creature::InForce;
use crate::facts::read_rows;
use crate::rules::{Facts, Source};

const TABLE: &str = include_str!("powers.tsv");
pub(crate) static POWERS: LazyLock<Vec<Source>> = LazyLock::new(|| Source::table(TABLE));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KnownPower {
    pub(crate) source: &'static Source,
    /// 0 where it has no grades.
    pub(crate) grade: i32,
}

impl KnownPower {
    /// One with grades that is listed with none is at the first.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let name = text.trim().trim_end_matches(|c: char| c.is_ascii_digit());
        let source = POWERS.iter().find(|source| source.is_called(name))?;
        let grade = text.trim()[name.len()..].parse::<u8>().map_or(source.usual_value, i32::from);
        Some(Self { source, grade: if source.values.is_empty() { 0 } else { grade } })
    }

    pub(crate) fn title(self) -> String {
        self.source.title_at(self.grade)
    }

    /// What it does, in a line.
    pub(crate) fn words(self) -> String {
        let rows = read_rows(TABLE, ["key", "words"], Some).unwrap_or_default();
        let words =
            rows.iter().find(|[key, _]| self.source.id.is(key)).map_or("", |[_, words]| words);
        words.replace("+N", &format!("+{}", self.grade)).replace(" N", &format!(" {}", self.grade))
    }
}

/// Of one that is listed twice, the higher grade counts.
pub(super) fn in_force(powers: &[String]) -> InForce<'static> {
    let mut known = Vec::from_iter(powers.iter().filter_map(|text| KnownPower::named(text)));
    known.sort_by_key(|each| -each.grade);
    let mut force = InForce::new(Facts::default());
    known.into_iter().for_each(|each| force.add(each.source, each.grade, ""));
    force
}
