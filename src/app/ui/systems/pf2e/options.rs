use crate::app::state::Hand;
use crate::app::ui::kit::{Element, Form, chip, div};
use crate::character::{Sheet, scope, toggle};
use crate::choice::Choice;
use crate::pf2e::condition::Condition;
use crate::pf2e::{Adjustment, Rules};
use crate::text::LARGEST_TYPED;

pub(in crate::app::ui::systems) fn quick_options(
    form: &Form<Rules>,
    rules: &Rules,
    hand: &Hand,
) -> Element {
    let stat = &hand.prepared.stat;
    let Some(Sheet::Pf2e(sheet)) = hand.character.as_ref().map(|character| &character.sheet) else {
        return div("chips");
    };
    let assurance = sheet.assurance(stat).map(|_| {
        form.switch("Assurance", rules.assurance.is_some(), |rules, on| {
            rules.assurance = on.then_some(0)
        })
    });
    let is_save = stat.is_in(scope::SAVES);
    div("row bottom")
        .maybe(assurance)
        .maybe((is_save && hand.call.is_none()).then(|| damage(form, rules)))
        .maybe(
            (is_save && sheet.condition(Condition::CourageousAnthem).on)
                .then(|| against_fear(form, rules)),
        )
}

pub(in crate::app::ui::systems) fn options(
    form: &Form<Rules>,
    rules: &Rules,
    hand: &Hand,
) -> Element {
    let (stat, is_typed) = (&hand.prepared.stat, hand.character.is_none());
    let attacks = ["First attack", "Second attack", "Third or later"];
    let can_attack = is_typed || stat.is_in(scope::ATTACKS) || stat.name == "Athletics";
    div("stack")
        .child(
            fortunes(form, rules)
                .maybe(is_typed.then(|| flat(form, rules)))
                .maybe(stat.is_in(scope::SKILLS).then(|| {
                    form.switch("For initiative", rules.initiative, |rules, on| {
                        rules.initiative = on
                    })
                }))
                .maybe(is_typed.then(|| {
                    form.switch("Foe off-guard", rules.target_off_guard, |rules, on| {
                        rules.target_off_guard = on
                    })
                }))
                .maybe(
                    (can_attack && !hand.setup.striking)
                        .then(|| form.switch("Agile", rules.agile, |rules, on| rules.agile = on)),
                )
                .children(
                    Adjustment::ALL.iter().map(|&adjustment| adjust(form, rules, adjustment)),
                ),
        )
        .child(
            div("fields")
                .maybe(can_attack.then(|| {
                    form.select(
                        "Multiple attacks",
                        &attacks,
                        rules.earlier_attacks.min(2) as usize,
                        |rules, index| rules.earlier_attacks = index as u32,
                    )
                }))
                .maybe(
                    (!stat.is_in(scope::SAVES) && hand.call.is_none()).then(|| damage(form, rules)),
                ),
        )
}

pub(in crate::app::ui::systems) fn call_options(form: &Form<Rules>, rules: &Rules) -> Element {
    let chips = fortunes(form, rules)
        .child(flat(form, rules))
        .child(against_fear(form, rules))
        .child(adjust(form, rules, Adjustment::StepUp))
        .child(adjust(form, rules, Adjustment::StepDown));
    div("stack").child(div("fields").child(damage(form, rules))).child(chips)
}

pub(in crate::app::ui::systems) fn late_options(form: &Form<Rules>, rules: &Rules) -> Element {
    let off_guard = || {
        form.switch("Foe off-guard", rules.target_off_guard, |rules, on| {
            rules.target_off_guard = on
        })
    };
    div("row")
        .maybe((!rules.flat).then(|| if rules.attack { off_guard() } else { damage(form, rules) }))
}

pub(in crate::app::ui::systems) fn terms(rules: &Rules) -> Vec<Option<String>> {
    let mut terms =
        vec![rules.basic_save_damage.map(|damage| format!("a basic save against {damage} damage"))];
    let flags = [
        (rules.flat, "a flat check"),
        (rules.fortune, "fortune"),
        (rules.misfortune, "misfortune"),
        (rules.against_fear, "against fear"),
    ];
    terms.extend(flags.map(|(on, term)| on.then(|| term.into())));
    terms.extend(rules.adjustments.iter().map(|step| Some(step.label().to_ascii_lowercase())));
    terms
}

fn fortunes(form: &Form<Rules>, rules: &Rules) -> Element {
    div("chips")
        .child(form.switch("Fortune", rules.fortune, |rules, on| rules.fortune = on))
        .child(form.switch("Misfortune", rules.misfortune, |rules, on| rules.misfortune = on))
}

fn flat(form: &Form<Rules>, rules: &Rules) -> Element {
    form.switch("Flat check", rules.flat, |rules, on| rules.flat = on)
}

fn against_fear(form: &Form<Rules>, rules: &Rules) -> Element {
    form.switch("Against fear", rules.against_fear, |rules, on| rules.against_fear = on)
}

fn adjust(form: &Form<Rules>, rules: &Rules, adjustment: Adjustment) -> Element {
    chip(adjustment.label(), rules.adjustments.contains(&adjustment))
        .on_click(form.act(move |rules| toggle(&mut rules.adjustments, adjustment)))
}

fn damage(form: &Form<Rules>, rules: &Rules) -> Element {
    form.optional(
        "Basic save damage",
        rules.basic_save_damage,
        "none",
        0..=LARGEST_TYPED,
        |rules, damage| rules.basic_save_damage = damage,
    )
    .class("inline")
}
