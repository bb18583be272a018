use ninefold_engine::search::textbook::{Method, Search};
use ninefold_grid::{DigitSet, Grid, Position};
use ninefold_protocol::{Frame, Snapshot, WatchedSearch, encode};
use ninefold_step::EXAMPLE;
use ninefold_watch::seek;

/// Its first row is 987654321 and has no clue, so plain backtracking gets there last.
const AGAINST_PLAIN: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

struct Watched {
    start: Position,
    search: WatchedSearch,
    budget: u64,
}

impl Watched {
    fn new(line: &str, method: Method) -> Self {
        let start = Position::try_from(format!("{line:.<81}").parse::<Grid>().unwrap()).unwrap();
        let search = WatchedSearch { method, checkpoints: Vec::new() };
        Self { start, search, budget: Search::BUDGET }
    }

    /// One job.
    fn towards(&mut self, goal: u64) -> Frame {
        let frame = seek(&self.start, &self.search, goal, self.budget);
        self.search.checkpoints.clone_from(&frame.checkpoints);
        frame
    }

    fn at(&mut self, goal: u64) -> Snapshot {
        std::iter::repeat_with(|| self.towards(goal).snapshot).find(|it| it.is_at(goal)).unwrap()
    }

    fn first_told(&mut self, words: &str) -> Snapshot {
        (0..3000).map(|goal| self.at(goal)).find(|it| it.words.contains(words)).expect(words)
    }
}

#[test]
fn a_watched_search_counts_what_an_unwatched_one_does() {
    for method in Method::ALL {
        let mut watched = Watched::new(EXAMPLE, method);
        let mut whole = Search::new(&watched.start, method);
        whole.run(Search::BUDGET);
        let end = (0..).step_by(701).map(|goal| watched.at(goal)).find(Snapshot::is_over).unwrap();
        let counts = whole.counts();
        assert_eq!((end.nodes, end.backtracks), (counts.nodes, counts.backtracks));
        assert_eq!(end.grid, *whole.grid());
        assert_eq!(end.heat[0], 0, "a clue is never tried");
    }
}

#[test]
fn a_move_looks_the_same_however_it_is_reached() {
    for method in [Method::Plain, Method::Mrv, Method::Forward, Method::Norvig] {
        let mut wanderer = Watched::new(AGAINST_PLAIN, method);
        for goal in [99_000, 65_538, 65_537, 65_536, 65_535, 70_000, 16_386, 16_385, 1, 0, 300_000]
        {
            let afresh = Watched::new(AGAINST_PLAIN, method).at(goal);
            assert_eq!(wanderer.at(goal), afresh, "{method:?} at {goal}");
        }
    }
}

#[test]
fn the_tree_accounts_for_every_node_at_every_move() {
    for method in Method::ALL {
        let mut watched = Watched::new(EXAMPLE, method);
        for snapshot in (0..700).map(|goal| watched.at(goal)) {
            let failed = snapshot.tree.iter().flat_map(|fork| &fork.failed);
            let lost: u64 = failed.map(|branch| branch.nodes).sum();
            let taken = snapshot.tree.iter().filter(|fork| fork.taken.is_some()).count() as u64;
            assert_eq!((lost, lost + taken), (snapshot.backtracks, snapshot.nodes));
        }
    }
}

#[test]
fn a_failed_branch_knows_its_first_move_and_how_far_it_got() {
    let mut watched = Watched::new(EXAMPLE, Method::Plain);
    let root = watched.at(u64::MAX).tree.remove(0);
    let (branch, next) = (root.failed[0], root.failed[1]);
    assert!(watched.at(next.first_move).words.starts_with("Try 2 in r1c3"));
    let depths = (branch.first_move..next.first_move).map(|it| watched.at(it).placed.len());
    assert_eq!(depths.max(), Some(branch.deepest));
}

#[test]
fn the_next_backtrack_is_the_first_move_that_takes_a_digit_back() {
    let mut watched = Watched::new(EXAMPLE, Method::Mrv);
    let mut now = watched.at(0);
    while let Some(next) = now.next_backtrack {
        assert_eq!(watched.at(next - 1).backtracks, now.backtracks);
        let before = std::mem::replace(&mut now, watched.at(next));
        assert_eq!(now.backtracks, before.backtracks + u64::from(!now.is_over()));
    }
    assert!(now.grid.is_solved());
}

#[test]
fn a_long_search_takes_little_memory_and_ends_at_its_budget() {
    let mut watched = Watched { budget: 3_000_000, ..Watched::new(AGAINST_PLAIN, Method::Plain) };
    let end = loop {
        let frame = watched.towards(u64::MAX);
        let size = (frame.checkpoints.len(), encode(&frame).len());
        assert!(size.0 <= 10 && size.1 < 16 << 10, "{size:?}");
        if frame.snapshot.is_over() {
            break frame.snapshot;
        }
    };
    assert_eq!(end.words, "Stopped at the budget of 3,000,000 nodes, with no solution yet.");
    let nearest = watched.search.checkpoints.last().unwrap().moves;
    assert!(end.moves - nearest < 17_000, "a step back has few moves to make again");
    assert_eq!(watched.at(end.moves - 1).nodes, 2_999_999);
}

#[test]
fn a_try_shows_what_it_removes_and_a_backtrack_says_why() {
    let mut watched = Watched::new(EXAMPLE, Method::Plain);
    let start = watched.start.clone();
    let tried = watched.at(2);
    let left = *Position::try_from(tried.grid).unwrap().all_candidates();
    assert_eq!(tried.removed, start.live(!tried.grid.filled(), DigitSet::ALL) - left);

    let told = [
        (Method::Plain, "Choose"),
        (Method::Plain, "Try"),
        (Method::Plain, "not noticed"),
        (Method::Plain, "Dead end"),
        (Method::Plain, "Backtrack"),
        (Method::Plain, "has failed"),
        (Method::Plain, "not yet tried"),
        (Method::Mrv, "Choose"),
        (Method::Mrv, "Try"),
        (Method::Lcv, "Choose"),
        (Method::Lcv, "Try"),
        (Method::Forward, "Dead end"),
        (Method::Norvig, "only digit left"),
        (Method::Norvig, "no other place"),
        (Method::Norvig, "guess"),
        (Method::Norvig, "Backtrack"),
    ];
    let line = |(method, words): (Method, _)| {
        let Snapshot { moves, words, .. } = Watched::new(EXAMPLE, method).first_told(words);
        format!("{} {moves}: {words}", method.label())
    };
    insta::assert_snapshot!(told.map(line).join("\n"));
}

#[test]
fn a_search_of_a_puzzle_with_no_solution_says_so() {
    for method in Method::ALL {
        let end = Watched::new("1234567..........9", method).at(u64::MAX);
        assert_eq!(end.words, "No choice is left to try, so there is no solution.");
    }
}
