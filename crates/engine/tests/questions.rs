//! The short paths behind hints and questions.

mod support;

use ninefold_engine::{Assessment, Path, Techniques, assess, generate::Bank};
use ninefold_grid::Position;
use ninefold_step::Level;
use support::{along, position, sketch};

/// Positions where singles have run out.
fn stuck(level: Level) -> impl Iterator<Item = Assessment> {
    Bank::BUILT_IN.puzzles(level).take(6).map(|grid| {
        let start = assess(&Position::try_from(grid).unwrap());
        assess(start.explore(&Techniques::default()).position())
    })
}

fn end(start: &Assessment, path: &Path) -> Position {
    assert_eq!(path.unsound, []);
    let mut position = start.position.clone();
    path.steps.iter().for_each(|proved| proved.step.effects.apply(&mut position));
    position
}

#[test]
fn the_way_to_a_placement_ends_with_the_first() {
    for here in [Level::Medium, Level::Hard, Level::Expert].into_iter().flat_map(stuck) {
        let path = here.next_placement(None, &Techniques::default());
        assert!(path.steps.len() > 1 || !path.steps[0].step.effects.placements.is_empty());
        assert_eq!(end(&here, &path).open().len(), here.position.open().len() - 1);
        assert!(
            along(&here.position, &path.steps)
                .all(|(before, _)| before.open() == here.position.open())
        );
    }
}

#[test]
fn of_equally_easy_steps_the_nearest_is_taken_and_never_a_harder_one() {
    let techniques = Techniques::default();
    let here =
        assess(&Position::try_from(Bank::BUILT_IN.puzzles(Level::Easy).next().unwrap()).unwrap());
    let all = here.all_steps(&techniques).steps;
    let easiest = Vec::from_iter(all.iter().filter(|it| it.step.cost == all[0].step.cost));
    assert!(easiest.len() > 2);
    for proved in easiest {
        let near = proved.step.effects.placements.cells().first();
        assert_eq!(
            here.next_placement(near, &techniques).steps[0].step.effects,
            proved.step.effects
        );
    }
    let mut have_choices = 0;
    for here in [Level::Medium, Level::Hard].into_iter().flat_map(stuck) {
        let usual = here.next_placement(None, &techniques);
        let ways = ["r1c1", "r1c9", "r9c1", "r9c9"]
            .map(|corner| here.next_placement(corner.parse().ok(), &techniques));
        assert!(
            ways.iter().all(|way| way.hardest().unwrap().cost == usual.hardest().unwrap().cost)
        );
        have_choices += usize::from(ways.iter().any(|way| way.hardest() != ways[0].hardest()));
    }
    assert!(have_choices > 0);
}

#[test]
fn a_cell_is_explained_without_the_steps_that_it_does_not_need() {
    let here = assess(&position(
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    ));
    let explain = |cell| here.explain_cell(cell, &Techniques::default());
    assert_eq!(explain("r1c6".parse().unwrap()).steps.len(), 1);
    for cell in here.position.open() {
        let path = explain(cell);
        assert_eq!(end(&here, &path).digits()[cell], here.verdict.solution().unwrap()[cell]);
        assert!(path.steps.last().unwrap().step.effects.placements.cells().contains(cell));
    }
    let total: usize = here.position.open().iter().map(|cell| explain(cell).steps.len()).sum();
    assert!(total < 51 * 51 / 4, "{total}");
}

#[test]
fn every_false_candidate_has_a_reason_and_no_true_one_does() {
    for here in stuck(Level::Hard).take(2) {
        for candidate in here.position.all_candidates().iter().step_by(3) {
            let path = here.why_not(candidate, &Techniques::default());
            let is_true = here.verdict.solution().unwrap()[candidate.cell] == Some(candidate.digit);
            assert_eq!(end(&here, &path).has(candidate), is_true);
            assert!(!path.guessed());
        }
    }
}

#[test]
fn distinct_steps_name_each_deduction_once_by_its_easiest_technique() {
    let found =
        assess(&sketch("5r1:r1c2,r1c7 5r5:r5c2,r5c8")).distinct_steps(&Techniques::default());
    let names: Vec<_> = found.steps.iter().map(|proved| &*proved.step.technique).collect();
    assert_eq!(names, ["skyscraper", "sashimi-x-wing", "sashimi-x-wing"]);
}
