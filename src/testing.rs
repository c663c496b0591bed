//! What the crate's own tests share, with the names that most of them need.

use proptest::test_runner::{Config, RngSeed};
pub(crate) use proptest::{collection::vec, prelude::*, sample::select};

pub(crate) use crate::choice::Choice;
pub(crate) use crate::dice::{Die, FaceError, FaceSource, Scripted};
pub(crate) use crate::systems::pf2e::spells::{Cast, SpellTable};
pub(crate) use crate::systems::pf2e::training::{Attribute, Rank, Role, Training};
pub(crate) use crate::systems::pf2e::{strike::Strike, tables::Tables};
pub(crate) use crate::systems::{d616, open4e, pf2e, psr};
pub(crate) use crate::{character::*, check::*, creature::*, id::*, play::*, rules::*};

/// A creature of our own, with one of everything that a stat block can hold.
pub(crate) const FEN_WYRM: &str = "Fen Wyrm Creature 6
Rare Large Dragon
Perception +14; darkvision, scent (imprecise) 60 feet
Languages Draconic
Skills Athletics +15 (+19 to Swim), Bog Iron Lore +9, Stealth +12
Str +5, Dex +2, Con +4, Int -1, Wis +2, Cha +0
Items rusty shield (Hardness 5, HP 20, BT 10)
AC 23 (25 in mud); Fort +15, Ref +11, Will -1; +1 status to all saves vs. magic
HP 90, regeneration 10 (deactivated by fire); Immunities acid, death effects; Weaknesses cold iron 5, cold 3; Resistances physical 4 (except silver)
Tail Lash [reaction] Trigger A creature stands up; Effect The wyrm makes a melee Strike with a +2 bonus.
Speed 25 feet, swim 40 feet
Melee [one-action] jaws +17 (deadly 2d10, reach 10 feet), Damage 2d8+7 piercing plus 1d6 acid and Improved Grab
Melee [one-action] tail +15 (agile), Damage 2d6+7 bludgeoning plus 1d4 persistent bleed
Ranged [one-action] mud +13 (range 30 feet), Effect mire
Primal Innate Spells DC 22, attack +14; 2nd mist (at will)
Bog Breath [two-actions] (acid, primal) A cone of muck deals 7d6 acid damage (DC 24 basic Reflex save). The wyrm can't use Bog Breath again for 1d4 rounds.
Call of the Fen [one-action] Frequency twice per day; Effect Frogs sing.
Marsh Stride The wyrm ignores mud.";

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() }
}

/// Every die shows this, or its highest face.
pub(crate) struct Always(pub(crate) u32);

impl FaceSource for Always {
    fn face(&mut self, die: Die) -> Result<u32, FaceError> {
        Ok(self.0.min(die.sides()))
    }
}

pub(crate) fn roll(check: &Check, faces: &[u32]) -> Roll {
    check.roll(&mut Scripted::new(faces)).unwrap()
}

pub(crate) fn record(check: &Check, faces: &[u32]) -> RollRecord {
    RollRecord::new("Check", roll(check, faces))
}

pub(crate) fn rerolled(record: &RollRecord, reroll: Reroll, face: u32) -> RollRecord {
    let mut next = record.clone();
    next.set_roll(record.check_roll().unwrap().reroll(reroll, &mut Always(face)).unwrap());
    next.revision.number += 1;
    next
}

/// A source of a system's table, with no duration.
pub(crate) fn listed(key: &str, value: i32) -> ActiveSource {
    ActiveSource::known(SourceId::listed(key)).valued(value)
}

/// A Pathfinder feat, with its rules.
pub(crate) fn feat(name: &str) -> pf2e::features::Feature {
    pf2e::features::Feature::looked_up(name, Default::default(), &Tables::embedded().rules)
}

