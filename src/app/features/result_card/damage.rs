//! An attack's damage: the offer to roll it, and the roll.

use leptos::prelude::*;

use super::{NotationDice, ShownRoll};
use crate::app::components::{Button, ButtonKind, Chip, ForEachPlace, Hint, WhileSome};
use crate::app::context::{use_dice_thrower, use_records};
use crate::app::features::{DegreeLines, wording};
use crate::check;
use crate::commands::{self, rolls};
use crate::creature::InPlay;
use crate::play::RollRecord;
use crate::rules::{Damage, DamageDice, DamageOption, Degree, FollowUp, NotationRoll};
use crate::text::{isolated, joined, number, signed};

#[component]
pub(super) fn RolledDamage(roll: ShownRoll) -> impl IntoView {
    let standing = Memo::new(move |_| roll.record.read().standing_damage().cloned());
    let outdated = Memo::new(move |_| {
        let total =
            roll.record.read().damage.as_ref().filter(|_| standing.read().is_none())?.total();
        Some(format!("The {total} damage rolled before the outcome changed no longer applies."))
    });
    view! {
        {move || outdated.get().map(|note| view! { <Hint>{note}</Hint> })}
        <WhileSome value=standing let:damage><DamageParts roll damage /></WhileSome>
    }
}

/// The save that a spell calls for. One that rode on a strike has dice apart from the strike's.
#[component]
pub(super) fn CalledSave(roll: ShownRoll) -> impl IntoView {
    let damage = Memo::new(move |_| {
        let record = roll.record.read();
        let is_apart = record.action.as_ref()?.save_damage.is_some();
        record.called_save()?.1.filter(|_| is_apart).cloned()
    });
    let lines = Memo::new(move |_| {
        let record = roll.record.read();
        let called =
            record.called_save().zip(record.action.as_ref().filter(|own| !own.degrees.is_empty()));
        called
            .map(|((_, damage), action)| action.degree_lines(damage.is_some()))
            .unwrap_or_default()
    });
    // A common action's outcome is in words already.
    let also = Memo::new(move |_| {
        let record = roll.record.read();
        let words = Degree { share: None, ..record.degree() }.words();
        (!words.is_empty() && record.common_action().is_none()).then_some(words)
    });
    let remarks = Memo::new(move |_| {
        Some(roll.record.read().hit_remarks().join(" ")).filter(|words| !words.is_empty())
    });
    let words = Memo::new(move |_| {
        let save = roll
            .record
            .with(|own| Some(wording::called_save(own.called_save()?.0, own.game().game())))?;
        let amount = damage.read().as_ref().map(|own| format!("{} damage", number(own.total())));
        Some(joined(&[&save, &amount.unwrap_or_default()], ": "))
    });
    view! {
        {move || words.get().map(|words| view! { <p class="called-save">{words}</p> })}
        <DegreeLines lines />
        {move || remarks.get().map(|words| view! { <p><b>{words}</b></p> })}
        {move || also.get().map(|words| view! { <p>"Also " <b>{words}</b> "."</p> })}
        <WhileSome value=damage let:damage><DamageParts roll damage /></WhileSome>
    }
}

#[component]
fn DamageParts(roll: ShownRoll, damage: Signal<Damage>) -> impl IntoView {
    let parts = move || damage.get().parts.into_iter().enumerate().collect();
    let part = move |entry: Signal<(usize, NotationRoll)>| {
        let (part, dice) = (entry.read_untracked().0, Signal::derive(move || entry.get().1));
        let caption = move || {
            let dice = dice.read();
            let amount = joined(&[&number(dice.total()), &isolated(&dice.label)], " ");
            if dice.notation == dice.total().to_string() {
                amount
            } else {
                format!("{} = {amount}", dice.notation)
            }
        };
        view! {
            <div class="damage-part">
                <NotationDice roll dice part />
                <span>{caption}</span>
            </div>
        }
    };
    let floor = move || {
        let least = damage.with(|damage| damage.is_raised_to_floor().then(|| damage.total()))?;
        Some(view! { <Hint>{format!("It deals at least {least}.")}</Hint> })
    };
    let with_first = move || {
        let total = number(damage.read().joined_total()?);
        Some(
            view! { <p><b>{total} " with the first strike."</b> " Weaknesses and resistances count once for both."</p> },
        )
    };
    let note = move |dice: &DamageDice| {
        let (dice, word) =
            (dice.dealt(damage.read().critical), roll.record.read().game().game().lasting_damage);
        let words = joined(&[&dice.formula.to_string(), word, &isolated(&dice.kind.name)], " ");
        view! { <p>"Also " <b>{words}</b> ", at the end of the target's turns. It is not in the total."</p> }
    };
    view! { <div class="damage"><ForEachPlace each=parts children=part /> {floor} {with_first} {move || damage.get().persistent.iter().map(note).collect_view()} {move || damage.get().follow_ups.iter().map(follow_up).collect_view()}</div> }
}

