use crate::check::Check;
use crate::systems::Rules;

/// Kinds of roll that effects apply to. Sheets store these words, so they never change.
pub(crate) mod scope {
    pub(crate) const CHECKS: &str = "Checks";
    pub(crate) const SKILLS: &str = "Skills";
    pub(crate) const ATTACKS: &str = "Attacks";
    pub(crate) const SAVES: &str = "Saves";
    pub(crate) const PERCEPTION: &str = "Perception";
}

/// One line of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stat {
    /// Unique within a character. Overrides, pins and effects refer to it.
    pub(crate) name: String,
    /// The heading that it is listed under.
    pub(crate) group: &'static str,
    /// A few words beside the name, such as the proficiency rank.
    pub(crate) detail: String,
    pub(crate) usage: Usage,
    pub(crate) source: Source,
    pub(crate) scopes: Vec<&'static str>,
    /// The position, in its system's list, of the ability that it is based on.
    pub(crate) ability: Option<usize>,
    pub(crate) check: Check,
    /// What the total would be, where the player has overridden it.
    pub(crate) derived: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Usage {
    /// A modifier that is added to dice.
    Rolled,
    /// A number that others roll against: AC, a DC, a defense.
    Fixed,
    /// A roll to which nothing is added.
    Flat,
    /// A roll that is reached from its condition, not from the list.
    Unlisted,
}

/// Which of its sheet's lists a stat comes from, and where in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Skill(usize),
    Attack(usize),
    Other,
}

impl Stat {
    pub(crate) fn new(name: &str, group: &'static str, rules: Rules, base: i32) -> Self {
        Self {
            name: name.into(),
            group,
            detail: String::new(),
            usage: Usage::Rolled,
            source: Source::Other,
            scopes: Vec::new(),
            ability: None,
            check: Check::new(rules, base),
            derived: None,
        }
    }

    pub(crate) fn is_in(&self, scope: &str) -> bool {
        self.scopes.contains(&scope)
    }

    /// Whether it has a total that can be overridden or shown to a GM.
    pub(crate) fn has_total(&self) -> bool {
        matches!(self.usage, Usage::Rolled | Usage::Fixed)
    }

    /// Moves the base and keeps the typed parts, so that an item bonus still stacks as one.
    pub(super) fn override_total(&mut self, total: i32) {
        let derived = self.check.bonus();
        self.check.base += total - derived;
        self.derived = Some(derived);
    }
}
