//! One combatant's numbers, and all that can be done about it.

use leptos::prelude::*;

use super::super::foe_card::FoeCard;
use super::super::member_editor::MemberEditor;
use super::actions::FoeActions;
use super::at_table::GuiseFields;
use super::initiative::InitiativeMarks;
use super::open::OpenEncounter;
use crate::app::components::{Button, ButtonKind, Hint, IndexSelect, LinkButton, WhileSome};
use crate::app::features::{ConditionPicker, EffectChips};
use crate::check::Check;
use crate::commands::encounter;
use crate::creature::{Change, PlayState};

use crate::id::StatId;
use crate::play::SharedCharacter;
use crate::play::encounter::{Combatant, Participant};

use crate::text::{number, signed};

#[component]
pub(super) fn Details(open: OpenEncounter, participant: Memo<Participant>) -> impl IntoView {
    let combatant = open.combatant(participant);
    let first = participant.get_untracked();
    let (who, is_foe, fallen) = (first.id, first.is_foe(), first.fallen);
    let in_play = Memo::new(move |_| combatant.get().in_play);
    let stat_key = move |(stat, name, total): (StatId, String, i32)| {
        let roll = move |_| {
            open.throw(move |device, id, dice| {
                encounter::roll_stat(device, id, who, stat, &Check::blank(open.system), dice)
            });
        };
        view! { <button type="button" class="key" on:click=roll>{format!("{name} {}", signed(total))}</button> }
    };
    let on_change = move |change: Change| {
        open.run(&|device, id| match &change {
            Change::Gain(source) => encounter::gain(device, id, &[who], source),
            _ => encounter::change(device, id, who, &change),
        })
    };
    let resume = move |_| open.finish(&|device, id| encounter::resume(device, id, who));
    let set_fallen =
        move |_| open.finish(&|device, id| encounter::set_fallen(device, id, who, !fallen));
    let picker = move |character| {
        view! { <ConditionPicker character on_change on_done=move || open.close() starts_turns=false /> }
    };
    let remove = move |_| open.finish(&|device, id| encounter::remove(device, id, who));

    let member = open.records.peek(|store| store.member(who.owner()));
    let edit = move |member: SharedCharacter| {
        open.ask(member.character().title(), move || {
            view! { <MemberEditor member=member.clone() on_done=move || open.close() /> }
        });
    };
    let restore = move |_| {
        open.finish(&|device, id| {
            encounter::change(device, id, who, &Change::Replace(PlayState::default()))
        });
    };
    let mut others = open.order.get_untracked().participants;
    others.retain(|other| other.id != who && other.initiative.is_some());
    let mut places = vec![String::from("Where it is")];
    places.extend(others.iter().map(|other| format!("Before {}", other.name)));
    let move_before = move |place: usize| {
        if let Some(other) = place.checked_sub(1).and_then(|index| others.get(index)) {
            open.finish(&|device, id| encounter::move_before(device, id, who, other.id));
        }
    };
    view! {
        <div class="row even">
            {first.delaying.then(|| view! { <Button kind=ButtonKind::Primary on:click=resume>"Act now"</Button> })}
            {in_play.read_untracked().is_some().then(|| view! {
                <Button kind=ButtonKind::Inviting on:click=move |_| open.ask_about(participant.get(), picker)>"Conditions"</Button>
            })}
            <Button on:click=set_fallen>{if fallen { "Back in the fight" } else { "Out of the fight" }}</Button>
        </div>
        {if is_foe { view! { <FoeCard combatant /> }.into_any() } else { view! { <Defenses combatant /> }.into_any() }}
        {is_foe.then(|| view! {
            <div class="condition-keys" role="group" aria-label="Checks">
                {move || combatant.read().stats().into_iter().map(stat_key).collect_view()}
            </div>
            <FoeActions open participant />
            <GuiseFields open participant />

        })}
        <WhileSome value=in_play let:character><EffectChips character on_change /></WhileSome>
        <InitiativeMarks open participant />
        <IndexSelect label="Place in the order" options=places chosen=Some(0) on_pick=move_before />
        <div class="row even">
            {is_foe.then(|| view! { <LinkButton href=format!("#/gm/combatant/{who}")>"Edit this foe"</LinkButton> })}
            {member.clone().filter(|own| own.totals().is_some()).map(|typed| view! {
                <Button on:click=move |_| edit(typed.clone())>"Edit"</Button>
            })}
            {member.is_some_and(|own| own.entered.is_some()).then(|| view! { <Button on:click=restore>"Back to full"</Button> })}
            <Button kind=ButtonKind::Danger on:click=remove>"Remove"</Button>
        </div>
    }
}

#[component]
pub(super) fn Defenses(combatant: Memo<Combatant>) -> impl IntoView {
    let cell = |(_, name, total): (StatId, String, i32)| {
        view! { <li><b>{number(total)}</b> " " <span>{name}</span></li> }
    };
    view! {
        <ul class="key-stats">{move || combatant.read().defenses().into_iter().map(cell).collect_view()}</ul>
        <Show when=move || combatant.read().in_play.is_none()>
            <Hint>"This player keeps their own hit points and conditions."</Hint>
        </Show>
    }
}
