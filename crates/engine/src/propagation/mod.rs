//! Follows an assumption to its consequences, and keeps those that a conclusion needs.

mod board;
mod net;
mod trace;

pub(crate) use board::Board;
pub(crate) use net::{End, Line, Net, Source};
pub(crate) use trace::{Rules, Trace};
