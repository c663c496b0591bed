use crate::check::Verdict;
use crate::play::RollRecord;
use crate::rules::NotationRoll;

/// Drawing thousands of dice would hold the page, so the rest are written out, on request.
pub(super) const MOST_DRAWN: usize = 48;

/// Which parts a card has. The next roll mostly has the same, and then wakes none of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CardShape {
    pub(super) is_notation: bool,
    pub(super) is_check: bool,
    /// How many dice a check has, where they can be read.
    pub(super) dice: Option<usize>,
    /// No damage or change in hit points can come of it.
    pub(super) is_typed_check: bool,
    /// Whether it can still be rerolled, edited or voided here.
    pub(super) is_open: bool,
    pub(super) is_secret: bool,
    pub(super) can_reroll_a_die: bool,
    /// The system's word for a target, where the roll could still be judged against one.
    pub(super) missing_target: Option<&'static str>,
}

impl CardShape {
    pub(super) fn of(record: &RollRecord, verdict: Option<&Verdict>, is_open: bool) -> Self {
        let check = record.check_roll().map(|roll| &roll.check);
        let parts = record.standing_damage().into_iter().flat_map(|own| &own.parts).enumerate();
        let mut in_notation = parts
            .filter(|&(part, _)| record.can_reroll_part(part))
            .map(|own| own.1)
            .chain(record.notation_roll());
        // Under a call, a list of targets would read as a hint at the hidden one.
        let is_a_reply = record.call().is_some() && !record.secret;
        let unjudged = check.filter(|own| own.target.is_none() && !own.rules.purposes().initiative);
        Self {
            is_notation: record.notation_roll().is_some(),
            is_check: check.is_some(),
            dice: verdict.map(|verdict| verdict.dice.len()),
            is_typed_check: record.is_typed_check(),
            is_open,
            is_secret: record.secret,
            can_reroll_a_die: is_open && in_notation.any(has_a_die_to_reroll),
            missing_target: unjudged
                .filter(|_| !is_a_reply && record.outcome.is_none())
                .map(|own| own.rules.target_word()),
        }
    }

    pub(super) fn can_edit(self) -> bool {
        self.is_open && self.is_check
    }
}

fn has_a_die_to_reroll(roll: &NotationRoll) -> bool {
    let sets = roll.rolled().map(|rolled| rolled.sets).unwrap_or_default();
    let dice = sets.iter().flat_map(|set| &set.terms).flat_map(|term| &term.dice);
    dice.take(MOST_DRAWN).any(|shown| shown.reroll_id.is_some())
}
