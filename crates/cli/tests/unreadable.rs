//! Input that is no puzzle ends with status 2 and a short message, even if it has no end.

mod support;

use std::io::Write;

use serde_json::json;
use support::*;

const COMMANDS: [&str; 9] = [
    "solve",
    "explain",
    "hint",
    "rate",
    "convert --json",
    "compare -",
    "verify",
    "scan -",
    "- out.txt",
];

#[track_caller]
fn assert_refused(status: Option<i32>, message: &str, what: &str) {
    assert!(
        status == Some(2) && (1..2000).contains(&message.len()),
        "{what}: {status:?} {message}"
    );
    assert!(!message.contains('\u{1B}'), "{what}");
}

#[test]
fn every_command_gives_up_on_an_endless_stream() {
    let repeats = format!("{:.<81}\n", "11");
    for unit in ["[", "junk\n", "{\"removed\":\"\"}\n", "\0", "{\"steps\":[\n", &repeats] {
        for command in COMMANDS {
            let folder = Folder::new();
            let mut child = folder.command(command).spawn().unwrap();
            let mut stdin = child.stdin.take().unwrap();
            let block = unit.repeat(4096);
            std::thread::spawn(move || while stdin.write_all(block.as_bytes()).is_ok() {});
            let output = child.wait_with_output().unwrap();
            let message = String::from_utf8_lossy(&output.stderr);
            assert_refused(output.status.code(), &message, &format!("{command} on {unit:?}"));
        }
    }
}

#[test]
fn verify_refuses_what_is_no_record_or_too_deep_or_too_costly() {
    let with_proof = |proof: &str| {
        let step = json!({"technique": "", "placements": [], "eliminations": [], "proof": "?"});
        json!({"puzzle": EASY, "steps": [step]}).to_string().replace("\"?\"", proof)
    };
    let cited = json!({"assume": vec!["r1c3=1"; 30_000], "clash": {"both": "r1c3=1"}});
    let line = json!({"then": "r1c3<>1", "by": {"lemma": 0}});
    let citing = json!({"assume": [], "trail": vec![line; 30_000], "clash": {"lemma": 0}});
    for (record, cause) in [
        (String::new(), "empty"),
        ("{}".to_owned(), "not a record"),
        (with_proof(&("[".repeat(500) + &"]".repeat(500))), "nest at most"),
        (with_proof(&json!({"lemmas": [cited, citing]}).to_string()), "too large to check"),
    ] {
        let ran = run("verify", &record);
        assert_refused(Some(ran.status), &ran.err, cause);
        assert!(ran.err.contains(cause), "{ran:?}");
    }

    let name = "\u{1B}[2J".repeat(10_000);
    let lemma = json!({"assume": [], "clash": {name: 0}});
    let ran = run("verify", &with_proof(&json!({"lemmas": [lemma]}).to_string()));
    assert!(ran.status == 1 && ran.out.len() < 1000 && !ran.out.contains('\u{1B}'), "{ran:?}");
}

#[test]
fn a_long_line_of_a_config_is_not_repeated_whole() {
    let folder = Folder::new();
    folder.write("config.txt", &format!("{}\nout.txt", "long ".repeat(100_000)));
    let ran = folder.run("config.txt", "");
    assert_refused(Some(ran.status), &ran.err, "config");
}

#[test]
fn every_bad_line_is_counted_and_the_good_ones_after_them_are_read() {
    let bad = [&EASY[1..], &format!("{EASY}0"), &format!("{:.<81}", "11"), &EASY.replace('7', "O")];
    let lines: String = bad.iter().cycle().take(2500).map(|line| format!("{line}\n")).collect();
    for (before, after) in [("", ""), (EASY, EASY), ("", EASY)] {
        let ran = run("convert --to line", &format!("{before}\n{lines}{after}"));
        let shown = ran.err.matches(", line ").count();
        ran.failed(2, &format!("and {} more problems", 2500 - shown));
        assert_eq!(ran.out.replace('\n', ""), format!("{before}{after}"));
    }
}

#[test]
fn what_was_passed_over_is_said_and_is_no_failure() {
    let ran = run("convert --to line", &format!("# {PUZZLE}\n{EASY}"));
    ran.failed(0, "line 1: passed over a puzzle in a comment");
    assert_eq!(ran.out.trim(), EASY);
}
