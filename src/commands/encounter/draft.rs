//! A line of an encounter's log as it is put together.

use std::collections::BTreeMap;

use crate::check::System;
use crate::commands::{Device, play, posts, rolls};
use crate::creature::{Change, FightError};
use crate::id::{CharacterId, CombatantId, EncounterId, RollId};
use crate::play::encounter::{
    Combatant, Encounter, LogEntry, LogRecord, Made, Order, OrderChange, Participant, Side,
};
use crate::play::table::OfferItem;
use crate::play::{RollError, RollRecord};
use crate::queries;
use crate::rules::{Hit, Maker};

pub(super) struct DraftEntry<'a> {
    pub(super) device: &'a mut Device,
    pub(super) encounter: EncounterId,
    pub(super) system: System,
    /// With the moves so far.
    pub(super) order: Order,
    entry: LogEntry,
    /// Whether it has changed a creature or a foe's sheet, or offers to.
    pub(super) has_changed: bool,

    /// What lands next comes from this, in words for players, and not from whoever is acting.
    pub(super) cause: String,
    pub(super) made: Option<Made>,
    /// What players at the live table are asked to do to their characters, and its causes.
    offered: BTreeMap<CharacterId, (Vec<OfferItem>, Vec<String>)>,
}

impl<'a> DraftEntry<'a> {
    pub(super) fn open(device: &'a mut Device, encounter: EncounterId) -> Result<Self, RollError> {
        let stored = device.store.get::<Encounter>(encounter);
        let system =
            stored.ok_or(RollError::refused("That encounter is no longer stored."))?.system;
        let order = device.store.order(encounter);
        Ok(Self {
            device,
            encounter,
            system,
            order,
            entry: LogEntry::default(),
            has_changed: false,
            cause: String::new(),
            made: None,

            offered: BTreeMap::new(),
        })
    }

    pub(super) fn participant(&self, id: CombatantId) -> Result<Participant, RollError> {
        self.order.require(id).cloned()
    }

    pub(super) fn combatant(&self, id: CombatantId) -> Result<Combatant, RollError> {
        Ok(self.device.store.combatant(self.order.require(id)?))
    }

    pub(super) fn name(&self, id: CombatantId) -> String {
        self.order.participant(id).map(|participant| participant.name.clone()).unwrap_or_default()
    }

    /// One name, or how many there are.
    pub(super) fn names(&self, ids: &[CombatantId]) -> String {
        match ids {
            [one] => self.name(*one),
            several => crate::text::counted(several.len(), "combatant"),
        }
    }

    /// What is put on someone comes from whoever is acting.
    pub(super) fn maker_for(&self, bearer: CombatantId) -> Maker {
        match self.order.turn {
            Some(turn) if turn == bearer => Maker::Bearer,
            Some(turn) => Maker::Other(turn.owner()),
            None => Maker::Unknown,
        }
    }

    pub(super) fn make(&mut self, change: OrderChange) {
        self.order.apply(&change);
        self.entry.moves.push(change);
    }

    pub(super) fn change(&mut self, id: CombatantId, changes: Vec<Change>) {
        for change in &changes {
            let sources = match change {
                Change::Gain(source) | Change::Set(source) => std::slice::from_ref(source),
                Change::Hurt(taken) => &taken.conditions,
                _ => &[],
            };
            for source in sources {
                if let Maker::Other(maker) = source.maker {
                    self.make(OrderChange::Timed(CombatantId::of_owner(maker), id));
                }
            }
        }
        let side = self.order.participant(id).map(|participant| participant.side);
        self.has_changed |= !changes.is_empty() && side.is_some_and(|side| side != Side::Player);
        match side {
            Some(Side::Foe) => play::change(self.device, id.owner(), changes),
            Some(Side::Member(member)) if queries::is_played_live(&self.device.store, member) => {
                // The player ends their own turns, and settles what those bring.
                let is_of_turn = |change: &Change| {
                    change.keeps_time()
                        || matches!(change, Change::StartTurn | Change::EndTurn | Change::Settle(_))
                };
                for change in changes.into_iter().filter(|change| !is_of_turn(change)) {
                    self.offer(member, OfferItem::Change(change));
                }
            }
            Some(Side::Member(member)) => play::change(self.device, member.in_party(), changes),
            Some(Side::Player) | None => {}
        }
    }

