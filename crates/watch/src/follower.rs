//! A search, with the record that is kept of it.

use ninefold_engine::search::textbook::{self, Method, Move, Search};
use ninefold_grid::Position;
use ninefold_protocol::{Checkpoint, Snapshot, decode, encode};
use serde::{Deserialize, Serialize};

use crate::{
    telling::{Telling, Told},
    tree::Tree,
};

#[derive(Clone)]
pub struct Follower {
    search: Search,
    record: Record,
    budget: u64,
    /// The last move, and the one before it.
    last: Option<Move>,
    previous: Option<Move>,
}

/// Its size does not grow with the number of moves.
#[derive(Clone, Serialize, Deserialize)]
struct Record {
    moves: u64,
    deductions: u64,
    /// How many digits have been tried in each cell.
    tries: Vec<u32>,
    tree: Tree,
}

impl Follower {
    pub fn new(start: &Position, method: Method, budget: u64) -> Self {
        let record = Record { moves: 0, deductions: 0, tries: vec![0; 81], tree: Tree::default() };
        Self { search: Search::new(start, method), record, budget, last: None, previous: None }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { moves: self.moves(), state: encode(&(self.search.checkpoint(), &self.record)) }
    }

    pub fn resume(start: &Position, checkpoint: &Checkpoint, budget: u64) -> Option<Self> {
        let (search, record): (textbook::Checkpoint, _) = decode(&checkpoint.state)?;
        let search = Search::resume(start, search);
        Some(Self { search, record, budget, last: None, previous: None })
    }

    pub fn moves(&self) -> u64 {
        self.record.moves
    }

    pub fn is_over(&self) -> bool {
        self.has_ended() || self.search.has_spent(self.budget)
    }

    /// Stops early if the search is over.
    pub fn run_to(&mut self, goal: u64) {
        while self.moves() < goal && !self.is_over() {
            self.advance();
        }
    }

    pub fn snapshot_at(mut self, goal: u64) -> Snapshot {
        self.run_to(goal.saturating_sub(1));
        let before = self.search.clone();
        self.run_to(goal);

        let Self { search, record, previous, .. } = &self;
        let tree = record.tree.forks(search);
        let telling = Telling { before: &before, after: search, previous: *previous, tree: &tree };
        let Told { words, shapes, removed } = match self.last {
            _ if self.is_over() && !self.has_ended() => Told::out_of_budget(self.budget),
            Some(last) => telling.of(last),
            None => Told::start(),
        };
        let heat = |tries: &u32| tries.checked_ilog10().map_or(0, |log| log.min(7) as u8 + 1);
        Snapshot {
            moves: record.moves,
            grid: *search.grid(),
            placed: record.tree.placed().to_vec(),
            shapes,
            removed,
            words,
            nodes: search.counts().nodes,
            backtracks: search.counts().backtracks,
            deductions: record.deductions,
            heat: record.tries.iter().map(heat).collect(),
            tree,
            next_backtrack: self.next_backtrack(),
        }
    }

    fn has_ended(&self) -> bool {
        matches!(self.last, Some(Move::Solved | Move::Exhausted))
    }

    fn advance(&mut self) {
        let made = self.search.advance();
        self.previous = self.last.replace(made);
        self.record.moves += 1;
        self.record.tree.follow(made, self.record.moves);
        match made {
            Move::Try(tried) => self.record.tries[tried.cell.index()] += 1,
            Move::Deduce(..) => self.record.deductions += 1,
            _ => {}
        }
    }

    /// It is never far, since only 81 cells can be filled without one.
    fn next_backtrack(mut self) -> Option<u64> {
        let (now, backtracks) = (self.moves(), self.search.counts().backtracks);
        while !self.is_over() && self.search.counts().backtracks == backtracks {
            self.advance();
        }
        (self.moves() > now).then_some(self.moves())
    }
}
