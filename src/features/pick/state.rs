use ninefold_grid::Grid;
use ninefold_protocol::Pick;
use ninefold_step::{Famous, Level};

use crate::{
    model::{Activity, Event, Model, Place},
    store::{Command, Failure, Feature},
};

#[derive(Default)]
pub struct Picker {
    /// Taken in place of a puzzle of the level in the settings.
    famous: Option<&'static Famous>,
    waiting: Option<Waiting>,
}

#[derive(Clone, Copy, PartialEq)]
enum Waiting {
    ToPlay,
    /// Solve was pressed after Pick one, so it is meant for the puzzle that is on its way.
    ToSolve(Place),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Level(Level),
    Famous(&'static Famous),
}

pub enum Action {
    SetSource(Source),
    Pick { seed: u32 },
    Picked(Result<Grid, Failure>),
    SolveWhenPicked(Place),
    Cancel,
}

impl Feature for Picker {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::SetSource(Source::Level(level)) => {
                self.famous = None;
                model.change_settings(|settings| settings.level = level);
            }
            Action::SetSource(Source::Famous(famous)) => self.famous = Some(famous),
            Action::Pick { seed } => match self.source(model) {
                Source::Famous(famous) => {
                    let grid: Grid = famous.cells.parse().expect("famous puzzles are grids");
                    model.load_puzzle(grid.into());
                }
                Source::Level(level) => {
                    self.waiting = Some(Waiting::ToPlay);
                    return vec![Command::ask(Pick { level, seed }, Action::Picked)];
                }
            },
            Action::Picked(picked) => {
                let waiting = self.waiting.take();
                match picked {
                    Ok(grid) => model.load_puzzle(grid.into()),
                    Err(failure) => {
                        model.messages.complain(failure.message());
                        return Vec::new();
                    }
                }
                if let Some(Waiting::ToSolve(place)) = waiting {
                    model.solve(place);
                }
            }
            Action::SolveWhenPicked(place) => {
                self.waiting = Some(Waiting::ToSolve(place));
                // The puzzle that is still on the board is not the one to solve.
                model.begin(Activity::Choosing);
            }
            Action::Cancel => {
                self.waiting = None;
                return vec![Command::CancelJob];
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        self.waiting?;
        match (event, model.activity()) {
            (Event::ActivityChanged, &Activity::Solving(place)) => {
                Some(Action::SolveWhenPicked(place))
            }
            // A move, another puzzle, Escape or another page: a late puzzle must not undo that.
            (Event::ActivityChanged, Activity::Playing) | (Event::RouteChanged, _) => {
                Some(Action::Cancel)
            }
            _ => None,
        }
    }
}

impl Picker {
    pub(super) fn source(&self, model: &Model) -> Source {
        self.famous.map_or(Source::Level(model.settings().level), Source::Famous)
    }
}
