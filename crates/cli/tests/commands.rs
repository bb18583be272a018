//! What each command prints, and its exit status.

mod support;

use ninefold_step::catalogue;
use serde_json::json;
use support::*;

#[test]
fn every_method_solves() {
    for method in ["fast", "plain", "MRV", "lcv", "mrv-lcv"] {
        let record = run(&format!("solve {EASY} --json --method {method}"), "").record();
        assert_eq!(
            [&record["puzzle"], &record["verdict"], &record["solution"]],
            [EASY, "unique", EASY_SOLVED]
        );
        assert_eq!(record["nodes"].is_u64(), method != "fast");
    }
    run("solve --method plain --budget 10", EASY).failed(1, "budget of 10 nodes");
}

#[test]
fn a_typed_puzzle_may_start_with_a_dash() {
    let ran = run(&format!("convert {} --to line", AMBIGUOUS.replace('.', "-")), "");
    assert_eq!(ran.out.trim(), AMBIGUOUS);
    run("solve --bogus", "").failed(2, "--bogus");
}

#[test]
fn a_bad_line_does_not_stop_a_batch_and_the_worst_status_wins() {
    let repeat = format!("{:.<81}", "11");
    let ran = run("solve --to line", &[EASY, &EASY[1..], MISCOPIED, &repeat, EASY].join("\n"));
    assert_eq!(ran.out, format!("{EASY_SOLVED}\n{EASY_SOLVED}\n"));
    ran.failed(2, "standard input, line 2: found 80 cells");
    ran.failed(2, "line 3: the puzzle has no solution");
    ran.failed(2, "line 4: duplicate 1 in row 1: it stands in both r1c1 and r1c2");
}

#[test]
fn a_batch_keeps_its_order_on_any_number_of_threads() {
    let puzzles = run("generate --count 150 --seed 3 --threads 1", "").out;
    assert_eq!(run("generate --count 150 --seed 3", "").out, puzzles);
    let many = puzzles.repeat(40);
    assert_eq!(run("convert --to line", &run("convert --to hash", &many).out).out, many);
}

#[test]
fn bad_puzzles_are_diagnosed() {
    let without_time = |input| {
        let ran = run("solve", input);
        assert_eq!(ran.status, 1);
        ran.out.lines().filter(|line| !line.ends_with(" ms.")).collect::<Vec<_>>().join("\n")
    };
    insta::assert_snapshot!([MISCOPIED, AMBIGUOUS].map(without_time).join("\n"));
    let record = run("solve --json", MISCOPIED).record();
    assert_eq!(record["suspects"][0], json!({"row": 1, "col": 1, "digit": 2, "corrections": [5]}));
    assert_eq!(run("solve --json", AMBIGUOUS).record()["solutions"], 26);
}

#[test]
fn corrections_are_ranked_whatever_a_typo_leaves() {
    let several = run("solve --json", &PUZZLE.replacen('6', "1", 1)).record();
    assert_eq!(several["verdict"], "multiple");
    assert_eq!(several["corrections"][0], json!({"row": 1, "col": 6, "digit": 1, "to": 6}));
    assert_eq!(
        several["suspects"],
        json!([{"row": 1, "col": 6, "digit": 1, "corrections": [6, 9]}])
    );

    let none = "........868.7.1..31....376..6.......94.3.8.17.......8..271....43..6.5.714........";
    let record = run("solve --json", none).record();
    let corrections = record["corrections"].as_array().unwrap();
    assert!(corrections.len() > 6 && corrections.last().unwrap()["to"].is_null());
    let text = run("solve", none).out;
    for (rank, it) in (1..).zip(corrections) {
        let to = it["to"].as_u64().map_or("a blank".to_owned(), |digit| digit.to_string());
        assert!(text.contains(&format!(" {rank}. r{}c{} to {to}", it["row"], it["col"])), "{text}");
    }

    let repeat = run("solve --json", &PUZZLE.replacen('7', "5", 1));
    repeat.failed(2, "both r1c1 and r1c2; changing r1c1 to 7");
    assert_eq!(repeat.out, "");
}

