use ninefold_step::StepKind;

use crate::model::{Model, Purpose, Scene};

/// The position at the current step, with the step drawn on it.
pub fn scene(model: &Model) -> Option<Scene> {
    let playback = model.playback()?;
    let sequence = playback.sequence();
    let mut scene = Scene::from(playback.position());
    if sequence.purpose != Purpose::Example {
        scene.entered = model.game().setup().placed();
    }
    // A player who keeps few marks is not shown them all for the sake of a single.
    let are_singles = sequence.count(StepKind::Single) == sequence.steps.len();
    let has_eliminations = !model.game().setup().removed().is_empty();
    if sequence.purpose == Purpose::Hint && are_singles && !has_eliminations {
        scene.candidates = model.game().marks();
    }
    if let Some(step) = playback.step() {
        let chosen = playback.chosen_passages();
        let frame = chosen.iter().map(|passage| &passage.frame).rfind(|frame| !frame.is_empty());
        scene.shapes = frame.unwrap_or(&step.explanation.shapes).clone();
        scene.lit = chosen.last().map(|passage| passage.lit.clone()).unwrap_or_default();
        scene.effects = step.effects;
    }
    Some(scene)
}
