//! Powers and traits by name, and what a power of the player's own can do.

use leptos::prelude::*;

use crate::app::components::{
    Binding, Button, ChipGroup, IconButton, IconKind, NameAndAside, OptionalNumberField,
    PlainField, Section, Select, Stepper, Toggle, bind, or_none,
};
use crate::app::context::use_panel;
use crate::character::Sheet;
use crate::choice::Choice;
use crate::creature::LONGEST_LIST;
use crate::foe::Foe;
use crate::rules::{Pool, Power};
use crate::systems::d616::elements;
use crate::systems::d616::powers::{KnownPower, POWERS};
use crate::text::{LONGEST_NAME, capitalised, isolated, items, same_name};

fn words(name: &str) -> String {
    KnownPower::named(name)
        .map_or("Only listed: its rule is yours to play".into(), KnownPower::words)
}

/// The same whatever its grade.
fn key(name: &str) -> String {
    KnownPower::named(name).map_or(name.into(), |known| known.source.name.clone())
}

#[component]
pub(super) fn PowerList(powers: Binding<Vec<String>>) -> impl IntoView {
    let add = move |name: &str| {
        let name: String = name.replace(',', " ").trim().chars().take(LONGEST_NAME).collect();
        let name = KnownPower::named(&name).map_or(name, KnownPower::title);
        powers.update(move |powers| {
            powers.retain(|own| !same_name(&key(own), &key(&name)));
            powers.extend((powers.len() < LONGEST_LIST).then_some(name));
        });
    };
    let keys = move || {
        let mut keys = Vec::new();
        for key in powers.get().iter().map(|name| key(name)) {
            keys.extend((!keys.contains(&key)).then_some(key));
        }
        keys
    };
    let others = move || {
        let owned = keys();
        or_none(
            "Pick one",
            POWERS
                .iter()
                .filter(|each| !owned.contains(&each.name))
                .map(|each| (each.name.clone(), &each.name)),
        )
    };
    let picked = Binding::<Option<String>>::new(Signal::stored(None::<String>), move |change| {
        let mut name = None;
        change(&mut name);
        if let Some(name) = name {
            add(&name);
        }
    });
    let typed = RwSignal::new(String::new());
    let add_typed = move |_| {
        let name = typed.get();
        add(&name);
        typed.set(String::new());
    };
    view! {
        <ul class="in-force" aria-label="Powers and traits">
            <For each=keys key=String::clone let:key><PowerRow powers own=key /></For>
        </ul>
        <Select label="Add a power or trait" value=picked options=others />
        <div class="row">
            <PlainField label="Name of another power" placeholder="Another, by name" value=typed class="unlabelled grow" />
            <Button label="Add the power" disabled=move || typed.read().trim().is_empty() on:click=add_typed>"Add"</Button>
        </div>
    }
}

#[component]
fn PowerRow(powers: Binding<Vec<String>>, own: String) -> impl IntoView {
    let (title, own) = (isolated(&own), StoredValue::new(own));
    let is_it = move |name: &String| own.try_with_value(|own| key(name) == *own) == Some(true);
    let name = Memo::new(move |_| powers.get().into_iter().find(is_it).unwrap_or_default());
    let stepped = move |by: i32| {
        let known = KnownPower::named(&name.get())?;
        let grade = known.grade + by;
        known.source.values.contains(&grade).then(|| KnownPower { grade, ..known }.title())
    };
    let step = move |by: i32| {
        if let Some(new) = untrack(|| stepped(by)) {
            powers.update(move |powers| {
                powers.iter_mut().filter(|name| is_it(name)).for_each(|name| name.clone_from(&new))
            });
        }
    };
    let grade = move || KnownPower::named(&name.get()).map_or(0, |known| known.grade);
    let stepper = (untrack(grade) > 0).then(|| view! {
        <Stepper label=title.clone() can_lower=move || stepped(-1).is_some() can_raise=move || stepped(1).is_some() on_step=step><b>{grade}</b></Stepper>
    });
    view! {
        <li class="line">
            <NameAndAside name=title.clone() aside=move || words(&name.get()) />
            {stepper}
            <IconButton icon=IconKind::Close label=format!("Remove {title}") on:click=move |_| powers.update(move |powers| powers.retain(|name| !is_it(name))) />
        </li>
    }
}

#[component]
pub(crate) fn ReductionFields(reduction: Binding<[i32; 2]>) -> impl IntoView {
    let field = move |&pool: &Pool| {
        let (label, value) =
            (format!("{} reduction", pool.label()), bind!(reduction[pool.index()]).blank_at_zero());
        view! { <OptionalNumberField label value range=0..=99 placeholder="0" /> }
    };
    Pool::ALL.iter().map(field).collect_view()
}

#[component]
pub(crate) fn FoePowers(foe: Binding<Foe>) -> impl IntoView {
    let powers = foe.map(
        |foe| items(&foe.traits, ',').map(String::from).collect(),
        |foe, powers: Vec<String>| foe.traits = powers.join(", "),
    );
    view! {
        <Section title="Powers and traits">
            <PowerList powers />
            <div class="fields"><ReductionFields reduction=bind!(foe.reduction) /></div>
        </Section>
    }
}

/// Those of the character that is being played.
#[component]
pub(crate) fn SheetPowers() -> impl IntoView {
    let panel = use_panel();
    let powers = Memo::new(move |_| match &panel.roller.read().character.sheet {
        Sheet::D616(sheet) => sheet.powers.clone(),
        _ => Vec::new(),
    });
    let row = |name: &String| view! { <li class="line"><NameAndAside name=isolated(name) aside=words(name) /></li> };
    view! {
        <Show when=move || !powers.read().is_empty()>
            <Section title="Powers and traits">
                <ul class="in-force">{move || powers.get().iter().map(row).collect_view()}</ul>
            </Section>
        </Show>
    }
}

#[component]
pub(crate) fn PowerOptions(power: Binding<Power>) -> impl IntoView {
    let mut options = vec![(String::new(), String::from("None"))];
    options.extend(elements().map(|(name, source)| {
        (name.into(), format!("{}: {}", capitalised(name), source.name.to_lowercase()))
    }));
    view! {
        <Show when=move || power.with(|own| own.stat.is_some())>
            <Select label="Element, for a Fantastic hit" value=bind!(power.damage_type) options=options.clone() />
        </Show>
        <ChipGroup>
            <Toggle label="Concentration" value=bind!(power.concentrates) />
            <Show when=move || power.with(|own| own.stat.is_some() && own.dice.is_empty())>
                <Toggle label="Half damage" value=bind!(power.halves) />
            </Show>
        </ChipGroup>
    }
}
