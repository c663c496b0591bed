//! Picking the foes that a roll is at, and what became of it.

use leptos::prelude::*;

use super::about_table;
use crate::app::components::{Button, ButtonKind, Chip, ChipGroup};
use crate::app::context::{PanelState, use_panel, use_records};
use crate::app::platform;
use crate::choice::Choice;
use crate::commands::table;
use crate::id::{CombatantId, RollId};
use crate::play::RollRecord;
use crate::play::table::{Delivery, Post, PostKind, Reach, Spread, darts_for};
use crate::queries;
use crate::storage::Store;
use crate::text::{isolated, joined};

/// The foes that this device's player can aim at.
fn foes_in_view(store: &Store) -> Vec<(CombatantId, String)> {
    let order = queries::own_place(store).map(|(order, _)| order);
    order.iter().flat_map(|order| order.foes()).map(|foe| (foe.id, foe.name.clone())).collect()
}

/// In the panel, in place of the target's numbers.
#[component]
pub(crate) fn AimAtFoes() -> impl IntoView {
    let (panel, records) = (use_panel(), use_records());
    let has_foes = about_table(records, |store| !foes_in_view(store).is_empty());
    let reach = Memo::new(move |_| {
        let plan =
            panel.plan.get().transpose().ok().filter(|_| has_foes.get() && !panel.is_typed())?;
        Reach::of_next(&panel.character().read(), &panel.next.read(), plan.as_ref())
    });
    let is_judged = Memo::new(move |_| {
        reach.read().as_ref().is_some_and(|own| !own.defense.is_empty())
            && records.query(|store| !queries::aimed_at(store, Spread::One).is_empty())
    });
    let chosen = Memo::new(move |_| (panel.setup.read().stat, panel.intent.get()));
    // A number that was typed for another foe, or the usual one, would give a verdict of its own.
    let drop_target = move |&(_, is_judged): &(_, bool), _: Option<&_>, _| {
        if is_judged {
            panel.adjust(|setup| {
                setup.situation.forget_target();
                setup.last_ac = None;
            });
        }
    };
    Effect::watch(move || (chosen.get(), is_judged.get()), drop_target, true);
    // A defense is picked for one attack or power.
    let drop_defense = move |_: &_, _: Option<&_>, _| {
        if records.peek(queries::table).is_some_and(|table| !table.aim.defense.is_empty()) {
            records.run(|device| table::change_aim(device, |aim| aim.defense.clear()));
        }
    };
    Effect::watch(move || chosen.get(), drop_defense, false);
    let facing = about_table(records, queries::conditions_faced);
    Effect::watch(move || facing.get(), move |now, _, _| panel.facing.set(now.clone()), true);
    on_cleanup(move || _ = panel.facing.try_set(Vec::new()));
    view! {
        <Show when=move || reach.read().is_some()>
            <FoeChips reach lead=Signal::stored("At") on_aim=|| {} />
            <Defenses reach />
        </Show>
    }
}

#[component]
fn FoeChips(
    reach: Memo<Option<Reach>>,
    lead: Signal<&'static str>,
    #[prop(into)] on_aim: Callback<()>,
) -> impl IntoView {
    let records = use_records();
    let foes = about_table(records, foes_in_view);
    let spread =
        Memo::new(move |_| reach.read().as_ref().map(|own| own.spread).unwrap_or_default());
    let aimed = Memo::new(move |_| {
        let spread = spread.get();
        records.query(|store| queries::aimed_at(store, spread))
    });
    let chip = move |(foe, name): (CombatantId, String)| {
        let darts = Memo::new(move |_| {
            let darts = reach.read().as_ref().map_or(0, |own| own.darts);
            Some(darts_for(&aimed.read(), darts, foe)).filter(|&count| count > 0)
        });
        let toggle = move |_| {
            let spread = spread.get_untracked();
            records.run(|device| table::change_aim(device, |aim| aim.toggle(spread, foe)));
            on_aim.run(());
        };
        view! {
            <Chip pressed=move || aimed.read().contains(&foe) on:click=toggle>
                {name} {move || darts.get().map(|count| format!(" ×{count}"))}
            </Chip>
        }
    };
    let clear = move |_| records.run(|device| table::change_aim(device, |aim| aim.foes.clear()));
    view! {
        <ChipGroup label="Aim at" class="aim">
            <span class="aside">{move || lead.get()}</span>
            <For each=move || foes.get() key=Clone::clone children=chip />
            <Show when=move || spread.get() == Spread::Divided>
                <Button kind=ButtonKind::Quiet on:click=clear>"Clear"</Button>
            </Show>
        </ChipGroup>
    }
}

