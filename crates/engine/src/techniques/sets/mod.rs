//! Arguments about sets of cells with few digits to spare.

mod almost_locked;
pub(crate) mod blossom;
pub(crate) mod exclusion;
pub(crate) mod exocet;
pub(crate) mod fireworks;
pub(crate) mod sectors;
pub(crate) mod sue_de_coq;
mod tight;

pub(crate) use almost_locked::{either_digit, introduce, set_name};
