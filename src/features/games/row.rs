//! What the list says of each game, and which games it shows.

use ninefold_grid::CellSet;
use ninefold_step::{Level, counted};

use crate::model::{Game, GameId, GameList, SavedGame, Timestamp};

/// Names a time, as the user's clock has it.
pub type Calendar = fn(Timestamp) -> String;

/// In the order of the list.
enum Stage {
    Unfinished,
    NotStarted,
    Finished,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// Such as "Hard · 29 clues".
    pub title: String,
    /// Such as "Unfinished, 12 of 52 digits".
    pub progress: String,
    /// Empty if it is not known.
    pub date: String,
    pub givens: CellSet,
    pub entered: CellSet,
}

impl Row {
    pub fn new(saved: &SavedGame, calendar: Calendar) -> Self {
        let game = saved.game();
        let givens = game.givens().filled();
        let entered = game.setup().placed();
        let level = saved.level.map(Level::name).map(|name| format!("{name} · "));
        Self {
            title: level.unwrap_or_default() + &counted(givens.len(), "clue"),
            progress: match stage(game) {
                Stage::Unfinished => {
                    format!(
                        "Unfinished, {} of {}",
                        entered.len(),
                        counted((!givens).len(), "digit")
                    )
                }
                Stage::NotStarted => "Not started".to_owned(),
                Stage::Finished => "Finished".to_owned(),
            },
            date: saved.updated.map(calendar).unwrap_or_default(),
            givens,
            entered,
        }
    }
}

fn stage(game: &Game) -> Stage {
    match (game.is_finished(), game.has_work()) {
        (true, _) => Stage::Finished,
        (false, true) => Stage::Unfinished,
        (false, false) => Stage::NotStarted,
    }
}

/// Unfinished games first, and of those the latest. An empty board is no game.
pub fn in_order(list: &GameList) -> Vec<(GameId, &SavedGame)> {
    let mut stages: [Vec<_>; 3] = Default::default();
    for (id, saved) in list.latest_first() {
        if !(saved.history.is_untouched() && saved.game().digits().filled().is_empty()) {
            stages[stage(saved.game()) as usize].push((id, saved));
        }
    }
    stages.concat()
}

/// Each word of the query must start a word of the row, or be a run of the puzzle's cells.
pub fn matches(saved: &SavedGame, query: &str, calendar: Calendar) -> bool {
    if query.trim().is_empty() {
        return true;
    }
    let Row { title, progress, date, .. } = Row::new(saved, calendar);
    let text = format!("{title} {progress} {date}").to_lowercase();
    let cells = saved.game().givens().to_string();
    query.to_lowercase().split_whitespace().all(|wanted| {
        // One or two digits are a count or a date, and would be found among any puzzle's cells.
        let is_run = wanted.len() > 2 && cells.contains(&wanted.replace('0', "."));
        is_run || text.split(' ').any(|word| word.starts_with(wanted))
    })
}
