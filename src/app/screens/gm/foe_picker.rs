//! Finding a foe among the GM's own and the bestiary's, and saying how many of it to add.

use leptos::prelude::*;

use super::foe_card::FoeCard;
use crate::app::components::{
    Button, ButtonKind, Disclosure, ForEachPlace, Hint, IconButton, IconKind, NameAndAside,
    PlainField, Segments, choice_options,
};
use crate::app::context::{use_facts, use_records};
use crate::app::platform;
use crate::app::systems::FactsLoader;
use crate::bestiary::{Bestiary, Listing, Query};
use crate::check::System;
use crate::choice::Choice;
use crate::foe::{Adjustment, Foe};
use crate::id::FoeId;
use crate::play::encounter::{Combatant, SavedFoe};
use crate::text::{counted, fold, joined, number};

const MOST_AT_ONCE: usize = 10;
/// Drawing a row is most of what a keystroke costs.
const ROWS_AT_FIRST: usize = 12;
const MORE_ROWS: usize = 50;

/// The foe, how many of it, and how strong.
pub(super) type Pick = (Foe, usize, Adjustment);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Saved(FoeId),
    /// By its place.
    Bestiary(usize),
}

#[derive(Clone, PartialEq)]
struct Row {
    origin: Origin,
    name: String,
    aside: String,
}

#[component]
pub(super) fn FoePicker(
    system: System,
    #[prop(into)] on_add: Callback<(Pick,)>,
    /// What else is offered until a foe is picked.
    children: ChildrenFn,
) -> impl IntoView {
    let (text, picked) = (RwSignal::new(String::new()), RwSignal::new(None::<Foe>));
    move || {
        match picked.get() {
        None => view! { <FoeSearch system text on_pick=move |_, foe| picked.set(Some(foe)) /> {children()} }
            .into_any(),
        Some(foe) => view! {
            <HowMany foe on_add />
            <Button kind=ButtonKind::Quiet on:click=move |_| picked.set(None)>"Another foe"</Button>
        }
        .into_any(),
    }
    }
}

