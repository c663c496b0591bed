//! The parts that every screen is made of.

mod chart;
mod controls;
mod die;
mod element;
mod field;
mod form;
mod icon;

pub(super) use chart::{Bar, bar_chart, share_bar};
pub(super) use controls::*;
pub(super) use die::die;
pub(crate) use element::{Element, el};
pub(super) use field::Field;
pub(super) use form::{ANY_NUMBER, Form};
pub(super) use icon::{Icon, icon};
