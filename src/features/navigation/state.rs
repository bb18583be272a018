use super::entry::Entry;
use crate::{
    model::{Dialog, Event, GameId, KeyPress, Model, Panel, Visit},
    route::{Link, Route},
    store::{Address, AddressChange, Command, Feature},
};

pub struct Navigation {
    /// The current entry of the browser's history.
    entry: Entry,
    /// What the next change of address does to the history.
    change: AddressChange,
    /// The browser has made the entry or gone to it, so what is shown next belongs to it.
    has_just_arrived: bool,
}

impl Default for Navigation {
    fn default() -> Self {
        Self { entry: Entry::default(), change: AddressChange::Replace, has_just_arrived: true }
    }
}

#[derive(Clone)]
pub enum Action {
    Go(Route),
    ShowDialog(Dialog),
    Close(Panel),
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
            Action::ShowDialog(dialog) => {
                model.messages.set_problem(None);
                model.show_dialog(Some(dialog));
            }
            Action::Close(panel) => model.close(panel),
            Action::Start(visit) => return self.start(visit, model),
            Action::Arrive(visit) => return self.arrive(visit, model),
            Action::MarkVisit => self.change = AddressChange::Push,
            Action::Record => return self.record(model),
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, _: &Model) -> Option<Action> {
        match event {
            Event::Started(visit) => Some(Action::Start(visit.clone())),
            Event::AddressChanged(visit) => Some(Action::Arrive(visit.clone())),
            Event::RouteChanged | Event::GameLoaded if !self.has_just_arrived => {
                Some(Action::MarkVisit)
            }
            Event::Settled => Some(Action::Record),
            _ => None,
        }
    }

    /// The browser closes a dialog itself.
    fn on_key(&self, press: &KeyPress, model: &Model) -> Option<Action> {
        (press.name == "escape").then(|| match model.route().is_solver() {
            true => Action::Close(Panel::Activity),
            false => Action::Go(Route::Solver),
        })
    }
}

impl Navigation {
    fn start(&mut self, visit: Visit, model: &mut Model) -> Vec<Command<Action>> {
        // A first visit keeps its bare address, which is fit for a bookmark.
        if visit.fragment.is_none() {
            self.change = AddressChange::RecordOnly;
        }
        let Some(entry) = visit.recorded.map(Entry::read) else {
            return visit.fragment.map_or(Vec::new(), |it| follow(&it, None, model));
        };
        self.entry = entry;
        let other_game = self.entry.game.filter(|&id| id != model.games.id());
        match self.entry.fragment.parse() {
            // The address can lag behind what was saved, and is ahead of it if saving has failed.
            Ok(Route::Game(link)) if has_been_at(&link, model) => Vec::new(),
            _ => follow(&self.entry.fragment, other_game, model),
        }
    }

    fn arrive(&mut self, visit: Visit, model: &mut Model) -> Vec<Command<Action>> {
        let typed = || Entry {
            fragment: visit.fragment.unwrap_or_default(),
            index: self.entry.index + 1,
            ..Entry::default()
        };
        let entry = visit.recorded.map_or_else(typed, Entry::read);
        let left = std::mem::replace(&mut self.entry, entry);
        self.has_just_arrived = true;
        // The entry of a panel that has closed since stands for nothing, so it is passed over.
        let stride = self.entry.index - left.index;
        match (stride, left.panel) {
            (-1, Some(panel)) if model.is_open(panel) => model.close(panel),
            (-1, Some(_)) => return self.pass_over(stride, model),
            (1, _) if self.is_spent(model) => return self.pass_over(stride, model),
            _ => return follow(&self.entry.fragment, self.entry.game, model),
        }
        Vec::new()
    }

    /// There may be no entry beyond this one, so it is brought up to date first.
    fn pass_over(&mut self, stride: i32, model: &Model) -> Vec<Command<Action>> {
        let mut commands = self.record(model);
        commands.push(Command::Travel(stride));
        commands
    }

    fn is_spent(&self, model: &Model) -> bool {
        self.entry.panel.is_some_and(|panel| !model.is_open(panel))
    }

    /// Brings the browser's history into step with the model. A spent entry is used again.
    fn record(&mut self, model: &Model) -> Vec<Command<Action>> {
        let change = std::mem::replace(&mut self.change, AddressChange::Replace);
        let has_just_arrived = std::mem::take(&mut self.has_just_arrived);
        let fragment = model.address().to_string();
        let game = model.route().is_solver().then_some(model.games.id());
        let is_elsewhere = fragment != self.entry.fragment || game != self.entry.game;
        let here = Entry { fragment, game, ..self.entry.clone() };

        let mut commands = Vec::new();
        if change == AddressChange::Push && is_elsewhere {
            commands.push(self.add(Entry { panel: None, ..here }, model));
        } else if is_elsewhere || has_just_arrived {
            let change =
                if change == AddressChange::Push { AddressChange::Replace } else { change };
            commands.push(self.set(change, here));
        }
        let panel = model.top_panel();
        if panel > self.entry.panel || (panel.is_some() && self.is_spent(model)) {
            commands.push(self.add(Entry { panel, ..self.entry.clone() }, model));
        }
        commands
    }

    fn add(&mut self, entry: Entry, model: &Model) -> Command<Action> {
        if self.is_spent(model) {
            return self.set(AddressChange::Replace, entry);
        }
        self.set(AddressChange::Push, Entry { index: entry.index + 1, ..entry })
    }

    fn set(&mut self, change: AddressChange, entry: Entry) -> Command<Action> {
        let address = Address { change, fragment: entry.fragment.clone(), record: entry.record() };
        self.entry = entry;
        Command::SetAddress(address)
    }
}

fn has_been_at(link: &Link, model: &Model) -> bool {
    model.games.history().so_far().any(|position| position.is_at(link))
}

/// `game` is the one that was on the board when the fragment was written.
fn follow(fragment: &str, game: Option<GameId>, model: &mut Model) -> Vec<Command<Action>> {
    model.messages.set_problem(None);
    let mut route = fragment.parse::<Route>();
    if let Ok(Route::Game(link)) = &mut route {
        match game {
            // Going Back to a game does not undo a later choice of path.
            Some(_) => link.shortest = false,
            None => model.take_path_of(link),
        }
    }
    let route = match route {
        Ok(Route::Game(_)) if game == Some(model.games.id()) => Route::Solver,
        Ok(Route::Game(link)) if model.game().is_at(&link) => {
            if game.is_none() {
                model.stop_writing_clues();
            }
            Route::Solver
        }
        Ok(Route::Game(link)) => match saved_game(&link, game, model) {
            Some(id) => {
                model.resume(id);
                Route::Solver
            }
            None => Route::Game(link),
        },
        Ok(page) => page,
        Err(damaged) => {
            model.messages.complain(model.settings().notation.rename(&damaged.message()));
            return Vec::new();
        }
    };
    vec![Command::Navigate(route)]
}

/// A link leaves out marks that a digit covers, so a saved game that it shows is the better copy.
fn saved_game(link: &Link, game: Option<GameId>, model: &Model) -> Option<GameId> {
    let list = model.games.list();
    let shown =
        || list.iter().find(|(_, saved)| saved.game().is_at(link) && saved.game().has_work());
    game.filter(|&id| list.get(id).is_some()).or_else(|| Some(shown()?.0))
}
