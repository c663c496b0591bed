//! PSR (Proxi's System Reference): a d20 against a mark, with advantage, bonus dice and a reroll.

mod bonus_dice;
mod check;
mod damage;
mod fight;
pub(crate) mod sheet;

pub use bonus_dice::BonusDice;
pub(crate) use check::{BonusSource, Category};
pub use check::{Note, Proficiency, Rules};

pub(crate) use fight::{EXHAUSTION, Fight};

use std::sync::LazyLock;

use crate::choice::Choice;
use crate::rules::{FightTerms, Game, Gives, Ladder, Refill, SaveRule, Scope, Source};

static SOURCES: LazyLock<Vec<Source>> =
    LazyLock::new(|| Source::table(include_str!("sources.tsv")));

pub(crate) static LADDERS: LazyLock<Vec<Ladder>> =
    LazyLock::new(|| Ladder::table(include_str!("ladders.tsv")));

pub(crate) static GAME: Game = Game {
    code: "psr",
    target_word: "mark",
    game_master: "narrator",
    abilities: sheet::Ability::LABELS,
    modifier_types: &[],
    free_types: false,
    standing_modifiers: &[],
    scopes: &[Scope::Checks, Scope::Attacks, Scope::Saves],
    has_stat_blocks: false,
    attacked_defenses: ["Defense"; 2],
    initiative: "Initiative",
    usual_save: "Constitution save",
    lasting_damage: "ongoing",
    usual_save_rule: SaveRule::HalfOnSuccess,
    key_stats: sheet::Ability::LABELS,
    secret_actions: &[],
};

static TERMS: FightTerms = FightTerms {
    about: "A d20 against a mark: fifth edition made simpler, with Tenacity in place of death saves.",
    gives: &[
        (Gives::Modifier, "Bonus or penalty"),
        (Gives::Better, "Advantage"),
        (Gives::Worse, "Disadvantage"),
        (Gives::BonusDice, "Bonus dice"),
        (Gives::Dice, "Extra damage"),
        (Gives::Resistance, "Resistance"),
        (Gives::TemporaryHp, "Temporary hit points"),
    ],
    foe_defenses: &["Defense"],
    foe_stats: sheet::Ability::LABELS,
    foe_saves: sheet::Ability::LABELS,
    often_asked: &[("Defense", "Defense")],
    tallies: &[fight::TENACITY],
    other_names: &[("AC", "Defense"), ("Armor Class", "Defense")],
    damage_types: &[
        "bash",
        "pierce",
        "slash",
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
    halves_resisted: true,
    rerolls_damage: true,
    past_healing: "Only a day of downtime brings back the defeated.",
    refills: &[
        (Refill::Never, "By hand"),
        (Refill::Fight, "After each fight"),
        (Refill::Refocus, "One with each break"),
        (Refill::Rest, "After a camp"),
    ],
    has_turn_styles: true,
    ..FightTerms::PLAIN
};
