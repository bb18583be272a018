//! Follows an assumption to its consequences, and keeps those that a conclusion needs.

mod board;
mod net;
mod one_digit;
mod outcomes;
mod trace;

pub(crate) use board::Board;
pub(crate) use net::{End, InnerStep, Line, Net, Source};
pub(crate) use one_digit::one_digit_refutation;
pub(crate) use outcomes::Outcomes;
pub(crate) use trace::{Rules, Trace};
