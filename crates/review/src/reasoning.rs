//! What could be known at one moment, and how hard a digit was to know.

use ninefold_engine::{Assessment, Path, Techniques, assess};
use ninefold_grid::{Cell, Position, Setup};
use ninefold_step::{Step, StepKind, hardest};

/// A digit is a leap if more than so many others have to be found first.
const MOST_DIGITS_AHEAD: usize = 3;
/// After a pattern, fewer: whoever has just found one writes down what it gives.
const MOST_DIGITS_AFTER_PATTERN: usize = 1;
/// Or if its hardest step costs so much more than the one on offer, as an X-Wing does beside any single.
const LEAP_IN_COST: u8 = 24;

/// Explains positions that have no mistake.
#[derive(Default)]
pub struct Reasoner {
    techniques: Techniques,
    pub unsound: Option<String>,
}

impl Reasoner {
    pub fn way_to(&mut self, cell: Cell, setup: &Setup) -> Vec<Step> {
        self.steps(setup, |here, techniques| here.explain_cell(cell, techniques))
    }

    /// The easiest way to any digit.
    pub fn on_offer(&mut self, near: Option<Cell>, setup: &Setup) -> Vec<Step> {
        self.steps(setup, |here, techniques| here.next_placement(near, techniques))
    }

    /// What was on offer, if `way` is far harder than that. The eliminations of `setup` are those of
    /// the easiest reasons so far, and the player may have had others. So the same must hold with
    /// just the eliminations that they are `sure` to have known.
    pub fn far_easier(
        &mut self,
        way: &[Step],
        cell: Cell,
        setup: &Setup,
        sure: &Setup,
    ) -> Vec<Step> {
        if matches!(way, [only] if only.kind == StepKind::Single) {
            return Vec::new();
        }
        let on_offer = self.on_offer(Some(cell), setup);
        let is_leap = is_leap(way, &on_offer) && is_leap(way, &self.on_offer(Some(cell), sure));
        if is_leap { on_offer } else { Vec::new() }
    }

    fn steps(
        &mut self,
        setup: &Setup,
        find: impl FnOnce(&Assessment, &Techniques) -> Path,
    ) -> Vec<Step> {
        let Ok(position) = Position::new(setup) else { return Vec::new() };
        let path = find(&assess(&position), &self.techniques);
        self.unsound = self.unsound.take().or(path.unsound.first().map(ToString::to_string));
        path.steps.into_iter().map(|proved| proved.step).collect()
    }
}

fn is_leap(way: &[Step], on_offer: &[Step]) -> bool {
    let cost = |steps| hardest(steps).map_or(0, |(_, step)| step.cost);
    let places = |step: &&Step| !step.effects.placements.is_empty();
    let before_last = || way.iter().rev().skip(1);
    let after_pattern = before_last().position(|step| step.kind != StepKind::Single);
    before_last().filter(places).count() > MOST_DIGITS_AHEAD
        || after_pattern.is_some_and(|singles| singles > MOST_DIGITS_AFTER_PATTERN)
        || cost(way) >= cost(on_offer) + LEAP_IN_COST
}