#[test]
fn explain_falls_back_on_labelled_backtracking() {
    assert_eq!(run("explain --json", PUZZLE).record()["guessed"], false);
    let ran = run("explain --json --without singles", EASY);
    assert_eq!(ran.record()["guessed"], true);
    assert_eq!(run("verify --json", &ran.out).record()["guesses"], 51);
    run("explain --without nonsense", EASY).failed(2, "no technique has this id");
}

#[test]
fn the_shortest_path_has_fewer_key_steps_and_passes_verify() {
    let puzzle =
        "1..5....2.2.7...3...3.6.1..........8.4..5..9.6.2........6...4...5...3.7.8....4..9";
    let easiest = run("explain --json --path easiest", puzzle).record();
    assert_eq!(easiest, run("explain --json", puzzle).record());
    let shortest = run("explain --json --path shortest", puzzle);
    assert!(easiest["key_steps"].as_u64() > Some(2) && shortest.record()["key_steps"] == 2);
    assert_eq!(run("verify --json", &shortest.out).record()["valid"], true);
    assert!(
        run("explain --path shortest --max-level master", puzzle).out.contains("Key steps: 1.")
    );
    run("explain --path shortest --max-level hard", puzzle).failed(1, "within the level Hard");
}

#[test]
fn a_title_sends_no_control_codes_to_the_terminal() {
    let file = json!({ "title": "in \u{1b}[31mred", "puzzle": PUZZLE }).to_string();
    for command in ["solve", "explain"] {
        let out = run(command, &file).out;
        assert!(out.starts_with("in \u{FFFD}[31mred\n") && !out.contains('\u{1b}'), "{out}");
    }
}

#[test]
fn a_rating_above_the_measured_range_is_a_lower_bound() {
    let hardest = ninefold_step::FAMOUS[0].cells;
    assert!(run("rate", hardest).out.contains("SE at least 9.0"));
    assert_eq!(run("rate --json", hardest).record()["se_at_least"], 9.0);
    assert_eq!(run("rate --json", PUZZLE).record()["se_at_least"], json!(null));
}

#[test]
fn verify_accepts_a_true_path_and_nothing_else() {
    let record = run("explain --json", PUZZLE).record();
    let pretty = serde_json::to_string_pretty(&record).unwrap();
    assert_eq!(run("verify --json", &pretty).record()["valid"], true);

    let forgeries: [fn(&mut serde_json::Value); 5] = [
        |steps| {
            steps[0]["placements"][0]["digit"] =
                json!(steps[0]["placements"][0]["digit"].as_u64().unwrap() % 9 + 1);
        },
        |steps| steps[0]["placements"][0]["row"] = json!(0),
        |steps| steps[0]["proof"] = json!(null),
        |steps| steps[0]["proof"] = steps[1]["proof"].clone(),
        |steps| _ = steps.as_array_mut().unwrap().pop(),
    ];
    for forge in forgeries {
        let mut forged = record.clone();
        forge(&mut forged["steps"]);
        let ran = run("verify --json", &forged.to_string());
        assert_eq!((ran.status, &ran.record()["valid"]), (1, &json!(false)));
    }
    let mut unfinished = record.clone();
    unfinished["steps"].as_array_mut().unwrap().pop();
    unfinished["solution"] = json!(null);
    let finding = run("verify --json", &unfinished.to_string()).record();
    assert_eq!([&finding["valid"], &finding["solved"]], [true, false]);
}

#[test]
fn the_paths_and_the_post_that_releases_wrote_are_still_valid() {
    let released = |name| std::fs::read_to_string(format!("../../tests/released/{name}")).unwrap();
    for (name, assumes_uniqueness) in [("explain-1.json", true), ("explain-2.json", false)] {
        let finding = run("verify --json", &released(name)).record();
        assert_eq!([&finding["valid"], &finding["solved"]], [true; 2]);
        assert_eq!(finding["assumes_uniqueness"], assumes_uniqueness);
    }
    let verdicts = run("check --json", &released("post-2.txt"));
    assert_eq!((verdicts.status, &verdicts.record()["valid"]), (0, &json!(true)));
}

