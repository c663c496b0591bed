use rollcall::dice::Scripted;
use rollcall::{Check, CheckError, Modifier, Note, Outcome, Reroll, Roll, Suppressed, Verdict};

/// A system's default options after `change`.
pub(crate) fn rules<R: Default>(change: impl FnOnce(&mut R)) -> R {
    let mut rules = R::default();
    change(&mut rules);
    rules
}

pub(crate) fn play(check: &Check, faces: &[u32], rerolls: &[Reroll]) -> Result<Roll, CheckError> {
    let mut dice = Scripted::new(faces);
    rerolls.iter().try_fold(check.roll(&mut dice)?, |roll, &reroll| roll.reroll(reroll, &mut dice))
}

pub(crate) fn rerolled(check: &Check, faces: &[u32], rerolls: &[Reroll]) -> Verdict {
    play(check, faces, rerolls).unwrap().verdict().unwrap()
}

pub(crate) fn verdict(check: &Check, faces: &[u32]) -> Verdict {
    rerolled(check, faces, &[])
}

pub(crate) fn outcome(check: &Check, faces: &[u32]) -> Outcome {
    verdict(check, faces).outcome.unwrap()
}

pub(crate) fn is_forbidden(check: &Check, rerolls: &[Reroll]) -> bool {
    matches!(play(check, &[2; 30], rerolls), Err(CheckError::Forbidden(_)))
}

pub(crate) fn is_past_a_limit(check: &Check) -> bool {
    matches!(play(check, &[2; 30], &[]), Err(CheckError::PastLimit(_)))
}

/// The faces in the order drawn, with discarded ones in brackets: `(4) 17`.
pub(crate) fn faces(verdict: &Verdict) -> String {
    let shown = verdict.dice.iter().map(|thrown| match thrown.face {
        face if thrown.kept => face.to_string(),
        face => format!("({face})"),
    });
    shown.collect::<Vec<_>>().join(" ")
}

pub(crate) fn notes<N: Into<Note>>(notes: impl IntoIterator<Item = N>) -> Vec<Note> {
    notes.into_iter().map(Into::into).collect()
}

pub(crate) fn reasons(verdict: &Verdict) -> Vec<Option<Suppressed>> {
    verdict.lines.iter().map(|line| line.suppressed.clone()).collect()
}

/// A bonus, or a penalty where `value` is negative.
pub(crate) fn typed(value: i32, kind: &str) -> Modifier {
    if value < 0 { Modifier::penalty(value.unsigned_abs()) } else { Modifier::bonus(value) }
        .of_type(kind)
}

pub(crate) fn with_all(check: Check, modifiers: &[(i32, &str)]) -> Check {
    modifiers.iter().fold(check, |check, &(value, kind)| check.with(typed(value, kind)))
}
