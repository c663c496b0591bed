pub(super) mod editor;
pub(super) mod options;
pub(super) mod powers;
mod profile;
pub(super) mod wording;
