use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, Setup};
use ninefold_step::EXAMPLE;
use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

use super::*;

fn candidates(most: usize) -> impl Strategy<Value = CandidateSet> {
    let candidate = (0..81_usize, 0..9_usize)
        .prop_map(|(cell, digit)| Candidate::new(Cell::from_index(cell), Digit::from_index(digit)));
    vec(candidate, 0..most).prop_map(CandidateSet::from_iter)
}

prop_compose! {
    fn links()(
        givens in candidates(40),
        entered in candidates(20),
        removed in candidates(60),
        notes in candidates(60),
        corner in candidates(9),
        colours in prop::array::uniform6(candidates(3)),
        marks_are_candidates in any::<bool>(),
        shortest in any::<bool>(),
        chain in option::of(select(vec!["", "(4=7)r1c6 - r1c8 => r7c6<>4"])),
        filter in select(vec!["", "5", "5ts"]),
        seconds in 0..3_u32,
        automatic in option::of(any::<bool>()),
        step in option::of(0..500_usize),
    ) -> Link {
        let mut setup = Setup::default();
        entered.iter().for_each(|entry| setup.place(entry.cell, entry.digit));
        givens.iter().for_each(|given| setup.set_given(given.cell, Some(given.digit)));
        setup.remove(removed);
        let (chain, filter) = (chain.map(str::to_owned), filter.to_owned());
        Link { setup, notes, corner, colours, automatic, marks_are_candidates, shortest, step, chain, filter, seconds }
    }
}

fn routes() -> impl Strategy<Value = Route> {
    let ids = || select(Vec::from_iter(catalogue::ALL.iter().map(|one| one.id.to_owned())));
    prop_oneof![
        1 => Just(Route::Solver),
        1 => select(vec![Route::Lab, Experiment { moves: 7, ..Default::default() }.into()]),
        2 => ids().prop_map(Route::Lesson),
        2 => select(Vec::from_iter(catalogue::ALL)).prop_map(|it| Route::Practice(Drill::Of(it))),
        1 => select(vec![Route::Map, Route::Practice(Drill::Mixed)]),
        8 => links().prop_map(Route::from),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_route_is_read_back_from_its_fragment(route in routes()) {
        prop_assert_eq!(route.to_string().parse(), Ok(route));
    }

    #[test]
    fn a_mangled_fragment_is_refused_or_settles(
        route in routes(),
        at in any::<prop::sample::Index>(),
        scrap in select(vec!["", "&", "#", "%", "%26", "=", "0", "é", "&learn=", "&step=x", ")"]),
    ) {
        let mut fragment = route.to_string();
        fragment.insert_str(at.index(fragment.len() + 1), scrap);
        if let Ok(route) = fragment.parse::<Route>() {
            prop_assert_eq!(route.to_string().parse(), Ok(route));
        }
    }
}

#[test]
fn links_open_as_people_pass_them_on() {
    let zeros = EXAMPLE.replace('.', "0");
    let plain = format!("#p={zeros}&n=113&step=2");
    for (spelling, meant) in [
        (format!("#p={EXAMPLE}&n=113&step=2"), plain.clone()),
        (format!("#p={zeros}&amp;n=113&amp;step=2"), plain.clone()),
        (format!("#p={}%26step=2&n=113", EXAMPLE.replace('.', "%2E")), plain),
        (format!("#p={}", EXAMPLE.replace('.', "_")), format!("#p={zeros}")),
        (format!("#p={zeros})"), format!("#p={zeros}")),
        ("#practice=rules".to_owned(), "#learn=rules".to_owned()),
        ("#unknown".to_owned(), String::new()),
    ] {
        assert_eq!(spelling.parse::<Route>().unwrap().to_string(), meant, "{spelling}");
    }
}

#[test]
fn a_damaged_link_names_its_fault() {
    let fault = |fragment: String| fragment.parse::<Route>().unwrap_err().0;
    assert!(fault(format!("#p={}", &EXAMPLE[1..])).contains("80 cells"));
    assert!(fault(format!("#p={EXAMPLE}&x=10")).contains("not a removed candidate"));
    assert!(fault(format!("#p={EXAMPLE}&n=10")).contains("pencil marks"));
    assert!(fault(format!("#p={EXAMPLE}&colours=z111")).contains("colours"));
}
