//! A feat, feature or item as a sheet lists it.

use crate::character::Character;
use crate::choice::Choice;
use crate::creature::Creature;
use crate::rules::Excerpt;
use crate::systems::pf2e::features::{Feature, FeatureKind};
use crate::systems::pf2e::sheet_features::Standing;
use crate::text::{joined, same_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FeatureLine {
    pub(crate) feature: Feature,
    pub(crate) standing: Standing,
    /// What its rules do at the character's level.
    pub(crate) gist: Vec<String>,
    pub(crate) choices: Vec<(String, String)>,
    pub(crate) needs_a_choice: bool,
    /// The player has an effect of its name.
    pub(crate) is_added_by_hand: bool,
}

impl FeatureLine {
    pub(crate) fn all(character: &Character) -> Vec<Self> {
        let Some(sheet) = character.pathfinder() else { return Vec::new() };
        let creature = character.creature();
        let line = |feature: &Feature| Self {
            standing: sheet.standing(feature, &creature),
            gist: gist(feature, &creature),
            choices: feature.choosing().map(|source| creature.choices(source)).unwrap_or_default(),
            needs_a_choice: feature.needs_a_choice(),
            is_added_by_hand: character
                .sources
                .iter()
                .any(|own| !own.imported && same_name(&own.name, &feature.title())),
            feature: feature.clone(),
        };
        sheet.features.iter().map(line).collect()
    }

    /// Whether it is among those that the player may want to add by hand.
    pub(crate) fn is_lacking(&self) -> bool {
        !self.standing.is_whole() && !self.is_added_by_hand && self.feature.may_do_something()
    }

    /// "Offered: +1 status to saves against poison".
    pub(crate) fn summary(&self) -> String {
        let standing = match self.feature.kind {
            _ if self.is_added_by_hand => "Added by hand",
            _ if self.feature.is_off => "Switched off",
            _ if self.needs_a_choice => "Choose its kind",
            kind if !self.feature.may_do_something() => kind.label(),
            _ => self.standing.label(),
        };
        let is_heritage = self.feature.kind == FeatureKind::Heritage;
        let more = if self.gist.len() > 2 { "…" } else { "" };
        let gist: Vec<_> = self.gist.iter().take(2).map(String::as_str).chain([more]).collect();
        let standing = joined(&[if is_heritage { "Heritage" } else { "" }, standing], " · ");
        joined(&[&standing, &joined(&gist, "; ")], ": ")
    }
}

/// The app's own sources are left out: they show what they do on the rolls, and have too many cases.
fn gist(feature: &Feature, creature: &Creature) -> Vec<String> {
    let of = |source: &Excerpt| creature.gist_of(source, source.usual_value, &feature.choice);
    let while_on = feature.effect.iter().flat_map(of).map(|words| format!("while on, {words}"));
    feature.rules.iter().flat_map(of).chain(while_on).collect()
}
