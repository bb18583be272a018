//! A difference between two setups is enough to undo and to redo.

use ninefold_grid::{Candidate, Setup};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

/// Any mix of givens, placed digits and removed candidates, even one that breaks the rules.
fn setups() -> impl Strategy<Value = Setup> {
    let candidates = || vec((0..729_usize).prop_map(Candidate::from_index), 0..60);
    (candidates(), candidates(), candidates()).prop_map(|(removed, givens, placed)| {
        let mut setup = Setup::default();
        setup.remove(removed.into_iter().collect());
        givens.iter().for_each(|given| setup.set_given(given.cell, Some(given.digit)));
        placed.iter().for_each(|entry| setup.place(entry.cell, entry.digit));
        setup
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn a_difference_leads_from_either_setup_to_the_other(one in setups(), other in setups()) {
        let difference = one.difference(&other);
        let mut setup = one;
        for expected in [other, one] {
            setup.toggle(&difference);
            prop_assert_eq!(setup, expected);
        }
    }
}
