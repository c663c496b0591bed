//! Marvel d616: three d6 against a target number, where the middle die can make a roll Fantastic.

mod check;
mod damage;
mod faces;
mod fight;
mod focus;
mod odds;
pub(crate) mod powers;
pub(crate) mod sheet;

pub(crate) use check::MOST_EDGES;
pub use check::{Note, Rules};

pub(crate) use damage::elements;
pub(crate) use fight::{Fight, KARMA};

use std::sync::LazyLock;

use crate::choice::Choice;
use crate::rules::{FightTerms, Game, Gives, Ladder, Refill, SaveRule, Scope, Source};

static SOURCES: LazyLock<Vec<Source>> =
    LazyLock::new(|| Source::table(include_str!("sources.tsv")));

pub(crate) static LADDERS: LazyLock<Vec<Ladder>> =
    LazyLock::new(|| Ladder::table(include_str!("ladders.tsv")));

pub(crate) static GAME: Game = Game {
    code: "d616",
    target_word: "TN",
    game_master: "Narrator",
    abilities: sheet::Ability::LABELS,
    modifier_types: &[],
    free_types: false,
    standing_modifiers: &[],
    scopes: &[Scope::Checks, Scope::Attacks],
    has_stat_blocks: false,
    attacked_defenses: ["Melee defense", "Agility defense"],
    initiative: "Initiative",
    usual_save: "Resilience",
    lasting_damage: "ongoing",
    usual_save_rule: SaveRule::HalfOnSuccess,
    key_stats: sheet::Ability::LABELS,
    secret_actions: &[],
};

static TERMS: FightTerms = FightTerms {
    about: "Three d6 against a target number, where an M on the middle die is Fantastic.",
    gives: &[
        (Gives::Modifier, "Bonus or penalty"),
        (Gives::Better, "Edge"),
        (Gives::Worse, "Trouble"),
        (Gives::Resistance, "Resistance"),
        (Gives::TemporaryHp, "Temporary Health"),
    ],
    foe_stats: sheet::Ability::LABELS,
    foe_saves: sheet::Ability::LABELS,
    level_word: "Rank",
    multiplies_damage: true,
    often_asked: &[
        ("Melee", "Melee defense"),
        ("Agility", "Agility defense"),
        ("Ego", "Ego defense"),
        ("Logic", "Logic defense"),
    ],
    save_word: "Check",
    fast_healing: "Healing Factor",
    refills: &[
        (Refill::Never, "By hand"),
        (Refill::Fight, "After each fight"),
        (Refill::Refocus, "One with each hour of rest"),
        (Refill::Rest, "After sleep"),
    ],
    ties_by_modifier: true,
    bonus_round: Some("Fantastic initiative"),
    other_names: &[
        ("Melee check", "Melee"),
        ("Agility check", "Agility"),
        ("Resilience check", "Resilience"),
        ("Vigilance check", "Vigilance"),
        ("Ego check", "Ego"),
        ("Logic check", "Logic"),
    ],
    ..FightTerms::PLAIN
};
