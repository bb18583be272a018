//! The textbook searches.

mod support;

use ninefold_engine::search::textbook::{Method, Move, Outcome, Search};
use ninefold_grid::{Candidate, Position, Region};
use ninefold_step::EXAMPLE;
use support::{position, puzzles, sketch};

/// Six cells are open, in rows 2 and 4: 4 or 6 in column 7, 1 or 4 in column 8, 1 or 6 in column 9.
const SIX_OPEN: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
/// Three cells of a row share two digits.
const PIGEONHOLES: &str = "r1c129:12";

/// The first moves, or all of them.
fn moves(position: &Position, method: Method, most: usize) -> String {
    let mut search = Search::new(position, method);
    let mut told = Vec::new();
    while told.len() < most {
        told.push(match search.advance() {
            Move::Choose(cell) => format!("choose {cell}"),
            Move::Try(tried) => format!("try {tried}"),
            Move::Deduce(deduced, Region::Cell(_)) => format!("naked {deduced}"),
            Move::Deduce(deduced, Region::Digit(_, house)) => format!("{house} {deduced}"),
            Move::DeadEnd(region) => format!("dead {region}"),
            Move::Undo(undone) => format!("undo {undone}"),
            end => return format!("{}: {end:?} in {}", told.join(", "), search.counts().nodes),
        });
    }
    told.join(", ")
}

fn nodes(position: &Position, method: Method) -> u64 {
    let mut search = Search::new(position, method);
    search.run(Search::BUDGET);
    search.counts().nodes
}

#[test]
fn forward_checking_drops_a_digit_that_empties_a_distant_cell() {
    let position = sketch("r1c1:12 r9c1:1");
    assert_eq!(
        moves(&position, Method::Forward, 6),
        "choose r1c1, try r1c1=1, dead r9c1, undo r1c1=1, try r1c1=2, choose r1c2"
    );
    assert_eq!(moves(&position, Method::Plain, 3), "choose r1c1, try r1c1=1, choose r1c2");
}

#[test]
fn forward_checking_places_nothing_by_itself() {
    assert_eq!(
        moves(&sketch(PIGEONHOLES), Method::Forward, 99),
        "choose r1c1, try r1c1=1, choose r1c2, try r1c2=2, dead r1c9, undo r1c2=2, undo r1c1=1, \
         try r1c1=2, choose r1c2, try r1c2=1, dead r1c9, undo r1c2=1, undo r1c1=2: Exhausted in 4"
    );
    assert_eq!(nodes(&position(SIX_OPEN), Method::Forward), 6);
}

#[test]
fn norvig_guesses_once_and_deduces_the_rest() {
    assert_eq!(
        moves(&position(SIX_OPEN), Method::Norvig, 99),
        "choose r2c7, try r2c7=4, naked r2c8=1, naked r2c9=6, naked r4c7=6, naked r4c8=4, \
         naked r4c9=1: Solved in 1"
    );
}

#[test]
fn norvig_takes_back_a_guess_with_what_followed_from_it() {
    assert_eq!(
        moves(&sketch(PIGEONHOLES), Method::Norvig, 99),
        "choose r1c1, try r1c1=1, naked r1c2=2, dead r1c9, undo r1c1=1, \
         try r1c1=2, naked r1c2=1, dead r1c9, undo r1c1=2: Exhausted in 2"
    );
}

#[test]
fn norvig_looks_at_a_digits_places_too() {
    // Three digits share two cells of the row, and 7 has only the second.
    let position = sketch("5r1:r1c12 6r1:r1c12 7r1:r1c12 r1c1:56");
    assert_eq!(
        moves(&position, Method::Norvig, 99),
        "r1 r1c2=7, r1 r1c1=5, dead 6r1: Exhausted in 0"
    );
}

/// Both methods by recursion on copies of the position. Returns whether it is solved.
fn recurse(mut position: Position, method: Method, nodes: &mut u64) -> bool {
    let is_norvig = method == Method::Norvig;
    let is_open = |position: &Position, region: Region| {
        !position.digits().entry_set().intersects(&region.candidates())
    };
    while let Some(region) = Region::all()
        .filter(|region| is_norvig || matches!(region, Region::Cell(_)))
        .filter(|&region| position.options(region).len() <= usize::from(is_norvig))
        .find(|&region| is_open(&position, region))
    {
        let Some(only) = position.options(region).iter().next() else { return false };
        position.place(only);
    }
    let rank = |&cell: &_| if is_norvig { position.candidates(cell).len() } else { 0 };
    let Some(cell) = position.open().iter().min_by_key(rank) else { return true };
    position.candidates(cell).iter().any(|digit| {
        *nodes += 1;
        let mut next = position.clone();
        next.place(Candidate::new(cell, digit));
        recurse(next, method, nodes)
    })
}

