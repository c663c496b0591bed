use leptos::prelude::*;

use super::powers::{PowerList, ReductionFields};
use super::profile::ProfileField;
use crate::app::components::{
    Binding, Disclosure, Hint, NumberField, OptionalNumberField, Section, Toggle, bind,
};
use crate::app::systems::AbilityFields;
use crate::character::Character;
use crate::choice::Choice;
use crate::systems::d616::sheet::{Ability, Sheet};
use crate::text::number;

#[component]
pub(crate) fn SheetEditor(
    sheet: Binding<Sheet>,
    character: Binding<Character>,
    hit_points: ViewFn,
) -> impl IntoView {
    let untyped = Memo::new(move |_| sheet.with(Sheet::untyped));
    let non_attack = move |&ability: &Ability| view! { <NonAttackField sheet untyped ability /> };
    let multiplier = move |ability| view! { <MultiplierField sheet untyped ability /> };
    let typed = move || {
        let own = sheet.get();
        let count = own
            .non_attack_bonuses
            .iter()
            .chain(&own.multiplier_bonuses)
            .chain(&own.reduction)
            .filter(|&&own| own != 0)
            .count();
        if count == 0 { "all by rank and powers".into() } else { format!("{count} typed") }
    };
    view! {
        <div>
            <ProfileField character />
            <Section title="Rank and ability scores">
                <div class="row bottom">
                    <NumberField label="Rank" value=bind!(sheet.rank) range=0..=99 />
                    <Toggle label="Heroic: starts with Karma" value=bind!(sheet.heroic) />
                </div>
                <AbilityFields names=Ability::LABELS values=bind!(sheet.scores) />
            </Section>
            <Section title="Powers and traits">
                <PowerList powers=bind!(sheet.powers) />
                <Hint>"That is enough to play: Health, Focus, defenses and damage follow. Add a power that attacks or costs Focus under Actions."</Hint>
                <Disclosure title="Other numbers" aside=typed>
                    <Hint>"For a power that is not listed. Bonuses do not add up: the largest counts."</Hint>
                    <div class="fields">
                        {Ability::ATTACKING.map(multiplier)}
                        <ReductionFields reduction=bind!(sheet.reduction) />
                        {Ability::ALL.iter().map(non_attack).collect_view()}
                    </div>
                </Disclosure>
            </Section>
            {hit_points.run()}
        </div>
    }
}

/// Blank while it follows from the score and the powers.
#[component]
fn NonAttackField(sheet: Binding<Sheet>, untyped: Memo<Sheet>, ability: Ability) -> impl IntoView {
    let value = sheet.map(
        move |sheet| {
            Some(sheet.non_attack_bonuses[ability.index()])
                .filter(|&own| own != 0)
                .map(|own| own + sheet.scores[ability.index()])
        },
        move |sheet, score| sheet.set_non_attack_score(ability, score),
    );
    let placeholder = move || number(untyped.read().numbers().non_attack_score(ability));
    view! { <OptionalNumberField label=format!("{} outside attacks", ability.label()) value placeholder /> }
}

/// Blank while it follows from the rank and the powers.
#[component]
fn MultiplierField(sheet: Binding<Sheet>, untyped: Memo<Sheet>, ability: Ability) -> impl IntoView {
    let value = sheet.map(
        move |sheet| {
            Some(sheet.multiplier_bonuses[ability.index()])
                .filter(|&own| own != 0)
                .map(|own| own + sheet.rank)
        },
        move |sheet, multiplier| sheet.set_multiplier(ability, multiplier),
    );
    let placeholder = move || number(untyped.read().numbers().multiplier(ability));
    view! { <OptionalNumberField label=format!("{} multiplier", ability.label()) value range=0..=99 placeholder /> }
}