#[test]
fn verify_repeats_the_removals_that_it_took_on_trust() {
    let path = run("explain --json", &format!(":0000:x:{EASY}:113::")).out;
    assert_eq!(run("verify --json", &path).record()["removed"], "r1c3=1");
    assert!(run("verify", &path).out.contains("1 candidate taken as removed"));
}

#[test]
fn our_own_json_reads_back_as_the_same_positions() {
    let positions = format!(":0000:x:{EASY}:113::\n:0000:x:+3{}:::\n{PUZZLE}", &AMBIGUOUS[1..]);
    let expected = run("convert --to hodoku", &positions).out;
    assert_eq!(expected.lines().count(), 3);
    for command in ["convert", "solve", "explain"] {
        let records = run(&format!("{command} --json"), &positions).out;
        let array = format!("[{}]", records.trim().replace('\n', ","));
        for text in [records, array] {
            assert_eq!(run("convert --to hodoku", &text).out, expected, "{command}");
        }
    }
}

#[test]
fn a_flag_that_would_be_ignored_is_refused() {
    for flags in [
        "convert --json --to line",
        "explain --path shortest --unabridged",
        "hint --technique x-wing --without fish",
        "compare - --count 2",
    ] {
        run(flags, EASY).failed(2, "cannot be used with");
    }
    run("explain --max-level hard", EASY).failed(2, "needs --path shortest");
}

#[test]
fn a_hint_starts_from_the_players_position() {
    let first = run("hint --json", EASY).record();
    assert_eq!((first["steps"].as_array().unwrap().len(), &first["mistakes"]), (1, &json!([])));
    let all = run("hint --json --all --technique pointing", EASY).record();
    let steps = all["steps"].as_array().unwrap();
    assert!(steps.len() > 1 && steps.iter().all(|step| step["technique"] == "pointing"));

    let strayed = run("hint --json", &format!(":0000:x:53+1{}:614::", &EASY[3..]));
    let mistakes = json!([{"row": 1, "col": 3, "digit": 1}, {"row": 1, "col": 4, "digit": 6}]);
    assert_eq!((strayed.status, &strayed.record()["mistakes"]), (1, &mistakes));
}

#[test]
fn generated_puzzles_are_what_was_asked_for() {
    let made = run("generate --level medium --technique pointing --count 3 --seed 1", "").out;
    let levels: Vec<_> =
        run("rate --json", &made).records().iter().map(|r| r["level"].clone()).collect();
    assert_eq!(levels, ["medium"; 3]);
    assert!(run("explain --json", &made).out.lines().all(|line| line.contains("\"pointing\"")));
    run("generate --level easy --technique x-wing", "").failed(2, "above the level");
    let made = run("generate --level hard --technique pointing --seed 1", "").out;
    assert_eq!(run("rate --json", &made).record()["level"], "hard");
    assert!(run("explain --json", &made).out.contains("\"pointing\""));
}

#[test]
fn a_puzzle_for_a_technique_needs_it_and_nothing_harder() {
    let ids = ["full-house", "hidden-pair", "x-wing", "skyscraper", "xy-wing", "w-wing"];
    for wanted in ids.map(|id| catalogue::by_id(id).unwrap()) {
        let made = run(&format!("generate --technique {} --count 3 --seed 1", wanted.id), "").out;
        let others = catalogue::ALL.iter().filter(|it| it.cost >= wanted.cost && *it != wanted);
        let others = Vec::from_iter(others.map(|it| it.id));
        let used = |options: &str| {
            let paths = run(&format!("explain --json {options}"), &made).records();
            let id = |step: &serde_json::Value| step["technique"].as_str().unwrap().to_owned();
            let ids = |path: &serde_json::Value| {
                Vec::from_iter(path["steps"].as_array().unwrap().iter().map(id))
            };
            Vec::from_iter(paths.iter().map(ids))
        };
        let has = |path: &[String], id: &str| path.iter().any(|used| used == id);
        let usual = used("");
        assert_eq!(usual.len(), 3);
        for path in usual {
            assert!(has(&path, wanted.id) && !has(&path, "backtracking"), "{}", wanted.id);
            assert!(others.iter().all(|other| !has(&path, other)), "{}", wanted.id);
        }
        let without = used(&format!("--without {},{}", wanted.id, others.join(",")));
        assert!(without.iter().all(|path| has(path, "backtracking")), "{}", wanted.id);
    }
}

