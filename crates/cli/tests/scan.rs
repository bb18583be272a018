//! The pictures were drawn by `tests/support/pictures.js`; one was then bent, shaded and blurred.

mod support;

use std::fs;

use support::{Folder, PUZZLE};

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
