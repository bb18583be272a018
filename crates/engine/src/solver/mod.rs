//! Choosing steps: the next one, all that are available, or a path to the solution.

mod bulk;
mod explorer;
mod merge;
mod moves;
mod preference;
mod questions;
mod shorten;
mod shortest;
mod singles;

pub use explorer::Explorer;
use ninefold_step::{
    Level, Verdict,
    catalogue::{BACKTRACKING, Technique},
};
pub use shortest::ShortestSearch;
pub(crate) use singles::fill_singles;

use crate::{
    Assessment, Path, Techniques, cache::PositionCache, finders::find, finding::ProvedStep,
    sink::Flow,
};

impl Assessment {
    /// Explains the way to the solution, with no step that the rest can do without.
    ///
    /// With several solutions, the path goes as far as logic can. With none, it is empty.
    pub fn explain(&self, techniques: &Techniques) -> Path {
        self.explore(techniques).shortened()
    }

    /// Likewise, with as few key steps as a search finds. See [`Explorer::shortest_search`].
    pub fn explain_shortest(&self, techniques: &Techniques, max_level: Option<Level>) -> Path {
        self.explore(techniques).shortest_search(max_level).path()
    }

    /// The search behind [`explain`](Self::explain), to be run a step at a time.
    pub fn explore<'a>(&'a self, techniques: &'a Techniques) -> Explorer<'a> {
        Explorer::new(self, techniques)
    }

    /// The easiest step, if any of the techniques finds one.
    pub fn next_step(&self, techniques: &Techniques) -> Path {
        self.first_steps(techniques.iter(), 1)
    }

    /// The easiest step, or backtracking if no technique finds one.
    pub fn hint(&self, techniques: &Techniques) -> Path {
        self.first_steps(techniques.iter().chain([&BACKTRACKING]), 1)
    }

    /// Every step available, easiest first. These are alternatives, not a sequence. A step is left
    /// out if simpler ones of its technique do all that it does.
    pub fn all_steps(&self, techniques: &Techniques) -> Path {
        self.first_steps(techniques.iter(), usize::MAX)
    }

    /// The last resort: a digit of the only solution.
    pub fn backtrack(&self) -> Option<ProvedStep> {
        self.first_steps([&BACKTRACKING].into_iter(), 1).steps.pop()
    }

    fn first_steps(
        &self,
        mut techniques: impl Iterator<Item = &'static Technique>,
        most: usize,
    ) -> Path {
        let mut found = Path::default();
        if self.verdict != Verdict::None {
            let cache = PositionCache::new(&self.position, self.verdict.solution());
            let _ = techniques.try_for_each(|technique| {
                find(technique, &cache, &mut |finding| {
                    found.push(finding.to_step(&self.position));
                    if found.steps.len() < most { Flow::Continue(()) } else { Flow::Break(()) }
                })
            });
        }
        found
    }
}
