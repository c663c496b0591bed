//! Pools: what they stand at, and taking from and adding to them.

use super::change::{Block, Change, DamageTaken, Healing};
use super::error::FightError;
use super::model::InPlay;
use super::state::{Gauge, Mark, PlayState};
use crate::choice::Choice;
use crate::rules::{ActiveSource, Amount, DAMAGE_TYPES, Duration, Gives, Hit, Maker, Pool, Source};

const REGENERATION_STOPPED: &str = "Regeneration stopped";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShieldGauge {
    pub(crate) name: String,
    pub(crate) hardness: i32,
    pub(crate) current: i32,
    pub(crate) maximum: i32,
    pub(crate) is_broken: bool,
}

/// A shield whose hit points are not known never breaks.
fn breaks(damage: i32, maximum: i32) -> bool {
    maximum > 0 && maximum.saturating_sub(damage) <= maximum / 2
}

impl InPlay {
    pub(crate) fn pools(&self) -> &'static [Pool] {
        self.fight().pools()
    }

    pub(crate) fn pool_name(&self, pool: Pool) -> &'static str {
        if self.pools().len() > 1 { pool.label() } else { "Hit points" }
    }

    /// Before any drain.
    pub(crate) fn maximum(&self, pool: Pool) -> Result<i32, FightError> {
        FightError::unless(!self.creature.untracked, "This character tracks no hit points.")?;
        FightError::unless(self.pools().contains(&pool), "This game has no such pool.")?;
        self.creature.maxima[pool.index()].ok_or(FightError::NeedsMaximum)
    }

    pub(crate) fn needs_maximum(&self) -> bool {
        self.maximum(Pool::Health) == Err(FightError::NeedsMaximum)
    }

    pub(crate) fn gauges(&self) -> Vec<Gauge> {
        self.pools().iter().filter_map(|&pool| self.gauge(pool)).collect()
    }

    pub(crate) fn gauge(&self, pool: Pool) -> Option<Gauge> {
        let maximum = self.drained_from(self.maximum(pool).ok()?);
        let current =
            maximum - self.state.lost[pool.index()].clamp(0, self.fight().most_lost(maximum));
        let temporary = if pool == Pool::Health { self.state.temporary } else { 0 };
        let gauge =
            Gauge { pool, name: self.pool_name(pool), current, maximum, temporary, mark: None };
        let half = (current <= maximum / 2).then_some(Mark::Half);
        Some(Gauge { mark: self.fight().mark(self, &gauge).or(half), ..gauge })
    }

    pub(crate) fn dying(&self) -> i32 {
        self.fight().dying(self).0
    }

    /// The maximum hit points that sources take away.
    pub(crate) fn drain(&self) -> i32 {
        self.state.active.iter().map(|each| each.value.saturating_mul(each.drain)).fold(0, i32::max)
    }

    pub(crate) fn drained_from(&self, maximum: i32) -> i32 {
        maximum.saturating_sub(self.drain()).max(0)
    }

    /// By how much a hit went past the hit points of the state that it met. `None` where it did not
    /// leave them at 0.
    pub(crate) fn excess_of(&self, damage: &DamageTaken, before: &PlayState) -> Option<i32> {
        let taken = damage.total().saturating_sub(before.temporary);
        let left = self
            .drained_from(damage.maximum)
            .saturating_sub(before.lost[Pool::Health as usize])
            .max(0);
        (taken > 0 && taken >= left).then(|| taken - left)
    }

    /// They take the place of any that the creature has.
    pub(crate) fn setting_temporary(&self, amount: i32) -> Result<Change, FightError> {
        FightError::unless_amount(amount, 0)?;
        self.maximum(Pool::Health).map(|_| Change::Temporary(amount))
    }

    /// A fall to 0 hit points, by an amount that the player does not give.
    pub(crate) fn dropping(&self, critical: bool) -> Change {
        let standing = self.gauge(Pool::Health).filter(|gauge| gauge.current > 0);
        let Some((gauge, maximum)) = standing.zip(self.maximum(Pool::Health).ok()) else {
            return Change::Struck(critical);
        };
        let value = gauge.current.saturating_add(gauge.temporary);
        let parts = vec![Amount { value, ..Amount::default() }];
        Change::Hurt(DamageTaken { parts, maximum, critical, ..DamageTaken::default() })
    }

    pub(super) fn hurt(&mut self, damage: &DamageTaken) {
        damage.block.into_iter().for_each(|block| self.block(block));
        damage.conditions.iter().for_each(|condition| self.suffer(condition));
        if damage.physical_attack {
            self.wear_down();
        }
        if !damage.persistent {
            self.use_up_resistance();
        }
        let (total, pool) = (damage.total().max(0), damage.pool);
        let absorbed = if pool == Pool::Health { self.state.temporary.clamp(0, total) } else { 0 };
        self.state.temporary -= absorbed;
        let lost = self.state.lost[pool.index()].saturating_add(total - absorbed);
        if total > 0 {
            self.state.lost[pool.index()] =
                lost.min(self.fight().most_lost(self.drained_from(damage.maximum)));
        }
        let stops =
            |kinds: &Vec<String>| damage.parts.iter().any(|part| kinds.contains(&part.kind));
        if self.creature.regeneration.as_ref().is_some_and(stops) {
            let duration =
                if self.state.turn.started { Duration::EndOfNextTurn } else { Duration::EndOfTurn };
            self.set(&ActiveSource::marker(REGENERATION_STOPPED).lasting(duration));
        }
    }

    /// For a trait such as silver or holy. The damage that is taken keeps only its types.
    pub(super) fn regeneration_stopped_by(&self, hit: &Hit) -> Option<ActiveSource> {
        let mut stops = self.creature.regeneration.iter().flatten();
        let is_stopped = stops.any(|name| hit.has(name) && !DAMAGE_TYPES.contains(&name.as_str()));
        is_stopped.then(|| ActiveSource::marker(REGENERATION_STOPPED).lasting(Duration::EndOfTurn))
    }

    /// Gains a condition that a hit leaves. Its turns are the next ones, and not one under way.
    fn suffer(&mut self, condition: &ActiveSource) {
        let (duration, maker) = match (condition.duration, condition.maker) {
            (Duration::EndOfTurn, Maker::Bearer) if self.state.turn.started => {
                (Duration::EndOfNextTurn, Maker::Bearer)
            }
            // The next turn of a maker who is not seen here is over when the bearer's second starts.
            (Duration::EndOfNextTurn, Maker::Unknown) => (Duration::Rounds(2), Maker::Bearer),
            same => same,
        };
        let timed = ActiveSource { duration, maker, ..condition.clone() };
        if let Ok(Change::Gain(fitted)) = self.gaining(timed) {
            self.gain(&fitted);
            // It came on another's turn, so it is counted down when the bearer's starts.
            self.state.turn.gained.remove(&fitted.id);
        }
    }

    /// Ends the sources that resist one blow.
    fn use_up_resistance(&mut self) {
        let creature = self.creature.clone();
        let is_spent = |source: &Source| source.giving(Gives::Resistance).any(|rule| rule.once);
        self.revise(|each| !creature.source_of(each).is_some_and(is_spent));
    }

    /// Takes rounds off the sources that each hit shortens.
    fn wear_down(&mut self) {
        let rules = self.in_force().giving(Gives::Shortens);
        let worn: Vec<_> =
            rules.iter().map(|each| (each.source.id, each.value.unsigned_abs())).collect();
        self.count_down(|each| match worn.iter().find(|(id, _)| *id == each.id) {
            Some(&(_, rounds)) => each.duration.after_rounds(rounds),
            None => Some(each.duration),
        });
    }

    pub(crate) fn is_regenerating(&self) -> bool {
        self.creature.regeneration.is_some()
            && !self.is_on(ActiveSource::marker(REGENERATION_STOPPED).id)
    }

    pub(super) fn heal(&mut self, Healing { pool, amount, maximum }: Healing) {
        if amount > 0 && !self.fight().has_died(self) {
            let lost = self.state.lost[pool.index()]
                .min(self.fight().most_lost(self.drained_from(maximum)));
            self.state.lost[pool.index()] = lost.saturating_sub(amount).max(0);
        }
    }

    pub(super) fn set_temporary(&mut self, amount: i32) {
        (self.state.temporary, self.state.temporary_from) = (amount.max(0), None);
    }

    /// Whether a point can buy a check to restore some of a pool. An ally can pay for one who is down.
    pub(crate) fn can_recover(&self, pool: Pool, ally_pays: bool) -> bool {
        let can_return = |gauge: Gauge| !gauge.is_final() && gauge.current < gauge.maximum;
        let is_down = || self.gauges().iter().any(|gauge| gauge.current <= 0);
        self.fight().pool_check(pool).is_some()
            && if ally_pays { is_down() } else { self.points() > 0 }
            && self.gauge(pool).is_some_and(can_return)
    }

    pub(crate) fn shield(&self) -> Option<ShieldGauge> {
        let (shield, damage) = (self.creature.shield.as_ref()?, self.state.shield_damage);
        Some(ShieldGauge {
            name: shield.name.clone(),
            hardness: shield.hardness,
            current: shield.hit_points.saturating_sub(damage).max(0),
            maximum: shield.hit_points,
            is_broken: breaks(damage, shield.hit_points),
        })
    }

    pub(crate) fn repairing_shield(&self, amount: i32) -> Result<Change, FightError> {
        FightError::unless_amount(amount, 1)?;
        FightError::unless(self.state.shield_damage > 0, "There is no damaged shield.")?;
        Ok(Change::RepairShield(amount))
    }

    fn block(&mut self, Block { damage, maximum, spell }: Block) {
        self.state.turn.reaction_used = true;
        if spell.is_none() {
            self.state.shield_damage = self.state.shield_damage.saturating_add(damage).min(maximum);
        }
        let is_broken = spell.is_none() && breaks(self.state.shield_damage, maximum);
        let creature = self.creature.clone();
        self.revise(|each| {
            let mut blocks =
                creature.source(each.id).into_iter().flat_map(|source| source.giving(Gives::Block));
            !blocks.any(|rule| {
                if rule.has_mark("worn") { is_broken } else { rule.once && spell == Some(each.id) }
            })
        });
    }
}
