//! Any text is judged or refused, and nothing that is accepted goes against the solution.

#![no_main]

use std::sync::LazyLock;

use ninefold_engine::{Argument, Judgement, Techniques, assess};
use ninefold_grid::{Candidate, CandidateSet, Grid, Position};
use ninefold_step::{FAMOUS, Level};

/// A puzzle as it stands before its last step above Hard, and its solution. The seeds hold there.
static BOARD: LazyLock<(Position, CandidateSet)> = LazyLock::new(|| {
    let puzzle: Grid = FAMOUS[0].cells.parse().expect("it is a grid");
    let start = assess(&Position::try_from(puzzle).expect("it repeats no digit"));
    let steps = start.explain(&Techniques::default()).steps;
    let last = steps.iter().rposition(|proved| proved.step.level > Level::Hard);
    let mut position = start.position;
    steps[..last.unwrap_or_default()].iter().for_each(|it| it.step.effects.apply(&mut position));
    (position, start.verdict.solution().iter().flat_map(|grid| grid.entries()).collect())
});

fn assert_is_sound(judgement: Judgement) {
    let (position, truth) = &*BOARD;
    let Judgement::Proves(proved) = judgement else { return };
    let effects = proved.step.effects;
    assert!(effects.placements.is_subset(truth) && !effects.eliminations.intersects(truth));
    // What is printed for it may be over a limit, and is otherwise accepted in turn.
    match proved.step.notation().parse::<Argument>() {
        Ok(again) => assert!(matches!(again.check(position), Ok(Judgement::Proves(_)))),
        Err(error) => assert!(error.to_string().contains("limit"), "{error}"),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (position, _) = &*BOARD;
    let taps = match String::from_utf8_lossy(bytes).parse::<Argument>() {
        Ok(argument) => {
            assert_is_sound(argument.check(position).expect("its proof passes the checker"));
            argument.taps(position)
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            let live: Vec<Candidate> = position.all_candidates().iter().collect();
            bytes.iter().take(40).map(|&byte| live[usize::from(byte) % live.len()]).collect()
        }
    };
    assert_is_sound(Argument::of_taps(position, &taps).1.expect("its proof passes the checker"));
});
