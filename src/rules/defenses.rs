//! From the damage that is dealt to the damage that is taken.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::active::ActiveSource;
use super::damage_type::{
    DAMAGE_TYPES, ENERGY, PHYSICAL, PRECISION, is_same_type, type_name, type_names,
};
use super::degree::Degree;

use super::hit::{Hit, HitPart, Severity};
use crate::text::fold;

/// Placing each further one multiplies the work, and no creature has so many.
const MOST_BROAD: usize = 4;
/// The trait of a hit that sets that off, whatever it is a weakness to.
const HIGHEST_WEAKNESS: &str = "highest weakness";

/// So much damage of one type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Amount {
    pub(crate) kind: String,
    pub(crate) value: i32,
}

/// An immunity, a weakness or a resistance, as a sheet or a stat block writes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Defense {
    /// A type, a broad one such as "physical", or a trait such as "cold iron".
    pub(crate) kind: String,
    pub(crate) value: i32,
    /// "except force or ghost touch; double resistance vs. non-magical".
    pub(crate) note: String,
}

/// The entries that follow a word in a note: "deactivated by acid or fire".
pub(crate) fn listed_after(word: &str, note: &str) -> Vec<String> {
    let note = fold(note);
    let Some((_, rest)) = note.split_once(word) else { return Vec::new() };
    let list =
        rest.split(';').next().unwrap_or_default().split("double").next().unwrap_or_default();
    let list = list.replace(" or ", ",").replace(" and ", ",");
    type_names(&list).collect()
}

impl Defense {
    pub(crate) fn new(kind: &str, value: i32) -> Self {
        Self { kind: kind.into(), value, note: String::new() }
    }

    /// "physical (except silver)".
    pub(crate) fn immunity(text: &str) -> Self {
        let (kind, note) = text.trim_end_matches(')').split_once('(').unwrap_or((text, ""));
        Self { note: note.into(), ..Self::new(kind.trim(), 0) }
    }

    pub(crate) fn as_immunity(&self) -> String {
        if self.note.is_empty() {
            self.kind.clone()
        } else {
            format!("{} ({})", self.kind, self.note)
        }
    }

    pub(crate) fn name(&self) -> String {
        type_name(&self.kind)
    }

    fn amount(&self, value: i32) -> Amount {
        Amount { kind: self.name(), value }
    }

    fn doubled_by(&self) -> Vec<String> {
        let note = fold(&self.note).replace("against", "vs").replace("vs.", "vs");
        note.split_once("double").map_or(Vec::new(), |(_, rest)| listed_after("vs ", rest))
    }

    /// Exceptions are judged for each type apart.
    pub(crate) fn reaches(&self, part: &str, hit: &Hit) -> bool {
        let is_excepted =
            listed_after("except ", &self.note).iter().any(|name| names(name, part, hit));
        names(&self.name(), part, hit) && !is_excepted
    }

    fn stops(&self, part: &Amount, precision: i32, hit: &Hit) -> i32 {
        let doubles = self.doubled_by().iter().any(|name| names(name, &part.kind, hit));
        let most = if self.name() == PRECISION { precision.min(part.value) } else { part.value };
        let value = self.value.saturating_mul(1 + i32::from(doubles));
        let is_ignored = hit.has(&format!("ignores {} resistance", self.name()));
        if self.reaches(&part.kind, hit) && !is_ignored { value.clamp(0, most) } else { 0 }
    }
}

/// Whether a defense's word takes in the part of a hit that has this type.
fn names(name: &str, part: &str, hit: &Hit) -> bool {
    match name {
        "" => false,
        "all" => true,
        "physical" => PHYSICAL.contains(&part) || part == PRECISION,
        "energy" => ENERGY.contains(&part),
        _ => is_same_type(name, part) || (!DAMAGE_TYPES.contains(&name) && hit.has(name)),
    }
}

