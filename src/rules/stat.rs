use super::damage::Weapon;
use super::hit::Pool;
use super::modifier::Modifier;
use super::when::Facts;
use crate::choice::choices;
use crate::id::{SheetId, StatId};

choices! {
    /// A kind of roll that rules can reach.
    pub(crate) enum Scope {
        Checks = "Checks",
        Skills = "Skills",
        Attacks = "Attacks",
        Saves = "Saves",
        Perception = "Perception",
        Defenses = "Defenses",
    }
}

/// The word by which a rule reaches every stat in a scope.
impl From<Scope> for String {
    fn from(scope: Scope) -> Self {
        ["check", "skill-check", "attack-roll", "saving-throw", "perception", "ac"][scope as usize]
            .into()
    }
}

/// One number of a creature's, at rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stat {
    /// Overrides, pins and rules refer to it.
    pub(crate) id: StatId,
    pub(crate) name: String,
    /// The heading that it is listed under.
    pub(crate) group: &'static str,
    /// A few words beside the name, such as the proficiency rank.
    pub(crate) detail: String,
    pub(crate) usage: Usage,
    pub(crate) origin: Origin,
    pub(crate) scopes: Vec<Scope>,
    /// The position, in its system's list, of the ability that it is based on.
    pub(crate) ability: Option<usize>,
    pub(crate) base: i32,
    /// The typed parts of its total, such as an item bonus.
    pub(crate) modifiers: Vec<Modifier>,
    /// The target that it is always rolled against.
    pub(crate) target: Option<i32>,
    /// What rules and its system can know of it, such as a weapon's traits.
    pub(crate) facts: Facts,
    pub(crate) weapon: Option<Weapon>,
    /// The stat that it repeats under another name, and whose override it takes.
    pub(crate) repeats: Option<StatId>,
    /// What the total would be, where the player has overridden it.
    pub(crate) derived: Option<i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Usage {
    /// A modifier that is added to dice.
    #[default]
    Rolled,
    /// A number that others roll against: AC, a DC, a defense.
    Fixed,
    /// A roll to which nothing is added.
    Flat,
    /// The same for the recovery check, which is reached from its condition and not from the list.
    Unlisted,
}

/// Where on its sheet a stat comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Every sheet of its system has it.
    #[default]
    BuiltIn,
    /// Every sheet has it, but for one on which the player has made their own under its name.
    Stock,
    Skill,
    Attack,
    OwnTotal,
    /// Another way to use an attack, such as throwing it, or one with an item that is used up.
    OtherUse,
}

impl Stat {
    pub(crate) fn new(name: &str, group: &'static str, scopes: &[Scope], base: i32) -> Self {
        let (id, scopes) = (StatId::named(name), scopes.into());
        Self { id, name: name.into(), group, scopes, base, ..Self::default() }
    }

    pub(crate) fn is_in(&self, scope: Scope) -> bool {
        self.scopes.contains(&scope)
    }

    /// Whether it is the stat that every sheet of its system has under this name.
    pub(crate) fn is(&self, standard_name: &str) -> bool {
        self.id == StatId::named(standard_name)
    }

    /// Whether it has a total that can be overridden or shown to a GM.
    pub(crate) fn has_total(&self) -> bool {
        matches!(self.usage, Usage::Rolled | Usage::Fixed)
    }

    /// What its damage comes off.
    pub(crate) fn pool(&self) -> Pool {
        if self.facts.is("focus-damage") { Pool::Focus } else { Pool::Health }
    }

    /// The traits of its hits, where it has no weapon to hold them.
    pub(crate) fn hit_traits(&self) -> impl Iterator<Item = String> {
        self.facts.of("hit:").map(String::from)
    }

    /// The word by which a rule reaches one stat alone.
    pub(crate) fn selector(id: StatId) -> String {
        format!("stat:{id}")
    }
}
