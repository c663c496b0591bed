//! Random play for the property tests. A new kind of change is one more line in [`change`], and a
//! new command is a variant of [`Step`] with a line in [`shared_step`] and in [`Step::run`].

use super::encounter::Fight;
use super::table::*;

/// A phone with a call, a running fight, and a character of each system who has a one-use effect.
pub(super) fn party() -> Tab {
    let mut tab = Fight::started(2).tab;
    for &system in System::ALL {
        let mut character = Character::sample(system);
        character.sources.push(bonus("Help", system).once());
        tab.add(&character);
    }
    tab.issue(Mode::Hidden);
    tab
}

/// Mostly the first two, who have points.
pub(super) fn member() -> impl Strategy<Value = usize> {
    prop_oneof![6 => Just(0), 3 => Just(1), 1 => 2..System::ALL.len()]
}

pub(super) fn id_of(tab: &Tab, member: usize) -> CharacterId {
    tab.store().ids::<CharacterWithState>().nth(member).unwrap()
}

pub(super) fn change() -> impl Strategy<Value = Change> {
    let (aid, poultices) = (SourceId::named("Help"), CounterId::named("Poultices"));
    let hurt = |(value, critical)| {
        let parts = vec![Amount { kind: "fire".into(), value }];
        Change::Hurt(DamageTaken { parts, maximum: 35, critical, ..Default::default() })
    };
    let durations =
        [Duration::Open, Duration::Rounds(2), Duration::EndOfNextTurn, Duration::SaveEnds];
    let mut sources = ["Frightened", "ShieldRaised", "Stunned"].map(|key| listed(key, 0)).to_vec();
    sources.extend([
        ActiveSource { drain: 3, ..listed("Drained", 0) },
        ActiveSource { temporary: 4, ..ActiveSource::known(aid) },
        ActiveSource::persistent("1d6", "fire"),
    ]);
    let gain = |(source, value, duration)| Change::Gain(ActiveSource { value, duration, ..source });
    let healing = |amount| Healing { pool: Pool::Health, amount, maximum: 35 };
    let rest =
        move |rest| Change::Rest(Rested { rest, healed: vec![healing(3)], counted: Vec::new() });
    let count = |(key, value)| Change::Set(listed(key, value));
    prop_oneof![
        8 => (-1..3).prop_map(Change::Points),
        8 => select(vec![Change::ResetPoints, Change::SpendAllPoints, Change::Spend(Cost::Counter(poultices, 1)), Change::Regain(poultices, 1)]),
        6 => any::<bool>().prop_map(move |on| Change::Switch(aid, on)),
        3 => any::<bool>().prop_map(Change::Struck),
        5 => (select(&["Dying", "Wounded"]), 0..3).prop_map(count),
        3 => (1..40, any::<bool>()).prop_map(hurt),
        2 => (1..20).prop_map(healing).prop_map(Change::Heal),
        4 => (select(sources), 1..4, select(durations.to_vec())).prop_map(gain),
        1 => select(Rest::ALL).prop_map(rest),
        3 => Just(Change::EndTurn),
        2 => select(vec![Change::StartTurn, Change::Temporary(5), Change::Attack(Attack::Next), Change::Settle(Due::Recovery)]),
    ]
}

/// Picks a roll, mostly one of the last.
fn rolls_back() -> impl Strategy<Value = usize> {
    prop_oneof![2 => 0..2_usize, 1 => 0..30_usize]
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Change(usize, Vec<Change>),
    /// A recovery check where one is due.
    Roll(usize, u32),
    /// A spell or a power.
    Use(usize, u32),
    SpendPoint(usize, u32),
    SetTarget(usize, i32),
    Void(usize),
    UndoneVoid(usize),
    Retarget(i32),
    NewSession,
    /// One of [`gm_action`]'s.
    Gm(u32),
    /// That of a line of History.
    Undo(usize),
    Import,
    Tidy,
    Trim,
    SetClockBack,
    Reload,
    /// Turns the first effect over in the editor.
    EditSheet(usize),
}

/// What can differ between devices that have the same sheets.
pub(super) fn shared_step() -> impl Strategy<Value = Step> {
    let changes = prop::collection::vec(change(), 1..12);
    prop_oneof![
            8 => (member(), changes).prop_map(|(who, changes)| Step::Change(who, changes)),
            8 => (member(), 1..=20_u32).prop_map(|(who, face)| Step::Roll(who, face)),
            6 => (member(), 1..=20_u32).prop_map(|(who, face)| Step::Use(who, face)),
            5 => (rolls_back(), 2..=6_u32).prop_map(|(roll, face)| Step::SpendPoint(roll, face)),
            4 => (rolls_back(), 5..25).prop_map(|(roll, target)| Step::SetTarget(roll, target)),
            2 => rolls_back().prop_map(Step::Void),
            2 => (5..25).prop_map(Step::Retarget),
            1 => Just(Step::NewSession),
            1 => Just(Step::Trim),
    3 => Just(Step::Tidy),
    8 => (0..60_u32).prop_map(Step::Gm),
    2 => rolls_back().prop_map(Step::Undo),
            1 => Just(Step::SetClockBack),
            2 => Just(Step::Reload),
        ]
}

