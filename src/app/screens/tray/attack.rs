use leptos::prelude::*;

use super::Tray;
use crate::app::components::{Button, ButtonKind, Hint, IconButton, IconKind};
use crate::text::{isolated, joined};

/// The second roll of a pasted attack. Roll makes the first.
#[component]
pub(super) fn AttackDamage(tray: Tray) -> impl IntoView {
    move || {
        let line = tray.attack.get()?;
        let (name, notation) = (joined(&[&line.name, "damage"], " "), line.damage_notation());
        let dice = isolated(&notation);
        let roll =
            Callback::new(move |are_real| tray.throw(name.clone(), notation.clone(), are_real));
        Some(view! {
            {(!dice.is_empty()).then(|| view! {
                <div class="line">
                    <Button kind=ButtonKind::Inviting class="step" on:click=move |_| roll.run(false)>
                        <span class="name">"Damage"</span> " " <span class="aside">{dice}</span>
                    </Button>
                    <IconButton icon=IconKind::Pips label="Damage with real dice" on:click=move |_| roll.run(true) />
                </div>
            })}
            {(!line.rest.is_empty()).then(|| view! { <Hint>"Not rolled: " {isolated(&line.rest)}</Hint> })}
        })
    }
}
