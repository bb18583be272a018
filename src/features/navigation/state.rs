use crate::{
    model::{Dialog, Event, Game, KeyPress, Model, Visit},
    route::{Link, Route},
    store::{AddressChange, Command, Feature},
};

pub struct Navigation {
    /// The fragment that the current entry of the browser's history leads to.
    recorded: Option<String>,
    /// What the next change of address does to the history.
    change: AddressChange,
}

impl Default for Navigation {
    fn default() -> Self {
        Self { recorded: None, change: AddressChange::Replace }
    }
}

#[derive(Clone)]
pub enum Action {
    Go(Route),
    ShowDialog(Option<Dialog>),
    Start(Visit),
    /// The browser has moved to this entry of its history.
    Arrive(Visit),
    /// Another page or game deserves an entry of its own.
    MarkVisit,
    Record,
}

impl Feature for Navigation {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Go(route) => {
                model.messages.set_problem(None);
                return vec![Command::Navigate(route)];
            }
            Action::ShowDialog(dialog) => model.show_dialog(dialog),
            Action::Start(Visit { fragment, recorded }) => {
                // A first visit keeps its bare address, which is fit for a bookmark.
                if fragment.is_none() {
                    self.change = AddressChange::RecordOnly;
                }
                if recorded.as_ref().is_none_or(|recorded| is_elsewhere(recorded, model)) {
                    return fragment.or(recorded).map_or(vec![], |it| follow(&it, false, model));
                }
            }
            Action::Arrive(Visit { fragment, recorded }) => {
                self.recorded = None;
                let is_return = recorded.is_some();
                return follow(&recorded.or(fragment).unwrap_or_default(), is_return, model);
            }
            Action::MarkVisit => self.change = AddressChange::Push,
            Action::Record => {
                let fragment = model.address().to_string();
                let change = std::mem::replace(&mut self.change, AddressChange::Replace);
                if self.recorded.replace(fragment.clone()).as_ref() != Some(&fragment) {
                    return vec![Command::SetAddress(change, fragment)];
                }
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, _: &Model) -> Option<Action> {
        match event {
            Event::Started(visit) => Some(Action::Start(visit.clone())),
            Event::AddressChanged(visit) => Some(Action::Arrive(visit.clone())),
            // With nothing recorded, the browser has made the entry itself.
            Event::RouteChanged | Event::GameLoaded if self.recorded.is_some() => {
                Some(Action::MarkVisit)
            }
            Event::Settled => Some(Action::Record),
            _ => None,
        }
    }

    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        (press.name == "escape" && !model.route().is_solver()).then_some(Action::Go(Route::Solver))
    }
}

/// Whether a reloaded tab's own address holds something other than what was saved. If the saved
/// game went on from there, that is the newer of the two.
fn is_elsewhere(fragment: &str, model: &Model) -> bool {
    let Ok(Route::Game(link)) = fragment.parse() else { return true };
    let is_continued =
        is_same_puzzle(model.game(), &link) && model.history().past().any(|past| past.is_at(&link));
    !(is_continued || model.game().is_at(&link))
}

fn is_same_puzzle(game: &Game, link: &Link) -> bool {
    game.givens() == link.setup.givens()
}

fn follow(fragment: &str, is_return: bool, model: &mut Model) -> Vec<Command<Action>> {
    model.messages.set_problem(None);
    let route = match fragment.parse::<Route>() {
        Ok(Route::Game(link)) => match known_game(&link, is_return, model) {
            Some(game) if game == *model.game() => {
                if !is_return {
                    model.stop_writing_clues();
                }
                Route::Solver
            }
            Some(game) => {
                model.load(game);
                Route::Solver
            }
            None => Route::Game(link),
        },
        Ok(page) => page,
        Err(damaged) => {
            model.messages.complain(damaged.message());
            return Vec::new();
        }
    };
    vec![Command::Navigate(route)]
}

/// The game here that a link leads to. After Back or Forward that may be a later state of its
/// puzzle, which has been played on since the address was left.
fn known_game(link: &Link, is_return: bool, model: &Model) -> Option<Game> {
    let games = || std::iter::once(model.game()).chain(model.recent.games());
    let latest = || games().find(|game| is_return && is_same_puzzle(game, link));
    games().find(|game| game.is_at(link)).or_else(latest).copied()
}
