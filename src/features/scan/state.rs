use ninefold_grid::{Cell, Digit};
use ninefold_protocol::{Corners, CountSolutions, Scan, ScanResult};
use ninefold_step::sentence;

use super::reading::{Content, Reading};
use crate::{
    model::{Dialog, Event, KeyPress, Model},
    store::{Command, Failure, Feature},
};

const FIRST_CORNERS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];
const DRAG: &str = "Drag each handle to a corner of the grid, or move it with the arrow keys.";
const STOPPED: &str = "The picture reader stopped, or could not be loaded; please try again.";

pub struct Scanner {
    /// The picture's address in the page.
    picture: String,
    stage: Stage,
    /// The picture's grids, the likeliest first.
    readings: Vec<Reading>,
    chosen: usize,
    corners: Corners,
    cursor: Cell,
}

impl Default for Scanner {
    fn default() -> Self {
        Self {
            picture: String::new(),
            stage: Stage::Closed,
            readings: Vec::new(),
            chosen: 0,
            corners: FIRST_CORNERS,
            cursor: Cell::at(0, 0),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Closed,
    Scanning,
    /// The user shows where the grid is, perhaps after the scanner has said why it missed it.
    Adjusting {
        problem: Option<String>,
    },
    Checking,
}

#[derive(Clone)]
pub enum Action {
    Begin {
        picture: String,
    },
    Scanned(Result<ScanResult, Failure>),
    Counted(Result<u32, Failure>),
    /// Turns to one of the picture's grids.
    Choose(usize),
    Select(Cell),
    Write(Option<Digit>),
    /// Makes the selected digit a clue, or the player's.
    SetClue(bool),
    /// Takes the selected cell as it is, and goes to the next doubtful one.
    Confirm,
    UseMarks(bool),
    Adjust,
    MoveCorner(usize, [f32; 2]),
    ReadAgain,
    StopAdjusting,
    Accept,
    AcceptAndHint,
    Close,
}

impl Feature for Scanner {
    type Action = Action;

    const DIALOG: Option<Dialog> = Some(Dialog::Scan);

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        let cursor = self.cursor;
        let is_checking = self.stage == Stage::Checking;
        match (action, self.readings.get_mut(self.chosen).filter(|_| is_checking)) {
            (Action::Begin { picture }, _) => {
                *self = Self { picture, ..Self::default() };
                model.messages.set_problem(None);
                return self.scan(None, model);
            }
            (Action::Scanned(result), _) => return self.take(result, model),
            (Action::Counted(count), Some(reading)) => reading.solutions = count.ok(),
            (Action::Choose(index), _) => return self.check(index),
            (Action::Select(cell), _) => self.cursor = cell,
            (Action::Write(digit), Some(reading)) => {
                reading.write(cursor, digit);
                return count_solutions(reading);
            }
            (Action::SetClue(is_clue), Some(reading)) => {
                reading.set_clue(cursor, is_clue);
                return count_solutions(reading);
            }
            (Action::Confirm, Some(reading)) => {
                reading.confirm(cursor);
                let doubtful = reading.doubtful();
                let next = doubtful.iter().find(|&cell| cell > cursor).or(doubtful.first());
                self.cursor = next.unwrap_or(cursor);
            }
            (Action::UseMarks(uses_marks), Some(reading)) => reading.uses_marks = uses_marks,
            (Action::Adjust, Some(reading)) => {
                self.corners = reading.corners;
                self.adjust(None, model);
            }
            (Action::MoveCorner(index, place), _) => {
                self.corners[index] = place.map(|share| share.clamp(0.0, 1.0));
            }
            (Action::ReadAgain, _) => return self.scan(Some(self.corners), model),
            (Action::StopAdjusting, _) => {
                model.show_dialog(Some(Dialog::Scan));
                return self.check(self.chosen);
            }
            (Action::Accept | Action::AcceptAndHint, Some(reading))
                if model.lab_part().is_some() =>
            {
                model.bring_to_lab(vec![reading.setup()]);
                model.show_dialog(None);
            }
            (Action::Accept, Some(reading)) => model.load_puzzle(reading.setup()),
            (Action::AcceptAndHint, Some(reading)) => {
                model.load_puzzle(reading.setup());
                model.raise(Event::HintWanted);
            }
            (Action::Close, _) => {
                *self = Self::default();
                return vec![Command::CancelJob];
            }
            // A second press, which came after its stage had gone.
            (_, None) => {}
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match event {
            Event::PictureOpened(picture) => Some(Action::Begin { picture: picture.clone() }),
            Event::DialogChanged => match model.dialog() {
                Some(Dialog::Corners) => None,
                Some(Dialog::Scan) => (self.is_adjusting() && !self.readings.is_empty())
                    .then_some(Action::StopAdjusting),
                _ => Some(Action::Close),
            },
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, _: &Model) -> Option<Action> {
        let reading = self.reading()?;
        // In reading order, so that one key goes through every cell.
        let ahead = |by| Action::Select(Cell::from_index((self.cursor.index() + by) % 81));
        Some(match press.name.as_str() {
            "arrowright" => ahead(1),
            "arrowleft" => ahead(80),
            "arrowdown" => ahead(9),
            "arrowup" => ahead(72),
            "0" | "." | "delete" | "backspace" => Action::Write(None),
            "c" => Action::SetClue(!matches!(reading.content(self.cursor), Content::Clue(_))),
            "h" => Action::AcceptAndHint,
            "enter" if press.is_on_board && reading.doubtful().is_empty() => Action::Accept,
            "enter" if press.is_on_board => Action::Confirm,
            _ => Action::Write(Some(press.digit()?)),
        })
    }
}

impl Scanner {
    pub(super) fn picture(&self) -> &str {
        &self.picture
    }

    pub(super) fn corners(&self) -> Corners {
        self.corners
    }

    pub(super) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(super) fn grid_count(&self) -> usize {
        self.readings.len()
    }

    pub(super) fn chosen(&self) -> usize {
        self.chosen
    }

    pub(super) fn is_adjusting(&self) -> bool {
        matches!(self.stage, Stage::Adjusting { .. })
    }

    /// The one that is being checked.
    pub(super) fn reading(&self) -> Option<&Reading> {
        self.readings.get(self.chosen).filter(|_| self.stage == Stage::Checking)
    }

    pub(super) fn advice(&self) -> String {
        match &self.stage {
            Stage::Closed => String::new(),
            Stage::Scanning => "Reading the picture…".to_owned(),
            Stage::Adjusting { problem: None } => DRAG.to_owned(),
            Stage::Adjusting { problem: Some(problem) } => format!("{problem} {DRAG}"),
            Stage::Checking => self.reading().map(Reading::advice).unwrap_or_default(),
        }
    }

    fn scan(&mut self, corners: Option<Corners>, model: &mut Model) -> Vec<Command<Action>> {
        self.stage = Stage::Scanning;
        model.show_dialog(Some(Dialog::Scan));
        vec![Command::ask(Scan { corners }, Action::Scanned)]
    }

    /// Back and Escape lead from here to the reading, if there is one, so its corrections last.
    fn adjust(&mut self, problem: Option<String>, model: &mut Model) {
        self.stage = Stage::Adjusting { problem };
        if !self.readings.is_empty() {
            model.show_dialog(Some(Dialog::Corners));
        }
    }

    fn check(&mut self, index: usize) -> Vec<Command<Action>> {
        let Some(reading) = self.readings.get(index) else { return Vec::new() };
        (self.stage, self.chosen) = (Stage::Checking, index);
        self.cursor = reading.doubtful().first().unwrap_or(self.cursor);
        count_solutions(reading)
    }

    fn take(
        &mut self,
        result: Result<ScanResult, Failure>,
        model: &mut Model,
    ) -> Vec<Command<Action>> {
        let (problem, is_picture_sound) = match result {
            Ok(ScanResult::Found(grids)) if self.readings.is_empty() => {
                self.readings = grids.into_iter().map(Reading::from).collect();
                return self.check(0);
            }
            Ok(ScanResult::Found(grids)) => {
                grids.into_iter().for_each(|grid| self.take_again(grid.into()));
                return self.check(self.chosen);
            }
            Ok(ScanResult::Missed(cause)) => (sentence(&cause), true),
            Err(Failure::Refused(cause)) => (sentence(&cause), false),
            Err(Failure::Stopped) => (STOPPED.to_owned(), !self.readings.is_empty()),
        };
        if is_picture_sound {
            self.adjust(Some(problem), model);
        } else {
            model.show_dialog(None);
            model.messages.complain(problem);
        }
        Vec::new()
    }

    /// Corrections carry over to a new reading of their grid, and otherwise keep the old one alive.
    fn take_again(&mut self, mut new: Reading) {
        let old = &mut self.readings[self.chosen];
        if old.resembles(&new) || old.is_untouched() {
            new.take_corrections(old);
            *old = new;
        } else {
            self.chosen = self.readings.len();
            self.readings.push(new);
        }
    }
}

fn count_solutions(reading: &Reading) -> Vec<Command<Action>> {
    vec![Command::ask(CountSolutions { clues: reading.setup().givens() }, Action::Counted)]
}
