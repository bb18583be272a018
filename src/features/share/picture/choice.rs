//! What goes into a picture.

use ninefold_step::Words;

use crate::{
    model::{Activity, Caption, Model, Notation, Phraser, Run, Scene},
    route::Route,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Png,
    Svg,
}

pub struct PictureChoice {
    pub kind: FileKind,
    pub has_words: bool,
}

impl Default for PictureChoice {
    fn default() -> Self {
        Self { kind: FileKind::Png, has_words: true }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub title: String,
    pub scene: Scene,
    pub notation: Notation,
    /// The first is the heading, if it is stressed.
    pub paragraphs: Vec<Vec<Run>>,
}

impl PictureChoice {
    pub fn picture(&self, scene: &Scene, caption: &Caption, model: &Model) -> Picture {
        let notation = model.settings().notation;
        let mut phraser = Phraser::new(notation, scene);
        let Caption { title, paragraphs } =
            words(caption, model).filter(|_| self.has_words).unwrap_or_default();
        let heading = title.map(|text| vec![Run { text, is_stressed: true, ..Run::default() }]);
        let runs = |words: &Words| Run::all(phraser.phrases(words, &scene.lit));
        Picture {
            title: if model.route().is_solver() { model.title() } else { "" }.to_owned(),
            scene: scene.clone(),
            notation,
            paragraphs: heading.into_iter().chain(paragraphs.iter().map(runs)).collect(),
        }
    }
}

/// The step's words, or those of its current line. A caption counts only if it is about what is
/// drawn, and not about the controls.
pub fn words(caption: &Caption, model: &Model) -> Option<Caption> {
    if let Some(playback) = model.playback()
        && let Some(step) = playback.step()
    {
        return Some(match playback.line_cursor().line(playback.passages()) {
            Some((line, _)) => Caption::new(&step.name, [line.words.clone()]),
            None => Caption::new(&step.name, step.explanation.sentences()),
        });
    }
    let is_about_the_board = match (model.route(), model.activity()) {
        (Route::Solver, activity) => *activity == Activity::Asking || activity.is_reasoning(),
        (route, _) => matches!(route, Route::Lesson(_)),
    };
    is_about_the_board.then(|| caption.clone())
}
