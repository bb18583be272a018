//! The checker of arguments accepts every chain and net that the engine prints.

mod support;

use std::collections::BTreeSet;

use ninefold_engine::{
    Argument, Judgement, Techniques, assess,
    generate::{Bank, Random},
};
use ninefold_grid::Position;
use ninefold_step::{FAMOUS, Level, Step};
use support::{along, position};

#[track_caller]
fn assert_is_accepted(position: &Position, step: &Step) {
    let text = step.notation();
    let argument: Argument = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    match argument.check(position).unwrap() {
        Judgement::Proves(proved) => {
            assert_eq!(proved.step.effects.essential(), step.effects.essential(), "{text}");
            let again: Argument = proved.step.notation().parse().unwrap();
            assert!(matches!(again.check(position), Ok(Judgement::Proves(_))), "{text}");
        }
        Judgement::Holds(why) | Judgement::Fails(why) => panic!("{text}: {why}"),
    }
}

fn from_bank(level: Level, seed: u64) -> Position {
    Position::try_from(Bank::BUILT_IN.pick(level, &mut Random::new(seed)).unwrap()).unwrap()
}

#[test]
fn those_of_whole_paths() {
    let banked = (0..60).map(|seed| from_bank(Level::ALL[2 + seed as usize % 3], seed));
    let famous = FAMOUS.iter().map(|puzzle| position(puzzle.cells));
    let mut texts = String::new();
    for start in banked.chain(famous) {
        let path = assess(&start).explain(&Techniques::default());
        for (before, proved) in along(&start, &path.steps).filter(|it| it.1.step.is_argument()) {
            assert_is_accepted(&before, &proved.step);
            texts += &proved.step.notation();
        }
    }
    for sign in ["loop", "||", "; ", "[", "\\", "p"] {
        assert!(texts.contains(sign), "no step has {sign}");
    }
}

#[test]
fn those_of_every_technique_that_is_written_as_one() {
    let mut met = BTreeSet::new();
    let techniques =
        Techniques::all().filter(|it| it.is_argument() && it.id != "nested-forcing-net");
    for seed in 0..8 {
        let start = from_bank(Level::ALL[2 + seed as usize % 3], seed);
        let path = assess(&start).explain(&Techniques::default());
        for (before, _) in along(&start, &path.steps).filter(|it| it.1.step.level > Level::Medium) {
            for proved in assess(&before).all_steps(&techniques).steps {
                assert_is_accepted(&before, &proved.step);
                met.insert(proved.step.technique);
            }
        }
    }
    let unmet = Vec::from_iter(techniques.iter().map(|it| it.id).filter(|&id| !met.contains(id)));
    assert_eq!(unmet, [""; 0]);
}
