use super::{Initiative, Made, OrderChange, Participant, TurnStyle, Unapplied};
use crate::id::{CallId, CombatantId, RollId, StatId};
use crate::text::fold;

/// An encounter as it stands, apart from its combatants' sheets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Order {
    /// In the order of play. Those with no initiative are last.
    pub(crate) participants: Vec<Participant>,
    /// From 1, or 0 for d616's bonus round.
    pub(crate) round: u32,
    pub(crate) turn: Option<CombatantId>,
    /// Whose turn came before.
    pub(crate) previous: Option<CombatantId>,
    pub(crate) is_over: bool,
    pub(crate) style: TurnStyle,
    /// The latest call for initiative.
    pub(crate) call: Option<CallId>,
    /// This turn's regeneration or fast healing is still to be dealt with.
    pub(crate) may_heal: bool,
    /// The abilities that came back as this turn started.
    pub(crate) recharged: Vec<StatId>,
    pub(crate) offers: Vec<Unapplied>,
    /// For those of them that a player at the live table caused.
    pub(crate) makers: Vec<(RollId, Made)>,
    /// Each maker with a bearer, so that passing the turn reads no one else.
    pub(crate) timed: Vec<(CombatantId, CombatantId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Prepared,
    Running,
    Over,
}

impl Order {
    pub(crate) fn phase(&self) -> Phase {
        match self.turn {
            _ if self.is_over => Phase::Over,
            Some(_) => Phase::Running,
            None => Phase::Prepared,
        }
    }

    pub(crate) fn participant(&self, id: CombatantId) -> Option<&Participant> {
        self.participants.iter().find(|participant| participant.id == id)
    }

    /// Whether any foe, or any player, is still waiting for one.
    pub(crate) fn lacks_initiative(&self, is_foe: bool) -> bool {
        self.participants.iter().any(|participant| {
            participant.is_foe() == is_foe
                && participant.initiative.is_none()
                && !participant.fallen
        })
    }

    /// For what the one who is acting does now, where players may know of them.
    pub(crate) fn shown_making(&self) -> Option<Made> {
        let acting = self.participant(self.turn?).filter(|own| !own.guise.is_hidden)?;
        Some(Made { by: acting.id, at: acting.ticks })
    }

    /// Who acts next, and in which round.
    pub(crate) fn upcoming(&self) -> Option<(CombatantId, u32)> {
        let after = self.turn.and_then(|turn| self.place(turn)).map_or(0, |place| place + 1);
        let first_in = |participants: &[Participant], round| {
            participants
                .iter()
                .find(|participant| participant.acts_in(round))
                .map(|participant| (participant.id, round))
        };
        first_in(&self.participants[after..], self.round)
            // Everyone may be surprised in the next.
            .or_else(|| {
                (1..=2)
                    .find_map(|more| first_in(&self.participants, self.round.saturating_add(more)))
            })
    }

    /// Those whose turn starts as it passes to `next`: that one, and any fallen who are passed over.
    pub(crate) fn makers_up_to(&self, next: CombatantId) -> Vec<CombatantId> {
        let after = self.turn.and_then(|turn| self.place(turn)).map_or(0, |place| place + 1);
        let around = self.participants[after..].iter().chain(&self.participants[..after]);
        let passed = around.take_while(|each| each.id != next).filter(|each| each.fallen);
        passed.map(|each| each.id).chain([next]).collect()
    }

    /// The names for so many more foes of one name. A lone one has no number, and counts as 1.
    pub(crate) fn numbered(&self, name: &str, count: usize) -> Vec<String> {
        let number = |participant: &Participant| match participant.name.strip_prefix(name)? {
            "" => Some(1),
            rest => rest.strip_prefix(' ')?.parse::<u16>().ok().map(usize::from),
        };
        match self.participants.iter().filter_map(number).max().unwrap_or(0) {
            0 if count == 1 => vec![name.into()],
            last => (1..=count).map(|more| format!("{name} {}", last + more)).collect(),
        }
    }

