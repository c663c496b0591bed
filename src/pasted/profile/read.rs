//! Finding a profile's parts in a text. Its labels may come in any order.

use std::collections::BTreeMap;

use super::Profile;
use crate::choice::Choice;
use crate::pasted::token::{Token, tokens};
use crate::pasted::{PasteError, as_name, plain_lines};
use crate::rules::Pool;
use crate::systems::d616::sheet::Ability;
use crate::text::fold;

const KIND: &str = "Marvel profile";
/// Of a rank, a score, a multiplier or a reduction.
const LARGEST: i32 = 99;
const REDUCTION: [&str; 3] = ["damage", "reduction", "dr"];
pub(super) const LISTS: [&str; 3] = ["traits", "tags", "powers"];
/// The words that start its other parts.
pub(super) const LABELS: [&str; 12] = [
    "rank",
    "karma",
    "health",
    "focus",
    "speed",
    "initiative",
    "abilities",
    "damage",
    "biography",
    "history",
    "personality",
    "size",
];

impl Profile {
    pub(crate) fn read(text: &str) -> Result<Self, PasteError> {
        let lines = plain_lines(text, KIND)?;
        let mut tokens = tokens(&without_mentions(&lines));
        let mut profile = Self { name: name(&lines), ..Self::default() };
        profile.take_damage_lines(&mut tokens);
        profile.read_pools_side_by_side(&tokens);
        profile.read_pools(&tokens);
        profile.take_ability_table(&mut tokens);
        profile.read_abilities(&tokens);
        profile.read_lists(&lines);
        let numbers_after =
            |label| after(&tokens, label).filter_map(|rest| rest.first()?.unsigned());
        profile.rank = numbers_after("rank").next().filter(|rank| (1..=LARGEST).contains(rank));
        profile.heroic |= numbers_after("karma").next().is_some_and(|karma| karma > 0);
        let mut initiatives =
            after(&tokens, "initiative").map(|rest| skipping(rest, &["modifier", "mod"]));
        if let Some([number, rest @ ..]) =
            initiatives.find(|rest| rest.first().and_then(Token::number).is_some())
        {
            profile.initiative = number.number();
            profile.has_edge = skipping(rest, &["with", "an"])
                .first()
                .is_some_and(|next| next.is_among(&["e", "edge"]));
        }
        let size = after(&tokens, "size").filter_map(<[Token]>::first).next();
        profile.powers.extend(
            ["Small", "Big"]
                .into_iter()
                .find(|own| size.is_some_and(|size| size.is(&fold(own))))
                .map(String::from),
        );
        if ["karma", "initiative"].iter().all(|label| {
            after(&tokens, label).filter(|rest| starts_with_an_amount(rest)).count() > 1
        }) {
            return Err(PasteError::Several(KIND));
        }
        // One label and a number can be in any text.
        let found = profile.abilities.iter().filter(|own| own[0].is_some()).count()
            + usize::from(profile.rank.is_some());
        if found < 2 {
            return Err(PasteError::Unrecognised(
                KIND,
                Self { name: Some(String::new()), ..profile }.missing(),
            ));
        }
        Ok(profile)
    }

    /// "Melee (dMarvel×5)+4". Their abilities are struck out, so that none is taken for a score.
    fn take_damage_lines(&mut self, tokens: &mut [Token]) {
        for place in 0..tokens.len() {
            let is_die = tokens[place].is("dmarvel")
                || (tokens[place].is("marvel") && place > 0 && tokens[place - 1].is("d"));
            let mut before = (place.saturating_sub(3)..place).rev().filter(|_| is_die);
            let Some((at, ability)) = before.find_map(|at| Some((at, ability_of(&tokens[at])?)))
            else {
                continue;
            };
            let multiplier =
                skipping(&tokens[place + 1..], &["x"]).first().and_then(Token::unsigned);
            let own = &mut self.multipliers[ability.index()];
            *own = own.or(multiplier.filter(|&own| own <= LARGEST));
            tokens[at] = Token::Dash;
        }
    }

