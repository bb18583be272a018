//! The messages between the page and its worker, and the worker's side of them.

#[cfg(feature = "engine")]
mod collection;
#[cfg(feature = "engine")]
mod lab;
mod messages;
#[cfg(feature = "engine")]
mod respond;

pub use messages::{
    Choices, Collection, Comparison, Frame, Job, News, Question, Reply, Request, decode, encode,
};
#[cfg(feature = "engine")]
pub use {ninefold_engine::generate::Bank, respond::respond};
