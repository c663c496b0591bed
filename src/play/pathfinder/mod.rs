//! What only a Pathfinder sheet lists and does: spells, special strikes, feats and items.

mod actions;
mod feature_line;
mod sections;

pub(crate) use feature_line::FeatureLine;
