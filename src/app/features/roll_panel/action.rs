//! What there is to choose and to know before a spell, a special strike, an action or a power.

use leptos::prelude::*;

use super::options::target_binding;
use crate::app::components::{Chip, ChipGroup, Toggle};
use crate::app::context::{PanelState, use_panel, use_records};
use crate::app::features::{ActionDetails, DegreeLines, wording};
use crate::app::systems::FactsLoader;
use crate::choice::Choice;
use crate::creature::{Details, Remark};
use crate::play::{Intent, Plan, PlanError};
use crate::queries;
use crate::rules::{Game, Stat};
use crate::systems::pf2e::rider::Carries;
use crate::systems::pf2e::strike::Strike;
use crate::text::{isolated, joined};

/// What the roll button says where there is no check.
pub(super) fn dice_aside(panel: PanelState) -> String {
    let Some(Ok(plan)) = &*panel.plan.read() else { return String::new() };
    let parts = plan.dice.iter().flat_map(|offer| &offer.parts);
    let dice: Vec<_> = parts.map(|part| part.notation.as_str()).collect();
    match &plan.action.save {
        _ if !dice.is_empty() => dice.join(" + "),
        Some(save) => format!("DC {} {}", save.dc, isolated(&save.stat)),
        None if verb(panel).is_empty() => "no dice".into(),
        None => String::new(),
    }
}

/// What it says in place of "Roll", if anything.
pub(super) fn verb(panel: PanelState) -> &'static str {
    let is_unrolled = || matches!(&*panel.plan.read(), Some(Ok(plan)) if plan.next.is_none() && plan.dice.is_none());
    match &*panel.intent.read() {
        Some(Intent::Cast(cast)) if cast.further.is_none() => "Cast",
        Some(Intent::Activity(..)) if is_unrolled() => "Use",
        _ => "",
    }
}

/// What each degree does, for an action with a check.
#[component]
pub(super) fn CheckDegrees() -> impl IntoView {
    let panel = use_panel();
    let lines = Memo::new(move |_| match &*panel.plan.read() {
        Some(Ok(plan)) if plan.next.is_some() => plan.details.degrees.clone(),
        _ => Vec::new(),
    });
    view! { <DegreeLines lines /> }
}

/// The traits and runes of the chosen weapon.
#[component]
pub(super) fn StrikeDetails() -> impl IntoView {
    let panel = use_panel();
    let details = move || {
        let (roller, next) = (panel.roller.read(), panel.next.read());
        let strike =
            roller.character.pathfinder().and_then(|sheet| sheet.strike_of(&next.pending.stat));
        strike.filter(|_| panel.intent.read().is_none()).map(Strike::details).unwrap_or_default()
    };
    view! { <ActionDetails details=Signal::derive(details) /> }
}

#[component]
pub(super) fn ActionChoices() -> impl IntoView {
    let (panel, records) = (use_panel(), use_records());
    let plan = Memo::new(move |_| panel.plan.get().and_then(Result::ok).unwrap_or_default());
    let needs_table = move || match &*panel.intent.read() {
        Some(Intent::Cast(_)) => true,
        Some(Intent::Rider(id, _)) => {
            panel.roller.read().rider(*id).is_some_and(|each| each.carries != Carries::Nothing)
        }
        _ => false,
    };
    let ranks = Signal::derive(move || {
        let plan = plan.read();
        plan.options
            .ranks
            .iter()
            .map(|&rank| (format!("Rank {rank}"), rank == plan.options.rank))
            .collect()
    });
    let pick_rank = move |place: usize| {
        let rank = plan.read_untracked().options.ranks[place];
        panel.change_cast(|cast| cast.rank = rank);
    };
    let variants = Signal::derive(move || {
        let plan = plan.read();
        let variants = plan.options.variants.iter().enumerate();
        variants.map(|(place, name)| (name.clone(), place == plan.options.variant)).collect()
    });
    let pick_variant = move |place| {
        panel.change_intent(|intent| match intent {
            Intent::Activity(_, alternative) => *alternative = place,
            other => other.cast_mut().into_iter().for_each(|cast| cast.variant = Some(place)),
        })
    };
    let cast = Memo::new(move |_| {
        panel.intent.read().as_ref().and_then(Intent::cast).cloned().unwrap_or_default()
    });
    let further = move |(place, words): (usize, String)| {
        let pick = move |_| {
            panel.change_cast(|cast| cast.further = (cast.further != Some(place)).then_some(place))
        };
        view! { <Chip pressed=move || cast.read().further == Some(place) on:click=pick>{words}</Chip> }
    };
    let furthers = Memo::new(move |_| plan.read().options.further.clone());
    let use_slot = move |_| panel.change_cast(|cast| cast.with_slot = !cast.with_slot);
    let on_ally = move || cast.read().on_ally;
    let give = move |_| panel.change_cast(|cast| cast.on_ally = !cast.on_ally);
    // A check's degrees go under its target's numbers, which have to stay in view.
    let details = move || {
        let plan = plan.read();
        let degrees = if plan.next.is_some() { Vec::new() } else { plan.details.degrees.clone() };
        Details { degrees, ..plan.details.clone() }
    };
    let about = move || match (&*panel.plan.read(), &*panel.intent.read()) {
        (Some(Ok(plan)), Some(_)) => {
            let is_passed = records.query(|store| {
                plan.flat_check.is_some() && queries::has_passed_flat_check(store, plan)
            });
            about(plan, panel.system.get_untracked().game(), is_passed)
        }
        (Some(Err(refusal)), _) => refusal.to_string(),
        _ => String::new(),
    };
    view! {
        <Show when=needs_table>
            <FactsLoader facts=panel.spells />
        </Show>
        <Show when=move || plan.read().shortage.is_some()>
            <ChipGroup>
                <p class="shortage">{move || plan.read().shortage.clone()}</p>
                <Toggle label="Go ahead anyway" value=panel.overrule />
            </ChipGroup>
        </Show>
        {move || Some(about()).filter(|text| !text.is_empty()).map(|text| view! { <p class="hint">{text}</p> })}
        <CarriedSpells />
        <Picks label="Variant" options=variants on_pick=pick_variant />
        <Picks label="Rank" options=ranks on_pick=pick_rank />
        <StatAndDc />
        <ActionDetails details=Signal::derive(details) />
        <Show when=move || !furthers.read().is_empty()>
            <ChipGroup label="Further dice" class="one-line">
                <span class="aside">"Further dice"</span>
                {move || furthers.get().into_iter().enumerate().map(further).collect_view()}
            </ChipGroup>
        </Show>
        <Show when=move || plan.read().options.can_use_slot>
            <ChipGroup><Chip pressed=move || cast.read().with_slot on:click=use_slot>"Pay with one charge and a slot"</Chip></ChipGroup>
        </Show>
        <Show when=move || plan.read().options.can_be_given>
            <ChipGroup><Chip pressed=on_ally on:click=give>"On an ally"</Chip></ChipGroup>
        </Show>

    }
}

