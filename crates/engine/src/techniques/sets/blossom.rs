//! Death Blossom: each digit of a stem cell takes that digit from a set, which must then hold z.

use super::either_digit;
use crate::techniques::prelude::*;

pub(crate) struct Blossom {
    pub stem: Cell,
    pub petals: Vec<(Digit, CellSet)>,
    pub z: Digit,
}

pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    let sets = cache.almost_locked_sets();
    // For each candidate, what it rules out by way of one set.
    let mut reach = vec![CandidateSet::EMPTY; cache.all_candidates().len()];
    let mut numbers = [0; 729];
    cache.board().open().zip(0_u16..).for_each(|(it, number)| numbers[it.index()] = number);
    let number = |cell, digit| usize::from(numbers[Candidate::new(cell, digit).index()]);
    for set in sets {
        let mut seers = CandidateSet::EMPTY;
        set.digits.iter().for_each(|digit| seers[digit] = set.seers(digit) & cache.places(digit));
        for digit in set.digits {
            let cells = std::mem::take(&mut seers[digit]);
            cells.iter().for_each(|cell| reach[number(cell, digit)] |= seers);
            seers[digit] = cells;
        }
    }
    let mut found = Vec::new();
    for stem in cache.open() - cache.cells_with(1) {
        let digits = cache.candidates(stem);
        let reaches = digits.iter().map(|digit| reach[number(stem, digit)]);
        for Candidate { cell, digit: z } in reaches.fold(CandidateSet::ALL, |a, b| a & b).iter() {
            let petal = |digit| {
                sets.iter()
                    .find(|set| set.seers(digit).contains(stem) && set.seers(z).contains(cell))
            };
            let petals: Vec<_> = digits.iter().filter_map(|d| Some((d, petal(d)?.cells))).collect();
            let holders = petals.iter().map(|&(_, cells)| cells & cache.places(z)).collect();
            let targets = CandidateSet::of(CellSet::common_peers(holders), z);
            found.push((targets, Blossom { stem, petals, z }));
        }
    }
    sink.smallest_first(found)
}

impl Pattern for Blossom {
    fn prove(&self, prover: &mut Prover, effects: &Effects) {
        let mut truths = vec![prover.region(Region::Cell(self.stem))];
        for &(digit, cells) in &self.petals {
            truths.push(either_digit(prover, cells, digit, self.z));
        }
        prover.each_from(effects, &truths);
    }

    fn size(&self) -> usize {
        self.petals.iter().map(|(_, cells)| cells.len()).sum()
    }
}