/// One reason why the damage taken differs from the damage dealt, with how much it changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DamageStep {
    Immune(Amount),
    Weakness(Amount),
    Resistance(Amount),
    Hardness(i32),
    Blocked(i32),
    Temporary(i32),
    /// A rule of one system's, as a sentence.
    Told(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Defenses {
    pub(crate) immunities: Vec<Defense>,
    pub(crate) weaknesses: Vec<Defense>,
    pub(crate) resistances: Vec<Defense>,
    pub(crate) hardness: i32,
    /// What comes off the multiplier of damage to each [`Pool`](super::Pool).
    pub(crate) reduction: [i32; 2],
}

/// What is left of a hit: one part for each type, and what has changed it so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reduction {
    pub(crate) parts: Vec<Amount>,
    pub(crate) steps: Vec<DamageStep>,
    pub(crate) conditions: Vec<ActiveSource>,
}

impl Defenses {
    /// Every word that decides what a hit comes to.
    fn words(&self) -> BTreeSet<String> {
        let all = self.immunities.iter().chain(&self.weaknesses).chain(&self.resistances);
        let of = |each: &Defense| {
            [vec![each.name()], listed_after("except ", &each.note), each.doubled_by()].concat()
        };
        all.flat_map(of).collect()
    }

    /// The types that someone typing damage has reason to name.
    pub(crate) fn notable_types(&self, types: &[&'static str]) -> Vec<String> {
        let words = self.words();
        let is_physical = |kind| words.contains("physical") && PHYSICAL[..3].contains(&kind);
        let is_named = |kind| words.iter().any(|word| is_same_type(word, kind));
        let types = types.iter().copied().chain([PRECISION]);
        types.filter(|&kind| is_named(kind) || is_physical(kind)).map(String::from).collect()
    }

    /// The same for traits: "silver", "area", "magical".
    pub(crate) fn notable_traits(&self, types: &[&str]) -> Vec<String> {
        const NO_TRAITS: [&str; 6] = ["", "all", "physical", "energy", PRECISION, "critical hits"];
        // Most immunities are to conditions, which no hit has.
        let mut harmful = self.clone();
        harmful.immunities.retain(|immunity| immunity.name() == "spell");
        let words = harmful.words().into_iter().map(|word| word.replace("non magical", "magical"));
        let is_type = |word: &str| types.iter().any(|kind| is_same_type(kind, word));
        let is_trait = |word: &String| !is_type(word) && !NO_TRAITS.contains(&&**word);
        words.filter(is_trait).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(crate) fn ignores_critical_hits(&self) -> bool {
        self.immunities.iter().any(|each| each.name() == "critical hits")
    }

    /// Those that can bear on a hit, however severe.
    pub(crate) fn against(mut self, hit: &Hit) -> Self {
        let kinds = hit.parts.iter().chain(&hit.earlier).map(|part| &part.kind);
        let kinds = kinds.chain(hit.persistent.iter().map(|dice| &dice.kind));
        let kinds: Vec<_> = kinds.map(|kind| kind.name.as_str()).chain([PRECISION]).collect();
        let bears = |each: &Defense| {
            each.name() == "critical hits" || kinds.iter().any(|kind| each.reaches(kind, hit))
        };
        // Any immunity may bear on a condition, and a reroll may bring another degree's damage.
        let inflicts = !hit.effects.is_empty() || !hit.degrees.is_empty();
        self.immunities.retain(|each| inflicts || bears(each));
        self.weaknesses.retain(|each| inflicts || hit.has(HIGHEST_WEAKNESS) || bears(each));
        self.resistances.retain(|each| inflicts || bears(each));
        self
    }

    /// Immunities, weaknesses, resistances and Hardness, in that order.
    pub(crate) fn reduce(&self, hit: &Hit) -> Reduction {
        if hit.earlier.is_empty() { self.reduce_alone(hit) } else { self.reduce_joined(hit) }
    }

    /// The first strike has landed by itself, so this is what both come to, less that.
    fn reduce_joined(&self, hit: &Hit) -> Reduction {
        let fixed = |part: &HitPart| HitPart { doubles: false, ..part.clone() };
        let earlier: Vec<_> = hit.earlier.iter().map(fixed).collect();
        let with = |parts| self.reduce_alone(&Hit { parts, ..hit.clone() });
        let (first, mut both) = (with(earlier.clone()), with([&hit.parts[..], &earlier].concat()));
        let mut moved = 0;
        for part in &first.parts {
            moved += part.value - both.take(part.value, |kind| kind == part.kind);
        }
        both.take(moved, |_| true);
        both.steps.retain(|step| !first.steps.contains(step));
        both
    }

    fn reduce_alone(&self, hit: &Hit) -> Reduction {
        let mut reduction = Reduction::default();
        let hit = &self.without_extras(hit, &mut reduction.steps);
        let mut precision = Vec::new();
        // Precision damage that names no type has its strike's.
        let strikes = hit.parts.iter().map(|part| &*part.kind.name).find(|name| !name.is_empty());
        for part in hit.dealt().into_iter().filter(|part| part.amount > 0) {
            let alone = if part.kind.precision { strikes.unwrap_or(PRECISION) } else { "" };
            let kind = part.kind.clone().or_named(alone).name;
            let parts = &mut reduction.parts;
            let place = parts.iter().position(|other| other.kind == kind).unwrap_or(parts.len());
            parts.extend((place == parts.len()).then_some(Amount { kind, value: 0 }));
            parts[place].value = parts[place].value.saturating_add(part.amount);
            precision.resize(parts.len(), 0_i32);
            precision[place] =
                precision[place].saturating_add(part.amount * i32::from(part.kind.precision));
        }
        let immunity = |kind: &str| {
            let is_partial =
                |each: &&Defense| [PRECISION, "critical hits"].contains(&&*each.name());
            self.immunities.iter().find(|each| !is_partial(each) && each.reaches(kind, hit))
        };
        for part in &mut reduction.parts {
            if let Some(immunity) = immunity(&part.kind) {
                let value = std::mem::take(&mut part.value);
                reduction.steps.push(DamageStep::Immune(immunity.amount(value)));
            }
        }
        reduction.conditions = hit.conditions();
        reduction
            .conditions
            .retain(|each| each.damage().is_none_or(|(_, kind)| immunity(&kind).is_none()));
        self.add_weaknesses(hit, &mut reduction);
        self.resist(hit, &precision, &mut reduction);
        let hardness = reduction.take(self.hardness, |_| true);
        reduction.steps.extend((hardness > 0).then_some(DamageStep::Hardness(hardness)));
        reduction
    }

    /// The conditions and persistent damage of a hit's degree, less those that it is immune to.
    pub(crate) fn let_through(&self, hit: &Hit, steps: &mut Vec<DamageStep>) -> Degree {
        let mut degree = hit.inflicted();
        let mut is_immune = |stops: &dyn Fn(&Defense) -> bool| {
            let Some(immunity) = self.immunities.iter().find(|each| stops(each)) else {
                return false;
            };
            let is_told = |step: &DamageStep| matches!(step, DamageStep::Immune(own) if own.kind == immunity.name());
            if !steps.iter().any(is_told) {
                steps.push(DamageStep::Immune(immunity.amount(0)));
            }
            true
        };
        // Two types of damage are also kinds of effect. Fire immunity leaves a firework's dazzle.
        let stops_all = |each: &Defense| match &*each.name() {
            PRECISION | "critical hits" => false,
            name @ ("mental" | "poison") => {
                hit.traits.contains(name)
                    || hit.parts.first().is_some_and(|part| part.kind.name == name)
            }
            _ => each.reaches("", hit),
        };
        degree
            .dice
            .retain(|dice| !is_immune(&|each| each.name() == dice.kind.name || stops_all(each)));
        degree.conditions.retain(|condition| {
            !is_immune(&|each| each.name() == type_name(&condition.name) || stops_all(each))
        });
        degree
    }

    /// The hit without the doubling and the precision damage that it is immune to.
    fn without_extras(&self, hit: &Hit, steps: &mut Vec<DamageStep>) -> Hit {
        let mut hit = hit.clone();
        for name in ["critical hits", PRECISION] {
            if hit.has(name) && self.immunities.iter().any(|each| each.name() == name) {
                let before = hit.total();
                match name {
                    PRECISION => hit.parts.retain(|part| !part.kind.precision),
                    _ => hit.severity = Severity::Ordinary,
                }
                let value = before - hit.total();
                steps.push(DamageStep::Immune(Amount { kind: name.into(), value }));
            }
        }
        hit
    }

    /// Each counts once, with the largest part that it reaches.
    fn add_weaknesses(&self, hit: &Hit, Reduction { parts, steps, .. }: &mut Reduction) {
        let (mut weaknesses, mut counted) = (Vec::from_iter(&self.weaknesses), BTreeSet::new());
        weaknesses.sort_by_key(|weakness| Reverse(weakness.value));
        let exploited = weaknesses.first().copied().filter(|_| hit.has(HIGHEST_WEAKNESS));
        for weakness in weaknesses.into_iter().filter(|weakness| weakness.value > 0) {
            let reaches = |kind: &str| Some(weakness) == exploited || weakness.reaches(kind, hit);
            let reached = parts.iter_mut().filter(|part| part.value > 0 && reaches(&part.kind));
            if let Some(part) = reached.min_by_key(|part| Reverse(part.value))
                && counted.insert(weakness.name())
            {
                part.value = part.value.saturating_add(weakness.value);
                steps.push(DamageStep::Weakness(weakness.amount(weakness.value)));
            }
        }
    }

    /// A type gets only its highest, and a broad one goes to the type where the most is stopped.
    fn resist(&self, hit: &Hit, precision: &[i32], Reduction { parts, steps, .. }: &mut Reduction) {
        let stops = |each: &Defense| -> Vec<_> {
            let stop = |(part, &precision)| each.amount(each.stops(part, precision, hit));
            parts.iter().zip(precision).map(stop).collect()
        };
        let mut rows: Vec<_> = self.resistances.iter().map(stops).collect();
        rows.sort_by_key(|row| Reverse(row.iter().map(|stop| stop.value).max()));
        let (mut placed, mut broad) =
            (vec![Amount::default(); parts.len()], Vec::<Vec<Amount>>::new());
        for row in rows {
            let reached: Vec<_> = (0..row.len()).filter(|&place| row[place].value > 0).collect();
            match reached[..] {
                [] => {}
                _ if broad.iter().any(|other| other[0].kind == row[0].kind) => {}
                [place] if row[place].kind == parts[place].kind => {
                    if row[place].value > placed[place].value {
                        placed[place] = row[place].clone();
                    }
                }
                _ => broad.push(row),
            }
        }
        broad.truncate(MOST_BROAD);
        for (part, stop) in parts.iter_mut().zip(place_broad(&broad, placed)) {
            part.value -= stop.value;
            steps.extend((stop.value > 0).then_some(DamageStep::Resistance(stop)));
        }
    }
}

/// `broad` has what each resistance would stop of each part.
fn place_broad(broad: &[Vec<Amount>], placed: Vec<Amount>) -> Vec<Amount> {
    let Some((row, rest)) = broad.split_first() else { return placed };
    let total = |stops: &Vec<Amount>| stops.iter().map(|stop| i64::from(stop.value)).sum::<i64>();
    let better = (0..row.len()).filter(|&place| row[place].value > placed[place].value);
    let with =
        |place: usize| [&placed[..place], &row[place..=place], &placed[place + 1..]].concat();
    let tried = better.map(with).chain([placed.clone()]).map(|placed| place_broad(rest, placed));
    tried.min_by_key(|stops| Reverse(total(stops))).unwrap_or_default()
}

impl Reduction {
    /// Takes up to `most` off the wanted types, and gives how much that was.
    pub(crate) fn take(&mut self, most: i32, is_wanted: impl Fn(&str) -> bool) -> i32 {
        let mut taken = 0;
        for part in self.parts.iter_mut().filter(|part| is_wanted(&part.kind)) {
            let stopped = part.value.min(most.max(0) - taken);
            part.value -= stopped;
            taken += stopped;
        }
        taken
    }

    pub(crate) fn total(&self, is_wanted: impl Fn(&str) -> bool) -> i32 {
        let parts = self.parts.iter().filter(|part| is_wanted(&part.kind));
        parts.fold(0, |sum, part| sum.saturating_add(part.value))
    }
}
