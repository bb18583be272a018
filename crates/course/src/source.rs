//! The files of `course/`. Nothing that the page runs refers to them, so they are not in it.

/// Every file of lessons, as one text.
pub const LESSONS: &str = concat!(
    include_str!("../../../course/openings.md"),
    "\n",
    include_str!("../../../course/basics.md"),
    "\n",
    include_str!("../../../course/single-digit.md"),
    "\n",
    include_str!("../../../course/fish.md"),
    "\n",
    include_str!("../../../course/wings.md"),
    "\n",
    include_str!("../../../course/colouring.md"),
    "\n",
    include_str!("../../../course/uniqueness.md"),
    "\n",
    include_str!("../../../course/chains.md"),
    "\n",
    include_str!("../../../course/sets.md"),
    "\n",
    include_str!("../../../course/forcing.md"),
);

pub const POSITIONS: &str = include_str!("../../../course/positions.tsv");

/// The generator falls back on these too, so they lie beside it.
pub const PUZZLES: &str = include_str!("../../engine/src/generate/puzzles.tsv");
