//! The jobs about the user's own reasoning.

use ninefold_engine::{Argument, Judgement, Unsound};
use ninefold_protocol::{Attempt, Check, Checked, Ruling};

use crate::convert::position;

pub fn check(Check { setup, attempt }: &Check) -> Result<Checked, String> {
    let position = position(setup)?;
    Ok(match attempt {
        Attempt::Tapped(taps) => {
            let (notation, judgement) = Argument::of_taps(&position, taps);
            Checked { notation, taps: taps.clone(), ruling: ruling(judgement)? }
        }
        Attempt::Written(text) => {
            let (taps, ruling) = match text.parse::<Argument>() {
                Ok(argument) => (argument.taps(&position), ruling(argument.check(&position))?),
                Err(error) => (Vec::new(), Ruling::Unreadable(error.to_string())),
            };
            Checked { notation: text.clone(), taps, ruling }
        }
    })
}

fn ruling(judgement: Result<Judgement, Unsound>) -> Result<Ruling, String> {
    Ok(match judgement.map_err(|bug| bug.to_string())? {
        Judgement::Proves(proved) => Ruling::Proves(proved.step.into()),
        Judgement::Holds(why) => Ruling::Holds(why),
        Judgement::Fails(why) => Ruling::Fails(why),
    })
}
