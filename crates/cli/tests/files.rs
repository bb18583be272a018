//! The short forms, and the files that commands write.

mod support;

use std::{fs, io::Write};

use support::*;

fn nine_lines(line: &str) -> String {
    (0..9).map(|row| line[row * 9..][..9].replace('.', "#") + "\n").collect()
}

#[test]
fn an_exported_file_gives_its_games_and_says_nothing_of_its_other_records() {
    let history =
        format!(r#"{{"present":"{EASY}","future":"n121:@5 ","pending":":!r1c3=2,r2c2=7"}}"#);
    let attempt = r#"{"at":1798372860000,"round":{"number":0,"position":0},"score":{"right":1}}"#;
    let learning = format!(r#"{{"reset":0,"techniques":{{"x-wing":{{"attempts":[{attempt}]}}}}}}"#);
    let file = format!(
        r#"{{"ninefold":2,"games":{{"1":{{"history":{history}}}}},"learning":{learning}}}"#
    );
    let converted = run("convert - --to line", &file);
    assert_eq!((converted.out.trim(), converted.err.as_str()), (EASY, ""));
}

#[test]
fn a_board_is_solved_into_a_file() {
    let folder = Folder::new();
    folder.write("board.txt", nine_lines(EASY).trim_end());
    for (word, method) in [("", "plain backtracking"), ("MRV", "by MRV"), ("lcv", "by LCV")] {
        let ran = folder.run(&format!("board.txt new/{word}.txt {word}"), "");
        assert!(ran.status == 0 && ran.out.contains(method) && ran.out.contains(" ms"), "{ran:?}");
        assert_eq!(folder.read(&format!("new/{word}.txt")), nine_lines(EASY_SOLVED));
    }
    assert!(folder.run("board.txt", "").out.contains("One solution"));
    folder.run("board.txt out.txt fastest", "").failed(2, "fastest");
    folder.run("solv board.txt", "").failed(2, "cannot open solv");
}

#[test]
fn a_failure_leaves_the_output_alone() {
    let folder = Folder::new();
    folder.write("out.txt", "keep me");
    for (board, status) in [(MISCOPIED, 1), (AMBIGUOUS, 1), (&EASY[1..], 2)] {
        folder.write("board.txt", board);
        folder.run("board.txt out.txt", "").failed(status, "board.txt, line 1");
        folder.run("solve board.txt -o out.txt", "").failed(status, "board.txt, line 1");
        assert_eq!(folder.read("out.txt"), "keep me");
    }
    folder.run("compare - --svg out.txt", "no puzzle").failed(2, "no puzzle");
    assert_eq!(folder.read("out.txt"), "keep me");
    folder.run("solve -o out.txt", EASY);
    assert_eq!(folder.read("out.txt").trim(), EASY_SOLVED);
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 2, "no draft is left behind");
}

#[test]
fn a_configs_paths_start_from_here_or_else_from_its_folder() {
    let folder = Folder::new();
    folder.write("job/config.txt", "\u{FEFF}board 1.txt\r\nout.txt\r\nmrv\r\n\r\n");
    folder.run("job/config.txt", "").failed(2, "line 1: found no board at board 1.txt");
    for (board, output) in [("job/board 1.txt", "job/out.txt"), ("board 1.txt", "out.txt")] {
        folder.write(board, &nine_lines(EASY));
        assert!(folder.run("job/config.txt", "").out.contains("by MRV"));
        assert_eq!(folder.read(output), nine_lines(EASY_SOLVED));
    }
    folder.write("config.txt", "board 1.txt\nout.txt\nquick");
    folder.run("config.txt", "").failed(2, "line 3: “quick”");
    folder.write("config.txt", "board 1.txt\nconfig.txt");
    folder.run("config.txt", "").failed(2, "names itself");
}

#[test]
fn a_dash_as_output_is_standard_output() {
    let folder = Folder::new();
    assert_eq!(folder.run("solve -o -", EASY).out.trim(), EASY_SOLVED);
    assert!(folder.run("- -", EASY).out.ends_with(&nine_lines(EASY_SOLVED)));
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);
}

#[test]
fn no_output_replaces_its_own_input_under_any_name() {
    let folder = Folder::new();
    let text = format!("A note worth keeping\n{EASY}\n");
    folder.write("in.txt", &text);
    let path = |name| folder.0.path().join(name);
    fs::hard_link(path("in.txt"), path("linked.txt")).unwrap();
    let mut names = vec!["in.txt", "./in.txt", "new/../in.txt", "linked.txt"];
    #[cfg(unix)]
    names.extend(std::os::unix::fs::symlink("in.txt", path("alias.txt")).map(|()| "alias.txt"));
    for name in names {
        folder.write("config.txt", &format!("in.txt\n{name}"));
        for command in ["solve in.txt -o @", "in.txt @", "config.txt", "compare in.txt --svg @"] {
            let run = folder.run(&command.replace('@', name), "");
            run.failed(2, "is the input too");
            assert_eq!(run.out, "", "{command} with {name}");
        }
    }
    let mut redirected = folder.command("solve -o in.txt");
    redirected.stdin(fs::File::open(path("in.txt")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(folder.read("in.txt"), text);
}

#[test]
fn a_run_that_is_stopped_leaves_no_file() {
    let folder = Folder::new();
    let mut child = folder.command("solve -o out.txt").spawn().unwrap();
    // This is more than a pipe holds, so the run has begun when it returns.
    let puzzles = format!("{EASY}\n").repeat(10_000);
    child.stdin.as_mut().unwrap().write_all(puzzles.as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);
}
