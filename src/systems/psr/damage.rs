//! Rolling damage and landing it. Nothing doubles: a critical hit and a vulnerability take the top faces.

use crate::rules::{
    Amount, DamageDice, DamageOption, DamageStep, Defense, Defenses, Hit, HitPart, Reduction,
    Weapon, Working,
};

pub(super) fn options(weapon: &Weapon) -> Vec<DamageOption> {
    let (own, bonuses): (Vec<_>, Vec<_>) =
        weapon.dice.iter().cloned().partition(|dice| dice.label.is_empty());
    // Only one effect's bonus damage counts: by default the first with the highest mean.
    let usual = bonuses.iter().rev().max_by_key(|dice| dice.formula.twice_the_mean());
    let has_dice = |dice: &DamageDice| !dice.formula.dice.is_empty();
    let mut options = Vec::new();
    for critical in [false].into_iter().chain(weapon.dice.iter().any(has_dice).then_some(true)) {
        let mut offer = |variant: String, twice: &str, bonus: Option<&DamageDice>| {
            let weapon =
                Weapon { dice: own.iter().chain(bonus).cloned().collect(), ..weapon.clone() };
            let mut option = weapon.option_by_top_faces(critical);
            option.parts.iter_mut().take(1).for_each(|part| part.notation += twice);
            options.push(DamageOption { variant, can_be_called: critical, ..option });
        };
        offer(String::new(), "", usual);
        if !critical && own.first().is_some_and(has_dice) {
            offer("with advantage".into(), " adv", usual);
            offer("with disadvantage".into(), " dis", usual);
        }
        for bonus in bonuses.iter().filter(|&bonus| Some(bonus) != usual) {
            let kind = if critical { "critical, " } else { "" };
            offer(format!("{kind}with {}", bonus.label), "", Some(bonus));
        }
    }
    options
}

/// A weakness or a resistance that has a number, as older sheets have them, adds or stops that much.
pub(super) fn land(hit: &Hit, defenses: &Defenses) -> Reduction {
    let (mut raised, mut steps) = (hit.clone(), Vec::new());
    let mut kinds = Vec::from_iter(hit.parts.iter().map(|part| part.kind.name.as_str()));
    kinds.sort_unstable();
    kinds.dedup();
    for kind in kinds.into_iter().filter(|kind| reaches(&defenses.weaknesses, kind, hit)) {
        steps.extend(raise_to_top_faces(&mut raised, kind));
    }
    let mut left = defenses.reduce(&raised);
    left.steps.splice(..0, steps);
    for part in left
        .parts
        .iter_mut()
        .filter(|part| part.value > 0 && reaches(&defenses.resistances, &part.kind, hit))
    {
        let stopped = part.value - part.value / 2;
        part.value -= stopped;
        left.steps.push(DamageStep::Resistance(Amount { value: stopped, kind: part.kind.clone() }));
    }
    left
}

/// It keeps the top faces of only those types that the target is vulnerable to.
pub(super) fn worked_out(hit: &Hit, defenses: &Defenses) -> Hit {
    let Some(Working::TopFaces(mut tops)) = hit.working() else { return hit.clone() };
    tops.retain(|top| reaches(&defenses.weaknesses, &top.kind, hit));
    let bare = Hit { working: String::new(), ..hit.clone() };
    if tops.is_empty() { bare } else { bare.worked(&Working::TopFaces(tops)) }
}

fn reaches(list: &[Defense], kind: &str, hit: &Hit) -> bool {
    list.iter().any(|each| each.value == 0 && each.reaches(kind, hit))
}

fn raise_to_top_faces(hit: &mut Hit, kind: &str) -> Option<DamageStep> {
    let Some(Working::TopFaces(tops)) = hit.working() else {
        return Some(DamageStep::Told(format!(
            "Vulnerable to {kind}: this must be the most that its dice can show."
        )));
    };
    let rolled = hit
        .parts
        .iter()
        .filter(|part| part.kind.name == kind)
        .fold(0_i32, |sum, part| sum.saturating_add(part.amount));
    let more = tops
        .iter()
        .filter(|top| top.kind == kind)
        .map(|top| top.value)
        .sum::<i32>()
        .saturating_sub(rolled);
    (more > 0).then(|| {
        hit.parts.push(HitPart { doubles: false, ..HitPart::new(more, kind) });
        DamageStep::Told(format!("Vulnerable to {kind}: top faces add {more}."))
    })
}
