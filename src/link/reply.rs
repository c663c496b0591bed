use serde::{Deserialize, Serialize};

use super::query::Query;
use super::{Call, LinkError, checked, parcel};
use crate::choice::is_default;
use crate::play::Entry;
use crate::record::encode;

pub(super) const ROUTE: &str = "#/reply";

/// A player's answer to a call: a record, not proof.
///
/// For a secret call the roll has no faces. It only tells the GM what to add.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reply {
    /// The roll's id. Every revision of a roll has the same one.
    pub(crate) id: String,
    pub(crate) entry: Entry,
    /// On the GM's device, the id of the secret roll that was made for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rolled: String,
}

impl Reply {
    /// Leaves out what matters only on the player's device.
    pub(crate) fn new(id: &str, entry: &Entry) -> Self {
        let mut entry = entry.clone();
        (entry.session, entry.damage, entry.ends) = (0, None, None);
        entry.spent.clear();
        Self { id: id.into(), entry, rolled: String::new() }
    }

    /// Its id among stored replies, which sorts it under its call.
    pub(crate) fn record_id(&self) -> String {
        format!("{}:{}", self.entry.call, self.id)
    }

    /// Whether it should take the place of a stored reply. A secret one already rolled stands.
    pub(crate) fn supersedes(&self, stored: &Self) -> bool {
        if self.entry.secret {
            stored.rolled.is_empty() && encode(&self.entry) != encode(&stored.entry)
        } else {
            self.entry.revision > stored.entry.revision
        }
    }

    /// The roll against the GM's target, whatever the player's device took it to be.
    pub(crate) fn judged(&self, call: &Call) -> Entry {
        let mut entry = self.entry.clone();
        if let Some(mut roll) = entry.check_roll().cloned() {
            roll.check.target = call.situation.target.or(roll.check.target);
            entry.set_roll(crate::play::Body::Check(roll));
        }
        entry
    }

    pub(crate) fn to_fragment(&self) -> Result<String, LinkError> {
        let mut query = Query::new(ROUTE);
        query.put("data", &parcel::pack(&crate::json::write(&self.entry)));
        checked(query.finish(&self.id))
    }

    pub(super) fn from_query(query: &Query) -> Result<Self, LinkError> {
        let entry: Entry = parcel::unpack(query)?;
        let roll = entry.check_roll().ok_or(LinkError::Altered)?;
        let is_sound = if entry.secret {
            roll.faces.is_empty() && roll.rerolls.is_empty() && roll.check.stack().is_ok()
        } else {
            roll.verdict().is_ok()
        };
        let names_a_call = (1..=32).contains(&entry.call.len())
            && entry.call.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_sound && names_a_call {
            Ok(Self::new(query.required("id")?, &entry))
        } else {
            Err(LinkError::Altered)
        }
    }
}
