//! Importing again after a level-up.

use super::{Doubt, Imported};
use crate::character::{Character, Sheet};
use crate::text::same_name;

impl Imported {
    /// The file's numbers, with everything that the player added to `old` or answered about it.
    pub(crate) fn updating(&self, old: &Character) -> Character {
        let Sheet::Pf2e(old_sheet) = &old.sheet else { return self.character() };
        let mut sheet = self.sheet.clone();
        for old in &old_sheet.trainings {
            match sheet
                .trainings
                .iter_mut()
                .find(|new| new.role == old.role && same_name(&new.name, &old.name))
            {
                Some(new) => {
                    new.upgrade = new.upgrade.max(old.upgrade);
                    new.assurance |= old.assurance;
                }
                None if old.own => sheet.trainings.push(old.clone()),
                None => {}
            }
        }
        for old in &old_sheet.strikes {
            match sheet.strikes.iter_mut().find(|new| same_name(&new.name, &old.name)) {
                Some(new) => {
                    new.keep_traits_of(old);
                    if self.doubts.contains(&Doubt::DamageDie(new.name.clone())) {
                        new.sides = old.sides;
                    }
                }
                None if old.own => sheet.strikes.push(old.clone()),
                None => {}
            }
        }
        if self.doubts.contains(&Doubt::UnknownArmor(old_sheet.armor.name.clone())) {
            sheet.armor = old_sheet.armor.clone();
        }
        sheet.ac = sheet.ac.or(old_sheet.ac);
        old_sheet.conditions.iter().for_each(|&active| sheet.set_condition(active));

        let mut effects = self.effects.clone();
        for old in &old.effects {
            match effects.iter_mut().find(|new| {
                new.imported && new.name == old.name && new.applies_to == old.applies_to
            }) {
                Some(new) if old.imported => new.on = old.on,
                _ if old.imported => {}
                _ => effects.push(old.clone()),
            }
        }
        Character { sheet: Sheet::Pf2e(sheet), effects, ..old.clone() }
    }
}
