//! What a search's board shows, with its words: the last move, or a node of the tree.

use ninefold_grid::{CandidateSet, CellSet, Grid, Setup};
use ninefold_protocol::{Branch, Fork, Snapshot};
use ninefold_step::{Role, Shape, counted, grouped};

use crate::model::Scene;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub scene: Scene,
    pub heat: Vec<u8>,
    pub words: String,
}

/// Every node of a folded tree, in the order of their making.
pub fn nodes(tree: &[Fork]) -> impl Iterator<Item = (&Fork, &Branch)> {
    tree.iter().flat_map(|fork| fork.failed.iter().chain(&fork.taken).map(move |it| (fork, it)))
}

impl Picture {
    pub fn of_puzzle(puzzle: &Grid) -> Self {
        let scene = scene(puzzle, *puzzle, &[], CandidateSet::EMPTY);
        Self { scene, heat: Vec::new(), words: String::new() }
    }

    pub fn of_move(puzzle: &Grid, snapshot: &Snapshot) -> Self {
        let Snapshot { grid, tree, removed, shapes, heat, words, .. } = snapshot;
        let scene = Scene { shapes: shapes.clone(), ..scene(puzzle, *grid, tree, *removed) };
        Self { scene, heat: heat.clone(), words: words.clone() }
    }

    /// The board just after a move that tried a digit, if the tree still has its node.
    pub fn of_node(puzzle: &Grid, snapshot: &Snapshot, first_move: u64) -> Option<Self> {
        let (fork, branch) = nodes(&snapshot.tree).find(|it| it.1.first_move == first_move)?;
        let (cell, digit) = (fork.cell, branch.digit);
        let later: CellSet = snapshot.placed[fork.depth..].iter().copied().collect();
        let mut grid = snapshot.grid.only(!later);
        let lost = CandidateSet::of(cell.peers(), digit) & Setup::from(grid).candidates();
        grid[cell] = Some(digit);

        let fate = match (fork.taken == Some(*branch), snapshot.grid.is_solved()) {
            (true, true) => "It was right.".to_owned(),
            (true, false) => "The search is still following it.".to_owned(),
            (false, _) => format!(
                "It failed, at a cost of {}. At best it came within {} of a full board.",
                counted(branch.nodes, "node"),
                counted(81 - puzzle.filled().len() - branch.deepest, "cell"),
            ),
        };
        let words = format!("Move {} tried {digit} in {cell}. {fate}", grouped(first_move));
        let shapes = vec![Shape::cells(cell, Role::Primary)];
        let scene = Scene { shapes, ..scene(puzzle, grid, &snapshot.tree, lost) };
        Some(Self { scene, heat: Vec::new(), words })
    }
}

/// A digit that was tried looks like a player's, and one that was deduced like the solver's.
fn scene(puzzle: &Grid, digits: Grid, tree: &[Fork], removed: CandidateSet) -> Scene {
    let mut scene = Scene {
        digits,
        givens: puzzle.filled(),
        entered: tree.iter().map(|fork| fork.cell).collect::<CellSet>(),
        candidates: Setup::from(digits).candidates(),
        ..Scene::default()
    };
    scene.effects.eliminations = removed;
    scene
}
