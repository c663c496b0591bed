use super::{Element, div, el, span};
use crate::dice::Die;

/// A die as it lies on the table. `fate` says what happened to it, if anything did.
pub(crate) fn die(die: Die, face: u32, is_kept: bool, fate: &str) -> Element {
    let (outline, facets) = match die.sides() {
        _ if die == Die::Fate => SQUARE,
        4 => ("M24 2l23 41H1z", ""),
        6 => SQUARE,
        8 => ("M24 1l22 23-22 23L2 24z", "M2 24l22 14 22-14"),
        10 => ("M24 1l22 19v9L24 47 2 29v-9z", "M24 1L9 30l15 9 15-9zM2 29l7 1M46 29l-7 1M24 39v8"),
        12 => ("M24 1l14 5 8 12v13l-8 12-14 4-14-4-8-12V18l8-12z", "M24 8l16 12-6 19H14L8 20z"),
        20 => (
            "M24 1l20 11.5v23L24 47 4 35.5v-23z",
            "M24 7l16 28H8zM24 1v6M4 12.5L24 7l20 5.5L40 35 24 47 8 35z",
        ),
        _ => ("M24 2a22 22 0 100 44 22 22 0 000-44z", ""),
    };
    let marking = die.marking(face);
    let shape = el("svg", "")
        .attr("viewBox", "0 0 48 48")
        .child(el("path", "die-body").attr("d", outline))
        .child(el("path", "die-facets").attr("d", facets));
    let name = format!("{die} showing {marking}{}{fate}", if fate.is_empty() { "" } else { ", " });
    div("die")
        .class_if("discarded", !is_kept)
        .class_if("marvel", die == Die::Marvel)
        .class_if("wide-face", marking.chars().count() > 2)
        .attr("role", "img")
        .label(&name)
        .child(div("die-shape").child(shape).child(span("die-face", &marking)))
        .maybe((!fate.is_empty()).then(|| span("die-fate", fate)))
}

const SQUARE: (&str, &str) =
    ("M12 4h24a8 8 0 018 8v24a8 8 0 01-8 8H12a8 8 0 01-8-8V12a8 8 0 018-8z", "");
