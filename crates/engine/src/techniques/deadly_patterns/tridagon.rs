//! What a tridagon's guardians rule out directly. Forcing nets use them too.

use super::deduction;
use crate::techniques::prelude::*;

pub(crate) fn find(cache: &PositionCache, sink: &mut Sink) -> Flow {
    deduction::each(cache.tridagons(), &[deduction::one_cell, deduction::one_digit], cache, sink)
}
