//! A position, with the structures that several finders share.

use std::{cell::OnceCell, ops::Deref};

use ninefold_grid::{CandidateSet, CellSet, Digit, DigitSet, Grid, Position};

use crate::{
    propagation::{Board, Outcomes, Rules},
    structures::{
        almost_locked::{AlmostLocked, Outline},
        deadly_pattern::DeadlyPattern,
        graph::{Graph, GraphKind},
        rectangles,
        removable::removable,
        templates, tridagons,
    },
};

/// Each field is computed on first use. The position is borrowed, so none can go stale.
pub(crate) struct PositionCache<'a> {
    position: &'a Position,
    /// Known if there is only one. A finder may use it to choose a target, but never in a proof.
    pub solution: Option<&'a Grid>,
    unplaceable: [OnceCell<CellSet>; 9],
    rectangles: OnceCell<Vec<DeadlyPattern>>,
    tridagons: OnceCell<Vec<DeadlyPattern>>,
    set_outlines: OnceCell<[Vec<Outline>; 9]>,
    sets: OnceCell<Vec<AlmostLocked>>,
    graphs: [OnceCell<Box<Graph>>; GraphKind::COUNT],
    board: OnceCell<Box<Board>>,
    outcomes: [OnceCell<Box<Outcomes>>; 3],
}

impl<'a> PositionCache<'a> {
    pub fn new(position: &'a Position, solution: Option<&'a Grid>) -> Self {
        Self {
            position,
            solution,
            unplaceable: Default::default(),
            rectangles: OnceCell::new(),
            tridagons: OnceCell::new(),
            set_outlines: OnceCell::new(),
            sets: OnceCell::new(),
            graphs: Default::default(),
            board: OnceCell::new(),
            outcomes: Default::default(),
        }
    }

    /// The digit's places that lie in no template. A single-digit technique can remove no others.
    pub fn unplaceable(&self, digit: Digit) -> CellSet {
        *self.unplaceable[digit.index()].get_or_init(|| templates::unplaceable(self, digit))
    }

    pub fn rectangles(&self) -> &[DeadlyPattern] {
        self.rectangles.get_or_init(|| rectangles::all(self))
    }

    /// Those with the fewest guardians come first.
    pub fn tridagons(&self) -> &[DeadlyPattern] {
        self.tridagons.get_or_init(|| tridagons::all(self))
    }

    /// The almost locked sets, by number of cells.
    pub fn set_outlines(&self) -> &[Vec<Outline>; 9] {
        self.set_outlines.get_or_init(|| Outline::all(self.board()))
    }

    /// The smallest come first.
    pub fn almost_locked_sets(&self) -> &[AlmostLocked] {
        self.sets.get_or_init(|| AlmostLocked::all(self, self.board(), self.set_outlines()))
    }

    pub fn graph(&self, kind: GraphKind) -> &Graph {
        self.graphs[kind as usize].get_or_init(|| {
            let is_useful = |digit| !kind.is_one_digit() || !self.unplaceable(digit).is_empty();
            let sets = if kind.has_sets() { self.almost_locked_sets() } else { &[] };
            Box::new(Graph::new(self, kind, DigitSet::ALL.filter(is_useful), sets))
        })
    }

    /// The candidates that some chain in a graph removes.
    pub fn removable(&self, kind: GraphKind) -> &CandidateSet {
        let graph = self.graph(kind);
        graph.removable.get_or_init(|| removable(graph, self.all_candidates(), usize::MAX))
    }

    /// Where each candidate leads, by links, by singles, or by singles and intersections.
    pub fn outcomes(&self, rules: Rules) -> &Outcomes {
        let index = match rules {
            Rules::Links => 0,
            Rules::Singles => 1,
            Rules::SinglesAndIntersections => 2,
            _ => unreachable!("no case is followed by other rules"),
        };
        self.outcomes[index].get_or_init(|| Box::new(Outcomes::new(self.board(), rules)))
    }

    #[inline]
    pub fn board(&self) -> &Board {
        self.board.get_or_init(|| Box::new(Board::new(self)))
    }
}

impl Deref for PositionCache<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.position
    }
}
