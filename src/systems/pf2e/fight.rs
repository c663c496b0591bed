//! A Pathfinder fight: dying, actions, rests and critical hits.

use std::sync::LazyLock;

use super::condition::ARMOR_CLASS;
use super::sheet::Sheet;
use super::training::Attribute;
use super::{GAME, dying, strike};
use crate::creature::{
    Change, CommonAction, Creature, Due, FightRules, Gauge, InPlay, Mark, PlayState, Rest,
};
use crate::id::SourceId;
use crate::rules::{
    DamageOption, Facts, FightTerms, Game, Pool, Scope, Source, Stat, Usage, Weapon,
};
use crate::text::fold;

const ACTIONS: i32 = 3;

#[derive(Debug)]
pub(crate) struct Fight;

impl FightRules for Fight {
    fn game(&self) -> &'static Game {
        &GAME
    }

    fn terms(&self) -> &'static FightTerms {
        &super::TERMS
    }

    fn sources(&self) -> &'static [Source] {
        &super::SOURCES
    }

    fn sample(&self) -> &'static str {
        include_str!("sample.json")
    }

    fn unlisted_foe(&self, level: i32, attributes: [i32; 6], _: &str) -> Creature {
        Sheet { level, attributes, ..Sheet::blank() }.creature_in(&Fight)
    }

    fn foe_stat(&self, name: &str, usage: Usage) -> Stat {
        let (scope, attribute) = match (fold(name), usage) {
            (name, Usage::Fixed) if name.starts_with("spell dc") => (None, Some(Attribute::Cha)),
            (name, Usage::Fixed) if name == fold(ARMOR_CLASS) => {
                (Some(Scope::Defenses), Some(Attribute::Dex))
            }
            (_, Usage::Fixed) => (None, None),
            (name, _) if name.starts_with("spell attack") => {
                (Some(Scope::Attacks), Some(Attribute::Cha))
            }
            (name, _) => (Some(Scope::Skills), name.contains("lore").then_some(Attribute::Int)),
        };
        let ability = attribute.map(|attribute| attribute as usize);
        Stat { usage, ability, ..Stat::new(name, "", scope.as_slice(), 0) }
    }

    fn foe_attack(&self, _: &Creature, attack: &mut Stat, traits: &str, _: &str) {
        strike::complete_foes(attack, traits);
    }

    fn damage_options(&self, weapon: &Weapon, facts: &Facts) -> Vec<DamageOption> {
        super::strike_damage::damage_options(weapon, facts)
    }

    fn follow(&self, who: &mut InPlay, change: &Change, before: &PlayState) {
        let before = InPlay::new(who.creature.clone(), before.clone());
        match change {
            Change::EndTurn => {
                who.ease("Frightened", 1);
                who.ease("Stunned", ACTIONS + before.in_force().number("actions-gained"));
            }
            Change::Rest(rested) => {
                if rested.rest != Rest::EndOfFight && who.state.lost[Pool::Health as usize] == 0 {
                    who.end(SourceId::listed(dying::WOUNDED));
                }
                who.revise(|each| !each.id.is("Frightened") && !each.id.is("Stunned"));
            }
            _ => {}
        }
        dying::follow(who, change, &before);
    }

    fn mark(&self, who: &InPlay, gauge: &Gauge) -> Option<Mark> {
        match who.value(dying::DYING) {
            _ if self.has_died(who) => Some(Mark::Dead),
            1.. => Some(Mark::Dying),
            _ => (gauge.current <= 0).then_some(Mark::Unconscious),
        }
    }

    fn has_died(&self, who: &InPlay) -> bool {
        dying::has_died(who)
    }

    fn dying(&self, who: &InPlay) -> (i32, i32) {
        (who.value(dying::DYING), dying::fatal(who))
    }

    fn rests(&self) -> &'static [(Rest, &'static str)] {
        &[
            (Rest::EndOfFight, "End the fight"),
            (Rest::TenMinutes, "Rest ten minutes"),
            (Rest::Night, "Rest for the night"),
        ]
    }

    fn healing_of_rest(&self, who: &InPlay, rest: Rest, _: &Gauge) -> i32 {
        let constitution = who.creature.facts.get("con").unwrap_or(0).max(1);
        if rest == Rest::Night { constitution.saturating_mul(who.creature.level.max(1)) } else { 0 }
    }

    fn sleep(&self, who: &mut InPlay) {
        who.ease(dying::DOOMED, 1);
        who.ease("Drained", 1);
        who.end(SourceId::listed("Fatigued"));
    }

    fn due_at_start(&self, who: &InPlay) -> Vec<Due> {
        let turn = &who.state.turn;
        let recovers = who.value(dying::DYING) > 0 && !turn.recovery_settled;
        let acts =
            !turn.actions_settled && !dying::is_unconscious(who) && self.actions(who).is_some();
        [recovers.then_some(Due::Recovery), acts.then_some(Due::Actions)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn actions(&self, who: &InPlay) -> Option<i32> {
        let force = who.in_force();
        let (gained, lost) = (force.number("actions-gained"), force.number("actions-lost"));
        (gained > 0 || lost > 0).then_some((ACTIONS + gained - lost).max(0))
    }

    fn recovery_dc(&self, who: &InPlay) -> Option<i32> {
        dying::recovery_dc(who)
    }

    fn check_against_damage(&self) -> Option<&'static str> {
        Some("Persistent damage")
    }

    fn own_dc(&self) -> Option<&'static str> {
        Some("Class DC")
    }

    fn rule_address(&self, name: &str) -> String {
        super::nethys_search(name)
    }

    fn common_actions(&self) -> &'static [CommonAction] {
        static ACTIONS: LazyLock<Vec<CommonAction>> =
            LazyLock::new(|| CommonAction::table(include_str!("actions.tsv")));
        &ACTIONS
    }
}

impl crate::creature::SystemSheet for Sheet {
    fn summary(&self) -> String {
        format!("Level {} {}", self.level, self.class).trim().into()
    }

    fn creature(&self) -> Creature {
        self.creature_in(&Fight)
    }

    fn stat_ids(&mut self) -> Vec<&mut crate::id::StatId> {
        let trainings = self.trainings.iter_mut().map(|training| &mut training.id);
        trainings.chain(self.strikes.iter_mut().map(|strike| &mut strike.id)).collect()
    }
}
