use super::{Character, Stat, Usage};
use crate::check::Check;
use crate::systems::Rules;
use crate::text::fold;

impl Character {
    /// The stats that answer any of the names that a GM wrote, the highest total first.
    pub(crate) fn answers(&self, asked: &[String], situation: &Check) -> Vec<Stat> {
        let mut stats = self.stats();
        stats.retain(|stat| matches!(stat.usage, Usage::Rolled | Usage::Flat));
        let bonus = |stat: &Stat| self.prepare(stat.clone(), situation).stat.check.bonus();
        let mut found: Vec<Stat> = Vec::new();
        let abilities = self.sheet.rules().ability_names();
        // A d616 call that names a defense or damage reduction is for an attack.
        let is_attack = matches!(&situation.rules, Rules::D616(rules) if rules.against.is_some() || rules.reduction > 0);
        for stat in asked.iter().flat_map(|name| called(&stats, abilities, name)) {
            let as_attack = format!("{} attack", stat.name);
            let stat =
                stats.iter().find(|other| is_attack && other.name == as_attack).unwrap_or(stat);
            if found.iter().all(|other| other.name != stat.name) {
                let place = found.iter().take_while(|other| bonus(other) >= bonus(stat)).count();
                found.insert(place, stat.clone());
            }
        }
        found
    }
}

/// A name as a sheet would have it, and the same without its "save", "check" or "attack".
fn spelled_out(abilities: &[&str], name: &str) -> (String, String) {
    let name = fold(name).replace(" saving throw", " save");
    if let Some(topic) = name.strip_prefix("lore:") {
        let lore = format!("{} lore", topic.strip_suffix(" lore").unwrap_or(topic).trim());
        return (lore.clone(), lore);
    }
    let (bare, kind) = match name.split_once(" vs") {
        // "Melee vs. TN 20" is a check, and "Melee vs. Agility" an attack.
        Some((bare, target)) if target.contains(|c: char| c.is_ascii_digit()) => (bare, ""),
        Some((bare, _)) => (bare, " attack"),
        None => [" save", " check"]
            .into_iter()
            .find_map(|kind| Some((name.strip_suffix(kind)?, kind)))
            .unwrap_or((&name, "")),
    };
    // "Str" is Strength, although Streetwise starts alike.
    let mut abilities = abilities.iter().map(|ability| fold(ability));
    let bare = abilities
        .find(|ability| bare.len() == 3 && ability.starts_with(bare))
        .unwrap_or(bare.into());
    (format!("{bare}{kind}"), bare)
}

/// Takes a stat and its folded name.
type NameTest<'a> = &'a dyn Fn(&Stat, &str) -> bool;

/// The stats that go by a name: exactly, as a kind ("Lore", "attack"), or cut short ("Fort").
fn called<'a>(stats: &'a [Stat], abilities: &[&str], asked: &str) -> Vec<&'a Stat> {
    let (name, bare) = spelled_out(abilities, asked);
    let (asked, bare) = (fold(asked), bare.as_str());
    let tests: [NameTest; 5] = [
        &|_, own| own == asked,
        &|_, own| own == name,
        &|_, own| own == bare,
        &|stat, own| match bare {
            "lore" => own.ends_with(" lore"),
            "attack" | "strike" => stat.is_in(super::scope::ATTACKS),
            _ => false,
        },
        &|stat, own| {
            (3..=4).contains(&bare.len())
                && own.starts_with(bare)
                && !own.contains(' ')
                && stat.has_total()
        },
    ];
    let matching = |test: &NameTest| {
        stats.iter().filter(|stat| test(stat, &fold(&stat.name))).collect::<Vec<_>>()
    };
    tests.iter().map(matching).find(|found| !found.is_empty()).unwrap_or_default()
}
