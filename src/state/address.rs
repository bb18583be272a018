//! The fragment of the page's address. `docs/app.md` describes it.

use ninefold_formats::{
    Format,
    fragment::{self, value},
    triples,
};

use super::{LabAction, Place, Sheet, State};

impl Sheet {
    pub fn link(&self) -> String {
        let mut link = Format::Link.write(&self.setup);
        if !self.notes.is_empty() {
            link += &format!("&n={}", triples::write(self.notes, ""));
        }
        if self.automatic != Self::from(self.setup).automatic {
            link += if self.automatic { "&auto=1" } else { "&auto=0" };
        }
        link
    }
}

fn is_same_puzzle(address: &str, sheet: &Sheet) -> bool {
    value(address, "p") == value(&sheet.link(), "p")
}

impl State {
    /// The fragment that leads back to what is shown.
    pub fn fragment(&self) -> String {
        match &self.study {
            Some(study) if study.is_practice() => format!("#practice={}", study.id),
            Some(study) => format!("#learn={}", study.id),
            None if self.lab.is_open => "#lab".to_owned(),
            None => self.sheet().link(),
        }
    }

    /// Whether a reloaded tab's own address holds something else than what was saved. If the saved
    /// board went on from there, that is the newer of the two.
    pub fn was_left_at(&self, address: &str) -> bool {
        let is_continued = is_same_puzzle(address, self.sheet())
            && self.board.past().any(|past| past.link() == address);
        address != self.fragment() && !is_continued
    }

    /// Goes Back or Forward. The puzzle may have been played on since the address was left.
    pub(super) fn return_to(&mut self, address: &str) {
        let mut sheets = std::iter::once(self.sheet()).chain(self.recent.sheets());
        let latest = sheets.find(|sheet| is_same_puzzle(address, sheet)).map(Sheet::link);
        let latest = latest.filter(|_| self.recent.find(address).is_none());
        self.follow_link(latest.as_deref().unwrap_or(address));
    }

    /// A link to the current step of the solution.
    pub fn step_link(&self) -> Option<String> {
        let walk = self.walk().filter(|walk| walk.solved.outcome().is_some())?;
        let Place::Step(index) = walk.place else { return None };
        Some(format!("{}&step={}", self.sheet().link(), index + 1))
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        // The browser has made the entry in its history already.
        let visits = self.visits;
        if let Some(id) = value(fragment, "learn") {
            self.open_study(id, None);
        } else if let Some(id) = value(fragment, "practice") {
            self.open_study(id, Some(1));
        } else if fragment == "#lab" {
            self.in_lab(LabAction::Open);
        } else if fragment == self.sheet().link() {
            self.back_to_puzzle();
        } else if let Some(index) = self.recent.find(fragment) {
            self.lab.is_open = false;
            self.take_up(index);
        } else if fragment.starts_with("#p=") {
            self.open_link(fragment);
        }
        self.visits = visits;
    }

    /// Returns whether the puzzle is on the board. The worker gets a link that is damaged or unusual.
    pub(super) fn open_link(&mut self, escaped: &str) -> bool {
        let link = &fragment::unescape(escaped);
        let Some(setup) = fragment::read_plain(link) else {
            self.ask_to_read(None, escaped.as_bytes());
            return false;
        };
        let Ok(notes) = triples::read(value(link, "n").unwrap_or_default()) else {
            self.problem = Some(
                "The pencil marks in this link are damaged. The board is unchanged.".to_owned(),
            );
            return false;
        };
        let plain = Sheet { notes, ..setup.into() };
        let preferred = plain.automatic || (self.settings.automatic_marks && !plain.has_work());
        let automatic = value(link, "auto").map_or(preferred, |flag| flag == "1");
        self.lab.is_open = false;
        self.load(Sheet { automatic, ..plain });
        self.complain_of_repeats();
        if let Some(step) = value(link, "step").and_then(|number| number.parse::<usize>().ok()) {
            self.solve_then(step.checked_sub(1).map_or(Place::Start, Place::Step));
        }
        true
    }
}
