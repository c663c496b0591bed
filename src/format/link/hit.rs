//! What a call is a save against, as keys of its link: `damage=12 fire,3 cold&traits=area,magical`.

use super::query::{NOT_WHOLE, Query, whole_number};
use super::{LinkError, options};
use crate::choice::Choice;
use crate::play::{Call, Mode};
use crate::rules::{DamageDice, Hit, HitPart, Pool, Purpose, SaveRule};
use crate::text::{items, joined};

const MOST_PARTS: usize = 12;
/// The trait that stands for the second pool.
const FOCUS: &str = "focus";

/// Gives the first version of links that has all that it wrote.
pub(super) fn write(call: &Call, query: &mut Query) -> u64 {
    let basic = call.situation.rules.purposes().basic_save_damage;
    let Some(hit) = call.hit.clone().unwrap_or_default().with_basic_damage(basic) else {
        return 1;
    };
    let list = |items: Vec<String>| {
        items.iter().map(|item| item.replace(',', " ")).collect::<Vec<_>>().join(",")
    };
    let part = |part: &HitPart| joined(&[&part.amount.to_string(), &part.kind.to_string()], " ");
    let lasting = |dice: &DamageDice| joined(&[&dice.formula.to_string(), &dice.kind.name], " ");
    let is_usual = hit.save == Some(call.system().game().usual_save_rule) && !hit.parts.is_empty();
    let traits = hit.traits.iter().cloned().chain((hit.pool == Pool::Focus).then(|| FOCUS.into()));
    let level = hit.level.filter(|_| call.mode == Mode::Open);
    query.put("damage", &list(hit.parts.iter().map(part).collect()));
    query.put("share", hit.save.filter(|_| !is_usual).map_or("", Choice::label));
    query.put("traits", &list(traits.collect()));
    query.put("persistent", &list(hit.persistent.iter().map(lasting).collect()));
    query.put("level", &level.map(|level| level.to_string()).unwrap_or_default());
    query.put("degrees", &hit.degrees.0);
    query.put("working", &hit.working);
    if hit.degrees.is_empty() && hit.working.is_empty() {
        1 + u64::from(Some(hit) != Hit::default().with_basic_damage(basic))
    } else {
        3
    }
}

/// Reads the keys that hold dice into a hit, or refuses them.
pub(super) type ReadDice = fn(&Query, &mut Hit) -> Result<(), LinkError>;

pub(super) fn read_dice(query: &Query, hit: &mut Hit) -> Result<(), LinkError> {
    for text in list(query, "persistent")? {
        let (dice, kind) = text.split_once(' ').unwrap_or((text, ""));
        let formula = dice
            .parse()
            .map_err(|_| LinkError::Invalid("persistent", "is not dice, such as 1d6 fire"))?;
        hit.persistent.push(DamageDice::new(formula, &format!("persistent {kind}")));
    }
    let fault = LinkError::Invalid(
        "degrees",
        "is not four degrees, such as //prone/prone,slowed 1 for 1 round",
    );
    hit.degrees = query.text("degrees")?.parse().map_err(|_| fault)?;
    Ok(())
}

/// A first visit has no code that reads dice, and leaves such a link to the whole app.
pub(super) fn refuse_dice(query: &Query, _: &mut Hit) -> Result<(), LinkError> {
    match query.all("persistent").chain(query.all("degrees")).next() {
        Some(_) => Err(LinkError::Newer),
        None => Ok(()),
    }
}

fn list<'a>(query: &'a Query, key: &'static str) -> Result<Vec<&'a str>, LinkError> {
    let parts = Vec::from_iter(items(query.text(key)?, ','));
    (parts.len() <= MOST_PARTS).then_some(parts).ok_or(LinkError::Invalid(key, "has over 12 parts"))
}

pub(super) fn read(mut call: Call, query: &Query, read_dice: ReadDice) -> Result<Call, LinkError> {
    let mut hit =
        Hit { level: query.number("level")?, ..Hit::default() }.with_traits(list(query, "traits")?);
    for text in list(query, "damage")? {
        let (amount, kind) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        // "6d6" is dice and "1,200" one number, and neither is to be read as something else.
        let is_misread = kind.contains(|c: char| c.is_ascii_digit())
            || (kind.is_empty() && !hit.parts.is_empty() && hit.parts[0].kind.name.is_empty());
        let amount = whole_number("damage", amount)?.filter(|_| !is_misread);
        match amount.ok_or(LinkError::Invalid("damage", NOT_WHOLE))? {
            ..0 => return Err(LinkError::Invalid("damage", "cannot be negative")),
            amount => hit.parts.push(HitPart::new(amount, kind)),
        }
    }
    read_dice(query, &mut hit)?;
    hit.working = query.text("working")?.into();
    hit.pool = if hit.traits.remove(FOCUS) { Pool::Focus } else { Pool::Health };
    hit.traits.extend(hit.level.map(|_| "incapacitation".into()));
    let share: Option<SaveRule> = options::choice(query, "share")?;
    if hit == Hit::default() && share.is_none() {
        return Ok(call);
    }
    hit.save = share.or(Some(call.system().game().usual_save_rule));
    call.situation.rules.set(Purpose::SaveAgainst(&hit, None));
    // A bare number is whole in the check's own options.
    let basic = call.situation.rules.purposes().basic_save_damage;
    Ok(Call {
        hit: Some(hit).filter(|hit| Some(hit) != Hit::default().with_basic_damage(basic).as_ref()),
        ..call
    })
}
