//! The tray's text in words, or what is wrong with it.

use leptos::prelude::*;

use super::Tray;
use crate::dice::NotationError;
use crate::text::isolated;

pub(super) const READING_ID: &str = "reading";
/// In bytes. Longer text would bury the message.
const LONGEST_QUOTED: usize = 2_000;

#[component]
pub(super) fn Reading(tray: Tray) -> impl IntoView {
    let words = move || match (tray.text.get(), tray.parsed.get()) {
        _ if tray.is_blank() => ().into_any(),
        (_, Ok(expression)) if tray.attack.read().is_some() => {
            view! { <p>"An attack. To hit: " {expression.reading()}</p> }.into_any()
        }
        (_, Ok(expression)) => view! { <p>{isolated(&expression.reading())}</p> }.into_any(),
        (text, Err(error)) => view! { <Fault text error /> }.into_any(),
    };
    view! {
        // A long reading scrolls, which a keyboard can do only with the focus on it.
        <div class="reading" id=READING_ID tabindex=move || (!tray.is_blank()).then_some("0")>
            {words}
        </div>
    }
}

/// The message, after the text with the place marked.
#[component]
fn Fault(text: String, error: NotationError) -> impl IntoView {
    let quoted = error.span().filter(|_| text.len() <= LONGEST_QUOTED).and_then(|span| {
        let before = isolated(text.get(..span.start)?);
        let after = isolated(text.get(span.end..)?);
        let place = if span.is_empty() { "…".into() } else { isolated(text.get(span)?) };
        Some(view! { <code>{before} <mark>{place}</mark> {after}</code> })
    });
    view! { <p class="error" role="alert">{quoted} " " {isolated(&error.to_string())}</p> }
}
