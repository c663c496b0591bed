//! Marvel, PSR and Open 4E as they are played, with the worked examples of their rules.

mod marvel;
mod open4e;
mod psr;

use super::actions::plan_for;
use super::encounter::{Fight, typed_foe};
use super::table::*;

/// A player at a phone of their own.
struct Hero {
    tab: Tab,
    who: CharacterId,
}

impl Hero {
    fn new(sheet: Sheet, hit_points: Option<i32>) -> Self {
        let mut character =
            Character { sheet, maxima: [hit_points, None], ..Character::blank(System::D616) };
        character.name = "Hero".into();
        let mut tab = Tab::new();
        Self { who: tab.add(&character), tab }
    }

    /// As a tab that has just been opened finds it.
    fn now(&self) -> InPlay {
        self.tab.reopened().character(self.who)
    }

    fn hurt(&mut self, parts: &str) {
        self.tab.hurt(self.who, &hit(parts));
    }

    fn mark(&self) -> Option<Mark> {
        self.now().gauges()[0].mark
    }

    fn tally(&self, name: &str) -> u32 {
        self.now().tally(name).unwrap().left
    }

    fn try_rest(&mut self, rest: Rest) -> Result<(), FightError> {
        self.tab.run(|device| fight::rest(device, self.who, rest))
    }

    fn learn(&mut self, name: &str, power: Power) {
        self.tab.edit(self.who, |own| {
            own.powers.push(Power { id: PowerId::named(name), name: name.into(), ..power })
        });
    }

    fn use_power(&mut self, name: &str, faces: &[u32]) -> Result<RollId, RollError> {
        let plan = plan_for(
            &self.tab.store().player(self.who).unwrap(),
            &Intent::Power(PowerId::named(name)),
            Some(10),
        );
        self.tab.run(|device| actions::perform(device, &plan, false, dice(faces)))
    }

    fn sent(&self, roll: RollId) -> Hit {
        self.tab.record(roll).outgoing_at_table().unwrap().hit.unwrap()
    }

    fn end_turn(&mut self) {
        self.tab.change(self.who, Change::EndTurn);
    }

    /// Rolls the first thing that is due.
    fn settle(&mut self, faces: &[u32]) {
        let due = self.now().due()[0];
        self.tab.run(|device| outcomes::roll_due(device, self.who, due, dice(faces))).unwrap();
    }
}

/// Nothing in it asks which system is played.
fn fight_to_the_end(system: System, faces: &[u32]) -> [i32; 3] {
    let foe = typed_foe(system);
    let mut fight = Fight::against(&foe, 1);
    let (thug, hero) = (fight.foes[0], fight.hero);
    fight.set_initiative(thug, 20);
    fight.set_initiative(hero, 10);
    fight.next();
    fight.run(|device, id| {
        encounter::set_defense(device, id, hero, &foe.attacks[0].defense(system), 9)
    });
    assert_eq!(fight.strike("Club", &[faces, &[4]].concat()).outcome, Some(Outcome::Success));
    fight.apply();
    let struck = fight.hit_points(hero);
    fight.next();

    let (mut tab, who) = playing(system);
    let attack = tab
        .character(who)
        .stats()
        .iter()
        .find(|stat| stat.is_in(Scope::Attacks))
        .unwrap()
        .name
        .clone();
    let roll = tab.roll(who, &attack, faces);
    for offer in tab.record(roll).damage_options(&tab.character(who)).into_iter().take(1) {
        tab.run(|device| rolls::roll_damage(device, roll, &offer, &mut Always(4))).unwrap();
    }
    let blow = tab.record(roll).outgoing_at_table().unwrap().hit.unwrap();
    let mut blows = 0;
    while !fight.order().participant(thug).unwrap().fallen && blows < 30 {
        fight.run(|device, id| encounter::harm(device, id, &[thug], &blow, false));
        blows += 1;
    }
    fight.run(encounter::end);
    assert_eq!(fight.order().phase(), Phase::Over);

    tab.hurt(who, &hit("20"));
    let hurt = tab.left(who);
    tab.rest(who, Rest::Night);
    [struck, blows, tab.left(who) - hurt]
}

#[test]
fn the_same_steps_play_a_fight_in_each_system_by_its_own_rules() {
    assert_eq!(fight_to_the_end(System::Pf2e, &[4]), [34, 5, 3]);
    assert_eq!(fight_to_the_end(System::D616, &[4, 4, 4]), [31, 2, 20]);
    assert_eq!(fight_to_the_end(System::Psr, &[4]), [34, 5, 20]);
    assert_eq!(fight_to_the_end(System::Open4e, &[14]), [34, 4, 20]);
}
