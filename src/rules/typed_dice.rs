//! Damage of several types as it is typed into one field: "1d6+2 fire plus 5 ongoing fire".

use super::damage_dice::DamageDice;
use super::fight_terms::FightTerms;
use super::formula::Formula;
use crate::text::{fold, joined};

const BETWEEN_TERMS: [&str; 3] = ["+", "plus", "and"];
const LASTING: [&str; 2] = ["ongoing", "persistent"];
/// They may stand in a term, and change nothing.
const IDLE: [&str; 3] = ["damage", "(save", "ends)"];

#[derive(Default)]
struct Term {
    /// What is added up.
    addends: Vec<String>,
    kind: &'static str,
    lasts: bool,
}

impl FightTerms {
    /// A term that names no type has the `usual` one. `read` makes a formula of each term's dice.
    pub(crate) fn typed_dice<E>(
        &self,
        text: &str,
        usual: &str,
        read: impl Fn(&str) -> Result<Formula, E>,
    ) -> Result<Vec<DamageDice>, E> {
        let terms = self.terms_in(text);
        let (lasts, named) =
            (terms.iter().any(|term| term.lasts), terms.iter().find(|term| !term.kind.is_empty()));
        // In "2d6 cold and fire" the words only label one sum.
        if !lasts && (named.is_none() || terms.iter().any(|term| term.addends.is_empty())) {
            return Ok(vec![DamageDice::new(read(text)?, usual)]);
        }
        // In "1d8 fire + 3" the 3 is fire too.
        let usual = named
            .filter(|term| usual.trim().is_empty() && !term.lasts && term.kind == terms[0].kind)
            .map_or(usual, |term| term.kind);
        let dice = |term: Term| {
            let kind = if term.kind.is_empty() { usual } else { term.kind };
            let kind = joined(&[if term.lasts { "persistent" } else { "" }, kind], " ");
            Ok(DamageDice::new(read(&term.addends.join("+"))?, &kind))
        };
        terms.into_iter().map(dice).collect()
    }

    /// A type belongs to all that was added since the last one, or since a word such as "plus".
    fn terms_in(&self, text: &str) -> Vec<Term> {
        let spaced = text.replace('+', " + ").replace([',', ';'], " and ");
        let words = Vec::from_iter(spaced.split_whitespace());
        let (mut terms, mut is_open) = (Vec::<Term>::new(), false);
        for piece in words.split_inclusive(|word| BETWEEN_TERMS.contains(&&*fold(word))) {
            let (mut own, mut dice) = (Term::default(), Vec::new());
            for &word in piece {
                let plain = fold(word.trim_end_matches('.'));
                match self.damage_type(&plain) {
                    Some(kind) => own.kind = kind,
                    None if LASTING.contains(&&*plain) => own.lasts = true,
                    None if IDLE.contains(&&*plain) || BETWEEN_TERMS.contains(&&*plain) => {}
                    None => dice.push(word),
                }
            }
            own.addends.extend((!dice.is_empty()).then(|| dice.join(" ")));
            // What lasts is never part of the blow itself.
            if is_open
                && (!own.lasts || terms.len() > 1)
                && let Some(last) = terms.pop()
            {
                own.addends.splice(..0, last.addends);
                own.lasts |= last.lasts;
            }
            is_open = piece.last() == Some(&"+") && own.kind.is_empty() && !own.addends.is_empty();
            terms.extend(
                (!own.addends.is_empty() || own.lasts || !own.kind.is_empty()).then_some(own),
            );
        }
        terms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_term_keeps_its_type() {
        let terms = FightTerms { damage_types: &["slash", "fire", "cold"], ..FightTerms::PLAIN };
        for (text, usual, read) in [
            ("2d8+4 plus 2d6", "cold", "2d8+2d6+4 cold"),
            ("1d8+3 slashing + 1d6 fire", "", "1d8+3 slash|1d6 fire"),
            ("1d8+3 plus 1d6 fire", "", "1d8+3|1d6 fire"),
            ("1d8 fire + 3", "", "1d8 fire|3 fire"),
            ("1d8+3 plus 1d6+1 persistent fire", "slash", "1d8+3 slash|1d6+1 persistent fire"),
            ("ongoing 5", "cold", "5 persistent cold"),
        ] {
            let dice = terms.typed_dice(text, usual, str::parse).expect(text);
            assert_eq!(Vec::from_iter(dice.iter().map(DamageDice::words)).join("|"), read);
        }
        assert!(terms.typed_dice("1d8 plus ongoing fire", "", str::parse).is_err());
    }
}
