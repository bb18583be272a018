use std::sync::Arc;

use ninefold_grid::{Cell, CellSet, Digit, Grid};
use ninefold_protocol::{Corners, Scan, ScanResult, ScannedGrid};
use ninefold_step::{counted, sentence};

use crate::{
    model::{Dialog, Event, KeyPress, Model},
    store::{Command, Failure, Feature},
};

const FIRST_CORNERS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

pub struct Scanner {
    /// The picture's address in the page.
    picture: String,
    corners: Corners,
    stage: Stage,
    cursor: Cell,
}

impl Default for Scanner {
    fn default() -> Self {
        let cursor = Cell::at(0, 0);
        Self { picture: String::new(), corners: FIRST_CORNERS, stage: Stage::Closed, cursor }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Closed,
    Scanning,
    /// The user shows where the grid is, perhaps after the scanner has said why it missed it.
    Adjusting {
        problem: Option<String>,
    },
    Checking(Reading),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub grid: Grid,
    pub doubtful: CellSet,
    /// Unknown once the user has changed a digit.
    is_proper: Option<bool>,
    /// A PNG file.
    pub flattened: Arc<Vec<u8>>,
}

#[derive(Clone)]
pub enum Action {
    Begin {
        picture: String,
    },
    Scanned(Result<ScanResult, Failure>),
    Select(Cell),
    /// Also confirms a doubtful cell.
    Write(Option<Digit>),
    Adjust,
    MoveCorner(usize, [f32; 2]),
    ReadAgain,
    Accept,
    Close,
}

impl Feature for Scanner {
    type Action = Action;

    const DIALOG: Option<Dialog> = Some(Dialog::Scan);

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match (action, &mut self.stage) {
            (Action::Begin { picture }, _) => {
                *self = Self { picture, ..Self::default() };
                model.messages.set_problem(None);
                model.show_dialog(Some(Dialog::Scan));
                return self.scan(None);
            }
            (Action::Scanned(result), _) => self.take(result, model),
            (Action::Select(cell), _) => self.cursor = cell,
            (Action::Write(digit), Stage::Checking(reading)) => {
                if std::mem::replace(&mut reading.grid[self.cursor], digit) != digit {
                    reading.is_proper = None;
                }
                reading.doubtful.remove(self.cursor);
            }
            (Action::Adjust, _) => self.stage = Stage::Adjusting { problem: None },
            (Action::MoveCorner(index, place), _) => {
                self.corners[index] = place.map(|share| share.clamp(0.0, 1.0));
            }
            (Action::ReadAgain, _) => return self.scan(Some(self.corners)),
            (Action::Accept, Stage::Checking(reading)) => {
                model.show_dialog(None);
                model.load_puzzle(reading.grid.into());
            }
            (Action::Write(_) | Action::Accept, _) => {}
            (Action::Close, _) => {
                *self = Self::default();
                return vec![Command::CancelJob];
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match event {
            Event::PictureOpened(picture) => Some(Action::Begin { picture: picture.clone() }),
            Event::DialogChanged if model.dialog() != Self::DIALOG => Some(Action::Close),
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, _: &Model) -> Option<Action> {
        self.reading()?;
        // In reading order, so that one key goes through every cell.
        let ahead = |by| Action::Select(Cell::from_index((self.cursor.index() + by) % 81));
        Some(match press.name.as_str() {
            "arrowright" => ahead(1),
            "arrowleft" => ahead(80),
            "arrowdown" => ahead(9),
            "arrowup" => ahead(72),
            "0" | "." | "delete" | "backspace" => Action::Write(None),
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

    pub(super) fn is_adjusting(&self) -> bool {
        matches!(self.stage, Stage::Adjusting { .. })
    }

    pub(super) fn reading(&self) -> Option<&Reading> {
        match &self.stage {
            Stage::Checking(reading) => Some(reading),
            _ => None,
        }
    }

    pub(super) fn advice(&self) -> String {
        const DRAG: &str =
            "Drag each handle to a corner of the grid, or move it with the arrow keys.";
        match &self.stage {
            Stage::Closed => String::new(),
            Stage::Scanning => "Reading the picture…".to_owned(),
            Stage::Adjusting { problem: None } => DRAG.to_owned(),
            Stage::Adjusting { problem: Some(problem) } => format!("{problem} {DRAG}"),
            Stage::Checking(reading) => reading.advice(),
        }
    }

    fn scan(&mut self, corners: Option<Corners>) -> Vec<Command<Action>> {
        self.stage = Stage::Scanning;
        vec![Command::ask(Scan { corners }, Action::Scanned)]
    }

    fn take(&mut self, result: Result<ScanResult, Failure>, model: &mut Model) {
        match result {
            Ok(ScanResult::Found(ScannedGrid {
                grid,
                doubtful,
                is_proper,
                corners,
                flattened,
            })) => {
                self.cursor = doubtful.first().unwrap_or(self.cursor);
                self.corners = corners;
                let flattened = Arc::new(flattened);
                self.stage = Stage::Checking(Reading {
                    grid,
                    doubtful,
                    is_proper: Some(is_proper),
                    flattened,
                });
            }
            Ok(ScanResult::Missed(cause)) => {
                self.stage = Stage::Adjusting { problem: Some(sentence(&cause)) };
            }
            Err(failure) => {
                model.show_dialog(None);
                model.messages.complain(match failure {
                    Failure::Refused(cause) => sentence(&cause),
                    Failure::Stopped => {
                        "The picture reader stopped, or could not be loaded; please try again."
                            .into()
                    }
                });
            }
        }
    }
}

impl Reading {
    fn advice(&self) -> String {
        let verdict = match self.is_proper {
            Some(true) => "As read, the puzzle has one solution. ",
            Some(false) => {
                "As read, the puzzle does not have one solution, so something is probably misread. "
            }
            None => "",
        };
        match self.doubtful.len() {
            0 => format!("{verdict}Compare it with the picture."),
            count => format!("{verdict}Check the {} with a question mark.", counted(count, "cell")),
        }
    }
}
