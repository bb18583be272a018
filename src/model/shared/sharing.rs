//! What posts, pictures and printed sheets have in common.

use std::sync::Arc;

use ninefold_grid::Position;
use ninefold_protocol::{CheckedSteps, FindPath};

use super::Model;
use crate::model::{
    activity::{Dialog, ShareTab},
    sequence::{Purpose, Sequence},
};

impl Model {
    /// The game's title, from its file or its player. Most have none.
    pub fn title(&self) -> &str {
        self.titles.get(&self.games.id()).map_or("", String::as_str)
    }

    pub fn set_title(&mut self, title: String) {
        self.titles.insert(self.games.id(), title);
    }

    /// The part of the Share dialog that is on show, if it is open.
    pub fn open_share_tab(&self) -> Option<ShareTab> {
        let offered = ShareTab::offered_at(&self.route);
        let tab = if offered.contains(&self.share_tab) { self.share_tab } else { offered[0] };
        (self.dialog == Some(Dialog::Share)).then_some(tab)
    }

    /// The steps of the game's solution, if they are all on show.
    pub fn whole_path(&self) -> Option<&Arc<Sequence>> {
        let sequence = self.activity.playback()?.sequence();
        (sequence.outcome().is_some() && !sequence.is_partial()).then_some(sequence)
    }

    pub fn shows_steps_of_solution(&self) -> bool {
        self.whole_path().is_some_and(|path| !path.steps.is_empty())
    }

    /// The job that finds the whole path, unless it is on show. A finished game is solved again from its clues.
    pub fn path_job(&self) -> Option<FindPath> {
        let game = self.game();
        let setup = if game.is_finished() { game.givens().into() } else { game.setup() };
        self.whole_path()
            .is_none()
            .then(|| FindPath { setup, choices: self.settings.choices.clone() })
    }

    pub fn accept_path(&mut self, job: &FindPath, steps: CheckedSteps) -> Option<Arc<Sequence>> {
        let steps = self.messages.accept(steps);
        Some(Sequence::new(Purpose::Handout, Position::new(&job.setup).ok()?, steps))
    }
}
