//! Finding the copying mistake behind a bad puzzle.

mod support;

use ninefold_engine::{
    assess,
    generate::{Puzzle, Random},
};
use ninefold_grid::{Candidate, CandidateSet, Position};
use ninefold_step::{Diagnosis, Verdict};
use support::{position, puzzles};

#[test]
fn a_miscopied_clue_is_always_a_suspect_and_usually_among_the_first() {
    let mut random = Random::new(13);
    let mut ranks = Vec::new();
    while ranks.len() < 200 {
        let puzzle = Puzzle::random(&mut random, true);
        let clues: Vec<Candidate> = puzzle.givens.entries().collect();
        let truth = clues[random.below(clues.len())];
        let mut copy = puzzle.givens;
        copy[truth.cell] = Some(ninefold_grid::Digit::from_index(random.below(9)));
        let Ok(copy) = Position::try_from(copy) else { continue };
        let Some(Diagnosis::WrongClue(suspects)) = assess(&copy).diagnosis else { continue };

        let rank = suspects.iter().position(|suspect| suspect.clue.cell == truth.cell).unwrap();
        assert!(suspects[rank].corrections.contains(truth.digit));
        for suspect in &suspects {
            for digit in suspect.corrections {
                let mut corrected = *copy.digits();
                corrected[suspect.clue.cell] = Some(digit);
                assert!(assess(&corrected.try_into().unwrap()).verdict.solution().is_some());
            }
        }
        ranks.push(rank);
    }
    let within = |places| ranks.iter().filter(|&&rank| rank < places).count();
    assert!(within(1) >= 90 && within(3) >= 150, "{} first, {} in three", within(1), within(3));
}

#[test]
fn a_lost_clue_is_among_the_decisive_cells() {
    let lost = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
    let assessment = assess(&position(lost));
    let Some(Diagnosis::MissingClue { differences, decisive, .. }) = assessment.diagnosis else {
        panic!()
    };
    let Verdict::Multiple { count: 26, examples: [first, second] } = assessment.verdict else {
        panic!()
    };
    assert!(decisive.contains("r6c3".parse().unwrap()));
    assert!(first.is_solved() && second.is_solved() && differences.len() >= 4);
}

#[test]
fn a_lost_clue_is_found_by_its_partner_in_a_symmetric_pattern() {
    let mut found = 0;
    for puzzle in puzzles(14, 40).step_by(4) {
        let mut copy = puzzle.givens;
        let cell = puzzle.givens.filled().first().unwrap();
        copy[cell] = None;
        let assessment = assess(&copy.try_into().unwrap());
        if let Some(Diagnosis::MissingClue { unpaired, decisive, .. }) = assessment.diagnosis {
            assert!(decisive.is_empty() || unpaired == cell.into());
            found += unpaired.len();
        }
    }
    assert!(found >= 5, "{found}");
}

#[test]
fn a_players_mistakes_are_told_from_bad_clues() {
    let puzzle = puzzles(15, 1).next().unwrap();
    let mut position = puzzle.position();
    let truth: CandidateSet = puzzle.solution.entries().collect();
    let wrong = (*position.all_candidates() - truth).iter().next().unwrap();
    position.place(wrong);
    let lost = (*position.all_candidates() & truth).iter().last().unwrap();
    position.eliminate(lost);
    let expected = Diagnosis::Mistakes { placed: wrong.into(), removed: lost.into() };
    assert_eq!(assess(&position).diagnosis, Some(expected));
}
