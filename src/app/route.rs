use crate::link::{Link, LinkError};

/// A screen, as the address's fragment names it.
#[derive(Clone, Debug)]
pub(super) enum Route {
    Play,
    Characters,
    /// With a character's id.
    Edit(String),
    Import,
    Dice,
    History,
    Gm,
    /// With the id of a call that this device sent.
    SentCall(String),
    Settings,
    Paste,
    Link(Result<Link, LinkError>),
    Unknown,
}

impl Route {
    pub(super) fn read(fragment: &str) -> Self {
        match Link::read(fragment) {
            Err(LinkError::NotALink) => {}
            link => return Self::Link(link),
        }
        let path = fragment
            .split('?')
            .next()
            .unwrap_or_default()
            .trim_matches(['#', '/'])
            .to_ascii_lowercase();
        match path.split_once('/').unwrap_or((&path, "")) {
            ("", _) => Self::Play,
            ("characters", _) => Self::Characters,
            ("edit", id) => Self::Edit(id.into()),
            ("import", _) => Self::Import,
            ("dice", _) => Self::Dice,
            ("history", _) => Self::History,
            ("gm", "") => Self::Gm,
            ("gm", id) => Self::SentCall(id.into()),
            ("settings", _) => Self::Settings,
            ("open", _) => Self::Paste,
            _ => Self::Unknown,
        }
    }

    /// The tab that it belongs under.
    pub(super) fn tab(&self) -> &'static str {
        match self {
            Self::Dice => "#/dice",
            Self::History => "#/history",
            Self::Gm | Self::SentCall(_) | Self::Link(Ok(Link::Reply(_))) => "#/gm",
            Self::Settings => "#/settings",
            Self::Play | Self::Characters | Self::Edit(_) | Self::Import => "#/",
            Self::Paste | Self::Link(_) | Self::Unknown => "",
        }
    }

    pub(super) fn title(&self) -> &'static str {
        match self {
            Self::Play => "Sheet",
            Self::Characters => "Characters",
            Self::Edit(_) => "Edit character",
            Self::Import => "Import from Pathbuilder",
            Self::Dice => "Dice tray",
            Self::History => "History",
            Self::Gm => "GM",
            Self::SentCall(_) => "Your call",
            Self::Settings => "Settings",
            Self::Paste => "Open a link",
            Self::Link(Ok(Link::Call(_))) => "A call for a roll",
            Self::Link(Ok(Link::Reply(_))) => "A player's reply",
            Self::Link(Ok(Link::Character(_))) => "A shared character",
            Self::Link(Err(_)) => "This link does not open",
            Self::Unknown => "No such page",
        }
    }
}
