//! Puzzles whose cells are all on one line, perhaps among other words.

use ninefold_grid::CandidateSet;

use super::played;
use crate::{
    part::{Move, Part},
    record::{self, Field, Value},
    role::Role,
    run,
};

/// The puzzles of a line, or nothing if it must be read as rows or words.
pub fn find(text: &str) -> Vec<Part> {
    if let Some(game) = played::hodoku(text).or_else(|| played::saved_game(text)) {
        return vec![Part::Grid(Role::Puzzle, game)];
    }
    // In damaged JSON or XML, each object or element is still a game of its own.
    text.split(['}', '<']).flat_map(among_words).collect()
}

/// Each unbroken run of cells, and each played game. The word before a run is its name.
fn among_words(text: &str) -> Vec<Part> {
    let grid = |(name, result): (&str, Result<_, _>)| {
        Field::new(name, Value::Grid(Role::Puzzle, result.map(Into::into)))
    };
    let games = played::opensudoku(text).map(|game| ("", game));
    let mut parts = record::parts(run::find(text).chain(games).map(grid).collect());
    parts.extend(removed_field(text).map(|removed| Part::Move(Move::Remove(removed))));
    parts
}

/// The `removed` field of Ninefold's own JSON, where an edit has left that unfit for a parser.
fn removed_field(text: &str) -> Option<CandidateSet> {
    let (_, after_name) = text.split_once(r#""removed""#)?;
    let from_value = &after_name[after_name.find('"')?..];
    let from_value = from_value.replace('\t', " ") + "\"";
    serde_json::Deserializer::from_str(&from_value).into_iter().next()?.ok()
}
