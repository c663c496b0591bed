//! Hero points and Karma.

use std::rc::Rc;

use crate::app::App;
use crate::app::state::Hand;
use crate::app::store::Account;
use crate::app::ui::kit::{Element, button, div, hint, section, stepper, tally};
use crate::play::Status;

pub(super) fn counter(app: App, hand: &Hand) -> Option<Element> {
    let (account, points) = (hand.account.clone()?, hand.status.points);
    let purse = account.purse;
    let step = move |by: i32| {
        app.store.change_status(&account, &|status| Status {
            points: (status.points + by).clamp(0, purse.most),
            ..status
        })
    };
    Some(
        stepper(
            purse.name,
            tally(purse.name, &points.to_string()),
            (points > 0, points < purse.most),
            Rc::new(step),
        )
        .class("points"),
    )
}

pub(super) fn section_for(app: App, account: Account, points: i32) -> Element {
    let purse = account.purse;
    let key = account.key();
    let (advice, control) = if purse.lasts_a_session {
        let spend_all = move || {
            app.undoable("All points spent.", std::slice::from_ref(&key), &|| {
                app.store.change_status(&account, &Status::death_cheated)
            })
        };
        (
            format!("A new session starts you at {}. You can hold {}.", purse.start, purse.most),
            button("Spend all").flag("disabled", points == 0).on_click(spend_all),
        )
    } else {
        let sleep = move || {
            app.undoable("Rested.", std::slice::from_ref(&key), &|| app.store.rest(&account))
        };
        (
            format!("Sleep resets it to {}. One point a check buys an edge.", purse.start),
            button("Sleep").on_click(sleep),
        )
    };
    section(purse.name)
        .child(hint(&advice))
        .child(div("row").child(control).child(crate::app::ui::history::new_session(app)))
}
