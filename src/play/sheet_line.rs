use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::check::{Check, Circumstances};
use crate::creature::InPlay;
use crate::id::StatId;
use crate::rules::{Origin, Purpose, Scope, Stat, Usage};
use crate::text::same_name;

/// A stat as the sheet shows it now, with conditions and effects applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SheetLine {
    pub(crate) stat: Stat,
    pub(crate) total: i32,
    /// How far conditions and effects have moved the total.
    pub(crate) change: i32,
    /// The first, second and third attack's, in a system with a multiple attack penalty.
    pub(crate) attack_totals: Option<[i32; 3]>,
    /// What changes a defense only at times, which no roll of the player's can ask about.
    pub(crate) conditional: Vec<String>,
}

/// Whether it is a spell attack or a spell DC.
pub(super) fn is_of_casting(stat: &Stat) -> bool {
    stat.facts.is("on:spell-damage")
}

/// The stats that get a line. Casters' spell attacks that are alike share one, as do their DCs.
pub(crate) fn listed_stats<'a>(who: &'a InPlay, pinned: &BTreeSet<StatId>) -> Vec<&'a Stat> {
    let mut casting = Vec::new();
    let mut repeats = |stat: &Stat| {
        let number = (stat.usage, who.total(stat));
        let is_known = casting.contains(&number);
        casting.push(number);
        is_known && !pinned.contains(&stat.id)
    };
    let listed = who.stats().iter().filter(|stat| stat.usage != Usage::Unlisted);
    listed.filter(|stat| !(is_of_casting(stat) && repeats(stat))).collect()
}

impl SheetLine {
    pub(crate) fn new(who: &InPlay, stat: &Stat) -> Self {
        let mut situation = Check::blank(who.system());
        let pending = who.prepare(stat, &situation, &Circumstances::default());
        let total = pending.check.bonus();
        let has_penalty =
            stat.is_in(Scope::Attacks) && situation.rules.purposes().earlier_attacks.is_some();
        situation = pending.check;
        let attack_totals = has_penalty.then(|| {
            [0, 1, 2].map(|earlier| {
                situation.rules.set(Purpose::EarlierAttacks(earlier));
                situation.bonus()
            })
        });
        let change = if stat.has_total() { total - who.creature.total_at_rest(stat) } else { 0 };
        let chips = if stat.usage == Usage::Fixed { pending.chips } else { Vec::new() };
        let conditional = chips.into_iter().map(|chip| chip.label).collect();
        Self { stat: stat.clone(), total, change, attack_totals, conditional }
    }
}

/// A number that a GM asks for every round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OftenAsked {
    pub(crate) name: &'static str,
    pub(crate) total: i32,
    /// How far conditions and effects have moved it.
    pub(crate) change: i32,
}

impl OftenAsked {
    pub(crate) fn all(who: &InPlay) -> Vec<Self> {
        let asked = |(name, SheetLine { total, change, .. })| Self { name, total, change };
        let terms = who.fight().terms();
        let tally = |&name: &&'static str| {
            Some(Self { name, total: who.tally(name)?.left.cast_signed(), change: 0 })
        };
        let reductions = who.reductions().map(|(name, total)| Self { name, total, change: 0 });
        Self::lines(who)
            .map(asked)
            .chain(reductions)
            .chain(terms.tallies.iter().filter_map(tally))
            .collect()
    }

    /// The defense that foes attack, where an older sheet has yet to be asked for it.
    pub(crate) fn lacking(who: &InPlay) -> Option<&'static str> {
        let (terms, name) = (who.fight().terms(), who.fight().game().attacked_defenses[0]);
        let is_it = |stat: &Stat| {
            stat.name == name
                || (stat.origin == Origin::OwnTotal && same_name(terms.own_name(&stat.name), name))
        };
        (!who.stats().iter().any(is_it)).then_some(name)
    }

    /// The stats among them of which a line of the sheet would say no more.
    pub(super) fn told_whole(who: &InPlay) -> Vec<StatId> {
        let lines = Self::lines(who).map(|(_, line)| line);
        lines.filter(|line| line.conditional.is_empty()).map(|line| line.stat.id).collect()
    }

    /// Of several stats with one name, such as spell DCs, it gives the highest.
    fn lines(who: &InPlay) -> impl Iterator<Item = (&'static str, SheetLine)> {
        let highest = |&(name, start): &(&'static str, &str)| {
            let fixed = who.stats().iter().filter(|stat| stat.usage == Usage::Fixed);
            let named = fixed.filter(|stat| stat.name.starts_with(start));
            let lines = named.map(|stat| SheetLine::new(who, stat));
            Some((name, lines.min_by_key(|line| Reverse(line.total))?))
        };

        let terms = who.fight().terms();
        terms.often_asked.iter().filter_map(highest).take(terms.most_asked)
    }
}
