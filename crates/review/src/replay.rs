//! Finding and proving recorded steps again.

use ninefold_engine::{Argument, Judgement, assess};
use ninefold_grid::{Position, Setup};
use ninefold_protocol::{AppliedStep, Replay, Replayed, ReplayedStep};
use ninefold_step::{
    Step,
    catalogue::{self, BACKTRACKING},
};

pub fn replay(Replay { moves }: &Replay) -> Replayed {
    let mut replayed = Replayed::default();
    moves.iter().for_each(|(setup, steps)| replay_move(setup, steps, &mut replayed));
    replayed
}

/// The steps follow one another from the position.
pub(crate) fn replay_move(setup: &Setup, steps: &[AppliedStep], replayed: &mut Replayed) {
    let Ok(mut position) = Position::new(setup) else {
        replayed.lost += steps.len();
        return;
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