/// In a game whose attacks may go against any of several.
#[component]
fn Defenses(reach: Memo<Option<Reach>>) -> impl IntoView {
    let (records, defenses) =
        (use_records(), use_panel().system.get_untracked().terms().foe_defenses);
    let picked = about_table(records, |store| queries::table(store).map(|own| own.aim.defense));
    let chosen = Memo::new(move |_| {
        let usual = reach.get().map(|own| own.defense).filter(|own| defenses.contains(&&**own))?;
        Some(picked.get().filter(|own| !own.is_empty()).unwrap_or(usual))
    });
    let chip = move |&name: &&'static str| {
        let pick = move |_| {
            records.run(|device| table::change_aim(device, |aim| aim.defense = name.into()))
        };
        view! { <Chip pressed=move || chosen.read().as_deref() == Some(name) on:click=pick>{name}</Chip> }
    };
    view! {
        <Show when=move || { defenses.len() > 1 && chosen.read().is_some() }>
            <ChipGroup label="Against which defense">{defenses.iter().map(chip).collect_view()}</ChipGroup>
        </Show>
    }
}

/// Under a result: whom it went to, and a way to aim it or the next one.
#[component]
pub(super) fn AimedResult(id: Signal<RollId>, record: Memo<RollRecord>) -> impl IntoView {
    let (records, panel) = (use_records(), use_context::<PanelState>());
    let news = Memo::new(move |_| {
        let id = id.get();
        records.query(|store| news(store, id))
    });
    let reach = Memo::new(move |_| {
        let record = record.read();
        let who = records.in_play(record.who.filter(|_| panel.is_some() && !record.is_void())?)?;
        let reach = Reach::of(&who, &record)
            .filter(|_| records.query(|store| !foes_in_view(store).is_empty()));
        reach.filter(|own| {
            news.read().is_none() || record.check().is_some() && own.spread == Spread::One
        })
    });
    let send = move || {
        let (id, spread) = (id.get_untracked(), reach.get_untracked().map(|own| own.spread));
        records.run(|device| {
            let foes = queries::aimed_at(&device.store, spread.unwrap_or_default());
            table::aim_roll(device, id, &foes, &mut platform::dice());
            table::change_aim(device, |aim| aim.foes.retain(|_| spread == Some(Spread::One)));
        });
    };
    let is_for_several = move || reach.read().as_ref().is_some_and(|own| own.spread != Spread::One);
    let on_aim = move || {
        if untrack(|| news.read().is_none() && !is_for_several()) {
            send();
        }
    };
    let lead = Signal::derive(move || if news.read().is_some() { "Next at" } else { "At whom?" });
    view! {
        <div class="line" aria-live="polite">
            <p class="applied grow">{move || news.get().map(|(words, _)| words)}</p>
            <Show when=move || news.read().as_ref().is_some_and(|(_, is_held)| *is_held)>
                <Button kind=ButtonKind::Inviting on:click=move |_| records.run(table::send_now)>"Send now"</Button>
            </Show>
        </div>
        <Show when=move || reach.read().is_some()>
            <FoeChips reach lead on_aim />
            <Show when=is_for_several>
                <Button kind=ButtonKind::Inviting on:click=move |_| send()>"Send it at them"</Button>
            </Show>
        </Show>
    }
}

/// "At Ghoul: waiting for the verdict.", and whether it is being held to save a message.
fn news(store: &Store, id: RollId) -> Option<(String, bool)> {
    let post = store.get::<Post>(queries::table(store)?.own_key(PostKind::Aimed, id))?;
    let aimed = queries::aimed(store, id)?;
    let ruling = queries::ruling_on(store, &aimed);
    let saves = ruling.as_ref().map_or(&[][..], |own| &own.saves);
    (!aimed.foes.is_empty() || ruling.is_some()).then_some(())?;
    let orders = queries::turn_orders(store);
    let places = orders.iter().flat_map(|(_, order)| &order.places);
    let named = places.filter_map(|place| match saves.iter().find(|(foe, _)| *foe == place.id) {
        Some((_, outcome)) => {
            Some(format!("{} ({})", isolated(&place.name), outcome.label().to_lowercase()))
        }
        None => aimed.foes.contains(&place.id).then(|| isolated(&place.name)),
    });
    let named = Vec::from_iter(named).join(", ");
    let is_held =
        post.delivery == Delivery::Waiting && post.can_wait && queries::is_saving_messages(store);
    let state = match post.delivery {
        _ if is_held => "it goes with End turn",
        Delivery::Waiting => "waiting to be sent",
        Delivery::TooLarge => "too large for a message",
        Delivery::Done if ruling.is_none() => "sent to the GM",
        Delivery::Done if aimed.record.game().terms().multiplies_damage => {
            "its damage and knockback are before any reduction"
        }
        Delivery::Done => "",
    };
    let at = if named.is_empty() { "Judged by the GM".into() } else { format!("At {named}") };
    Some((joined(&[&at, state], ": ") + ".", is_held))
}