    /// Two columns, copied across: both maxima, and then both reductions.
    fn read_pools_side_by_side(&mut self, tokens: &[Token]) {
        for rest in after(tokens, "health") {
            let ([
                Token::Number(health @ 1.., false),
                label @ Token::Word(_),
                Token::Number(focus @ 1.., false),
                rest @ ..,
            ]
            | [
                label @ Token::Word(_),
                Token::Number(health @ 1.., false),
                Token::Number(focus @ 1.., false),
                rest @ ..,
            ]) = rest
            else {
                continue;
            };
            if !label.is("focus") {
                continue;
            }
            self.maxima = [Some(*health), Some(*focus)];
            let is_labelled = rest.first().is_some_and(|own| own.is_among(&REDUCTION));
            let amount = |token: &Token| match *token {
                Token::Number(number, is_signed) if is_labelled || (is_signed && number < 0) => {
                    Some(number.abs())
                }
                Token::Dash => Some(0),
                _ => None,
            };
            let amounts = rest.iter().filter(|own| !own.is_among(&REDUCTION)).map_while(amount);
            match Vec::from_iter(amounts.take(2).filter(|&own| own <= LARGEST))[..] {
                [health, focus] => self.reduction = [Some(health), Some(focus)],
                [focus] => self.reduction[1] = Some(focus),
                _ => {}
            }
            return;
        }
    }

    fn read_pools(&mut self, tokens: &[Token]) {
        for &pool in Pool::ALL {
            for rest in after(tokens, &fold(pool.label())) {
                let maximum = rest
                    .first()
                    .and_then(Token::unsigned)
                    .filter(|_| self.maxima[pool.index()].is_none());
                self.maxima[pool.index()] =
                    self.maxima[pool.index()].or(maximum.filter(|&own| own > 0));
                let rest = &rest[usize::from(maximum.is_some())..];
                let amount = skipping(rest, &REDUCTION);
                let reduction = match amount.first() {
                    _ if amount.len() < rest.len()
                        && !rest[..rest.len() - amount.len()]
                            .iter()
                            .any(|own| own.is_among(&REDUCTION[1..])) =>
                    {
                        None
                    }
                    Some(&Token::Number(number, is_signed))
                        if amount.len() < rest.len()
                            || (maximum.is_some() && is_signed && number < 0) =>
                    {
                        Some(number.abs())
                    }
                    Some(Token::Dash) if amount.len() < rest.len() => Some(0),
                    _ => None,
                };
                self.reduction[pool.index()] =
                    self.reduction[pool.index()].or(reduction.filter(|&own| own <= LARGEST));
            }
        }
    }

    /// The six names in a row, over a row of scores, and perhaps of defenses and of checks.
    fn take_ability_table(&mut self, tokens: &mut [Token]) {
        let names = |row: &[Token]| row.iter().map(ability_of).collect::<Option<Vec<_>>>();
        let head = tokens.windows(6).enumerate().find_map(|(at, row)| Some((at, names(row)?)));
        let Some((at, abilities)) = head else { return };
        let (mut rest, mut slot) = (&tokens[at + 6..], 0);
        while slot < 3 {
            let labels = rest.iter().take_while(|token| slot_named(token).is_some()).count();
            slot = rest[..labels].iter().filter_map(slot_named).fold(slot, usize::max);
            let row = rest.get(labels..labels + 6).unwrap_or_default().iter();
            let row =
                Vec::from_iter(row.map_while(Token::number).filter(|own| own.abs() <= LARGEST));
            if row.len() < 6 {
                break;
            }
            for (ability, number) in abilities.iter().zip(row) {
                self.abilities[ability.index()][slot] = Some(number);
            }
            (rest, slot) = (&rest[labels + 6..], slot + 1);
        }
        tokens[at..at + 6].fill(Token::Dash);
    }

    /// A book puts the score before the ability's name, and the other two numbers after it.
    fn read_abilities(&mut self, tokens: &[Token]) {
        let is_listed = |&place: &usize| ability_numbers(&tokens[place + 1..], 0) != [None; 3];
        let places = |ability: Ability| {
            (0..tokens.len())
                .filter(move |&place| ability_of(&tokens[place]) == Some(ability))
                .filter(is_listed)
        };
        let before = |place: usize| tokens[place.checked_sub(1)?].number();
        let leads_with_a_score = |place: usize| {
            let defense = tokens.get(place + 1).and_then(Token::number);
            before(place).zip(defense).is_some_and(|(score, defense)| defense >= score + 8)
        };
        let firsts =
            Vec::from_iter(Ability::ALL.iter().filter_map(|&ability| places(ability).next()));
        let scores_lead = firsts.len() > 1 && firsts.into_iter().all(leads_with_a_score);
        for &ability in Ability::ALL {
            for (count, place) in places(ability).enumerate() {
                let mut numbers = ability_numbers(&tokens[place + 1..], usize::from(scores_lead));
                numbers[0] = if scores_lead { before(place) } else { numbers[0] };
                // A later mention counts only with a label, as in "Melee defense 15".
                if count == 0 || tokens[place + 1].number().is_none() {
                    let own = &mut self.abilities[ability.index()];
                    *own = std::array::from_fn(|slot| {
                        own[slot].or(numbers[slot].filter(|own| own.abs() <= LARGEST))
                    });
                }
            }
        }
    }
}

