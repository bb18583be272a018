use std::fmt;

use crate::model::GameId;

/// Every key starts with this.
pub const PREFIX: &str = "ninefold";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In localStorage: work that has yet to get keys of its own, such as all that of format 1.
    /// In sessionStorage: the tab's own copy.
    Bundle,
    /// That of the tab that saved last, which a new tab opens with.
    Board,
    Settings,
    Progress,
    Game(GameId),
    /// Text that could not be read is moved to the first of these that is free.
    Unreadable(u32),
}

impl Key {
    /// Text that has been set aside is never read again, so its key is not known here.
    pub fn read(key: &str) -> Option<Self> {
        Some(match key.strip_prefix(PREFIX)? {
            "" => Self::Bundle,
            ":board" => Self::Board,
            ":settings" => Self::Settings,
            ":progress" => Self::Progress,
            rest => Self::Game(rest.strip_prefix(":game:")?.to_owned().try_into().ok()?),
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bundle => f.write_str(PREFIX),
            Self::Board => write!(f, "{PREFIX}:board"),
            Self::Settings => write!(f, "{PREFIX}:settings"),
            Self::Progress => write!(f, "{PREFIX}:progress"),
            Self::Game(id) => write!(f, "{PREFIX}:game:{id}"),
            Self::Unreadable(number) => write!(f, "{PREFIX}-unreadable-{number}"),
        }
    }
}
