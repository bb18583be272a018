//! Puzzles in web addresses, wherever those stand in a line.

mod exchange;
mod sudokupad;
mod sudokuwiki;

use crate::{
    entry::Entry, error::Cause, fragment, part::Part, role::Role, run, symbols::LONG_DASH, triples,
};

const ADDRESS_SIGNS: [&str; 8] =
    ["://", "www.", "#p=", "?bd=", "?s=", "sudoku.coach/", "sudokupad.app/", "f-puzzles.com/"];
const COACH_CODE: &str = "SCv7_";
const WIKI_CODE: &str = "S9B";
const WIKI_VARIANTS: [&str; 5] = ["jigsaw", "killer", "sudokux", "windoku", "colour"];
const SUDOKUPAD: [&str; 3] =
    ["sudokupad.app/", "sudokupad.svencodes.com/", "app.crackingthecryptic.com/"];

/// What the links of a line hold, and the line without those links.
pub fn find(text: &str) -> (Vec<Part>, String) {
    let mut parts = Vec::new();
    let mut rest = String::new();
    if !ADDRESS_SIGNS.iter().chain(&[COACH_CODE, WIKI_CODE]).any(|sign| text.contains(sign)) {
        return (parts, rest);
    }
    let is_edge = |c: char| !c.is_ascii_graphic() && c != LONG_DASH || "\"'`<>()[]{}|".contains(c);
    for piece in text.split_inclusive(is_edge) {
        let word = piece.trim_end_matches(is_edge);
        let is_alone = word == text.trim();
        match is_link(word).then(|| without_punctuation(word, is_alone)) {
            // Markup may have an address twice: to be shown, and to be followed.
            Some(Some(Ok(entry))) if is_last_part(&parts, &entry) => {}
            Some(Some(Ok(entry))) => {
                let role = if is_sudokupad(word) { Role::Linked } else { Role::Puzzle };
                parts.push(Part::Grid(role, Ok(entry)));
            }
            Some(Some(Err(Cause::TooLong))) => {
                parts.push(Part::puzzle(Err(Cause::TooLong)));
                break;
            }
            // Such a link often names the source of a grid that is given as well.
            Some(Some(Err(cause))) if !is_alone || is_sudokupad(word) => {
                parts.extend([Part::Address, Part::PassedOver(cause)]);
            }
            Some(Some(Err(cause))) => parts.push(Part::puzzle(Err(cause))),
            Some(None) if is_alone => parts.push(Part::Address),
            _ => rest += piece,
        }
    }
    (parts, rest)
}

fn is_last_part(parts: &[Part], entry: &Entry) -> bool {
    matches!(parts.last(), Some(Part::Grid(_, Ok(last))) if last == entry)
}

/// An address, or a puzzle code copied out of one.
fn is_link(word: &str) -> bool {
    ADDRESS_SIGNS.iter().any(|sign| word.contains(sign))
        || word.starts_with(COACH_CODE)
        || (word.len() > 100 && word.starts_with(WIKI_CODE))
}

fn is_sudokupad(link: &str) -> bool {
    SUDOKUPAD.iter().chain(&["f-puzzles.com/"]).any(|site| link.contains(site))
}

/// A finder of links would drop every full stop at the end, but here those may be blanks. So the
/// sentence's punctuation is taken off only as far as it takes to leave a puzzle.
fn without_punctuation(word: &str, is_alone: bool) -> Option<Result<Entry, Cause>> {
    let last_value = word.rsplit(['=', '/']).next().unwrap_or_default();
    let bare_value = last_value.trim_end_matches(['.', ',', ';', ':', '!']);
    let is_dotted = bare_value.contains('.') || !bare_value.contains(char::is_alphanumeric);
    let mut link = word;
    if !is_dotted && bare_value.contains('0') {
        link = &word[..word.len() - last_value.len() + bare_value.len()];
    }
    let whole = read(link)?;
    if whole.is_ok() || is_sudokupad(link) {
        return Some(whole);
    }
    let is_punctuation = |c: char| ",;:!?*_~".contains(c) || c == '.' && !(is_alone && is_dotted);
    let shorter = std::iter::successors(Some(link), |link| link.strip_suffix(is_punctuation));
    let before_comma = link.split([',', ';']).next().filter(|_| !link.contains("x="));
    let readable = shorter.skip(1).take(4).chain(before_comma).find_map(|it| read(it)?.ok());
    Some(readable.map_or(whole, Ok))
}

/// Returns `None` if the address has neither a known puzzle field nor a run of cells.
fn read(link: &str) -> Option<Result<Entry, Cause>> {
    let link = fragment::unescape(link);
    let value = |name| fragment::value(&link, name);
    let address = link.to_ascii_lowercase();
    let any_run = || run::find(&link.replace(['?', '#'], " ")).next().map(|(_, result)| result);

    let result = if value("p").is_some_and(|cells| link.contains("#p=") || cells.len() == 81) {
        let marks =
            ["n", "c"].map(|it| triples::read(value(it).unwrap_or_default()).unwrap_or_default());
        let entry = |setup| Entry::with_marks(setup, marks, value("cand") == Some("1"));
        return Some(fragment::read(&link).map(entry));
    } else if let Some(code) = value("bd").or(link.starts_with(WIKI_CODE).then_some(&link)) {
        match WIKI_VARIANTS.iter().find(|variant| address.contains(**variant)) {
            Some(&rule) => Err(Cause::Variant { site: "SudokuWiki", rule: rule.to_owned() }),
            None => sudokuwiki::read(code),
        }
    } else if let Some(code) = value("s").filter(|_| address.contains("sudokuexchange")) {
        exchange::read(code)
    } else if link.contains(COACH_CODE) {
        Err(Cause::Link("this is a sudoku.coach coded link, which can hold a variant"))
    } else if address.contains("sudoku.coach/") && address.contains("/s/") {
        Err(Cause::ShortLink("sudoku.coach"))
    } else if address.contains("f-puzzles.com/") && value("load").or(value("id")).is_some() {
        return Some(sudokupad::read_f_puzzles(value("load")));
    } else if let Some(result) = any_run() {
        result
    } else {
        let (_, path) = SUDOKUPAD.iter().find_map(|site| link.split_once(site))?;
        let path = path.split(['?', '#']).next()?.trim_start_matches("sudoku/");
        let id = value("puzzleid").unwrap_or(path.trim_start_matches("puzzle/"));
        return Some(id).filter(|id| !id.is_empty()).map(sudokupad::read);
    };
    Some(result.map(Entry::from))
}
