//! What features share, as plain values. Nothing here knows Leptos or the browser.

mod activity;
mod caption;
mod change;
mod collection;
mod event;
mod game;
mod games;
mod history;
mod keys;
mod messages;
mod notation;
mod playback;
mod saved;
mod scene;
mod sequence;
mod settings;
mod shared;

pub use activity::{Activity, Dialog, InputMode, Panel};
pub use caption::{Caption, Phrase};
pub use collection::Collection;
pub use event::{Event, Visit};
pub use game::Game;
pub use games::{GameId, GameList, GamesById, SavedGame, Timestamp};
pub use keys::{KeyPress, Shortcut, ShortcutGroup};
pub use notation::Notation;
pub use playback::{Move, Playback};
pub use saved::{Board, Bundle, GamesFile, Unreadable};
pub use scene::{Colour, Scene};
pub use sequence::{Outcome, Place, Purpose, Sequence};
pub use settings::{Settings, Theme};
pub use shared::Model;
