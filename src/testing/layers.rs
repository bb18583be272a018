//! Imports point one way. The compiler allows any within a crate, so this reads the source.

use std::{fs, process::Command};

/// Files under `src/`, and the modules that they may not name.
const FORBIDDEN: [(&str, &[&str]); 7] = [
    ("route/*.rs", &["model", "store", "platform", "components", "features", "pages"]),
    (
        "model/**/*.rs",
        &["leptos", "web_sys", "store", "platform", "components", "features", "pages"],
    ),
    ("store/**/*.rs", &["web_sys", "platform", "components", "features", "pages"]),
    ("platform/**/*.rs", &["components", "features", "pages"]),
    ("components/**/*.rs", &["store", "features", "pages"]),
    ("features/**/*.rs", &["features", "super::super", "pages"]),
    ("pages/**/*.rs", &["platform", "web_sys"]),
];
const FORBIDDEN_IN_STATE: &[&str] = &["leptos", "web_sys", "platform", "components"];

#[test]
fn no_file_imports_from_a_layer_above_it_or_from_another_feature() {
    let mut faults = Vec::new();
    for (pattern, modules) in FORBIDDEN {
        let files: Vec<_> = glob::glob(&format!("src/{pattern}")).unwrap().flatten().collect();
        assert!(!files.is_empty(), "no file is {pattern}");
        for file in files {
            let source = fs::read_to_string(&file).unwrap();
            let in_state = if file.ends_with("state.rs") { FORBIDDEN_IN_STATE } else { &[] };
            let named =
                modules.iter().chain(in_state).filter(|it| source.contains(&format!("{it}::")));
            faults.extend(named.map(|module| format!("{} names {module}", file.display())));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_page_links_no_technique() {
    let arguments = "tree --locked --package ninefold-app --edges normal --prefix none".split(' ');
    let tree = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let crates = String::from_utf8(tree.stdout).unwrap();
    assert!(crates.contains("ninefold-step") && !crates.contains("ninefold-engine"), "{crates}");
}
