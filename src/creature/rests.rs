use super::change::{Change, Healing, Rest, Rested};
use super::error::FightError;
use super::model::InPlay;
use super::state::{Mark, Turn};
use crate::rules::{Cost, Duration, HOUR, MINUTE, Pool, Refill};

impl InPlay {
    pub(crate) fn rests(&self) -> Vec<Rest> {
        self.fight().rests().iter().map(|(rest, _)| *rest).collect()
    }

    pub(crate) fn refocuses(&self, rest: Rest) -> bool {
        rest == Rest::TenMinutes
            && self.fight().terms().refocus.is_some()
            && self.creature.counters.iter().any(|each| each.refill == Refill::Refocus)
    }

    pub(crate) fn rest_name(&self, rest: Rest) -> &'static str {
        let own = self.fight().rests().iter().find(|(other, _)| *other == rest);
        let refocus = self.fight().terms().refocus.filter(|_| self.refocuses(rest));
        refocus.or(own.map(|own| own.1)).unwrap_or("Rest")
    }

    pub(crate) fn resting(&self, rest: Rest) -> Result<Change, FightError> {
        FightError::unless(self.rests().contains(&rest), "This game has no such rest.")?;
        self.fight().rested(self, rest).map(Change::Rest)
    }

    /// One that heals as the system says, and that nobody takes who is dying or dead.
    pub(crate) fn usual_rest(&self, rest: Rest) -> Result<Rested, FightError> {
        let is_dead = self.gauge(Pool::Health).is_some_and(|own| own.mark == Some(Mark::Dead));
        let can_rest = rest == Rest::EndOfFight
            || !(is_dead || self.dying() > 0 || self.fight().has_died(self));
        FightError::unless(can_rest, "A character who is dying or dead cannot rest.")?;
        let healing = |&pool: &Pool| {
            let gauge = self.gauge(pool).filter(|gauge| !gauge.is_final())?;
            self.healing(pool, self.fight().healing_of_rest(self, rest, &gauge))
        };
        Ok(Rested {
            rest,
            healed: self.pools().iter().filter_map(healing).collect(),
            counted: Vec::new(),
        })
    }

    /// `None` for no amount, or a pool that is not known.
    pub(crate) fn healing(&self, pool: Pool, amount: i32) -> Option<Healing> {
        (amount > 0).then_some(Healing { pool, amount, maximum: self.maximum(pool).ok()? })
    }

    pub(super) fn rest(&mut self, &Rested { rest, ref healed, ref counted }: &Rested) {
        let (rounds, occasion) = match rest {
            Rest::EndOfFight => (MINUTE, Refill::Fight),
            Rest::TenMinutes | Rest::PaidTenMinutes => (10 * MINUTE, Refill::Refocus),
            Rest::Hour => (HOUR, Refill::Refocus),
            Rest::Night => (8 * HOUR, Refill::Rest),
            Rest::Day => (24 * HOUR, Refill::Rest),
        };
        self.count_down(|each| each.duration.after_rounds(rounds));
        self.state.turn = Turn::default();
        self.refill(occasion);
        let creature = self.creature.clone();
        self.revise(|each| rest == Rest::EndOfFight || !creature.hurts_each_turn(each));
        for &(id, by) in counted {
            match by {
                ..0 => self.spend(Cost::Counter(id, by.unsigned_abs())),
                _ => self.regain(id, by.unsigned_abs()),
            }
        }
        if self.fight().ends_temporary(rest) {
            self.set_temporary(0);
        }
        if rest.is_long() {
            self.revise(|each| each.duration != Duration::SaveEnds || each.id.is_affliction());
            self.fight().sleep(self);
        }
        healed.iter().for_each(|&healing| self.heal(healing));
    }
}
