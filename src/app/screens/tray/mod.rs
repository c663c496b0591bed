//! The dice tray: any roll in dice notation, with its odds.

mod attack;
mod chart;
mod examples;
mod keypad;
mod reading;
mod saved;

use leptos::prelude::*;

use self::attack::AttackDamage;
use self::chart::DistributionChart;
use self::examples::Examples;
use self::keypad::Keypad;
use self::saved::SavedRolls;
use crate::app::components::{Binding, Change, Screen};
use crate::app::context::{
    DiceThrower, use_dice_thrower, use_kept_input, use_recent_rolls, use_records,
};
use crate::app::features::ResultRegion;
use crate::commands::rolls::{Dice, roll_notation};
use crate::dice::{AttackLine, Expression, NotationError, Twice};
use crate::id::RollId;
use crate::text::joined;

/// In bytes.
const LONGEST_ATTACK: usize = 2_000;

/// What the tray's parts share.
#[derive(Clone, Copy)]
struct Tray {
    text: Binding<String>,
    parsed: Memo<Result<Expression, NotationError>>,
    /// Where the text is a whole attack, of which `parsed` is the roll to hit.
    attack: Memo<Option<AttackLine>>,
    /// For an attack, whose text has no place for it.
    twice: RwSignal<Option<Twice>>,
    last_roll: RwSignal<Option<RollId>>,
    rolled: Trigger,
    thrower: DiceThrower,
}

impl Tray {
    /// Rolls the text. With no `name` the roll goes by its comment, or by the text.
    fn roll(self, name: &str, are_real: bool) {
        match self.attack.get_untracked() {
            Some(line) => self.throw(
                joined(&[if name.is_empty() { &line.name } else { name }, AttackLine::TO_HIT], " "),
                to_hit(&line, self.twice.get_untracked()),
                are_real,
            ),
            None => self.throw(name.into(), self.text.get_untracked(), are_real),
        }
    }

    fn throw(self, name: String, notation: String, are_real: bool) {
        self.thrower.throw(
            are_real,
            move |device, faces| roll_notation(device, &name, &notation, Dice { faces, are_real }),
            move |id| {
                self.last_roll.set(Some(id));
                self.rolled.notify();
            },
        );
    }

    fn fill_and_roll(self, name: &str, notation: &str) {
        self.text.set(notation.into());
        self.roll(name, false);
    }

    fn is_blank(self) -> bool {
        self.text.with(|text| text.trim().is_empty())
    }
}

fn to_hit(line: &AttackLine, twice: Option<Twice>) -> String {
    let with_twice = |plain: Expression| plain.with_twice(twice).to_string();
    line.to_hit().parse().map(with_twice).unwrap_or_default()
}

#[component]
pub(crate) fn TrayScreen() -> impl IntoView {
    let (records, recent) = (use_records(), use_recent_rolls());
    let typed = use_kept_input().tray_text;
    let latest = Memo::new(move |_| records.roll(recent.tray.get()));
    // The last roll's notation and total.
    let last = Memo::new(move |_| {
        let latest = latest.read();
        let (_, record) = latest.as_ref()?;
        Some((record.notation_roll()?.notation.clone(), record.total))
    });
    let text = Memo::new(move |_| typed.get().or_else(|| Some(last.get()?.0)).unwrap_or_default());
    let change_text = move |change: Change<String>| {
        let mut changed = text.get_untracked();
        change(&mut changed);
        typed.set(Some(changed));
    };
    let attack = Memo::new(move |_| {
        let text = text.read();
        (text.len() <= LONGEST_ATTACK && text.parse::<Expression>().is_err())
            .then(|| AttackLine::read(&text))?
    });
    let twice = RwSignal::new(None);
    Effect::watch(move || attack.track(), move |_, _, _| twice.set(None), false);
    let parsed = Memo::new(move |_| {
        attack.get().map_or_else(|| text.read().parse(), |line| to_hit(&line, twice.get()).parse())
    });
    let tray = Tray {
        text: Binding::new(text, change_text),
        parsed,
        attack,
        twice,
        last_roll: recent.tray,
        rolled: Trigger::new(),
        thrower: use_dice_thrower(),
    };
    let expression = Memo::new(move |_| tray.parsed.get().ok().filter(Expression::has_dice));
    let total = Memo::new(move |_| {
        let (notation, total) = last.get()?;
        (notation == text.read().trim()).then_some(total)
    });
    view! {
        <Screen class="tray">
            <h1 class="hidden">"Dice tray"</h1>
            <section class="tray-table stack" aria-label="Table" tabindex="0">
                <ResultRegion latest rolled=tray.rolled />
                <AttackDamage tray />
                <DistributionChart expression total />
                <SavedRolls tray />
                <Show when=move || last.read().is_none() && tray.is_blank()>
                    <Examples tray />
                </Show>
            </section>
            <Keypad tray />
        </Screen>
    }
}
