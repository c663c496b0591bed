//! A table's topic on an ntfy server. See https://docs.ntfy.sh/subscribe/api/.

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use gloo_events::EventListener;
use gloo_net::http::Request;
use leptos::prelude::*;
use serde::Deserialize;
use serde::de::IgnoredAny;
use wasm_bindgen::JsCast;
use web_sys::{EventSource, HtmlDocument, MessageEvent};

use super::network::{PATIENCE_MILLISECONDS, exchange, within};
use super::sealing::Seal;
use crate::commands::table::Arrival;
use crate::play::table::{Fault, Invitation, Relay, Stamp};

/// ntfy sends a keepalive every 45 s, so a connection that misses two is dead.
const LONGEST_SILENCE_MILLISECONDS: u32 = 100_000;
const LONGEST_TEXT: usize = 4_096;
const DAILY_LIMIT_CODE: u32 = 42_908;
const RELAY_COOKIE: &str = "rollcall-relay=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RelayFailure {
    Unreachable,
    /// Too many requests in a short time.
    Busy,
    DailyLimit,
    Status(u16),
}

/// The relay that this site's host names in a cookie, or else ntfy's public one.
pub(crate) fn usual_relay() -> Relay {
    let cookies = document().unchecked_into::<HtmlDocument>().cookie().unwrap_or_default();
    let named = cookies.split("; ").find_map(|cookie| cookie.strip_prefix(RELAY_COOKIE));
    named.and_then(|address| address.parse().ok()).unwrap_or_else(Relay::public)
}

/// A line of ntfy's JSON.
#[derive(Deserialize)]
struct Event {
    id: String,
    time: u64,
    event: String,
    #[serde(default)]
    message: String,
    /// Some servers turn a message that is too large into one.
    attachment: Option<IgnoredAny>,
}

pub(crate) struct Topic {
    address: String,
    seal: Seal,
}

impl Topic {
    pub(crate) async fn new(invitation: &Invitation) -> Option<Self> {
        let address = format!("{}/{}", invitation.relay, invitation.topic);
        Some(Self { address, seal: Seal::new(&invitation.key).await? })
    }

    pub(crate) async fn publish(&self, bytes: &[u8]) -> Result<(), RelayFailure> {
        let text = self.seal.close(bytes).await.ok_or(RelayFailure::Unreachable)?;
        // Plain text needs no CORS preflight, and the relay need not pass it on to Google.
        ask(Request::post(&format!("{}?firebase=no", self.address)).body(text)).await.map(drop)
    }

    /// All that the relay has kept from a time on, in seconds since 1970, or with `None` at all.
    pub(crate) async fn replay(&self, since: Option<u64>) -> Result<Vec<Arrival>, RelayFailure> {
        let address = format!("{}/json?poll=1&since={}", self.address, start(since));
        let request = Request::get(&address).cache(web_sys::RequestCache::NoStore).build();
        Ok(self.unseal(ask(request).await?.lines()).await)
    }

    /// The same, and then each new message. It returns once the relay has answered.
    pub(crate) async fn subscribe(
        &self,
        since: Option<u64>,
    ) -> Result<Subscription<'_>, RelayFailure> {
        let source = EventSource::new(&format!("{}/sse?since={}", self.address, start(since)));
        let source = source.map_err(|_| RelayFailure::Unreachable)?;
        let (sender, lines) = unbounded();
        let listen = |name: &'static str| {
            let sender = sender.clone();
            EventListener::new(&source, name, move |event| {
                let line =
                    event.dyn_ref().and_then(|event: &MessageEvent| event.data().as_string());
                match name {
                    "error" => sender.close_channel(),
                    _ => _ = sender.unbounded_send(line.unwrap_or_default()),
                }
            })
        };
        let _listeners = ["open", "keepalive", "message", "error"].map(listen);
        let mut subscription = Subscription { topic: self, source, lines, _listeners };
        let opened = within(PATIENCE_MILLISECONDS, subscription.lines.next()).await.flatten();
        if opened.is_some() {
            return Ok(subscription);
        }
        if subscription.source.ready_state() != EventSource::CLOSED {
            return Err(RelayFailure::Unreachable);
        }
        // It was refused, and only a plain request is told why. One that passes leaves the limit on streams.
        Err(self.replay(since).await.err().unwrap_or(RelayFailure::Busy))
    }

    async fn unseal(&self, lines: impl Iterator<Item = &str>) -> Vec<Arrival> {
        let events = lines.filter_map(|line| serde_json::from_str::<Event>(line).ok());
        let mut arrivals = Vec::new();
        for Event { id, time, message, attachment, .. } in
            events.filter(|each| each.event == "message")
        {
            let content = if attachment.is_some() || message.len() > LONGEST_TEXT {
                Err(Fault::TooLarge)
            } else {
                self.seal.open(&message).await.ok_or(Fault::NotOurs)
            };
            arrivals.push(Arrival { stamp: Stamp { time, id }, content });
        }
        arrivals
    }
}

pub(crate) struct Subscription<'a> {
    topic: &'a Topic,
    source: EventSource,
    lines: UnboundedReceiver<String>,
    _listeners: [EventListener; 4],
}

impl Subscription<'_> {
    /// All that has come since the last call, which after a keepalive is nothing.
    pub(crate) async fn next(&mut self) -> Result<Vec<Arrival>, RelayFailure> {
        let mut ready = self.lines.by_ref().ready_chunks(100);
        let lines = within(LONGEST_SILENCE_MILLISECONDS, ready.next()).await.flatten();
        let lines = lines.ok_or(RelayFailure::Unreachable)?;
        Ok(self.topic.unseal(lines.iter().map(String::as_str)).await)
    }
}

impl Drop for Subscription<'_> {
    /// The browser would reconnect by itself, and replay from the same old time.
    fn drop(&mut self) {
        self.source.close();
    }
}

fn start(since: Option<u64>) -> String {
    since.map_or_else(|| "all".into(), |time| time.to_string())
}

async fn ask(request: Result<Request, gloo_net::Error>) -> Result<String, RelayFailure> {
    #[derive(Deserialize)]
    struct Refusal {
        code: u32,
    }
    let request = request.map_err(|_| RelayFailure::Unreachable)?;
    let (status, text) = exchange(request).await.map_err(|_| RelayFailure::Unreachable)?;
    match (status, serde_json::from_str(&text)) {
        (200, _) => Ok(text),
        (429, Ok(Refusal { code: DAILY_LIMIT_CODE })) => Err(RelayFailure::DailyLimit),
        (429, _) => Err(RelayFailure::Busy),
        _ => Err(RelayFailure::Status(status)),
    }
}
