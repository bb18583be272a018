use serde::{Deserialize, Serialize};

use crate::model::{GameId, Panel};

/// What the app leaves with an entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub fragment: String,
    /// Its game may have been played on since the fragment was written.
    pub game: Option<GameId>,
    /// A panel gets an entry of its own, so that Back can close it.
    pub panel: Option<Panel>,
    /// One more than the entry's before it. A browser does not say which way it has gone.
    pub index: i32,
}

impl Entry {
    /// The first release recorded just the fragment.
    pub fn read(record: String) -> Self {
        serde_json::from_str(&record).unwrap_or(Self { fragment: record, ..Self::default() })
    }

    pub fn record(&self) -> String {
        serde_json::to_string(self).expect("an entry is plain data")
    }
}
