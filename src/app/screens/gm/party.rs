//! The party, and its secret checks.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::call_builder::{TargetField, system_of};
use super::call_wording;
use super::latest_rolls::{BatchRoller, LatestRolls};
use super::new_members::NewMembers;
use super::party_member::{Member, MemberChance, PartyMember};
use super::sections::{BackToTheFight, Sections};
use super::signals::{entry_of, with_setter};
use super::stat_chips::{StatChips, key_stats};
use crate::app::components::{
    Binding, Button, ButtonKind, Chip, ChipGroup, Dialog, FieldErrors, Hint, IconButton, IconKind,
    LinkButton, OptionalNumberField, Page, Section, provide_field_errors,
};
use crate::app::context::{use_call_draft, use_records};
use crate::app::features::SystemPicker;
use crate::commands;
use crate::play::{Call, SecretCheck, SharedCharacter};
use crate::storage::Store;

/// The members who play a call's system, and the way to roll that call for them.
#[derive(Clone, Copy)]
struct Party {
    call: Binding<Call>,
    /// What the call's fields report to.
    errors: FieldErrors,
    /// Others play another system.
    is_mixed: Signal<bool>,
    members: Memo<Vec<SharedCharacter>>,
    roller: BatchRoller,
}

impl Party {
    fn new(call: Binding<Call>, errors: FieldErrors) -> Self {
        let (records, system) = (use_records(), Memo::new(move |_| call.with(Call::system)));
        let everyone = Memo::new(move |_| records.query(Store::party));
        let members = Memo::new(move |_| {
            everyone
                .get()
                .into_iter()
                .filter(|member| member.character().system() == system.get())
                .collect()
        });
        let is_mixed = Signal::derive(move || everyone.read().len() != members.with(Vec::len));
        Self { call, errors, is_mixed, members, roller: BatchRoller::new() }
    }

    fn member(self, first: SharedCharacter) -> Member {
        let shared = entry_of(self.members, first, |member| member.id);
        Member::new(shared, self.call.signal(), move |()| {
            self.roll_secretly(vec![shared.get_untracked()])
        })
    }

    fn roll_secretly(self, members: Vec<SharedCharacter>) {
        if self.errors.accepts() {
            let call = self.call.get_untracked();
            self.roller.roll(move |device, dice| {
                commands::gm::roll_secretly(device, &call, &members, dice)
            });
        }
    }
}

#[component]
pub(crate) fn PartyScreen() -> impl IntoView {
    let draft = use_call_draft();
    let call = Binding::new(draft.call, move |change| draft.update(change));
    let (party, system) = (Party::new(call, provide_field_errors()), system_of(call));
    let how_to_join = || {
        view! {
            <Hint>
                "Type your players’ names once, with any numbers that you want, and they are in every fight. "
                "A player who uses Rollcall can share a link instead, from their Characters screen."
            </Hint>
        }
    };
    let is_adding = RwSignal::new(false);
    let has_members = Memo::new(move |_| !party.members.read().is_empty());
    let card = move |first| view! { <PartyMember member=party.member(first) /> };
    view! {
        <Page>
            <Sections current="#/gm/party" />
            <BackToTheFight />
            <Show when=move || party.is_mixed.get() || !has_members.get()>
                <SystemPicker value=system />
            </Show>
            <Show when=move || party.is_mixed.get()>
                <Hint>"Some of your party play another system."</Hint>
            </Show>
            <div class="columns">
                <Section title="Members">
                    <TypedLevel party />
                    <Show when=move || has_members.get() fallback=how_to_join>
                        <ul class="stack" aria-label="Party">
                            <For each=move || party.members.get() key=|member| member.id children=card />
                        </ul>
                    </Show>
                    <div class="row">
                        <Button kind=ButtonKind::Inviting on:click=move |_| is_adding.set(true)>"New players"</Button>
                        <LinkButton href="#/open">"Paste a reply or character"</LinkButton>
                    </div>
                </Section>
                <Show when=move || has_members.get()>
                    <Section title="Secret checks">
                        // Keyed, so that no half-typed text outlasts a change of system.
                        <For each=move || [system.get()] key=|system| *system as usize let:system>
                            <StatChips call names=key_stats(system) pick=Call::ask_for />
                            <TargetField call />
                        </For>
                        <SecretChecks party />
                    </Section>
                </Show>
            </div>
            <Dialog open=is_adding on_close=move || is_adding.set(false) title="Who is in the party?" class="asking">
                <NewMembers system=system.get_untracked() on_done=move || is_adding.set(false) />
                <IconButton icon=IconKind::Close label="Close" class="dialog-close" on:click=move |_| is_adding.set(false) />
            </Dialog>
        </Page>
    }
}

/// Each member's chance against the call that is being built.
#[component]
pub(super) fn PartyChances(
    call: Binding<Call>,
    /// What the call's fields report to.
    errors: FieldErrors,
) -> impl IntoView {
    let party = Party::new(call, errors);
    let row = move |first| view! { <MemberChance member=party.member(first) /> };
    view! {
        <Show when=move || !party.members.read().is_empty()>
            <Section title="The party’s chances">
                <ul class="rolls chances" aria-label="Party">
                    <For each=move || party.members.get() key=|member| member.id children=row />
                </ul>
                <SecretChecks party />
            </Section>
        </Show>
    }
}

#[component]
fn SecretChecks(party: Party) -> impl IntoView {
    let Party { call, members, roller, .. } = party;
    let can_roll = Memo::new(move |_| {
        let call = call.get();
        members.read().iter().any(|member| call.best_answer(&member.in_play()).is_some())
    });
    let plan = Memo::new(move |_| {
        if can_roll.get() {
            format!("{}.", call.with(call_wording::plan))
        } else {
            "Pick a usual secret check, or any stat.".into()
        }
    });
    let roll = move |_| party.roll_secretly(members.get());
    view! {
        <ChipGroup label="Usual secret checks">
            <For each=move || SecretCheck::usual(call.with(Call::system)) key=|check| *check let:check>
                <Chip
                    pressed=move || call.with(|call| call.is_secret_check(check))
                    attr:aria-label=format!("Secret: {}", check.name())
                    on:click=move |_| call.update(move |call| call.make_secret_check(check))
                >
                    {check.name()}
                </Chip>
            </For>
        </ChipGroup>
        <Hint>{plan}</Hint>
        <div class="row">
            <Button kind=ButtonKind::Primary disabled=move || !can_roll.get() on:click=roll>
                "Secret check for all"
            </Button>
        </div>
        <LatestRolls roller />
    }
}

/// A party usually gains its levels together.
#[component]
fn TypedLevel(party: Party) -> impl IntoView {
    let (records, system) = (use_records(), move || party.call.with(Call::system));
    let levels = Memo::new(move |_| {
        let members = party.members.read();
        BTreeSet::from_iter(
            members.iter().filter(|own| own.totals().is_some()).map(SharedCharacter::level),
        )
    });
    let shared = Memo::new(move |_| {
        levels.with(|all| all.first().copied().flatten().filter(|_| all.len() == 1))
    });
    let value = with_setter(shared, move |level| {
        if let Some((system, level)) = Some(system()).zip(level) {
            records.run(|device| commands::party::set_level(device, system, level));
        }
    });
    let label = move || format!("{} of typed members", system().terms().level_word);
    view! {
        <Show when=move || !levels.read().is_empty()>
            <OptionalNumberField label value range=0..=99 class="inline" />
        </Show>
    }
}
