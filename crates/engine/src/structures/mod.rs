//! Structures that several finders share. These modules import no finder, so the cache can hold
//! their types and the finders can read the cache.

pub(crate) mod adjacency;
pub(crate) mod almost_locked;
pub(crate) mod deadly_pattern;
pub(crate) mod fillings;
pub(crate) mod graph;
pub(crate) mod link;
pub(crate) mod rectangles;
pub(crate) mod removable;
pub(crate) mod templates;
pub(crate) mod tridagons;
