use std::{collections::BTreeSet, mem};

use ninefold_grid::Grid;
use ninefold_protocol::FindLevels;
use ninefold_step::{Level, counted};

use super::row;
use crate::{
    model::{Dialog, Event, GameId, GamesById, GamesFile, Model},
    store::{Command, Failure, Feature},
};

/// So many rows are drawn at first, and added by each Show more.
const PAGE: usize = 20;
/// The hardest puzzles take a good part of a second each, so the first levels come in a small job.
const FIRST_RATED: usize = 5;
const MOST_RATED: usize = 200;

#[derive(Default)]
pub struct MyPuzzles {
    query: String,
    pages_added: usize,
    selected: BTreeSet<GameId>,
    /// They can be put back for as long as the page is open.
    removed: GamesById,
    /// How many games the last import added or brought up to date.
    imported: Option<usize>,
    /// The puzzles whose levels the worker is finding.
    rating: Vec<(GameId, Grid)>,
    /// Some puzzles have no level, and must not be sent again and again.
    rated: BTreeSet<GameId>,
}

#[derive(Clone)]
pub enum Action {
    Resume(GameId),
    Search(String),
    ShowMore,
    Select(Vec<GameId>, bool),
    RemoveSelected,
    PutBack,
    ExportAll,
    Imported(usize),
    DismissExpiry,
    FindLevels,
    LevelsFound(Result<Vec<Option<Level>>, Failure>),
    Close,
}

impl Feature for MyPuzzles {
    type Action = Action;

    fn update(&mut self, action: Action, model: &mut Model) -> Vec<Command<Action>> {
        match action {
            Action::Resume(id) => model.take_up(id),
            Action::Search(query) => {
                self.query = query;
                self.pages_added = 0;
                // Nothing that is out of sight may be removed by surprise.
                self.selected.clear();
            }
            Action::ShowMore => self.pages_added += 1,
            Action::Select(ids, true) => {
                self.selected.extend(ids.into_iter().filter(|&id| id != model.games.id()));
            }
            Action::Select(ids, false) => ids.iter().for_each(|id| _ = self.selected.remove(id)),
            Action::RemoveSelected => {
                self.removed.append(&mut model.games.remove(mem::take(&mut self.selected)));
            }
            Action::PutBack => model.games.put_back(mem::take(&mut self.removed)),
            Action::ExportAll => {
                let text = GamesFile::write(model.games.list(), &model.progress);
                return vec![Command::Download { name: "ninefold-puzzles.json", text }];
            }
            Action::Imported(count) => self.imported = Some(count),
            Action::DismissExpiry => model.change_settings(|it| it.knows_of_expiry = true),
            Action::FindLevels => return self.find_levels(model),
            Action::LevelsFound(Ok(levels)) => {
                for ((id, puzzle), level) in self.rating.drain(..).zip(levels) {
                    if let Some(level) = level {
                        model.games.set_level(id, &puzzle, level);
                    }
                }
                return self.find_levels(model);
            }
            // The list does without them.
            Action::LevelsFound(Err(_)) => {}
            Action::Close => {
                *self = Self { removed: mem::take(&mut self.removed), ..Self::default() };
                return vec![Command::CancelJob];
            }
        }
        Vec::new()
    }

    fn on_event(&self, event: &Event, model: &Model) -> Option<Action> {
        match event {
            &Event::GamesImported(count) => Some(Action::Imported(count)),
            Event::DialogChanged if model.dialog() != Some(Dialog::MyPuzzles) => {
                Some(Action::Close)
            }
            // An import shows the dialog afresh.
            Event::DialogChanged if self.rating.is_empty() => Some(Action::FindLevels),
            _ => None,
        }
    }
}

impl MyPuzzles {
    pub(super) fn query(&self) -> &str {
        &self.query
    }

    pub(super) fn most_shown(&self) -> usize {
        (self.pages_added + 1) * PAGE
    }

    pub(super) fn selected(&self) -> &BTreeSet<GameId> {
        &self.selected
    }

    pub(super) fn removed_count(&self) -> usize {
        self.removed.len()
    }

    pub(super) fn import_report(&self) -> Option<String> {
        Some(match self.imported? {
            0 => "The file's games were all here already.".to_owned(),
            count => format!("Imported {}.", counted(count, "game")),
        })
    }

    /// The games that the search finds, in the order of the list.
    pub(super) fn found(&self, model: &Model, calendar: row::Calendar) -> Vec<GameId> {
        let games = row::in_order(model.games.list()).into_iter();
        games
            .filter(|(_, saved)| row::matches(saved, &self.query, calendar))
            .map(|it| it.0)
            .collect()
    }

    /// From the top of the list down, in ever larger jobs.
    fn find_levels(&mut self, model: &Model) -> Vec<Command<Action>> {
        // Levels would take up the room that the user is making for a move.
        if model.messages.is_storage_full {
            return Vec::new();
        }
        let games = row::in_order(model.games.list()).into_iter();
        let unrated = games.filter(|(id, saved)| saved.level.is_none() && !self.rated.contains(id));
        let count = self.rated.len().clamp(FIRST_RATED, MOST_RATED);
        self.rating = unrated.take(count).map(|(id, saved)| (id, saved.game().givens())).collect();
        self.rated.extend(self.rating.iter().map(|&(id, _)| id));
        let puzzles = Vec::from_iter(self.rating.iter().map(|&(_, puzzle)| puzzle));
        if puzzles.is_empty() {
            return Vec::new();
        }
        vec![Command::ask(FindLevels { puzzles }, Action::LevelsFound)]
    }
}
