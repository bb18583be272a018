//! A worked solution or a lesson: words, with a small board beside each part that needs one.

use ninefold_course::{Lesson, Part};
use ninefold_grid::Position;
use ninefold_step::{Passage, Role, Shape, Step, StepKind, Words, and, catalogue, counted, say};

use super::sheet::{Layout, Page, Section, heading};
use crate::model::{Caption, Notation, Phraser, Place, Run, Scene, Sequence, how_cells_are_named};

pub fn solution(title: &str, path: &Sequence, notation: Notation) -> Page {
    let writer = Writer(notation);
    let entries = Vec::from_iter((1..).zip(path.entries()));
    let is_single = |(_, (_, step)): &(usize, (&Position, &Step))| step.kind == StepKind::Single;
    let are_all_singles = entries.iter().all(is_single);
    let mut start = Scene::from(path.position(Place::Start));
    if path.position(Place::Start).to_setup().removed().is_empty() {
        start.candidates = Default::default();
    }
    let mut sections =
        vec![writer.section("The puzzle", Some(start), introduction(are_all_singles))];
    for run in entries.chunk_by(|a, b| is_single(a) && is_single(b)) {
        let (first, (before, step)) = run[0];
        let last = first + run.len() - 1;
        let steps = run.iter().map(|&(number, (_, step))| (number, step));
        sections.push(match run {
            _ if are_all_singles => writer.section("The steps", None, steps.map(with_reason)),
            [only] if !is_single(only) => {
                writer.step(&format!("Step {first}: {}", step.name), before, step)
            }
            [_] => writer.section(&format!("Step {first}: a single"), None, [placements(steps)]),
            _ => writer.section(
                &format!("Steps {first} to {last}: singles"),
                None,
                [placements(steps)],
            ),
        });
    }
    let end = path.position(Place::End);
    let ending = if end.is_solved() { "The solution" } else { "Logic goes no further" };
    sections.push(writer.section(ending, Some(end.into()), []));
    let level = path.level().map(|level| format!("{level}, ")).unwrap_or_default();
    writer.page(
        heading(title, "A worked solution"),
        level + &counted(entries.len(), "step"),
        sections,
    )
}

/// Its real example is left out until the worker has found it.
pub fn lesson(lesson: &Lesson, example: Option<&Sequence>, notation: Notation) -> Page {
    let writer = Writer(notation);
    let section = |page: &ninefold_course::Page| {
        let mut paragraphs = Caption::of_lesson(lesson, page).paragraphs;
        let earlier = lesson.builds_on.iter().filter_map(|id| catalogue::by_id(id));
        if let (Part::Finding, Some(last), 1..) =
            (page.part, paragraphs.last_mut(), lesson.builds_on.len())
        {
            last.push(say!(" {names}.", names = and(earlier.map(|technique| technique.name))));
        }
        let name = if lesson.pages.len() > 1 { page.part.name() } else { "" };
        // On a screen, the last page shows the first diagram again.
        let is_new = page.part == Part::Idea || page.diagram != lesson.pages[0].diagram;
        let board = page.diagram.as_ref().filter(|_| is_new).map(Scene::from);
        let mut section = writer.section(name, board, paragraphs);
        if page.part == Part::Example {
            let (before, step) = example?.entries().next()?;
            let opening = section.paragraphs;
            section = writer.step(name, before, step);
            section.paragraphs.splice(..0, opening);
        }
        Some(section)
    };
    let level = lesson.technique().map(|it| it.level.name().to_owned()).unwrap_or_default();
    writer.page(lesson.title.clone(), level, lesson.pages.iter().filter_map(section).collect())
}

fn introduction(are_all_singles: bool) -> Vec<Words> {
    let names = how_cells_are_named();
    let singles =
        say!("A single is the only digit left for its cell, or its only place in a house.");
    let boards = say!(
        "Each harder step has the board as it stands before it, with its candidates. Discs mark the pattern, and what the step removes is struck through."
    );
    [names, singles].into_iter().chain((!are_all_singles).then_some(boards)).collect()
}

fn with_reason((number, step): (usize, &Step)) -> Words {
    step.explanation.sentences().fold(format!("{number}.").into(), Words::then)
}

fn placements<'a>(singles: impl Iterator<Item = (usize, &'a Step)>) -> Words {
    let placed = singles.flat_map(|(_, step)| step.effects.placements.iter());
    let each = placed.map(|it| say!("{cell} is {digit}", cell = it.cell, digit = it.digit));
    say!("In turn, {all}.", all = and(each))
}

/// The colours on the board that some words name.
fn named_colours<'a>(scene: &Scene, words: impl Iterator<Item = &'a Words>) -> Vec<Role> {
    use Role::{Clash, Extra, Fourth, Primary, Secondary, Third};
    let text = String::from_iter(words.map(|words| format!("{words} ").to_ascii_lowercase()));
    let is_named = |name| text.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == name);
    let is_drawn = |name| scene.shapes.iter().filter_map(Shape::role).any(|it| it.colour() == name);
    let roles = [Primary, Secondary, Third, Fourth, Extra, Clash].into_iter();
    roles.filter(|role| is_named(role.colour()) && is_drawn(role.colour())).collect()
}

#[derive(Clone, Copy)]
struct Writer(Notation);

impl Writer {
    /// Nothing on paper can be tapped, so the terms are explained at the end.
    fn page(self, heading: String, remark: String, mut sections: Vec<Section>) -> Page {
        let runs = sections.iter().flat_map(|it| &it.paragraphs).flat_map(|(_, runs)| runs);
        let mut terms: Vec<(&str, String)> = Vec::new();
        for (meaning, term) in runs.filter_map(|run| Some((run.meaning?, &run.text))) {
            if terms.iter().all(|&(known, _)| known != meaning) {
                terms.push((meaning, term.clone()));
            }
        }
        let explained = |(meaning, term): (&'static str, String)| {
            say!("*{term}:* {meaning}", term, meaning).capitalised()
        };
        if !terms.is_empty() {
            sections.push(self.section("Terms", None, terms.into_iter().map(explained)));
        }
        Page { heading, remark, layout: Layout::Article(self.0), sections }
    }

    fn step(self, heading: &str, before: &Position, step: &Step) -> Section {
        let mut scene = Scene::from(before);
        scene.draw_step(step);
        let lines =
            step.explanation.lines().map(|(depth, Passage { words, .. })| (depth, words.clone()));
        let shorthand = self.0.shorthand(step);
        Section { shorthand, ..self.nested(heading, Some(scene), lines.collect()) }
    }

    fn section(
        self,
        heading: &str,
        board: Option<Scene>,
        paragraphs: impl IntoIterator<Item = Words>,
    ) -> Section {
        self.nested(heading, board, paragraphs.into_iter().map(|words| (0, words)).collect())
    }

    fn nested(self, heading: &str, board: Option<Scene>, lines: Vec<(usize, Words)>) -> Section {
        let blank = Scene::default();
        let scene = board.as_ref().unwrap_or(&blank);
        let key = named_colours(scene, lines.iter().map(|(_, words)| words));
        let mut phraser = Phraser::new(self.0, scene);
        let runs =
            |(depth, words): &(usize, Words)| (*depth, Run::all(phraser.phrases(words, &[])));
        let paragraphs = lines.iter().map(runs).collect();
        Section { heading: heading.to_owned(), board, key, paragraphs, shorthand: None }
    }
}
