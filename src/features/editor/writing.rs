//! The player's own digits, marks and colours, in one cell or several.

use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit};

use crate::model::{Game, InputMode, MarkKind, Model, Paint};

/// Writes in those of the cells that can take it. If all have it already, it is taken away.
pub fn write(digit: Digit, mode: InputMode, cells: CellSet, model: &mut Model) {
    let game = *model.game();
    let own = cells - game.givens().filled();
    let marks = CandidateSet::of(own, digit) & game.possible();
    let kind = match mode {
        InputMode::Marks => Some(MarkKind::Centre),
        InputMode::Corner => Some(MarkKind::Corner),
        _ => None,
    };
    match kind {
        _ if own.is_empty() => refuse_clue(model),
        Some(_) if own.is_subset(game.digits().filled()) => {
            model.messages.complain("That cell is filled. Erase it to mark it.");
        }
        Some(_) if marks.is_empty() => {
            model.messages.complain("That cell already sees this digit in its row, column or box.");
        }
        Some(kind) => model.play(|game| game.toggle_marks(marks, kind)),
        None if own.iter().all(|cell| game.digits()[cell] == Some(digit)) => {
            model.play(|game| game.erase_digits(own));
        }
        None => {
            model.play(|game| own.iter().for_each(|cell| game.enter(Candidate::new(cell, digit))));
        }
    }
}

/// Colours the cells or, with a digit, its marks in them.
pub fn paint(paint: Paint, digit: Option<Digit>, cells: CellSet, model: &mut Model) {
    let shown = model.game().marks() | model.game().corner_marks();
    match digit.map(|digit| (digit, CandidateSet::of(cells, digit) & shown)) {
        None => model.play(|game| game.change_colours(|it| it.paint_cells(cells, paint))),
        Some((digit, marks)) if marks.is_empty() => model.messages.complain(format!(
            "There is no {digit} marked there. Press {digit} again to colour whole cells."
        )),
        Some((_, marks)) => {
            model.play(|game| game.change_colours(|it| it.paint_marks(marks, paint)));
        }
    }
}

/// Takes one layer away: that of the mode if the cells have any, or else the uppermost.
pub fn erase(mode: InputMode, cells: CellSet, model: &mut Model) {
    type Layer = fn(&mut Game, CellSet);
    let digits: Layer = Game::erase_digits;
    let centre: Layer = |game, cells| game.erase_marks(cells, MarkKind::Centre);
    let corner: Layer = |game, cells| game.erase_marks(cells, MarkKind::Corner);
    let colours: Layer = |game, cells| game.change_colours(|it| it.wipe(cells));
    let layers = match mode {
        InputMode::Colours => vec![colours],
        InputMode::Corner => vec![corner, digits, centre, colours],
        InputMode::Marks => vec![centre, digits, corner, colours],
        _ => vec![digits, centre, corner, colours],
    };
    let before = *model.game();
    let erased = layers.into_iter().find_map(|layer| {
        let mut game = before;
        layer(&mut game, cells);
        (game != before).then_some(game)
    });
    match erased {
        Some(erased) => model.play(|game| *game = erased),
        None if cells.is_subset(before.givens().filled()) => refuse_clue(model),
        None => {}
    }
}

fn refuse_clue(model: &mut Model) {
    model.messages.complain(match model.settings().workbench {
        true => "That cell is a clue. To change it, close the workbench and choose Clues.",
        false => "That cell is a clue. Choose Clues to change it.",
    });
}
