//! Initiative: rolled for foes, typed, or taken from replies.

use super::draft::DraftEntry;
use super::strikes::throw;
use super::turns;
use crate::check::{Check, Roll, System};
use crate::choice::Choice;
use crate::commands::rolls::Dice;
use crate::commands::{Device, posts};
use crate::creature::FightError;
use crate::id::{CallId, CombatantId, EncounterId};
use crate::play::encounter::{Combatant, Initiative, OrderChange, Side, TurnStyle};
use crate::play::{Call, Mode, Player, RollError, RollRecord, SharedCharacter};
use crate::queries;
use crate::queries::ReplyRow;
use crate::rules::Purpose;
use crate::text::{LARGEST_TYPED, counted, joined, name_or, number, same_name};

const INITIATIVE: &str = "Initiative";

/// For every foe that has none. Those that have `stat`, such as Stealth, roll that.
pub(crate) fn roll_initiative(
    device: &mut Device,
    encounter: EncounterId,
    stat: Option<&str>,
    dice: Dice,
) -> Result<(), RollError> {
    roll_for_groups(device, encounter, stat, false, dice)
}

/// The same with one roll for each kind of foe.
pub(crate) fn roll_shared_initiative(
    device: &mut Device,
    encounter: EncounterId,
    stat: Option<&str>,
    dice: Dice,
) -> Result<(), RollError> {
    roll_for_groups(device, encounter, stat, true, dice)
}

fn roll_for_groups(
    device: &mut Device,
    encounter: EncounterId,
    stat: Option<&str>,
    shared: bool,
    mut dice: Dice,
) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let mut groups = queries::awaiting_initiative(&draft.device.store, &draft.order, shared);
    groups.retain(|group| group[0].is_foe());
    FightError::unless(!groups.is_empty(), "No foe is waiting for its initiative.")?;
    let roll = |group: &Vec<_>| roll_for(&draft.device.store.combatant(&group[0]), stat, &mut dice);
    let records = groups.iter().map(roll).collect::<Result<Vec<_>, _>>()?;
    for (group, record) in groups.iter().zip(records) {
        for foe in group {
            draft.make(OrderChange::Initiative(foe.id, initiative_of(&record, true)));
        }
        draft.add_roll(record);
    }
    let foes = counted(groups.iter().map(Vec::len).sum(), "foe");
    draft.finish(joined(&[&format!("Initiative for {foes}"), stat.unwrap_or_default()], ", with "));
    Ok(())
}

fn roll_for(
    foe: &Combatant,
    asked: Option<&str>,
    dice: &mut Dice,
) -> Result<RollRecord, RollError> {
    let character = foe.standing()?;
    let mut situation = Check::blank(character.system());
    situation.rules.set(Purpose::Initiative);
    let mut names = asked.into_iter().chain([INITIATIVE, character.fight().game().initiative]);
    let stat =
        names.find_map(|name| character.answers(&[name.into()], &situation).into_iter().next());
    let stat = stat.ok_or(RollError::refused("That foe has no stat for initiative."))?;
    throw(&foe.next_check(stat.id, &situation, Default::default())?, "", dice)
}

fn initiative_of(record: &RollRecord, is_foe: bool) -> Initiative {
    let roll = record.check_roll();
    Initiative {
        total: record.total as i32,
        bonus_round: roll.is_some_and(Roll::earns_a_bonus_round),
        surprised: roll.is_some_and(Roll::loses_the_first_round),
        tie_break: tie_break(record.game(), || Some(roll?.check.bonus()), is_foe),
    }
}

/// The higher modifier, and then the player. One whose modifier is not known has the benefit of the doubt.
fn tie_break(system: System, modifier: impl FnOnce() -> Option<i32>, is_foe: bool) -> i32 {
    if system.terms().ties_by_modifier {
        modifier().unwrap_or(LARGEST_TYPED).saturating_mul(2) + i32::from(!is_foe)
    } else {
        0
    }
}

/// One number for several, who act in the order given.
pub(crate) fn set_initiative(
    device: &mut Device,
    encounter: EncounterId,
    ids: &[CombatantId],
    total: i32,
) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    FightError::unless(
        total.saturating_abs() <= LARGEST_TYPED,
        "Type a number from −9999 to 9999.",
    )?;
    let participants =
        ids.iter().map(|&id| draft.participant(id)).collect::<Result<Vec<_>, _>>()?;
    for each in participants {
        let modifier = || {
            let who = draft.device.store.combatant(&each).in_play?;
            who.answers(&[INITIATIVE.into()], &Check::blank(who.system()))
                .first()
                .map(|stat| who.total(stat))
        };
        let tie_break = tie_break(draft.system, modifier, each.is_foe());
        let initiative = Initiative { total, tie_break, ..each.initiative.unwrap_or_default() };
        turns::reorder(&mut draft, each.id, OrderChange::Initiative(each.id, initiative));
    }
    let text = format!("Initiative {} for {}", number(total), draft.names(ids));
    draft.finish(text);
    Ok(())
}

