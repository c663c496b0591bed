//! Everyone in the encounter, in the order of play. Passing the turn wakes two rows.

use leptos::html;
use leptos::prelude::*;

use super::at_table::guise_words;
use super::details::Details;
use super::initiative::ask_initiatives;
use super::open::OpenEncounter;
use super::roster::{ask_who_joins, ask_who_plays};
use super::threat::Threat;
use crate::app::components::{Button, ButtonKind, Hint, IconButton, IconKind, WhileSome};
use crate::app::context::changes_only;
use crate::app::features::{GaugeMeter, HitPointPad, Patient, SystemDie, fight_wording};
use crate::app::platform;
use crate::creature::{Gauge, InPlay, Turn};
use crate::id::{CharacterId, CombatantId};
use crate::play::encounter::{Order, Participant, Phase};
use crate::queries;
use crate::rules::{Pool, Usage};
use crate::text::{fold, joined, number};

/// What a row shows of the order, which passing the turn leaves as it is.
#[derive(Clone, PartialEq)]
struct Place {
    id: CombatantId,
    owner: Option<CharacterId>,
    name: String,
    is_foe: bool,
    initiative: Option<i32>,
    fallen: bool,
    delaying: bool,
    typed_armor: Option<i32>,
    /// How players see a foe, in words.
    guise: String,
}

/// What a row shows of its creature.
#[derive(Default, PartialEq)]
struct Look {
    armor: Option<i32>,
    /// Where attacks go against several defenses, the usual ones, and any reductions.
    numbers: String,
    /// Each condition with what is left of it.
    tags: Vec<(String, String)>,
    gauges: Vec<Gauge>,
}

/// The defense that all attacks go against, in a system that has one.
fn armor_name(open: OpenEncounter) -> &'static str {
    let [melee, ranged] = open.system.game().attacked_defenses;
    if melee == ranged { melee } else { "" }
}

fn places_in(order: &Order, armor: &str) -> Vec<Place> {
    let place = |each: &Participant| Place {
        id: each.id,
        owner: each.owner(),
        name: each.name.clone(),
        is_foe: each.is_foe(),
        initiative: each.initiative.map(|own| own.total),
        fallen: each.fallen,
        delaying: each.delaying,
        typed_armor: each.defenses.get(armor).copied(),
        guise: guise_words(&each.guise),
    };
    order.participants.iter().map(place).collect()
}

fn look_of(who: &InPlay, armor: &str) -> Look {
    let has_several = armor.is_empty();
    let armor = who.stats().iter().find(|stat| stat.usage == Usage::Fixed && stat.name == armor);
    let shown = who.shown_sources().into_iter();
    let attacked = who.fight().game().attacked_defenses.into_iter().filter(|_| has_several);
    let attacked = attacked.filter_map(|name| {
        let stat = who.stats().iter().find(|stat| stat.name == name)?;
        Some((name.split(' ').next()?, who.total(stat)))
    });
    let numbers = attacked.chain(who.reductions()).map(|(name, total)| format!("{name} {total}"));
    Look {
        numbers: Vec::from_iter(numbers).join(" · "),
        armor: armor.map(|stat| who.total(stat)),
        tags: shown
            .map(|each| (each.title, fight_wording::time_left(each.active.duration)))
            .collect(),
        gauges: who.gauges(),
    }
}