fn about(plan: &Plan, game: &Game, has_passed: bool) -> String {
    let action = &plan.action;
    if let Some(rank) = plan.lacks {
        let rank = rank.to_lowercase();
        return format!("The extra healing at this DC needs {rank} proficiency in Medicine.");
    }
    let against =
        action.save.as_ref().map(|save| wording::called_save(save, game) + ".").unwrap_or_default();
    let remark = match action.remark {
        Some(Remark::BuffOn) => "It switches its effect on.".into(),
        Some(remark @ (Remark::Unknown | Remark::Incomplete)) => {
            format!("{} See Options.", remark.label())
        }
        remark => remark.map_or("", Choice::label).into(),
    };
    let flat_check = plan.flat_check.map(|dc| {
        if has_passed {
            "Its flat check is passed.".into()
        } else {
            format!("A DC {dc} flat check comes first.")
        }
    });
    joined(&[&against, &remark, &isolated(&action.note), &flat_check.unwrap_or_default()], " ")
}

/// The spells that a special strike can carry, until one is chosen.
#[component]
fn CarriedSpells() -> impl IntoView {
    let panel = use_panel();
    let ways = Memo::new(move |_| {
        let Some(Intent::Rider(id, _)) = *panel.intent.read() else { return None };
        (*panel.plan.read() == Some(Err(PlanError::NeedsSpell))).then_some(())?;
        let roller = panel.roller.read();
        Some(Intent::of_rider(&roller, roller.rider(id)?, &*panel.spells.get()?))
    });
    let chip = move |way: Intent| {
        let name = way.cast().map(|cast| match cast.listed {
            0 => isolated(&cast.spell),
            _ => format!("{}, rank {}", isolated(&cast.spell), cast.rank),
        });
        let choose = move |_| panel.change_intent(|intent| intent.clone_from(&way));
        view! { <Chip pressed=false on:click=choose>{name}</Chip> }
    };
    view! {
        <Show when=move || ways.read().is_some()>
            <ChipGroup label="Spell">
                {move || ways.get().into_iter().flatten().map(chip).collect_view()}
            </ChipGroup>
        </Show>
    }
}

#[component]
fn StatAndDc() -> impl IntoView {
    let panel = use_panel();
    let target = target_binding(*panel);
    let choices = Memo::new(move |_| match &*panel.intent.read() {
        Some(intent) if panel.has_check() => {
            let roller = panel.roller.read();
            (intent.stats(&roller), intent.dcs(&roller.in_play, &panel.next.read().pending.stat))
        }
        _ => (Vec::new(), Vec::new()),
    });
    let stats = Signal::derive(move || {
        let chosen = panel.next.read().setup.stat;
        let option = |stat: &Stat| (isolated(&stat.name), Some(stat.id) == chosen);
        choices.read().0.iter().map(option).collect()
    });
    let pick_stat = move |place: usize| {
        let Some(intent) = panel.intent.get_untracked() else { return };
        let stat = choices.read_untracked().0[place].clone();
        panel.set_up(|setup| intent.choose_stat(&panel.character().read_untracked(), &stat, setup));
    };
    let dcs = Signal::derive(move || {
        choices.read().1.iter().map(|&dc| (format!("DC {dc}"), target.get() == Some(dc))).collect()
    });
    let pick_dc = move |place: usize| {
        let dc = choices.read_untracked().1[place];
        target.set(Some(dc));
    };
    view! {
        <Picks label="Rolled with" options=stats on_pick=pick_stat class="one-line" />
        <Picks label="Difficulty" options=dcs on_pick=pick_dc />
    }
}

/// Chips of which one is chosen, where there is a choice.
#[component]
fn Picks(
    label: &'static str,
    /// The words of each, and whether it is the chosen one.
    options: Signal<Vec<(String, bool)>>,
    #[prop(into)] on_pick: Callback<usize>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let options = Memo::new(move |_| options.get());
    let chip = move |(place, (words, pressed)): (usize, (String, bool))| {
        view! { <Chip pressed on:click=move |_| on_pick.run(place)>{words}</Chip> }
    };
    view! {
        <Show when=move || { options.read().len() > 1 }>
            <ChipGroup label class>
                {move || options.get().into_iter().enumerate().map(chip).collect_view()}
            </ChipGroup>
        </Show>
    }
}
