//! Which nodes are grids, by the number of their items.

use ninefold_grid::{FEWEST_CLUES, Setup};

use super::{
    node::{Kind, Node},
    square::{self, Square},
};
use crate::{
    entry::Entry,
    error::Cause,
    grid::{Block, Row, clues},
    part::Part,
    record::Value,
    role::{Role, has_word},
    symbols::normalize,
    text::rows::{self, Context},
    token::{self, Token},
};

/// How 81 cells are nested, and at which level nine of them make a group: a row, or a box.
const SHAPES: [(&[usize], usize); 5] =
    [(&[81], 0), (&[9, 9], 1), (&[3, 3, 9], 2), (&[9, 3, 3], 1), (&[3, 3, 3, 3], 2)];

/// With more digits than this in conflict, the numbers are no puzzle with a slip in it.
const MOST_CLASHING: usize = 16;

/// The game of a node whose items are exactly the cells of one.
pub fn grid(node: &Node) -> Option<Result<Entry, Cause>> {
    if let Some(result) = by_place(node) {
        return Some(result);
    }
    let (mut cells, shape, level) = SHAPES
        .into_iter()
        .find_map(|(shape, level)| Some((descend(node, shape)?, shape, level)))?;
    let group = descend(node, &shape[..level])?[0];
    if level > 0 && is_box(group) {
        let in_box = |index: usize| index / 27 * 27 + index % 9 / 3 * 9 + index / 9 % 3 * 3;
        cells = (0..81).map(|index| cells[in_box(index) + index % 3]).collect();
    }
    let squares: Vec<Square> = cells.into_iter().map(Square::of).collect();
    let tokens: Vec<Token> = squares.iter().map(Square::token).collect();
    let strays = tokens.iter().filter(|token| token.is_stray()).count();
    let is_cells = strays <= 9 || token::sole_symbol(&tokens).is_some();
    is_cells
        .then(|| square::to_entry(&squares))
        .filter(|it| !it.as_ref().is_ok_and(|it| is_slots(&it.setup)))
}

/// Whether a grid is too far from the rules to be meant as a puzzle.
pub fn is_other_numbers(entry: &Entry) -> bool {
    entry.setup.givens().clashing().len() > MOST_CLASHING
}

/// What a list or an element of data holds: a grid, rows that make some, or what is nearly one.
pub(super) fn values(node: &Node, is_whole: bool) -> Vec<Value> {
    let value = |result: Result<Entry, Cause>| match result {
        Ok(entry) if is_other_numbers(&entry) => Value::Numbers(*entry.setup.digits()),
        Ok(entry) => Value::Grid(Role::Puzzle, Ok(entry)),
        Err(cause) => Value::Misshapen(cause),
    };
    // What is left of a long list may have 81 items by chance.
    let whole = is_whole.then(|| grid(node).or_else(|| miscounted(node).map(Err))).flatten();
    whole.map_or_else(|| by_rows(node), |result| vec![result]).into_iter().map(value).collect()
}

/// With each digit in its own slot, the 81 values are the candidates of one row.
fn is_slots(setup: &Setup) -> bool {
    setup.is_unplayed()
        && setup.digits().entries().all(|it| it.digit.index() == it.cell.index() % 9)
}

fn is_box(group: &Node) -> bool {
    let is_named = |node: &Node| {
        [&node.name, &node.class].iter().any(|it| has_word(it, "box block region subgrid table"))
    };
    let is_row = has_word(&group.class, "tr row");
    !is_row && (is_named(group) || group.items().any(|item| item.class.starts_with("table")))
}

/// The nodes at the foot of a shape, in order.
fn descend<'a>(node: &'a Node, shape: &[usize]) -> Option<Vec<&'a Node>> {
    shape.iter().try_fold(vec![node], |level, &count| {
        let next: Option<Vec<_>> = level.into_iter().map(|node| items(node, count)).collect();
        Some(next?.concat())
    })
}

/// So many items of a node, apart from those of another name, and inside any wrapper.
fn items(node: &Node, count: usize) -> Option<Vec<&Node>> {
    let found = alike(node);
    if found.len() == count {
        return Some(found);
    }
    let mut inner = node.items().filter(|item| item.items().next().is_some());
    items(inner.next().filter(|_| inner.next().is_none() && found.len() < 3)?, count)
}

