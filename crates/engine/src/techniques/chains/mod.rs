//! Alternating inference chains. A strong link joins two claims of which one at least is true, and
//! a weak link two of which one at most is. In a chain that alternates, and is strong at both
//! ends, one of the ends is true.

pub(crate) mod als_xz;
pub(super) mod chain;
mod pattern;
mod search;
mod words;

use search::{Ends, Wanted};

use super::prelude::*;
use crate::structures::{graph::Links, link::Link};

pub(crate) fn x_chain(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::OneDigit, Ends::SameDigit).find(survey, sink)
}

pub(crate) fn x_cycle(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::OneDigit, Ends::Joined).find(survey, sink)
}

pub(crate) fn grouped_x_chain(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::OneDigitGrouped, Ends::SameDigit).with(Link::has_group).find(survey, sink)
}

pub(crate) fn grouped_x_cycle(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::OneDigitGrouped, Ends::Joined).with(Link::has_group).find(survey, sink)
}

pub(crate) fn xy_chain(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::Cells, Ends::SameDigit).of_length(3, usize::MAX).find(survey, sink)
}

/// Sudoku Explainer rates this kind of nice loop apart.
pub(crate) fn xy_cycle(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::Cells, Ends::Joined).find(survey, sink)
}

pub(crate) fn aic(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::Plain, Ends::Any).find(survey, sink)
}

pub(crate) fn nice_loop(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::Plain, Ends::Joined).find(survey, sink)
}

pub(crate) fn grouped_aic(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::Grouped, Ends::Any).with(Link::has_group).find(survey, sink)
}

pub(crate) fn grouped_nice_loop(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::Grouped, Ends::Joined).with(Link::has_group).find(survey, sink)
}

pub(crate) fn aic_with_sets(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::All, Ends::Any).with(Link::has_set).find(survey, sink)
}

pub(crate) fn nice_loop_with_sets(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::All, Ends::Joined).with(Link::has_set).find(survey, sink)
}

pub(crate) fn als_xy_wing(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::Sets, Ends::SameDigit).of_length(3, 3).find(survey, sink)
}

pub(crate) fn als_chain(survey: &Survey, sink: &mut Sink) -> Flow {
    Wanted::new(Links::Sets, Ends::SameDigit).of_length(4, usize::MAX).find(survey, sink)
}
