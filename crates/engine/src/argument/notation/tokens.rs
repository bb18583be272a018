//! The smallest parts of the notation: signs, digits, cells and houses.

use ninefold_grid::{Cell, CellSet, Digit, House, HouseKind, HouseSet};
use winnow::{
    ModalResult, Parser,
    combinator::{alt, cut_err, not, preceded, repeat, separated, terminated},
    error::{ContextError, ErrMode},
    token::{any, one_of, take_while},
};

/// Its context completes the sentence "expected …".
pub(super) type Fault = ContextError<&'static str>;
pub(super) type Parsed<T> = ModalResult<T, Fault>;

/// Editors and phones turn a hyphen into any of the others.
const DASHES: [char; 5] = ['-', '−', '–', '—', '‑'];

/// A parser that may have spaces before it.
pub(super) fn spaced<'i, T>(
    parser: impl Parser<&'i str, T, ErrMode<Fault>>,
) -> impl Parser<&'i str, T, ErrMode<Fault>> {
    preceded(take_while(0.., char::is_whitespace), parser)
}

/// A parser with no alternative, so that its failure is the one to report.
pub(super) fn expect<'i, T>(
    what: &'static str,
    parser: impl Parser<&'i str, T, ErrMode<Fault>>,
) -> impl Parser<&'i str, T, ErrMode<Fault>> {
    spaced(cut_err(parser).context(what))
}

pub(super) fn dash(input: &mut &str) -> Parsed<()> {
    spaced(terminated(one_of(DASHES), not('>'))).void().parse_next(input)
}

pub(super) fn equals(input: &mut &str) -> Parsed<()> {
    spaced(terminated('=', not(alt((">", "=>"))))).void().parse_next(input)
}

pub(super) fn is_not(input: &mut &str) -> Parsed<()> {
    spaced(alt(("<>", "≠", "!="))).void().parse_next(input)
}

pub(super) fn leads_to(input: &mut &str) -> Parsed<()> {
    spaced(alt(((one_of(DASHES), '>').void(), '→'.void()))).parse_next(input)
}

pub(super) fn therefore(input: &mut &str) -> Parsed<()> {
    spaced(alt(("=>", "==>", "⇒"))).void().parse_next(input)
}

pub(super) fn digit(input: &mut &str) -> Parsed<Digit> {
    any.verify_map(Digit::from_char).parse_next(input)
}

/// In the order in which they are written.
pub(super) fn digits(input: &mut &str) -> Parsed<Vec<Digit>> {
    repeat(1..=9, digit).parse_next(input)
}

/// Such as `r12c3`, `b3p124` or `AB3`.
pub(super) fn block(input: &mut &str) -> Parsed<CellSet> {
    let crossing = |(rows, columns): (HouseSet, HouseSet)| rows.cells() & columns.cells();
    let rows = preceded(one_of(['r', 'R']), |input: &mut &str| numbered(HouseKind::Row, input));
    let columns = |input: &mut &str| numbered(HouseKind::Column, input);
    let in_box =
        (one_of(['b', 'B']), digit, one_of(['p', 'P']), digits).map(|(_, block, _, at)| {
            let cells = House::new(HouseKind::Box, block.index()).cells();
            at.iter().filter_map(|place| cells.iter().nth(place.index())).collect()
        });
    let lettered = repeat(1..=9, lettered_row).map(|rows: Vec<House>| HouseSet::from_iter(rows));
    spaced(alt((
        (rows, preceded(one_of(['c', 'C']), columns)).map(crossing),
        in_box,
        (lettered, columns).map(crossing),
    )))
    .parse_next(input)
}

/// Blocks, with commas between them.
pub(super) fn cells(input: &mut &str) -> Parsed<CellSet> {
    separated(1.., block, spaced(',')).map(|all: Vec<_>| CellSet::from_iter(all)).parse_next(input)
}

pub(super) fn cell(input: &mut &str) -> Parsed<Cell> {
    block.verify_map(CellSet::single).parse_next(input)
}

/// Such as `r4`, `rD`, `c2` or `b3`.
pub(super) fn house(input: &mut &str) -> Parsed<House> {
    let kind =
        alt(('r'.value(HouseKind::Row), 'c'.value(HouseKind::Column), 'b'.value(HouseKind::Box)));
    let numbered = (kind, digit).map(|(kind, number)| House::new(kind, number.index()));
    alt((numbered, preceded('r', lettered_row))).parse_next(input)
}

fn numbered(kind: HouseKind, input: &mut &str) -> Parsed<HouseSet> {
    Ok(digits(input)?.iter().map(|number| House::new(kind, number.index())).collect())
}

/// Some sites skip I, and call the last row J.
fn lettered_row(input: &mut &str) -> Parsed<House> {
    let row = |letter: char| House::new(HouseKind::Row, (letter as usize - 'A' as usize).min(8));
    one_of('A'..='J').map(row).parse_next(input)
}