    pub(crate) fn apply(&mut self, change: &OrderChange) {
        match *change {
            OrderChange::Join(id, ref name, side) if self.place(id).is_none() => {
                self.participants.push(Participant {
                    id,
                    name: name.clone(),
                    side,
                    ..Participant::default()
                });
            }
            OrderChange::Join(id, ref name, _) => self.change(id, |own| own.name.clone_from(name)),
            OrderChange::Leave(id) => {
                self.participants.retain(|participant| participant.id != id);
                self.offers.retain(|offer| offer.target != id);
                self.turn.take_if(|turn| *turn == id);
            }
            OrderChange::Initiative(id, initiative) => self.set_initiative(id, initiative),
            OrderChange::Answer(id, initiative) => {
                self.set_initiative(id, initiative);
                self.change(id, |participant| participant.answered = Some(initiative));
            }
            OrderChange::Call(call) => self.call = Some(call),
            OrderChange::Before(id, other) => self.move_beside(id, other, 0),
            OrderChange::After(id, other) => {
                self.move_beside(id, other, 1);
                self.change(id, |participant| participant.delaying = false);
            }
            OrderChange::Guise(id, ref guise) => self.change(id, |own| own.guise.clone_from(guise)),
            OrderChange::MadeBy(roll, made) => self.makers.push((roll, made)),
            OrderChange::Turn(id, round) => self.pass_turn(id, round),
            OrderChange::Delay(id) => self.change(id, |participant| participant.delaying = true),
            OrderChange::Fallen(id, fallen) => {
                self.change(id, |participant| participant.fallen = fallen)
            }
            OrderChange::Defense(id, ref name, value) => {
                self.change(id, |participant| _ = participant.defenses.insert(fold(name), value));
            }
            OrderChange::Spend(id, ability, uses) => self.change(id, |participant| {
                let spent = participant.spent.entry(ability).or_default();
                *spent = spent.saturating_add(uses).max(0);
            }),
            OrderChange::Wait(id, ability, turns) => self.change(id, |participant| {
                participant.waiting.remove(&ability);
                participant.waiting.extend((turns > 0).then_some((ability, turns)));
            }),
            OrderChange::Timed(maker, bearer) if !self.timed.contains(&(maker, bearer)) => {
                self.timed.push((maker, bearer))
            }
            OrderChange::Timed(..) => {}
            OrderChange::Style(style) => {
                self.style = style;
                style.arrange(&mut self.participants);
            }
            OrderChange::Healed => self.may_heal = false,
            OrderChange::Noted => self.recharged.clear(),
            OrderChange::Offer(ref offer) => self.offers.push(offer.clone()),
            OrderChange::Settle(roll) => self.offers.retain(|offer| offer.roll != roll),
            OrderChange::End => {
                self.end_turn();
                self.is_over = true;
                self.turn = None;
                self.previous = None;
                self.offers.clear();
                self.timed.clear();
                self.makers.clear();
            }
        }
    }

    pub(crate) fn place(&self, id: CombatantId) -> Option<usize> {
        self.participants.iter().position(|participant| participant.id == id)
    }

    fn change(&mut self, id: CombatantId, change: impl FnOnce(&mut Participant)) {
        self.participants.iter_mut().find(|participant| participant.id == id).map(change);
    }

    fn set_initiative(&mut self, id: CombatantId, initiative: Initiative) {
        let Some(place) = self.place(id) else { return };
        let participant =
            Participant { initiative: Some(initiative), ..self.participants.remove(place) };
        self.style.insert(&mut self.participants, participant, self.turn.is_some());
    }

    /// It takes on the other's total, so that a late arrival finds its place among them.
    fn move_beside(&mut self, id: CombatantId, other: CombatantId, offset: usize) {
        let total = self.participant(other).and_then(|other| other.initiative).map(|own| own.total);
        let Some((place, total)) = self.place(id).zip(total).filter(|_| id != other) else {
            return;
        };
        let mut participant = self.participants.remove(place);
        participant.initiative =
            Some(Initiative { total, ..participant.initiative.unwrap_or_default() });
        let place = self.place(other).map_or(self.participants.len(), |place| place + offset);
        self.participants.insert(place, participant);
    }

    /// One who delays keeps their turn open.
    fn end_turn(&mut self) {
        let acting = self.participants.iter_mut().filter(|each| Some(each.id) == self.turn);
        acting.filter(|each| !each.delaying).for_each(|each| each.ticks = each.ticks.ended());
    }

    fn pass_turn(&mut self, id: CombatantId, round: u32) {
        let is_repeated = self.turn == Some(id) && self.round == round;
        let Some(place) = self.place(id).filter(|_| !is_repeated) else { return };
        self.end_turn();
        for fallen in self.makers_up_to(id).into_iter().filter(|&other| other != id) {
            self.change(fallen, |own| own.ticks = own.ticks.started().ended());
        }
        let participant = &mut self.participants[place];
        if participant.delaying || !participant.ticks.is_in_turn() {
            participant.ticks = participant.ticks.started();
        }
        // One who delayed has had the start of this round's turn already.
        let is_new = participant.last_round.replace(round) != Some(round);
        participant.delaying = false;
        self.recharged = if is_new { participant.start_turn() } else { Vec::new() };
        self.may_heal = is_new;
        self.previous = self.turn.replace(id);
        self.round = round;
        self.is_over = false;
        self.offers.clear();
    }
}
