//! Between the protocol's plain data and the engine's types.

use ninefold_engine::{Path, Techniques};
use ninefold_grid::{Position, Setup};
use ninefold_protocol::{CheckedSteps, Choices};

pub fn position(setup: &Setup) -> Result<Position, String> {
    Position::new(setup).map_err(|repeat| repeat.to_string())
}

pub fn techniques(choices: &Choices) -> Techniques {
    Techniques::all().filter(|technique| choices.uses(technique))
}

pub fn checked(path: Path) -> CheckedSteps {
    CheckedSteps {
        unsound: path.unsound.first().map(ToString::to_string),
        steps: path.steps.into_iter().map(|proved| proved.step).collect(),
    }
}
