//! What players may know of an encounter, and whose turn it is.
//!
//! The GM's order is the authority. A player's End turn moves it on by itself on every device, so
//! that the turn passes with one message, and while the GM's phone sleeps.

use crate::id::{CharacterId, CombatantId, EncounterId, EventId, SourceId};
use crate::play::encounter::{Made, Order, Participant, Side, Ticks};

/// A message may say anything, and must not keep a device counting.
const MOST_PASSES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnOrder {
    pub(crate) fight: EncounterId,
    /// The entry with which it came to this table.
    pub(crate) began: EventId,
    pub(crate) round: u32,
    pub(crate) is_over: bool,
    pub(crate) places: Vec<TurnPlace>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnPlace {
    pub(crate) id: CombatantId,
    pub(crate) name: String,
    pub(crate) character: Option<CharacterId>,
    pub(crate) is_foe: bool,
    pub(crate) is_acting: bool,
    pub(crate) is_out: bool,
    /// It is a foe at half its hit points or less, and the GM shows that.
    pub(crate) is_hurt: bool,
    pub(crate) lacks_initiative: bool,
    /// A foe's that change the dice of attacks on it.
    pub(crate) conditions: Vec<SourceId>,
    pub(crate) ticks: Ticks,
    /// When its player came to the table. The turns before that are not played on their sheet.
    pub(crate) seated_at: Option<Ticks>,
    /// The number of the last [`TurnEnd`] that has been acted on.
    pub(crate) heard: u32,
}

/// A player's word that they have ended a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnEnd {
    pub(crate) fight: EncounterId,
    pub(crate) who: CombatantId,
    /// Theirs, once it has ended.
    pub(crate) ticks: Ticks,
    /// It rises with each, which tells one that is new from one that the GM has undone.
    pub(crate) number: u32,
    /// The [`TurnOrder::ends_heard`] by which it was their turn. `None` where it was not yet.
    pub(crate) follows: Option<u32>,
}

impl TurnOrder {
    /// It is made from the order alone, which holds no sheet. A foe with no initiative has not appeared.
    pub(crate) fn places_of(order: &Order) -> Vec<TurnPlace> {
        let place = |each: &Participant| {
            (each.initiative.is_some() || !each.is_foe()).then_some(())?;
            Some(TurnPlace {
                id: each.id,
                name: each.shown_name()?.into(),
                character: if let Side::Member(id) = each.side { Some(id) } else { None },
                is_foe: each.is_foe(),
                is_acting: order.turn == Some(each.id),
                is_out: each.fallen,
                lacks_initiative: each.initiative.is_none(),
                ticks: each.ticks,
                ..TurnPlace::default()
            })
        };
        order.participants.iter().filter_map(place).collect()
    }

    pub(crate) fn acting(&self) -> Option<&TurnPlace> {
        self.places.iter().find(|place| place.is_acting)
    }

    pub(crate) fn place(&self, id: CombatantId) -> Option<&TurnPlace> {
        self.places.iter().find(|place| place.id == id)
    }

    pub(crate) fn place_of(&self, guest: &super::Guest) -> Option<&TurnPlace> {
        let by_sheet = guest.character.and_then(|id| self.place(CombatantId::of_owner(id)));
        by_sheet.or_else(|| self.places.iter().find(|place| place.is(guest)))
    }

    pub(crate) fn ends_heard(&self) -> u32 {
        self.places.iter().map(|place| place.heard).fold(0, u32::saturating_add)
    }

    /// Those that a player can aim at.
    pub(crate) fn foes(&self) -> impl Iterator<Item = &TurnPlace> {
        self.places.iter().filter(|place| place.is_foe && !place.is_out)
    }

    /// As the turns that players have ended leave it.
    pub(crate) fn after(mut self, ends: &[TurnEnd]) -> Self {
        let fight = self.fight;
        let ends = || ends.iter().filter(|end| end.fight == fight);
        let has_ended =
            |place: &TurnPlace| place.is_acting && ends().any(|end| end.is_ahead_of(place));
        for _ in 0..MOST_PASSES {
            let Some(acting) = self.places.iter().position(has_ended) else { break };
            self.pass_from(acting);
        }
        for place in &mut self.places {
            let done = ends().filter(|end| end.who == place.id && end.ticks <= place.ticks);
            place.heard = done.map(|end| end.number).fold(place.heard, u32::max);
        }
        self
    }

    /// Where the GM's device comes to another answer, as for a hidden foe, it says so.
    fn pass_from(&mut self, acting: usize) {
        let ended = &mut self.places[acting];
        (ended.is_acting, ended.ticks) = (false, ended.ticks.ended());
        // Only the GM knows who has a bonus round.
        if self.round == 0 {
            return;
        }
        let count = self.places.len();
        for next in acting + 1..=acting + count {
            self.round = self.round.saturating_add((next == count).into());
            let place = &mut self.places[next % count];
            if place.is_out {
                place.ticks = place.ticks.started().ended();
            } else if !place.lacks_initiative {
                (place.is_acting, place.ticks) = (true, place.ticks.started());
                return;
            }
        }
    }

    /// Whether all that has happened since `earlier` is that the turn went from foe to foe.
    pub(crate) fn has_only_moved_among_foes(&self, earlier: &Self) -> bool {
        let without_foes_turns = |order: &Self| {
            let mut order = order.clone();
            let foes = order.places.iter_mut().filter(|place| place.is_foe);
            foes.for_each(|place| (place.is_acting, place.ticks) = Default::default());
            order
        };
        without_foes_turns(self) == without_foes_turns(earlier)
    }

    /// As it stands once the table has gone on to another fight, or to none.
    pub(crate) fn closed(mut self) -> Self {
        for place in self.places.iter_mut().filter(|place| place.is_acting) {
            (place.is_acting, place.ticks) = (false, place.ticks.ended());
        }
        Self { is_over: true, ..self }
    }
}

impl TurnPlace {
    /// A name finds a guest unless both sides have a sheet to go by.
    pub(crate) fn is(&self, guest: &super::Guest) -> bool {
        match self.character.zip(guest.character) {
            Some((own, guests)) => own == guests,
            None => !self.is_foe && crate::text::same_name(&self.name, &guest.name),
        }
    }

    /// For what it does now.
    pub(crate) fn making(&self) -> Made {
        Made { by: self.id, at: self.ticks }
    }
}

impl TurnEnd {
    pub(crate) fn is_ahead_of(&self, place: &TurnPlace) -> bool {
        self.who == place.id && self.number > place.heard && self.ticks > place.ticks
    }
}
