//! The whole app with no browser, against the real engine.

mod browser;
mod circles;
mod layers;
mod nothing_lost;
mod player;
mod tab;

pub use browser::Storage;
pub use tab::{Tab, said};

/// Singles alone solve it, in 51 steps. Its r1c3 is 4, r1c4 is 6 and r2c2 is 7.
pub const SINGLES: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// After 32 singles it needs Pointing and an XY-Wing, and then singles finish it.
pub const NEEDS_XY_WING: &str =
    ".35..8.4......215.....75..9.8...657...1...4...569...2.2..76.....782......9.8..73.";

/// The example, as a link has it, just before its XY-Wing: `(6=4)r6c9 - (4=1)r6c4 - (1=6)r8c4`
/// takes the 6 from r8c9.
pub const AT_XY_WING: &str = "\
    750006000000080045608004003000000028060938010870000000500200409920040000000800051\
    &e=004300002000700600000520000000007000000000000000002000080000000000005000000000200\
    &x=123143163144145146664665";

/// The files of format version 1, which all hold the same game.
pub mod released {
    use ninefold_step::EXAMPLE;

    use crate::model::Game;

    pub const SAVED: &str = include_str!("../../tests/released/saved-1.json");
    pub const EXPORTED: &str = include_str!("../../tests/released/puzzles-1.json");
    pub const LINK: &str = include_str!("../../tests/released/link-1.txt");

    pub fn assert_is_whole(game: &Game) {
        assert_eq!(game.givens().to_string(), EXAMPLE);
        assert_eq!(
            game.digits().only(game.setup().placed()).to_string(),
            format!("{:.<81}", "..4")
        );
        assert_eq!(game.setup().removed().to_string(), "r1c4=1");
        assert_eq!(game.link().notes.to_string(), "r2c1=1");
        assert!(game.has_automatic_marks());
    }
}
