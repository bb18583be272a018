//! A link to what is on show, or the position in the form of another program.

use ninefold_formats::{Format, read_one};
use ninefold_grid::{CandidateSet, Setup};
use ninefold_step::and;

use crate::{
    model::{Game, MarkRule, Model, Playback},
    route::{Experiment, Link},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Form {
    pub format: Format,
    pub name: &'static str,
    pub file: &'static str,
}

pub const FORMS: [Form; 5] = [
    Form { format: Format::Link, name: "Link", file: "sudoku-link.txt" },
    Form { format: Format::Line, name: "Line", file: "sudoku.txt" },
    Form { format: Format::Grid, name: "Grid", file: "sudoku-grid.txt" },
    Form { format: Format::Marks, name: "Pencil marks", file: "sudoku-marks.txt" },
    Form { format: Format::Hodoku, name: "HoDoKu line", file: "sudoku-hodoku.txt" },
];

pub struct LinkChoice {
    pub form: Form,
    /// Whether to write the position among the steps, and not the player's own.
    pub as_shown: bool,
}

impl Default for LinkChoice {
    fn default() -> Self {
        Self { form: FORMS[0], as_shown: false }
    }
}

impl LinkChoice {
    pub fn new(model: &Model) -> Self {
        // Beside the finished board, it is the puzzle that people want to pass on.
        let is_at_a_step = model.playback().and_then(Playback::step).is_some();
        Self { as_shown: is_at_a_step && shows_other(model), ..Self::default() }
    }

    /// A link starts with the page's own address.
    pub fn text(&self, page: &str, model: &Model) -> String {
        let game = self.game(model);
        match step_link(model).filter(|_| self.as_shown) {
            _ if !model.route().is_solver() => format!("{page}{}", model.address()),
            _ if self.form.format != Format::Link => self.form.format.write(&position(game)),
            Some(link) => format!("{page}{link}"),
            None if self.as_shown => format!("{page}{}", game.link()),
            None => format!("{page}{}", own_link(model)),
        }
    }

    /// What the form cannot hold, found by reading the text back. It is empty if nothing is lost.
    pub fn warning(&self, model: &Model) -> String {
        if model.lab_part().is_some() && model.experiment().outgrows_link() {
            let most = Experiment::MOST_LINKED;
            return format!(
                "A link holds up to {most} puzzles, and only their clues, so this one leaves \
                 yours out. Send their file with it."
            );
        }
        let game = self.game(model);
        let reread = read_one(&self.text("", model)).unwrap_or_default();
        let notes =
            if game.rule() == MarkRule::Candidates { CandidateSet::EMPTY } else { game.notes() };
        let losses = [
            (reread.givens() != game.givens(), "which digits are clues"),
            (reread.candidates().intersects(&game.setup().removed()), "the eliminations"),
            (!notes.is_empty() && reread.candidates() != notes, "the marks made by hand"),
            (!game.corner_marks().is_empty(), "the corner marks"),
            (!game.colours().is_empty(), "the colours"),
        ];
        let lost = Vec::from_iter(losses.iter().filter(|(is_lost, _)| *is_lost).map(|it| it.1));
        if lost.is_empty() || self.form.format == Format::Link {
            return String::new();
        }
        format!("This form leaves out {}. A link holds everything.", and(lost))
    }

    fn game(&self, model: &Model) -> Game {
        if self.as_shown { shown(model).into() } else { *model.game() }
    }
}

/// No other program has notes. If every empty cell has some, they pass for its candidates.
pub fn position(mut game: Game) -> Setup {
    if game.shows_notes() && game.notes().cells() == !game.digits().filled() {
        game.set_rule(MarkRule::Candidates);
    }
    game.setup()
}

/// Whether the board shows something other than the player's own position.
pub fn shows_other(model: &Model) -> bool {
    model.route().is_solver()
        && (shown(model) != model.game().setup() || step_link(model).is_some())
}

fn shown(model: &Model) -> Setup {
    model.playback().map_or(model.game().setup(), |playback| playback.position().to_setup())
}

/// A link to the current step of the solution.
fn step_link(model: &Model) -> Option<Link> {
    let solution = model.solution()?;
    Some(Link { step: Some(solution.place().step_index()? + 1), ..model.link() })
}

/// A link to the game, with what is on the workbench.
fn own_link(model: &Model) -> Link {
    Link {
        chain: model.activity().chain().filter(|text| !text.is_empty()).map(str::to_owned),
        filter: if model.has_workbench() { model.filter.to_string() } else { String::new() },
        seconds: if model.settings().timer { model.games.stopwatch().seconds() } else { 0 },
        ..model.link()
    }
}
