use super::Store;
use crate::app::platform;
use crate::character::Character;

impl Store {
    /// Stores a new character and gives its id.
    pub(crate) fn add_character(&self, character: &Character) -> String {
        let id = self.new_id();
        self.put_character(&id, character);
        id
    }

    pub(crate) fn put_character(&self, id: &str, character: &Character) {
        self.put(id, character);
        // There is now something to lose. Browsers may clear storage that is not persistent.
        platform::persistence(true, platform::callback(drop));
    }

    pub(crate) fn edit_character(&self, id: &str, change: &dyn Fn(&mut Character)) {
        self.update(id, &|character: &mut Character| character.edit(change));
    }
}
