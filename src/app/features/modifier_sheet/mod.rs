//! The sheet as it is played from. Only its open tab is drawn.

mod bar;
mod cells;
mod companions;
mod own_saves;
mod pages;
mod pins;
mod points;
mod rests;
mod sections;

use leptos::html;
use leptos::prelude::*;

use crate::app::context::{PanelState, changes_only, use_kept_input, use_panel};
use crate::app::platform;
use crate::choice::Choice;
use crate::id::StatId;
use crate::play::{Roller, SheetLayout, SheetTab};
use crate::text::fold;

use bar::SheetBar;
use pages::{SearchPage, TabPage};

/// What the parts of a sheet share. A roll changes none of it but the marks on strikes.
#[derive(Clone, Copy)]
struct OpenSheet {
    panel: PanelState,
    layout: Memo<SheetLayout>,
    tab: Memo<SheetTab>,
    picked_tab: RwSignal<SheetTab>,
    /// The stat that the panel rolls, unless it is set to an action.
    chosen_stat: Signal<Option<StatId>>,
    /// How many attacks the panel counts before its own, and how many the turn has had.
    chosen_attack: Signal<u32>,
    attacks_made: Signal<u32>,
}

/// The stats, actions and effects of the nearest `PanelState`'s character.
#[component]
pub(crate) fn ModifierSheet() -> impl IntoView {
    let sheet = OpenSheet::new(use_panel());
    let (panel, typed) = (sheet.panel, RwSignal::new(String::new()));
    let search = Memo::new(move |_| fold(&typed.read()));
    // What was found and chosen is then shown in its place.
    let end_search = move |_: &(), _: Option<&()>, _| {
        if typed
            .try_maybe_update(|text| (!text.is_empty(), std::mem::take(text)))
            .is_some_and(|text| !text.is_empty())
        {
            platform::leave_field();
            untrack(|| chosen_tab(panel, sheet.layout)).into_iter().for_each(|tab| sheet.open(tab));
        }
    };
    Effect::watch(move || panel.restarted.track(), end_search, false);
    let has_result = Memo::new(move |_| panel.shown_roll().is_some() && !panel.shows_options.get());
    // The panel grows as it opens, as a spell's table arrives and as a result comes, and must not cover what it rolls.
    let has_plan = Memo::new(move |_| matches!(*panel.plan.read(), Some(Ok(_))));
    let node_ref = NodeRef::<html::Section>::new();
    Effect::new(move || {
        panel.restarted.track();
        // A memo that is only tracked, and never read, follows nothing.
        _ = (has_plan.get(), has_result.get(), sheet.tab.get());
        if !panel.is_folded.get_untracked() {
            platform::reveal_inside(node_ref, ".stat[aria-pressed=true]");
        }
    });
    let page = move |tab: Option<SheetTab>| {
        view! {
            // Whoever scrolls the sheet wants to see more of it.
            <div
                class="sheet-page"
                role="tabpanel"
                aria-label=tab.map_or("Found", Choice::label)
                on:touchmove=move |_| panel.fold()
                on:wheel=move |_| panel.fold()
            >
                {match tab {
                    Some(tab) => view! { <TabPage sheet tab /> }.into_any(),
                    None => view! { <SearchPage sheet search=search.into() /> }.into_any(),
                }}
            </div>
        }
    };
    view! {
        <section class="sheet" class:over-result=has_result aria-label="Sheet" node_ref=node_ref>
            <SheetBar sheet typed />
            // Keyed, so that each tab starts at its top.
            <For
                each=move || [search.read().is_empty().then(|| sheet.tab.get())]
                key=|tab| tab.map(Choice::index)
                children=page
            />
        </section>
    }
}

impl OpenSheet {
    fn new(panel: PanelState) -> Self {
        let (id, owner) = (panel.roller.read_untracked().id, panel.owner.get_untracked());
        let character = changes_only(move || panel.roller.read().character.clone());
        let layout = Memo::new(move |_| {
            let (character, in_play) = (character.get(), panel.character().get());
            SheetLayout::of(&Roller::new(id, character, in_play))
        });
        let kept = use_kept_input().sheet_tab;
        let first = untrack(|| {
            let left_open = kept.get_value().filter(|(who, _)| *who == owner).map(|(_, tab)| tab);
            let in_use = (!panel.is_folded.get()).then(|| chosen_tab(panel, layout)).flatten();
            left_open.or(in_use)
        });
        let picked_tab = RwSignal::new(first.unwrap_or_else(|| layout.read_untracked().home));
        let tab = Memo::new(move |_| {
            let (layout, picked) = (layout.read(), picked_tab.get());
            if layout.tabs.contains(&picked) { picked } else { layout.home }
        });
        let remember =
            move |&tab: &SheetTab, _: Option<&SheetTab>, _| kept.set_value(Some((owner, tab)));
        Effect::watch(move || picked_tab.get(), remember, false);
        Self {
            panel,
            layout,
            tab,
            picked_tab,
            chosen_stat: changes_only(move || {
                panel.next.read().plain_stat().filter(|_| panel.intent.read().is_none())
            }),
            chosen_attack: changes_only(move || panel.next.read().earlier_attacks()),
            attacks_made: changes_only(move || {
                panel.roller.read().in_play.state.turn.attacks.min(2)
            }),
        }
    }

    fn open(self, tab: SheetTab) {
        self.picked_tab.set(tab);
    }
}

/// The tab that lists what the panel is set to.
fn chosen_tab(panel: PanelState, layout: Memo<SheetLayout>) -> Option<SheetTab> {
    layout.read().tab_of(panel.intent.read().as_ref(), panel.next.read().setup.stat)
}
