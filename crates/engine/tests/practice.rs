//! Answers in practice, right and wrong.

use ninefold_engine::{Assessment, Techniques, assess};
use ninefold_grid::{Cell, CellSet, Position};
use ninefold_step::{
    Claimed, Feedback, Level,
    catalogue::{self, Technique},
};

/// The positions of the course, each with its technique.
fn positions() -> impl Iterator<Item = (&'static Technique, Vec<Assessment>)> {
    ninefold_course::source::POSITIONS.lines().map(|line| {
        let mut fields = line.split('\t');
        let technique = catalogue::by_id(fields.next().unwrap()).unwrap();
        let setups = fields.map(|link| ninefold_formats::read_one(link).unwrap());
        (technique, setups.map(|setup| assess(&Position::new(&setup).unwrap())).collect())
    })
}

/// Each finder is also run on positions with a true candidate gone, which have no solution.
#[test]
fn an_answer_is_right_just_if_the_technique_gives_it() {
    for (technique, positions) in positions() {
        let here = positions.last().unwrap();
        let steps = here.all_steps(&Techniques::only(technique)).steps;
        let pattern = steps[0].step.explanation.cells();
        let effects = steps.iter().map(|it| it.step.effects).reduce(|a, b| a.with(b)).unwrap();
        let changed = effects.placements | effects.eliminations;
        let is_placed = effects.eliminations.is_empty();
        let others = *here.position.all_candidates() - changed - effects.placements.rivals();
        let stride = if technique.level <= Level::Hard { 41 } else { 150 };
        let tried = changed.iter().take(1).chain(others.iter().step_by(stride));
        let spoilt = pattern.iter().skip(1).chain(others.cells().first()).collect();
        let patterns = [pattern, CellSet::EMPTY, spoilt].into_iter().cycle();
        for (candidate, pattern) in tried.zip(patterns) {
            let is_placed = is_placed || effects.placements.contains(candidate);
            let feedback = here.judge(Claimed { candidate, is_placed, pattern }, technique, true);
            let is_right = matches!(feedback.unwrap(), Feedback::Right(_));
            assert_eq!(is_right, changed.contains(candidate), "{} {candidate}", technique.id);
        }
    }
}

/// The example puzzle where its XY-Wing is the easiest step: r6c4, r6c9 and r8c4 take the 6 from r8c9.
const AT_XY_WING: &str = "#p=\
    750006000000080045608004003000000028060938010870000000500200409920040000000800051\
    &e=004300002000700600000520000000007000000000000000002000080000000000005000000000200\
    &x=123143163144145146664665";

/// An answer is a technique, `?` if the drill does not name it, a candidate after `-` to remove it
/// or `+` to place it, and any marked cells.
fn reply(here: &Assessment, answer: &str) -> String {
    let mut words = answer.split(' ');
    let id = words.next().unwrap();
    let (sign, candidate) = words.next().unwrap().split_at(1);
    let claimed = Claimed {
        candidate: candidate.parse().unwrap(),
        is_placed: sign == "+",
        pattern: words.map(|cell| cell.parse::<Cell>().unwrap()).collect(),
    };
    let technique = catalogue::by_id(id.trim_end_matches('?')).unwrap();
    match here.judge(claimed, technique, !id.ends_with('?')).unwrap() {
        Feedback::Right(step) => format!("{answer}\n  Right: {}\n", step.notation()),
        Feedback::Wrong(why) => format!("{answer}\n  {why}\n"),
    }
}

#[test]
fn each_kind_of_wrong_answer_gets_its_own_reply() {
    let here = assess(&Position::new(&ninefold_formats::read_one(AT_XY_WING).unwrap()).unwrap());
    let answers = [
        "xy-wing -r8c9=6",
        "xy-wing +r8c9=7",
        "xy-wing -r8c9=7",
        "xy-wing +r8c9=6",
        "xy-wing -r9c3=3",
        "xy-wing -r8c8=6 r6c4 r6c9 r8c4",
        "xy-wing -r6c9=4 r6c4 r6c9 r8c4",
        "xy-wing -r5c9=7 r6c4 r6c9 r8c4",
        "xy-wing +r8c8=3 r6c4 r6c9 r8c4",
        "xy-wing -r8c8=6 r6c4 r6c9",
        "xy-wing -r8c8=6 r6c4 r6c9 r4c4",
        "xy-wing -r8c8=6 r6c4 r1c5 r9c2",
        "xy-wing -r8c8=6 r6c4 r6c9 r6c1",
        "xy-wing -r1c8=9",
        "naked-pair -r9c3=3",
        "naked-pair -r7c3=1 r9c3 r8c3",
        "naked-pair -r3c7=1 r3c2 r1c5",
        "naked-pair -r7c3=6 r7c3 r7c5 r7c8",
        "hidden-pair -r9c6=3",
        "hidden-pair -r7c8=3 r7c3 r7c5",
        "x-wing -r3c7=1 r1c5 r1c7 r6c5 r6c7",
        "x-wing -r8c3=6 r7c3 r7c5 r9c3 r9c5",
        "x-wing -r8c8=6 r7c3 r7c5 r9c3 r9c5",
        "hidden-single +r9c5=6",
        "xy-wing? -r9c3=3",
        "naked-pair? -r8c9=6",
        "hidden-single +r1c8=8",
    ];
    insta::assert_snapshot!(answers.map(|answer| reply(&here, answer)).concat());
}
