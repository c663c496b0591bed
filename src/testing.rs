//! What the crate's own tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::character::{Character, Effect, Grant, Prepared};
use crate::check::{Check, Reroll, Roll};
use crate::dice::Scripted;
use crate::play::{Body, Entry};
use crate::systems::{Rules, System};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() }
}

pub(crate) fn roll(check: &Check, faces: &[u32]) -> Roll {
    check.roll(&mut Scripted::new(faces)).unwrap()
}

pub(crate) fn entry(check: &Check, faces: &[u32]) -> Entry {
    Entry::new("Check", Body::Check(roll(check, faces)))
}

pub(crate) fn rerolled(entry: &Entry, reroll: Reroll, face: u32) -> Entry {
    let roll = entry.check_roll().unwrap().reroll(reroll, &mut Scripted::new(&[face])).unwrap();
    let mut entry = entry.clone();
    entry.set_roll(Body::Check(roll));
    entry.revision += 1;
    entry
}

pub(crate) fn voided(entry: &Entry) -> Entry {
    let mut entry = entry.clone();
    entry.void = true;
    entry
}

/// An effect that is on, for every roll.
pub(crate) fn granting(name: &str, grant: Grant, dice: &str) -> Effect {
    Effect { grant, dice: dice.into(), ..Effect::new(name, System::Psr) }
}

impl Character {
    pub(crate) fn prepared(&self, stat: &str, options: impl Into<Rules>) -> Prepared {
        self.prepare(self.stat(stat).expect(stat), &Check::new(options, 0))
    }

    pub(crate) fn total_of(&self, stat: &str) -> i32 {
        self.total(&self.stat(stat).expect(stat))
    }

    /// Each offer's notation, with its parts joined by commas.
    pub(crate) fn damage_notation(&self, attack: &str) -> Vec<String> {
        let offers = self.damage(attack, None).into_iter();
        offers
            .map(|offer| offer.parts.into_iter().map(|part| part.1).collect::<Vec<_>>().join(", "))
            .collect()
    }
}
