//! Asking the player of an older sheet for the numbers that it lacks, when one is first needed.

use leptos::prelude::*;

use super::{open4e, psr};
use crate::app::components::{
    Binding, Button, ButtonKind, Dialog, Hint, Later, bind_variant, later_view,
    provide_field_errors,
};
use crate::app::context::{use_panel, use_records};
use crate::character::{Character, Sheet};
use crate::commands::fight;
use crate::id::CharacterId;
use crate::systems::psr::EXHAUSTION;

/// A button that opens the question for the nearest `PanelState`'s character.
#[component]
pub(crate) fn AskForNumbers(class: &'static str, children: Children) -> impl IntoView {
    let (who, is_open) = (use_panel().owner.get_untracked(), RwSignal::new(false));
    view! {
        <button type="button" class=class aria-haspopup="dialog" on:click=move |_| is_open.set(true)>{children()}</button>
        <Dialog open=is_open on_close=move || is_open.set(false) title="Level and armor">
            <Later view=later_view!(screens, NewNumbers(who: CharacterId, is_open: RwSignal<bool>)) />
        </Dialog>
    }
}

#[component]
fn NewNumbers(who: CharacterId, is_open: RwSignal<bool>) -> impl IntoView {
    let (records, errors) = (use_records(), provide_field_errors());
    let first = records.peek(|store| store.character(who))?.sheet.clone();
    let draft = RwSignal::new(first.completed_from(&first));
    let sheet = Binding::from(draft);
    let fields = match first {
        Sheet::Psr(_) => bind_variant!(sheet, Sheet::Psr)
            .map(|sheet| view! { <psr::editor::ArmorFields sheet /> }.into_any()),
        Sheet::Open4e(_) => bind_variant!(sheet, Sheet::Open4e)
            .map(|sheet| view! { <open4e::editor::ArmorFields sheet /> }.into_any()),
        Sheet::Pf2e(_) | Sheet::D616(_) => None,
    };
    let save = move |_| {
        if errors.accepts() {
            let answers = draft.get();
            is_open.set(false);
            let complete = |own: &mut Character| own.sheet = own.sheet.completed_from(&answers);
            records.run(|device| fight::complete_sheet(device, who, complete));
        }
    };
    Some(view! {
        <Hint>"You are asked once. The rest of the sheet stays as it is."</Hint>
        {fields}
        <div class="row even dialog-foot">
            <Button kind=ButtonKind::Quiet on:click=move |_| is_open.set(false)>"Cancel"</Button>
            <Button kind=ButtonKind::Primary on:click=save>"Save"</Button>
        </div>
    })
}

/// For an older PSR sheet that is exhausted.
#[component]
pub(super) fn LevelNeeded() -> impl IntoView {
    let panel = use_panel();
    let is_needed = move || {
        let roller = panel.roller.read();
        matches!(&roller.character.sheet, Sheet::Psr(sheet) if sheet.level.is_none())
            && roller.in_play.value(EXHAUSTION) > 0
    };
    view! {
        <Show when=is_needed>
            <div class="line">
                <AskForNumbers class="button inviting step">"Exhaustion lowers your maximum: say your level"</AskForNumbers>
            </div>
        </Show>
    }
}
