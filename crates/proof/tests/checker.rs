//! Each rule of the checker, with a proof that it accepts and near misses that it refuses.

use ninefold_grid::{CandidateSet, Cell, DigitSet, Grid, Position, Setup};
use ninefold_proof::{Premise, Proof, check};
use serde_json::{Value, json};

/// An empty board on which the named cells are cut down to the listed digits.
fn marks(cells: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::from(Grid::EMPTY);
    for (cell, digits) in cells {
        let cell: Cell = cell.parse().unwrap();
        let digits: DigitSet = digits.parse().unwrap();
        setup.remove(CandidateSet::of(cell, !digits));
    }
    setup
}

fn verdict(position: &Position, lemmas: Value, conclusion: &str) -> Result<Premise, String> {
    let proof: Proof = serde_json::from_value(json!({ "lemmas": lemmas })).unwrap();
    check(position, &proof, &[conclusion.parse().unwrap()]).map_err(|error| error.to_string())
}

fn on(cells: &[(&str, &str)], lemmas: Value, conclusion: &str) -> Result<Premise, String> {
    verdict(&Position::new(&marks(cells)).unwrap(), lemmas, conclusion)
}

fn refused(reason: &str) -> Result<Premise, String> {
    Err(reason.to_owned())
}

#[test]
fn a_trail_must_follow_link_by_link() {
    let wing = json!([{
        "assume": ["r5c5=3"],
        "trail": [
            {"then": "r1c5=1", "by": {"last_in": "r1c5"}},
            {"then": "r5c1=2", "by": {"last_in": "r5c1"}},
        ],
        "clash": {"empty": "r1c1"},
    }]);
    let with = |pivot, pincer| [("r1c1", pivot), ("r1c5", pincer), ("r5c1", "23")];
    assert_eq!(on(&with("12", "13"), wing.clone(), "r5c5<>3"), Ok(Premise::Rules));
    assert_eq!(
        on(&with("12", "134"), wing.clone(), "r5c5<>3"),
        refused("lemma 0: r1c5=1 does not follow from its reason")
    );
    assert_eq!(
        on(&with("124", "13"), wing.clone(), "r5c5<>3"),
        refused("lemma 0: region r1c1 is not empty")
    );
    assert_eq!(on(&with("12", "13"), wing, "r5c5<>4"), refused("no lemma proves r5c5<>4"));
}

#[test]
fn a_lemma_with_two_assumptions_proves_neither_false() {
    let lemmas = json!([{"assume": ["r1c1=1", "r1c2=1"], "clash": {"both": "r1c1=1"}}]);
    assert_eq!(on(&[], lemmas, "r1c1<>1"), refused("no lemma proves r1c1<>1"));
}

#[test]
fn a_lemma_cannot_lean_on_itself() {
    let lemmas = json!([{"assume": ["r1c1=1"], "clash": {"lemma": 0}}]);
    assert_eq!(on(&[], lemmas, "r1c1<>1"), refused("lemma 0: lemma 0 does not come earlier"));
}

#[test]
fn an_earlier_lemma_needs_its_other_assumptions_met() {
    let lemmas = |target: &str| {
        json!([
            {"assume": ["r1c1<>1", "r1c1<>2"], "clash": {"empty": "r1c1"}},
            {
                "assume": [target],
                "trail": [{"then": "r1c1=2", "by": {"lemma": 0}}],
                "clash": {"empty": "r1c2"},
            },
        ])
    };
    let pair = [("r1c1", "12"), ("r1c2", "12")];
    assert_eq!(on(&pair, lemmas("r1c9=1"), "r1c9<>1"), Ok(Premise::Rules));
    assert!(on(&pair, lemmas("r9c9=1"), "r9c9<>1").is_err());
}

#[test]
fn counting_needs_every_truth_covered_and_no_room_left() {
    let pair = |target: &str| {
        let count = json!({"truths": ["r1c1", "r1c2"], "links": ["1r1", "2r1"]});
        json!([{"assume": [target], "clash": {"count": count}}])
    };
    let with = |second| [("r1c1", "12"), ("r1c2", second)];
    assert_eq!(on(&with("12"), pair("r1c9=1"), "r1c9<>1"), Ok(Premise::Rules));
    assert_eq!(
        on(&with("123"), pair("r1c9=1"), "r1c9<>1"),
        refused("lemma 0: r1c2=3 lies in more truths than links")
    );
    assert_eq!(
        on(&with("12"), pair("r1c1=1"), "r1c1<>1"),
        refused("lemma 0: the links have room for the truths")
    );
}

#[test]
fn a_deadly_pattern_needs_twins_and_free_cells() {
    let rectangle = |cells: [&'static str; 4]| {
        let cores = cells.map(|cell| json!({"cell": cell, "digits": "12"}));
        let lemmas = json!([{"assume": [format!("{}=1", cells[3])], "clash": {"deadly": cores}}]);
        let setup = marks(&[(cells[0], "12"), (cells[1], "12"), (cells[2], "12")]);
        (Position::new(&setup).unwrap(), lemmas, format!("{}<>1", cells[3]))
    };

    let (position, lemmas, conclusion) = rectangle(["r1c1", "r1c2", "r4c1", "r4c2"]);
    assert_eq!(verdict(&position, lemmas.clone(), &conclusion), Ok(Premise::Uniqueness));
    assert_eq!(
        verdict(&position.pinned(), lemmas, &conclusion),
        refused("lemma 0: r1c1 is a given, is listed twice, or is not confined to its core")
    );

    // Over four boxes, the swap changes what each box holds.
    let (position, lemmas, conclusion) = rectangle(["r1c1", "r1c4", "r4c1", "r4c4"]);
    assert_eq!(
        verdict(&position, lemmas, &conclusion),
        refused("lemma 0: the deadly pattern has a filling with no twin")
    );
}

#[test]
fn exhaustion_is_for_small_arguments_only() {
    let lemmas = json!([{"assume": ["r1c9=3"], "clash": {"exhaust": ["r1c1", "r1c2", "r1c3"]}}]);
    let with = |third| [("r1c1", "123"), ("r1c2", "123"), ("r1c3", third)];
    assert_eq!(on(&with("123"), lemmas.clone(), "r1c9<>3"), Ok(Premise::Rules));
    assert_eq!(
        on(&with("124"), lemmas.clone(), "r1c9<>3"),
        refused("lemma 0: the regions can all be filled")
    );
    assert_eq!(
        on(&with("12456"), lemmas, "r1c9<>3"),
        refused("lemma 0: the argument is too large to count as a pattern")
    );
}

#[test]
fn a_step_must_change_the_position() {
    let position = Position::new(&marks(&[("r1c1", "12")])).unwrap();
    let lemmas = json!([{"assume": ["r1c1=3"], "clash": {"both": "r1c1=3"}}]);
    assert_eq!(
        verdict(&position, lemmas, "r1c1<>3"),
        refused("r1c1=3 is not a candidate in this position")
    );
    assert!(check(&position, &Proof::default(), &[]).is_err());
}
