//! A few cells with as many digits, arranged so that one of them must be z.

use super::prelude::*;

/// Whichever digit the pivot takes, it or a pincer is z.
struct Wing {
    pivot: Cell,
    pincers: [Cell; 2],
    z: Digit,
}

/// Four cells in two houses, where only z could appear twice.
struct BentSet {
    cells: CellSet,
    z: Digit,
}

pub(crate) fn xy(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, 2)
}

pub(crate) fn xyz(cache: &PositionCache, sink: &mut Sink) -> Flow {
    find(cache, sink, 3)
}

fn find(position: &Position, sink: &mut Sink, pivot_digits: usize) -> Flow {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(pivot_digits) {
        let mut seen = (pairs & pivot.peers()).iter();
        while let Some(first) = seen.next() {
            for second in seen.clone() {
                let [own, a, b] = [pivot, first, second].map(|cell| position.candidates(cell));
                let cells = CellSet::from([pivot, first, second]);
                if let Some(z) = (a & b).single()
                    && a | b == own.with(z)
                    && cells.common_houses().is_empty()
                {
                    let targets = CandidateSet::of((cells & position.places(z)).common_peers(), z);
                    sink.eliminate(targets, Wing { pivot, pincers: [first, second], z })?;
                }
            }
        }
    }
    DONE
}

pub(crate) fn wxyz(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let pairs = cache.cells_with(2);
    for set in cache.almost_locked_sets().iter().filter(|set| set.cells.len() == 3) {
        for wing in (pairs & set.reach) - set.cells.common_peers() {
            let own = cache.candidates(wing);
            let restricted = own.filter(|digit| set.seers(digit).contains(wing));
            if let Some(z) = (own - restricted).single()
                && own.is_subset(set.digits)
            {
                let targets = CandidateSet::of(set.seers(z) & wing.peers(), z);
                sink.eliminate(targets, BentSet { cells: set.cells.with(wing), z })?;
            }
        }
    }
    DONE
}

impl Pattern for Wing {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let [first, second] = self.pincers;
        prover.each_from_regions(effects, &[first, second, self.pivot].map(Region::Cell));
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { pivot, pincers, z } = *self;
        let digits = position.candidates(pivot);
        let notation =
            format!("({digits}){pivot}, pincers ({z}){}", CellSet::from(pincers).shorthand());
        let mut why = Explanation::new(notation);
        let either = plural(digits.len() - 1, "either ", "");
        why.say(say!("{pivot} is {either}{digits}.", pivot, either, digits = or(digits)));
        why.draw([
            Shape::cells(pivot, Role::Primary),
            Shape::cells(pincers, Role::Secondary),
            Shape::marks(live(position, CellSet::from(pincers).with(pivot), z), Role::Secondary),
        ]);
        for digit in digits.without(z) {
            for pincer in CellSet::from(pincers) & position.places(digit) {
                let [from, to] = [pivot, pincer].map(|cell| Candidate::new(cell, digit));
                let link = [
                    Shape::marks(CandidateSet::of([pivot, pincer], digit), Role::Primary),
                    Shape::marks(Candidate::new(pincer, z), Role::Secondary),
                    Shape::weak(from, to),
                ];
                let words = say!("If it is {digit}, {pincer} must be {z}.", digit, pincer, z);
                why.say(Passage::lighting(words, link.to_vec())).draw(link);
            }
        }
        let targets = effects.eliminations.cells();
        why.say(if digits.contains(z) {
            say!("So one of these three cells is {z}.", z).then(sees_so_cannot(
                targets,
                "all three",
                z,
            ))
        } else {
            sees_so_cannot(targets, "both of those cells", z)
        });
        why
    }
}

impl Pattern for BentSet {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let position = prover.position;
        let links = position.candidates_in(self.cells).without(self.z).iter().filter_map(|digit| {
            let house = (self.cells & position.places(digit)).common_houses().first()?;
            Some(Region::Digit(digit, house))
        });
        prover.each_by_count(effects, self.cells.iter().map(Region::Cell), links);
    }

    fn explain(&self, position: &Position, effects: &Effects) -> Explanation {
        let Self { cells, z } = *self;
        let digits = position.candidates_in(cells);
        let with_z = cells & position.places(z);
        let others = digits.without(z);
        let mut why = Explanation::new(format!("({digits}){}", cells.shorthand()));
        why.say(say!("{cells} can only be {digits}.", cells, digits = or(digits)));
        why.say(say!(
            "Each of {others} can appear at most once there, as the cells that have it see each other.",
            others,
        ));
        why.say(say!(
            "That fills at most three of the four cells, so {one}.",
            one = one_is(with_z, z)
        ));
        let all = plural(with_z.len() - 1, "both", "all of them");
        why.say(sees_so_cannot(effects.eliminations.cells(), all, z));
        why.draw([
            Shape::cells(cells, Role::Primary),
            Shape::marks(live(position, cells, others), Role::Primary),
            Shape::marks(CandidateSet::of(with_z, z), Role::Secondary),
        ]);
        why
    }
}