pub(super) fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
            20 => shared_step(),
            1 => member().prop_map(Step::EditSheet),
    1 => Just(Step::Import),
            1 => rolls_back().prop_map(Step::UndoneVoid),
        ]
}

impl Step {
    /// One that the rules refuse does nothing.
    pub(super) fn run(&self, tab: &mut Tab) {
        let rolls = tab.roll_ids();
        let pick = |back: &usize| rolls.iter().rev().cycle().nth(*back).copied();
        match self {
            Self::Change(who, changes) => {
                let who = id_of(tab, *who);
                tab.run(|device| play::change(device, who, changes.clone()));
            }
            Self::Roll(who, face) => roll(tab, id_of(tab, *who), *face),
            Self::Use(who, face) => super::actions::use_something(tab, id_of(tab, *who), *face),
            Self::SpendPoint(back, face) => {
                let Some(id) = pick(back) else { return };
                if tab.reroll(id, Reroll::HeroPoint, *face).is_err() {
                    _ = tab.reroll(id, Reroll::Karma(0), *face);
                }
            }
            Self::SetTarget(back, target) => _ = pick(back).map(|id| tab.set_target(id, *target)),
            Self::Void(back) | Self::UndoneVoid(back) => {
                let Some(id) = pick(back) else { return };
                let undo = tab.report(|device| rolls::void(device, id)).saved;
                if matches!(self, Self::UndoneVoid(_)) {
                    tab.run(|device| undo.undo(device).unwrap());
                }
            }
            Self::Retarget(target) => {
                tab.store().ids::<SentCall>().for_each(|id| tab.retarget(id, *target));
            }
            Self::NewSession => tab.run(play::start_session),
            Self::Trim => tab.trim(),
            Self::Tidy => tab.tidy(),
            Self::Gm(choice) => gm_action(tab, *choice),
            Self::Undo(back) => {
                let line = queries::history_events(tab.store(), back + 1).pop();
                _ = line.map(|line| tab.run(|device| undo(device, line.id)));
            }
            Self::Import => {
                let mut ranger = Character::sample(System::Pf2e);
                ranger.pf2e().animals.push(pf2e::animal_kind::Animal {
                    id: AnimalId::named("Wolf"),
                    kind: "Wolf".into(),
                    ..Default::default()
                });
                tab.add(&ranger);
            }
            Self::SetClockBack => tab.phone.now.update(|now| now - DAY),
            Self::Reload => *tab = tab.reopened(),
            Self::EditSheet(who) => {
                tab.edit(id_of(tab, *who), |own| own.sources[0].starts_on ^= true);
            }
        }
    }
}

fn roll(tab: &mut Tab, who: CharacterId, face: u32) {
    let (stat, face) = match tab.character(who).system() {
        System::Pf2e if (1..4).contains(&tab.vitals(who)[0]) => ("Recovery check", face),
        System::D616 => ("Melee", face % 5 + 2),
        System::Pf2e | System::Psr | System::Open4e => ("Stealth", face),
    };
    _ = tab.throw(&tab.next_roll(who, stat), &[face; 4]);
}

fn gm_action(tab: &mut Tab, choice: u32) {
    let id = tab.store().unfinished_encounters()[0];
    let order = tab.store().order(id);
    let everyone = Vec::from_iter(order.participants.iter().map(|each| each.id));
    let (foes, face) = (&everyone[..2], choice / 3 + 1);
    let call = Call { hit: Some(hit("12 fire")), ..call_for(System::Pf2e, "Reflex", 20) };
    let is_past_setup = tab.store().log(id).count() > 6;
    _ = tab.run(|device| match choice % 6 {
        0 => encounter::strike(
            device,
            id,
            foes[0],
            StatId::named("Tail"),
            everyone[2],
            &StrikeOptions::default(),
            always(face),
        )
        .map(drop),
        1 => encounter::roll_saves(device, id, foes, &call, always(face)).map(drop),
        2 => encounter::apply_shares(device, id, None, false, None),
        3 => encounter::harm(device, id, &everyone, &Hit::of(face as i32, "force"), false),
        4 if is_past_setup => undo_last(device, id).map(drop),
        _ => encounter::next_turn(device, id),
    });
}
