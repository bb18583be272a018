//! Pages of puzzles, and of their answers.

use ninefold_protocol::{Deal, Dealt, PuzzleSource};
use ninefold_step::{Level, catalogue::Technique, counted};

use super::sheet::{Layout, Page, Section, Sheet, heading};
use crate::model::{Game, Model, Scene};

pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
pub const PAGES: [usize; 6] = [1, 2, 3, 5, 10, 15];
const ANSWERS_PER_PAGE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The puzzles of the file that is open.
    Collection,
    Level(Level),
    Technique(&'static Technique),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub title: String,
    pub source: Source,
    pub per_page: usize,
    pub pages: usize,
    pub has_answers: bool,
    pub seed: u32,
}

impl Default for Worksheet {
    fn default() -> Self {
        let source = Source::Level(Level::Medium);
        Self { title: String::new(), source, per_page: 4, pages: 1, has_answers: false, seed: 0 }
    }
}

impl Source {
    /// The techniques come with the lessons, which hold their puzzles.
    pub fn offered(model: &Model) -> Vec<Self> {
        let lessons = model.course.lessons().iter().filter(|lesson| !lesson.puzzles.is_empty());
        (model.collection.iter().map(|_| Self::Collection))
            .chain(Level::ALL.map(Self::Level))
            .chain(lessons.filter_map(|lesson| lesson.technique().map(Self::Technique)))
            .collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Collection => "Those that I opened",
            Self::Level(level) => level.name(),
            Self::Technique(technique) => technique.name,
        }
    }
}

impl Worksheet {
    /// None until the puzzles of a technique are here.
    pub fn job(&self, model: &Model) -> Option<Deal> {
        let count = self.per_page * self.pages;
        let source = match self.source {
            Source::Collection => {
                let puzzles = model.collection.as_ref()?.puzzles.iter().take(count);
                PuzzleSource::Own(puzzles.map(|listed| listed.setup).collect())
            }
            Source::Level(level) => PuzzleSource::Level(level),
            Source::Technique(Technique { id, .. }) => {
                PuzzleSource::Technique(id.to_string(), model.course.lesson(id)?.puzzles.clone())
            }
        };
        Some(Deal { source, count, seed: self.seed })
    }

    /// Says if it leaves out some puzzles of a file.
    pub fn shortfall(&self, model: &Model) -> Option<String> {
        let all = model.collection.as_ref().filter(|_| self.source == Source::Collection)?;
        let (all, count) = (all.puzzles.len(), self.per_page * self.pages);
        (count < all).then(|| format!("The first {count} of {}.", counted(all, "puzzle")))
    }

    pub fn sheet(&self, dealt: &[Dealt], model: &Model) -> Sheet {
        let listed = model.collection.as_ref().filter(|_| self.source == Source::Collection);
        let label = |index: usize| match listed.and_then(|it| it.puzzles.get(index)?.title.as_ref())
        {
            Some(title) => format!("{}. {title}", index + 1),
            None => format!("{}.", index + 1),
        };
        let section =
            |heading, scene| Section { heading, board: Some(scene), ..Section::default() };
        let scene = |dealt: &Dealt| Scene::from(&Game::from(dealt.puzzle));
        let puzzles = dealt.iter().enumerate().map(|(index, it)| section(label(index), scene(it)));
        let answers = dealt.iter().enumerate().map(|(index, dealt)| {
            let mut scene = scene(dealt);
            dealt.solution.into_iter().for_each(|solution| scene.fill(solution));
            let none = || format!("{}. It has no single solution", index + 1);
            section(dealt.solution.map_or_else(none, |_| label(index)), scene)
        });

        let title = heading(&self.title, "Sudoku");
        let remark = match self.source {
            Source::Collection => String::new(),
            Source::Level(level) => level.name().to_owned(),
            Source::Technique(it) => {
                format!("Each needs {}, and nothing harder", it.with_article())
            }
        };
        let pages = |remark: &str, per_page, sections: Vec<Section>| {
            let page = |sections: &[Section]| Page {
                heading: title.clone(),
                remark: remark.to_owned(),
                layout: Layout::Boards(per_page),
                sections: sections.to_vec(),
            };
            Vec::from_iter(sections.chunks(per_page).map(page))
        };
        let answers = answers.filter(|_| self.has_answers).collect();
        [
            pages(&remark, self.per_page, puzzles.collect()),
            pages("Answers", ANSWERS_PER_PAGE, answers),
        ]
        .concat()
    }
}
