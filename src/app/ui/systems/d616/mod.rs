use crate::app::state::Hand;
use crate::app::ui::editor::abilities;
use crate::app::ui::kit::{ANY_NUMBER, Element, Form, div, hint, section};
use crate::character::{Character, scope};
use crate::choice::Choice;
use crate::d616::sheet::{Ability, Sheet};
use crate::d616::{MOST_EDGES, Note, Rules};
use crate::text::{LARGEST_TYPED, counted, number, signed};

pub(super) fn note(note: Note) -> String {
    match note {
        Note::Fantastic => "M counts 6 and makes the roll Fantastic.".into(),
        Note::Ultimate => "6 M 6 succeeds against any TN and ignores trouble.".into(),
        Note::Cancelled(count) => format!(
            "{} cancelled {}.",
            counted(count as usize, "edge"),
            counted(count as usize, "trouble")
        ),
        Note::EdgesLeft(count) => format!("{} still to play.", counted(count as usize, "edge")),
        Note::Karma => "Karma bought an edge.".into(),
        Note::BonusRound => "Fantastic initiative earns a bonus round.".into(),
        Note::Damage { multiplier: ..1, .. } => {
            "Damage reduction leaves a multiplier below 1, so there is no damage.".into()
        }
        Note::Damage { die, multiplier, ability, doubled } => {
            format!(
                "Damage: {die} × {multiplier} {}{}.",
                signed(ability),
                if doubled { ", doubled for Fantastic" } else { "" }
            )
        }
    }
}

pub(super) fn terms(rules: &Rules) -> Vec<Option<String>> {
    vec![
        rules.against.map(|defense| format!("vs. {}", defense.label())),
        (rules.edges > 0).then(|| counted(rules.edges as usize, "edge")),
        (rules.troubles > 0).then(|| counted(rules.troubles as usize, "trouble")),
        (rules.reduction > 0).then(|| format!("damage reduction {}", rules.reduction)),
    ]
}

fn edges(form: &Form<Rules>, rules: &Rules) -> Element {
    div("row")
        .child(form.counter("Edges", rules.edges, MOST_EDGES, |rules, count| rules.edges = count))
        .child(
            form.counter("Troubles", rules.troubles, MOST_EDGES, |rules, count| {
                rules.troubles = count
            }),
        )
}

fn attack(form: &Form<Rules>, rules: &Rules) -> Element {
    div("fields")
        .child(form.any_of(
            "Against the defense",
            "Any",
            Ability::LABELS,
            rules.against.map(Choice::index),
            |rules, index| rules.against = index.map(|index| Ability::ALL[index]),
        ))
        .child(reduction(form, rules))
}

fn reduction(form: &Form<Rules>, rules: &Rules) -> Element {
    let reduction = Some(rules.reduction).filter(|&reduction| reduction != 0);
    form.optional("Damage reduction", reduction, "0", 0..=LARGEST_TYPED, |rules, reduction| {
        rules.reduction = reduction.unwrap_or(0)
    })
}

pub(super) fn quick_options(form: &Form<Rules>, rules: &Rules, hand: &Hand) -> Element {
    div("stack")
        .child(edges(form, rules))
        .maybe(hand.prepared.stat.is_in(scope::ATTACKS).then(|| attack(form, rules)))
}

pub(super) fn options(form: &Form<Rules>, rules: &Rules, hand: &Hand) -> Element {
    let is_typed = hand.character.is_none();
    // A secret roll is made on another device, and could not take the point from this one.
    let is_secret = hand.call.as_ref().is_some_and(|call| call.mode == crate::link::Mode::Secret);
    let can_spend_karma = !is_secret && (hand.status.points > 0 || rules.karma);
    let multiplier = form.optional(
        "Damage multiplier",
        rules.multiplier,
        if is_typed { "no damage" } else { "from the sheet" },
        0..=LARGEST_TYPED,
        |rules, multiplier| rules.multiplier = multiplier,
    );
    div("stack")
        .child(
            div("chips")
                .maybe(can_spend_karma.then(|| {
                    form.switch("Spend Karma now", rules.karma, |rules, on| rules.karma = on)
                }))
                .maybe(is_typed.then(|| {
                    form.switch("Initiative", rules.initiative, |rules, on| rules.initiative = on)
                })),
        )
        .child(hint(
            "Karma spent before the roll can cancel a trouble. Spent after it, it is a plain edge.",
        ))
        .child(div("fields").child(multiplier))
        .maybe((!hand.prepared.stat.is_in(scope::ATTACKS)).then(|| attack(form, rules)))
}

pub(super) fn late_options(form: &Form<Rules>, rules: &Rules) -> Element {
    // One more edge would otherwise cancel a trouble that has been rolled.
    let edges = (rules.troubles == 0).then(|| {
        form.counter("Edges", rules.edges, MOST_EDGES, |rules, count| rules.edges = count)
    });
    div("row bottom").maybe(edges).maybe(rules.multiplier.map(|_| reduction(form, rules)))
}

pub(super) fn call_options(form: &Form<Rules>, rules: &Rules) -> Element {
    div("stack").child(edges(form, rules)).child(attack(form, rules))
}

pub(super) fn editor(form: &Form<Sheet>, sheet: &Sheet, _: &Character) -> Element {
    let non_attack = |&ability: &Ability| {
        let (usual, own) = (sheet.scores[ability.index()], sheet.non_attack_score(ability));
        let field = form
            .field(&format!("{} outside attacks", ability.label()))
            .attr("placeholder", &number(usual));
        field.number(
            (own != usual).then_some(own),
            ANY_NUMBER,
            true,
            form.setter(move |sheet, score| sheet.set_non_attack_score(ability, score)),
        )
    };
    let multiplier = |ability: Ability| {
        let own = sheet.multiplier(ability);
        let field = form
            .field(&format!("{} multiplier", ability.label()))
            .attr("placeholder", &number(sheet.rank));
        field.number(
            (own != sheet.rank).then_some(own),
            0..=99,
            true,
            form.setter(move |sheet, multiplier| sheet.set_multiplier(ability, multiplier)),
        )
    };
    div("")
        .child(
            div("row bottom")
                .child(form.number_in("Rank", sheet.rank, 0..=99, |sheet, rank| sheet.rank = rank))
                .child(form.switch("Heroic: starts with Karma", sheet.heroic, |sheet, on| {
                    sheet.heroic = on
                })),
        )
        .child(
            section("Ability scores")
                .child(abilities(
                    &form.part("scores", |sheet| Some(&mut sheet.scores)),
                    Ability::LABELS,
                    &sheet.scores,
                ))
                .child(hint("Each defense is 10 + its score. Change one under Totals.")),
        )
        .child(
            section("Non-attack scores")
                .child(div("fields").children(Ability::ALL.iter().map(non_attack))),
        )
        .child(
            section("Damage multipliers")
                .child(hint("Your rank, plus the single largest bonus."))
                .child(div("fields").children(Ability::ATTACKING.into_iter().map(multiplier))),
        )
}
