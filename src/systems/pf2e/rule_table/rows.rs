//! From the table's rows to an excerpt's. What the engine cannot play marks the copy as partial.

use super::facts::{Context, choice_subject, condition};
use super::selectors::{Reach, reach};
use super::{EFFECTS, STANCE};
use crate::rules::{Excerpt, ONCE, PARTIAL, names_damage};
use crate::text::{fact_name, has_word, joined};

const BONUS_TYPES: [&str; 3] = ["circumstance", "status", "item"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub(super) name: &'a str,
    pub(super) is_stance: bool,
    pub(super) kind: &'a str,
    pub(super) gives: &'a str,
    on: &'a str,
    marks: &'a str,
    value: &'a str,
    when: &'a str,
    lasts: &'a str,
}

impl<'a> Row<'a> {
    pub(super) fn read(line: &'a str) -> Option<Self> {
        let mut cells = line.split('\t');
        let [name, kind, gives, on, marks, value, when, lasts] =
            std::array::from_fn(|_| cells.next());
        let (is_stance, name) = (name?.starts_with(STANCE), name?.trim_start_matches(STANCE));
        let (kind, gives, on, marks) = (kind?, gives?, on?, marks?);
        Some(Self {
            name,
            is_stance,
            kind,
            gives,
            on,
            marks,
            value: value?,
            when: when?,
            lasts: lasts?,
        })
    }

    pub(super) fn is_of_own_strike(&self) -> bool {
        self.gives == "strike" || self.on.starts_with("own-")
    }

