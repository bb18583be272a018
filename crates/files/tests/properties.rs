//! Every writer round-trips, and no input panics.

use ninefold_files::read;
use ninefold_formats::{Format, read_one};
use ninefold_grid::{Candidate, Grid, Position, Setup};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

/// Any mix of givens, placed digits and removed candidates that breaks no rule.
fn setups() -> impl Strategy<Value = Setup> {
    vec((0..729_usize, 0..4), 0..300).prop_map(|moves| {
        let mut setup = Setup::default();
        for (candidate, kind) in moves.into_iter().map(|(i, kind)| (Candidate::from_index(i), kind))
        {
            match kind {
                _ if !setup.candidates().contains(candidate) => {}
                0 => setup.place(candidate.cell, candidate.digit),
                1 => setup.remove(candidate.into()),
                _ => setup.set_given(candidate.cell, Some(candidate.digit)),
            }
        }
        setup
    })
}

fn has_clashing_last_candidates(setup: &Setup) -> bool {
    let candidates = setup.candidates();
    Grid::from_fn(|cell| candidates.digits_in(cell).single()).first_repeat().is_some()
}

const SCRAPS: &[&str] = &[
    "1",
    "5",
    "9",
    "0",
    ".",
    ".........",
    "123456789",
    "-",
    "#",
    "*",
    "|",
    "+",
    ",",
    ";",
    "\t",
    " ",
    "\n",
    "\n\n",
    "\r",
    "[",
    "]",
    "\"",
    ":",
    "=",
    "u",
    "é",
    "…",
    "—",
    "%",
    "://",
    "#p=",
    "&x=",
    "?bd=S9B",
    "sudokuexchange?s=",
    "\"removed\"",
    "Solution",
    "\u{FEFF}",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn every_writer_round_trips(setup in setups()) {
        for &format in Format::ALL {
            let text = format.write(&setup);
            let reread = read_one(&text).map_err(|e| TestCaseError::fail(format!("{e}\n{text}")))?;
            match format {
                Format::Line | Format::Grid | Format::Hash => {
                    prop_assert_eq!(reread, (*setup.digits()).into(), "{}", text);
                }
                Format::Marks => {
                    prop_assert_eq!(reread.digits(), setup.digits(), "{}", text);
                    prop_assert_eq!(reread.candidates(), setup.candidates(), "{}", text);
                }
                // It cannot tell a last candidate from a solved cell, so two that clash are lost.
                Format::Sukaku if has_clashing_last_candidates(&setup) => {}
                Format::Sukaku => prop_assert_eq!(format.write(&reread), text),
                _ => prop_assert_eq!(Position::new(&reread), Position::new(&setup), "{}", text),
            }
        }
    }

    #[test]
    fn no_bytes_panic(bytes in vec(any::<u8>(), 0..300)) {
        prop_assert!(!read(&bytes).is_empty());
    }

    #[test]
    fn no_text_panics(scraps in vec(select(SCRAPS), 0..200)) {
        prop_assert!(!read(scraps.concat().as_bytes()).is_empty());
    }

    #[test]
    fn no_damaged_puzzle_panics(
        setup in setups(),
        format in select(Format::ALL),
        edits in vec((any::<prop::sample::Index>(), select(SCRAPS), any::<bool>()), 1..4),
    ) {
        let mut text: Vec<String> = format.write(&setup).chars().map(String::from).collect();
        for (place, scrap, replaces) in edits {
            let old = place.get_mut(&mut text);
            *old = if replaces { scrap.to_owned() } else { format!("{old}{scrap}") };
        }
        prop_assert!(!read(text.concat().as_bytes()).is_empty());
    }
}
