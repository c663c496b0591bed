//! A roll panel with a roller behind it, as the sheet or the call above it shares it.

use std::ops::Deref;

use leptos::prelude::*;

use super::{
    CheckPanel, DiceThrower, LazyFacts, Records, Toasts, changes_only, use_facts, use_toasts,
};
use crate::character::Character;
use crate::check::System;
use crate::commands::rolls::Dice;
use crate::commands::{self, fight};
use crate::creature::{Change, Due, InPlay};
use crate::id::{CharacterId, SourceId};
use crate::play::{Call, Intent, NextRoll, Plan, PlanError, RollSetup, Roller};

use crate::storage::Store;
use crate::systems::pf2e::spells::SpellTable;

#[derive(Clone, Copy)]
pub(crate) struct PanelState {
    who: RwSignal<Option<CharacterId>>,
    check: CheckPanel,
    pub(crate) system: Memo<System>,
    /// Read from storage only when the character changes.
    pub(crate) roller: Memo<Roller>,
    /// A live table sets it. See [`Roller::facing`].
    pub(crate) facing: RwSignal<Vec<SourceId>>,
    /// What the roller's events are kept under.
    pub(crate) owner: Memo<CharacterId>,
    character: Signal<InPlay>,

    /// The spell, special strike, action or power that is chosen in place of a plain stat.
    pub(crate) intent: RwSignal<Option<Intent>>,
    pub(crate) plan: Memo<Option<Result<Plan, PlanError>>>,

    /// The last tap on Roll, while it waits for a download: what for, and whether with real dice.
    pub(super) waiting_roll: StoredValue<Option<(Intent, bool)>>,
    /// Whether the plan goes ahead with too little left. It holds for one roll.
    pub(crate) overrule: RwSignal<bool>,
    pub(crate) spells: LazyFacts<SpellTable>,

    pub(super) toasts: Toasts,
    records: Records,
}

impl Deref for PanelState {
    type Target = CheckPanel;

    fn deref(&self) -> &CheckPanel {
        &self.check
    }
}

pub(crate) fn use_panel() -> PanelState {
    expect_context()
}

impl PanelState {
    pub(crate) fn new(
        records: Records,
        who: Option<CharacterId>,
        setup: RollSetup,
        call: Option<Call>,
    ) -> Self {
        let (who, setup, call) = (RwSignal::new(who), RwSignal::new(setup), StoredValue::new(call));
        let chosen_system = Memo::new(move |_| setup.read().system());
        let facing = RwSignal::new(Vec::new());
        let roller = Memo::new(move |_| Roller {
            facing: facing.get(),
            ..records.roller(who.get(), chosen_system.get())
        });
        let (intent, spells) = (RwSignal::new(None), use_facts::<SpellTable>());

        let plan = Memo::new(move |_| {
            let intent = intent.get()?;
            Some(Plan::new(&roller.read(), &setup.read(), &intent, spells.get().as_deref()))
        });
        let next = Memo::new(move |_| {
            if let Some(Ok(Plan { next: Some(next), .. })) = &*plan.read() {
                return next.clone();
            }
            let next = NextRoll::new(&roller.read(), &setup.read());
            match &*call.read_value() {
                Some(call) => next.for_call(call, &records.query(Store::settings).signature),
                None => next,
            }
        });
        let has_check = Memo::new(move |_| {
            plan.read()
                .as_ref()
                .is_none_or(|plan| plan.as_ref().is_ok_and(|plan| plan.next.is_some()))
        });
        Self {
            who,
            check: CheckPanel::new(setup, call, next, has_check.into()),
            system: Memo::new(move |_| roller.read().in_play.system()),
            owner: Memo::new(move |_| roller.read().owner()),
            character: Memo::new(move |_| roller.read().in_play.without_attack_count()).into(),
            roller,
            facing,
            intent,
            plan,
            waiting_roll: StoredValue::new(None),
            overrule: RwSignal::default(),
            spells,

            toasts: use_toasts(),
            records,
        }
    }

