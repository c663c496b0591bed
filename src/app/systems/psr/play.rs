use leptos::prelude::*;

use crate::app::context::use_panel;
use crate::app::systems::AskForNumbers;
use crate::character::Sheet;
use crate::systems::psr::EXHAUSTION;

/// For an older sheet that is exhausted.
#[component]
pub(crate) fn LevelNeeded() -> impl IntoView {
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