#[test]
fn the_methods_that_look_ahead_count_what_a_recursion_counts() {
    for (method, count) in [(Method::Forward, 3), (Method::Norvig, 20)] {
        for position in puzzles(13, count).map(|puzzle| puzzle.position()) {
            let mut expected = 0;
            assert!(recurse(position.clone(), method, &mut expected));
            assert_eq!(nodes(&position, method), expected, "{method:?} {}", position.digits());
        }
    }
}

/// The counts are those that release f425b08 prints.
#[test]
fn the_first_four_methods_keep_their_node_counts() {
    let inkala =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let methods = [Method::Plain, Method::Mrv, Method::Lcv, Method::MrvLcv];
    let counts = |line| methods.map(|method| nodes(&position(line), method));
    assert_eq!(counts(EXAMPLE), [3357, 229, 1631, 82]);
    assert_eq!(counts(inkala), [49_558, 10_101, 551_057, 9264]);
}

#[test]
fn each_method_finds_the_solution_and_its_counts_add_up() {
    let mut totals = [0; 6];
    for puzzle in puzzles(11, 12) {
        let position = puzzle.position();
        for (method, total) in Method::ALL.into_iter().zip(&mut totals) {
            let mut search = Search::new(&position, method);
            assert_eq!(search.run(Search::BUDGET), Outcome::Solved(puzzle.solution));
            let counts = search.counts();
            let kept = (counts.nodes - counts.backtracks) as usize;
            assert_eq!(kept == position.open().len(), method != Method::Norvig);
            *total += counts.nodes;
        }
        assert!(nodes(&position, Method::Forward) <= nodes(&position, Method::Plain));
    }
    let [plain, mrv, lcv, both, _, norvig] = totals;
    assert!(mrv.max(both) * 10 < plain.min(lcv) && norvig * 10 < mrv, "{totals:?}");
}

#[test]
fn the_heuristics_choose_the_cell_and_the_digit() {
    // 7 is gone from one peer of r5c5, so it constrains less than 3 does.
    let position = sketch("r5c5:37 r5c1:12345689 r1c2:23456789");
    let opening = |method| {
        let mut search = Search::new(&position, method);
        search.advance();
        let Move::Try(candidate) = search.advance() else { panic!("a try follows a choice") };
        candidate.to_string()
    };
    let openings = ["r1c1=1", "r5c5=3", "r1c1=1", "r5c5=7", "r1c1=1", "r5c5=3"];
    assert_eq!(Method::ALL.map(opening), openings);
}

#[test]
fn a_search_stops_at_its_budget_and_can_go_on() {
    let puzzle = puzzles(12, 1).next().unwrap();
    let mut whole = Search::new(&puzzle.position(), Method::Lcv);
    let mut paused = whole.clone();
    assert_eq!((paused.run(20), paused.counts().nodes), (Outcome::OutOfBudget, 20));
    assert_eq!(paused.run(u64::MAX), whole.run(u64::MAX));
    assert_eq!(paused.counts(), whole.counts());
}

#[test]
fn a_budget_of_just_the_nodes_needed_is_enough() {
    let position = position(EXAMPLE);
    for method in Method::ALL {
        let is_solved = |budget| Search::new(&position, method).run(budget) != Outcome::OutOfBudget;
        let needed = nodes(&position, method);
        assert!(is_solved(needed) && !is_solved(needed - 1), "{method:?}");
    }
}

#[test]
fn a_search_that_is_resumed_before_every_move_makes_the_same_moves() {
    for position in puzzles(14, 6).map(|puzzle| puzzle.position()) {
        for method in Method::ALL {
            let mut whole = Search::new(&position, method);
            let mut resumed = whole.clone();
            for _ in 0..1500 {
                resumed = Search::resume(&position, resumed.checkpoint());
                assert_eq!(resumed.advance(), whole.advance());
                assert!(resumed.domains().eq(whole.domains()));
            }
        }
    }
}

#[test]
fn a_search_with_no_way_on_is_exhausted() {
    let stuck = position(&format!("{:.<81}", "1234567..........9"));
    for method in Method::ALL {
        assert_eq!(Search::new(&stuck, method).run(1000), Outcome::NoSolution);
    }
}
