//! How a hit's amount came about, for the defenses that need more than the amount.

use std::fmt;

use super::defenses::Amount;
use super::hit::Hit;
use crate::text::{items, joined};

/// A hit holds it as text, so that carrying it takes no code that reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Working {
    Multiplied {
        /// What each point of the multiplier adds.
        step: i32,
        /// Before any reduction.
        multiplier: i32,
        /// The reduction that has been taken off already.
        reduction: i32,
    },
    /// What each type would come to if every die showed its top face.
    TopFaces(Vec<Amount>),
    /// The total of the check that dealt it.
    Check(i32),
}

impl Working {
    fn read(text: &str) -> Option<Self> {
        // A link can hold any number.
        let number = |text: &str| text.parse::<i16>().ok().map(i32::from);
        let amount = |text: &str| {
            let (value, kind) = text.split_once(' ').unwrap_or((text, ""));
            Some(Amount { kind: kind.into(), value: number(value)? })
        };
        match text.split_once(' ')? {
            ("times", rest) => {
                let numbers: Vec<_> = rest.split(' ').map(number).collect::<Option<_>>()?;
                let [step, multiplier, reduction] = numbers.try_into().ok()?;
                Some(Self::Multiplied { step, multiplier, reduction })
            }
            ("top", rest) => {
                items(rest, ',').map(amount).collect::<Option<_>>().map(Self::TopFaces)
            }
            ("check", total) => number(total).map(Self::Check),
            _ => None,
        }
    }
}

impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Multiplied { step, multiplier, reduction } => {
                write!(f, "times {step} {multiplier} {reduction}")
            }
            Self::TopFaces(amounts) => {
                let amount = |each: &Amount| joined(&[&each.value.to_string(), &each.kind], " ");
                write!(f, "top {}", Vec::from_iter(amounts.iter().map(amount)).join(","))
            }
            Self::Check(total) => write!(f, "check {total}"),
        }
    }
}

impl Hit {
    pub(crate) fn working(&self) -> Option<Working> {
        Working::read(&self.working)
    }

    pub(crate) fn worked(self, working: &Working) -> Self {
        Self { working: working.to_string(), ..self }
    }

    /// `highest` is the same hit as its dice's top faces would make it.
    pub(crate) fn with_top_faces(self, highest: &Self) -> Self {
        let amount = |part: super::HitPart| Amount { kind: part.kind.name, value: part.amount };
        let amounts = Vec::from_iter(highest.dealt().into_iter().map(amount));
        if amounts.is_empty() { self } else { self.worked(&Working::TopFaces(amounts)) }
    }
}
