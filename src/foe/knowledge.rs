//! What it takes to Recall Knowledge about a Pathfinder creature.

use super::model::Foe;

use crate::facts::read_rows;
use crate::rules::{Rung, type_names};
use crate::systems::pf2e::LADDERS;
use crate::text::{items, same_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Knowledge {
    /// Empty where no trait of the creature's names one.
    pub(crate) skills: Vec<&'static str>,
    pub(crate) dc: i32,
}

impl Foe {
    /// The DC for its level and rarity, and the skills for its traits.
    pub(crate) fn knowledge(&self) -> Option<Knowledge> {
        let level =
            self.level.filter(|_| self.system.game().has_stat_blocks && !self.kind.is_hazard())?;
        let traits = Vec::from_iter(type_names(&self.traits));
        let has = |name: &str| traits.iter().any(|own| same_name(own, name));

        // The table starts at level 0, and level −1 is one lower.
        let by_level = rungs("Level").nth(level.max(0) as usize)?.value + level.min(0);
        let rarity = rungs("Rarity").find(|rung| has(rung.name)).map_or(0, |rung| rung.value);

        let rows = skills().into_iter().filter(|[_, traits]| items(traits, ' ').any(has));
        Some(Knowledge { skills: rows.map(|[skill, _]| skill).collect(), dc: by_level + rarity })
    }
}

/// Whether a word is a rarity, or a trait that names a skill.
pub(crate) fn bears_on_knowledge(word: &str) -> bool {
    let traits = skills().into_iter().flat_map(|[_, traits]| items(traits, ' '));
    traits.chain(rungs("Rarity").map(|rung| rung.name)).any(|own| same_name(own, word))
}

fn rungs(ladder: &str) -> impl Iterator<Item = &Rung> {
    LADDERS.iter().filter(move |own| own.name == ladder).flat_map(|own| &own.rungs)
}

/// Each skill with the traits that it knows of.
fn skills() -> Vec<[&'static str; 2]> {
    read_rows(include_str!("knowledge.tsv"), ["skill", "traits"], Some).unwrap_or_default()
}
