//! Finding the copying mistake behind a bad puzzle.

mod support;

use ninefold_engine::{assess, corrections_of_repeat, generate::Random, search::count_grid};
use ninefold_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, Position};
use ninefold_step::{Correction, Diagnosis, EXAMPLE, Verdict, Words};
use support::{position, puzzles, sketch};

/// Its r6c8 should be 9.
const MANY_SUSPECTS: &str =
    "........868.7.1..31....376..6.......94.3.8.17.......8..271....43..6.5.714........";

/// Of a [`sketch`].
fn diagnosis(text: &str) -> Diagnosis {
    assess(&sketch(text)).diagnosis.unwrap()
}

fn worded(corrections: &[Correction]) -> Vec<String> {
    corrections.iter().map(|&correction| Words::from(correction).to_string()).collect()
}

fn advice(diagnosis: &Diagnosis) -> String {
    diagnosis.advice().into_iter().fold(Words::default(), Words::then).to_string()
}

#[test]
fn the_corrections_are_exactly_the_changes_that_leave_one_solution() {
    let mut random = Random::new(13);
    let mut verdicts = [0, 0];
    for puzzle in puzzles(13, 300) {
        let clues: Vec<Candidate> = puzzle.givens.entries().collect();
        let mut copy = puzzle.givens;
        copy[clues[random.below(clues.len())].cell] = Some(Digit::from_index(random.below(9)));
        let Ok(position) = Position::try_from(copy) else { continue };
        let assessment = assess(&position);
        let Some(diagnosis) = assessment.diagnosis else { continue };
        verdicts[usize::from(assessment.verdict == Verdict::None)] += 1;

        let mut proper = 0;
        for clue in copy.entries() {
            for digit in Digit::all().map(Some).chain([None]) {
                let mut changed = copy;
                changed[clue.cell] = digit;
                let is_proper = count_grid(&changed, 2).count == 1;
                let is_offered = diagnosis.corrections().contains(&Correction { clue, digit });
                assert_eq!(is_offered, is_proper, "{changed}");
                assert!(!is_proper || diagnosis.suspects().contains(&clue));
                proper += usize::from(is_proper);
            }
        }
        assert_eq!(diagnosis.corrections().len(), proper);
    }
    assert!(verdicts.iter().all(|&count| count >= 15), "{verdicts:?}");
}

#[test]
fn a_typo_that_leaves_several_solutions_is_suspected() {
    let diagnosis = diagnosis(&format!("{EXAMPLE} r1c6=1"));
    assert_eq!(worded(diagnosis.corrections())[0], "r1c6 to 6");
    assert!(advice(&diagnosis).contains("mistyped or missing. Changing r1c6 to 6 leaves one"));
    assert_eq!(diagnosis.suspect_cells().to_string(), "r1c6");
}

#[test]
fn of_many_suspects_only_the_likeliest_are_named() {
    let diagnosis = diagnosis(MANY_SUSPECTS);
    assert_eq!((diagnosis.suspects().len(), diagnosis.suspect_cells().len()), (25, 3));
    let advice = advice(&diagnosis);
    assert!(advice.contains("r6c8 to 9") && advice.len() < 200, "{advice}");
}

#[test]
fn a_stray_clue_that_spoils_the_symmetry_is_emptied_first() {
    let diagnosis = diagnosis(&format!("{EXAMPLE} r1c3=9"));
    assert_eq!(worded(diagnosis.corrections())[0], "r1c3 to a blank");
    assert!(advice(&diagnosis).contains("symmetric but for r1c3"));
}

#[test]
fn what_a_player_entered_does_not_hide_a_correction() {
    for typed in [MANY_SUSPECTS.to_owned(), format!("{EXAMPLE} r1c6=1")] {
        let mut played = sketch(&typed);
        // The guess holds in some solution, if there is one.
        let first = count_grid(played.digits(), 1).examples[0];
        let holds = |it: &Candidate| first.is_none_or(|grid| grid[it.cell] == Some(it.digit));
        let guess = played.all_candidates().iter().find(holds);
        played.place(guess.unwrap());
        let found = assess(&played).diagnosis.unwrap();
        assert_eq!(found.corrections(), diagnosis(&typed).corrections());
    }
}

#[test]
fn a_sparse_grid_gets_no_corrections() {
    let vast = ".....6....59.....82....8....45........3........6..3.54...325..6..................";
    for sparse in ["", "r1c1=1 r5c5=2", vast] {
        let diagnosis = diagnosis(sparse);
        assert!(diagnosis.suspects().is_empty() && !advice(&diagnosis).contains("mistyped"));
    }
}

#[test]
fn a_repeated_digit_is_corrected_in_the_cell_that_every_repeat_shares() {
    let mut clues: Grid = EXAMPLE.parse().unwrap();
    assert_eq!(corrections_of_repeat(&clues), []);
    clues[Cell::at(0, 0)] = Digit::new(5);
    let corrections = corrections_of_repeat(&clues);
    assert_eq!(worded(&corrections)[0], "r1c1 to 7");
    assert!(corrections.iter().all(|correction| correction.clue.cell == Cell::at(0, 0)));
}

#[test]
fn a_lost_clue_is_found_by_its_partner_in_a_mirror() {
    let mirror = |cell: Cell| Cell::at(cell.row().offset(), 8 - cell.column().offset());
    let mut found = 0;
    for puzzle in puzzles(16, 20) {
        let half = puzzle.givens.filled();
        let clues: CellSet = half | half.iter().map(mirror).collect();
        for lost in clues.filter(|cell| mirror(cell) != cell) {
            let copy = puzzle.solution.only(clues.without(lost));
            let Some(diagnosis) = assess(&copy.try_into().unwrap()).diagnosis else { continue };
            assert!(advice(&diagnosis).contains(&format!("probably missing. Check {lost}")));
            found += 1;
        }
    }
    assert!(found >= 10, "{found}");
}

#[test]
fn a_lost_clue_is_among_the_decisive_cells() {
    let lost = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
    let assessment = assess(&position(lost));
    let Some(Diagnosis::Ambiguous { differences, decisive, .. }) = assessment.diagnosis else {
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
        if let Some(Diagnosis::Ambiguous { unpaired, decisive, .. }) = assessment.diagnosis {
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