/// The whole text, less each label and number that a sentence only mentions ("the rank 2 militia").
/// Of those with one label, the ones that look most like a field stay.
fn without_mentions(lines: &[String]) -> String {
    let words = lines.iter().flat_map(|line| line.split(' ').zip(0..));
    let words = Vec::from_iter(words.map(|(word, place)| (word, place == 0)));
    let field = |(at, &(word, starts_line)): (usize, &(&str, bool))| {
        let (label, rest) =
            word.split_at(word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len()));
        let name = fold(label);
        let value = Some(rest.trim_start_matches(':')).filter(|own| !own.is_empty());
        let value = value.or(words.get(at + 1).map(|next| next.0))?.trim_start_matches(['+', '-']);
        let is_label = LABELS.contains(&&*name) || Ability::from_label(&name).is_some();
        let likeness =
            (label.starts_with(char::is_uppercase), starts_line || rest.starts_with(':'));
        (is_label && value.starts_with(|c: char| c.is_ascii_digit())).then_some((name, likeness))
    };
    let fields = Vec::from_iter(words.iter().enumerate().map(field));
    let mut best = BTreeMap::new();
    for (name, likeness) in fields.iter().flatten() {
        best.entry(name).and_modify(|own| *own = likeness.max(*own)).or_insert(likeness);
    }
    let kept = words.iter().zip(&fields).map(|(&(word, _), field)| match field {
        Some((name, likeness)) if likeness < best[name] => "mention",
        _ => word,
    });
    Vec::from_iter(kept).join(" ")
}

/// What follows each use of a word.
fn after<'a>(tokens: &'a [Token], word: &str) -> impl Iterator<Item = &'a [Token]> {
    (0..tokens.len()).filter(move |&place| tokens[place].is(word)).map(|place| &tokens[place + 1..])
}

fn skipping<'a>(tokens: &'a [Token], words: &[&str]) -> &'a [Token] {
    &tokens[tokens.iter().take(words.len()).take_while(|token| token.is_among(words)).count()..]
}

fn starts_with_an_amount(tokens: &[Token]) -> bool {
    matches!(skipping(tokens, &["modifier"]).first(), Some(Token::Number(..) | Token::Dash))
}

fn ability_of(token: &Token) -> Option<Ability> {
    if let Token::Word(word) = token { Ability::from_label(word) } else { None }
}

/// Which of an ability's three numbers a word is the label of.
fn slot_named(token: &Token) -> Option<usize> {
    const LABELS: [&[&str]; 3] = [
        &["ability", "score", "scores"],
        &["defense", "defenses", "defence", "def"],
        &["non", "combat", "noncombat", "check", "checks"],
    ];
    LABELS.iter().position(|words| token.is_among(words))
}

/// The numbers after an ability's name, each in the place that its label or else its order gives.
fn ability_numbers(tokens: &[Token], mut slot: usize) -> [Option<i32>; 3] {
    const MOST_TOKENS: usize = 12;
    let mut numbers = [None; 3];
    for token in tokens.iter().take(MOST_TOKENS) {
        match token {
            Token::Number(number, _) if slot < numbers.len() => {
                (numbers[slot], slot) = (Some(*number), slot + 1)
            }
            _ => match slot_named(token) {
                Some(0) => {}
                Some(named) => slot = named,
                None => break,
            },
        }
    }
    numbers
}

/// It has a label, or else is what the first line holds before any other part.
fn name(lines: &[String]) -> Option<String> {
    let labelled = lines.iter().find_map(|line| {
        line.split_once(':').filter(|(label, _)| ["name", "codename"].contains(&&*fold(label)))
    });
    let line = labelled.map(|(_, name)| name).or(lines.first().map(String::as_str))?;
    let is_label = |word: &str| {
        let word = fold(word.trim_matches(|c: char| !c.is_alphabetic()));
        LABELS.contains(&&*word) || LISTS.contains(&&*word) || Ability::from_label(&word).is_some()
    };
    let words = Vec::from_iter(line.split(' '));
    // "Damage Control" is a name, and "Rank 4" no part of one.
    let starts_a_part = |&at: &usize| {
        is_label(words[at])
            && words.get(at + 1).is_none_or(|next| {
                !next.starts_with(char::is_alphabetic) || words[at].ends_with(':')
            })
    };
    as_name(&words[..(0..words.len()).find(starts_a_part).unwrap_or(words.len())].join(" "))
}
