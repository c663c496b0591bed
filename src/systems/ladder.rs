/// A list of named targets, or of named adjustments to one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ladder {
    pub(crate) name: &'static str,
    pub(crate) rungs: Rungs,
    /// Whether a rung adjusts the target from another ladder, where it would otherwise replace it.
    pub(crate) adjusts: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rungs {
    /// Name, value and hint.
    Named(&'static [(&'static str, i32, &'static str)]),
    /// Values for consecutive levels or ranks, from the one given.
    Numbered(i32, &'static [i32]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    pub(crate) name: String,
    pub(crate) value: i32,
    pub(crate) hint: &'static str,
}

impl Ladder {
    pub(crate) fn rungs(&self) -> Vec<Rung> {
        match self.rungs {
            Rungs::Named(rungs) => rungs
                .iter()
                .map(|&(name, value, hint)| Rung { name: name.into(), value, hint })
                .collect(),
            Rungs::Numbered(first, values) => (first..)
                .zip(values)
                .map(|(step, &value)| Rung {
                    name: format!("{} {}", self.name, crate::text::number(step)),
                    value,
                    hint: "",
                })
                .collect(),
        }
    }
}

/// The rung picked on each of a system's ladders.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Climb {
    picks: Vec<(usize, usize)>,
    target: Option<i32>,
}

impl Climb {
    /// The picks describe only the target that they led to: one typed since then stands alone.
    pub(crate) fn picked(&self, ladder: usize, target: Option<i32>) -> Option<usize> {
        self.picks.iter().find(|pick| pick.0 == ladder && self.target == target).map(|pick| pick.1)
    }

    /// Picks a rung, or clears a ladder, and gives the target that results.
    pub(crate) fn pick(
        &mut self,
        ladders: &[Ladder],
        ladder: usize,
        rung: Option<usize>,
        target: Option<i32>,
    ) -> Option<i32> {
        if self.target != target {
            self.picks.clear();
        }
        let value = |&(ladder, rung): &(usize, usize)| ladders[ladder].rungs()[rung].value;
        let adjustment = |picks: &[(usize, usize)]| {
            picks.iter().filter(|pick| ladders[pick.0].adjusts).map(value).sum::<i32>()
        };
        let mut start = target.map(|target| target - adjustment(&self.picks));

        let adjusts = ladders[ladder].adjusts;
        self.picks.retain(|pick| pick.0 != ladder && (adjusts || ladders[pick.0].adjusts));
        self.picks.extend(rung.map(|rung| (ladder, rung)));
        if !adjusts {
            start = rung.map(|rung| value(&(ladder, rung)));
        }
        self.target = start.map(|start| start + adjustment(&self.picks));
        self.target
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::System;

    fn climb(system: System, typed: Option<i32>, picks: &[(&str, &str)]) -> Option<i32> {
        let ladders = system.facts().ladders;
        let mut climb = Climb::default();
        picks.iter().fold(typed, |target, (ladder, rung)| {
            let ladder = ladders.iter().position(|other| other.name == *ladder).unwrap();
            let rung = ladders[ladder].rungs().iter().position(|other| other.name == *rung);
            climb.pick(ladders, ladder, rung, target)
        })
    }

    #[test]
    fn pathfinder_dcs_by_level_rank_and_training() {
        let values = |name| {
            let ladder =
                System::Pf2e.facts().ladders.iter().find(|ladder| ladder.name == name).unwrap();
            ladder.rungs().iter().map(|rung| rung.value).collect::<Vec<_>>()
        };
        // A level adds 1, and every third level 1 more; past 20 each adds 2.
        let by_level: Vec<_> = (0..=25)
            .map(|level| if level <= 20 { 14 + level + level / 3 } else { 2 * level })
            .collect();
        assert_eq!(values("Level"), by_level);
        assert_eq!(
            values("Spell rank"),
            (0..10).map(|rank| by_level[2 * rank + 1]).collect::<Vec<_>>()
        );
        assert_eq!(values("Simple DC"), [10, 15, 20, 30, 40]);
    }

    #[test]
    fn adjustments_add_once_each_in_any_order() {
        let picks = [
            ("Difficulty", "Hard"),
            ("Level", "Level 5"),
            ("Rarity", "Rare"),
            ("Difficulty", "Easy"),
        ];
        assert_eq!(climb(System::Pf2e, None, &picks), Some(20 + 5 - 2));
        assert_eq!(climb(System::Pf2e, None, &picks[..1]), None);
        assert_eq!(climb(System::Pf2e, Some(17), &picks[..1]), Some(19));
        assert_eq!(
            climb(System::Pf2e, Some(17), &[("Difficulty", "Hard"), ("Difficulty", "")]),
            Some(17)
        );
    }

    #[test]
    fn a_second_starting_ladder_replaces_the_first() {
        assert_eq!(
            climb(System::Pf2e, None, &[("Level", "Level 5"), ("Simple DC", "Master")]),
            Some(30)
        );
    }

    #[test]
    fn the_other_systems_have_their_own_steps() {
        assert_eq!(
            climb(System::D616, None, &[("Rank", "Rank 4"), ("Difficulty", "Ridiculous")]),
            Some(18)
        );
        assert_eq!(
            climb(System::D616, None, &[("Defense for a score of", "Defense for a score of −1")]),
            Some(9)
        );
        assert_eq!(climb(System::Open4e, None, &[("Difficulty", "Legendary")]), Some(25));
        assert_eq!(climb(System::Psr, None, &[("Mark", "Deific")]), Some(30));
    }
}
