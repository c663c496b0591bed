//! Types and traits of damage, in the form in which they are compared.

use std::fmt;

use crate::text::{fold, joined};

/// The usual types, the physical ones first. Any other text is a type too.
pub(crate) const DAMAGE_TYPES: [&str; 15] = [
    "bludgeoning",
    "piercing",
    "slashing",
    "bleed",
    "acid",
    "cold",
    "electricity",
    "fire",
    "force",
    "sonic",
    "vitality",
    "void",
    "mental",
    "poison",
    "spirit",
];
pub(crate) const PHYSICAL: &[&str] = DAMAGE_TYPES.split_at(4).0;
pub(crate) const ENERGY: &[&str] = DAMAGE_TYPES.split_at(4).1.split_at(8).0;
pub(crate) const PRECISION: &str = "precision";

/// A type or a trait however it is written: "Cold-Iron", "area damage", "death effects", "S".
pub(crate) fn type_name(text: &str) -> String {
    let text = fold(&text.replace('-', " "));
    let endings = [" damage", " attacks", " effects", " energy", " vulnerability"];
    match endings.iter().find_map(|ending| text.strip_suffix(ending)).unwrap_or(&text) {
        "b" => "bludgeoning",
        "p" => "piercing",
        "s" => "slashing",
        "positive" => "vitality",
        "negative" => "void",
        "spells" | "magic" => "spell",
        "nonmagical" => "non magical",
        "critical" | "critical hit" => "critical hits",
        "untyped" => "",
        other => other,
    }
    .into()
}

/// Games have different words for some types, and a pasted roll may use any of them.
pub(crate) fn is_same_type(first: &str, second: &str) -> bool {
    const PAIRS: [[&str; 2]; 5] = [
        ["bash", "bludgeoning"],
        ["pierce", "piercing"],
        ["slash", "slashing"],
        ["lightning", "electricity"],
        ["thunder", "sonic"],
    ];
    first == second || PAIRS.contains(&[first, second]) || PAIRS.contains(&[second, first])
}

/// Each [`type_name`] of a list with commas.
pub(crate) fn type_names(list: &str) -> impl Iterator<Item = String> {
    list.split(',').map(type_name).filter(|name| !name.is_empty())
}

/// A type with its marks, which is written as `piercing precision` or `fire splash`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DamageType {
    /// Empty where it has none.
    pub(crate) name: String,
    pub(crate) precision: bool,
    pub(crate) splash: bool,
}

impl DamageType {
    pub(crate) fn read(text: &str) -> Self {
        const MARKS: [&str; 9] = [
            "magical",
            PRECISION,
            "sneak",
            "attack",
            "splash",
            "persistent",
            "critical-only",
            "never-doubled",
            "halved",
        ];
        let text = fold(&text.replace(['(', ')', ','], " "));
        let (marks, name): (Vec<_>, Vec<_>) =
            text.split(' ').partition(|word| MARKS.contains(word));
        // "Spirit (astral rune)" is spirit damage.
        let usual =
            name.iter().map(|word| type_name(word)).find(|word| DAMAGE_TYPES.contains(&&**word));
        Self {
            name: usual.unwrap_or_else(|| type_name(&name.join(" "))),
            precision: marks.contains(&PRECISION) || marks.contains(&"sneak"),
            splash: marks.contains(&"splash"),
        }
    }

    /// With this name where it has none, as precision damage has its strike's type.
    pub(crate) fn or_named(self, name: &str) -> Self {
        if self.name.is_empty() { Self { name: name.into(), ..self } } else { self }
    }
}

impl fmt::Display for DamageType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |has, word| if has { word } else { "" };
        let words = [&self.name, mark(self.precision, PRECISION), mark(self.splash, "splash")];
        f.write_str(&joined(&words, " "))
    }
}
