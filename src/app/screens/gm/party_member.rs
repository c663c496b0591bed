use leptos::prelude::*;

use super::member_editor::MemberEditor;
use crate::app::components::{Button, ButtonKind, Dialog, Disclosure, Hint, NameAndAside};
use crate::app::context::{use_records, use_toasts};
use crate::app::features::{
    ConditionChips, EffectChips, KeyStats, OddsBar, fight_wording, wording,
};
use crate::app::platform;
use crate::commands::{members, party};
use crate::creature::{Change, InPlay};
use crate::play::{Call, Entered, SharedCharacter};
use crate::queries;
use crate::rules::{Odds, Stat, percent};
use crate::text::{joined, signed};

/// A member of the party, against the call that is being built.
#[derive(Clone, Copy)]
pub(super) struct Member {
    shared: Memo<SharedCharacter>,
    who: Memo<InPlay>,
    /// "Reflex +11", with its odds where there is a target.
    answer: Memo<Option<(String, Option<Odds>)>>,
    is_asked: Signal<bool>,
    roll_secretly: Callback<()>,
}

impl Member {
    pub(super) fn new(
        shared: Memo<SharedCharacter>,
        call: Signal<Call>,
        roll_secretly: impl Fn(()) + Send + Sync + 'static,
    ) -> Self {
        let who = Memo::new(move |_| shared.read().in_play());
        let answer = Memo::new(move |_| {
            let answer = call.get().with_default().best_answer(&who.read())?;
            let words = format!("{} {}", answer.label, signed(answer.check.bonus()));
            Some((words, call.read().odds_for(&who.read())))
        });
        let is_asked = Signal::derive(move || !call.read().alternatives().is_empty());
        Self { shared, who, answer, is_asked, roll_secretly: Callback::new(roll_secretly) }
    }

    fn name(self) -> String {
        self.shared.read().character().title()
    }

    fn summary(self) -> String {
        let member = self.shared.read();
        let word = member.character().system().terms().level_word;
        match member.totals() {
            None => member.character().sheet.summary(),
            Some(totals) => totals.level.map(|level| format!("{word} {level}")).unwrap_or_default(),
        }
    }

    fn secret_check_button(self) -> impl IntoView {
        let label = move || format!("Secret check for {}", self.name());
        let disabled = move || self.answer.read().is_none();
        view! { <Button label disabled on:click=move |_| self.roll_secretly.run(())>"Secret check"</Button> }
    }
}

/// One line: what a member would roll for a call, and how likely they are to succeed.
#[component]
pub(super) fn MemberChance(member: Member) -> impl IntoView {
    let aside = Memo::new(move |_| match member.answer.get() {
        Some((words, Some(odds))) => format!("{words} · {} to succeed", percent(odds.success())),
        Some((words, None)) => words,
        None if member.is_asked.get() => "Has no such stat.".into(),
        None => member.summary(),
    });
    view! { <li class="line"><NameAndAside name=move || member.name() aside /> {member.secret_check_button()}</li> }
}

/// One member's key numbers, odds against a call, and effects.
#[component]
pub(super) fn PartyMember(member: Member) -> impl IntoView {
    let (records, toasts) = (use_records(), use_toasts());
    let Member { shared, who, answer, is_asked, .. } = member;
    let id = shared.read_untracked().id;
    let about = move || {
        let age = wording::age(platform::now().saturating_sub(shared.read().shared));
        let origin = match shared.read().entered {
            None => format!("shared {age}"),
            Some(Entered::Imported) => format!("imported {age}"),
            Some(Entered::Typed(_)) => "typed".into(),
        };
        joined(&[&member.summary(), &origin], " · ")
    };
    let lack = move || move || is_asked.get().then(|| view! { <Hint>"Has no such stat."</Hint> });
    let active = move || {
        let who = who.read();
        let mut names = Vec::from_iter(who.shown_sources().into_iter().map(|own| own.title));
        let effects = who.creature.effects().filter(|own| who.is_on(own.id)).map(|own| own.title());
        names.extend(Vec::from_iter(effects.filter(|name| !names.contains(name))));
        if names.is_empty() { "none on".into() } else { names.join(", ") }
    };
    // It changes the GM's copy alone, or at a live table is offered to the player.
    let on_change = Callback::new(move |change: Change| {
        records.run(|device| party::change(device, id, &change));
        if records.peek(|store| queries::is_played_live(store, id)) {
            toasts.say("Offered. It shows here once the player accepts.");
        }
    });
    let remove = move |_| {
        records.run_undoable("Removed from the party.", |device| party::remove(device, id));
    };
    view! {
        <li class="item padded stack">
            <div class="what">
                <h3>{move || member.name()}</h3>
                <span class="aside">{about}</span>
            </div>
            <Show when=move || shared.read().totals().is_none()>
                <KeyStats character=who />
            </Show>
            <Show when=move || shared.read().entered.is_some()>
                <EnteredTools shared who />
            </Show>
            <Show when=move || answer.read().is_some() fallback=lack>
                <div class="row">
                    <p class="name grow">{move || answer.get().map(|(words, _)| words)}</p>
                    {member.secret_check_button()}
                </div>
                {move || answer.get()?.1.map(|odds| view! { <OddsBar odds=Signal::stored(odds) /> })}
            </Show>
            <Disclosure title="Effects" aside=active>
                <EffectChips character=who on_change />
                <ConditionChips character=who on_change />
                <Button kind=ButtonKind::Danger on:click=remove>"Remove from the party"</Button>
            </Disclosure>
        </li>
    }
}

#[component]
fn TypedStats(who: Memo<InPlay>) -> impl IntoView {
    let cells = move || {
        let who = who.get();
        let cell = |stat: &Stat| {
            let (total, name) = (wording::stat_total(stat, who.total(stat)), stat.name.clone());
            view! { <li><b>{total}</b> " " <span>{name}</span></li> }
        };
        who.stats()
            .iter()
            .filter(|stat| stat.has_total() && stat.repeats.is_none())
            .map(cell)
            .collect_view()
    };
    view! { <ul class="key-stats">{cells}</ul> }
}

/// No player's link will bring this member's hit points or numbers up to date.
#[component]
fn EnteredTools(shared: Memo<SharedCharacter>, who: Memo<InPlay>) -> impl IntoView {
    let (records, is_editing) = (use_records(), RwSignal::new(false));
    let id = shared.read_untracked().id;
    let gauges = move || {
        let gauges = who.read().gauges().into_iter();
        Vec::from_iter(gauges.map(|own| format!("{}: {}", own.name, fight_wording::gauge(&own))))
            .join(". ")
    };
    let is_worn = move || who.with(|who| who.state.lost != [0; 2] || !who.state.active.is_empty());
    let restore =
        move |_| records.run_undoable("Back to full.", |device| members::restore(device, id));
    let name = move || shared.read().character().title();
    view! {
        <div class="row">
            <div class="grow typed-stats">
                <Show when=move || shared.read().totals().is_some()><TypedStats who /></Show>
                <p class="hint">{gauges}</p>
            </div>
            <Show when=is_worn>
                <Button on:click=restore>"Back to full"</Button>
            </Show>
            <Show when=move || shared.read().totals().is_some()>
                <Button label=move || format!("Edit {}", name()) on:click=move |_| is_editing.set(true)>"Edit"</Button>
            </Show>
        </div>
        <Dialog open=is_editing on_close=move || is_editing.set(false) title=name>
            <MemberEditor member=shared.get_untracked() on_done=move || is_editing.set(false) />
        </Dialog>
    }
}
