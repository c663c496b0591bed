use serde::{Deserialize, Serialize};

use super::query::{Query, short, whole_number};
use super::{Link, LinkError, checked, options};
use crate::check::{Check, Modifier};
use crate::choice::{Choice, choices};
use crate::record::base36;
use crate::systems::System;

pub(super) const ROUTE: &str = "#/call";
pub(super) const ID_DIGITS: usize = 10;
const MOST_MODIFIERS: usize = 100;

choices! {
    pub(crate) enum Mode {
        Open = "Open",
        /// The player rolls, and only the GM knows the target.
        Hidden = "Hidden",
        /// The GM rolls, and the player sees nothing of it.
        Secret = "Secret",
    }
}

/// A GM's request for a roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    /// Random for a generated call. A hand-written one is known by its checksum.
    pub(crate) id: String,
    /// Whether a GM's device holds it, so that a reply has somewhere to go.
    pub(crate) takes_replies: bool,
    /// The stat, or alternatives with commas.
    pub(crate) check: String,
    pub(crate) label: String,
    pub(crate) mode: Mode,
    /// Read from a link, it has a target only if the call is open.
    pub(crate) situation: Check,
}

impl Call {
    pub(crate) fn new(system: System) -> Self {
        let situation = Check::blank(system);
        Self {
            id: String::new(),
            takes_replies: true,
            check: String::new(),
            label: String::new(),
            mode: Mode::Open,
            situation,
        }
    }

    pub(crate) fn system(&self) -> System {
        self.situation.rules.system()
    }

    pub(crate) fn alternatives(&self) -> Vec<String> {
        self.check
            .split(',')
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .map(String::from)
            .collect()
    }

    /// With the system's default target filled in, which a hidden target never takes.
    pub(crate) fn with_default(mut self) -> Self {
        let default = self.situation.rules.default_target().filter(|_| self.mode == Mode::Open);
        self.situation.target = self.situation.target.or(default);
        self
    }

    /// The call as a new use of it, which collects replies of its own.
    pub(crate) fn issue(&self, random: u64, now: u64) -> Result<StoredCall, LinkError> {
        let call = Self { id: base36(random, ID_DIGITS), ..self.clone() };
        Ok(StoredCall {
            link: call.to_fragment()?,
            target: self.situation.target,
            made: now,
            kept: false,
        })
    }

    pub(super) fn to_fragment(&self) -> Result<String, LinkError> {
        let mut query = Query::new(ROUTE);
        query.put("system", self.system().facts().code);
        query.put("check", &self.alternatives().join(","));
        match self.mode {
            Mode::Open => query.put(
                "target",
                &self.situation.target.map(|target| target.to_string()).unwrap_or_default(),
            ),
            mode => query.put("mode", &mode.label().to_ascii_lowercase()),
        }
        query.put("label", self.label.trim());
        for Modifier { value, kind, name, .. } in &self.situation.modifiers {
            let parts =
                [value.to_string(), kind.replace(',', " ").trim().into(), name.trim().into()];
            let used = parts.iter().rposition(|part| !part.is_empty()).unwrap_or(0);
            query.put("mod", &parts[..=used].join(","));
        }
        options::write(&self.situation.rules, &mut query);
        checked(query.finish(&self.id))
    }

    pub(super) fn from_query(query: &Query) -> Result<Self, LinkError> {
        let system = System::named(query.required("system")?)
            .ok_or(LinkError::Invalid("system", "must be pf2e, d616, psr or open4e"))?;
        let mode = options::choice(query, "mode")?.unwrap_or(Mode::Open);
        let mut situation = Check::new(options::read(system, query)?, 0);
        let id = query.text("id")?;
        if mode == Mode::Open {
            // A GM who made the call in the app and cleared the target meant there to be none.
            situation.target = query
                .number("target")?
                .or(situation.rules.default_target().filter(|_| id.is_empty()));
        }
        for text in query.all("mod") {
            let mut parts = text.splitn(3, ',').map(str::trim);
            let mut next = || short("mod", parts.next().unwrap_or_default());
            let value =
                whole_number("mod", next()?)?.ok_or(LinkError::Invalid("mod", "has no number"))?;
            let kind = next()?;
            situation.modifiers.push(Modifier::new(next()?, value, kind));
        }
        if situation.modifiers.len() > MOST_MODIFIERS {
            return Err(LinkError::Invalid("mod", "is given over 100 times"));
        }
        let call = Self {
            id: if id.is_empty() { query.checksum() } else { id.into() },
            takes_replies: !id.is_empty(),
            check: query.required("check")?.into(),
            label: query.text("label")?.into(),
            mode,
            situation,
        };
        if call.alternatives().is_empty() { Err(LinkError::Missing("check")) } else { Ok(call) }
    }
}

/// A call on the GM's device: the link that players get, and the target that may not be in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredCall {
    pub(crate) link: String,
    pub(crate) target: Option<i32>,
    /// In milliseconds since 1970.
    pub(crate) made: u64,
    /// It was prepared ahead, and each use of it is a new call.
    #[serde(default, skip_serializing_if = "crate::choice::is_default")]
    pub(crate) kept: bool,
}

impl StoredCall {
    /// The call as the GM knows it, target and all.
    pub(crate) fn call(&self) -> Option<Call> {
        let Ok(Link::Call(mut call)) = Link::read(&self.link) else { return None };
        call.situation.target = self.target;
        Some(call)
    }
}
