//! A rule's condition in plain words: "against poison", "to Recall Knowledge".

use super::when::{Test, When};
use crate::text::{bare_name, capitalised, joined};

const SMALL_WORDS: [&str; 5] = ["a", "an", "the", "in", "of"];

/// Words that alternatives can share a start and an end of: "against plant or animal targets".
struct Phrase(&'static str, String, &'static str);

struct Asking<'a> {
    /// The roll is a save or the number a defense, so an action or a trait is another's.
    is_defense: bool,
    /// A switch that only repeats one of these names needs no words.
    names: &'a [String],
}

impl When {
    pub(crate) fn in_words(&self, is_defense: bool, names: &[String]) -> String {
        let asking = Asking { is_defense, names };
        self.test.as_ref().map(|test| asking.phrase(test).whole()).unwrap_or_default()
    }
}

impl Phrase {
    fn whole(&self) -> String {
        joined(&[self.0, &self.1, self.2], " ")
    }

    fn plain(words: String) -> Self {
        Self("", words, "")
    }
}

impl Asking<'_> {
    fn phrase(&self, test: &Test) -> Phrase {
        match test {
            Test::Fact(name) => self.fact(name),
            Test::Within(_, name, range) => match (*range.start(), *range.end()) {
                (i32::MIN, most) if name.ends_with("distance") => {
                    Phrase("within", most.to_string(), "feet")
                }
                (i32::MIN, most) => Phrase("if", format!("{} is at most {most}", words(name)), ""),
                (least, i32::MAX) => {
                    Phrase("if", format!("{} is {least} or more", words(name)), "")
                }
                (value, _) => Phrase("if", format!("{} is {value}", words(name)), ""),
            },
            Test::Not(test) => match self.phrase(test) {
                Phrase("if", words, end) => Phrase("unless", words, end),
                phrase => Phrase("not", phrase.whole(), ""),
            },
            Test::All(parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.phrase(part).whole()).collect();
                Phrase::plain(joined(&Vec::from_iter(parts.iter().map(String::as_str)), ", "))
            }
            Test::Any(parts) => either(parts.iter().map(|part| self.phrase(part)).collect()),
        }
    }

    fn fact(&self, name: &str) -> Phrase {
        if name.contains(' ') {
            return Phrase::plain(name.into());
        }
        let against = |otherwise| if self.is_defense { "against" } else { otherwise };
        let Some((subject, rest)) = name.split_once(':') else {
            return Phrase(against("if"), words(name), "");
        };
        let last = words(last_part(rest));
        match subject {
            "once" | "both" if self.names.contains(&bare_name(rest)) => {
                Phrase::plain(String::new())
            }
            "once" | "both" => Phrase::plain(last),
            "action" => Phrase(against("to"), titled(&words(rest)), ""),
            "target" | "origin" if rest.starts_with("mark:") => Phrase("against your", last, ""),
            "target" => Phrase("against", last, "targets"),
            "origin" | "against" => Phrase("against", last, ""),
            "inflicts" => Phrase("against being", last, ""),
            "terrain" => Phrase("in", last, "terrain"),
            "lighting" | "environment" => Phrase("in", last, ""),
            "with" | "weapon" => Phrase(against("with"), last, ""),
            "you" | "self" if rest.starts_with("effect:") => Phrase("under", titled(&last), ""),
            "you" | "self" => Phrase("if you are", last, ""),
            "feat" => Phrase("with", titled(&last), ""),
            "on" => Phrase("on", last, ""),
            "companion" => Phrase::plain("if it is on your companion".into()),
            _ => Phrase("with", words(name), ""),
        }
    }
}

fn either(phrases: Vec<Phrase>) -> Phrase {
    let listed = |mut parts: Vec<String>| {
        parts.dedup();
        let last = parts.pop().unwrap_or_default();
        joined(&[&parts.join(", "), &last], " or ")
    };
    let as_one = |alike: &[Phrase]| {
        Phrase(alike[0].0, listed(alike.iter().map(|each| each.1.clone()).collect()), alike[0].2)
    };
    let mut groups: Vec<_> =
        phrases.chunk_by(|a, b| (a.0, a.2) == (b.0, b.2)).map(as_one).collect();
    match groups.len() {
        1 => groups.remove(0),
        _ => Phrase::plain(listed(groups.iter().map(Phrase::whole).collect())),
    }
}

/// `hands-held:1` keeps both of its parts.
fn last_part(name: &str) -> &str {
    let is_counted = name.ends_with(|last: char| last.is_ascii_digit());
    let start = name.rmatch_indices(':').nth(usize::from(is_counted));
    start.map_or(name, |(at, _)| &name[at + 1..])
}

pub(super) fn words(name: &str) -> String {
    name.replace(['-', ':'], " ").replace("off guard", "off-guard")
}

/// As the names of actions are written: "Make an Impression".
pub(crate) fn titled(words: &str) -> String {
    let word = |word| if SMALL_WORDS.contains(&word) { word.into() } else { capitalised(word) };
    capitalised(&Vec::from_iter(words.split([' ', '-']).map(word)).join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn conditions_read_as_a_player_would_say_them() {
        for (text, is_defense, words) in [
            ("poison", true, "against poison"),
            ("fear | emotion | death", true, "against fear, emotion or death"),
            ("action:shove | inflicts:prone", true, "against Shove or against being prone"),
            ("action:make-an-impression & once:bon-mot", false, "to Make an Impression"),
            ("target:trait:plant | target:trait:animal", false, "against plant or animal targets"),
            ("action:seek & target:distance<=30", false, "to Seek, within 30 feet"),
            ("target:mark:hunted-prey", false, "against your hunted prey"),
            ("!playing", false, "unless playing"),
            ("against undead", false, "against undead"),
        ] {
            assert_eq!(When::typed(text).in_words(is_defense, &["bonmot".into()]), words);
        }
    }
}