    /// The roller as they stand, which is blank for someone with no sheet. A strike leaves it as it
    /// is: only `roller` counts the attacks of the turn.
    pub(crate) fn character(self) -> Signal<InPlay> {
        self.character
    }

    /// For one character's sheet, whose hundreds of parts a roll should leave asleep.
    pub(crate) fn for_sheet(self) -> Self {
        Self { character: changes_only(move || self.character.get()), ..self }
    }

    /// Who was chosen, and with what, whether or not they are still there.
    pub(super) fn selection(self) -> (Option<CharacterId>, RollSetup) {
        (self.who.get(), self.setup.get())
    }

    pub(crate) fn start_over(self, who: Option<CharacterId>, setup: RollSetup) {
        self.who.set(who);
        self.drop_intent();
        self.setup.set(setup);
        self.shows_result.set(false);
        self.restarted.notify();
    }

    /// Chooses a stat from the sheet.
    pub(crate) fn choose(self, change: impl FnOnce(&InPlay, &mut RollSetup)) {
        let had_intent = self.intent.read_untracked().is_some();
        self.drop_intent();
        self.set_up(|setup| {
            // What an action set up, such as its DC, must not stay with the bare stat.
            setup.stat = setup.stat.filter(|_| !had_intent);
            change(&self.roller.read_untracked().in_play, setup);
        });
        self.unfold();
        self.restarted.notify();
    }

    /// Changes the roller's points or conditions.
    pub(crate) fn apply(self, change: Change) {
        let owner = self.owner.get_untracked();
        match change {
            Change::Gain(source) => {
                _ = self.records.attempt(|device| fight::gain(device, owner, source))
            }
            change => self.records.run(|device| commands::play::change(device, owner, [change])),
        }
    }

    /// Changes the roller's sheet.
    pub(crate) fn edit(self, change: impl FnOnce(&mut Character)) {
        let owner = self.owner.get_untracked();
        self.records.run(|device| commands::characters::edit(device, owner, change));
    }

    /// The same, with a message and an offer to undo it.
    pub(crate) fn apply_undoable(self, message: &str, change: Change) {
        let owner = self.owner.get_untracked();
        self.records
            .run_undoable(message, |device| commands::play::change(device, owner, [change]));
    }

    pub(crate) fn end_turn(self) {
        let due = self.character().read_untracked().due();
        let message = if due.iter().any(|due| matches!(due, Due::Damage(_))) {
            "Turn ended with damage still due. It is listed only once."
        } else {
            "Turn ended."
        };
        self.apply_undoable(message, Change::EndTurn);
        self.set_up(RollSetup::attack_made);
        self.fold();
    }

    pub(crate) fn roll(self, thrower: DiceThrower, real: bool) {
        if self.intent.read_untracked().is_none() {
            self.roll_next(thrower, real, self.next.get_untracked());
        } else {
            self.perform(thrower, real);
        }
    }

    /// Rolls after a change to the setup, which is kept only if the roll is made.
    pub(crate) fn roll_changed(
        self,
        thrower: DiceThrower,
        real: bool,
        change: impl FnOnce(&mut RollSetup),
    ) {
        let mut setup = self.next.read_untracked().setup.clone();
        change(&mut setup);
        let next = NextRoll::new(&self.roller.read_untracked(), &setup);
        self.roll_next(thrower, real, next);
    }

    fn roll_next(self, thrower: DiceThrower, real: bool, next: NextRoll) {
        let (call, mut setup) = (self.call.get_value(), next.setup.clone());
        setup.situation.rules.forget_spent();
        setup.attack_made();
        let show = move |id| {
            self.drop_intent();
            self.adjust(|own| own.clone_from(&setup));
            self.show(id);
        };
        thrower.throw(
            real,
            move |device, faces| {
                commands::rolls::roll(device, &next, call.as_ref(), Dice { faces, are_real: real })
            },
            show,
        );
    }
}