/// For one whose roll was told to the GM: it earned a bonus round, or lost the first.
pub(crate) fn mark_initiative(
    device: &mut Device,
    encounter: EncounterId,
    id: CombatantId,
    mark: impl FnOnce(&mut Initiative),
) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let mut initiative = draft
        .participant(id)?
        .initiative
        .ok_or(FightError::Refused("Enter their initiative first."))?;
    mark(&mut initiative);
    turns::reorder(&mut draft, id, OrderChange::Initiative(id, initiative));
    let text = format!("Initiative of {} changed", draft.name(id));
    draft.finish(text);
    Ok(())
}

pub(crate) fn set_turn_style(
    device: &mut Device,
    encounter: EncounterId,
    style: TurnStyle,
) -> Result<(), RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    FightError::unless(
        draft.order.turn.is_none(),
        "The order of turns is chosen before the fight.",
    )?;
    draft.make(OrderChange::Style(style));
    draft.finish(format!("Turns: {}", style.label().to_lowercase()));
    Ok(())
}

/// A call whose replies put their players in the order.
pub(crate) fn call_initiative(
    device: &mut Device,
    encounter: EncounterId,
    stat: Option<&str>,
) -> Result<CallId, RollError> {
    let mut draft = DraftEntry::open(device, encounter)?;
    let check = stat.unwrap_or(draft.system.game().initiative);
    let mut call = Call { check: check.into(), ..Call::new(draft.system) };
    if !same_name(check, INITIATIVE) {
        call.label = INITIATIVE.into();
    }
    // An open call would take the system's default target, and initiative has none.
    if call.situation.rules.default_target().is_some() {
        call.mode = Mode::Hidden;
    }
    let id = posts::issue_call(draft.device, &call, false)
        .map_err(|error| RollError::Refused(error.to_string()))?;
    draft.make(OrderChange::Call(id));
    draft.finish("Called for initiative".into());
    Ok(id)
}

/// Places each player whose answer to a call for initiative is new, and adds any who are not in yet.
pub(in crate::commands) fn take_replies(device: &mut Device, call: CallId) {
    let has_called = |&id: &EncounterId| device.store.order(id).call == Some(call);
    let encounter = device.store.unfinished_encounters().into_iter().rev().find(has_called);
    let Some(Ok(mut draft)) = encounter.map(|id| DraftEntry::open(device, id)) else { return };
    let mut placed = Vec::new();
    for row in
        queries::reply_rows(&draft.device.store, call).iter().filter(|row| !row.record.is_void())
    {
        let initiative = initiative_of(&row.record, false);
        let Some(id) = participant_for(&mut draft, row) else { continue };
        if draft
            .order
            .participant(id)
            .is_some_and(|participant| participant.answered != Some(initiative))
        {
            turns::reorder(&mut draft, id, OrderChange::Answer(id, initiative));
            placed.push(id);
        }
    }
    let text = format!("Initiative from {}", draft.names(&placed));
    draft.finish(text);
}

/// One who is in no party joins it by name, under any id that their sheet has: its link then takes
/// that member's place.
fn participant_for(draft: &mut DraftEntry, row: &ReplyRow) -> Option<CombatantId> {
    let mut party = draft.device.store.party();
    party.retain(|member| member.character().system() == draft.system);
    let member = queries::member_for(&party, row).map(|own| (own.id, own.character().title()));
    let name = name_or(&row.record.name, "Unnamed");
    let players = || draft.order.participants.iter().filter(|each| !each.is_foe());
    let as_member = players()
        .find(|each| member.as_ref().is_some_and(|(id, _)| each.side == Side::Member(*id)));
    // Two members may have one name, so a name finds no other member's participant.
    let by_name = || {
        players().find(|each| {
            same_name(&each.name, &name) && (member.is_none() || each.side == Side::Player)
        })
    };
    if let Some(found) = as_member.or_else(by_name) {
        return Some(found.id);
    }
    draft.make_room(1).ok()?;
    let (id, name) = member.unwrap_or_else(|| {
        let id = match row.player {
            Player::Character(id) if !draft.device.store.has::<SharedCharacter>(id) => id,
            _ => draft.device.new_id(),
        };
        let now = draft.device.next_time();
        draft
            .device
            .store
            .put(id, &SharedCharacter::named(id, now, draft.system, row.record.name.trim()));
        (id, name)
    });
    Some(draft.join(&name, Side::Member(id)))
}
