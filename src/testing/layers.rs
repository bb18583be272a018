//! Imports point one way. The compiler allows any within a crate, so this reads the source.

use std::{fs, process::Command};

/// The start of a path under `src/`, and the modules that no file there may name.
const FORBIDDEN: [(&str, &[&str]); 6] = [
    ("model/", &["leptos", "web_sys", "store", "platform", "components", "features", "pages"]),
    ("store/", &["web_sys", "crate::platform", "components", "features", "pages"]),
    ("platform/", &["components", "features", "pages"]),
    ("components/", &["store", "features", "pages"]),
    ("features/", &["features", "super::super", "pages"]),
    ("pages/", &["platform", "web_sys"]),
];
const FORBIDDEN_IN_STATE: &[&str] = &["leptos", "web_sys", "platform", "components"];

#[test]
fn no_file_imports_from_a_layer_above_it_or_from_another_feature() {
    let mut faults = Vec::new();
    for (folder, modules) in FORBIDDEN {
        let files: Vec<_> =
            glob::glob(&format!("src/{folder}**/*.rs")).unwrap().flatten().collect();
        assert!(!files.is_empty(), "{folder} has no files");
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
