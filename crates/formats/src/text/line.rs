//! What one line of plain text holds.

use super::{
    one_line, played,
    rows::{self, Context, without_comment},
    split,
};
use crate::{error::Cause, link, part::Part, run};

/// A horizontal rule has no parts, and a line of code may have many.
pub fn parts(text: &str, context: Context) -> Vec<Part> {
    // As mail and forums quote.
    let text = text.trim_start_matches("> ").trim_start_matches('>');
    if text.trim().is_empty() && text.matches('\t').count() < 8 {
        return vec![Part::Gap];
    }
    if is_comment(text) {
        let hidden = run::find(text).any(|(_, result)| result.is_ok()).then(|| {
            let what = "a puzzle in a comment; take away the # or // to have it read";
            Part::PassedOver(Cause::PassedOver(what.to_owned()))
        });
        return [Part::Gap].into_iter().chain(hidden).collect();
    }
    if let Some(change) = played::simple_sudoku(text).filter(|_| context.is_after_puzzle) {
        return vec![change];
    }
    let (mut parts, rest) = link::find(text);
    if parts.is_empty() {
        return rows::parts(text, context);
    }
    // The words around a link are no row, and no title for what follows.
    parts.extend(one_line::find(&rest));
    parts
}

/// `#` also starts a row, a link and a numbered puzzle, so each of those is tried first.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let Some(rest) = text.strip_prefix('#') else { return text.starts_with("//") };
    if !one_line::find(text).is_empty() {
        return rest.starts_with(' ');
    }
    let tokens = split::cells_of(without_comment(text));
    let is_row = tokens.len() >= 7 && tokens.iter().filter(|token| token.is_stray()).count() <= 1;
    !is_row && !rest.starts_with("p=")
}
