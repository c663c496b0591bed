//! Version-1 links stay in chats and notes for years. Never change these literals.

use super::{fireball, reply};
use crate::link::Link;

const CALL: &str = "#/call?sum=139mgs6&v=1&system=pf2e&check=Reflex&target=25&label=Fireball&mod\
    =2,circumstance,Cover&damage=21&id=k3x9w2m7qa";

const REPLY: &str = "#/reply?sum=000hwja&v=1&data=NY_BDoIwDED_peddwAORqxeP3AkhZRRd2JhuY2rI_t020VN\
    f27SvPcDiRBZauNxJr6AgeMvp8csZ9B_CbikKdEtNEieMRo8RM40zOrxxsa5KUdJgbhQ4P5vFUOC\
    x_oANHYnJZwpsymh3GVGQPg9paBP07mLCTROUgRctqEXZn1RVD3wbyXVSgCtj582WYBBj8gmt6BV\
    olAdgPb3Pr9o1T5SnKJto_AZtVb4&id=0mjl3x9kwa1b2c3d";

const CHARACTER: &str = "#/character?sum=1qfto73&v=1&at=0mbxstdz4&data=fZDBTsMwDIZfpfI5h7VDO_QKSCBOnK\
    eqConXRk3tKnU2oanvjjNgN5APcZTPf77keAWyM0ILj3YRG6h6C5HAwDoiCrRXeDrUh7ImSxO0ew\
    MjJg4OWkkZlXOccIX2-GD2Wo2pTdMZIKbeilg39R9Meb0htdn9liJzjhKWGDD9gWybATyd0Ek5uY\
    u-5-CmiqmSESuf7EVtB7VTW3j2A-r2bGNWtDZgl3LD2gtrBLxSkGAlnBFUgOn7EZu5Z79gXND_F8\
    jk8GesK4MLByp-jUJBbFzLX_nPQAO0OwMXzuQ1sfSeeb6129Z9AQ&id=0mjl3x9kwa1b2c3d";

#[test]
fn a_version_1_call_and_reply_still_read() {
    assert_eq!(Link::read(CALL), Ok(Link::Call(fireball())));
    assert_eq!(Link::read(REPLY), Ok(Link::Reply(reply().into())));
}

#[test]
fn a_version_1_character_still_reads() {
    let Ok(Link::Character(shared)) = Link::read(CHARACTER) else { panic!("it is unreadable") };
    let hero = &shared.character;
    assert_eq!(
        (hero.title(), shared.shared, shared.status.points),
        ("Captain Kiln", 1_750_000_000_000, 2)
    );
    assert_eq!([hero.total_of("Melee"), hero.total_of("Agility defense")], [5, 13]);
    assert_eq!(hero.effects[0].applies_to, ["Initiative"]);
}
