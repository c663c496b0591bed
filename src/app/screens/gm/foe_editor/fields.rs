//! A foe's numbers, defenses and notes.

use leptos::prelude::*;

use super::actions::{Abilities, Attacks};
use super::spells::SpellLists;
use crate::app::components::{
    AddButton, Binding, Button, ChoiceSelect, Disclosure, EditableList, Hint, IconButton, IconKind,
    ListRow, ListRows, NumberField, OptionalNumberField, PlainField, Section, TextArea, TextField,
    Toggle, bind,
};
use crate::app::systems::FoeOptions;
use crate::creature::{InPlay, PlayState};
use crate::foe::{Figure, Foe};
use crate::rules::{Defense, Pool};
use crate::text::{LARGEST_TYPED, joined, number};

#[component]
pub(super) fn FoeFields(foe: Binding<Foe>) -> impl IntoView {
    let system = foe.with_untracked(|foe| foe.system);
    let blank = InPlay::new(Foe::blank(system).creature(""), PlayState::default());
    let is_pathfinder = system.game().has_stat_blocks;
    let (terms, has_scores) = (system.terms(), system.terms().foe_defenses.is_empty());
    let defenses =
        move || view! { <Figures title="Defenses" noun="defense" figures=bind!(foe.defenses) /> };
    let placeholder = if blank.needs_maximum() { "" } else { "by its scores" };
    view! {
        <TextField label="Foe name" value=bind!(foe.name) />
        <div class="fields">
            <OptionalNumberField label=system.terms().level_word value=bind!(foe.level) />
            <OptionalNumberField label=blank.pool_name(Pool::Health)  value=bind!(foe.hit_points) range=1..=LARGEST_TYPED placeholder />
            {is_pathfinder.then(|| view! { <ChoiceSelect label="Kind of foe" value=bind!(foe.kind) /> })}
            {blank.pools().contains(&Pool::Focus).then(|| view! {
                <OptionalNumberField label="Focus" value=bind!(foe.focus) range=1..=LARGEST_TYPED placeholder />
            })}
        </div>
        {(!has_scores).then(defenses)}
        <Figures title=if has_scores { "Ability scores" } else { "Modifiers" } noun="modifier" figures=bind!(foe.stats) />
        <FoeOptions foe />
        {has_scores.then(|| view! { <Hint>"That is enough: its four attacks and its defenses follow."</Hint> {defenses()} })}
        <Attacks attacks=bind!(foe.attacks) system />
        <Abilities abilities=bind!(foe.abilities) system />
        {is_pathfinder.then(|| view! { <SpellLists lists=bind!(foe.casting) /> })}
        {(!terms.damage_types.is_empty() && !terms.halves_resisted).then(|| view! { <DamageDefenses foe /> })}
        <HealingFields foe />
        <TextArea label="Notes" value=bind!(foe.notes) />
    }
}

#[component]
fn Figures(
    title: &'static str,
    noun: &'static str,
    figures: Binding<Vec<Figure>>,
) -> impl IntoView {
    let (list, name) = (EditableList::by_position(figures), RwSignal::new(String::new()));
    let row = move |figure: Binding<Figure>, row: ListRow| {
        let name = figure.with_untracked(|figure| figure.name.clone());
        view! {
            <div class="figure">
                <NumberField label=name.clone() value=bind!(figure.value) />
                <IconButton icon=IconKind::Close label=format!("Remove {name}") on:click=move |_| row.remove() />
            </div>
        }
    };
    let add = move |_| {
        list.add(Figure::new(name.get().trim(), 0));
        name.set(String::new());
    };
    view! {
        <Section title>
            <div class="figures"><ListRows list children=row /></div>
            <div class="row">
                <PlainField
                    label=format!("Name of another {noun}")
                    placeholder=format!("Another {noun}")
                    value=name
                    class="unlabelled grow"
                />
                <Button label=format!("Add the {noun}") disabled=move || name.read().trim().is_empty() on:click=add>
                    "Add"
                </Button>
            </div>
        </Section>
    }
}

#[component]
fn DamageDefenses(foe: Binding<Foe>) -> impl IntoView {
    let aside = move || {
        foe.with(|foe| {
            let rules = foe.weaknesses.iter().chain(&foe.resistances);
            let rules = rules.map(|rule| format!("{} {}", rule.kind, number(rule.value)));
            joined(
                &[&foe.traits, &foe.immunities.join(", "), &Vec::from_iter(rules).join(", ")],
                ", ",
            )
        })
    };
    // The text is its own, so that a comma stays while the next word is being typed.
    let typed = RwSignal::new(foe.with_untracked(|foe| foe.immunities.join(", ")));
    let immunities = Binding::new(typed, move |change| {
        typed.update(change);
        let text = typed.get_untracked();
        let names = text.split(',').map(str::trim).filter(|name| !name.is_empty());
        let names = names.map(String::from).collect();
        foe.update(move |foe| foe.immunities = names);
    });
    view! {
        <Disclosure title="Immunities and more" aside>
            <Show when=move || foe.with(|foe| foe.system.terms().marks_damage)>
                <div class="term">
                    <PlainField label="Foe traits" value=bind!(foe.traits) placeholder="undead, mindless" />
                    <OptionalNumberField label="Hardness" value=bind!(foe.hardness).blank_at_zero() range=0..=LARGEST_TYPED />
                </div>
            </Show>
            <PlainField label="Immunities" value=immunities placeholder="fire, poison" />
            <DefenseRows noun="Weakness" rules=bind!(foe.weaknesses) />
            <DefenseRows noun="Resistance" rules=bind!(foe.resistances) />
        </Disclosure>
    }
}

#[component]
fn DefenseRows(noun: &'static str, rules: Binding<Vec<Defense>>) -> impl IntoView {
    let (list, word) = (EditableList::by_position(rules), noun.to_lowercase());
    let label = Signal::stored(format!("Remove this {word}"));
    let row = move |rule: Binding<Defense>, row: ListRow| {
        view! {
            <div class="term">
                <TextField label=format!("{noun} to") value=bind!(rule.kind) />
                <NumberField label="Amount" value=bind!(rule.value) range=0..=LARGEST_TYPED />
                <TextField label="Exceptions" value=bind!(rule.note) />
                <IconButton icon=IconKind::Close label on:click=move |_| row.remove() />
            </div>
        }
    };
    view! {
        <ListRows list children=row />
        <AddButton list make=Defense::default>{format!("Add a {word}")}</AddButton>
    }
}

#[component]
fn HealingFields(foe: Binding<Foe>) -> impl IntoView {
    let healing = foe.map(
        |foe| foe.healing.clone().unwrap_or_default(),
        |foe, healing| foe.healing = (healing != Default::default()).then_some(healing),
    );
    let amount = bind!(healing.amount).blank_at_zero();
    // Regeneration is stopped by a type of damage.
    let terms = foe.get_untracked().system.terms();
    let regenerates = !terms.damage_types.is_empty();
    let title = if regenerates { "Regeneration or fast healing" } else { terms.fast_healing };
    view! {
        <Disclosure title aside=move || amount.get().map(number).unwrap_or_default()>
            <div class="fields">
                <OptionalNumberField label="Heals each turn" value=amount range=0..=LARGEST_TYPED />
                {regenerates.then(|| view! { <TextField label="Stopped by" value=bind!(healing.note) placeholder="acid or fire" /> })}
            </div>
            {regenerates.then(|| view! {
                <div class="row"><Toggle label="Regeneration, which keeps it alive" value=bind!(healing.regenerates) /></div>
            })}
        </Disclosure>
    }
}