#[component]
pub(super) fn FoeSearch(
    /// The bestiary is listed where it is this system's.
    system: System,
    text: RwSignal<String>,
    #[prop(into)] on_pick: Callback<(Origin, Foe)>,
    /// With it, the GM's foes of every system are listed.
    #[prop(optional, into)]
    on_delete: Option<Callback<(FoeId,)>>,
) -> impl IntoView {
    let (records, facts) = (use_records(), use_facts::<Bestiary>());
    let has_bestiary = system.game().has_stat_blocks;
    if has_bestiary {
        platform::keep_bestiary_offline();
    }
    let own = Memo::new(move |_| {
        let mut saved = records.all::<SavedFoe>();
        saved.retain(|(_, own)| on_delete.is_some() || own.foe.system == system);
        saved.sort_by_key(|(_, own)| fold(&own.foe.name));
        Vec::from_iter(
            saved.iter().map(|(id, SavedFoe { foe })| (*id, foe.system, Listing::of(foe))),
        )
    });
    let most = RwSignal::new(ROWS_AT_FIRST);
    Effect::watch(move || text.track(), move |_, _, _| most.set(ROWS_AT_FIRST), false);
    let found = Memo::new(move |_| {
        let (own, bestiary) = (own.read(), facts.get().filter(|_| has_bestiary));
        let listed = bestiary.as_ref().map_or(&[][..], |bestiary| bestiary.listings());
        let places = Query::read(&text.read()).find(own.iter().map(|own| &own.2).chain(listed));
        let row = |&place: &usize| match own.get(place) {
            Some((id, its, listing)) => {
                let whose = if on_delete.is_none() { "Yours" } else { its.label() };
                let aside = joined(&[whose, &summary(listing, *its)], " · ");
                Row { origin: Origin::Saved(*id), name: listing.name.clone(), aside }
            }
            None => {
                let (place, listing) = (place - own.len(), &listed[place - own.len()]);
                let aside = joined(&[&summary(listing, system), &listing.traits], " · ");
                Row { origin: Origin::Bestiary(place), name: listing.name.clone(), aside }
            }
        };
        (Vec::from_iter(places.iter().take(most.get()).map(row)), places.len())
    });
    let pick = move |origin| {
        let foe = match origin {
            Origin::Saved(id) => records.peek(|store| store.get::<SavedFoe>(id)).map(|own| own.foe),
            Origin::Bestiary(place) => facts.get_untracked().and_then(|own| own.foe(place)),
        };
        foe.into_iter().for_each(|foe| on_pick.run((origin, foe)));
    };
    let row = move |row: Signal<Row>| {
        let delete = move || {
            let (Row { origin: Origin::Saved(id), name, .. }, Some(on_delete)) =
                (row.get(), on_delete)
            else {
                return None;
            };
            let label = format!("Delete {name}");
            Some(
                view! { <IconButton icon=IconKind::Close label on:click=move |_| on_delete.run((id,)) /> },
            )
        };
        view! {
            <li class="line">
                <button type="button" class="roll-line" on:click=move |_| pick(row.get().origin)>
                    <NameAndAside name=move || row.get().name aside=move || row.get().aside />
                </button>
                {delete}
            </li>
        }
    };
    let status = move || match found.read().1 {
        _ if has_bestiary && facts.get().is_none() && !facts.has_failed() => {
            "Loading the bestiary…".into()
        }
        0 if text.read().trim().is_empty() => "Foes that you save are listed here.".into(),
        0 => "No foe has that name, trait or level.".into(),
        count => counted(count, "foe"),
    };
    let placeholder =
        if has_bestiary { "Name, trait or level: undead 2-4" } else { "Name or level" };
    view! {
        <PlainField label="Search foes" value=text placeholder enterkeyhint="search" class="unlabelled" />
        {has_bestiary.then(|| view! { <FactsLoader facts /> })}
        <p class="hint" aria-live="polite">{status}</p>
        <div class="found-foes stack">
            <ul class="rolls" aria-label="Foes">
                <ForEachPlace each=move || found.get().0 children=row />
            </ul>
            <Show when=move || found.with(|(rows, count)| rows.len() < *count)>
                <Button on:click=move |_| *most.write() += MORE_ROWS>"Show more"</Button>
            </Show>
        </div>
    }
}

/// "Level 2 · AC 17 · 30 HP"
fn summary(listing: &Listing, system: System) -> String {
    let level = listing.level.map(|own| format!("{} {}", system.terms().level_word, number(own)));
    joined(&[&level.unwrap_or_default(), &listing.numbers], " · ")
}

#[component]
pub(super) fn HowMany(
    foe: Foe,
    #[prop(into)] on_add: Callback<(Pick,)>,
    #[prop(default = "How many?".into())] question: String,
) -> impl IntoView {
    let (adjustment, is_adjustable) = (RwSignal::new(Adjustment::Normal), foe.takes_adjustments());
    let (system, foe) = (foe.system, StoredValue::new(foe));
    let combatant = Memo::new(move |_| Combatant::unplaced(&foe.read_value(), adjustment.get()));
    let listing = Memo::new(move |_| Listing::of(&foe.read_value().adjusted(adjustment.get())));
    let key = move |count: usize| {
        let add = move |_| on_add.run(((foe.get_value(), count, adjustment.get()),));
        view! { <button type="button" class="key" aria-label=format!("Add {count}") on:click=add>{count}</button> }
    };
    view! {
        <NameAndAside name=move || listing.get().name aside=move || summary(&listing.read(), system) />
        {is_adjustable.then(|| view! { <Segments label="Adjustment" value=adjustment options=choice_options() /> })}
        <Hint>{question}</Hint>
        <div class="counts">{(1..=MOST_AT_ONCE).map(key).collect_view()}</div>
        <Disclosure title="Its numbers"><FoeCard combatant lists_actions=true /></Disclosure>
    }
}
