//! The solution counter.

mod support;

use ninefold_engine::{
    generate::{Random, Shuffle},
    search::count,
    search::verdict,
};
use ninefold_grid::{Candidate, Position};
use support::{position, puzzles};

/// A plain recursive counter, to compare the fast one with.
fn count_slowly(position: &Position) -> u32 {
    let narrowest = position.open().iter().min_by_key(|&cell| position.candidates(cell).len());
    let Some(cell) = narrowest else { return 1 };
    let try_digit = |digit| {
        let mut next = position.clone();
        next.place(Candidate::new(cell, digit));
        count_slowly(&next)
    };
    position.candidates(cell).iter().map(try_digit).sum()
}

#[test]
fn counts_agree_with_a_simple_search() {
    let mut random = Random::new(1);
    let mut kinds_seen = [0; 3];
    for puzzle in puzzles(1, 60) {
        let clues: Vec<_> = puzzle.givens.entries().collect();
        let mut fewer = puzzle.givens;
        fewer[clues[random.below(clues.len())].cell] = None;
        let mut marked = puzzle.position();
        let candidates: Vec<_> = marked.all_candidates().iter().collect();
        (0..3).for_each(|_| marked.eliminate(candidates[random.below(candidates.len())]));

        for position in [Position::try_from(fewer).unwrap(), marked] {
            let found = count(&position, u32::MAX);
            assert_eq!(found.count, count_slowly(&position), "{}", position.digits());
            for solution in found.examples.iter().flatten() {
                assert!(solution.is_solved());
                assert_eq!(solution.only(!position.open()), *position.digits());
            }
            kinds_seen[found.count.min(2) as usize] += 1;
        }
    }
    assert!(kinds_seen.iter().all(|&seen| seen >= 10), "{kinds_seen:?}");
}

/// Puzzles from public bug reports and from Peter Norvig's essay, which broke other solvers.
#[rustfmt::skip]
const AWKWARD: [(&str, &str); 10] = [
    ("..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....", "at least 1,000 solutions"),
    (".....6....59.....82....8....45........3........6..3.54...325..6..................", "at least 1,000 solutions"),
    (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", "no solution"),
    ("6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.", "5 solutions"),
    ("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58", "26 solutions"),
    ("349618572782359...651742389273895...195476238864231957527164893918523764436987125", "2 solutions"),
    (".................................................................................", "at least 1,000 solutions"),
    ("1549..........41...6.75...9.1...8...69...7.4...5....37.8.....1.....3..68......5..", "one solution"),
    ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", "one solution"),
    ("..6.....2.81.4293.25...34..4.8.1..76..2...8..17..6.3.9..35...94.9732.51.5.....7..", "one solution"),
];

#[test]
fn awkward_puzzles_get_their_verdict_in_any_disguise() {
    let mut random = Random::new(2);
    for (line, expected) in AWKWARD {
        assert_eq!(verdict(&position(line)).summary(), expected, "{line}");
        for _ in 0..20 {
            let disguised = Shuffle::random(&mut random).grid(&line.parse().unwrap()).to_string();
            assert_eq!(verdict(&position(&disguised)).summary(), expected, "{disguised}");
        }
    }
}
