use ninefold_grid::CandidateSet;
use ninefold_step::StepKind;

use crate::model::{Model, Place, Purpose, Scene, Supposition};

/// The position at the current step, with the step or its current line drawn on it.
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
    let is_bare = || sequence.position(Place::Start).to_setup().removed().is_empty();
    if matches!(sequence.purpose, Purpose::Review(_)) && are_singles && is_bare() {
        scene.candidates = CandidateSet::EMPTY;
    }
    let Some(step) = playback.step() else { return Some(scene) };
    scene.draw_step(step);
    let Some((line, earlier)) = playback.line_cursor().line(playback.passages()) else {
        return Some(scene);
    };
    scene.supposition = Supposition::new(&earlier, &line.claims);
    scene.lit.clone_from(&line.lit);
    scene.cited = line.words.cells();
    // The pattern belongs to the real board, and would confuse a supposed one.
    if !scene.supposition.is_empty() {
        scene.shapes.clear();
    }
    // A change waits for the line that concludes it.
    let concluded = CandidateSet::of(scene.cited, line.words.stressed_digits());
    scene.effects.placements &= concluded;
    scene.effects.eliminations &= concluded;
    Some(scene)
}
