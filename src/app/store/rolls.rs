//! Rolls, and the points and effects that follow from them.

use super::Store;
use crate::app::platform;
use crate::character::{Character, Sheet};
use crate::play::{Entry, Ledger, Purse, Snag, Status};
use crate::record::{Session, key, kind};
use crate::systems::System;

/// The points of one character, or of whoever rolls a system with no character.
#[derive(Clone, Debug)]
pub(crate) struct Account {
    id: String,
    pub(crate) purse: Purse,
}

impl Account {
    pub(crate) fn key(&self) -> String {
        key(kind::LEDGER, &self.id)
    }

    pub(crate) fn of(who: &str, character: Option<&Character>, system: System) -> Option<Self> {
        match character {
            Some(character) => {
                Some(Self { id: who.into(), purse: character.sheet.rules().purse()? })
            }
            None if who.is_empty() => Some(Self {
                id: system.facts().code.into(),
                purse: Sheet::blank(system).rules().purse()?,
            }),
            None => None,
        }
    }
}

impl Store {
    /// Makes an effect run again when any roll changes.
    pub(crate) fn track_rolls(&self) {
        leptos::prelude::Track::track(&self.rolls_changed);
    }

    pub(crate) fn session(&self) -> u64 {
        self.get::<Session>("").unwrap_or_default().started
    }

    pub(crate) fn start_session(&self) {
        self.put("", &Session { started: platform::now().max(self.session() + 1) });
    }

    /// A secret roll is made on the GM's device, where the player's points are not kept.
    pub(crate) fn account_for(&self, entry: &Entry) -> Option<Account> {
        let system = entry.check_roll().filter(|_| !entry.secret)?.check.rules.system();
        Account::of(&entry.who, self.get(&entry.who).as_ref(), system)
    }

    pub(crate) fn status(&self, account: Option<&Account>) -> Status {
        account
            .map(|account| self.ledger(account).status(account.purse, &|id| self.get(id)))
            .unwrap_or_default()
    }

    pub(crate) fn change_status(&self, account: &Account, change: &dyn Fn(Status) -> Status) {
        let mut ledger = self.ledger(account);
        ledger.set(change(self.status(Some(account))), account.purse, &|id| self.get(id));
        self.put(&account.id, &ledger);
    }

    pub(crate) fn strike_down(&self, account: &Account, critical: bool) {
        let mut ledger = self.ledger(account);
        ledger.strike_down(critical);
        self.put(&account.id, &ledger);
    }

    pub(crate) fn rest(&self, account: &Account) {
        let mut ledger = self.ledger(account);
        ledger.rest(account.purse, &|id| self.get(id));
        self.put(&account.id, &ledger);
    }

    /// Whether a point can be spent on a roll. None reaches back to an earlier game session.
    pub(crate) fn can_pay_for(&self, entry: &Entry) -> bool {
        entry.secret
            || (entry.session == self.session()
                && self.status(self.account_for(entry).as_ref()).points > 0)
    }

    /// Stores a new roll and gives its id.
    pub(crate) fn add_roll(&self, mut entry: Entry) -> String {
        let id = self.new_id();
        entry.session = self.session();
        self.store_roll(&id, None, &entry);
        id
    }

    pub(crate) fn revise_roll(
        &self,
        id: &str,
        change: &mut dyn FnMut(&mut Entry) -> Result<(), Snag>,
    ) -> Result<(), Snag> {
        let before: Entry =
            self.get(id).ok_or_else(|| Snag::Refused("That roll is no longer stored.".into()))?;
        let mut entry = before.clone();
        change(&mut entry)?;
        if entry.spent_a_point() && !before.spent_a_point() && !self.can_pay_for(&before) {
            return Err(Snag::Refused("There is no point left to spend.".into()));
        }
        entry.revision = before.revision.saturating_add(1);
        self.store_roll(id, Some(&before), &entry);
        Ok(())
    }

    /// The older half of history, less the rolls that a balance depends on and unreadable ones.
    pub(crate) fn trimmable_rolls(&self) -> Vec<String> {
        let ledgers = self.all::<Ledger>("");
        let needed: Vec<_> = ledgers.iter().flat_map(|(_, ledger)| ledger.roll_ids()).collect();
        let mut ids = self.ids(kind::ROLL, "");
        ids.truncate(ids.len() / 2);
        ids.retain(|id| !needed.contains(&id.as_str()) && !self.is_protected(&key(kind::ROLL, id)));
        ids
    }

    fn store_roll(&self, id: &str, before: Option<&Entry>, entry: &Entry) {
        let is_current = entry.session == self.session();
        let bears_on_status = is_current && (entry.spent_a_point() || entry.is_recovery_check());
        if let Some(account) = bears_on_status.then(|| self.account_for(entry)).flatten() {
            let mut ledger = self.ledger(&account);
            ledger.expect(id, before, entry);
            self.put(&account.id, &ledger);
        }
        self.put(id, entry);
        if is_current && (entry.ends.is_some() || entry.damage.is_some() || !entry.spent.is_empty())
        {
            self.update(&entry.who, &|character| entry.update_sheet(before, character));
        }
    }

    fn ledger(&self, account: &Account) -> Ledger {
        self.get::<Ledger>(&account.id).unwrap_or_default().in_session(
            self.session(),
            account.purse,
            &|id| self.get(id),
        )
    }
}
