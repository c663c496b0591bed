use crate::app::App;
use crate::app::ui::kit::{Element, disclosure, el, hint, para, section};

const SHORTCUTS: [&str; 8] = [
    "R, or Enter in a number: roll",
    "E: enter real dice",
    "H: hero point, or the best reroll",
    "D: damage; N: next strike",
    "T: target; M: modifier; O: options",
    "/: search, or the tray's notation",
    "1 to 5: the tabs",
    "Paste a Rollcall link anywhere to open it",
];

const NOTICES: [&str; 4] = [
    "Pathfinder is a trademark of Paizo Inc. The rules of its second edition are published under the ORC licence.",
    "The Marvel Multiverse Role-Playing Game and its d616 system belong to Marvel.",
    "PSR, Proxi's System Reference, belongs to its author.",
    "Open 4E belongs to the contributors of the Open 4E SRD wiki, and is published as Open Content derived from the Hypertext d20 SRD.",
];

pub(super) fn view(app: App) -> Element {
    let list = |lines: &[&str]| {
        el("ul", "notes").children(lines.iter().map(|line| el("li", "").text(line)))
    };
    section("About")
        .child(para("", concat!("Rollcall ", env!("CARGO_PKG_VERSION"), " has no account and no server. Its dice come from your device's secure random numbers.")))
        .child(disclosure(app, "keys", "Keys on a desktop", "", &|| list(&SHORTCUTS)))
        .child(hint("Rollcall is an unofficial fan tool, not endorsed by any game's owner. It has the games' mechanics in its own words, and none of their text or art. Its code is under the MIT licence."))
        .child(list(&NOTICES).class("hint"))
}
