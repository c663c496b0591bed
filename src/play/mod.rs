//! A game in progress: the next roll, the rolls made, the events that change a character, and
//! what a GM and players send each other.

mod action;
mod applied;
mod call;
mod consequences;
mod dice_after;
mod difference;
pub(crate) mod encounter;
mod error;
mod expected;

mod history;
pub(crate) mod journal;
mod luck;
mod member;
mod other_stats;
mod outgoing;
mod pathfinder;
mod records;
mod reply;
mod roll_record;
mod second_strike;
mod secret_check;
mod setup;
mod sheet_layout;
mod sheet_line;
pub(crate) mod table;
#[cfg(test)]
mod tests;

pub(crate) use crate::creature::PlanError;
pub(crate) use action::{Intent, Plan};
pub(crate) use applied::WayToApply;
pub(crate) use call::{Call, Mode, SentCall};
pub(crate) use consequences::Consequence;
pub(crate) use error::RollError;
pub(crate) use history::{HistoryFilter, HistorySearch};
pub(crate) use luck::{FaceCounts, Luck, Standing};
pub(crate) use member::{Entered, SharedCharacter, Totals};
pub(crate) use outgoing::{Outgoing, Part};
pub(crate) use pathfinder::FeatureLine;
pub(crate) use records::{Answer, GameSession, LastOpen, SavedRoll, Settings, Theme};
pub(crate) use reply::{Player, Reply};
pub(crate) use roll_record::{
    Application, Applied, CheckRoll, HitChoices, OtherStat, Revision, RollKind, RollRecord, Status,
};
pub(crate) use second_strike::SecondStrike;
pub(crate) use secret_check::SecretCheck;
pub(crate) use setup::{NextRoll, RollSetup, Roller};
pub(crate) use sheet_layout::{
    EntryKind, SectionKind, SheetEntry, SheetLayout, SheetSection, SheetTab,
};
pub(crate) use sheet_line::{OftenAsked, SheetLine, listed_stats};
