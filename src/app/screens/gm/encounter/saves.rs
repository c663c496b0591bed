//! One save for several foes, the party, or a group of creatures with no sheets.

use std::collections::BTreeSet;
use std::sync::Arc;

use leptos::context::Provider;
use leptos::prelude::*;

use super::super::hit_fields::HitFields;
use super::open::OpenEncounter;
use crate::app::components::{
    Binding, Button, ButtonKind, Chip, ChipGroup, DigitPad, FieldErrors, Hint, Icon, IconKind,
    NumberField, Segments, Toggle, choice_options,
};
use crate::app::features::wording;
use crate::choice::choices;
use crate::commands::{encounter, gm};
use crate::id::CombatantId;
use crate::play::{Call, Mode, RollError};
use crate::rules::Hit;
use crate::text::read_number;

const LARGEST_GROUP: i32 = 50;

choices! {
    enum Savers {
        Foes = "Foes",
        Party = "The party",
        /// Creatures with no sheets, which have one modifier.
        Group = "A group",
    }
}

/// What lasts from one save to the next, since it is usually the same caster's.
#[derive(Clone, Copy)]
struct Terms {
    target: RwSignal<String>,
    hit: RwSignal<Hit>,
    /// The modifier and the number of creatures with no sheet.
    group: [RwSignal<i32>; 2],
}

#[component]
pub(super) fn SavesButton(open: OpenEncounter) -> impl IntoView {
    let blank = Call::new(open.system).with_default();
    let terms = Terms {
        target: RwSignal::new(
            blank.situation.target.map(|own| own.to_string()).unwrap_or_default(),
        ),
        hit: RwSignal::new(blank.hit_or_blank()),
        group: [0, 4].map(RwSignal::new),
    };
    let ask = move |_| {
        terms.hit.update(|hit| *hit = Hit { save: hit.save, ..Hit::of(0, "") });
        open.show(title(open), move || view! { <Saves open terms /> });
    };
    view! {
        <Button class="tool" on:click=ask>
            <Icon kind=IconKind::Bolt />
            {title(open)}
        </Button>
    }
}

/// A chip for each foe in the fight. All are chosen at first.
#[component]
pub(super) fn FoeChips(open: OpenEncounter, chosen: RwSignal<Vec<CombatantId>>) -> impl IntoView {
    let everyone = move || Vec::from_iter(open.fighting(true).iter().map(|foe| foe.id));
    chosen.set(untrack(everyone));
    let has_all = move || everyone().iter().all(|foe| chosen.read().contains(foe));
    view! {
        <Chip pressed=has_all on:click=move |_| chosen.set(if has_all() { Vec::new() } else { everyone() })>"All"</Chip>
        <For each=move || open.fighting(true) key=|foe| foe.id let:foe>
            <Toggle label=foe.name value=Binding::from(chosen).contains(foe.id) />
        </For>
    }
}

#[component]
fn Saves(open: OpenEncounter, terms: Terms) -> impl IntoView {
    let Terms { target: target_text, hit, group: [modifier, count] } = terms;
    let who =
        RwSignal::new(if open.fighting(true).is_empty() { Savers::Group } else { Savers::Foes });
    let errors = FieldErrors::new();
    let (system, chosen, damage_text) = (open.system, RwSignal::default(), RwSignal::default());
    let (target_error, damage_error) = (RwSignal::default(), RwSignal::default());
    let lacks_target =
        move || target_text.read().trim().is_empty() && !damage_text.with(String::is_empty);
    let disabled =
        move || lacks_target() || (who.get() == Savers::Foes && chosen.with(Vec::is_empty));
    let stat_key = move |&stat: &&'static str| {
        let roll = move |_| {
            let Some(target) = typed_number(target_text, target_error) else { return };
            let Some(amount) = typed_number(damage_text, damage_error) else { return };
            let (mut hit, foes) = (hit.get(), chosen.get());
            hit.set_amount(amount);
            let mut call = Call { check: stat.into(), ..Call::new(system) }.against(hit);
            call.situation.target = target;
            match who.get() {
                Savers::Foes => open.throw(move |device, id, dice| {
                    encounter::roll_saves(device, id, &foes, &call, dice)
                }),
                Savers::Party => open.throw_and_call(Arc::new(move |device, _, _| {
                    let issued =
                        gm::issue_save(device, &Call { mode: Mode::Hidden, ..call.clone() });
                    issued.map(Some).map_err(|error| RollError::Refused(error.to_string()))
                })),
                Savers::Group if errors.accepts() => {
                    let (modifier, count) = (modifier.get(), count.get());
                    open.throw(move |device, id, dice| {
                        encounter::roll_group(device, id, &call, modifier, count, dice)
                    });
                }
                Savers::Group => {}
            }
        };
        view! { <Button kind=ButtonKind::Primary disabled on:click=roll>{stat}</Button> }
    };
    let in_play = |foe| open.records.peek(|store| store.combatant(&foe).in_play);
    let foes = open.fighting(true).into_iter().filter_map(in_play);
    let notable = BTreeSet::from_iter(foes.flat_map(|foe| foe.notable_traits()));
    let label = wording::target_label(&Call::new(system).situation.rules);
    view! {
        <Segments label="Which side saves" value=who options=choice_options() />
        <Show when=move || who.get() == Savers::Foes>
            <ChipGroup label="Who saves"><FoeChips open chosen /></ChipGroup>
        </Show>
        <Show when=move || who.get() == Savers::Group>
            <Provider value=errors>
                <div class="fields">
                    <NumberField label="Their modifier" value=modifier />
                    <NumberField label="Creatures" value=count range=1..=LARGEST_GROUP />
                </div>
            </Provider>
        </Show>
        <div class="save-pads">
            <DigitPad label text=target_text error=target_error />
            <DigitPad label="Damage" text=damage_text error=damage_error />
        </div>
        <HitFields hit=hit.into() system notable=Vec::from_iter(notable) />
        <Show when=lacks_target><Hint>"Damage needs a target."</Hint></Show>
        <div class="save-keys" role="group" aria-label="What they roll">
            {system.terms().foe_saves.iter().map(stat_key).collect_view()}
        </div>
    }
}

/// `None` for a blank. What is no number is said in `error`.
fn typed_number(text: RwSignal<String>, error: RwSignal<String>) -> Option<Option<i32>> {
    let number = read_number(&text.get()).ok().filter(|number| number.is_none_or(|own| own >= 0));
    number.or_else(|| {
        error.set("Type a whole number from 0 to 9999.".into());
        None
    })
}

fn title(open: OpenEncounter) -> String {
    format!("{}s", open.system.terms().save_word)
}
