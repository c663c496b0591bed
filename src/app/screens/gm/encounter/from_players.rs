//! Players' rolls at foes, judged and ready to apply.

use leptos::prelude::*;

use super::super::shares::outlook;
use super::open::OpenEncounter;
use crate::app::components::{
    Button, ButtonKind, Chip, ChipGroup, Hint, IconButton, IconKind, Segments, choice_options,
};
use crate::app::features::table::about_table;
use crate::app::features::wording;
use crate::check;
use crate::commands::table;
use crate::id::CombatantId;
use crate::play::encounter::Participant;
use crate::play::table::{Aim, PostKey, Spread};
use crate::queries;
use crate::queries::WaitingRoll;
use crate::rules::{Hit, Pool};
use crate::text::{isolated, joined};

#[component]
pub(super) fn FromPlayers(open: OpenEncounter) -> impl IntoView {
    let rolls = about_table(open.records, move |store| {
        let is_here =
            queries::hosted_table(store).and_then(|_| queries::table_fight(store)) == Some(open.id);
        if is_here { queries::rolls_for_the_gm(store) } else { Vec::new() }
    });
    Effect::watch(move || rolls.track(), move |_, _, _| open.panel_grew.notify(), false);
    let row = move |first: WaitingRoll| {
        let key = first.key;
        let roll = Memo::new(move |last| {
            rolls.read().iter().find(|own| own.key == key).or(last).unwrap_or(&first).clone()
        });
        let miss = move || {
            view! {
                <p class="hint">{move || sentence(open, &roll.read())}</p>
                <DefenseChips open key />
            }
        };
        view! { <Show when=move || roll.read().is_waiting() fallback=miss><PlayerRoll open roll /></Show> }
    };
    view! { <For each=move || rolls.get() key=|own| own.key children=row /> }
}

fn name_of(open: OpenEncounter, foe: CombatantId) -> String {
    open.order.read_untracked().participant(foe).map(|own| isolated(&own.name)).unwrap_or_default()
}

/// "Ash, Rapier at Ghoul: 21 against AC 16, hit, 9 damage."
fn sentence(open: OpenEncounter, roll: &WaitingRoll) -> String {
    let mut record = roll.record.clone();
    if let [foe] = roll.foes[..] {
        let usual = open.system.game().attacked_defenses[0];
        let defense = Some(&roll.reach.defense).filter(|own| !own.is_empty() && *own != usual);
        let defense = defense.map(|own| format!("’s {own}")).unwrap_or_default();
        record.label = format!("{} at {}{defense}", record.label, name_of(open, foe));
    }
    let unmet = roll.judged.iter().flat_map(|judged| &judged.unmet);
    let listed = open.system.fight().sources();
    let names = unmet.filter_map(|id| listed.iter().find(|own| own.id == *id));
    let names = Vec::from_iter(names.map(|source| &*source.name)).join(", ");
    let remark = (!names.is_empty())
        .then(|| format!("Its dice do not count {names}: the player can edit the roll."));
    joined(&[&wording::sentence(&record), &remark.unwrap_or_default()], " ")
}

