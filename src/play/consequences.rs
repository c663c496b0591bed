//! What a roll does to its roller.

use super::roll_record::{Applied, RollKind, RollRecord, Status};
use crate::choice::choices;
use crate::creature::{Action, Attack, Change, Due};
use crate::id::SourceId;

choices! {
    /// The ways in which a roll can change its roller. Each may come about at a time of its own.
    #[derive(PartialOrd, Ord)]
    pub(crate) enum Consequence {
        Point = "A point spent",
        Effects = "Effects used up",
        DamageEffects = "Extra damage used up",
        EndsCondition = "A condition ended",
        Recovery = "A recovery check",
        Attack = "An attack of the turn",
        HitPoints = "Damage or healing applied",
        Settles = "What was due settled",
        Activity = "A cost paid and an effect switched on",
    }
}

impl RollRecord {
    /// What one of its consequences does, as the roll stands now.
    pub(crate) fn changes(&self, consequence: Consequence) -> Vec<Change> {
        let off =
            |sources: &[SourceId]| sources.iter().map(|&id| Change::Switch(id, false)).collect();
        let action = self.action.as_deref();
        match consequence {
            _ if self.status == Status::Refunded => Vec::new(),
            Consequence::Point => {
                Vec::from_iter(self.spent_a_point().then_some(Change::Points(-1)))
            }
            Consequence::Effects => off(self.check().map_or(&[], |check| &check.spent)),
            Consequence::DamageEffects => {
                off(self.standing_damage().map_or(&[], |damage| &damage.spent))
            }
            Consequence::EndsCondition
                if let Some(id) = self.ends().filter(|id| id.is_affliction()) =>
            {
                Vec::from_iter(self.outcome.map(|outcome| Change::AfflictionSave(id, outcome)))
            }
            Consequence::EndsCondition => {
                let save = self.ends().zip(self.outcome);
                save.map(|(id, outcome)| self.game().fight().after_save(id, outcome))
                    .unwrap_or_default()
            }
            Consequence::Attack => {
                let attack = self.check().and_then(|check| check.attack);
                let in_turn =
                    action.filter(|_| attack.is_some_and(|attack| attack != Attack::Reaction));
                // Past the third attack the penalty grows no more.
                let more = (0..in_turn.map_or(0, |action| action.more_attacks.min(2)))
                    .map(|_| Attack::Next);
                attack.into_iter().chain(more).map(Change::Attack).collect()
            }
            Consequence::Activity => {
                let paid = action.filter(|action| !action.at_risk || self.lost_its_spell());
                let Some(Action { costs, changes, earns, .. }) = paid else { return Vec::new() };
                let earned = earns.iter().filter(|each| each.outcome == self.outcome).map(|each| {
                    let total = i32::try_from(self.total).ok().filter(|_| each.takes_total);
                    Change::Set(each.source.clone().valued(total.unwrap_or(each.source.value)))
                });
                costs
                    .iter()
                    .copied()
                    .map(Change::Spend)
                    .chain(changes.clone())
                    .chain(earned)
                    .collect()
            }
            Consequence::HitPoints => {
                let Some(applied) = self.applied() else { return Vec::new() };
                let cost = matches!(applied, Applied::Recovery(..)).then_some(Change::Points(-1));
                cost.into_iter().chain(self.hit_point_change()).chain(self.treatment()).collect()
            }
            Consequence::Settles => match self.kind {
                RollKind::Persistent(_, source) => vec![Change::Settle(Due::Damage(source))],
                _ => Vec::from_iter(self.ends().map(|source| Change::Settle(Due::Save(source)))),
            },
            Consequence::Recovery => Vec::from_iter(
                self.outcome.filter(|_| self.purposes().recovery).map(Change::RecoveryCheck),
            ),
        }
    }
}
