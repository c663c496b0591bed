use super::{PREFIX, VERSION};
use crate::json::{self, Json, NotJson};

/// In bytes.
pub(crate) const LARGEST_BACKUP: usize = 20 * 1024 * 1024;

/// Every record as raw text, so that unreadable and newer ones travel unharmed.
///
/// web/boot.js writes the same format when the app cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backup {
    /// In milliseconds since 1970.
    pub(crate) saved: u64,
    /// Each key with its text.
    pub(crate) records: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("That file is over 20 MB, more than any Rollcall backup.")]
    TooLarge,
    #[error("That file is empty.")]
    Empty,
    #[error("That backup is cut off before its end.")]
    CutOff,
    #[error("That backup is damaged.")]
    Damaged,
    #[error("That file is not a Rollcall backup.")]
    Foreign,
    #[error("That backup is from a newer version of Rollcall. Update the app, then try again.")]
    Newer,
}

impl Backup {
    pub(crate) fn to_json(&self) -> String {
        let records: Vec<_> = self
            .records
            .iter()
            .map(|(key, text)| format!("{}:{}", json::write(key), json::write(text)))
            .collect();
        format!(
            "{{\"app\":\"rollcall\",\"version\":{VERSION},\"saved\":{},\"records\":{{\n{}\n}}}}\n",
            self.saved,
            records.join(",\n")
        )
    }

    pub(crate) fn read(text: &str) -> Result<Self, BackupError> {
        if text.len() > LARGEST_BACKUP {
            return Err(BackupError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        let json = Json::parse(text).map_err(|error| match () {
            () if text.is_empty() => BackupError::Empty,
            () if !text.starts_with('{') || !text.contains("\"rollcall") => BackupError::Foreign,
            () if error == NotJson::CutOff => BackupError::CutOff,
            () => BackupError::Damaged,
        })?;
        let file = json.root();
        if file.field("app").as_str() != Some("rollcall") {
            return Err(BackupError::Foreign);
        }
        if file.field("version").as_integer().ok_or(BackupError::Damaged)? > VERSION {
            return Err(BackupError::Newer);
        }
        let mut records = Vec::new();
        for (key, value) in Some(file.field("records"))
            .filter(|records| records.is_object())
            .ok_or(BackupError::Damaged)?
            .entries()
        {
            let text =
                value.as_str().filter(|_| key.starts_with(PREFIX)).ok_or(BackupError::Damaged)?;
            records.push((key.into(), text.into()));
        }
        Ok(Self { saved: file.field("saved").read().unwrap_or(0), records })
    }
}
