//! Checking what was read from a picture, before it goes on the board.

use ninefold_grid::{Cell, CellSet, Digit, Grid};

use super::{Dialog, State, sentence};

/// Each corner's x and y, as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, Debug, PartialEq)]
pub struct Scan {
    /// The picture's address in this page.
    pub photo: String,
    /// Present while the scanner should be at work: the corners to read within, if any.
    pub order: Option<Option<Corners>>,
    pub corners: Corners,
    pub is_adjusting: bool,
    pub reading: Option<Reading>,
    pub problem: Option<String>,
    pub cursor: Cell,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub grid: Grid,
    pub doubtful: CellSet,
    /// Unknown once the user has changed a digit.
    pub is_proper: Option<bool>,
    pub flattened: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScanAction {
    Begin(String),
    Read(Box<Reading>, Corners),
    /// The picture is sound, and the user may show where the grid is.
    Missed(String),
    Refused(String),
    Select(Cell),
    /// Also confirms a doubtful cell.
    Write(Option<Digit>),
    Adjust,
    MoveCorner(usize, [f32; 2]),
    ReadAgain,
    Accept,
}

impl Scan {
    pub fn advice(&self) -> String {
        let Some(reading) =
            self.reading.as_ref().filter(|_| !self.is_adjusting && self.order.is_none())
        else {
            let task = "Drag each handle to a corner of the grid, or move it with the arrow keys.";
            return match (&self.order, &self.problem) {
                (Some(_), _) => "Reading the picture…".to_owned(),
                (None, Some(problem)) => format!("{problem} {task}"),
                (None, None) => task.to_owned(),
            };
        };
        let verdict = match reading.is_proper {
            Some(true) => "As read, the puzzle has one solution. ",
            Some(false) => {
                "As read, the puzzle does not have one solution, so something is probably misread. "
            }
            None => "",
        };
        let task = match reading.doubtful.len() {
            0 => "Compare it with the picture.".to_owned(),
            count => {
                format!("Check the {} with a question mark.", ninefold_step::counted(count, "cell"))
            }
        };
        format!("{verdict}{task}")
    }
}

impl State {
    pub(super) fn in_scan(&mut self, action: ScanAction) {
        if let ScanAction::Begin(photo) = action {
            let (corners, cursor) =
                ([[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]], Cell::at(0, 0));
            self.scan = Some(Scan {
                photo,
                order: Some(None),
                corners,
                is_adjusting: false,
                reading: None,
                problem: None,
                cursor,
            });
            (self.dialog, self.problem) = (Some(Dialog::Scan), None);
            return;
        }
        let Some(scan) = &mut self.scan else { return };
        match (action, &mut scan.reading) {
            (ScanAction::Read(reading, corners), _) => {
                scan.cursor = reading.doubtful.first().unwrap_or(scan.cursor);
                (scan.reading, scan.corners, scan.is_adjusting) = (Some(*reading), corners, false);
                (scan.order, scan.problem) = (None, None);
            }
            (ScanAction::Missed(cause), _) => {
                (scan.order, scan.problem, scan.is_adjusting) =
                    (None, Some(sentence(&cause)), true);
            }
            (ScanAction::Refused(cause), _) => {
                self.show(None);
                self.problem = Some(sentence(&cause));
            }
            (ScanAction::Select(cell), _) => scan.cursor = cell,
            (ScanAction::Write(digit), Some(reading)) => {
                if std::mem::replace(&mut reading.grid[scan.cursor], digit) != digit {
                    reading.is_proper = None;
                }
                reading.doubtful.remove(scan.cursor);
            }
            (ScanAction::Adjust, _) => scan.is_adjusting = true,
            (ScanAction::MoveCorner(index, place), _) => {
                scan.corners[index] = place.map(|share| share.clamp(0.0, 1.0));
            }
            (ScanAction::ReadAgain, _) => scan.order = Some(Some(scan.corners)),
            (ScanAction::Accept, Some(reading)) => {
                let grid = reading.grid;
                self.show(None);
                self.load_puzzle(grid.into());
                self.complain_of_repeats();
            }
            _ => {}
        }
    }

    /// The keys of the grid that is being checked.
    pub(super) fn scan_key(&self, key: &str) -> Option<ScanAction> {
        let at = self.scan.as_ref().filter(|scan| !scan.is_adjusting)?.cursor.index();
        let step = |by: usize| ScanAction::Select(Cell::from_index((at + by) % 81));
        Some(match key {
            "ArrowRight" => step(1),
            "ArrowLeft" => step(80),
            "ArrowDown" => step(9),
            "ArrowUp" => step(72),
            "0" | "." | "Delete" | "Backspace" => ScanAction::Write(None),
            _ => ScanAction::Write(Some(key.parse().ok()?)),
        })
    }
}
