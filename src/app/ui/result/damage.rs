//! An attack's damage: the offer to roll it, and the roll.

use super::notation;
use crate::app::App;
use crate::app::ui::kit::{Element, bare_button, chip, div, hint, span};
use crate::app::ui::words::joined;
use crate::character::{Character, DamageOffer, Effect};
use crate::play::{DiceRoll, Entry};
use crate::text::number;

pub(super) fn rolled(app: App, id: &str, entry: &Entry, is_open: bool) -> Option<Element> {
    let damage = entry.damage.as_ref()?;
    if entry.standing_damage().is_none() {
        return Some(hint(&format!(
            "The {} damage rolled before the outcome changed no longer applies.",
            damage.total()
        )));
    }
    let part = |(index, part): (usize, &DiceRoll)| {
        let caption =
            format!("{} = {}", part.notation, joined(&[&number(part.total()), &part.label], " "));
        div("damage-part")
            .child(notation::dice(app, id, index, part, is_open))
            .child(span("", &caption))
    };
    Some(
        div("damage").children(damage.parts.iter().enumerate().map(part)).maybe(
            damage
                .is_raised_to_floor()
                .then(|| hint(&format!("It deals at least {}.", damage.total()))),
        ),
    )
}

/// A button for each way to roll it, then a toggle for each kind of extra damage.
pub(super) fn offers(app: App, id: &str, entry: &Entry, character: &Character) -> Vec<Element> {
    let mut offers = character.damage(entry.stat(), entry.outcome);
    // With no target the GM may yet call it the other kind of hit.
    offers.retain(|offer| {
        entry.standing_damage().is_none_or(|rolled| rolled.critical != offer.critical)
    });
    let Some(attack) = offers.first().and_then(|_| character.stat(entry.stat())) else {
        return Vec::new();
    };
    let button = |(index, offer): (usize, DamageOffer)| {
        let name = joined(
            &[if offer.critical { "Critical damage" } else { "Damage" }, &offer.variant],
            " ",
        );
        let dice: Vec<_> = offer.parts.iter().map(|(_, notation)| notation.as_str()).collect();
        let control = if offer.variant.is_empty() {
            bare_button("button step")
                .child(span("name", &name))
                .text(" ")
                .child(span("aside", &dice.join(" + ")))
        } else {
            bare_button("button step").label(&name).text(&offer.variant)
        };
        let (id, spends) = (id.to_owned(), character.damage_spends(&offer));
        let control = if index == 0 && entry.standing_damage().is_none() {
            control.class("inviting").shortcut("d")
        } else {
            control
        };
        control.on_click(move || app.roll_damage(&id, offer.clone(), spends.clone()))
    };
    let extra = |(index, effect): (usize, &Effect)| {
        let (who, on) = (entry.who.clone(), effect.on);
        let flip = move |character: &mut Character| {
            character.effects.get_mut(index).into_iter().for_each(|effect| effect.on = !on)
        };
        chip(&format!("With {}", effect.title()), on)
            .on_click(move || app.store.edit_character(&who, &flip))
    };
    let extras =
        character.effects.iter().enumerate().filter(|(_, effect)| effect.adds_damage_to(&attack));
    offers.into_iter().enumerate().map(button).chain(extras.map(extra)).collect()
}
