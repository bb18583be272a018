use ninefold_formats::Reader;
use ninefold_grid::{Candidate, Cell, Grid, Setup};
use ninefold_step::{Diagnosis, Level, Rating, Step, Verdict};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The page and the worker always come from one build, so messages need no names or versions.
/// Without them, both download smaller and a long path is read quicker.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<Message: DeserializeOwned>(bytes: &[u8]) -> Option<Message> {
    postcard::from_bytes(bytes).ok()
}

/// Everything the worker needs, so that a fresh worker can take over at any time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Echoed in each reply, so that the page can drop those it no longer waits for.
    pub revision: u32,
    pub job: Job,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Text or a file, in any format.
    Read(Vec<u8>),
    Solve {
        setup: Box<Setup>,
        choices: Choices,
    },
    Ask {
        setup: Box<Setup>,
        choices: Choices,
        question: Question,
    },
    /// Every step of one technique in a position, which is disguised first unless the seed is 0.
    Show {
        setup: Box<Setup>,
        technique: String,
        seed: u32,
    },
    Pick {
        level: Level,
        seed: u32,
    },
    /// Moves each search on: a textbook method's index, with its last frame's state if it has one.
    Watch {
        setup: Box<Setup>,
        searches: Vec<(usize, Vec<u8>)>,
        moves: u32,
    },
    Compare {
        own: Vec<Setup>,
        per_level: usize,
    },
}

/// How the user wants puzzles solved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The ids of techniques that are switched on, though off by default.
    pub on: Vec<String>,
    pub off: Vec<String>,
    pub unabridged: bool,
}

impl Choices {
    pub fn uses(&self, technique: &str, is_default: bool) -> bool {
        let is_in = |ids: &[String]| ids.iter().any(|id| id == technique);
        (is_default || is_in(&self.on)) && !is_in(&self.off)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    NextStep,
    NextPlacement,
    WhyNot(Candidate),
    Cell(Cell),
    AllSteps,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub revision: u32,
    pub news: News,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    Read(Collection),
    /// Sent as soon as it is known, ahead of the steps.
    Verdict(Box<Verdict>),
    /// More of the unabridged path, if finding it takes a while.
    Progress(Vec<Step>),
    /// The whole path, which replaces any that came as progress.
    Solved {
        steps: Vec<Step>,
        diagnosis: Option<Box<Diagnosis>>,
        micros: u32,
    },
    Rated(Option<Rating>),
    Answer(Vec<Step>),
    /// The player has gone wrong, so the question is not answered. This is the solution.
    Strayed(Grid),
    /// The clues themselves have no solution, or several.
    Improper,
    Shown(Box<Setup>, Vec<Step>),
    Watched(Vec<Frame>),
    Compared(Box<Comparison>),
    Picked(Grid),
    Refused(String),
    /// A step failed its check, and was left out.
    Fault(String),
}

impl News {
    /// Whether the worker is free again after sending this.
    pub fn is_last(&self) -> bool {
        match self {
            Self::Verdict(_) | Self::Progress(_) | Self::Solved { .. } | Self::Fault(_) => false,
            Self::Compared(comparison) => comparison.done == comparison.total,
            _ => true,
        }
    }
}

/// The puzzles that came together in a file or a paste.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// Each after its name, such as "2. Grid 02 · 30 clues".
    pub puzzles: Vec<(String, Setup)>,
    /// What could not be read, if anything.
    pub complaint: Option<String>,
}

impl Collection {
    /// Input is read only this far.
    pub const MOST_BYTES: usize = 2 * Reader::MOST_BYTES;
}

/// A search at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// For the worker to go on from. The page only hands it back.
    pub state: Vec<u8>,
    pub grid: Grid,
    pub cell: Option<Cell>,
    pub words: String,
    /// Depth, nodes and backtracks.
    pub figures: [u32; 3],
    pub heat: Vec<u8>,
    pub is_over: bool,
}

/// The results so far, ready to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub done: usize,
    pub total: usize,
    pub summary: Vec<Vec<String>>,
    pub boards: Vec<Vec<String>>,
    /// As SVG.
    pub charts: String,
    pub csv: String,
}
