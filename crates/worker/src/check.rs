//! The jobs about the user's own reasoning.

use ninefold_engine::{Argument, Judgement, Unsound, assess};
use ninefold_grid::Position;
use ninefold_protocol::{
    AppliedStep, Attempt, Check, Checked, Replay, Replayed, ReplayedStep, Ruling,
};
use ninefold_step::{
    Step,
    catalogue::{self, BACKTRACKING},
};

use crate::solve::position;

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
    Ok(match judgement.map_err(|bug| format!("Ninefold has a bug: {bug}"))? {
        Judgement::Proves(proved) => Ruling::Proves(proved.step.into()),
        Judgement::Holds(why) => Ruling::Holds(why),
        Judgement::Fails(why) => Ruling::Fails(why),
    })
}

pub fn replay(Replay { moves }: &Replay) -> Replayed {
    let mut replayed = Replayed { steps: Vec::new(), lost: 0 };
    for (setup, steps) in moves {
        let Ok(mut position) = Position::new(setup) else {
            replayed.lost += steps.len();
            continue;
        };
        for applied in steps {
            let found =
                argued(&position, applied).map_or_else(|| found(&position, applied), |it| vec![it]);
            replayed.lost += usize::from(found.is_empty());
            let before = position.to_setup();
            let with_origin = |step| ReplayedStep { before, step, is_own: applied.is_own };
            replayed.steps.extend(found.into_iter().map(with_origin));
            applied.effects.apply(&mut position);
        }
    }
    replayed
}

fn argued(position: &Position, applied: &AppliedStep) -> Option<Step> {
    let text = format!("{} => {}", applied.argument.as_ref()?, applied.effects.notation());
    match text.parse::<Argument>().ok()?.check(position) {
        Ok(Judgement::Proves(proved)) => Some(proved.step),
        _ => None,
    }
}

fn found(position: &Position, applied: &AppliedStep) -> Vec<Step> {
    let is_search = applied.technique == BACKTRACKING.id;
    let technique = catalogue::by_id(&applied.technique).or(is_search.then_some(&BACKTRACKING));
    let path = technique.map(|it| assess(position).steps_making(it, applied.effects));
    path.unwrap_or_default().steps.into_iter().map(|proved| proved.step).collect()
}
