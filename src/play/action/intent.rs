use crate::check::Check;
use crate::creature::{Attack, CommonAction, InPlay};
use crate::id::{PowerId, SheetId, StatId};
use crate::play::setup::{RollSetup, Roller};
use crate::rules::{Power, Purpose, Scope, Stat, Usage};

use crate::systems::pf2e::rider::Rider;
use crate::systems::pf2e::spells::Cast;
use crate::text::{fold, isolated};

/// What the player means to do, beyond rolling a stat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Cast(Cast),
    /// With the spell that it carries, if it carries one.
    Rider(PowerId, Option<Cast>),
    /// By the key of a common action.
    Action(PowerId),
    Power(PowerId),
    /// A feat or an item, with the place of the dice that are chosen among its alternatives.
    Activity(PowerId, usize),
}

impl Roller {
    pub(crate) fn power(&self, id: PowerId) -> Option<&Power> {
        self.character.powers.iter().find(|power| power.id == id)
    }
}

impl Intent {
    /// Its name on the sheet, or empty where it has left the sheet.
    pub(crate) fn title(&self, roller: &Roller) -> String {
        let title = match self {
            Self::Cast(cast) => Some(isolated(&cast.spell)),
            Self::Rider(id, _) => roller.rider(*id).map(Rider::title),
            Self::Action(_) => self.common(&roller.in_play).map(|action| action.name.into()),
            Self::Power(id) => roller.power(*id).map(Power::title),
            Self::Activity(id, _) => roller.activity(*id).map(|activity| isolated(&activity.name)),
        };
        title.unwrap_or_default()
    }

    pub(crate) fn common(&self, who: &InPlay) -> Option<&'static CommonAction> {
        who.fight().common_actions().iter().find(|action| *self == Self::Action(action.key))
    }

    /// Whether both are the same line of the sheet, whatever has been chosen for the one roll.
    pub(crate) fn is_same_line(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cast(a), Self::Cast(b)) => a.is_same_line(b),
            (Self::Rider(a, _), Self::Rider(b, _))
            | (Self::Activity(a, _), Self::Activity(b, _)) => a == b,
            _ => self == other,
        }
    }

    pub(crate) fn cast(&self) -> Option<&Cast> {
        if let Self::Cast(cast) | Self::Rider(_, Some(cast)) = self { Some(cast) } else { None }
    }

    pub(crate) fn cast_mut(&mut self) -> Option<&mut Cast> {
        if let Self::Cast(cast) | Self::Rider(_, Some(cast)) = self { Some(cast) } else { None }
    }

    /// The stats that it can be rolled with, the best first.
    pub(crate) fn stats(&self, roller: &Roller) -> Vec<Stat> {
        let who = &roller.in_play;
        let ids: Vec<_> = match (self, self.common(who).map(|action| action.stats)) {
            (_, Some("")) => {
                let helps = |stat: &&Stat| {
                    stat.usage == Usage::Rolled
                        && (stat.is_in(Scope::Skills) || stat.is_in(Scope::Attacks))
                };
                who.stats().iter().filter(helps).map(|stat| stat.id).collect()
            }
            (_, Some(names)) => {
                return who.answers(
                    &Vec::from_iter(names.split(", ").map(String::from)),
                    &Check::blank(who.system()),
                );
            }
            (Self::Cast(cast), _) => Vec::from_iter(roller.spell_attack(cast)),
            (Self::Rider(id, _), _) => roller.strikes_for(*id),
            (Self::Activity(id, _), _) => {
                Vec::from_iter(roller.activity(*id).and_then(|own| own.attack()).map(StatId::named))
            }
            (Self::Power(id) | Self::Action(id), _) => {
                Vec::from_iter(roller.power(*id).and_then(|power| power.stat))
            }
        };
        ids.into_iter().filter_map(|id| who.stat(id)).cloned().collect()
    }

    /// Sets the panel up for it. A rider stays with the strike that is chosen, if it can, and an
    /// action that any stat will do for with the stat.
    pub(crate) fn choose(&self, roller: &Roller, setup: &mut RollSetup) {
        let (who, stats) = (&roller.in_play, self.stats(roller));
        let stays = matches!(self, Self::Rider(..))
            || self.common(who).is_some_and(|action| action.stats.is_empty());
        let chosen = stats.iter().find(|stat| stays && setup.stat == Some(stat.id));
        if let Some(stat) = chosen.or(stats.first()) {
            self.choose_stat(who, stat, setup);
        }
    }

    /// The same, with one of its [`Intent::stats`].
    pub(crate) fn choose_stat(&self, who: &InPlay, stat: &Stat, setup: &mut RollSetup) {
        setup.choose(who, stat);
        if let Some(action) = self.common(who) {
            // Its target is a DC, even where its stat is a strike.
            setup.striking = false;
            setup.situation.target = self.dcs(who, stat).first().copied();
            take(action, setup);
        }
    }

    /// The DCs that the player may choose from with a stat, the usual one first.
    pub(crate) fn dcs(&self, who: &InPlay, stat: &Stat) -> Vec<i32> {
        self.common(who)
            .map(|action| action.dcs(stat.facts.get("proficiency").unwrap_or(0)))
            .unwrap_or_default()
    }
}

/// Makes the roll count among the turn's attacks as the action does, and tells rules of it.
pub(super) fn take(action: &CommonAction, setup: &mut RollSetup) {
    if action.has_mark("reaction") {
        setup.attack = Some(Attack::Reaction);
    } else if action.has_mark("attack") {
        setup.attack.get_or_insert(Attack::Next);
    }
    setup.situation.rules.set(Purpose::Maneuver(action.has_mark("attack")));
    setup.circumstances.action = fold(action.name).replace(' ', "-");
}
