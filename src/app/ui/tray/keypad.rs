use super::set_notation;
use crate::app::App;
use crate::app::ui::kit::{Element, Icon, bare_button, div, icon_button};
use crate::play::keypad::press;

/// Seven to a row. The tray adds the last two keys.
const KEYS: [&str; 19] = [
    "d4", "d6", "d8", "d10", "d12", "d20", "d100", "1", "2", "3", "4", "5", "+", "−", "6", "7",
    "8", "9", "0",
];

pub(super) fn view(app: App, notation: &str) -> Element {
    let key = |name: &'static str| {
        let next = press(notation, name);
        bare_button("key")
            .class_if("die-key", name.starts_with('d'))
            .text(name)
            .on_click(move || set_notation(app, &next))
    };
    div("number-grid").children(KEYS.into_iter().map(key))
}

pub(super) fn backspace(app: App, notation: &str) -> Element {
    let mut shorter = notation.trim_end().to_owned();
    shorter.pop();
    icon_button(Icon::Backspace, "Delete the last character")
        .on_click(move || set_notation(app, &shorter))
}
