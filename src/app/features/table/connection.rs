//! Carries messages between the table's commands and its relay, in one tab at a time.

use std::cell::Cell;
use std::pin::pin;

use futures::channel::mpsc::{Receiver, Sender, channel};
use futures::future::{Either, abortable, join3, select, try_join};
use futures::{FutureExt, StreamExt};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::context::{Records, Toasts, use_records, use_toasts};
use crate::app::platform::{self, RelayFailure, Topic};
use crate::commands::table::{self, Arrival, Heard, Outgoing};
use crate::play::table::Table;
use crate::queries;
use crate::storage::Store;

/// A roll is painted before the table is told of it.
const AFTER_PAINT_MILLISECONDS: u32 = 20;
/// ntfy hands a message out before it stores it, its public server by up to 1.5 s. So one that came
/// as the connection opened may be in neither its stream nor its first replay. A later one has it.
const STORED_WITHIN_MILLISECONDS: u32 = 2_000;
/// For a relay that is slower still. Past that, its author's next message shows the gap.
const RECHECK_AFTER_MILLISECONDS: u32 = 15_000;
/// A relay allows one more request every 5 s, every phone on the network is asking, and a connection takes three.
const BUSY_SUBSCRIBING_SECONDS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    InAnotherTab,
    CatchingUp,
    Connected,
    Failed(RelayFailure),
}

#[derive(Clone, Copy)]
pub(super) struct Connection {
    hearing: RwSignal<Reach>,
    /// Why the last message was not taken.
    refusal: RwSignal<Option<RelayFailure>>,
    records: Records,
    toasts: Toasts,
}

/// Wakes a loop. Rings that come while it is busy count as one.
struct Bell(Receiver<()>);

impl Bell {
    fn new() -> (Self, impl Fn() + Clone) {
        let (sender, receiver): (Sender<()>, _) = channel(0);
        let sender = StoredValue::new(sender);
        (Self(receiver), move || _ = sender.try_update_value(|sender| sender.try_send(())))
    }

    fn for_changes(records: Records, read: fn(&Store)) -> Self {
        let (bell, ring) = Self::new();
        Effect::new(move || {
            records.query(read);
            ring();
        });
        bell
    }

    async fn rung(&mut self) {
        self.0.next().await;
    }
}

impl Connection {
    /// It lasts as long as the calling component.
    pub(super) fn open(table: Table) -> Self {
        let (records, toasts) = (use_records(), use_toasts());
        let (hearing, refusal) = (RwSignal::new(Reach::CatchingUp), RwSignal::new(None));
        let connection = Self { hearing, refusal, records, toasts };
        let (mut woken, wake) = Bell::new();
        platform::on_wake(wake.clone());
        platform::on_focus(move || {
            if hearing.get_untracked() == Reach::InAnotherTab {
                wake();
            }
        });
        let mut sources = Bell::for_changes(records, Store::ask_everything);
        let mut outbox = Bell::for_changes(records, |store| drop(queries::outbox(store)));

        let mut gaps = Bell::for_changes(records, |store| drop(queries::reception(store)));
        let (task, handle) = abortable(async move {
            let Some(topic) = Topic::new(&table.invitation).await else {
                return connection.show(Reach::Failed(RelayFailure::Unreachable));
            };
            let (lock, mut take_over) = (format!("rollcall:{}", table.me), platform::is_in_view());
            loop {
                connection.show(if take_over { Reach::CatchingUp } else { Reach::InAnotherTab });
                refusal.try_set(None);
                let (listen, speak) =
                    (connection.listen(&topic, &mut gaps), connection.speak(&topic, &mut outbox));
                let work = join3(connection.follow(&mut sources), listen, speak).map(drop);
                let work = pin!(platform::in_one_tab(&lock, take_over, work));
                let was_woken = matches!(select(work, pin!(woken.rung())).await, Either::Right(_));
                take_over = was_woken && platform::is_in_view();
            }
        });
        spawn_local(task.map(drop));
        on_cleanup(move || handle.abort());
        connection
    }

    pub(super) fn reach(self) -> Reach {
        self.refusal.get().map_or(self.hearing.get(), Reach::Failed)
    }

    fn show(self, reach: Reach) {
        self.hearing.try_set(reach);
    }

    async fn follow(self, sources: &mut Bell) {
        loop {
            self.catch_up();
            sources.rung().await;
            TimeoutFuture::new(AFTER_PAINT_MILLISECONDS).await;
        }
    }

    fn catch_up(self) {
        while self.records.run(|device| table::follow(device, &mut platform::dice())) {}
        self.records.run(table::refresh);
    }

