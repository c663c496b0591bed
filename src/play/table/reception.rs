//! How far this device has read the relay's messages, and which of them it has missed.

use crate::choice::choices;
use crate::id::PlayerId;

/// The relay hands out messages that came close together in any order.
const OVERLAP_SECONDS: u64 = 10;
const DAY_SECONDS: u64 = 86_400;
const MOST_SET_ASIDE: usize = 20;
const MOST_AUTHORS: usize = 100;
const MOST_RUNS: usize = 20;

/// What the relay knows a message by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    /// In seconds since 1970, by the relay's clock.
    pub(crate) time: u64,
    pub(crate) id: String,
}

choices! {
    /// Why a message was set aside.
    pub(crate) enum Fault {
        /// AES-GCM cannot tell these two apart.
        NotOurs = "damaged, or sealed with another key",
        Damaged = "not readable",
        TooLarge = "too large",
        Newer = "from a newer version of Rollcall. Update the app",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetAside {
    pub(crate) stamp: Stamp,
    pub(crate) fault: Fault,
    /// It stays listed, so that a replay does not bring it up again.
    pub(crate) is_dismissed: bool,
}

/// Which of one author's messages have come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain {
    pub(crate) author: PlayerId,
    /// Nothing up to this number is missing.
    pub(crate) whole: u32,
    /// The runs that have come since a gap, each as the number that it follows and its last.
    pub(crate) later: Vec<(u32, u32)>,
}

/// Some of an author's messages between these two numbers have not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    pub(crate) after: u32,
    pub(crate) newest: u32,
}

impl Chain {
    fn add(&mut self, after: u32, number: u32) {
        let mut runs = std::mem::take(&mut self.later);
        runs.push((after, number));
        runs.sort_unstable();
        for (after, last) in runs {
            match self.later.last_mut() {
                None if after <= self.whole => self.whole = self.whole.max(last),
                Some(run) if after <= run.1 => run.1 = run.1.max(last),
                _ => self.later.push((after, last)),
            }
        }
        self.later.drain(..self.later.len().saturating_sub(MOST_RUNS));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reception {
    /// The last few messages, oldest first. A relay that lacks the newest has lost its memory.
    pub(crate) latest: Vec<Stamp>,
    /// The table's messages on the day of the newest, in UTC as the relay counts them.
    pub(crate) count: u32,
    /// The time of the newest message at the last replay. A stream may have skipped any since.
    pub(crate) replayed: Option<u64>,
    pub(crate) set_aside: Vec<SetAside>,
    /// This device's own is among them, from the relay's echoes.
    pub(crate) chains: Vec<Chain>,
    /// The numbers of its last try at sending, and of the last message that the relay took.
    pub(crate) tried: u32,
    pub(crate) taken: u32,
    /// Its next message makes up for all since this one.
    pub(crate) repeats_after: Option<u32>,
    /// The topic of a table that the user has left and may come back to, and who they were there.
    pub(crate) left: Option<(String, PlayerId)>,
}

impl Reception {
    /// The time to ask the relay to replay from, or `None` for all that it has.
    pub(crate) fn since(&self) -> Option<u64> {
        // An update may have made these readable.
        let newer = self.set_aside.iter().filter(|each| each.fault == Fault::Newer);
        let checked = self.replayed?.saturating_sub(OVERLAP_SECONDS).min(self.horizon()?);
        Some(newer.map(|each| each.stamp.time).fold(checked, u64::min))
    }

    /// `now` is in milliseconds since 1970.
    pub(crate) fn count_on(&self, now: u64) -> u32 {
        let is_today = |stamp: &Stamp| stamp.time / DAY_SECONDS >= now / 1000 / DAY_SECONDS;
        if self.latest.last().is_some_and(is_today) { self.count } else { 0 }
    }

    pub(crate) fn has_passed(&self, stamp: &Stamp) -> bool {
        self.latest.contains(stamp) || self.horizon().is_some_and(|horizon| stamp.time < horizon)
    }

    pub(crate) fn pass(&mut self, stamp: &Stamp) {
        if self.has_passed(stamp) {
            return;
        }
        self.count = self.count_on(stamp.time.saturating_mul(1000)).saturating_add(1);
        self.latest.push(stamp.clone());
        self.latest.sort_by_key(|each| each.time);
        let horizon = self.horizon().unwrap_or(0);
        self.latest.retain(|each| each.time >= horizon);
    }

    pub(crate) fn note(&mut self, author: PlayerId, after: u32, number: u32) {
        if self.chains.iter().all(|own| own.author != author) && self.chains.len() < MOST_AUTHORS {
            self.chains.push(Chain { author, whole: 0, later: Vec::new() });
        }
        self.chains
            .iter_mut()
            .filter(|own| own.author == author)
            .for_each(|own| own.add(after, number));
    }

    pub(crate) fn whole_until(&self, author: PlayerId) -> u32 {
        self.chains.iter().find(|own| own.author == author).map_or(0, |own| own.whole)
    }

    pub(crate) fn gaps(&self) -> impl Iterator<Item = (PlayerId, Gap)> {
        let gap =
            |own: &Chain| Some((own.author, Gap { after: own.whole, newest: own.later.last()?.1 }));
        self.chains.iter().filter_map(gap)
    }

    pub(crate) fn judge(&mut self, stamp: &Stamp, fault: Option<Fault>) {
        let Some(fault) = fault else {
            return self.set_aside.retain(|other| other.stamp != *stamp);
        };
        if !self.has_passed(stamp) && self.set_aside.iter().all(|other| other.stamp != *stamp) {
            self.set_aside.push(SetAside { stamp: stamp.clone(), fault, is_dismissed: false });
            self.set_aside.drain(..self.set_aside.len().saturating_sub(MOST_SET_ASIDE));
        }
    }

    /// Those that the user has yet to be told of.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.set_aside.iter().filter(|each| !each.is_dismissed).map(|each| each.fault).collect()
    }

    fn horizon(&self) -> Option<u64> {
        Some(self.latest.last()?.time.saturating_sub(OVERLAP_SECONDS))
    }
}
