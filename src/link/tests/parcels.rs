//! Replies and characters, which travel packed.

use super::{ID, fireball, reply, shared};
use crate::character::{Character, Effect, Grant, Sheet};
use crate::choice::Choice;
use crate::link::{Link, LinkError, Reply};
use crate::pf2e::strike::Strike;
use crate::pf2e::training::{Attribute, Rank, Role, Training};
use crate::play::{Body, Entry};
use crate::testing::{entry, granting, voided};
use crate::{Check, Outcome, Roll, System};

#[test]
fn characters_and_replies_of_every_system_round_trip() {
    for &system in System::ALL {
        let character =
            shared(Character { name: "火 <b>&🎲".into(), ..Character::sample(system) });
        assert_eq!(
            Link::read(&character.to_fragment().unwrap()),
            Ok(Link::Character(character.clone().into()))
        );

        let check = character.character.stats().remove(0).check;
        let mut secret = Entry::new("Seek", Body::Check(Roll::unthrown(check.clone())));
        secret.secret = true;
        for mut entry in [entry(&check, &[4, 1, 6]), secret] {
            (entry.call, entry.session) = (fireball().id, 1_750_000_000_000);
            let reply = Reply::new(ID, &entry);
            assert_eq!(Link::read(&reply.to_fragment().unwrap()), Ok(Link::Reply(reply.into())));
        }
    }
}

#[test]
fn the_gm_judges_a_reply_afresh_against_the_calls_target() {
    let mut boast = reply();
    (boast.entry.total, boast.entry.outcome) = (40, Some(Outcome::CriticalSuccess));
    boast.entry.rejudge(&|check| check.target = Some(5)).unwrap();
    let judged = boast.judged(&fireball());
    assert_eq!((judged.total, judged.outcome), (21, Some(Outcome::Failure)));
    assert_eq!(judged.check_roll().unwrap().verdict().unwrap().damage, Some(21));
}

#[test]
fn the_newest_revision_of_a_reply_stands() {
    let mut later = Reply::new(ID, &voided(&reply().entry));
    later.entry.revision += 1;
    let pairs = [(&later, &reply()), (&reply(), &later), (&later, &later)];
    assert_eq!(pairs.map(|(new, stored)| new.supersedes(stored)), [true, false, false]);
}

#[test]
fn a_secret_reply_brings_no_faces_and_an_open_one_needs_them() {
    let mut secret = reply();
    secret.entry.secret = true;
    let mut faceless = reply();
    faceless.entry.set_roll(Body::Check(Roll::unthrown(Check::blank(System::Pf2e))));
    for reply in [secret, faceless] {
        assert_eq!(reply.to_fragment(), Err(LinkError::Altered));
    }
}

#[test]
fn a_well_equipped_level_20_character_fits_2000_characters() {
    let mut veteran = Character::sample(System::Pf2e);
    let Sheet::Pf2e(sheet) = &mut veteran.sheet else { unreachable!() };
    sheet.level = 20;
    for lore in ["Dragon Lore", "Underworld Lore", "Heraldry Lore", "Astronomy Lore"] {
        sheet.trainings.push(Training::new(lore, Role::Skill, Attribute::Int, Rank::Master));
    }
    for (index, training) in sheet.trainings.iter_mut().enumerate() {
        (training.rank, training.item) = (Rank::ALL[index * 7 % 5], index as i32 % 4);
    }
    for (name, potency) in [("Moonlit Falchion", 3), ("Composite Longbow", 2), ("Gauntlet", 1)] {
        let listed_attack = Some(33 + potency);
        sheet.strikes.push(Strike { potency, listed_attack, dice: 4, ..Strike::new(name, 8) });
        for rune in ["Fire", "Spirit", "Electricity"] {
            let effect = Effect { kind: rune.into(), ..granting(rune, Grant::Damage, "1d6") };
            veteran.effects.push(effect.limited_to(&[name]));
        }
    }
    assert!(60 + shared(veteran).to_fragment().unwrap().len() <= 2_000);
}
