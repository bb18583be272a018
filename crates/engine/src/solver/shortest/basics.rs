//! The steps that a shortest path does not count: those up to Medium.

use ninefold_grid::Position;
use ninefold_step::catalogue::Technique;

use crate::{
    cache::PositionCache, changes::Changes, finders::find_after, finding::Finding, past::Past,
    sink::Flow, solver::bulk::Bulk,
};

pub(super) struct Basics<'a> {
    pub bulk: Bulk<'a>,
    techniques: Vec<&'static Technique>,
}

impl<'a> Basics<'a> {
    pub fn new(bulk: Bulk<'a>) -> Self {
        Self { bulk, techniques: bulk.others().filter(|it| !it.level.is_key()).collect() }
    }

    /// All that a key step opens up: where it leads once no basic step is left.
    pub fn after(&self, position: &Position, key: &Finding) -> Position {
        let after = self.bulk.after(position, key);
        let changes = Changes::between(position, &after);
        self.settle(after, changes, &mut |_, _| {})
    }

    /// Takes basic steps until there is none. `changes` are those since there last was none. Each
    /// step is shown to `visit`, with the position before it.
    pub fn settle(
        &self,
        mut position: Position,
        mut changes: Changes,
        visit: &mut dyn FnMut(Finding, &Position),
    ) -> Position {
        while !position.is_solved()
            && let Some(finding) = self.easiest(&position, changes)
        {
            let after = self.bulk.after(&position, &finding);
            changes.add(Changes::between(&position, &after));
            visit(finding, &position);
            position = after;
        }
        position
    }

    fn easiest(&self, position: &Position, changes: Changes) -> Option<Finding> {
        let cache = PositionCache::new(position, None);
        let mut found = None;
        let _ = self.techniques.iter().try_for_each(|technique| {
            find_after(Past { changes, ..Past::NONE }, technique, &cache, &mut |finding| {
                found = Some(finding);
                Flow::Break(())
            })
        });
        found
    }
}
