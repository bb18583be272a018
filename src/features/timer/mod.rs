//! The timer. It runs only while the user can see the game and is at work on it.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::Timer;
pub use view::TimerButton;
