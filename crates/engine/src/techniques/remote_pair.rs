//! A chain of cells with the same two candidates. With an even number of cells, its ends hold one
//! digit each.

use super::prelude::*;

/// Each cell sees the next, so the digits alternate.
struct RemotePair {
    path: Vec<Cell>,
}

pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let pairs = cache.cells_with(2);
    let mut found = Vec::new();
    for start in pairs {
        let mut unseen = same_pair(cache, pairs, start).without(start);
        if unseen.len() < 3 {
            continue;
        }
        let mut paths = vec![vec![start]];
        let mut next = 0;
        while let Some(path) = paths.get(next).cloned() {
            let end = path[path.len() - 1];
            for cell in unseen & end.peers() {
                paths.push([&path[..], &[cell]].concat());
            }
            unseen -= end.peers();
            next += 1;
            if path.len() >= 4 && path.len() % 2 == 0 {
                let targets =
                    CandidateSet::of(start.peers() & end.peers(), cache.candidates(start));
                found.push((targets, RemotePair { path }));
            }
        }
    }
    sink.smallest_first(found)
}

/// Those of `pairs`, the cells with two candidates, that have the same two as `cell`.
pub(super) fn same_pair(position: &Position, pairs: CellSet, cell: Cell) -> CellSet {
    position.candidates(cell).iter().fold(pairs, |same, digit| same & position.places(digit))
}

impl Pattern for RemotePair {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let cells: Vec<Region> = self.path.iter().copied().map(Region::Cell).collect();
        prover.each_from_regions(effects, &cells);
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let first = self.path[0];
        let last = self.path[self.path.len() - 1];
        let digits = position.candidates(first);
        let names: Vec<String> = self.path.iter().map(Cell::to_string).collect();
        let mut why = Explanation::new(format!("({digits}){}", names.join(" - ")));
        why.say(say!(
            "{cells} are each either {digits}, and each sees the next.",
            cells = and(self.path.iter().copied()),
            digits = or(digits),
        ));
        why.say(say!(
            "The two digits alternate along those {count} cells, so {first} and {last} hold one each.",
            count = self.path.len(),
            first,
            last,
        ));
        let targets = effects.eliminations.cells();
        why.say(sees_so_cannot(targets, "both", digits));
        for (index, &cell) in self.path.iter().enumerate() {
            let role = Role::of_set(index % 2);
            why.draw([
                Shape::cells(cell, role),
                Shape::marks(CandidateSet::of(cell, digits), role),
            ]);
        }
        for (pair, digit) in self.path.windows(2).zip(digits.iter().cycle()) {
            why.draw([Shape::weak(Candidate::new(pair[0], digit), Candidate::new(pair[1], digit))]);
        }
        why
    }

    fn size(&self) -> usize {
        self.path.len()
    }
}