/// "Frost: DC 24 Fortitude save, or slowed 1 …"
fn follow_up(follow_up: &FollowUp) -> impl IntoView + use<> {
    let FollowUp { name, save, dc, note, .. } = follow_up;
    let save = match (isolated(save), follow_up.adds_own_dc) {
        (save, _) if save.is_empty() => save,
        (save, false) => format!("DC {dc} {save} save, or"),
        (save, true) if *dc == 0 => format!("{save} save against your class DC, or"),
        (save, true) => format!("{save} save against your class DC {}, or", signed(*dc)),
    };
    let effect =
        Some(joined(&[&save, &follow_up.effect().words()], " ")).filter(|words| !words.is_empty());
    let words =
        joined(&[&effect.map(|words| words + ".").unwrap_or_default(), &isolated(note)], " ");
    view! { <p><b>{isolated(name)}</b> ": " {words}</p> }
}

/// A button for each way to roll it, then a toggle for each kind of extra damage.
#[component]
pub(super) fn DamageOffers(roll: ShownRoll, character: Signal<InPlay>) -> impl IntoView {
    let (records, thrower) = (use_records(), use_dice_thrower());
    let offers = Memo::new(move |_| roll.record.read().damage_options(&character.read()));
    let is_unrolled = Memo::new(move |_| roll.record.read().standing_damage().is_none());
    let heals = Memo::new(move |_| roll.record.read().dice_heal());
    let button = move |(index, offer): (usize, DamageOption)| {
        let kind = match offer.critical {
            _ if heals.get() => "Healing",
            _ if offer.on_miss => "Splash damage",
            true => "Critical damage",
            false => "Damage",
        };
        let name = joined(&[kind, &offer.variant], " ");
        let dice =
            offer.parts.iter().map(|part| part.notation.as_str()).collect::<Vec<_>>().join(" + ");
        let (kind, shortcut) = if index == 0 && is_unrolled.get() {
            (ButtonKind::Inviting, "d")
        } else {
            (ButtonKind::Plain, "")
        };
        let variant = offer.variant.clone();
        let throw = move |_| {
            let (id, offer) = (roll.id.get_untracked(), offer.clone());
            thrower.throw(
                roll.is_real(),
                move |device, dice| rolls::roll_damage(device, id, &offer, dice),
                drop,
            );
        };
        if variant.is_empty() {
            view! {
                <Button kind class="step" shortcut on:click=throw>
                    <span class="name">{name}</span>
                    " "
                    <span class="aside formula">{dice}</span>
                </Button>
            }
            .into_any()
        } else {
            view! { <Button class="step variant" label=name on:click=throw>{variant}</Button> }
                .into_any()
        }
    };
    let extras = Memo::new(move |_| {
        let who = character.read();
        let attack = who.stat(roll.record.read().stat()).filter(|_| !offers.read().is_empty());
        let effects = attack.into_iter().flat_map(|attack| who.effects_on_damage(attack));
        effects.map(|effect| (effect.id, effect.title())).collect::<Vec<_>>()
    });
    let extra = move |(effect, title): (_, String)| {
        let is_on = move || character.read().is_on(effect);
        let switch = move |_| {
            let change = character.with_untracked(|who| who.switching(effect, !who.is_on(effect)));
            if let Some(owner) = roll.record.with_untracked(RollRecord::owner) {
                records.run(|device| commands::play::change(device, owner, [change]));
            }
        };
        view! { <Chip pressed=is_on on:click=switch>{format!("With {title}")}</Chip> }
    };
    let chips = Memo::new(move |_| roll.record.read().damage_chips(&character.read()));
    let chip = move |first: check::Chip| {
        let condition = first.condition.clone();
        let now = Memo::new(move |_| {
            chips.read().iter().find(|each| each.condition == condition).cloned()
        });
        let switch = move |_| {
            if let (id, Some(chip)) = (roll.id.get_untracked(), now.get_untracked()) {
                records.attempt(|device| rolls::switch_damage_chip(device, id, &chip));
            }
        };
        view! { <Chip pressed=move || now.read().as_ref().is_some_and(|own| own.is_on) on:click=switch>{first.label}</Chip> }
    };
    view! {
        {move || offers.get().into_iter().enumerate().map(button).collect_view()}
        <For each=move || chips.get() key=|chip| chip.label.clone() children=chip />
        <For each=move || extras.get() key=Clone::clone children=extra />
    }
}
