//! Named modifiers and other effects that toggle.

use crate::app::ui::kit::{Element, Form, chip, div, group, hint, section};
use crate::app::ui::{modifiers, sheet};
use crate::character::{Character, Effect, Grant, toggle};
use crate::choice::Choice;
use crate::systems::psr::BonusDice;

pub(super) fn view(form: &Form<Vec<Effect>>, character: &Character) -> Element {
    let system = character.system();
    let entry = |(index, effect): (usize, &Effect)| {
        form.entry(index, effect.title(), &sheet::effect_gist(effect), true, &|form| {
            fields(form, effect, character)
        })
    };
    section("Modifiers and effects")
        .child(hint("Each becomes a chip on the sheet that you turn on and off."))
        .children(character.effects.iter().enumerate().map(entry))
        .child(
            form.adder("Add a modifier", character.effects.len(), move || Effect::new("", system)),
        )
}

fn fields(form: &Form<Effect>, effect: &Effect, character: &Character) -> Element {
    let system = character.system();
    let grants = system.facts().grants;
    let labels: Vec<_> = grants.iter().map(|grant| grant.label()).collect();
    let chosen = grants.iter().position(|&grant| grant == effect.grant).unwrap_or(0);
    let kind = form.part("type", |effect| Some(&mut effect.kind));
    let set_dice = |effect: &mut Effect, dice| effect.dice = dice;
    let (size, kind) = match effect.grant {
        Grant::Modifier => (
            Some(form.number("Value", effect.value, |effect, value| effect.value = value)),
            modifiers::type_field(&kind, &effect.kind, effect.value, system),
        ),
        Grant::Damage => (
            Some(form.formula("Damage", &effect.dice, set_dice)),
            Some(kind.name("Damage type", &effect.kind, |kind, text| *kind = text)),
        ),
        Grant::BonusDice => (
            Some(form.dice(
                "Dice",
                &effect.dice,
                |text| text.parse::<BonusDice>().err().map(|error| error.to_string()),
                set_dice,
            )),
            None,
        ),
        _ => (None, None),
    };
    div("stack")
        .child(
            div("fields")
                .child(form.name("Name", &effect.name, |effect, name| effect.name = name))
                .child(form.field("Gives").select(
                    &labels,
                    chosen,
                    form.setter(move |effect, index: usize| effect.regrant(grants[index], system)),
                ))
                .maybe(size)
                .maybe(kind),
        )
        .child(reach(form, effect, character))
        .child(div("chips").child(form.switch("On", effect.on, |effect, on| effect.on = on)).child(
            form.switch("Gone after one roll", effect.once, |effect, once| effect.once = once),
        ))
}

/// Which rolls it applies to: kinds of roll as chips, single stats from a list.
fn reach(form: &Form<Effect>, effect: &Effect, character: &Character) -> Element {
    let scopes = character.system().facts().scopes;
    let flip = |name: &str| {
        let (is_on, own) = (effect.applies_to.iter().any(|other| other == name), name.to_owned());
        chip(name, is_on)
            .on_click(form.act(move |effect| toggle(&mut effect.applies_to, own.clone())))
    };
    let singles =
        effect.applies_to.iter().map(String::as_str).filter(|name| !scopes.contains(name));
    let stats = character.stats();
    let names: Vec<String> = stats
        .iter()
        .filter(|stat| stat.has_total() && !effect.applies_to.contains(&stat.name))
        .map(|stat| stat.name.clone())
        .collect();
    let options: Vec<&str> =
        std::iter::once("Pick one").chain(names.iter().map(String::as_str)).collect();
    let pickable = names.clone();
    let add = form.setter(move |effect, option: usize| {
        effect.applies_to.extend(option.checked_sub(1).map(|index| pickable[index].clone()))
    });
    div("stack")
        .child(hint("Applies to"))
        .child(
            group("chips", "Applies to")
                .child(
                    chip("Every roll", effect.applies_to.is_empty())
                        .on_click(form.act(|effect| effect.applies_to.clear())),
                )
                .children(scopes.iter().copied().chain(singles).map(flip)),
        )
        .child(form.field("Add a single stat").select(&options, 0, add))
}
