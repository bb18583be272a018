//! The search tree, in which a branch folds into its totals as soon as it fails.

use ninefold_engine::search::textbook::{Move, Search};
use ninefold_grid::{Candidate, Cell, DigitSet};
use ninefold_protocol::{Branch, Fork};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tree {
    forks: Vec<Fork>,
    placed: Vec<Cell>,
}

impl Tree {
    /// `number` is that of the move, from 1.
    pub fn follow(&mut self, made: Move, number: u64) {
        match made {
            Move::Choose(cell) => self.forks.push(Fork {
                cell,
                depth: self.placed.len(),
                failed: Vec::new(),
                taken: None,
                untried: DigitSet::EMPTY,
            }),
            Move::Try(Candidate { cell, digit }) => {
                self.placed.push(cell);
                let deepest = self.placed.len();
                let fork = self.forks.last_mut().expect("a try follows a choice");
                fork.taken = Some(Branch { digit, first_move: number, nodes: 1, deepest });
            }
            Move::Deduce(deduced, _) => {
                self.placed.push(deduced.cell);
                if let Some(Fork { taken: Some(branch), .. }) = self.forks.last_mut() {
                    branch.deepest += 1;
                }
            }
            Move::Undo(_) => self.fold(),
            Move::DeadEnd(_) | Move::Solved | Move::Exhausted => {}
        }
    }

    pub fn placed(&self) -> &[Cell] {
        &self.placed
    }

    pub fn forks(&self, search: &Search) -> Vec<Fork> {
        let completed = |fork: &Fork| Fork { untried: search.untried(fork.cell), ..fork.clone() };
        self.forks.iter().map(completed).collect()
    }

    /// Gives up the deepest branch that is taken, and with it the spent fork below it, if any.
    fn fold(&mut self) {
        let spent = self.forks.pop_if(|fork| fork.taken.is_none());
        let fork = self.forks.last_mut().expect("an undo follows a try");
        let mut branch = fork.taken.take().expect("only the last fork can be spent");
        for below in spent.iter().flat_map(|spent| &spent.failed) {
            branch.nodes += below.nodes;
            branch.deepest = branch.deepest.max(below.deepest);
        }
        fork.failed.push(branch);
        self.placed.truncate(fork.depth);
    }
}
