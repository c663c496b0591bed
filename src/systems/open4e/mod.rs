//! Open 4E: a d20 against a difficulty, where a natural 20 or 1 decides.

mod check;
pub(crate) mod damage;
mod fight;
pub(crate) mod sheet;
mod vitality;

pub(crate) use check::USUAL_SAVE;
pub use check::{Creativity, Note, Rules};

pub(crate) use fight::Fight;
pub(crate) use vitality::heal_value;

use std::sync::LazyLock;

use crate::choice::Choice;
use crate::rules::{FightTerms, Game, Gives, Ladder, Refill, SaveRule, Scope, Source};

static SOURCES: LazyLock<Vec<Source>> =
    LazyLock::new(|| Source::table(include_str!("sources.tsv")));

pub(crate) static LADDERS: LazyLock<Vec<Ladder>> =
    LazyLock::new(|| Ladder::table(include_str!("ladders.tsv")));

pub(crate) static GAME: Game = Game {
    code: "open4e",
    target_word: "difficulty",
    game_master: "GM",
    abilities: sheet::Ability::LABELS,
    modifier_types: &["", "circumstance", "class", "feat", "item", "power", "racial", "training"],
    free_types: true,
    standing_modifiers: &[("Trained", "training")],
    scopes: &[Scope::Checks, Scope::Skills, Scope::Attacks, Scope::Saves],
    has_stat_blocks: false,
    attacked_defenses: ["Armor"; 2],
    initiative: "Initiative",
    usual_save: "Constitution",
    lasting_damage: "ongoing",
    usual_save_rule: SaveRule::HalfOnSuccess,
    key_stats: &["Perception", "Insight", "Stealth", "Athletics", "Acrobatics", "Endurance"],
    secret_actions: &[],
};

static TERMS: FightTerms = FightTerms {
    about: "A d20 against a difficulty: an open fourth edition, with powers, Vitality and healing reserves.",
    gives: &[
        (Gives::Modifier, "Bonus or penalty"),
        (Gives::Dice, "Extra damage"),
        (Gives::Resistance, "Resistance"),
        (Gives::TemporaryHp, "Temporary hit points"),
    ],
    foe_defenses: &["Armor", "Fortitude", "Reflex", "Will"],
    foe_stats: sheet::Ability::LABELS,
    foe_saves: sheet::Ability::LABELS,
    often_asked: &[
        ("Armor", "Armor"),
        ("Fortitude", "Fortitude"),
        ("Reflex", "Reflex"),
        ("Will", "Will"),
    ],
    tallies: &[vitality::VITALITY, vitality::RESERVES],
    other_names: &[("AC", "Armor"), ("Armor Class", "Armor")],
    damage_types: &[
        "acid",
        "cold",
        "fire",
        "force",
        "lightning",
        "necrotic",
        "poison",
        "psychic",
        "radiant",
        "thunder",
    ],
    saves_first: true,
    reaction: "Immediate",
    refills: &[
        (Refill::Never, "By hand"),
        (Refill::Fight, "After each encounter"),
        (Refill::Refocus, "One with each short rest"),
        (Refill::Rest, "After an extended rest"),
    ],
    shares_initiative: true,
    surprise: Some("Surprised"),
    ..FightTerms::PLAIN
};
