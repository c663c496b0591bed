//! The tray's text, the keys that edit it, and Roll.

use leptos::prelude::*;

use super::Tray;
use super::reading::{READING_ID, Reading};
use crate::app::components::{
    Chip, IconButton, IconKind, PanelFoot, PlainField, RealDiceButton, RollButton, SideButton,
};
use crate::dice::Twice;
use crate::dice::keypad::{backspace, press};

/// Seven to a row, with advantage and disadvantage to end the last.
const KEYS: [&str; 19] = [
    "d4", "d6", "d8", "d10", "d12", "d20", "d100", "1", "2", "3", "4", "5", "+", "−", "6", "7",
    "8", "9", "0",
];

#[component]
pub(super) fn Keypad(tray: Tray) -> impl IntoView {
    let key = move |name: &'static str| {
        view! {
            <button
                type="button"
                class="key"
                class:die-key=name.starts_with('d')
                on:click=move |_| tray.text.update(move |text| *text = press(text, name))
            >
                {name}
            </button>
        }
    };
    view! {
        <section class="panel tray-keys" aria-label="Keypad">
            <Reading tray />
            <div class="panel-head" data-submits="" data-repeats="">
                <PlainField
                    label="Notation"
                    value=tray.text
                    placeholder="2d6+3"
                    shortcut="/"
                    enterkeyhint="go"
                    invalid=move || !tray.is_blank() && tray.parsed.read().is_err()
                    described_by=READING_ID
                    class="unlabelled"
                />
                <IconButton
                    icon=IconKind::Backspace
                    label="Delete the last character"
                    on:click=move |_| tray.text.update(|text| *text = backspace(text))
                />
            </div>
            <div class="panel-body">
                <div class="number-grid" data-repeats="">
                    {KEYS.into_iter().map(key).collect_view()}
                    <TwiceKey tray twice=Twice::Advantage word="Adv" label="Adv, advantage" />
                    <TwiceKey tray twice=Twice::Disadvantage word="Dis" label="Dis, disadvantage" />
                </div>
            </div>
            <PanelFoot>
                <SideButton
                    icon=IconKind::Close
                    label="Clear"
                    on:click=move |_| tray.text.set(String::new())
                />
                <RollButton is_free=true on:click=move |_| tray.roll("", false) />
                <RealDiceButton on:click=move |_| tray.roll("", true) />
            </PanelFoot>
        </section>
    }
}

#[component]
fn TwiceKey(tray: Tray, twice: Twice, word: &'static str, label: &'static str) -> impl IntoView {
    let is_on = Memo::new(move |_| {
        tray.parsed.read().as_ref().is_ok_and(|expression| expression.twice() == Some(twice))
    });
    let toggle = move |_| {
        let wanted = (!is_on.get_untracked()).then_some(twice);
        if tray.attack.get_untracked().is_some() {
            tray.twice.set(wanted);
        } else if let Ok(expression) = tray.parsed.get_untracked() {
            tray.text.set(expression.with_twice(wanted).to_string());
        }
    };
    view! {
        <Chip
            pressed=is_on
            attr:aria-label=label
            attr:disabled=move || tray.parsed.read().is_err()
            on:click=toggle
        >
            {word}
        </Chip>
    }
}
