//! The part of the state that survives a reload. `docs/app.md` describes the format.

use serde::{Deserialize, Serialize};

use super::{History, Pen, Place, Recent, Settings, Sheet, State};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    version: u32,
    board: History,
    /// Steps are not saved: the same puzzle gives the same steps again.
    #[serde(default)]
    place: Option<Place>,
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    recent: Recent,
    #[serde(default)]
    pen: Pen,
}

/// What the storage held when this tab last looked, and what another tab has put there since.
#[derive(Clone, Debug, PartialEq)]
pub struct Rewrite {
    pub before: Option<Saved>,
    pub after: Saved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Corrupt,
    Newer,
}

impl Saved {
    pub fn decode(json: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        match serde_json::from_str(json) {
            Ok(Header { version: VERSION }) => {
                serde_json::from_str(json).map_err(|_| Unreadable::Corrupt)
            }
            Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Corrupt),
        }
    }

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("saved state is plain data")
    }

    /// Puts a tab back where it was. The board of a tab that has saved since goes to Recent.
    pub fn with_board_of(mut self, tab: Option<Self>) -> Self {
        let Some(Self { board, place, pen, .. }) = tab else { return self };
        self.recent.swap(*self.board.present(), board.present());
        Self { board, place, pen, ..self }
    }

    /// Whether the work on a tab's board is neither here nor continued here.
    pub fn lacks(&self, state: &State) -> bool {
        let sheet = state.sheet();
        sheet.has_work() && !self.holds(sheet) && self.board.past().all(|past| past != *sheet)
    }

    fn holds(&self, sheet: &Sheet) -> bool {
        self.board.present() == sheet || self.recent.sheets().contains(sheet)
    }

    /// Oldest first.
    fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.recent.sheets().iter().rev().chain([self.board.present()])
    }
}

impl State {
    /// Makes another tab's changes in Recent, where its board is listed too. This board stays.
    pub(super) fn merge(&mut self, Rewrite { before, after }: &Rewrite) {
        for gone in before.iter().flat_map(Saved::sheets).filter(|sheet| !after.holds(sheet)) {
            self.recent.forget(gone);
        }
        for sheet in after.sheets() {
            if sheet != self.sheet() && before.as_ref().is_none_or(|before| !before.holds(sheet)) {
                self.recent.keep(*sheet);
            }
        }
        if before.as_ref().is_none_or(|before| before.settings != after.settings) {
            let earlier = std::mem::replace(&mut self.settings, after.settings.clone());
            self.follow_choices(&earlier.choices);
        }
    }

    pub fn to_saved(&self) -> Saved {
        Saved {
            version: VERSION,
            board: self.board.clone(),
            place: self.place(),
            recent: self.recent.clone(),
            pen: self.pen,
            settings: self.settings.clone(),
        }
    }
}

impl From<Saved> for State {
    fn from(Saved { board, place, settings, recent, pen, .. }: Saved) -> Self {
        let mut state = Self { board, settings, recent, pen, ..Self::default() };
        if let Some(place) = place {
            state.solve_then(place);
        }
        state
    }
}