#[component]
pub(super) fn OrderList(open: OpenEncounter) -> impl IntoView {
    let armor = fold(armor_name(open));
    let places = changes_only(move || places_in(&open.order.read(), &armor));
    let acting = Selector::new(move || open.order.try_with(|order| order.turn).flatten());
    let out_of_date =
        changes_only(move || open.records.query(|store| queries::out_of_date(store, open.id)));
    let row = move |first: Place| {
        let (id, acting) = (first.id, acting.clone());
        let place = Memo::new(move |last| {
            places.read().iter().find(|each| each.id == id).or(last).unwrap_or(&first).clone()
        });
        let is_old = Memo::new(move |_| out_of_date.read().contains(&id));
        view! { <Row open place is_old is_acting=Memo::new(move |_| acting.selected(&Some(id))) /> }
    };
    let lacks = move |is_foe| {
        places.read().iter().all(|each| each.is_foe != is_foe)
            && open.phase.get() == Phase::Prepared
    };
    view! {
        <div class="order">
            <ol aria-label="Order of play">
                <For each=move || places.get() key=|each| each.id children=row />
            </ol>
            <Show when=move || open.phase.get() == Phase::Running><Threat open /></Show>
            <Show when=move || lacks(true) || lacks(false)>
                <div class="empty">
                    <Show when=move || places.read().is_empty()>
                        <SystemDie system=open.system />
                        <Hint>"Foes and the party line up here, in the order of their initiative."</Hint>
                    </Show>
                    <Show when=move || lacks(false)>
                        <Button kind=ButtonKind::Inviting on:click=move |_| ask_who_plays(open)>"Type the party"</Button>
                    </Show>
                    <Show when=move || lacks(true)>
                        <Button kind=ButtonKind::Primary on:click=move |_| ask_who_joins(open)>"Add foes and players"</Button>
                    </Show>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Row(
    open: OpenEncounter,
    place: Memo<Place>,
    is_acting: Memo<bool>,
    /// Its player's phone may know better.
    is_old: Memo<bool>,
) -> impl IntoView {
    let (Place { id, owner, is_foe, .. }, row) =
        (place.get_untracked(), NodeRef::<html::Li>::new());
    // Starting and ending a turn changes nothing that a row shows.
    let who = Memo::new(move |_| {
        let mut who = open.records.in_play(owner?)?;
        who.state.turn = Turn::default();
        Some(who)
    });
    let look = Memo::new(move |_| {
        who.read().as_ref().map(|who| look_of(who, armor_name(open))).unwrap_or_default()
    });
    Effect::new(move || {
        if is_acting.get() {
            open.panel_grew.track();
            platform::reveal(row);
        }
    });
    let participant = move || open.order.read_untracked().participant(id).cloned();
    let name = move || place.read().name.clone();
    let initiative = move |none: &str| place.read().initiative.map_or_else(|| none.into(), number);
    let ask_initiative = move |_| {
        participant().into_iter().for_each(|own| ask_initiatives(open, vec![vec![own]]));
    };
    let show_details = move |_| {
        if let Some(first) = participant() {
            open.show(
                name(),
                move || view! { <Details open participant=open.participant(first.clone()) /> },
            );
        }
    };
    let open_pad = move |pool| {
        if let Some(first) = participant() {
            open.ask_about(first, move |character| {
                view! { <HitPointPad who=Patient::Combatant(open.id, id) character pool on_done=move |_| open.close() /> }
            });
        }
    };
    let aside = move || {
        let state = match *place.read() {
            Place { fallen: true, .. } => "Out of the fight",
            Place { delaying: true, .. } => "Delaying",
            _ => "",
        };
        let armor = place.read().typed_armor.or(look.read().armor);
        let armor = armor.map(|total| format!("{} {}", armor_name(open), number(total)));
        joined(
            &[
                if is_foe { "Foe" } else { "Player" },
                &armor.unwrap_or_default(),
                &look.read().numbers,
                state,
                &place.read().guise,
            ],
            " · ",
        )
    };
    let tag = |(title, left): (String, String)| view! { <span class="tag">{title} " " <small>{left}</small></span> };
    let meter = move |&pool: &Pool| {
        let gauge =
            Memo::new(move |_| look.read().gauges.iter().find(|own| own.pool == pool).copied());
        view! { <WhileSome value=gauge let:gauge><GaugeMeter gauge on_tap=open_pad /></WhileSome> }
    };
    view! {
        <li
            class="participant"
            class:foe=is_foe
            class:fallen=move || place.read().fallen
            aria-current=move || is_acting.get().then_some("step")
            node_ref=row
        >
            <button
                type="button"
                class="initiative"
                aria-label=move || format!("Initiative of {}: {}", name(), initiative("none"))
                on:click=ask_initiative
            >
                {move || initiative("–")}
            </button>
            <button type="button" class="identity" on:click=show_details>
                <span class="name">{name}</span>
                " "
                <span class="aside">{aside}</span>
                " "
                {move || is_old.get().then(|| view! { <span class="badge">"may be out of date"</span> })}
                {move || look.read().tags.iter().cloned().map(tag).collect_view()}
            </button>
            <Show when=move || !look.read().gauges.is_empty()>
                <div class="gauges">
                    {open.system.fight().pools().iter().map(meter).collect_view()}
                    <IconButton
                        icon=IconKind::PlusMinus
                        label=move || format!("Damage or heal {}", name())
                        on:click=move |_| open_pad(Pool::Health)
                    />
                </div>
            </Show>
        </li>
    }
}
