//! Landing a hit: damage reduction, half damage, and what a Fantastic hit adds.

use crate::id::SourceId;
use crate::rules::{
    ActiveSource, DamageStep, Defenses, Duration, Hit, Maker, Reduction, Severity, Source, Working,
};

/// The trait of a hit whose roll was.
pub(super) const FANTASTIC: &str = "fantastic";
const KNOCKBACK: &str = "knockback";
const SPACES_A_MULTIPLE: i32 = 5;

/// Each element, with the condition that a Fantastic hit of it leaves.
pub(crate) fn elements() -> impl Iterator<Item = (&'static str, &'static Source)> {
    super::SOURCES.iter().filter_map(|source| Some((source.marked("element:").next()?, source)))
}

pub(super) fn land(hit: &Hit, defenses: &Defenses) -> Reduction {
    let is_halved = hit.severity == Severity::Halved;
    let mut whole = hit.clone();
    if is_halved {
        (whole.severity, whole.persistent) = (Severity::Ordinary, Vec::new());
    }
    let mut steps = Vec::new();
    let multiplier = reduce(&mut whole, defenses.reduction[hit.pool as usize], &mut steps);
    let mut left = defenses.reduce(&whole);
    left.steps.splice(..0, steps);
    if is_halved {
        left.parts.iter_mut().for_each(|part| part.value -= part.value / 2);
    }
    if hit.has(FANTASTIC) && left.total(|_| true) > 0 {
        add_effect(hit, multiplier, &mut left);
    }
    left
}

/// With the reduction taken off. Only a knockback still needs the multiplier that is left.
pub(super) fn worked_out(hit: &Hit, defenses: &Defenses) -> Hit {
    let (mut hit, reduction) = (hit.clone(), defenses.reduction[hit.pool as usize]);
    let Some(left) = reduce(&mut hit, reduction, &mut Vec::new()) else { return hit };
    if hit.has(FANTASTIC) && hit.has(KNOCKBACK) {
        hit.worked(&Working::Multiplied {
            step: 0,
            multiplier: left.saturating_add(reduction),
            reduction,
        })
    } else {
        Hit { working: String::new(), ..hit }
    }
}

/// Gives the multiplier that is left. Only the best reduction counts, so one that the attacker has
/// taken off already is not taken off again.
fn reduce(hit: &mut Hit, own: i32, steps: &mut Vec<DamageStep>) -> Option<i32> {
    let Working::Multiplied { step, multiplier, reduction } = hit.working()? else { return None };
    let (more, left) =
        (own.saturating_sub(reduction).max(0), multiplier.saturating_sub(own.max(reduction)));
    if let Some(part) = hit.parts.first_mut().filter(|_| more > 0) {
        let stopped = if left < 1 {
            part.amount
        } else {
            step.saturating_mul(more).clamp(0, part.amount.max(0))
        };
        part.amount -= stopped;
        steps.push(DamageStep::Told(format!("Reduction {own} stops {stopped}.")));
    }
    Some(left)
}

fn add_effect(hit: &Hit, multiplier: Option<i32>, left: &mut Reduction) {
    let element = elements().find(|(element, _)| hit.has(element)).map(|(_, source)| source);
    left.conditions.extend(element.map(|source| {
        // What hurts each turn lasts until it is put out.
        let (duration, maker) = match source.hurts() {
            Some(_) => (Duration::Open, Maker::Bearer),
            None => (Duration::Rounds(1), Maker::Unknown),
        };
        ActiveSource { duration, maker, ..ActiveSource::known(source.id) }
    }));
    let Some(multiplier) = multiplier.filter(|_| hit.has(KNOCKBACK)) else { return };
    let spaces = multiplier.saturating_mul(SPACES_A_MULTIPLE);
    left.steps.push(DamageStep::Told(match element {
        Some(_) => format!("Or, in place of that, knockback of {spaces} spaces."),
        None => format!("Knockback of {spaces} spaces."),
    }));
    let knocked_back =
        ActiveSource::known(SourceId::listed("KnockedBack")).lasting(Duration::StartOfTurn);
    left.conditions.extend(element.is_none().then_some(knocked_back));
}