/// From "6 piercing, 5 piercing precision".
pub(crate) fn hit(parts: &str) -> Hit {
    let part = |text: &str| {
        let (amount, kind) = text.split_once(' ').unwrap_or((text, ""));
        HitPart::new(amount.parse().unwrap(), kind)
    };
    Hit { parts: parts.split(", ").map(part).collect(), ..Hit::default() }
}

/// A +1 bonus of the system's usual type that is on, for every roll.
pub(crate) fn bonus(name: &str, system: System) -> Source {
    Source::new(name, system.game().new_rule(Gives::Modifier))
}

/// An effect that is on, for every roll.
pub(crate) fn granting(name: &str, gives: Gives, dice: &str) -> Source {
    Source::new(name, Rule::dice(gives, dice, ""))
}

impl Source {
    pub(crate) fn once(mut self) -> Self {
        self.rules[0].once = true;
        self
    }

    pub(crate) fn limited_to(mut self, reach: impl Into<String>) -> Self {
        self.rules[0].on.push(reach.into());
        self
    }
}

impl Power {
    pub(crate) fn typed(name: &str, value: i32) -> Self {
        Self::of_total(StatId::named(name), name.into(), OwnTotal { value, ..OwnTotal::default() })
    }
}

impl Character {
    pub(crate) fn roller(&self) -> Roller {
        let (id, character) = (Some(CharacterId::default()), self.clone().into());
        Roller::new(id, character, self.fresh())
    }

    pub(crate) fn pf2e(&mut self) -> &mut pf2e::sheet::Sheet {
        let Sheet::Pf2e(sheet) = &mut self.sheet else { panic!("another system") };
        sheet
    }
}

/// What a test asks of a sheet, or of a creature in play.
pub(crate) trait Inspect {
    fn standing(&self) -> InPlay;

    /// After gaining a source of its system's table, for the usual time.
    fn under(&self, key: &str, value: i32) -> InPlay {
        let mut who = self.standing();
        let source = who.creature.usual(SourceId::listed(key)).valued(value);
        who.apply(&who.gaining(source).expect(key));
        who
    }

    fn left(&self) -> i32 {
        self.standing().gauges()[0].current
    }

    fn titles(&self) -> Vec<String> {
        self.standing().shown_sources().into_iter().map(|each| each.title).collect()
    }

    fn effects_on(&self) -> Vec<bool> {
        let who = self.standing();
        who.creature.effects().map(|effect| who.is_on(effect.id)).collect()
    }

    fn stat_named(&self, name: &str) -> Stat {
        self.standing().stats().iter().find(|stat| stat.name == name).expect(name).clone()
    }

    fn prepared(&self, stat: &str, options: impl Into<Rules>) -> PendingCheck {
        let situation = Check::new(options, 0);
        self.standing().prepare(&self.stat_named(stat), &situation, &Default::default())
    }

    fn total_of(&self, stat: &str) -> i32 {
        self.standing().total(&self.stat_named(stat))
    }

    /// The names of the sources that rolling a stat spends.
    fn spends(&self, stat: &str, options: impl Into<Rules>) -> Vec<String> {
        let spends = self.prepared(stat, options).spends.into_iter();
        spends.map(|id| self.standing().name_of_source(id).unwrap()).collect()
    }

    fn offers(&self, attack: &str) -> Vec<DamageOption> {
        let stat = self.stat_named(attack);
        let options = |weapon| self.standing().damage_options(&stat, weapon, &Default::default());
        stat.weapon.iter().flat_map(options).collect()
    }

    fn damage_notation(&self, attack: &str) -> Vec<String> {
        self.offers(attack).iter().map(notation).collect()
    }
}

impl Inspect for InPlay {
    fn standing(&self) -> InPlay {
        self.clone()
    }
}

impl Inspect for Character {
    fn standing(&self) -> InPlay {
        self.fresh()
    }
}

/// Its parts, joined by commas.
pub(crate) fn notation(option: &DamageOption) -> String {
    Vec::from_iter(option.parts.iter().map(|part| &*part.notation)).join(", ")
}
