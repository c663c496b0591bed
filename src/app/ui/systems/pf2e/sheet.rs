//! Conditions, strikes and dying on the sheet.

use std::rc::Rc;

use crate::app::App;
use crate::app::state::Hand;
use crate::app::ui::kit::{
    Element, Form, bare_button, button, chip, div, group, hint, para, primary, section, span,
    stepper, tally,
};
use crate::app::ui::sheet::{labelled, stat_button};
use crate::character::{Character, Stat, SystemSheet, scope};
use crate::choice::Choice;
use crate::pf2e::condition::{Active, Condition};
use crate::pf2e::dying::Vitals;
use crate::pf2e::sheet::{RECOVERY_CHECK, Sheet};
use crate::play::{Entry, Setup, Status};
use crate::systems::Rules;
use crate::text::signed;

pub(in crate::app::ui::systems) fn condition_chips(form: &Form<Sheet>, sheet: &Sheet) -> Element {
    let one = |&condition: &Condition| {
        let active = sheet.condition(condition);
        let title = if active.on { active.title() } else { condition.label().into() };
        let toggle = chip(&title, active.on)
            .on_click(form.act(move |sheet| sheet.toggle_condition(condition)));
        let values = condition.values();
        let at = values.iter().position(|&value| value == active.value).unwrap_or(0);
        if !active.on || values.len() == 1 {
            return div("").child(div("").text("").child(toggle));
        }
        let step = form.setter(move |sheet, by: i32| {
            sheet.set_condition(Active {
                value: values[at.saturating_add_signed(by as isize)],
                ..active
            })
        });
        div("").child(
            stepper(condition.label(), toggle, (at > 0, at + 1 < values.len()), step)
                .class("valued"),
        )
    };
    group("chips", "Conditions").children(Condition::ALL.iter().map(one))
}

pub(in crate::app::ui::systems) fn conditions(
    app: App,
    form: &Form<Sheet>,
    sheet: &Sheet,
    hand: &Hand,
) -> Element {
    let vitals = hand.status.vitals;
    let counter = |name, value: i32, most, set: fn(&mut Vitals, i32)| {
        let change = vitals_setter(app, hand);
        let step = move |by| {
            change(&|mut vitals| {
                set(&mut vitals, value + by);
                vitals
            });
        };
        stepper(name, tally(name, &value.to_string()), (value > 0, value < most), Rc::new(step))
    };
    let counters = div("row")
        .child(counter("Dying", vitals.dying, vitals.fatal_dying(), |vitals, value| {
            vitals.dying = value
        }))
        .child(counter("Wounded", vitals.wounded, 9, |vitals, value| vitals.wounded = value))
        .child(counter("Doomed", vitals.doomed, 4, |vitals, value| vitals.doomed = value));
    let down = |label, critical| {
        let account = hand.account.clone();
        button(label).on_click(move || {
            account.iter().for_each(|account| app.store.strike_down(account, critical));
            crate::app::platform::reveal(".dying", false, false);
        })
    };
    let (hit, critical) = if vitals.dying > 0 {
        ("Took damage", "Took a critical hit")
    } else {
        ("Dropped to 0 HP", "Dropped by a critical")
    };
    div("").child(section("Conditions and effects").child(condition_chips(form, sheet))).child(
        section("Dying")
            .child(div("row").child(down(hit, false)).child(down(critical, true)))
            .child(counters),
    )
}

fn vitals_setter(app: App, hand: &Hand) -> impl Fn(&dyn Fn(Vitals) -> Vitals) + 'static {
    let account = hand.account.clone();
    move |change| {
        account.iter().for_each(|account| {
            app.store.change_status(account, &|status| Status {
                vitals: change(status.vitals),
                ..status
            })
        })
    }
}

pub(in crate::app::ui::systems) fn urgent(
    app: App,
    form: &Form<Sheet>,
    sheet: &Sheet,
    hand: &Hand,
) -> Element {
    let vitals = hand.status.vitals;
    let mut active = sheet.conditions();
    for (name, value) in [("Wounded", vitals.wounded), ("Doomed", vitals.doomed)] {
        active.extend((value > 0).then(|| format!("{name} {value}")));
    }
    let end_turn = sheet
        .condition(Condition::Frightened)
        .on
        .then(|| button("End turn").on_click(form.act(Sheet::end_turn)));
    div("stack").maybe((vitals.dying > 0 || vitals.is_dead()).then(|| dying(app, hand))).maybe(
        (!active.is_empty())
            .then(|| div("row active").child(para("grow", &active.join(" · "))).maybe(end_turn)),
    )
}

