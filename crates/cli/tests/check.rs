//! `ninefold check`.

mod support;

use serde_json::json;
use support::{AMBIGUOUS, Folder, PUZZLE, Ran, run};

const CHAIN: &str = "2r5c1 = r5c3";

fn check(flags: &str, position: &str, chain: &str) -> Ran {
    Ran::of(Folder::new().command(&format!("check {flags} --chain")).arg(chain), position)
}

#[test]
fn a_valid_chain_gets_its_changes_its_words_and_a_proof_that_verify_accepts() {
    let ran = check("--json", PUZZLE, CHAIN);
    let record = ran.record();
    assert_eq!((ran.status, &record["valid"]), (0, &json!(true)));
    assert_eq!(record["eliminations"], json!([{"row": 6, "col": 3, "digit": 2}]));
    assert_eq!(record["placements"], json!([]));
    assert!(record["text"].as_str().unwrap().ends_with("so it cannot be 2."));
    let path = json!({"puzzle": PUZZLE, "steps": [record]}).to_string();
    assert_eq!(run("verify --json", &path).record()["proved"], 1);
    assert!(check("", PUZZLE, CHAIN).out.starts_with("Valid. Box/Line Reduction: 2r5c1 = 2r5c3"));
}

#[test]
fn a_chain_that_holds_and_removes_nothing_is_valid() {
    let ran = check("--json", PUZZLE, "2r5c1");
    assert_eq!((ran.status, &ran.record()["eliminations"]), (0, &json!([])));
}

#[test]
fn a_broken_chain_ends_with_1_and_its_reason_even_if_its_conclusion_is_true() {
    let ran = check("--json", PUZZLE, "2r2c1 = r2c3 => r6c3<>2");
    ran.failed(1, "not valid");
    assert_eq!(ran.record()["valid"], false);
    assert!(ran.record()["reason"].as_str().unwrap().starts_with("Box 1 has"), "{ran:?}");
    assert!(check("", PUZZLE, "2r2c1 = r2c3").out.starts_with("Not valid.\n"));
}

#[test]
fn text_that_is_no_chain_ends_with_2() {
    check("--json", PUZZLE, "2r5c1 = r5x3")
        .failed(2, "at character 9 of the chain, expected a cell");
    check("", PUZZLE, "-2r6c3").failed(2, "at character 1");
    check("", PUZZLE, &"2r5c1 = ".repeat(2000)).failed(2, "limit of 10,000 characters");
}

#[test]
fn the_number_of_solutions_plays_no_part() {
    let step = &run("hint --json --technique x-chain", AMBIGUOUS).record()["steps"][0];
    assert_eq!(check("", AMBIGUOUS, step["notation"].as_str().unwrap()).status, 0);
}