#[test]
fn the_catalogue_help_and_completions_are_printed() {
    let listed = run("techniques --json", "").records();
    let wing = listed.iter().find(|record| record["id"] == "x-wing").unwrap();
    assert_eq!((&wing["sudokuwiki"], &wing["hodoku"]), (&json!([7]), &json!(["0300"])));
    let help = run("", "");
    assert!(help.status == 0 && help.out.contains("Examples:") && !help.out.contains('\u{1B}'));
    assert!(run("completions zsh", "").out.contains("--method"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::new();
    folder.write("many.txt", &format!("{EASY}\n").repeat(20_000));
    let mut child = folder.command("solve many.txt").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn compare_counts_what_solve_counts_and_marks_the_budget() {
    let compared = run("compare - --json", PUZZLE).records();
    let methods: Vec<_> = compared.iter().map(|record| record["method"].clone()).collect();
    assert_eq!(methods, ["plain", "mrv", "lcv", "mrv-lcv", "fast", "human", "forward", "norvig"]);
    for record in [1, 6, 7].map(|place| &compared[place]) {
        let method = record["method"].as_str().unwrap();
        let solved = run(&format!("solve --method {method} --json"), PUZZLE).record();
        assert!(record["nodes"].as_u64() > Some(0));
        assert_eq!(record["nodes"], solved["nodes"], "{method}");
    }

    let folder = Folder::new();
    let cut_short =
        folder.command("compare --count 1 --budget 60 --svg chart.svg").output().unwrap();
    assert_eq!(cut_short.status.code(), Some(1));
    assert!(String::from_utf8(cut_short.stdout).unwrap().contains("over budget"));
    assert!(folder.read("chart.svg").starts_with("<svg"));
}

#[test]
fn compare_keeps_its_columns_and_counts_an_unsolvable_puzzle_apart() {
    let input = format!("{PUZZLE}\n{:.<81}\n", "1234567..........9");
    let csv = run("compare - --csv", &input).out;
    assert!(csv.starts_with("puzzle,level,method,nodes,backtracks,micros,out_of_budget\n"));
    let records = run("compare - --json", &input).records();
    assert_eq!([&records[0]["verdict"], &records[8]["verdict"]], ["unique", "none"]);

    let spread = run("compare - --spread", &input).out;
    assert!(spread.starts_with("Method") && spread.contains("Median"), "{spread}");
    assert!(spread.ends_with("Counted apart: 1 puzzle with no solution.\n"), "{spread}");
}

#[test]
fn techniques_can_be_switched_and_the_rating_does_not_change() {
    let steps = |flags: &str| run(&format!("explain --json {flags}"), PUZZLE).records()[0].clone();
    let hard = "--without single-digit,fish,wings,colouring,uniqueness,chains,sets";
    assert_eq!(steps(&format!("{hard},forcing"))["guessed"], true);
    let without_nets = format!("{hard},cell-forcing-chain,unit-forcing-chain,nishio-forcing-chain");
    assert!(
        steps(&format!("{without_nets} --with bowmans-bingo"))
            .to_string()
            .contains("bowmans-bingo")
    );
    assert_eq!(run("rate --json", PUZZLE).records()[0]["se"], 4.2);
}
