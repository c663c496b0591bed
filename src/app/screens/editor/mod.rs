//! Editing a character. Every change is stored as it is made.

mod actions;
mod companions;
mod counters;
mod effect_reach;
mod effects;
mod hit_points;

use leptos::prelude::*;

use self::actions::Actions;
use self::companions::Companions;
use self::counters::Counters;
use self::effects::Effects;
use self::hit_points::HitPointFields;
use crate::app::components::{
    BeforeDone, Binding, Button, ButtonKind, Disclosure, Hint, LinkButton, Page, Section,
    TextField, bind, provide_field_errors,
};
use crate::app::context::{use_active_character, use_records};
use crate::app::features::OverrideFields;
use crate::app::platform;
use crate::app::systems::SheetEditor;
use crate::choice::Choice;
use crate::commands;
use crate::creature::InPlay;
use crate::id::CharacterId;
use crate::play::Roller;
use crate::rules::Stat;

#[component]
pub(crate) fn EditorScreen(id: Option<CharacterId>) -> impl IntoView {
    let records = use_records();
    let stored = Memo::new(move |_| records.character(id?));
    let system = Memo::new(move |_| stored.read().as_ref().map(|own| own.in_play.system()));
    let content = move || match system.get().and(id.zip(stored.get_untracked())) {
        Some((id, first)) => {
            // Its fields may be read once more after another tab has deleted it.
            let shown = Memo::new(move |last| {
                stored.get().unwrap_or_else(|| last.unwrap_or(&first).clone())
            });
            view! { <Editor id shown /> }.into_any()
        }
        None => view! {
            <Hint>"This character is not on this device."</Hint>
            <LinkButton href="#/characters">"Characters"</LinkButton>
        }
        .into_any(),
    };
    view! { <Page>{content}</Page> }
}

/// It shows the character as it stands, and changes its record.
#[component]
fn Editor(id: CharacterId, shown: Memo<Roller>) -> impl IntoView {
    let (records, active, errors) = (use_records(), use_active_character(), provide_field_errors());
    let character =
        Binding::new(Memo::new(move |_| (*shown.read().character).clone()), move |change| {
            records.run(|device| commands::characters::edit(device, id, change));
        });
    let on_change = Callback::new(move |change| {
        records.run(|device| commands::play::change(device, id, [change]))
    });
    let who: Signal<InPlay> = Memo::new(move |_| shown.read().in_play.clone()).into();
    let system = who.read_untracked().system();
    let before_done = BeforeDone::default();
    provide_context(before_done);
    let done = move |_| {
        if !errors.accepts() || !before_done.allows() {
            return;
        }
        if active.id() != Some(id) {
            active.play_as(Some(id), system);
        }
        platform::go("#/");
    };
    view! {
        <div class="editor">
            <div class="stack">
                <Hint><b>{system.label()} ". "</b> {system.terms().about} " Changes are saved as you type."</Hint>
                <TextField label="Character name" value=bind!(character.name) />
            </div>
            <SheetEditor character who hit_points=move || view! { <HitPointFields character who /> } />
            <Actions character who />
            <Effects sources=bind!(character.sources) who on_change />
            <Counters counters=bind!(character.counters) system />
            <Companions owner=id />
            <Section title="Totals">
                <Disclosure
                    title="Override a total"
                    aside=move || format!("{} overridden", overridden(who.read().stats()))
                >
                    <OverrideFields character />
                </Disclosure>
            </Section>
            <div class="page-foot">
                <Button kind=ButtonKind::Primary on:click=done>"Done"</Button>
            </div>
        </div>
    }
}

/// An override whose stat has been removed does not count.
fn overridden(stats: &[Stat]) -> usize {
    stats.iter().filter(|stat| stat.derived.is_some()).count()
}
