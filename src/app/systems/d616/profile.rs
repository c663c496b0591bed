use leptos::html;
use leptos::prelude::*;

use crate::app::components::{
    Alert, BeforeDone, Binding, Button, ButtonKind, Disclosure, Hint, TextArea,
};
use crate::app::context::use_toasts;
use crate::app::platform;
use crate::character::Character;
use crate::pasted::Profile;
use crate::stat_block::LARGEST_STAT_BLOCK;

/// Reads a pasted profile, and changes nothing until its review is accepted.
#[component]
pub(super) fn ProfileField(character: Binding<Character>) -> impl IntoView {
    let (text, is_open, toasts) =
        (RwSignal::new(String::new()), RwSignal::new(false), use_toasts());
    let (profile, warning) = (RwSignal::new(None::<Profile>), RwSignal::new(String::new()));
    let pasted = Binding::new(text, move |change| {
        let mut typed = text.get_untracked();
        change(&mut typed);
        let read = Profile::read(&typed);
        warning.set(match &read {
            Ok(profile) => profile.warning(),
            Err(_) if typed.trim().is_empty() => String::new(),
            Err(error) => error.to_string(),
        });
        profile.set(read.ok());
        text.set(if typed.len() > LARGEST_STAT_BLOCK { String::new() } else { typed });
    });
    let accept = move |_| {
        let Some(read) = profile.get() else { return };
        character.update(move |character| read.fill(character));
        pasted.set(String::new());
        is_open.set(false);
        toasts.say("The profile is on the sheet.");
    };
    let review = move || {
        let line = |(title, words): (&'static str, String)| view! { <li><b>{title} ":"</b> " " {words}</li> };
        let lines = profile.get()?.review().into_iter().map(line).collect_view();
        Some(view! {
            <Button kind=ButtonKind::Inviting on:click=accept>"Use this profile"</Button>
            <Hint>"It takes the place of this sheet's numbers and powers."</Hint>
            <ul class="notes" aria-label="What was read">{lines}</ul>
        })
    };
    let place = NodeRef::<html::Div>::new();
    expect_context::<BeforeDone>().ask(move || {
        let is_unused = profile.read_untracked().is_some();
        if is_unused {
            is_open.set(true);
            platform::reveal_at_top(place);
            toasts.say("Use the pasted profile first, or delete it.");
        }
        !is_unused
    });
    view! {
        <div node_ref=place>
            <Disclosure title="Start from a printed profile" open=is_open>
                <TextArea label="Paste a profile" value=pasted />
                <Show when=move || !warning.read().is_empty()><Alert message=warning /></Show>
                {review}
            </Disclosure>
        </div>
    }
}
