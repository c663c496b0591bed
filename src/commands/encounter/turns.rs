//! Whose turn it is. Passing it reads two combatants, and those on whom they have put something.

use super::draft::DraftEntry;
use crate::commands::Device;
use crate::creature::{Change, FightError, Rest};
use crate::id::{CombatantId, EncounterId};
use crate::play::RollError;
use crate::play::encounter::OrderChange;

/// Ends this turn and starts the next, or the first.
pub(crate) fn next_turn(device: &mut Device, encounter: EncounterId) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let can_act = draft.order.upcoming().is_some();
    FightError::unless(can_act, "Nobody who is in the fight has an initiative.")?;
    end_turn(&mut draft);
    start_next(&mut draft);
    finish(draft, "");
    Ok(())
}

/// The same at a player's word. The GM has not seen it coming, so damage that waits goes on waiting.
pub(in crate::commands) fn pass_turn(device: &mut Device, encounter: EncounterId) {
    let Ok(mut draft) = DraftEntry::open(device, encounter) else { return };
    let waiting = draft.order.offers.clone();
    if draft.order.upcoming().is_some() {
        end_turn(&mut draft);
        start_next(&mut draft);
        waiting.into_iter().for_each(|offer| draft.make(OrderChange::Offer(offer)));
    }
    finish(draft, "");
}

/// The turn passes on without ending. One who has not come back by their next turn loses this one.
pub(crate) fn delay(device: &mut Device, encounter: EncounterId) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let turn = draft.order.turn.ok_or(FightError::Refused("It is nobody's turn."))?;
    let has_other = draft.order.upcoming().is_some_and(|(next, _)| next != turn);
    FightError::unless(has_other, "There is nobody to wait for.")?;
    let lead = format!("{} delays. ", draft.name(turn));
    draft.make(OrderChange::Delay(turn));
    start_next(&mut draft);
    finish(draft, &lead);
    Ok(())
}

/// Ends this turn. One who delayed acts now, and keeps this place in the order.
pub(crate) fn resume(
    device: &mut Device,
    encounter: EncounterId,
    id: CombatantId,
) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let participant = draft.participant(id)?;
    let turn = draft.order.turn.filter(|_| participant.delaying && !participant.fallen);
    let turn = turn.ok_or(FightError::Refused("That combatant is not delaying."))?;
    end_turn(&mut draft);
    draft.make(OrderChange::After(id, turn));
    draft.make(OrderChange::Turn(id, draft.order.round));
    // It is the turn that they put off, whose start has been dealt with.
    draft.make(OrderChange::Healed);
    finish(draft, "");
    Ok(())
}

pub(crate) fn move_before(
    device: &mut Device,
    encounter: EncounterId,
    id: CombatantId,
    other: CombatantId,
) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let (participant, other) = (draft.participant(id)?, draft.participant(other)?);
    FightError::unless(
        other.initiative.is_some() && other.id != id,
        "Choose another who has an initiative.",
    )?;
    reorder(&mut draft, id, OrderChange::Before(id, other.id));
    draft.finish(format!("{} goes before {}", participant.name, other.name));
    Ok(())
}

pub(crate) fn end(device: &mut Device, encounter: EncounterId) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    end_turn(&mut draft);
    for (maker, _) in draft.order.timed.clone() {
        draft.tell_bearers(maker, Change::MakerLeft);
    }
    // No player will end the fight on a sheet of their own for these.
    for id in Vec::from_iter(draft.order.participants.iter().map(|each| each.id)) {
        let member = draft.device.store.member(id.owner()).filter(|own| own.entered.is_some());
        draft.change(
            id,
            Vec::from_iter(member.and_then(|own| own.in_play().resting(Rest::EndOfFight).ok())),
        );
    }
    draft.make(OrderChange::End);
    draft.finish("The encounter ends".into());
    Ok(())
}

/// One who moves down the order during their turn hands it on, so that nobody is passed over.
pub(super) fn reorder(draft: &mut DraftEntry, id: CombatantId, change: OrderChange) {
    let round = draft.order.round;
    let follower =
        draft.order.upcoming().filter(|next| draft.order.turn == Some(id) && next.1 == round);
    draft.make(change);
    if let Some((next, _)) =
        follower.filter(|&(next, _)| draft.order.place(next) < draft.order.place(id))
    {
        start_turn(draft, next, round);
    }
}

fn end_turn(draft: &mut DraftEntry) {
    if let Some(turn) = draft.order.turn {
        draft.change(turn, vec![Change::EndTurn]);
        draft.tell_bearers(turn, Change::MakersTurnEnds);
    }
}

pub(super) fn start_next(draft: &mut DraftEntry) {
    while let Some((id, round)) = draft.order.upcoming() {
        // A newer copy of a member may say that they have died.
        let is_newly_fallen =
            draft.order.participant(id).is_some_and(|participant| !participant.is_foe())
                && draft.combatant(id).is_ok_and(|combatant| combatant.is_fallen());
        if !is_newly_fallen {
            return start_turn(draft, id, round);
        }
        draft.make(OrderChange::Fallen(id, true));
    }
}

fn start_turn(draft: &mut DraftEntry, id: CombatantId, round: u32) {
    let has_lost_a_turn =
        draft.order.participant(id).is_some_and(|participant| participant.delaying);
    for maker in draft.order.makers_up_to(id) {
        draft.tell_bearers(maker, Change::MakersTurn);
    }
    let lost_turn = has_lost_a_turn.then_some(Change::EndTurn);
    draft.change(id, lost_turn.into_iter().chain([Change::StartTurn]).collect());
    draft.make(OrderChange::Turn(id, round));
}

fn finish(draft: DraftEntry, lead: &str) {
    let name = draft.order.turn.map(|turn| draft.name(turn)).unwrap_or_default();
    let text = match draft.order.round {
        0 => format!("{lead}Bonus round: {name}"),
        round => format!("{lead}Round {round}: {name}"),
    };
    draft.finish(text);
}