#[component]
fn PlayerRoll(open: OpenEncounter, roll: Memo<WaitingRoll>) -> impl IntoView {
    let WaitingRoll { key, reach, record, foes, .. } = roll.get_untracked();
    let pool = RwSignal::new(record.check().map(|own| own.pool).unwrap_or_default());
    let (spread, aim) =
        (reach.spread, RwSignal::new(Aim { spread: Spread::Each, foes, ..Aim::default() }));
    let aimed = Memo::new(move |_| roll.read().foes.clone());
    Effect::watch(move || aimed.get(), move |foes, _, _| aim.write().foes.clone_from(foes), false);
    // As it would be at the foes that are ticked.
    let shown = Memo::new(move |_| {
        let foes = aim.get().foes;
        open.records
            .query(|store| queries::judge(store, key, Some(&foes)))
            .unwrap_or_else(|| roll.get())
    });
    let is_redirecting = RwSignal::new(false);
    let asks_whom =
        move || spread == Spread::One && (aimed.read().is_empty() || is_redirecting.get());
    let deal = move |foes: Vec<CombatantId>| {
        is_redirecting.set(false);
        let pool = pool.get_untracked();
        open.run(&|device, id| table::deal_hit(device, id, key, &foes, pool));
    };
    let force_save = move |_| {
        let foes = aim.get_untracked().foes;
        open.throw(move |device, id, dice| table::force_save(device, id, key, &foes, dice));
    };
    let deals = Memo::new(move |_| {
        let shown = shown.read();
        match (shown.harms, shown.outdated.is_empty()) {
            (true, true) => Some("Deal it"),
            (true, false) => Some("Deal it instead"),
            (false, false) if shown.save.is_none() => Some("Take it back"),
            (false, _) => None,
        }
    });
    let lands = Memo::new(move |_| landing(open, &shown.read(), pool.get()));
    let has_no_foe = move || aim.read().foes.is_empty();
    let dismiss = move |_| open.records.run(|device| table::dismiss(device, key));
    let foe_button = move |foe: Participant| view! { <FoeButton open key foe on_deal=deal /> };
    let foe_chip = move |foe: Participant| {
        view! {
            <Chip pressed=move || aim.read().foes.contains(&foe.id) on:click=move |_| aim.update(|aim| aim.toggle(Spread::Each, foe.id))>
                {foe.name}
            </Chip>
        }
    };

    view! {
        <div class="from-player item stack" role="group" aria-label="From a player">
            <div class="line">
                <p class="grow">{move || sentence(open, &roll.read())} " " <b>{lands}</b></p>
                <IconButton icon=IconKind::Close label="Put this roll away" on:click=dismiss />
            </div>
            <DefenseChips open key />
            <Show when=move || roll.read().lacks_dice><Hint>
                "They are rolling the damage."
                {move || (!roll.read().outdated.is_empty()).then_some(" What was dealt stands until then.")}
            </Hint></Show>
            <Show when=move || roll.read().harms && { open.system.fight().pools().len() > 1 }>
                <Segments label="Which pool" value=pool options=choice_options() />
            </Show>
            <Show when=asks_whom>
                <ChipGroup label="Deal it to">
                    <span class="aside">"Deal it to"</span>
                    <For each=move || open.fighting(true) key=|foe| foe.id children=foe_button />
                </ChipGroup>
            </Show>
            <Show when=move || spread != Spread::One>
                <ChipGroup label="Whom it reaches">
                    <For each=move || open.fighting(true) key=|foe| foe.id children=foe_chip />
                </ChipGroup>
            </Show>
            <Show when=move || !asks_whom()>
                <div class="row even">
                    <Show when=move || spread == Spread::One>
                        <Button kind=ButtonKind::Quiet opens=is_redirecting>"Another foe"</Button>
                    </Show>
                    <Show when=move || deals.get().is_some()>
                        <Button class="hurt" disabled=has_no_foe on:click=move |_| deal(aim.get_untracked().foes)>
                            {move || deals.get()}
                        </Button>
                    </Show>
                    <Show when=move || shown.read().save.is_some()>
                        <Button kind=ButtonKind::Primary disabled=has_no_foe on:click=force_save>"They save"</Button>
                    </Show>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn DefenseChips(open: OpenEncounter, key: PostKey) -> impl IntoView {
    let chips = about_table(open.records, move |store| queries::defense_chips(store, key));
    let chip = move |check::Chip { condition, label, is_on }| {
        let toggle =
            move |_| open.records.run(|device| table::toggle_defense_chip(device, key, &condition));
        view! { <Chip pressed=is_on on:click=toggle>{label}</Chip> }
    };
    view! {
        <Show when=move || !chips.read().is_empty()>
            <ChipGroup label="Its defense">{move || chips.get().into_iter().map(chip).collect_view()}</ChipGroup>
        </Show>
    }
}

/// "Takes 7, leaving 23.", with names where there are several.
fn landing(open: OpenEncounter, roll: &WaitingRoll, pool: Pool) -> String {
    let line = |(foe, hit): &(CombatantId, Hit)| {
        let hit = Hit { pool, ..hit.clone() };
        let preview =
            open.records.in_play(foe.owner()).and_then(|who| who.preview_hit(&hit, false).ok());
        let name = if roll.hits.len() > 1 { name_of(open, *foe) } else { String::new() };
        let words = match preview.as_ref().filter(|_| !roll.outdated.is_empty()) {
            // What was dealt is still on the foe, so what would be left is not known here.
            Some(preview) => format!("Takes {} in place of what was dealt.", preview.amount),
            None => outlook(Some(&hit), preview.as_ref(), open.system),
        };
        joined(&[&name, &words], ": ")
    };
    Vec::from_iter(roll.hits.iter().map(line)).join(" ")
}

/// It says beforehand how the roll would fare against this foe.
#[component]
fn FoeButton(
    open: OpenEncounter,
    key: PostKey,
    foe: Participant,
    #[prop(into)] on_deal: Callback<(Vec<CombatantId>,)>,
) -> impl IntoView {
    let verdict = about_table(open.records, move |store| {
        queries::judge(store, key, Some(&[foe.id]))
            .map(|own| own.record)
            .filter(|own| own.outcome.is_some())
    });
    view! {
        <Button kind=ButtonKind::Inviting label=foe.name.clone() on:click=move |_| on_deal.run((vec![foe.id],))>
            {foe.name} " " <span class="aside">{move || verdict.read().as_ref().map(wording::verdict)}</span>
        </Button>
    }
}
