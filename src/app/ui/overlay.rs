//! The one dialog: real dice, a QR code, or text to copy by hand.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use super::kit::{Element, Field, alert, bare_button, button, die, div, el, hint, primary};
use crate::app::App;
use crate::app::state::Overlay;
use crate::dice::Die;
use crate::text::read_number;

/// A larger die gets a number field in place of a key for each face.
const MOST_KEYS: u32 = 30;
/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn content(app: App) -> Element {
    let Some(overlay) = app.screens().overlay.clone() else { return div("") };
    let titled = |class, title: &str| {
        div(class)
            .child(el("h2", "").attr("id", "dialog-title").attr("aria-live", "polite").text(title))
    };
    let close = |label| button(label).on_click(move || app.close_overlay());
    match overlay {
        Overlay::Pad(pad) => {
            let back = (!pad.faces.is_empty())
                .then(|| button("Back one die").on_click(move || app.type_face(None)));
            titled("pad", &format!("What does the {} show?", pad.next))
                .child(
                    div("dice")
                        .children(pad.faces.iter().map(|&(kind, face)| die(kind, face, true, ""))),
                )
                .maybe(
                    (pad.next == Die::Marvel)
                        .then(|| hint("Any odd-coloured d6 is the Marvel die. Its 1 is M.")),
                )
                .child(faces(app, pad.next))
                .child(div("row").child(close("Cancel")).maybe(back))
        }
        Overlay::Code(title, link) => {
            titled("code", &title).child(qr_code(&link)).child(close("Close"))
        }
        Overlay::Text(text) => titled("", "Copy this text")
            .child(
                Field::new(app, "copy", "This page may not use the clipboard, so copy it by hand")
                    .multiline()
                    .attr("readonly", "")
                    .free(&text, Rc::new(|_| ())),
            )
            .child(close("Close")),
    }
}

fn faces(app: App, die: Die) -> Element {
    if die.sides() <= MOST_KEYS {
        let key = |face| {
            bare_button("key").text(&die.marking(face)).on_click(move || app.type_face(Some(face)))
        };
        return div("faces")
            .class_if("six", die.sides().is_multiple_of(3))
            .children((1..=die.sides()).map(key));
    }
    let typed = app.screens().text.clone();
    let face = read_number(&typed)
        .ok()
        .flatten()
        .and_then(|face| u32::try_from(face).ok())
        .filter(|face| (1..=die.sides()).contains(face));
    let field = Field::new(app, "pad", &format!("Face, from 1 to {}", die.sides()))
        .attr("inputmode", "numeric");
    let next = move || {
        app.change(|screens| screens.text.clear());
        app.type_face(face);
    };
    div("row")
        .child(
            field.free(
                &typed,
                Rc::new(move |text| app.change(|screens| screens.text = text.into())),
            ),
        )
        .child(primary("Next").flag("disabled", face.is_none()).on_click(next))
}

fn qr_code(link: &str) -> Element {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return alert("This link is too long for a QR code. Copy or share it instead.");
    };
    let mut squares = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            squares += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    el("svg", "qr")
        .attr("viewBox", &format!("0 0 {side} {side}"))
        .attr("role", "img")
        .label("QR code of the link")
        .child(el("path", "").attr("d", &squares))
}
