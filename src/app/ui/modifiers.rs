//! The editor for situational modifiers: in the panel, on a finished roll and in a GM's call.

use super::kit::{Element, Form, Icon, bare_button, button, div, el, group, icon_button, span};
use crate::character::LONGEST_LIST;
use crate::check::{Modifier, nudge};
use crate::systems::System;
use crate::text::signed;

pub(super) fn editor(
    form: &Form<Vec<Modifier>>,
    modifiers: &[Modifier],
    system: System,
) -> Element {
    let facts = system.facts();
    let kinds = if facts.free_types || facts.modifier_types.is_empty() {
        &[""]
    } else {
        facts.modifier_types
    };
    let quick = |(step, kind): (i32, &'static str)| {
        let name = if kind.is_empty() && kinds.len() > 1 { "untyped" } else { kind };
        let control = bare_button("button nudge")
            .child(el("b", "").text(&signed(step)))
            .text(" ")
            .child(span("", name));
        control.on_click(form.act(move |modifiers| nudge(modifiers, step, kind)))
    };
    let steps = [1, -1].into_iter().flat_map(|step| kinds.iter().map(move |&kind| (step, kind)));
    let add = form.act(move |modifiers| modifiers.push(Modifier::new("", 1, kinds[0])));
    let row = |(index, modifier): (usize, &Modifier)| {
        let item = form.item(index);
        group("modifier-row", &super::words::modifier_name(modifier))
            .child(item.name("Name", &modifier.name, |modifier, name| modifier.name = name))
            .child(item.number("Value", modifier.value, |modifier, value| modifier.value = value))
            .maybe(type_field(
                &item.part("type", |modifier| Some(&mut modifier.kind)),
                &modifier.kind,
                modifier.value,
                system,
            ))
            .child(icon_button(Icon::Close, "Remove").on_click(form.remover(index)))
    };
    div("stack")
        .child(div("nudges").class_if("typed", kinds.len() > 1).children(steps.map(quick)))
        .children(modifiers.iter().enumerate().map(row))
        .maybe(
            (modifiers.len() < LONGEST_LIST)
                .then(|| div("row").child(button("Add a named one").on_click(add))),
        )
}

/// A modifier's type: a list, free text, or nothing in a system where modifiers simply add.
pub(super) fn type_field(
    form: &Form<String>,
    kind: &str,
    value: i32,
    system: System,
) -> Option<Element> {
    let facts = system.facts();
    let types = facts.modifier_types;
    if facts.free_types {
        // Its penalties go by name.
        let field = form.name("Type", kind, |kind, text| *kind = text);
        return (value >= 0).then_some(field);
    }
    let mut labels: Vec<_> =
        types.iter().map(|&kind| if kind.is_empty() { "untyped" } else { kind }).collect();
    let chosen = types.iter().position(|&other| other == kind).unwrap_or_else(|| {
        labels.push(kind);
        types.len()
    });
    let set = form.setter(move |kind, index: usize| {
        types.get(index).into_iter().for_each(|&picked| *kind = picked.into())
    });
    (!types.is_empty()).then(|| form.field("Type").select(&labels, chosen, set))
}
