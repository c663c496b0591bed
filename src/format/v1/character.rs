use serde::Deserialize;

use super::entry::{Entry, entries};
use super::pf2e;
use crate::character::{self, CharacterWithState};
use crate::choice::Choice;
use crate::creature::PlayState;
use crate::format::shape::Shape;
use crate::format::shapes;
use crate::format::shapes::character::{D616Sheet, Open4eSkill, PsrSkill};
use crate::format::v2::{self, Complete, Reach};
use crate::id::{CharacterId, SheetId, SourceId, StatId};
use crate::play;
use crate::rules::{OwnTotal, Power, Scope};
use crate::systems::{open4e, psr};
use crate::text::same_name;

#[derive(Deserialize)]
pub(in crate::format) struct SharedCharacter {
    id: CharacterId,
    shared: u64,
    character: Character,
    status: Status,
}

#[derive(Deserialize)]
pub(in crate::format) struct Status {
    points: i32,
    vitals: v2::Vitals,
}

#[derive(Deserialize)]
pub(in crate::format) struct Character {
    name: String,
    sheet: Sheet,
    #[serde(default)]
    rows: Vec<Row>,
    #[serde(default)]
    effects: Vec<Effect>,
    #[serde(default)]
    overrides: Vec<(String, i32)>,
    #[serde(default)]
    pinned: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Row {
    name: String,
    value: i32,
    scope: String,
    ability: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Effect {
    name: String,
    grant: v2::Grant,
    value: i32,
    #[serde(rename = "type")]
    kind: String,
    dice: String,
    applies_to: Vec<String>,
    on: bool,
    once: bool,
    imported: bool,
}

#[derive(Deserialize)]
enum Sheet {
    Pf2e(pf2e::Sheet),
    D616(D616Sheet),
    Psr {
        pb: i32,
        abilities: [i32; 6],
        saves: [psr::sheet::Level; 6],
        skills: Vec<Entry<PsrSkill>>,
        attacks: Vec<Entry<PsrSkill>>,
        fifth_edition: bool,
    },
    Open4e {
        abilities: [i32; 6],
        training: i32,
        skills: Vec<Entry<Open4eSkill>>,
        attacks: Vec<Entry<Open4eSkill>>,
        saves: Vec<Entry<Open4eSkill>>,
        ongoing: Vec<Ongoing>,
    },
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Ongoing {
    name: String,
    stat: String,
    difficulty: Option<i32>,
    on: bool,
}

impl From<SharedCharacter> for play::SharedCharacter {
    fn from(old: SharedCharacter) -> Self {
        Self::new(old.id, old.shared, old.character.with_status(&old.status))
    }
}

impl Character {
    pub(in crate::format) fn with_status(self, status: &Status) -> CharacterWithState {
        let mut own = CharacterWithState::from(self);
        let mut who = own.in_play();
        who.set_points(status.points);
        own.state = who.state;
        status.vitals.put_in(&mut own.state);
        own
    }
}

impl From<Character> for CharacterWithState {
    fn from(old: Character) -> Self {
        let (mut conditions, mut saved_against) = (Vec::new(), Vec::new());
        let sheet = match old.sheet {
            Sheet::Pf2e(old) => {
                conditions = old.conditions();
                character::Sheet::Pf2e(old.into())
            }
            Sheet::D616(sheet) => character::Sheet::D616(sheet.into_domain()),
            Sheet::Psr { pb, abilities, saves, skills, attacks, fifth_edition } => {
                let (skills, attacks) = (entries(skills), entries(attacks));
                character::Sheet::Psr(psr::sheet::Sheet {
                    pb,
                    abilities,
                    saves,
                    skills,
                    attacks,
                    fifth_edition,
                    ..Default::default()
                })
            }
            Sheet::Open4e { abilities, training, skills, attacks, saves, ongoing } => {
                saved_against.extend(ongoing.into_iter().map(v2::Ongoing::from));
                let [skills, attacks, saves] = [skills, attacks, saves].map(entries);
                character::Sheet::Open4e(open4e::sheet::Sheet {
                    abilities,
                    training,
                    skills,
                    attacks,
                    saves,
                    ..Default::default()
                })
            }
        };
        let mut character = character::Character::new(&old.name, sheet);
        character.powers = old.rows.into_iter().map(Into::into).collect();
        character.make_ids_distinct();

        // Two stats with one name were told apart by the names that the sheet still shows.
        let (stats, scopes) = (character.creature().stats, character.system().game().scopes);
        let id_of = |name: &str| {
            let stat = stats.iter().find(|stat| same_name(&stat.name, name));
            stat.map_or_else(|| StatId::named(name), |stat| stat.id)
        };
        let reach = |name: &String| {
            let scope = scopes.iter().find(|scope| scope.label() == name);
            scope.map_or_else(|| Reach::Stat(id_of(name)), |&scope| Reach::Scope(scope))
        };
        let effect = |old: Effect| v2::Effect::<shapes::Duration> {
            id: SourceId::named(&crate::text::name_or(&old.name, label(old.grant))),
            applies_to: old.applies_to.iter().map(reach).collect(),
            name: old.name,
            grant: old.grant,
            value: old.value,
            kind: old.kind,
            dice: old.dice,
            on: old.on,
            once: old.once,
            imported: old.imported,
            ..Default::default()
        };
        let effects = old.effects.into_iter().map(effect).collect();
        character.overrides =
            old.overrides.iter().map(|(name, total)| (id_of(name), *total)).collect();
        character.pinned = old.pinned.iter().map(|name| id_of(name)).collect();
        let mut own =
            Self { character, state: PlayState { active: conditions, ..PlayState::default() } };
        v2::add_to_character(&mut own, effects, saved_against, v2::Vitals::default());
        own.character.make_ids_distinct();
        own.completed("")
    }
}

/// What an effect with no name went by.
fn label(grant: v2::Grant) -> &'static str {
    let labels = [
        "Bonus or penalty",
        "Extra damage",
        "Fortune",
        "Misfortune",
        "Edge",
        "Trouble",
        "Advantage",
        "Disadvantage",
    ];
    labels.get(grant as usize).unwrap_or(&"Bonus dice")
}

impl From<Row> for Power {
    fn from(Row { name, value, scope, ability }: Row) -> Self {
        let total = OwnTotal { value, scope: Scope::from_label(&scope), ability };
        Self::of_total(StatId::named(&name), name, total)
    }
}

impl From<Ongoing> for v2::Ongoing {
    fn from(Ongoing { name, stat, difficulty, on }: Ongoing) -> Self {
        let difficulty = difficulty.or(Some(open4e::USUAL_SAVE));
        Self { id: SourceId::named(&name), name, stat: StatId::named(&stat), difficulty, on }
    }
}
