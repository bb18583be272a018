//! The dialog of recent games: resuming, removing and exporting them.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Games;
pub use view::RecentList;
