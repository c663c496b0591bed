use std::rc::Rc;

use super::{Element, Icon, el, icon};
use crate::app::{App, platform};

pub(crate) fn div(class: &str) -> Element {
    el("div", class)
}

pub(crate) fn span(class: &str, text: &str) -> Element {
    el("span", class).text(text)
}

pub(crate) fn para(class: &str, text: &str) -> Element {
    el("p", class).text(text)
}

pub(crate) fn hint(text: &str) -> Element {
    para("hint", text)
}

pub(crate) fn section(title: &str) -> Element {
    el("section", "section").child(el("h2", "").text(title))
}

/// A named set of controls.
pub(crate) fn group(class: &str, name: &str) -> Element {
    div(class).attr("role", "group").attr("aria-label", name)
}

/// A button with only the classes given.
pub(crate) fn bare_button(class: &str) -> Element {
    el("button", class).attr("type", "button")
}

pub(crate) fn button(label: &str) -> Element {
    bare_button("button").text(label)
}

pub(crate) fn primary(label: &str) -> Element {
    button(label).class("primary")
}

pub(crate) fn icon_button(picture: Icon, name: &str) -> Element {
    bare_button("icon-button").attr("aria-label", name).attr("title", name).child(icon(picture))
}

pub(crate) fn link(label: &str, fragment: &str) -> Element {
    el("a", "button").attr("href", fragment).text(label)
}

pub(crate) fn chip(label: &str, on: bool) -> Element {
    bare_button("chip").pressed(on).text(label)
}

/// Makes `control` open and close a section.
pub(crate) fn opener(app: App, control: Element, section: &str) -> Element {
    let (is_open, section) = (app.is_open(section), section.to_owned());
    control
        .attr("aria-expanded", if is_open { "true" } else { "false" })
        .on_click(move || app.toggle(&section))
}

/// A row that opens to show more, which is only built when it does.
pub(crate) fn disclosure(
    app: App,
    section: &str,
    title: &str,
    aside: &str,
    body: &dyn Fn() -> Element,
) -> Element {
    let head = bare_button("disclosure-head")
        .child(span("name", title))
        .child(span("aside", aside))
        .child(icon(Icon::Down));
    div("disclosure")
        .child(opener(app, head, section))
        .maybe(app.is_open(section).then(|| body().class("disclosure-body")))
}

pub(crate) fn alert(message: &str) -> Element {
    div("notice").attr("role", "alert").child(para("", message))
}

/// Why the last thing tried on this screen was refused.
pub(crate) fn problem(app: App) -> Option<Element> {
    let problem = &app.screens().problem;
    (!problem.is_empty()).then(|| alert(problem))
}

/// Less and more around a value. `step` gets −1 or 1.
pub(crate) fn stepper(
    name: &str,
    shown: Element,
    can_step: (bool, bool),
    step: Rc<dyn Fn(i32)>,
) -> Element {
    let side = |picture, verb: &str, by: i32, can: bool| {
        let step = Rc::clone(&step);
        // Not `disabled`, which would drop the keyboard's focus at the end of the range.
        let control = icon_button(picture, &format!("{verb} {name}"));
        if can { control.on_click(move || step(by)) } else { control.attr("aria-disabled", "true") }
    };
    group("stepper", name)
        .child(side(Icon::Minus, "Lower", -1, can_step.0))
        .child(shown.class("stepper-value"))
        .child(side(Icon::Plus, "Raise", 1, can_step.1))
}

/// A value over its name, for the middle of a stepper.
pub(crate) fn tally(name: &str, value: &str) -> Element {
    el("span", "tally")
        .attr("aria-live", "polite")
        .child(el("b", "").text(value))
        .child(span("", name))
}

/// Gives the text of a picked or dropped file, or `None` for one over `largest` bytes.
pub(crate) fn file_picker(
    label: &str,
    largest: usize,
    read: Rc<dyn Fn(Option<String>)>,
) -> Element {
    let on_file = move |event: web_sys::Event| {
        let read = Rc::clone(&read);
        platform::read_file(
            &event,
            largest,
            platform::callback(move |text| read(text.as_string())),
        );
    };
    let input = el("input", "hidden").attr("type", "file").on("change", on_file.clone());
    let picker = el("label", "button").text(label).child(input);
    div("drop").on("dragover", |event| event.prevent_default()).on("drop", on_file).child(picker)
}

impl Element {
    pub(crate) fn pressed(self, on: bool) -> Self {
        self.attr("aria-pressed", if on { "true" } else { "false" })
    }

    pub(crate) fn label(self, name: &str) -> Self {
        self.attr("aria-label", name)
    }

    /// For what a screen reader gets in other words.
    pub(crate) fn unspoken(self) -> Self {
        self.attr("aria-hidden", "true")
    }

    pub(crate) fn shortcut(self, key: &str) -> Self {
        self.attr("aria-keyshortcuts", key)
    }
}
