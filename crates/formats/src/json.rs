//! Ninefold's own JSON object for a setup.

use ninefold_grid::{CandidateSet, Grid, Setup};
use serde::Serialize;

#[derive(Serialize)]
struct Object {
    /// Givens and placed digits together.
    puzzle: Grid,
    givens: Grid,
    removed: CandidateSet,
}

pub fn write(setup: &Setup) -> String {
    let object =
        Object { puzzle: *setup.digits(), givens: setup.givens(), removed: setup.removed() };
    serde_json::to_string(&object).expect("every field is written as a string")
}

/// The value of the `removed` field. Only that string is parsed, because `text` is at most one
/// line, and so may be only a part of an object.
pub fn removed_field(text: &str) -> Option<CandidateSet> {
    let (_, after_name) = text.split_once(r#""removed""#)?;
    let from_value = &after_name[after_name.find('"')?..];
    // An edited file may have tabs in the string or lack its closing quote. JSON allows neither.
    let from_value = from_value.replace('\t', " ") + "\"";
    serde_json::Deserializer::from_str(&from_value).into_iter().next()?.ok()
}
