//! The small things that a device keeps.

use super::action::Intent;
use super::setup::RollSetup;
use crate::check::System;
use crate::choice::choices;
use crate::id::{CharacterId, RollId};

/// The game session in progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameSession {
    /// In milliseconds since 1970. The first session is 0.
    pub(crate) started: u64,
}

choices! {
    #[derive(Default)]
    pub(crate) enum Theme {
        #[default]
        Automatic = "Automatic",
        Light = "Light",
        Dark = "Dark",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) theme: Theme,
    pub(crate) vibrate: bool,
    pub(crate) keep_awake: bool,
    pub(crate) no_shortcuts: bool,
    /// The name that a player with no character signs replies with.
    pub(crate) signature: String,
    /// In milliseconds since 1970, or 0.
    pub(crate) last_backup: u64,
    /// How many unreadable records the user has already been told of.
    pub(crate) known_unreadable: usize,
}

impl Settings {
    /// These with every preference that `other` has changed from its default.
    pub(crate) fn with_preferences_of(&self, other: &Self) -> Self {
        let or_own = |signature: &String| !signature.is_empty();
        Self {
            theme: if other.theme == Theme::Automatic { self.theme } else { other.theme },
            vibrate: self.vibrate || other.vibrate,
            keep_awake: self.keep_awake || other.keep_awake,
            no_shortcuts: self.no_shortcuts || other.no_shortcuts,
            signature: Some(other.signature.clone())
                .filter(or_own)
                .unwrap_or(self.signature.clone()),
            ..*self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedRoll {
    pub(crate) name: String,
    pub(crate) notation: String,
}

/// This device's last roll for a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) roll: RollId,
}

/// Where the user left off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastOpen {
    pub(crate) who: Option<CharacterId>,
    pub(crate) setup: RollSetup,
    pub(crate) intent: Option<Intent>,
    pub(crate) last_roll: Option<RollId>,
    /// Whether the panel had moved on from the last result.
    pub(crate) put_away: bool,
    pub(crate) tray_roll: Option<RollId>,
    /// The GM's latest secret rolls.
    pub(crate) gm_rolls: Vec<RollId>,
    /// The system that was last picked on the GM's screens.
    pub(crate) gm_system: Option<System>,
}

impl Default for LastOpen {
    fn default() -> Self {
        Self {
            who: None,
            setup: RollSetup::new(System::FIRST),
            intent: None,
            last_roll: None,
            put_away: false,
            tray_roll: None,
            gm_rolls: Vec::new(),
            gm_system: None,
        }
    }
}
