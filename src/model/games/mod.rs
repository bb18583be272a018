//! The game on the board, and all the others.

mod list;
mod merge;
mod open;
mod saved_game;
mod stopwatch;
mod trail;

pub use list::GameList;
pub use open::Games;
pub use saved_game::{GameId, GamesById, SavedGame, Timestamp};
pub use stopwatch::clock_reading;
pub use trail::Trail;
