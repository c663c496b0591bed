mod editor;
mod notes;
mod options;
mod review;
mod sheet;

pub(super) use editor::editor;
pub(super) use notes::note;
pub(super) use options::{call_options, late_options, options, quick_options, terms};
pub(in crate::app::ui) use review::{doubt, review};
pub(super) use sheet::{condition_chips, conditions, follow_up, strike_cell, urgent};

use crate::app::ui::kit::Form;
use crate::character::{Character, Sheet};

pub(super) fn sheet_form(form: &Form<Character>) -> Form<crate::pf2e::sheet::Sheet> {
    form.part("pf2e", |character| {
        if let Sheet::Pf2e(sheet) = &mut character.sheet { Some(sheet) } else { None }
    })
}
