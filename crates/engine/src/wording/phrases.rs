//! Phrases that many families share.

use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, House, Position};
use ninefold_step::{Effects, Passage, Role, Shape, Words, and, or, say};

/// The first form for one thing, the second for more.
pub(super) fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

/// "a 7" or "an 8".
pub(super) fn a(digit: Digit) -> Words {
    say!("{article} {digit}", article = if digit.value() == 8 { "an" } else { "a" }, digit)
}

/// "the 5 in r1c1".
pub(super) fn the(Candidate { cell, digit }: Candidate) -> Words {
    say!("the {digit} in {cell}", digit, cell)
}

/// "the 5 in r1c1 and the 3 in r2c2".
pub(super) fn each_the(candidates: CandidateSet) -> Words {
    and(candidates.iter().map(the))
}

/// "r1c1 is 5".
pub(super) fn is(Candidate { cell, digit }: Candidate) -> Words {
    say!("{cell} is {digit}", cell, digit)
}

/// "r1c1 is 5", or "r1c1 or r1c2 is 5".
pub(super) fn one_is(cells: CellSet, digit: Digit) -> Words {
    say!("{cells} is {digit}", cells = or(cells), digit)
}

/// "r1c1 is not 5", or "r1c1 and r1c2 are not 5".
pub(super) fn none_is(cells: CellSet, digit: Digit) -> Words {
    say!("{cells} {are} not {digit}", cells, are = plural(cells.len(), "is", "are"), digit)
}

/// "r1c1 sees", or "r1c1 and r1c2 see".
pub(super) fn see(cells: CellSet) -> Words {
    say!("{cells} {see}", cells, see = plural(cells.len(), "sees", "see"))
}

/// "both" or "all three".
pub(super) fn all(count: usize) -> Words {
    if count == 2 { say!("both") } else { say!("all {count}", count) }
}

/// "that cell", "both of those cells" or "all three of those cells".
pub(super) fn those_cells(count: usize) -> Words {
    match count {
        1 => say!("that cell"),
        _ => say!("{all} of those cells", all = all(count)),
    }
}

/// "one cell" or "two cells".
pub(super) fn some(count: usize, noun: &'static str) -> Words {
    say!("{count} {noun}{s}", count, noun, s = plural(count, "", "s"))
}

/// "in row 1, 5 can go only in r1c2 or r1c7".
pub(super) fn only_places(position: &Position, digit: Digit, house: House) -> Words {
    let places = or(position.places_in(digit, house));
    say!("in {house}, {digit} can go only in {places}", house, digit, places)
}

/// The [outcome](Effects::outcome) for some of a step's targets.
pub(super) fn cannot_be(targets: CandidateSet) -> Words {
    Effects::eliminating(targets).outcome()
}

/// "r8c9 sees both of those cells, so it cannot be 6."
pub(super) fn sees_so_cannot(targets: CellSet, seen: Words, digits: impl Into<DigitSet>) -> Words {
    say!(
        "{targets_see} {seen}, so {they} *cannot be {digits}*.",
        targets_see = see(targets),
        seen,
        they = plural(targets.len(), "it", "they"),
        digits = or(digits.into()),
    )
}

/// The last line of an argument that has shown one of `holders` to be the digit.
pub(super) fn one_of_them(holders: CellSet, digit: Digit, effects: &Effects) -> Passage {
    let targets = effects.eliminations.cells();
    let words = match holders.single() {
        Some(cell) => say!("So {cell} is {digit} in every case.", cell, digit),
        None => say!("So at least one of {holders} is {digit}.", holders, digit),
    };
    let holders = CandidateSet::of(holders, digit);
    Passage::from(words.then(sees_so_cannot(targets, those_cells(holders.len()), digit)))
        .lighting([Shape::marks(holders, Role::On)])
        .lighting(sightlines(holders, effects.eliminations))
}

/// An arrow from each cause to each target that it rules out, unless that would be a tangle.
pub(super) fn sightlines(causes: CandidateSet, targets: CandidateSet) -> Vec<Shape> {
    const MOST_ARROWS: usize = 6;
    let from = |cause: Candidate| {
        (cause.rivals() & targets).iter().map(move |target| Shape::weak(cause, target))
    };
    let arrows: Vec<Shape> = causes.iter().flat_map(from).collect();
    if arrows.len() <= MOST_ARROWS { arrows } else { Vec::new() }
}

/// Some cells, tinted, with a disc on each of their candidates among `digits`.
pub(super) fn tinted(
    position: &Position,
    cells: impl Into<CellSet>,
    digits: impl Into<DigitSet>,
    role: Role,
) -> [Shape; 2] {
    let cells = cells.into();
    [Shape::cells(cells, role), Shape::marks(position.live(cells, digits), role)]
}