fn standing(vitals: Vitals) -> String {
    match vitals.dying {
        _ if vitals.is_dead() => "Dead".into(),
        0 => format!("No longer dying. Wounded {}", vitals.wounded),
        dying => format!("Dying {dying}. Death comes at {}", vitals.fatal_dying()),
    }
}

fn dying(app: App, hand: &Hand) -> Element {
    let vitals = hand.status.vitals;
    let recovery = vitals
        .recovery_dc()
        .zip(hand.character.as_ref().and_then(|character| character.stat(RECOVERY_CHECK)));
    let recovery = recovery.map(|(dc, stat)| {
        primary(&format!("Recovery check, DC {dc}"))
            .on_click(move || app.choose(&|setup| setup.choose(&stat)))
    });
    let heal = vitals_setter(app, hand);
    div("dying stack").child(para("name", &standing(vitals))).child(
        div("row").maybe(recovery).maybe(cheat_death(app, hand)).maybe((!vitals.is_dead()).then(
            || {
                button("Healed").on_click(move || {
                    heal(&Vitals::recovered);
                    app.show_last(false);
                })
            },
        )),
    )
}

fn cheat_death(app: App, hand: &Hand) -> Option<Element> {
    let account = hand.account.clone().filter(|_| hand.status.can_cheat_death())?;
    let cheat = move || {
        app.undoable("Death cheated.", &[account.key()], &|| {
            app.store.change_status(&account, &Status::death_cheated)
        })
    };
    Some(button("Cheat death with all hero points").on_click(cheat))
}

/// The total of an attack that follows this many others.
fn attack_total(character: &Character, stat: &Stat, mut setup: Setup, earlier: u32) -> i32 {
    setup.choose_attack(stat, earlier);
    character.prepare(stat.clone(), &setup.situation).stat.check.bonus()
}

fn earlier_attacks(setup: &Setup) -> u32 {
    if let Rules::Pf2e(rules) = &setup.situation.rules { rules.earlier_attacks } else { 0 }
}

/// One button for each step of the multiple attack penalty.
pub(in crate::app::ui::systems) fn strike_cell(
    app: App,
    hand: &Hand,
    stat: &Stat,
) -> Option<Element> {
    let character = hand.character.as_ref().filter(|_| stat.is_in(scope::ATTACKS))?;
    let change = character.total(stat) - stat.check.bonus();
    let attack = |(earlier, which): (u32, &str)| {
        let total = signed(attack_total(character, stat, Setup::new(character.system()), earlier));
        let is_chosen = hand.setup.stat == stat.name && earlier_attacks(&hand.setup) == earlier;
        let value =
            span("value", &total).class_if("raised", change > 0).class_if("lowered", change < 0);
        let control = stat_button(
            bare_button("stat").label(&format!("{}{which} {total}", stat.name)).child(value),
            is_chosen,
        );
        let stat = stat.clone();
        control.on_click(move || app.choose(&|setup| setup.choose_attack(&stat, earlier)))
    };
    Some(
        labelled(div("strike"), stat)
            .children((0..).zip(["", ", 2nd attack", ", 3rd attack"]).map(attack)),
    )
}

pub(in crate::app::ui::systems) fn follow_up(app: App, entry: &Entry) -> Option<Element> {
    let hand = app.hand();
    if entry.is_recovery_check() {
        return Some(
            div("stack whole")
                .child(hint(&format!("Now: {}.", standing(hand.status.vitals))).class("name"))
                .maybe(cheat_death(app, &hand)),
        );
    }
    let character = hand.character.as_ref().filter(|_| hand.setup.striking)?;
    let (stat, earlier, real) =
        (character.stat(&hand.setup.stat)?, (earlier_attacks(&hand.setup) + 1).min(2), entry.real);
    let total = signed(attack_total(character, &stat, hand.setup.clone(), earlier));
    let control = bare_button("button step")
        .shortcut("n")
        .child(span("name", "Next strike"))
        .text(" ")
        .child(span("aside", &total));
    Some(control.on_click(move || {
        app.adjust(&|setup| setup.choose_attack(&stat, earlier));
        app.roll(real);
    }))
}
