pub(super) mod editor;
pub(super) mod options;
mod powers;
pub(super) mod wording;
