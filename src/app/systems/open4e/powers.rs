//! One short form for an at-will, encounter or daily power.

use leptos::prelude::*;

use crate::app::components::{
    AddButton, Binding, ChipGroup, EditableList, ListEntry, ListRows, NumberField, Segments,
    Select, TextField, Toggle, bind,
};
use crate::app::platform;
use crate::app::systems::DamageTypeSelect;
use crate::character::RolledWith;
use crate::check::System;
use crate::choice::Choice;
use crate::creature::InPlay;
use crate::id::{PowerId, SheetId};
use crate::rules::{Frequency, Origin, Power, Scope};
use crate::systems::open4e::damage;

const ACTIONS: [&str; 3] = ["Standard action", "Move action", "Immediate action"];

#[component]
pub(super) fn Powers(powers: Binding<Vec<Power>>, who: Signal<InPlay>) -> impl IntoView {
    let list = EditableList::new(powers, |power| power.id.to_string());
    let make = move || {
        let attack = who
            .read_untracked()
            .stats()
            .iter()
            .find(|stat| stat.origin == Origin::Attack)
            .map(|stat| stat.id);
        let (id, frequency) = (PowerId::random(platform::random()), Some(Frequency::AtWill));
        Power { id, frequency, stat: attack, takes: ACTIONS[0].into(), ..Power::default() }
    };
    view! {
        <ListRows list children=move |power, row| view! {
            <ListEntry row title=bind!(power.name) aside=move || power.with(|own| own.frequency.map_or("", Choice::label).to_owned())>
                <PowerFields power who />
            </ListEntry>
        } />
        <AddButton list make>"Add a power"</AddButton>
    }
}

#[component]
fn PowerFields(power: Binding<Power>, who: Signal<InPlay>) -> impl IntoView {
    let named = |names: &[&str]| {
        Vec::from_iter(names.iter().map(|&name| (name.to_owned(), name.to_owned())))
    };
    let frequencies = Frequency::ALL.iter().map(|&each| (Some(each), each.label())).collect();
    let defenses =
        [vec![(String::new(), "A difficulty".into())], named(System::Open4e.terms().foe_defenses)]
            .concat();
    let way = power.map(RolledWith::of, |power, way| way.apply_to(power, Some(Scope::Attacks)));
    let ways = move || {
        let who = who.read();
        let attacks = who.stats().iter().filter(|stat| stat.origin == Origin::Attack);
        let mut ways = vec![
            (RolledWith::Nothing, "No check".to_owned()),
            (RolledWith::OwnTotal, "A bonus of its own".into()),
        ];
        ways.extend(attacks.map(|stat| (RolledWith::Stat(stat.id), stat.name.clone())));
        ways
    };
    let bonus = power.map(
        |own| own.total.map_or(0, |total| total.value),
        |own, value| own.total.iter_mut().for_each(|total| total.value = value),
    );
    view! {
        <TextField label="Power name" value=bind!(power.name) />
        <Segments label="How often" value=bind!(power.frequency) options=frequencies />
        <div class="fields">
            <Select label="Action" value=bind!(power.takes) options=named(&ACTIONS) />
            <Select label="Check" value=way options=ways />
            <Show when=move || way.get() == RolledWith::OwnTotal><NumberField label="Attack bonus" value=bonus /></Show>
            <Show when=move || way.get() != RolledWith::Nothing><Select label="Against" value=bind!(power.against) options=defenses.clone() /></Show>
            <TextField label="Its dice" value=bind!(power.dice) placeholder="2[W]+4, 5 ongoing" validate=|text| damage::check(text).map_err(|error| error.to_string()) />
            <DamageTypeSelect value=bind!(power.damage_type) system=System::Open4e />
        </div>
        <TextField label="Effect" value=bind!(power.note) />
        <ChipGroup><Toggle label="Its dice heal" value=bind!(power.heals) /></ChipGroup>
    }
}
