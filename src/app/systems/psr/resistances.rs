//! What a creature resists, is vulnerable to and is immune to.

use leptos::prelude::*;

use crate::app::components::{Binding, Disclosure, Hint, PlainField, bind};
use crate::foe::Foe;
use crate::rules::Defense;
use crate::text::{items, joined};

#[component]
pub(super) fn Resistances(
    resistances: Binding<String>,
    vulnerabilities: Binding<String>,
    immunities: Binding<String>,
) -> impl IntoView {
    let aside =
        move || joined(&[&resistances.get(), &vulnerabilities.get(), &immunities.get()], ", ");
    view! {
        <Disclosure title="Resistances and more" aside>
            <Hint>"Damage types or conditions, with commas. Resisted damage is halved, and a vulnerability takes the dice's top faces."</Hint>
            <PlainField label="Resistant to" value=resistances placeholder="fire, slash (except magical)" />
            <PlainField label="Vulnerable to" value=vulnerabilities />
            <PlainField label="Immune to" value=immunities />
        </Disclosure>
    }
}

#[component]
pub(crate) fn FoeResistances(foe: Binding<Foe>) -> impl IntoView {
    let immunities = foe.map(
        |foe| Vec::from_iter(foe.immunities.iter().map(|text| Defense::immunity(text))),
        |foe, list| foe.immunities = list.iter().map(Defense::as_immunity).collect(),
    );
    view! {
        <Resistances resistances=as_text(bind!(foe.resistances)) vulnerabilities=as_text(bind!(foe.weaknesses)) immunities=as_text(immunities) />
    }
}

/// The text is its own, so that a comma stays while the next word is being typed.
fn as_text(list: Binding<Vec<Defense>>) -> Binding<String> {
    let typed =
        RwSignal::new(list.with_untracked(|list| {
            Vec::from_iter(list.iter().map(Defense::as_immunity)).join(", ")
        }));
    Binding::new(typed, move |change| {
        typed.update(change);
        let text = typed.get_untracked();
        list.set(items(&text, ',').map(Defense::immunity).collect());
    })
}
