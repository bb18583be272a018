//! A textbook search that runs a few moves at a time, and describes the last.

use ninefold_engine::search::textbook::{Checkpoint, Counts, Method, Move, Search};
use ninefold_grid::{Candidate, Cell, Grid, Position};
use ninefold_step::{and, grouped};
use serde::{Deserialize, Serialize};

/// A paused search and its last move. Its size does not grow with the number of moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Watch {
    checkpoint: Checkpoint,
    /// How many digits have been tried in each cell.
    tries: Vec<u32>,
    pub grid: Grid,
    /// The cell of the last move.
    pub cell: Option<Cell>,
    pub words: String,
    pub depth: usize,
    pub counts: Counts,
    pub is_over: bool,
}

impl Watch {
    pub fn new(position: &Position, method: Method) -> Self {
        Self {
            checkpoint: Search::new(position, method).checkpoint(),
            tries: vec![0; 81],
            grid: *position.digits(),
            cell: None,
            words: "Nothing has been tried yet.".to_owned(),
            depth: 0,
            counts: Counts::default(),
            is_over: false,
        }
    }

    /// Makes some moves, and stops early at the end or after `budget` nodes.
    pub fn advance(&mut self, position: &Position, moves: u32, budget: u64) {
        let mut search = Search::resume(position, &self.checkpoint);
        let mut last = None;
        for _ in 0..if self.is_over { 0 } else { moves } {
            let made = *last.insert(search.advance());
            if let Move::Try(tried) = made {
                self.tries[tried.cell.index()] += 1;
            }
            self.is_over = matches!(made, Move::Solved | Move::Exhausted);
            if self.is_over || search.counts().nodes >= budget {
                break;
            }
        }
        let Some(last) = last else { return };
        (self.cell, self.words) = describe(&search, last);
        if !self.is_over && search.counts().nodes >= budget {
            let budget = grouped(budget);
            self.words = format!("Stopped at the budget of {budget} nodes, with no solution yet.");
            self.is_over = true;
        }
        self.grid = *search.grid();
        self.depth = search.depth();
        self.counts = search.counts();
        self.checkpoint = search.checkpoint();
    }

    /// For each cell, from 0 to 8: the number of digits in its count of tries.
    pub fn heat(&self) -> Vec<u8> {
        self.tries
            .iter()
            .map(|tries| tries.checked_ilog10().map_or(0, |log| log.min(7) as u8 + 1))
            .collect()
    }
}

fn describe(search: &Search, last: Move) -> (Option<Cell>, String) {
    let method = search.method();
    let order = |cell| and(search.untried_in_order(cell)).to_string();
    match last {
        Move::Choose(cell) => {
            let why = if method.uses_mrv() {
                "has the fewest digits left"
            } else {
                "is the next empty cell"
            };
            let domain = match search.untried_in_order(cell).as_slice() {
                [] => "Its domain is empty: a dead end.".to_owned(),
                [only] => format!("Its domain is just {only}."),
                digits if method.uses_lcv() => {
                    let costs = and(digits
                        .iter()
                        .map(|&digit| search.options_taken(cell, digit).to_string()));
                    format!(
                        "It will try {}, which take {costs} options from other cells.",
                        order(cell)
                    )
                }
                _ => format!("It will try {}, in that order.", order(cell)),
            };
            (Some(cell), format!("Choose {cell}, which {why}. {domain}"))
        }
        Move::Try(Candidate { cell, digit }) => (Some(cell), format!("Try {digit} in {cell}.")),
        Move::Undo(Candidate { cell, digit }) => {
            let next = match order(cell) {
                none if none.is_empty() => "No digit is left to try there.".to_owned(),
                left => format!("Still to try: {left}."),
            };
            (Some(cell), format!("Undo the {digit} in {cell}. {next}"))
        }
        Move::Solved => (None, "Solved: every cell is filled.".to_owned()),
        Move::Exhausted => (None, "Every choice has failed, so there is no solution.".to_owned()),
    }
}
