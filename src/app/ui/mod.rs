//! Views. Each is a function from state to an element, and none does arithmetic on a rule.

mod characters;
mod editor;
mod frame;
mod gm;
mod history;
mod import;
mod kit;
mod links;
mod modifiers;
mod overlay;
mod panel;
mod result;
mod settings;
mod sheet;
mod systems;
mod targets;
mod tray;
mod words;

pub(super) use frame::page;
