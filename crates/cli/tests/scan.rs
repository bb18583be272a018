//! The pictures were drawn by `tests/support/pictures.js`; one was then bent, shaded and blurred.

mod support;

use std::fs;

use serde_json::json;
use support::{Folder, PUZZLE};

const SPARSE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const DARK: &[u8] = include_bytes!("pictures/dark-with-marks.png");

/// The exit status, the JSON and the messages.
fn scan(picture: &[u8]) -> (Option<i32>, serde_json::Value, String) {
    let folder = Folder::new();
    fs::write(folder.0.path().join("picture"), picture).unwrap();
    let output = folder.command("scan picture --json").output().unwrap();
    let json = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code(), json, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_screenshot_and_a_poor_photograph_are_read() {
    for picture in [DARK, include_bytes!("pictures/curved-mirrored-by-exif.jpg")] {
        let (status, json, _) = scan(picture);
        assert_eq!((status, json["puzzle"].as_str()), (Some(0), Some(PUZZLE)));
    }
}

#[test]
fn pencil_is_told_from_print_and_a_mistake_is_kept() {
    let (status, json, _) = scan(include_bytes!("pictures/pencilled.jpg"));
    // The first row is 417369825.
    let digits = format!("497369825632158947958724316{}", &SPARSE[27..]);
    assert_eq!((status, &json["proper"]), (Some(0), &json!(true)));
    assert_eq!((&json["puzzle"], &json["givens"]), (&json!(digits), &json!(SPARSE)));
}

#[test]
fn a_game_in_progress_comes_before_a_smaller_grid_and_has_its_eliminations() {
    let (_, json, _) = scan(include_bytes!("pictures/game-beside-puzzle.png"));
    assert_eq!(json["puzzle"], json!(SPARSE.replacen("4.....", "4..369", 1)));
    assert_eq!((&json["givens"], &json["removed"]), (&json!(SPARSE), &json!("r1c2=7 r1c3=1")));
    let [other] = &json["others"].as_array().unwrap()[..] else { panic!("{json}") };
    assert_eq!((&other["givens"], &other["proper"]), (&json!(PUZZLE), &json!(true)));
}

#[test]
fn a_picture_with_no_puzzle_says_so() {
    let (status, json, message) = scan(include_bytes!("pictures/empty-grid.png"));
    assert_eq!((status, json["file"].as_str()), (Some(1), Some("picture")));
    assert!(json["puzzle"].is_null() && message.contains("no sudoku grid"));
}

#[test]
fn damaged_and_oversized_files_are_refused() {
    let mut huge = DARK.to_vec();
    huge[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let mut thin = DARK.to_vec();
    thin[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 0, 0, 1]);
    for (file, cause) in [
        (&DARK[..200], "damaged"),
        (b"text", "damaged"),
        (&huge, "too large"),
        (&thin, "too large"),
    ] {
        let (status, _, message) = scan(file);
        assert!(status == Some(2) && message.contains(cause), "{message}");
    }
}
