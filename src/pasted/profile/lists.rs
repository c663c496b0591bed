//! Finding a profile's traits, tags and powers.

use super::Profile;
use super::read::{LABELS, LISTS};
use crate::choice::Choice;
use crate::creature::LONGEST_LIST;
use crate::pasted::as_name;
use crate::systems::d616::powers::KnownPower;
use crate::systems::d616::sheet::Ability;
use crate::text::{fold, same_name};

impl Profile {
    /// In a list with bullets, a line with none heads a set of powers.
    pub(super) fn read_lists(&mut self, lines: &[String]) {
        let mut sections: Vec<(String, Vec<String>)> = Vec::new();
        for line in lines {
            let end = line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len());
            let (label, rest) = (fold(&line[..end]), line[end..].trim_start());
            let stands_alone = !rest.starts_with(char::is_alphabetic);
            if LISTS.contains(&&*label)
                || (stands_alone
                    && (LABELS.contains(&&*label) || Ability::from_label(&label).is_some()))
            {
                sections.push((label, vec![rest.trim_start_matches([':', ' ']).into()]));
            } else if let Some((_, own)) = sections.last_mut() {
                match own.last_mut().filter(|last| splits_a_power(last, line)) {
                    Some(last) => *last = format!("{last} {line}"),
                    None => own.push(line.clone()),
                }
            }
        }
        for (label, lines) in sections.into_iter().filter(|(label, _)| LISTS.contains(&&**label)) {
            let has_bullets = lines.iter().any(|line| line.starts_with(is_bullet));
            let lines = lines.iter().filter(|line| !has_bullets || line.starts_with(is_bullet));
            let items = lines.flat_map(|line| {
                line.split(|c: char| c != '-' && (is_bullet(c) || ",;".contains(c)))
            });
            let items = items.flat_map(|item| item.split(". "));
            for item in items.filter(|item| !item.trim_end().ends_with(':')) {
                let known = item
                    .split([':', '('])
                    .find_map(|part| KnownPower::named(part.trim_matches(['-', ' ', '.'])));
                let Some(name) = known.map(KnownPower::title).or_else(|| as_name(item)) else {
                    continue;
                };
                if label == "tags" {
                    self.heroic |= same_name(&name, "Heroic");
                } else if self.powers.len() < LONGEST_LIST - 1
                    && !self.powers.contains(&name)
                    && !fold(&name).starts_with("and tags")
                    && fold(&name) != "& tags"
                {
                    self.powers.push(name);
                }
            }
        }
    }
}

fn is_bullet(character: char) -> bool {
    "•●▪■◆◦·♦-".contains(character)
}

/// Whether a line ends inside the name of a known power, or before its grade.
fn splits_a_power(line: &str, next: &str) -> bool {
    let ends_an_item = |c: char| is_bullet(c) || ",;:.(".contains(c);
    let (start, end) = (line.rsplit(ends_an_item).next(), next.split(ends_an_item).next());
    let (start, end) = (start.unwrap_or_default().trim(), end.unwrap_or_default().trim());
    let has_its_grade =
        |own: KnownPower| own.source.values.is_empty() || own.source.values.contains(&own.grade);
    !start.is_empty()
        && !end.is_empty()
        && KnownPower::named(&format!("{start} {end}")).is_some_and(has_its_grade)
}
