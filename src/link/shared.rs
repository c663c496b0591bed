use serde::{Deserialize, Serialize};

use super::query::Query;
use super::{LinkError, checked, parcel};
use crate::character::Character;
use crate::play::Status;
use crate::record::base36;

pub(super) const ROUTE: &str = "#/character";

/// A copy of a character, for a GM's party or another device. It holds no history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SharedCharacter {
    pub(crate) id: String,
    /// When the copy was made, in milliseconds since 1970.
    pub(crate) shared: u64,
    pub(crate) character: Character,
    pub(crate) status: Status,
}

impl SharedCharacter {
    pub(crate) fn to_fragment(&self) -> Result<String, LinkError> {
        let mut query = Query::new(ROUTE);
        query.put("at", &base36(self.shared, 9));
        query.put("data", &parcel::pack(&crate::json::write(&(&self.character, self.status))));
        checked(query.finish(&self.id))
    }

    pub(super) fn from_query(query: &Query) -> Result<Self, LinkError> {
        let (character, status) = parcel::unpack(query)?;
        let at = query.required("at")?;
        let shared =
            u64::from_str_radix(at, 36).ok().filter(|_| at.len() <= 9).ok_or(LinkError::Altered)?;
        Ok(Self { id: query.required("id")?.into(), shared, character, status })
    }
}
