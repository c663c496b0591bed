//! A character as a link.

use crate::app::store::Account;
use crate::app::ui::kit::{Element, button, div, hint, para, primary, section};
use crate::app::ui::{gm, words};
use crate::app::{App, platform};
use crate::character::Character;
use crate::choice::Choice;
use crate::link::SharedCharacter;
use crate::record::{encode, key, kind};

pub(in crate::app::ui) fn share(app: App, id: &str, character: &Character) -> Element {
    let status = app.store.status(Account::of(id, Some(character), character.system()).as_ref());
    let shared = SharedCharacter {
        id: id.into(),
        shared: platform::now(),
        character: character.clone(),
        status,
    };
    div("stack padded")
        .child(hint("For your GM's party, or for another device. It is a copy of the sheet as it is now, and holds no history."))
        .child(super::share(app, character.title(), &format!("{}, for Rollcall:", character.title()), shared.to_fragment()))
}

pub(super) fn opened(app: App, shared: &SharedCharacter) -> Element {
    let character = &shared.character;
    let age = |copy: &SharedCharacter| words::age(platform::now().saturating_sub(copy.shared));
    let about = format!(
        "{} · {} · shared {}",
        character.sheet.rules().summary(),
        character.system().label(),
        age(shared)
    );
    div("stack")
        .child(para("lead", character.title()))
        .child(hint(&format!("{about}. A link holds the sheet, and no history.")))
        .child(gm::key_modifiers(character))
        .child(to_party(
            app,
            shared,
            app.store
                .get::<SharedCharacter>(&shared.id)
                .map(|member| (member.shared > shared.shared, age(&member))),
        ))
        .child(to_device(app, shared))
}

/// `member` says whether the party's copy is the newer one, and how old it is.
fn to_party(app: App, shared: &SharedCharacter, member: Option<(bool, String)>) -> Element {
    let (label, advice) = match member {
        None => ("Add to my party", String::new()),
        Some((false, age)) => {
            ("Replace the party's copy", format!("Your party has a copy shared {age}."))
        }
        Some((true, age)) => (
            "Replace it with this older copy",
            format!("Your party has a newer copy, shared {age}."),
        ),
    };
    let shared = shared.clone();
    let add = move || {
        app.undoable("The party is updated.", &[key(kind::PARTY, &shared.id)], &|| {
            app.store.put(&shared.id, &shared)
        });
        app.call_in(shared.character.system());
        platform::navigate("#/gm", true);
        platform::later(50, || platform::reveal(".party", true, false));
    };
    section("If you are the GM")
        .maybe((!advice.is_empty()).then(|| hint(&advice)))
        .child(div("row").child(primary(label).on_click(add)))
}

fn to_device(app: App, shared: &SharedCharacter) -> Element {
    let take = |label: &str, keeps_id: bool| {
        let shared = shared.clone();
        button(label).on_click(move || {
            let (id, character) =
                (if keeps_id { shared.id.clone() } else { app.store.new_id() }, &shared.character);
            app.undoable(
                &format!("{} is on this device.", character.title()),
                &[key(kind::CHARACTER, &id), key(kind::LEDGER, &id)],
                &|| {
                    app.store.put_character(&id, character);
                    Account::of(&id, Some(character), character.system())
                        .iter()
                        .for_each(|account| app.store.change_status(account, &|_| shared.status));
                },
            );
            app.sit_as(&id, character.system());
            platform::navigate("#/", true);
        })
    };
    let section = section("If this is your character");
    let is_taken = app.store.text(&key(kind::CHARACTER, &shared.id)).is_some();
    match app.store.get::<Character>(&shared.id) {
        Some(here) if encode(&here) == encode(&shared.character) => {
            section.child(hint("This device has it already, just as it is here."))
        }
        Some(here) => section
            .child(hint(&format!(
                "This device has a different copy: {}, {}.",
                here.title(),
                here.sheet.rules().summary()
            )))
            .child(div("row").child(take("Keep both", false)).child(take("Replace mine", true))),
        None => section.child(div("row").child(take("Add to this device", !is_taken))),
    }
}
