mod calls;
mod damaged;
mod golden;
mod parcels;

use super::{Call, Link, LinkError, Reply, SharedCharacter};
use crate::System;
use crate::character::Character;
use crate::check::{Check, Modifier, Reroll};
use crate::play::Status;
use crate::testing::{entry, rerolled};

const ID: &str = "0mjl3x9kwa1b2c3d";

fn read_call(fragment: &str) -> Result<Call, LinkError> {
    Link::read(fragment).map(|link| match link {
        Link::Call(call) => call,
        other => panic!("{other:?} is no call"),
    })
}

fn fireball() -> Call {
    let rules = crate::pf2e::Rules { basic_save_damage: Some(21), ..Default::default() };
    Call {
        id: "k3x9w2m7qa".into(),
        check: "Reflex".into(),
        label: "Fireball".into(),
        situation: Check::new(rules, 0).with(Modifier::new("Cover", 2, "circumstance")).against(25),
        ..Call::new(System::Pf2e)
    }
}

/// A total of 21 after a hero point, against a target that the player does not know.
fn reply() -> Reply {
    let check = Check { base: 7, target: None, ..fireball().situation };
    let mut entry = rerolled(&entry(&check, &[3]), Reroll::HeroPoint, 12);
    entry.call = fireball().id;
    Reply::new(ID, &entry)
}

fn shared(character: Character) -> SharedCharacter {
    let status = Status { points: 2, ..Status::default() };
    SharedCharacter { id: ID.into(), shared: 1_750_000_000_000, character, status }
}

/// One generated link of each kind.
fn fragments() -> [String; 3] {
    let character = shared(Character::sample(System::D616));
    [fireball().to_fragment(), reply().to_fragment(), character.to_fragment()].map(Result::unwrap)
}
