//! What a tridagon's guardians rule out directly. Forcing nets use them too.

use super::escape;
use crate::techniques::prelude::*;

pub(crate) fn find(survey: &Survey, sink: &mut Sink) -> Flow {
    escape::each(survey.tridagons(), &[escape::one_cell, escape::one_digit], survey, sink)
}
