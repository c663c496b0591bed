//! What the GM or an ally offers a player's character.

use crate::character::Character;
use crate::creature::{Change, FightError, GivenBuff, InPlay};
use crate::id::{CharacterId, RollId, SourceId};
use crate::play::encounter::{Made, Ticks};
use crate::play::roll_record::{RollKind, RollRecord};
use crate::rules::{ActiveSource, Hit, Maker, Pool, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub(crate) to: CharacterId,
    /// What it comes from, in words.
    pub(crate) cause: String,
    pub(crate) items: Vec<OfferItem>,
    /// The ally's roll that it follows, through rerolls and a void.
    pub(crate) roll: Option<RollId>,
    /// On whose turns its durations count.
    pub(crate) made: Option<Made>,
}

/// A player's answer to an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Receipt {
    /// It says nothing of a later correction. See [`Post::version`](super::Post::version).
    pub(crate) version: u32,
    pub(crate) is_taken: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "an offer holds one or two")]
pub(crate) enum OfferItem {
    /// It meets the character's defenses on the player's device.
    Hit(Hit),
    Healing(i32),
    Buff(GivenBuff),
    /// An effect from the giver's sheet, which the character's gains.
    Source(Source),
    /// What the GM did to the party's copy.
    Change(Change),
}

impl Offer {
    /// The offered effects that a sheet lacks.
    pub(crate) fn new_sources(&self, known: &[Source]) -> Vec<Source> {
        let new = self.items.iter().filter_map(|item| match item {
            OfferItem::Source(source) if known.iter().all(|own| own.id != source.id) => {
                Some(source)
            }
            _ => None,
        });
        new.map(|source| Source { imported: false, ..source.clone().switched_off() }).collect()
    }

    /// What accepting it does to a creature as it stands. `blocked` uses a shield.
    /// `now` is how far its maker's turns have come, where this device follows them.
    pub(crate) fn changes(
        &self,
        who: &InPlay,
        blocked: bool,
        now: Option<Ticks>,
    ) -> Result<Vec<Change>, FightError> {
        let (mut who, mut changes) = (who.clone(), Vec::new());
        let new = self.new_sources(&who.creature.sources);
        std::sync::Arc::make_mut(&mut who.creature).sources.extend(new);
        for item in &self.items {
            let mut made = item.changes(&who, blocked)?;
            if let Some((maker, now)) = self.made.zip(now) {
                let age = |source: &mut ActiveSource| {
                    maker.aged(source.clone(), now).map(|aged| *source = aged).is_some()
                };
                made.retain_mut(|change| match change {
                    Change::Gain(source) | Change::Set(source) => age(source),
                    Change::Hurt(taken) => {
                        taken.conditions.retain_mut(age);
                        true
                    }
                    _ => true,
                });
            }
            made.iter().for_each(|change| who.apply(change));
            changes.extend(made);
        }
        Ok(changes)
    }

    pub(crate) fn can_be_blocked(&self, who: &InPlay) -> bool {
        self.items.iter().any(|item| matches!(item, OfferItem::Hit(_)))
            && self.changes(who, true, None).is_ok()
    }
}

impl OfferItem {
    /// How a hit was worked out tells of its foe's numbers, so only as much goes as its result needs.
    /// `None` where nothing is left of it.
    pub(crate) fn worked_out_for(self, target: &InPlay) -> Option<Self> {
        let Self::Hit(hit) = self else { return Some(self) };
        let hit = target.fight().worked_out(&hit, &target.defenses().against(&hit));
        (!hit.is_empty()).then_some(Self::Hit(hit))
    }

    /// Takes the DC out of an affliction.
    pub(crate) fn withhold_dc(&mut self) -> Option<(SourceId, i32)> {
        let Self::Change(Change::Gain(source) | Change::Set(source)) = self else { return None };
        Some((source.id, source.save.target.take_if(|_| source.id.is_affliction())?))
    }

    /// What it leaves has no maker yet.
    fn changes(&self, who: &InPlay, blocked: bool) -> Result<Vec<Change>, FightError> {
        let given = |id, rank| who.receiving(who.creature.usual(id).valued(rank), Maker::Unknown);
        Ok(vec![match self {
            Self::Hit(hit) => who.preview_hit(hit, blocked)?.change,
            Self::Healing(amount) => who.preview_healing(Pool::Health, *amount)?.change,
            Self::Buff(buff) => return given(buff.source, buff.rank.min(99) as i32),
            Self::Source(source) => return given(source.id, 0),
            Self::Change(Change::Gain(active)) => {
                return who.receiving(active.clone(), Maker::Unknown);
            }
            Self::Change(Change::Replace(_)) => {
                return Err(FightError::Refused("That offer cannot be applied."));
            }
            Self::Change(change) => change.clone(),
        }])
    }
}

impl RollRecord {
    /// The affliction that it is a save against, where only the GM knows the DC.
    pub(crate) fn awaited_stage(&self) -> Option<SourceId> {
        self.ends().filter(|id| id.is_affliction() && self.target().is_none())
    }

    /// What it can give an ally. A tray roll counts as healing, for a potion or the like.
    pub(crate) fn offer_items(&self, giver: Option<&Character>) -> Vec<OfferItem> {
        if !self.can_be_applied()
            || self.is_to_hit()
            || matches!(self.kind, RollKind::Persistent(..))
        {
            return Vec::new();
        }
        let mut items = Vec::from_iter(
            self.healing_amount().filter(|&amount| amount > 0).map(OfferItem::Healing),
        );
        let Some(action) = self.action.as_ref().filter(|action| !action.at_risk) else {
            return items;
        };
        items.extend(self.treatment().map(OfferItem::Change));
        items.extend(action.buff.map(OfferItem::Buff));
        let is_switched_on = |source: &&Source| {
            action.changes.iter().any(|change| match change {
                Change::Switch(id, true) => *id == source.id,
                Change::Set(active) => active.id == source.id,
                _ => false,
            })
        };
        let sources = giver.iter().flat_map(|giver| &giver.sources).filter(is_switched_on);
        items.extend(sources.cloned().map(OfferItem::Source));
        items
    }
}