    /// The same for changes that may fell or raise a combatant, or leave a character dying.
    pub(super) fn affect(&mut self, before: &Combatant, changes: Vec<Change>) {
        self.change(before.id, changes);
        self.follow(before);
    }

    /// Lands a hit, and gives what it came to. A player at the live table is offered it whole.
    pub(super) fn land(
        &mut self,
        id: CombatantId,
        hit: &Hit,
        blocked: bool,
    ) -> Result<i32, RollError> {
        let target = self.combatant(id)?;
        if let Side::Member(member) = self.participant(id)?.side
            && queries::is_played_live(&self.device.store, member)
        {
            FightError::unless(!hit.is_empty(), "There is no damage to apply.")?;
            self.offer(member, OfferItem::Hit(hit.clone()));
            self.has_changed = true;
            return Ok(target
                .standing()?
                .preview_hit(hit, false)
                .map_or(hit.total(), |preview| preview.amount));
        }
        let (mut change, amount) = target.standing()?.landing(hit, blocked)?;
        if let Change::Hurt(taken) = &mut change {
            if let Some(made) = self.made
                && let Some(maker) = self.order.participant(made.by)
            {
                let aged = |each| made.aged(each, maker.ticks);
                taken.conditions = taken.conditions.drain(..).filter_map(aged).collect();
            }
            let timed = taken.conditions.iter_mut().filter(|each| each.maker == Maker::Unknown);
            timed.for_each(|each| each.maker = self.maker_for(id));
        }
        self.affect(&target, vec![change]);
        Ok(amount.unwrap_or(hit.total()))
    }

    fn offer(&mut self, member: CharacterId, mut item: OfferItem) {
        // The offer names its maker, unless that is hidden.
        if let OfferItem::Change(Change::Gain(source) | Change::Set(source)) = &mut item
            && self.order.turn.is_some_and(|turn| source.maker == Maker::Other(turn.owner()))
        {
            source.maker = Maker::Unknown;
        }
        let (items, causes) = self.offered.entry(member).or_default();
        items.push(item);
        if !self.cause.is_empty() && !causes.contains(&self.cause) {
            causes.push(self.cause.clone());
        }
    }

    pub(super) fn action_of(&self, foe: CombatantId, action: &str) -> String {
        let shown = self.order.participant(foe).and_then(|foe| foe.shown_action(action));
        shown.unwrap_or("Something unseen".into())
    }

    /// Gives `change` to each combatant that still has something of this maker's.
    pub(super) fn tell_bearers(&mut self, maker: CombatantId, change: fn(CharacterId) -> Change) {
        for (_, bearer) in self.order.timed.clone().into_iter().filter(|(own, _)| *own == maker) {
            let active =
                self.combatant(bearer).ok().and_then(|own| own.in_play).map(|own| own.state.active);
            if active.iter().flatten().any(|each| each.maker == Maker::Other(maker.owner())) {
                self.change(bearer, vec![change(maker.owner())]);
            }
        }
    }

    pub(super) fn follow(&mut self, before: &Combatant) {
        let Ok(after) = self.combatant(before.id) else { return };
        if after.is_fallen() != before.is_fallen() {
            self.make(OrderChange::Fallen(after.id, after.is_fallen()));
        }
        let is_dying =
            |combatant: &Combatant| combatant.standing().is_ok_and(|sheet| sheet.dying() > 0);
        let has_dropped = after.foe.is_none() && is_dying(&after) && !is_dying(before);
        if let Some(turn) = self.order.turn.filter(|_| has_dropped) {
            self.make(OrderChange::Before(after.id, turn));
        }
    }

    pub(super) fn add_roll(&mut self, record: RollRecord) -> RollId {
        let id = rolls::add(self.device, record);
        self.note_rolls(&[id]);
        id
    }

    pub(super) fn note_rolls(&mut self, rolls: &[RollId]) {
        self.entry.rolls.extend(rolls);
    }

    /// What came to nothing leaves no line.
    pub(super) fn finish(self, text: String) {
        if self.has_changed || self.entry != LogEntry::default() {
            let text = if self.offered.is_empty() { text } else { format!("{text}, as an offer") };
            for (member, (items, causes)) in self.offered {
                let made = self.order.shown_making().filter(|made| made.by.owner() != member);
                posts::offer(self.device, member, &causes.join(", "), made, items);
            }
            let line = LogRecord::Entry(LogEntry { text, ..self.entry });
            self.device.store.add_to_log(self.encounter, line, Some(self.order));
        }
    }
}
