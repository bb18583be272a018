//! What features share, as plain values. Nothing here knows Leptos or the browser.

mod activity;
mod caption;
mod collection;
mod event;
mod game;
mod history;
mod keys;
mod messages;
mod notation;
mod playback;
mod recent;
mod saved;
mod scene;
mod sequence;
mod settings;
mod shared;

pub use activity::{Activity, Dialog, InputMode};
pub use caption::{Caption, Phrase};
pub use collection::Collection;
pub use event::{Event, Visit};
pub use game::Game;
pub use keys::{KeyPress, Shortcut, ShortcutGroup};
pub use notation::Notation;
pub use playback::{Move, Playback};
pub use recent::RecentGames;
pub use saved::{Saved, Unreadable};
pub use scene::{Colour, Scene};
pub use sequence::{Outcome, Place, Purpose, Sequence};
pub use settings::Theme;
pub use shared::Model;
