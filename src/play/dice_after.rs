//! The dice and the meaning that follow from a roll.

use std::collections::BTreeSet;

use super::roll_record::RollRecord;
use crate::check::{Chip, Verdict};
use crate::choice::Choice;
use crate::creature::{Action, Change, CommonAction, InPlay};
use crate::rules::{Damage, DamageOption, Outcome, Stat};

/// The ways to roll what a hit with `stat` deals, for an ordinary and a critical hit.
pub(super) fn damage_options(
    who: &InPlay,
    stat: &Stat,
    action: Option<&Action>,
    chosen: &BTreeSet<String>,
) -> Vec<DamageOption> {
    let Some(weapon) = action.map_or_else(|| stat.weapon.clone(), |action| action.weapon(stat))
    else {
        return Vec::new();
    };
    let mut stat = action.map_or_else(|| stat.clone(), |action| action.told_to(stat));
    stat.facts.set("more-weapon-dice", action.map_or(0, |action| action.weapon_dice as i32));
    if action.is_some_and(|action| action.heals) {
        // What adds to damage adds nothing to healing.
        return who.fight().damage_options(&weapon, &who.creature.facts);
    }
    let mut options = who.damage_options(&stat, &weapon, chosen);
    let follow_ups = options.iter_mut().flat_map(|option| &mut option.follow_ups);
    for follow_up in follow_ups.filter(|each| each.adds_own_dc) {
        if let Some(dc) = who.own_dc() {
            (follow_up.dc, follow_up.adds_own_dc) = (follow_up.dc + dc, false);
        }
    }
    options
}

impl RollRecord {
    /// Its stat, with what was known of the turn as it was rolled.
    pub(crate) fn stat_as_rolled(&self, who: &InPlay) -> Option<Stat> {
        let stat = who.stat(self.stat())?;
        let mut stat =
            self.action.as_ref().map_or_else(|| stat.clone(), |action| action.told_to(stat));
        stat.facts.set("attacks", self.purposes().earlier_attacks.unwrap_or(0) as i32);
        Some(stat)
    }

    /// The ways in which its dice can still be rolled. With no target, the GM may yet call it the
    /// other kind of hit than the one that was rolled.
    pub(crate) fn damage_options(&self, who: &InPlay) -> Vec<DamageOption> {
        let Some((check, stat)) = self.check().zip(self.stat_as_rolled(who)) else {
            return Vec::new();
        };
        let mut armed = who.clone();
        check.carried.iter().for_each(|source| armed.gain(source));
        let mut options =
            damage_options(&armed, &stat, self.action.as_deref(), &check.circumstances.chosen);
        options.retain(|option| self.outcome.is_none_or(|outcome| option.fits(outcome)));
        options.extend(self.common_dice().map(|(option, _)| option));
        options.retain(|option| {
            self.standing_damage().is_none_or(|rolled| {
                (rolled.critical, rolled.on_miss) != (option.critical, option.on_miss)
            })
        });
        options
    }

    /// The chips of its damage that can still be switched, until that is rolled.
    pub(crate) fn damage_chips(&self, who: &InPlay) -> Vec<Chip> {
        let stat = self.stat_as_rolled(who).filter(|stat| stat.weapon.is_some());
        let is_open = self.standing_damage().is_none()
            && self.common_action().is_none()
            && self.outcome.is_none_or(Outcome::is_success);
        let check = self.check().filter(|_| is_open && !self.is_void());
        let chips = check
            .zip(stat)
            .map(|(check, stat)| who.damage_chips(&stat, &check.circumstances.chosen));
        chips.unwrap_or_default()
    }

    /// The rolled damage, unless a reroll or an edit has left dice that the outcome no longer gives.
    pub(crate) fn standing_damage(&self) -> Option<&Damage> {
        self.damage.as_ref().filter(|damage| match self.common_action() {
            None => damage.fits(self.outcome),
            Some(_) => self.common_dice().is_some_and(|(option, _)| {
                let rolled = damage.parts.iter().map(|part| &part.notation);
                rolled.eq(option.parts.iter().map(|part| &part.notation))
            }),
        })
    }

    /// The damage that it deals or, on a basic save, that it leaves before any defense. A miss has none.
    pub(crate) fn damage_total(&self, verdict: Option<&Verdict>) -> Option<i64> {
        let is_miss = self.outcome.is_some_and(|outcome| !outcome.is_success());
        let halves = self.action.as_ref().is_some_and(|action| action.halves);
        let from_dice = verdict.and_then(|verdict| verdict.damage).map(i64::from);
        let from_dice = from_dice.map(|whole| if halves { (whole + 1) / 2 } else { whole });
        let rolled = self.standing_damage().filter(|_| !self.dice_heal()).map(Damage::total);
        rolled.or(from_dice.filter(|_| self.is_basic_save() || !is_miss))
    }

    /// Whether an effect can grant a reroll of a die in this part of its damage, or in its notation.
    pub(crate) fn can_reroll_part(&self, part: usize) -> bool {
        let rolled = self.standing_damage().and_then(|damage| damage.parts.get(part));
        self.notation_roll().is_some()
            || (self.game().terms().rerolls_damage && rolled.is_some_and(|own| !own.is_bonus()))
    }

    /// The hit points that it restores, once its dice are rolled.
    pub(crate) fn healing(&self) -> Option<i64> {
        self.standing_damage().filter(|_| self.dice_heal()).map(Damage::total)
    }

    /// What its healing also ends.
    pub(crate) fn treatment(&self) -> Option<Change> {
        self.healing().and(self.common_action()?.ends).map(|id| Change::Switch(id, false))
    }

    /// Whether its dice, rolled or not, restore hit points.
    pub(crate) fn dice_heal(&self) -> bool {
        self.common_dice()
            .map_or(self.action.as_ref().is_some_and(|action| action.heals), |(_, heals)| heals)
    }

    pub(crate) fn common_action(&self) -> Option<&'static CommonAction> {
        let key = self.action.as_ref()?.common?;
        self.system()?.fight().common_actions().iter().find(|each| each.key == key)
    }

    /// The dice that a common action's outcome gives, and whether they heal.
    pub(crate) fn common_dice(&self) -> Option<(DamageOption, bool)> {
        // At a live table it can have an outcome against a number that it never learns.
        self.common_action()?.dice(self.outcome?, self.check_roll()?.check.target.unwrap_or(0))
    }

    /// What the outcome of a common action means, a power's note, or why a cast has no dice.
    pub(crate) fn meaning(&self) -> Option<&str> {
        let action = self.action.as_ref()?;
        match (self.common_action(), self.outcome) {
            _ if self.lost_its_spell() => Some("The spell is lost."),
            _ if action.at_risk => Some("The spell can be cast."),
            (Some(common), Some(outcome)) => Some(common.line(outcome)),
            _ if !action.note.is_empty() => Some(&action.note),
            _ => action.remark.map(Choice::label),
        }
    }

    /// Whether it is the flat check to cast a spell, and failed.
    pub(crate) fn lost_its_spell(&self) -> bool {
        self.action.as_ref().is_some_and(|action| action.at_risk)
            && !self.outcome.is_some_and(Outcome::is_success)
    }
}
