//! Opening links, and passing them on.

mod call;
mod character;

use std::rc::Rc;

pub(super) use call::{reply, secret, summary, terms, view as call};
pub(super) use character::share as share_character;
use leptos::prelude::*;

use super::kit::{Element, Field, alert, button, div, hint, link, primary, problem};
use crate::app::route::Route;
use crate::app::state::Overlay;
use crate::app::{App, platform};
use crate::link::{Link, LinkError};

/// A reply, a character, or a link that does not open.
pub(super) fn opened(app: App) -> Element {
    match app.route.get() {
        Route::Link(Ok(Link::Reply(reply))) => super::gm::incoming(app, &reply),
        Route::Link(Ok(Link::Character(shared))) => character::opened(app, &shared),
        Route::Link(Err(error)) => div("stack")
            .child(alert(&error.to_string()))
            .child(hint("Nothing was changed."))
            .child(div("row").child(link("Paste a link", "#/open"))),
        _ => div(""),
    }
}

pub(super) fn paste(app: App) -> Element {
    let text = app.screens().text.clone();
    let typed = move |text: &str| match Link::find_in(text)
        .map(|fragment| (fragment, Link::read(fragment)))
    {
        // Only a generated link is known to be whole. A hand-written one may still be being typed.
        Ok((fragment, Ok(_))) if fragment.contains("sum=") => platform::go(fragment),
        _ => app.change(|screens| screens.text = text.into()),
    };
    let field = Field::new(app, "paste", "Paste a link, with any chat text around it")
        .multiline()
        .free(&text, Rc::new(typed));
    let open =
        move || app.open_pasted(&text).unwrap_or_else(|error| app.refuse(&error.to_string()));
    div("stack")
        .child(field)
        .child(div("row").child(primary("Open").on_click(open)))
        .maybe(problem(app))
        .child(hint("It can be a GM's call, a player's reply or a character. On an iPhone links open in Safari, never in the installed app, so paste them here."))
}

/// The ways to pass a link on. `message` goes before it in a chat, and `title` over its QR code.
pub(super) fn share(
    app: App,
    title: &str,
    message: &str,
    fragment: Result<String, LinkError>,
) -> Element {
    let address = match fragment {
        Ok(fragment) => platform::address() + &fragment,
        Err(error) => return alert(&error.to_string()),
    };
    let (text, code) =
        (format!("{message}\n{address}"), Overlay::Code(title.into(), address.clone()));
    let copied = text.clone();
    div("stack share")
        .child(
            div("row even")
                .maybe(
                    platform::supports("share")
                        .then(|| primary("Share").on_click(move || platform::share(&text))),
                )
                .child(button("Copy link").on_click(move || app.copy(&copied)))
                .child(button("QR code").on_click(move || app.show(&code))),
        )
        .child(
            Field::new(app, &format!("share{}", crate::text::checksum(title)), "Link")
                .attr("readonly", "")
                .free(&address, Rc::new(|_| ()))
                .class("unlabelled"),
        )
}
