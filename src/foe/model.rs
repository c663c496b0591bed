use super::ability::Ability;
use super::attack::Attack;
use super::casting::{SPELL_ATTACK, SPELL_DC, Spellcasting};
use crate::check::System;
use crate::choice::choices;
use crate::id::{SheetId, StatId};
use crate::rules::{Defense, Source, type_names};
use crate::text::{bare_name, items, joined, name_or, same_name, without_aside};

choices! {
    /// A hazard has only the numbers that it lists.
    #[derive(Default)]
    pub(crate) enum FoeKind {
        #[default]
        Creature = "Creature",
        SimpleHazard = "Simple hazard",
        ComplexHazard = "Complex hazard",
    }
}

impl FoeKind {
    pub(crate) fn is_hazard(self) -> bool {
        self != Self::Creature
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Foe {
    pub(crate) name: String,
    pub(crate) system: System,
    pub(crate) kind: FoeKind,
    /// In d616, its rank.
    pub(crate) level: Option<i32>,
    /// In d616 these are Health and Focus, which follow from its scores unless they are typed.
    pub(crate) hit_points: Option<i32>,
    pub(crate) focus: Option<i32>,
    /// The numbers that others roll against: AC, defenses, DCs.
    pub(crate) defenses: Vec<Figure>,
    /// The modifiers that it rolls with.
    pub(crate) stats: Vec<Figure>,
    /// What a Pathfinder skill that is not listed adds, by attribute.
    pub(crate) attributes: Option<[i32; 6]>,
    pub(crate) attacks: Vec<Attack>,
    pub(crate) abilities: Vec<Ability>,
    pub(crate) casting: Vec<Spellcasting>,
    pub(crate) immunities: Vec<String>,
    pub(crate) weaknesses: Vec<Defense>,
    pub(crate) resistances: Vec<Defense>,
    pub(crate) hardness: i32,
    /// In d616, its damage reduction for each pool, where that is more than its powers give.
    pub(crate) reduction: [i32; 2],
    /// With commas. Some bring rules: "undead, mindless", or in d616 "Mighty 2, Big".
    pub(crate) traits: String,
    pub(crate) healing: Option<Healing>,
    /// What its abilities do to its numbers, and switches for the GM.
    pub(crate) sources: Vec<Source>,
    pub(crate) notes: String,
    /// The rulebook of a creature from the bestiary, which holds none of its text.
    pub(crate) book: String,
    /// The text that it was read from. A copy in an encounter has none.
    pub(crate) pasted: String,
}

/// A named number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub(crate) id: StatId,
    pub(crate) name: String,
    pub(crate) value: i32,
    /// As printed beside it: "+7 to Climb".
    pub(crate) note: String,
}

impl Figure {
    pub(crate) fn new(name: &str, value: i32) -> Self {
        Self { id: StatId::named(name), name: name.into(), value, note: String::new() }
    }
}

/// Hit points that return at the start of each of its turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Healing {
    pub(crate) amount: i32,
    /// Regeneration also keeps it alive. Otherwise it is fast healing.
    pub(crate) regenerates: bool,
    /// The damage types that it names stop regeneration: "deactivated by fire".
    pub(crate) note: String,
}

impl Foe {
    pub(crate) fn empty(system: System) -> Self {
        Self {
            name: String::new(),
            system,
            level: None,
            hit_points: None,
            focus: None,
            defenses: Vec::new(),
            stats: Vec::new(),
            attributes: None,
            attacks: Vec::new(),
            abilities: Vec::new(),
            immunities: Vec::new(),
            weaknesses: Vec::new(),
            resistances: Vec::new(),
            healing: None,
            sources: Vec::new(),
            traits: String::new(),
            hardness: 0,
            reduction: [0; 2],
            notes: String::new(),
            kind: FoeKind::Creature,
            casting: Vec::new(),
            book: String::new(),
            pasted: String::new(),
        }
    }

    /// With the few fields that a GM types for a foe of this system.
    pub(crate) fn blank(system: System) -> Self {
        let figures =
            |names: &[&str], value| names.iter().map(|name| Figure::new(name, value)).collect();
        Self {
            level: Some(1),
            defenses: figures(system.terms().foe_defenses, 10),
            stats: figures(system.terms().foe_stats, 0),
            ..Self::empty(system)
        }
    }

    pub(crate) fn title(&self) -> String {
        name_or(&self.name, "Foe")
    }

    pub(crate) fn add_traits(&mut self, names: impl IntoIterator<Item = String>) {
        for name in names {
            if type_names(&self.traits).all(|own| own != name) {
                self.traits = joined(&[&self.traits, &name], ", ");
            }
        }
    }

    /// Adds a line to its notes.
    pub(crate) fn note(&mut self, text: &str) {
        if text.contains(char::is_alphanumeric) {
            self.notes = joined(&[&self.notes, text], "\n");
        }
    }

    /// Those of its abilities that a hit with this attack leads to, and that can be played.
    pub(crate) fn after_hit(&self, attack: &Attack) -> Vec<Ability> {
        let plain = |name: &str| {
            bare_name(without_aside(name).split(char::is_numeric).next().unwrap_or(name))
        };
        let effects = Vec::from_iter(items(&attack.effects, ',').map(plain));
        let listed = self.abilities.iter().filter(|own| effects.contains(&plain(&own.name)));
        listed.filter(|own| own.has_targets()).cloned().collect()
    }

    /// Grab and its like are often named by a strike alone.
    pub(crate) fn list_maneuvers(&mut self) {
        let attacks = self.attacks.iter().filter(|_| self.system.game().has_stat_blocks);
        for name in attacks.flat_map(|attack| items(&attack.effects, ',')) {
            let ability = Ability::new(&crate::text::capitalised(name));
            let is_it = |own: &Ability| {
                own.maneuver() == ability.maneuver()
                    && bare_name(&own.name).get(..4) == bare_name(name).get(..4)
            };
            if ability.maneuver().is_some() && !self.abilities.iter().any(is_it) {
                self.abilities.push(ability);
            }
        }
    }

    /// Its listed defenses, then its spell DCs.
    pub(crate) fn all_defenses(&self) -> Vec<Figure> {
        self.with_casting(&self.defenses, SPELL_DC, |casting| Some(casting.dc))
    }

    /// Its listed modifiers, then its spell attacks.
    pub(crate) fn all_stats(&self) -> Vec<Figure> {
        self.with_casting(&self.stats, SPELL_ATTACK, |casting| casting.attack)
    }

    /// The first caster's number goes by the plain name. Another's is listed where it differs.
    fn with_casting(
        &self,
        listed: &[Figure],
        name: &str,
        number: fn(&Spellcasting) -> Option<i32>,
    ) -> Vec<Figure> {
        let mut figures = listed.to_vec();
        for (casting, value) in self.casting.iter().filter_map(|own| Some((own, number(own)?))) {
            let alike = Vec::from_iter(figures.iter().filter(|own| own.name.starts_with(name)));
            if alike.is_empty() {
                figures.push(Figure::new(name, value));
            } else if alike.iter().all(|figure| figure.value != value) {
                figures.push(Figure::new(&format!("{name} ({})", casting.title()), value));
            }
        }
        figures
    }

    /// A defense or a stat, as it is listed.
    pub(crate) fn figure(&self, name: &str) -> Option<i32> {
        let mut figures = self.all_defenses().into_iter().chain(self.all_stats());
        figures.find(|figure| same_name(&figure.name, name)).map(|figure| figure.value)
    }
}
