use ninefold_formats::Format;
use ninefold_grid::Setup;

use crate::{
    model::{Dialog, Event, Game, Model, Playback},
    route::Link,
    store::{Command, Feature},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Form {
    pub format: Format,
    pub name: &'static str,
    file: &'static str,
}

pub const FORMS: [Form; 5] = [
    Form { format: Format::Link, name: "Link", file: "sudoku-link.txt" },
    Form { format: Format::Line, name: "Line", file: "sudoku.txt" },
    Form { format: Format::Grid, name: "Grid", file: "sudoku-grid.txt" },
    Form { format: Format::Marks, name: "Pencil marks", file: "sudoku-marks.txt" },
    Form { format: Format::Hodoku, name: "HoDoKu line", file: "sudoku-hodoku.txt" },
];

pub struct Export {
    form: Form,
    /// Whether to write the position among the steps, and not the player's own.
    as_shown: bool,
}

impl Default for Export {
    fn default() -> Self {
        Self { form: FORMS[0], as_shown: false }
    }
}

#[derive(Clone)]
pub enum Action {
    Open,
    SetForm(Form),
    SetAsShown(bool),
    /// Links start with the page's own address.
    Download {
        page: String,
    },
}

impl Feature for Export {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Open => {
                // Beside the finished board, it is the puzzle that people want to pass on.
                let is_at_a_step = model.playback().and_then(Playback::step).is_some();
                *self = Self { as_shown: is_at_a_step && shows_other(model), ..Self::default() };
            }
            Action::SetForm(form) => self.form = form,
            Action::SetAsShown(as_shown) => self.as_shown = as_shown,
            Action::Download { page } => {
                let text = self.text(&page, model) + "\n";
                return vec![Command::Download { name: self.form.file, text }];
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        let has_opened = *event == Event::DialogChanged && model.dialog() == Some(Dialog::Export);
        has_opened.then_some(Action::Open)
    }
}

impl Export {
    pub(super) fn form(&self) -> Form {
        self.form
    }

    pub(super) fn is_as_shown(&self) -> bool {
        self.as_shown
    }

    pub(super) fn text(&self, page: &str, model: &Model) -> String {
        match (self.form.format, self.as_shown) {
            (Format::Link, false) => format!("{page}{}", model.game().link()),
            (Format::Link, true) => {
                let link = step_link(model).unwrap_or_else(|| Game::from(shown(model)).link());
                format!("{page}{link}")
            }
            (format, false) => format.write(&model.game().position()),
            (format, true) => format.write(&shown(model)),
        }
    }
}

/// Whether the board shows something other than the player's own position.
pub fn shows_other(model: &Model) -> bool {
    shown(model) != model.game().position() || step_link(model).is_some()
}

fn shown(model: &Model) -> Setup {
    model.playback().map_or(model.game().position(), |playback| playback.position().to_setup())
}

/// A link to the current step of the solution.
fn step_link(model: &Model) -> Option<Link> {
    let solution = model.solution()?;
    Some(Link { step: Some(solution.place().step_index()? + 1), ..model.game().link() })
}
