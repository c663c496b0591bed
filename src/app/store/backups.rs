use super::Store;
use crate::app::platform;
use crate::record::{Backup, PREFIX, Plan};

impl Store {
    /// Everything, with what could not be saved, as a file.
    pub(crate) fn download_backup(&self) {
        let saved = platform::now();
        self.change_settings(&|settings| settings.last_backup = saved);
        let inner = self.inner();
        let records = inner
            .disk
            .keys(PREFIX)
            .into_iter()
            .filter_map(|key| inner.disk.read(&key).map(|text| (key, text)))
            .collect();
        platform::download(
            &platform::dated_name("backup", saved, "json"),
            "application/json",
            &Backup { saved, records }.to_json(),
        );
    }

    pub(crate) fn plan_restore(&self, backup: &Backup, replace: bool) -> Plan {
        Plan::new(backup, &|key| self.inner().disk.read(key), replace)
    }

    /// Stops at the first record that does not fit, and gives the number that were left.
    pub(crate) fn restore(&self, backup: &Backup, replace: bool) -> usize {
        let writes = self.plan_restore(backup, replace).writes;
        let written =
            writes.iter().take_while(|(key, text)| self.inner().disk.try_write(key, text)).count();
        self.changed_elsewhere(None);
        writes.len() - written
    }
}
