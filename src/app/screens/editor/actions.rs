//! What a character can do beyond its game's own lists: a roll, dice, an effect, and what it costs.

use leptos::prelude::*;

use crate::app::components::{
    AddButton, Binding, ChipGroup, EditableList, Hint, ListEntry, ListRows, NumberField, Section,
    Select, TextField, Toggle, bind, bind_variant, or_none,
};
use crate::app::platform;
use crate::app::systems::PowerOptions;
use crate::app::systems::pf2e::editor::riders::RiderFields;
use crate::character::{Character, OwnAction, RolledWith};
use crate::choice::Choice;
use crate::creature::InPlay;
use crate::id::{PowerId, SheetId};
use crate::rules::{Cost, Counter, OwnTotal, Pool, Power, Usage};

#[component]
pub(super) fn Actions(character: Binding<Character>, who: Signal<InPlay>) -> impl IntoView {
    let actions = character.map(Character::own_actions, Character::set_own_actions);
    // Those have a form of their own.
    let actions = actions
        .only(|action| !matches!(action, OwnAction::Power(power) if power.frequency.is_some()));
    let list = EditableList::new(actions, |action| action.id().to_string());
    let make =
        || OwnAction::Power(Power { id: PowerId::random(platform::random()), ..Power::default() });
    view! {
        <Section title="Actions">
            <Hint>"Whatever you do or roll that the rest of the sheet lacks: a power, a special strike, a skill of your own."</Hint>
            <ListRows
                list
                children=move |action, row| {
                    let name = action.map(|action| action.name().to_owned(), OwnAction::rename);
                    view! { <ListEntry row title=name><ActionFields action name character who /></ListEntry> }
                }
            />
            <AddButton list make>"Add an action"</AddButton>
        </Section>
    }
}

#[component]
fn ActionFields(
    action: Binding<OwnAction>,
    name: Binding<String>,
    character: Binding<Character>,
    who: Signal<InPlay>,
) -> impl IntoView {
    let way = action.map(OwnAction::rolled_with, OwnAction::roll_with);
    let has_strikes = character.with_untracked(|character| character.pathfinder().is_some());
    let ways = move || {
        let own = action.with(|action| match action {
            OwnAction::Power(power) => power.own_stat(),
            OwnAction::Strike(_) => None,
        });
        let mut ways = vec![
            (RolledWith::Nothing, "Nothing".to_owned()),
            (RolledWith::OwnTotal, "A total of its own".into()),
        ];
        ways.extend(has_strikes.then(|| (RolledWith::AnyStrike, "Any strike".into())));
        let who = who.read();
        let stats =
            who.stats().iter().filter(|stat| stat.usage == Usage::Rolled && Some(stat.id) != own);
        ways.extend(stats.map(|stat| (RolledWith::Stat(stat.id), stat.name.clone())));
        ways
    };
    let is_strike = Memo::new(move |_| way.get() == RolledWith::AnyStrike);
    let fields = move || {
        if is_strike.get() {
            bind_variant!(action, OwnAction::Strike)
                .map(|rider| view! { <RiderFields rider /> }.into_any())
        } else {
            bind_variant!(action, OwnAction::Power)
                .map(|power| view! { <PowerFields power character who /> }.into_any())
        }
    };
    view! {
        <div class="fields">
            <TextField label="Name" value=name />
            <Select label="Rolled with" value=way options=ways />
        </div>
        {fields}
    }
}

#[component]
fn PowerFields(
    power: Binding<Power>,
    character: Binding<Character>,
    who: Signal<InPlay>,
) -> impl IntoView {
    let effects = move || {
        or_none("Nothing", who.read().creature.effects().map(|each| (each.id, each.title())))
    };
    let amount = power.map(
        |power| power.cost.map_or(1, |cost| cost.amount().cast_signed()),
        |power, amount| power.cost = power.cost.map(|cost| cost.times(amount.unsigned_abs())),
    );
    let costs = move || {
        let amount = amount.get().unsigned_abs();
        let has_focus = who.read().pools().contains(&Pool::Focus);
        let focus = has_focus.then(|| (Cost::Focus(amount), "Focus".into()));
        let counter = |each: Counter| (Cost::Counter(each.id, amount), each.title());
        let counters = character.with(|character| character.counters.clone());
        or_none("Nothing", focus.into_iter().chain(counters.into_iter().map(counter)))
    };
    let has_total = Memo::new(move |_| power.with(|power| power.total.is_some()));
    let total = move || {
        has_total.get().then_some(())?;
        let total = power.part(|power| power.total, |power, total| power.total = Some(total))?;
        Some(view! { <TotalFields total who /> })
    };
    view! {
        <div class="fields">
            {total}
            <TextField label="Its dice" value=bind!(power.dice) />
            <Select label="Turns on" value=bind!(power.effect) options=effects />
            <Select label="Paid from" value=bind!(power.cost) options=costs />
            <Show when=move || power.with(|power| power.cost.is_some())>
                <NumberField label="Cost" value=amount range=0..=999 />
            </Show>
        </div>
        <PowerOptions power system=who.read_untracked().system() />
        <TextField label="What it does" value=bind!(power.note) />
        <Show when=move || power.with(|power| power.heals || !power.dice.is_empty())>
            <ChipGroup><Toggle label="Its dice heal" value=bind!(power.heals) /></ChipGroup>
        </Show>
    }
}

#[component]
fn TotalFields(total: Binding<OwnTotal>, who: Signal<InPlay>) -> impl IntoView {
    let game = who.read_untracked().system().game();
    let scopes = or_none("Other rolls", game.scopes.iter().map(|&scope| (scope, scope.label())));
    let abilities = or_none("No ability", game.abilities.iter().copied().enumerate());
    view! {
        <NumberField label="Total" value=bind!(total.value) />
        <Select label="Counts among" value=bind!(total.scope) options=scopes />
        <Select label="Based on" value=bind!(total.ability) options=abilities />
    }
}
