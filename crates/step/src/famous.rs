//! A few well-known puzzles, each credited to its maker.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Famous {
    pub name: &'static str,
    pub maker: &'static str,
    pub cells: &'static str,
}

const fn famous(name: &'static str, maker: &'static str, cells: &'static str) -> Famous {
    Famous { name, maker, cells }
}

#[rustfmt::skip]
pub const FAMOUS: &[Famous] = &[
    famous("AI Escargot", "Arto Inkala", "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."),
    famous("Inkala 2012", "Arto Inkala", "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."),
    famous("Easter Monster", "jpf", "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"),
    famous("Golden Nugget", "tarek", ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."),
    famous("Fata Morgana", "tarek", "........3..1..56...9..4..7......9.5.7.......8.5.4.2....8..2..9...35..1..6........"),
    famous("Loki", "mith", "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."),
];

/// What a first visit shows. It needs an intersection, a subset and an XY-Wing,
/// so that one press of Solve teaches something.
pub const EXAMPLE: &str =
    "75...6.......8..456.8..4..3.......28.6.938.1.87.......5..2..4.992..4.......8...51";
