use leptos::context::Provider;
use leptos::prelude::*;

use crate::app::components::{
    Binding, Button, ButtonKind, FieldErrors, Hint, OptionalNumberField, TextField, bind,
};
use crate::app::context::use_records;
use crate::app::systems::ReductionFields;
use crate::commands::members;
use crate::play::{SharedCharacter, Totals};
use crate::rules::{Pool, Stat};
use crate::text::LARGEST_TYPED;

/// A dialog's content that changes a typed member's name and numbers.
#[component]
pub(super) fn MemberEditor(
    member: SharedCharacter,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let (records, errors, who) = (use_records(), FieldErrors::new(), member.in_play());
    let (id, system) = (member.id, member.character().system());
    let name = RwSignal::new(member.character().name.clone());
    let totals = RwSignal::new(member.totals().cloned().unwrap_or_default());
    let error = RwSignal::new(String::new());
    let pools = Vec::from_iter(who.pools().iter().map(|&pool| (pool, who.pool_name(pool))));
    let pool_field = move |(pool, label): (Pool, &'static str)| {
        view! { <OptionalNumberField label value=bind!(totals.maxima[pool as usize]) range=1..=LARGEST_TYPED /> }
    };
    let stat_field = move |Stat { id, name, .. }| {
        let value = Binding::from(totals)
            .map(move |own| own.stats.get(&id).copied(), move |own, total| own.set(id, total));
        view! { <OptionalNumberField label=name value /> }
    };
    let save = move |_| {
        if !errors.accepts() {
            return;
        }
        let (name, totals) = (name.get(), totals.get());
        match records.run(|device| members::edit(device, id, &name, totals)) {
            Ok(()) => on_done.run(()),
            Err(refusal) => error.set(refusal.to_string()),
        }
    };
    view! {
        <Provider value=errors>
            <TextField label="Name" value=name />
            <div class="fields">
                <OptionalNumberField label=system.terms().level_word value=bind!(totals.level) range=0..=99 />
                {pools.into_iter().map(pool_field).collect_view()}
                {system.terms().multiplies_damage.then(|| view! { <ReductionFields reduction=bind!(totals.reduction) /> })}
                {Totals::typeable(system).into_iter().map(stat_field).collect_view()}
            </div>
        </Provider>
        <Hint>"Leave blank what the player keeps."</Hint>
        <Show when=move || !error.read().is_empty()>
            <p class="error" role="alert">{error}</p>
        </Show>
        <div class="row even dialog-foot">
            <Button kind=ButtonKind::Quiet on:click=move |_| on_done.run(())>"Cancel"</Button>
            <Button kind=ButtonKind::Primary on:click=save>"Save"</Button>
        </div>
    }
}