    /// As facts have it. A few rows have a placeholder for the name.
    fn strike_name(&self) -> String {
        let name = if self.on.ends_with("label") {
            self.name.trim_end_matches(" Stance")
        } else {
            self.on
        };
        fact_name(name.trim_start_matches("instinct-"))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holding {
    Owned,
    /// An effect that is part of a sheet.
    Switched,
    /// An effect that brings its rules to a creature, and so cannot add a stat to it.
    Carried,
}

pub(super) struct Copier {
    name: String,
    holding: Holding,
    rows: Vec<String>,
    is_partial: bool,
}

impl Copier {
    pub(super) fn owned(name: &str, rows: &[Row]) -> Self {
        Self::new(name, rows, Holding::Owned)
    }

    pub(super) fn effect(name: &str, rows: &[Row]) -> Self {
        Self::new(name, rows, Holding::Switched)
    }

    pub(super) fn carried(name: &str, rows: &[Row]) -> Self {
        let mut copier = Self::new(name, rows, Holding::Carried);
        let first = rows.first().filter(|row| EFFECTS.contains(&row.kind));
        copier.rows.extend(first.map(|row| format!("kind,{}", row.kind)));
        copier.rows.extend(first.filter(|row| row.is_stance).map(|_| "mark,one-of:stance".into()));
        copier
    }

    pub(super) fn switched_by_owner(&mut self, is_stance: bool) {
        self.rows.push("kind,action".into());
        if is_stance {
            self.rows.retain(|row| !row.starts_with("lasts,"));
            self.rows.extend(["lasts,fight", "mark,one-of:stance"].map(String::from));
        }
    }

    fn new(name: &str, rows: &[Row], holding: Holding) -> Self {
        let mut copier = Self { name: name.into(), holding, rows: Vec::new(), is_partial: false };
        let source = fact_name(rows.first().map_or(name, |row| row.name));
        let strikes = rows.iter().filter(|row| row.gives == "strike").map(Row::strike_name);
        let mut own: Vec<_> = strikes.collect();
        own.extend(own.is_empty().then(|| source.clone()));
        for row in rows {
            copier.is_partial |= copier.copy(row, &source, &own).is_none();
        }
        let subject = choice_subject(rows.iter().map(|row| row.when));
        copier.rows.extend(subject.map(|subject| format!("mark,choose:{subject}")));
        if holding != Holding::Owned {
            let lasts = rows.iter().map(|row| row.lasts).find(|lasts| !lasts.is_empty());
            copier.rows.extend(lasts.map(|lasts| format!("lasts,{lasts}")));
            let is_makers = rows.iter().any(|row| row.value.starts_with("maker "));
            copier.rows.extend(is_makers.then(|| "mark,by-maker".into()));
        }
        copier
    }

    pub(super) fn finish(mut self) -> Excerpt {
        self.rows.extend(self.is_partial.then(|| format!("mark,{PARTIAL}")));
        Excerpt::new(&self.name, self.rows)
    }

    /// `None` where some or all of the row is left out. `own` names the source's own strikes.
    fn copy(&mut self, row: &Row, source: &str, own: &[String]) -> Option<()> {
        let context = Context { source, own, on: row.on, is_of_a_strike: false };
        let value = self.value(row)?;
        match row.gives {
            "modifier" | "dice" | "degree" | "roll-twice" | "attack-penalty" => {
                return self.copy_for_rolls(row, &value, context);
            }
            "critical-specialization" => {
                let when = condition(row.when, Context { is_of_a_strike: true, ..context })?;
                self.push([row.gives, "strike-damage", "", "", &when]);
            }
            "resistance" | "weakness" | "immunity" => {
                let when = condition(row.when, context)?;
                self.push([row.gives, row.on, &defense_note(row.marks), &value, &when]);
            }
            "temporary-hp" if self.holding != Holding::Owned => {
                self.push([row.gives, "", "", &value, &condition(row.when, context)?]);
                return row.marks.is_empty().then_some(());
            }
            "fast-healing" | "regeneration" => {
                self.push(["fast-healing", "", "", &value, &condition(row.when, context)?]);
                return (row.gives == "fast-healing").then_some(());
            }
            "strike" if self.holding == Holding::Owned => {
                let (dice, kind) = row.value.split_once(' ')?;
                let (count, sides) = dice.split_once('d')?;
                let marks = joined(&[row.marks, &format!("d{sides} type:{kind}")], " ");
                self.push([
                    row.gives,
                    &row.strike_name(),
                    &marks,
                    count,
                    &condition(row.when, context)?,
                ]);
            }
            _ => return None,
        }
        Some(())
    }

    fn value(&self, row: &Row) -> Option<String> {
        let is_owned = self.holding == Holding::Owned;
        Some(match row.value.split_once(' ') {
            Some(("rank", steps))
                if is_owned || (row.kind != "spell" && row.on.contains("spell-")) =>
            {
                format!("with:rank {steps}")
            }
            Some(("maker", steps)) if self.holding != Holding::Carried => format!("level {steps}"),
            Some(("value", _)) if is_owned => return None,
            Some(("maker", steps)) => format!("value {steps}"),
            _ => row.value.into(),
        })
    }

    fn copy_for_rolls(&mut self, row: &Row, value: &str, context: Context) -> Option<()> {
        // Nothing that is owned is used up, so the player says when it is used.
        let is_asked = self.holding == Holding::Owned && has_word(row.marks, "once");
        let switch = if is_asked { format!("{ONCE}{}", context.source) } else { String::new() };
        let marks: Vec<_> =
            row.marks.split_whitespace().filter(|mark| !is_asked || *mark != "once").collect();
        let (reaches, mut is_whole) = reach(row.on, context.own);
        is_whole &= !(self.holding == Holding::Carried && row.on.contains("-dc"));
        for Reach { on, only } in reaches {
            let is_of_damage = on.split(' ').any(names_damage);
            let is_of_a_strike = is_of_damage || on.contains("attack");
            let keen = row.when.split(" & ").filter(|part| !part.ends_with("natural:19"));
            let keen = Vec::from_iter(keen).join(" & ");
            let is_keen = row.gives == "degree" && keen != row.when;
            let when = condition(
                if is_keen { &keen } else { row.when },
                Context { is_of_a_strike, ..context },
            )?;
            let when = all_of(&[&only, &when, &switch]);
            let is_bonus_mark = |mark: &&str| BONUS_TYPES.contains(mark) || *mark == "once";
            let marks_but = |is_left_out: &dyn Fn(&&str) -> bool| {
                Vec::from_iter(marks.iter().copied().filter(|mark| !is_left_out(mark))).join(" ")
            };
            let of_bonus = marks_but(&|mark| !is_bonus_mark(mark));
            match row.gives {
                // A flat amount with a type is a part of its own.
                "modifier" if is_of_damage && !marks.iter().all(is_bonus_mark) => {
                    self.push([
                        "dice",
                        &on,
                        &marks_but(&|mark| BONUS_TYPES.contains(mark)),
                        value,
                        &when,
                    ]);
                }
                "modifier" => self.push([row.gives, &on, &of_bonus, value, &when]),
                "degree" if is_keen => self.push(["setting", &on, "", "keen", &when]),
                "degree" => {
                    for step in degree_steps(value) {
                        is_whole &= step.is_some();
                        step.into_iter()
                            .for_each(|step| self.push([row.gives, &on, &of_bonus, step, &when]));
                    }
                }
                _ => self.push([row.gives, &on, &marks.join(" "), value, &when]),
            }
        }
        is_whole.then_some(())
    }

    fn push(&mut self, cells: [&str; 5]) {
        self.rows.push(cells.join(","));
    }
}

/// In the words of the check's own adjustments. `None` is one that it lacks.
pub(crate) fn degree_steps(value: &str) -> Vec<Option<&'static str>> {
    if value.split(' ').filter(|step| step.ends_with("better")).count() == 3 {
        return vec![Some("any:one-degree-better")];
    }
    let step = |step| match step {
        "success:one-degree-better" | "success:to-critical-success" => {
            Some("success:one-degree-better")
        }
        "critical-failure:one-degree-better" | "critical-failure:to-failure" => {
            Some("critical-failure:one-degree-better")
        }
        "any:one-degree-better" => Some("any:one-degree-better"),
        "any:one-degree-worse" => Some("any:one-degree-worse"),
        _ => None,
    };
    let steps: Vec<_> = value.split(' ').map(step).collect();
    // Half of a change of degrees could be better or worse than the whole.
    if steps.contains(&None) { vec![None] } else { steps }
}

/// As a stat block would note it: "except force or vitality; double vs non-magical".
fn defense_note(marks: &str) -> String {
    let listed = |start: &str, words: &str| {
        let names: Vec<_> = marks.split(' ').filter_map(|mark| mark.strip_prefix(start)).collect();
        if names.is_empty() { String::new() } else { format!("{words} {}", names.join(" or ")) }
    };
    joined(&[&listed("except:", "except"), &listed("double:", "double vs")], "; ")
}

fn all_of(parts: &[&str]) -> String {
    let parts: Vec<_> = parts.iter().filter(|part| !part.is_empty()).collect();
    let bracketed = |part: &&&str| {
        if parts.len() > 1 && part.contains('|') { format!("({part})") } else { part.to_string() }
    };
    Vec::from_iter(parts.iter().map(bracketed)).join(" & ")
}
