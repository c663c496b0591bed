//! The counters that pay for actions.

use leptos::prelude::*;

use crate::app::components::{
    AddButton, Binding, EditableList, ListEntry, ListRows, NumberField, Section, Select, TextField,
    bind,
};
use crate::app::platform;
use crate::check::System;
use crate::id::{CounterId, SheetId};
use crate::rules::Counter;

#[component]
pub(super) fn Counters(counters: Binding<Vec<Counter>>, system: System) -> impl IntoView {
    let list = EditableList::new(counters, |counter| counter.id.to_string());
    let refills = move || {
        Vec::from_iter(
            system.terms().refills.iter().map(|&(refill, name)| (refill, name.to_owned())),
        )
    };
    let make =
        || Counter { id: CounterId::random(platform::random()), most: 1, ..Counter::default() };
    view! {
        <Section title="Counters">
            <ListRows list children=move |counter, row| view! {
                <ListEntry row title=bind!(counter.name)>
                    <div class="fields">
                        <TextField label="Name" value=bind!(counter.name) />
                        <NumberField label="Maximum" value=bind!(counter.most).signed() range=0..=999 />
                        <Select label="Refilled" value=bind!(counter.refill) options=refills />
                    </div>
                </ListEntry>
            } />
            <AddButton list make>"Add a counter"</AddButton>
        </Section>
    }
}
