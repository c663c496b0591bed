//! The party: everyone's key numbers, their odds against the call, and secret checks.

use super::{builder, guarded};
use crate::app::state::State;
use crate::app::ui::kit::{
    Element, Form, button, chip, disclosure, div, el, group, hint, link, para, primary, section,
    span,
};
use crate::app::ui::{panel, sheet, systems, words};
use crate::app::{App, platform};
use crate::character::{Character, Usage};
use crate::link::{Call, SharedCharacter};
use crate::record::{key, kind};
use crate::text::{number, signed};

pub(super) fn view(app: App, call: &Call) -> Element {
    let mut members = app.store.all::<SharedCharacter>("");
    let everyone = members.len();
    members.retain(|(_, member)| member.character.system() == call.system());
    let section = section("Party");
    let paste = div("row").child(link("Paste a reply or character", "#/open"));
    if members.is_empty() {
        let elsewhere =
            if everyone > 0 { "Your party plays another system: pick it above. " } else { "" };
        return section.child(hint(&format!("{elsewhere}Players share a character from their Characters screen. Open their links to see everyone's numbers here and make secret checks."))).child(paste);
    }
    let form = builder::form(app);
    let action = |(label, check): (&'static str, &'static str)| {
        let (name, is_chosen) = (
            if label.is_empty() { check } else { label },
            call.check == check && call.label == label,
        );
        chip(name, is_chosen).label(&format!("Secret: {name}")).on_click(form.act(move |call| {
            let situation = crate::Check {
                target: call.situation.target,
                ..crate::Check::blank(call.system())
            };
            (call.label, call.check, call.situation) = (label.into(), check.into(), situation);
        }))
    };
    let characters: Vec<_> = members.iter().map(|(_, member)| member.character.clone()).collect();
    let can_roll = characters.iter().any(|character| State::answer_of(call, character).is_some());
    let plan = if can_roll {
        format!("{}, {}.", call.alternatives().join(" or "), super::against(call))
    } else {
        "Pick a usual secret check here, or any stat in the call above.".into()
    };
    section
        .child(
            group("chips", "Usual secret checks")
                .children(systems::secret_checks(call.system()).into_iter().map(action)),
        )
        .child(hint(&plan))
        .child(
            div("row").child(
                primary("Secret check for all")
                    .flag("disabled", !can_roll)
                    .on_click(guarded(app, move || app.roll_secretly(&characters))),
            ),
        )
        .maybe(super::batch(app, false))
        .child(
            el("ul", "stack")
                .label("Party")
                .children(members.iter().map(|(id, member)| row(app, call, id, member))),
        )
        .child(paste)
}

pub(in crate::app::ui) fn key_modifiers(character: &Character) -> Element {
    let stats = character.stats();
    let cell = |name: &&str| {
        let stat = stats.iter().find(|stat| stat.name == *name)?;
        let total = character.total(stat);
        Some(
            el("li", "")
                .child(el("b", "").text(&if stat.usage == Usage::Fixed {
                    number(total)
                } else {
                    signed(total)
                }))
                .text(" ")
                .child(span("", name)),
        )
    };
    el("ul", "key-stats").children(systems::key_stats(character.system()).iter().filter_map(cell))
}

fn row(app: App, call: &Call, id: &str, member: &SharedCharacter) -> Element {
    let character = &member.character;
    let about = format!(
        "{} · shared {}",
        character.sheet.rules().summary(),
        words::age(platform::now().saturating_sub(member.shared))
    );
    let answer = State::answer_of(&call.clone().with_default(), character).map(|prepared| {
        let alone = [character.clone()];
        let secret = button("Secret check")
            .label(&format!("Secret check for {}", character.title()))
            .on_click(guarded(app, move || app.roll_secretly(&alone)));
        let check = &prepared.stat.check;
        div("stack")
            .child(
                div("row")
                    .child(para(
                        "name grow",
                        &format!("{} {}", prepared.label, signed(check.bonus())),
                    ))
                    .child(secret),
            )
            .maybe(check.odds().ok().map(|odds| panel::odds_bar(&odds)))
    });
    let lacks =
        (answer.is_none() && !call.alternatives().is_empty()).then(|| hint("Has no such stat."));
    let mut active = character.sheet.rules().conditions();
    active.extend(
        character.effects.iter().filter(|effect| effect.on).map(|effect| effect.title().into()),
    );
    let effects = if active.is_empty() { "none on".into() } else { active.join(", ") };
    el("li", "item padded stack")
        .key(id)
        .child(div("what").child(el("h3", "").text(character.title())).child(span("aside", &about)))
        .child(key_modifiers(character))
        .maybe(answer.or(lacks))
        .child(disclosure(app, id, "Effects", &effects, &|| toggles(app, id, character)))
}

/// They change the GM's copy alone.
fn toggles(app: App, id: &str, character: &Character) -> Element {
    let (who, record) = (id.to_owned(), [key(kind::PARTY, id)]);
    let form = Form::new(app, "party", move |change| {
        app.store.update(&who, &|member: &mut SharedCharacter| change(&mut member.character))
    });
    div("stack")
        .child(sheet::effect_chips(&form, character))
        .maybe(systems::condition_chips(&form, character))
        .child(
            button("Remove from the party")
                .class("danger")
                .on_click(move || app.delete("Removed from the party.", &record)),
        )
}
