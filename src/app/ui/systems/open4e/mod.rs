mod editor;

pub(super) use editor::editor;

use crate::app::App;
use crate::app::state::Hand;
use crate::app::ui::kit::{Element, Form, button, chip, div, group, hint, link, section};
use crate::character::{self, Character};
use crate::open4e::sheet::{Ongoing, Sheet};
use crate::open4e::{Creativity, Note, Rules};
use crate::text::signed;

const CREATIVITY: [Creativity; 12] = {
    use Creativity::{OnCheck, OnDifficulty, Steps};
    [
        OnCheck(2),
        OnCheck(1),
        OnCheck(-1),
        OnCheck(-2),
        OnDifficulty(-2),
        OnDifficulty(-1),
        OnDifficulty(1),
        OnDifficulty(2),
        Steps(-2),
        Steps(-1),
        Steps(1),
        Steps(2),
    ]
};

pub(super) fn note(note: Note) -> String {
    match note {
        Note::Critical(face) => return format!("A natural {face} that beats the difficulty. It may earn a benefit agreed with the GM."),
        Note::TwentyTies => "A natural 20, but a tie is not critical.",
        Note::ByLuck => "A natural 20 succeeds by luck.",
        Note::Barely => "Barely: the total equals the difficulty.",
        Note::ByBadLuck => "A natural 1 fails by bad luck.",
        Note::Mishap => "A natural 1 brings a mishap. In combat it usually grants enemies advantage until the end of your next turn.",
        Note::DifficultyMoved(by) => return format!("Creativity moved the difficulty by {}.", signed(by)),
    }
    .into()
}

fn saving_throw(form: &Form<Rules>, rules: &Rules) -> Element {
    div("chips").child(form.switch("Saving throw", rules.save, |rules, on| rules.save = on))
}

pub(super) fn quick_options(form: &Form<Rules>, rules: &Rules, hand: &Hand) -> Element {
    if matches!(&hand.prepared.stat.check.rules, crate::Rules::Open4e(whole) if whole.attack || (whole.save && !rules.save))
    {
        return div("chips");
    }
    saving_throw(form, rules).maybe(
        hand.character
            .is_some()
            .then(|| form.switch("Stunt", rules.stunt, |rules, on| rules.stunt = on)),
    )
}

pub(super) fn options(form: &Form<Rules>, rules: &Rules, _: &Hand) -> Element {
    let name = |creativity| match creativity {
        Creativity::OnCheck(size) => format!("Check {}", signed(size)),
        Creativity::OnDifficulty(size) => format!("Difficulty {}", signed(size)),
        Creativity::Steps(steps) => format!(
            "{} {}",
            crate::text::counted(steps.unsigned_abs() as usize, "step"),
            if steps < 0 { "easier" } else { "harder" }
        ),
    };
    let names = CREATIVITY.map(name);
    let chosen = CREATIVITY.iter().position(|&creativity| Some(creativity) == rules.creativity);
    div("fields")
        .child(form.any_of(
            "Creativity",
            "None",
            &names.each_ref().map(String::as_str),
            chosen,
            |rules, index| rules.creativity = index.map(|index| CREATIVITY[index]),
        ))
        .child(form.optional(
            "Critical on",
            rules.critical_on.map(u32::cast_signed),
            "20",
            2..=20,
            |rules, face| rules.critical_on = face.map(i32::unsigned_abs),
        ))
}

pub(super) fn call_options(form: &Form<Rules>, rules: &Rules) -> Element {
    saving_throw(form, rules)
}

pub(super) fn sheet_form(form: &Form<Character>) -> Form<Sheet> {
    form.part("open4e", |character| {
        if let character::Sheet::Open4e(sheet) = &mut character.sheet { Some(sheet) } else { None }
    })
}

pub(super) fn conditions(form: &Form<Sheet>, sheet: &Sheet, hand: &Hand) -> Element {
    let one = |(index, ongoing): (usize, &Ongoing)| {
        let on = ongoing.on;
        let flip = form.act(move |sheet| {
            sheet.ongoing.get_mut(index).into_iter().for_each(|ongoing| ongoing.on = !on)
        });
        chip(if ongoing.name.trim().is_empty() { "Unnamed" } else { &ongoing.name }, on)
            .on_click(flip)
    };
    section("Ongoing conditions")
        .child(
            group("chips", "Conditions")
                .children(sheet.ongoing.iter().enumerate().map(one))
                .child(link("Add one", &format!("#/edit/{}", hand.who))),
        )
        .child(hint(
            "While one is on, its saving throw is at the top of the sheet. A success ends it.",
        ))
}

/// A saving throw for each condition that is on.
pub(super) fn saves(app: App, sheet: &Sheet, hand: &Hand) -> Vec<Element> {
    let save = |ongoing: &Ongoing| {
        let stat = hand.character.as_ref()?.stat(&ongoing.stat)?;
        let label =
            format!("{}: {}, difficulty {}", ongoing.save_name(), stat.name, ongoing.target()?);
        let ongoing = ongoing.clone();
        Some(
            button(&label)
                .class("inviting")
                .on_click(move || app.choose(&|setup| setup.choose_save(&stat, &ongoing))),
        )
    };
    sheet.ongoing.iter().filter(|ongoing| ongoing.on).filter_map(save).collect()
}
