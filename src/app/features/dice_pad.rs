use leptos::prelude::*;

use crate::app::components::{self, Button, ButtonKind, Dialog, Hint, OptionalNumberField};
use crate::app::context::use_dice_thrower;
use crate::dice::{Again, Die};

/// A larger die gets a number field in place of a key for each face.
const MOST_KEYS: u32 = 30;

/// Asks for the faces of real dice, one at a time.
#[component]
pub(crate) fn DicePad() -> impl IntoView {
    let thrower = use_dice_thrower();
    let die = Memo::new(move |_| thrower.next_die());
    let title = Memo::new(move |_| match (thrower.again(), die.get()) {
        (Some(Again { cause, place, face }), Some(die)) => {
            let place = ["left", "middle", "right"].get(place).unwrap_or(&"");
            format!("{cause}: roll the {place} {} again", die.marking(face))
        }
        (_, die) => die.map(|die| format!("What does the {die} show?")).unwrap_or_default(),
    });
    let entered = move || {
        let face = |(die, face)| view! { <components::Die die face /> };
        thrower.faces().into_iter().map(face).collect_view()
    };
    let faces = move || {
        die.get().map(|die| match die.sides() {
            ..=MOST_KEYS => view! { <FaceKeys die /> }.into_any(),
            sides => view! { <FaceField sides /> }.into_any(),
        })
    };
    view! {
        <Dialog open=move || die.get().is_some() on_close=move || thrower.cancel() title class="pad">
            <div class="dice">{entered}</div>
            <Show when=move || die.get() == Some(Die::Marvel)>
                <Hint>"Any odd-coloured d6 is the Marvel die. Its 1 is M."</Hint>
            </Show>
            {faces}
            <div class="row">
                <Button on:click=move |_| thrower.cancel()>"Cancel"</Button>
                <Show when=move || !thrower.faces().is_empty()>
                    <Button attr:data-repeats="" on:click=move |_| thrower.take_back_face()>"Back one die"</Button>
                </Show>
            </div>
        </Dialog>
    }
}

#[component]
fn FaceKeys(die: Die) -> impl IntoView {
    let thrower = use_dice_thrower();
    let key = |face| {
        view! {
            <button type="button" class="key" on:click=move |_| thrower.enter_face(face)>
                {die.marking(face)}
            </button>
        }
    };
    view! {
        <div class="faces" class:six=die.sides().is_multiple_of(3) data-repeats="">
            {(1..=die.sides()).map(key).collect_view()}
        </div>
    }
}

#[component]
fn FaceField(sides: u32) -> impl IntoView {
    let (thrower, face) = (use_dice_thrower(), RwSignal::new(None::<i32>));
    let enter = move |_| {
        let typed = face.write().take();
        typed.into_iter().for_each(|face| thrower.enter_face(face.unsigned_abs()));
    };
    view! {
        <div class="row bottom">
            <OptionalNumberField label=format!("Face, from 1 to {sides}") value=face range=1..=sides.cast_signed() />
            <Button kind=ButtonKind::Primary disabled=move || face.get().is_none() on:click=enter>"Next"</Button>
        </div>
    }
}
