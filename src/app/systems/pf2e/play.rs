//! Dying, and the next strike.

use leptos::prelude::*;

use crate::app::components::{Button, ButtonKind, FieldErrors, Section, Stepper, Tally};
use crate::app::context::{PanelState, use_dice_thrower, use_panel};
use crate::creature::{Change, Due, InPlay};
use crate::id::SourceId;
use crate::play::{Intent, RollRecord, RollSetup, SecondStrike};
use crate::rules::{ActiveSource, Pool};
use crate::systems::pf2e::dying::{DOOMED, DYING, WOUNDED};
use crate::text::{joined, signed};

fn standing(who: &InPlay) -> String {
    match who.fight().dying(who) {
        _ if who.fight().has_died(who) => "Dead".into(),
        (0, _) => format!("No longer dying. Wounded {}", who.value(WOUNDED)),
        (dying, fatal) => format!("Dying {dying}. Death comes at {fatal}"),
    }
}

fn set(panel: PanelState, key: &str, value: i32) {
    panel.apply(Change::Set(ActiveSource::known(SourceId::listed(key)).valued(value)));
}

#[component]
pub(crate) fn DyingCounters() -> impl IntoView {
    let panel = use_panel();
    let who = panel.character();
    let counter = move |key: &'static str, most: fn(&InPlay) -> i32| {
        let value = move || who.read().value(key);
        view! {
            <Stepper
                label=key
                can_lower=move || { value() > 0 }
                can_raise=move || value() < most(&who.read())
                on_step=move |by| set(panel, key, untrack(value) + by)
            >
                <Tally label=key value=move || value().to_string() />
            </Stepper>
        }
    };
    let strike_down = move |critical| panel.apply(who.with_untracked(|who| who.dropping(critical)));
    let is_dying = move || who.read().dying() > 0;
    view! {
        <Section title="Dying">
            <div class="row">
                <Button on:click=move |_| strike_down(false)>
                    {move || if is_dying() { "Took damage" } else { "Dropped to 0 HP" }}
                </Button>
                <Button on:click=move |_| strike_down(true)>
                    {move || if is_dying() { "Took a critical hit" } else { "Dropped by a critical" }}
                </Button>
            </div>
            <div class="row">
                {counter(DYING, |who| who.fight().dying(who).1)}
                {counter(WOUNDED, |_| 9)}
                {counter(DOOMED, |_| 4)}
            </div>
        </Section>
    }
}

#[component]
pub(crate) fn Dying() -> impl IntoView {
    let panel = use_panel();
    let who = panel.character();
    let choose_recovery = move |_| {
        panel.choose(|who, setup| {
            who.due_check(Due::Recovery).inspect(|pending| setup.choose(who, &pending.stat));
        })
    };
    let is_dead = move || who.with(|who| who.fight().has_died(who));
    // With hit points at 0 it is healing them that ends dying.
    let is_healed_by_hand =
        move || !is_dead() && who.read().gauge(Pool::Health).is_none_or(|gauge| gauge.current > 0);
    let heal = move |_| {
        set(panel, DYING, 0);
        panel.shows_result.set(false);
    };
    view! {
        <Show when=move || { who.read().dying() > 0 || is_dead() }>
            <div class="dying row even">
                <p class="name whole">{move || standing(&who.read())}</p>
                {move || who.with(|who| who.fight().recovery_dc(who)).map(|dc| view! {
                    <Button kind=ButtonKind::Primary on:click=choose_recovery>
                        {format!("Recovery check, DC {dc}")}
                    </Button>
                })}
                <CheatDeath />
                <Show when=is_healed_by_hand>
                    <Button on:click=heal>"Healed"</Button>
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn CheatDeath() -> impl IntoView {
    let panel = use_panel();
    view! {
        <Show when=move || panel.character().read().can_cheat_death()>
            <Button on:click=move |_| panel.apply_undoable("Death cheated.", Change::SpendAllPoints)>
                "Cheat death with all hero points"
            </Button>
        </Show>
    }
}

#[component]
pub(crate) fn FollowUp(record: Signal<RollRecord>) -> impl IntoView {
    let (panel, thrower) = (use_panel(), use_dice_thrower());

    let next_total = Memo::new(move |_| {
        let is_strike = matches!(*panel.intent.read(), None | Some(Intent::Rider(..)));
        let is_strike =
            is_strike && record.read().ends().is_none() && record.read().call().is_none();
        is_strike.then(|| panel.next.read().next_strike(&panel.roller.read()))?
    });
    let second_strikes = Memo::new(move |_| {
        let is_plain = panel.intent.read().is_none() && next_total.read().is_some();
        if is_plain {
            record.read().second_strikes(&panel.roller.read(), &panel.next.read().setup)
        } else {
            Vec::new()
        }
    });
    let errors = expect_context::<FieldErrors>();
    let second = move |SecondStrike { action, weapon, total, setup }| {
        let strike = move |_| {
            let real = record.read_untracked().real;
            if errors.accepts() {
                panel.roll_changed(thrower, real, |own| own.clone_from(&setup));
            }
        };
        view! {
            <Button class="step" on:click=strike>
                <span class="name">{action}</span>
                " "
                <span class="aside">{joined(&[&weapon, &signed(total)], " ")}</span>
            </Button>
        }
    };
    let strike = move |_| {
        let real = record.read_untracked().real;
        if errors.accepts() {
            panel.roll_changed(thrower, real, RollSetup::attack_made);
        }
    };
    view! {
        <Show when=move || record.read().purposes().recovery>
            <div class="stack whole">
                <p class="hint name">{move || format!("Now: {}.", standing(&panel.character().read()))}</p>
                <CheatDeath />
            </div>
        </Show>
        {move || second_strikes.get().into_iter().map(second).collect_view()}
        <Show when=move || next_total.read().is_some()>
            <Button class="step" shortcut="n" on:click=strike>
                <span class="name">"Next strike"</span>
                " "
                <span class="aside">{move || next_total.get().map(signed)}</span>
            </Button>
        </Show>
    }
}
