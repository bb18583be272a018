//! The links of SudokuPad and f-puzzles. A long one carries its puzzle as compressed JSON, with a
//! field for each rule that it adds to those of sudoku.

use super::exchange;
use crate::{
    entry::Entry,
    error::Cause,
    json,
    record::LONGEST_TITLE,
    tree::{Node, Whole, shape},
};

const SUDOKUPAD: &str = "SudokuPad";
const F_PUZZLES: &str = "f-puzzles";

/// Compressed JSON always starts like this, which an id that only the server knows does not.
const CODE_START: &str = "N4";
/// A classic puzzle with all its marks needs half of this. The limits also keep a code from
/// unpacking to a great size, since that can grow as the square of its length.
const LONGEST_CODE: usize = 4096;
const LONGEST_JSON: usize = 1 << 14;
/// No puzzle of any kind is this long, and a file of such links would take minutes.
const LONGEST_UNPACKED: usize = 1 << 18;

/// The fields that add no rule, with SudokuPad's abbreviations.
const HARMLESS: &str = "grid size cells ce cellSize cs id title t author ruleset rules solution \
    metadata metaData settings source videos vd highlightConflicts disabledlogic \
    truecandidatesoptions successMessage msgcorrect";

/// `id` is what follows the site's name in the address.
pub fn read(id: &str) -> Result<Entry, Cause> {
    let code = ["fpuzzles", "fpuz", "scl", "ctc"].iter().find_map(|kind| id.strip_prefix(kind));
    match code.filter(|code| code.starts_with(CODE_START)) {
        Some(code) => classic(&unpack(code, SUDOKUPAD)?, SUDOKUPAD),
        None => compact(id.strip_prefix("scf").unwrap_or(id)),
    }
}

pub fn read_f_puzzles(code: Option<&str>) -> Result<Entry, Cause> {
    classic(&unpack(code.ok_or(Cause::ShortLink(F_PUZZLES))?, F_PUZZLES)?, F_PUZZLES)
}

/// The cells in their short form, then a letter for each extra rule, then the title and author.
fn compact(id: &str) -> Result<Entry, Cause> {
    let cells = id.split('*').next().unwrap_or_default();
    let mut lengths = (17..=cells.len().min(81)).filter(|&length| cells.is_char_boundary(length));
    let (length, setup) = lengths
        .find_map(|length| Some((length, exchange::read(&cells[..length]).ok()?)))
        .filter(|(_, setup)| setup.digits().first_repeat().is_none())
        .ok_or(Cause::ShortLink(SUDOKUPAD))?;
    let variant = |rule: &str| Err(Cause::Variant { site: SUDOKUPAD, rule: rule.to_owned() });
    match id[length..].trim_start_matches('*').chars().next() {
        Some('x') => variant("diagonals"),
        Some('w') => variant("windoku"),
        _ => Ok(setup.into()),
    }
}

fn unpack(code: &str, site: &'static str) -> Result<Node, Cause> {
    let too_large = || Cause::Variant { site, rule: "it holds far more than a grid".to_owned() };
    let damaged = Cause::Damaged { format: "link", why: format!("{site}'s code is cut short") };
    if code.len() > LONGEST_CODE {
        return Err(too_large());
    }
    let units = lz_str::decompress_from_base64(code).ok_or(damaged.clone())?;
    if units.len() > LONGEST_UNPACKED {
        return Err(Cause::TooLong);
    } else if units.len() > LONGEST_JSON {
        return Err(too_large());
    }
    let text = String::from_utf16_lossy(&units);
    let parse = |text: &str| {
        let mut tree = Whole::default();
        json::parse(&mut text.as_bytes(), "", &mut tree).ok().map(|()| tree.root)
    };
    parse(&text).or_else(|| parse(&expand(&text))).ok_or(damaged)
}

/// SudokuPad shortens JSON: it has single quotes or none, and leaves empty objects out of lists.
fn expand(short: &str) -> String {
    let mut json = String::new();
    let mut characters = short.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            ',' | ']' if json.ends_with([',', '[']) => json.extend(['{', '}', character]),
            '{' | '}' | '[' | ']' | ',' | ':' => json.push(character),
            '\'' => {
                json.push('"');
                while let Some(next) = characters.next().filter(|&next| next != '\'') {
                    match (next, characters.next_if(|_| next == '\\')) {
                        (_, Some('\'')) => json.push('\''),
                        (_, escaped) => json.extend([next].into_iter().chain(escaped)),
                    }
                }
                json.push('"');
            }
            first => {
                let rest = std::iter::from_fn(|| characters.next_if(|&c| !"{}[],:".contains(c)));
                json.extend(['"', first].into_iter().chain(rest).chain(['"']));
            }
        }
    }
    json
}

fn classic(puzzle: &Node, site: &'static str) -> Result<Entry, Cause> {
    let no_grid = Cause::Link("this link holds no grid");
    let rows = puzzle.child(&["grid", "cells", "ce"]).ok_or(no_grid)?;
    if rows.children.len() != 9 {
        return Err(Cause::Size(rows.children.len()));
    }
    let metadata = puzzle.child(&["metadata", "metaData"]);
    let flags = metadata.into_iter().flat_map(Node::items).filter(|it| it.name.starts_with("anti"));
    let has_region = |cell: &Node| cell.child(&["region"]).is_some();
    let irregular = rows.items().flat_map(Node::items).any(has_region).then_some("irregular boxes");
    if let Some(rule) = puzzle.items().chain(flags).find_map(extra_rule).or(irregular) {
        return Err(Cause::Variant { site, rule: rule.chars().take(24).collect() });
    }
    let mut entry = shape::grid(rows).ok_or(Cause::Link("this link's grid has no clues"))??;
    let title = metadata.unwrap_or(puzzle).child(&["title", "t"]);
    entry.title = title
        .map(|it| it.text.chars().take(LONGEST_TITLE).collect())
        .filter(|it: &String| !it.is_empty());
    Ok(entry)
}

fn extra_rule(field: &Node) -> Option<&str> {
    let is_set = field.any_text(&|text| !["", "false", "f"].contains(&text));
    match field.name.as_str() {
        name if !is_set || HARMLESS.split_whitespace().any(|known| known == name) => None,
        "regions" | "re" => (!field.items().all(is_box)).then_some("irregular boxes"),
        // A cage with no cells is how the title and the rules were once kept.
        "cages" | "ca" => {
            let is_drawn = |cage: &Node| {
                let cells = cage.child(&["cells", "ce"]);
                cells.is_some_and(|it| it.any_text(&|text| !text.is_empty()))
                    && cage.child(&["type"]).is_none_or(|kind| kind.text != "rowcol")
            };
            field.items().any(is_drawn).then_some("cages")
        }
        "l" => Some("lines"),
        "a" => Some("arrows"),
        "o" | "u" | "overlays" | "underlays" => Some("shapes on the grid"),
        name => Some(name),
    }
}

/// Each cell of a region is its row and column, counted from 0.
fn is_box(region: &Node) -> bool {
    let box_of = |cell: &Node| -> Vec<_> {
        cell.items().map(|it| it.text.parse::<u8>().ok().map(|index| index / 3)).collect()
    };
    let mut boxes = region.items().map(box_of);
    region.children.len() == 9 && boxes.next().is_some_and(|first| boxes.all(|it| it == first))
}
