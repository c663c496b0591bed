pub(super) mod editor;
pub(super) mod options;
pub(super) mod play;
pub(super) mod resistances;
pub(super) mod wording;
