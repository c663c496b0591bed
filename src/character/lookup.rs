use super::{Character, Stat, Usage};
use crate::check::Check;
use crate::text::fold;

impl Character {
    /// The stats that answer any of the names that a GM wrote, the highest total first.
    pub(crate) fn answers(&self, asked: &[String], situation: &Check) -> Vec<Stat> {
        let mut stats = self.stats();
        stats.retain(|stat| matches!(stat.usage, Usage::Rolled | Usage::Flat));
        let bonus = |stat: &Stat| self.prepare(stat.clone(), situation).stat.check.bonus();
        let mut found: Vec<Stat> = Vec::new();
        for stat in asked.iter().flat_map(|name| called(&stats, name)) {
            if !found.contains(stat) {
                let place = found.iter().take_while(|other| bonus(other) >= bonus(stat)).count();
                found.insert(place, stat.clone());
            }
        }
        found
    }
}

/// The stats that go by a name: exactly, as a kind ("Lore", "attack"), or cut short ("Fort").
fn called<'a>(stats: &'a [Stat], name: &str) -> Vec<&'a Stat> {
    let mut name = fold(name);
    if let Some((ability, _)) = name.split_once(" vs") {
        name = format!("{ability} attack");
    } else if let Some(topic) = name.strip_prefix("lore:") {
        name = format!("{} lore", topic.trim());
    }
    let bare = name.strip_suffix(" save").or(name.strip_suffix(" check")).unwrap_or(&name);
    let tests: [&dyn Fn(&Stat, &str) -> bool; 4] = [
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
    let matching = |test: &&dyn Fn(&Stat, &str) -> bool| {
        stats.iter().filter(|stat| test(stat, &fold(&stat.name))).collect::<Vec<_>>()
    };
    tests.iter().map(matching).find(|found| !found.is_empty()).unwrap_or_default()
}