/// An element's rows or cells have one name, and a title or the like may stand among them.
fn alike(node: &Node) -> Vec<&Node> {
    let all: Vec<&Node> = node.items().collect();
    let Some(middle) = all.get(all.len() / 2) else { return all };
    let named: Vec<&Node> = node.items().filter(|item| item.name == middle.name).collect();
    if named.len() > 1 { named } else { all }
}

/// Cells that each say their row and column. The empty ones may be left out.
fn by_place(node: &Node) -> Option<Result<Entry, Cause>> {
    let items = Some(alike(node)).filter(|items| (10..=81).contains(&items.len()))?;
    let placed = |item: &&Node| {
        let square = Square::of(item);
        Some(([square.place[0]?, square.place[1]?], square))
    };
    let squares: Vec<_> = items.iter().map(placed).collect::<Option<_>>()?;
    let games = clues::arrange(&squares, Square::default()).into_iter();
    let clashing =
        |game: &Result<Entry, _>| game.as_ref().map_or(81, |it| it.setup.digits().clashing().len());
    // A list of moves has places too, but then its parent is the game, and holds the clues.
    let has_clues = |game: &Result<Entry, _>| {
        game.as_ref().is_ok_and(|it| it.setup.digits().filled().len() >= FEWEST_CLUES)
    };
    games.map(|squares| square::to_entry(&squares)).min_by_key(clashing).filter(has_clues)
}

/// A flat list with a few cells too many or too few.
fn miscounted(node: &Node) -> Option<Cause> {
    let items = Some(alike(node)).filter(|items| matches!(items.len(), 72..=90 | 256))?;
    let tokens: Vec<Token> = items.iter().map(|item| Square::of(item).token()).collect();
    let blanks = tokens.iter().filter(|token| token.is_blank()).count();
    let is_cells = items.iter().all(|item| item.children.is_empty())
        && (tokens.len() == 256 || !tokens.iter().any(Token::is_stray));
    (is_cells && (20..tokens.len()).contains(&blanks)).then(|| Cause::of_count(tokens.len()))
}

/// Rows that are strings, or more or fewer than nine, are read as the rows of a text are.
fn by_rows(node: &Node) -> Vec<Result<Entry, Cause>> {
    let items = alike(node);
    if items.len() < 4 || node.kind != Kind::List && items.len() < 7 {
        return Vec::new();
    }
    let rows: Vec<Row> = items.into_iter().filter_map(row).collect();
    let of_length = |length| rows.iter().filter(|row| row.tokens.len() == length).count();
    let blanks = rows.iter().flat_map(|row| &row.tokens).filter(|token| token.is_blank()).count();
    let is_nearly_grid = blanks >= 8
        && (of_length(9) >= 6 && of_length(9) * 2 > rows.len()
            || of_length(rows.len()) == rows.len());
    if rows.len() < 4 || !is_nearly_grid && of_length(9) != 9 && of_length(3) < FEWEST_CLUES {
        return Vec::new();
    }
    let mut block = Block::default();
    let mut results: Vec<_> = rows.into_iter().flat_map(|row| block.push(row, 0)).collect();
    results.extend(block.close());
    let results = results.into_iter().filter(|result| match result {
        Ok((setup, _)) => !is_slots(setup),
        Err(_) => is_nearly_grid,
    });
    results.map(|it| it.map(|(setup, _)| setup.into()).map_err(|it| it.cause().clone())).collect()
}

fn row(item: &Node) -> Option<Row> {
    let cells = alike(item);
    if cells.is_empty() && item.text.len() < 3 {
        return None;
    } else if cells.is_empty() {
        let mut parts = rows::parts(&normalize(item.text.trim_matches('\n')), Context::default());
        return if let Some(Part::Row(row)) = parts.pop() { Some(row) } else { None };
    }
    let texts: Vec<&str> = cells.iter().map(|cell| cell.text.trim()).collect();
    let is_flat = cells.iter().all(|cell| cell.children.is_empty() && cell.name == cells[0].name);
    let tokens = cells.iter().map(|cell| Square::of(cell).token());
    is_flat.then(|| Row::new(tokens.collect(), &texts.join("\t")))
}
