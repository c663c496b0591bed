pub(super) mod editor;
pub(super) mod options;
pub(super) mod resistances;
pub(super) mod wording;
