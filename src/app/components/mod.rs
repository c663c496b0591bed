//! Components that know no rules.
//!
//! A text prop takes a string, a signal or a closure.
//!
//! The components that take `on:click` or `attr:` are `#[component(transparent)]`. With
//! `erase_components`, any other keeps its first listeners when the view around it is rebuilt
//! (tachys 0.2, `AnyViewWithAttrs::rebuild`), and a tap then runs a stale closure.

mod alert;
mod attributes;
mod bar_chart;
mod before_done;
mod binding;
mod button;
mod checked_input;
mod chip;
mod copy_button;
mod dialog;
mod die;
mod digit_pad;
mod disclosure;
mod editable_list;
mod field;
mod field_errors;
mod file_picker;
mod for_each_place;
mod icon;
mod later;
mod list_rows;
mod number_field;
mod page;
mod panel_foot;
mod qr_code;
mod section;
mod segments;
mod select;
mod share_link;
mod stepper;
mod text;
mod text_area;
mod text_field;
mod toast_area;
mod while_some;

pub(crate) use alert::Alert;
pub(crate) use attributes::aria_bool;
pub(crate) use bar_chart::{Bar, BarChart, ShareBar};
pub(crate) use before_done::BeforeDone;
pub(crate) use binding::{Binding, Change, bind, bind_variant};
pub(crate) use button::{Button, ButtonKind, IconButton, LinkButton};
pub(crate) use chip::{Chip, ChipGroup, Toggle};
pub(crate) use copy_button::CopyButton;
pub(crate) use dialog::Dialog;
pub(crate) use die::Die;
pub(crate) use digit_pad::DigitPad;
pub(crate) use disclosure::Disclosure;
pub(crate) use editable_list::{EditableList, ListRow};
pub(crate) use field_errors::{FieldErrors, provide_field_errors};
pub(crate) use file_picker::FilePicker;
pub(crate) use for_each_place::ForEachPlace;
pub(crate) use icon::{Icon, IconKind};
pub(crate) use later::{Later, NotLoaded, StandIn, later_view};
pub(crate) use list_rows::{AddButton, ListEntry, ListRows};
pub(crate) use number_field::{NumberField, OptionalNumberField};
pub(crate) use page::{Page, Screen};
pub(crate) use panel_foot::{PanelFoot, RealDiceButton, RollButton, SideButton};
pub(crate) use qr_code::QrCode;
pub(crate) use section::Section;
pub(crate) use segments::Segments;
pub(crate) use select::{
    ChoiceSelect, IndexSelect, OptionalChoiceSelect, Select, choice_options, or_none,
};
pub(crate) use share_link::ShareLink;
pub(crate) use stepper::{Counter, Stepper, Tally};
pub(crate) use text::{Hint, NameAndAside, UserText};
pub(crate) use text_area::TextArea;
pub(crate) use text_field::{PlainField, TextField, parses};
pub(crate) use toast_area::ToastArea;
pub(crate) use while_some::WhileSome;