    async fn speak(self, topic: &Topic, outbox: &mut Bell) {
        let mut failures = 0;
        loop {
            let message = match self.records.run(table::outgoing) {
                Outgoing::Send(message) => message,
                Outgoing::Wait(time) => {
                    select(TimeoutFuture::new(time as u32), pin!(outbox.rung())).await;
                    continue;
                }
                Outgoing::Nothing => {
                    self.refusal.try_set(None);
                    outbox.rung().await;
                    // What follows from the user's tap goes in the same message.
                    TimeoutFuture::new(0).await;
                    self.catch_up();
                    continue;
                }
            };
            let sent = topic.publish(&message.to_bytes()).await;
            self.refusal.try_set(sent.err());
            match sent {
                Ok(()) => {
                    failures = 0;
                    self.records.run(|device| table::delivered(device, &message));
                }
                Err(failure) => {
                    failures += 1;
                    pause_after(failure, failures).await;
                }
            }
        }
    }

    async fn listen(self, topic: &Topic, gaps: &mut Bell) {
        self.show(Reach::CatchingUp);
        let mut failures = 0;
        loop {
            let heard = Cell::new(Heard::Early);
            let Err(failure) = self.hear(topic, &heard, gaps).await else { continue };
            failures = if heard.get() == Heard::Live { 1 } else { failures + 1 };
            self.show(Reach::Failed(failure));
            pause_before_asking(failure, failures).await;
        }
    }

    /// One connection, until it fails.
    async fn hear(
        self,
        topic: &Topic,
        heard: &Cell<Heard>,
        gaps: &mut Bell,
    ) -> Result<((), ()), RelayFailure> {
        let since = self.records.peek(|store| queries::reception(store).since());
        let mut subscription = topic.subscribe(since).await?;
        self.show(Reach::CatchingUp);
        let stream = async {
            loop {
                let arrivals = subscription.next().await?;
                if !arrivals.is_empty() {
                    self.receive(&arrivals, heard.get());
                }
            }
        };
        let replays = async {
            TimeoutFuture::new(STORED_WITHIN_MILLISECONDS).await;
            self.replay(topic, since, Heard::Replay).await?;
            heard.set(Heard::Live);
            let recheck = async {
                TimeoutFuture::new(RECHECK_AFTER_MILLISECONDS).await;
                self.replay(topic, since, Heard::Recheck).await
            };
            try_join(recheck, self.fill_gaps(topic, gaps)).await.map(drop)
        };
        try_join(stream, replays).await
    }

    /// A relay that is only busy keeps its stream, since opening another would cost more.
    async fn replay(
        self,
        topic: &Topic,
        since: Option<u64>,
        heard: Heard,
    ) -> Result<(), RelayFailure> {
        let mut failures = 0;
        loop {
            match topic.replay(since).await {
                Err(failure @ RelayFailure::Busy) => {
                    failures += 1;
                    self.show(Reach::Failed(failure));
                    pause_before_asking(failure, failures).await;
                }
                arrivals => {
                    self.receive(&arrivals?, heard);
                    self.show(Reach::Connected);
                    return Ok(());
                }
            }
        }
    }

    /// First from the relay, which costs no message, and then from their authors.
    async fn fill_gaps(self, topic: &Topic, gaps: &mut Bell) -> Result<(), RelayFailure> {
        let has_gap = || !self.records.peek(queries::unasked_gaps).is_empty();
        loop {
            if !has_gap() {
                gaps.rung().await;
                continue;
            }
            TimeoutFuture::new(STORED_WITHIN_MILLISECONDS).await;
            if has_gap() {
                self.replay(topic, None, Heard::Live).await?;
                self.records.run(table::ask_again);
            }
        }
    }

    fn receive(self, arrivals: &[Arrival], heard: Heard) {
        let dice = &mut platform::dice();
        if self.records.run(|device| table::receive(device, arrivals, heard, dice)) {
            self.toasts.say("The GM has ended the table.");
        }
        self.catch_up();
    }
}

async fn pause_before_asking(failure: RelayFailure, failures: u32) {
    match failure {
        RelayFailure::Busy => {
            TimeoutFuture::new(BUSY_SUBSCRIBING_SECONDS * failures.min(3) * 1_000).await
        }
        _ => pause_after(failure, failures).await,
    }
}

/// A relay that is only restarting is back in seconds. One that refuses may ban those who insist.
async fn pause_after(failure: RelayFailure, failures: u32) {
    let seconds = match failure {
        RelayFailure::DailyLimit => 300,
        RelayFailure::Busy => 6 * failures.min(5),
        RelayFailure::Unreachable | RelayFailure::Status(_) if failures > 12 => 30,
        RelayFailure::Unreachable | RelayFailure::Status(_) => failures.min(4),
    };
    TimeoutFuture::new(seconds * 1_000).await;
}
