//! Joins the lessons' words, their positions and the catalogue.

use ninefold_formats::fragment;
use ninefold_step::catalogue::{self, Technique};

use crate::{
    Diagram, Sketch,
    lesson::{Course, Lesson, Page, Part},
    markdown::{self, Section},
};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CompileError {
    #[error("a lesson has markup that the page cannot show: {0}")]
    Markup(String),
    #[error("the heading `{0}` is neither a technique's id nor `id: Title`")]
    Heading(String),
    #[error(
        "{0} needs a lesson: the idea, a diagram, why, a near miss, what spoils it, and how to look"
    )]
    Lesson(&'static str),
    #[error("`{word}` in a diagram of {lesson} cannot be read")]
    Diagram { lesson: String, word: String },
    #[error("{0} builds on `{1}`, which is unknown, or is taught later")]
    BuildsOn(&'static str, String),
    #[error("{0} needs positions and puzzles that can be read; run `cargo xtask course`")]
    Positions(&'static str),
}

/// In `lessons`, a technique's section is headed by its id, and an opening lesson's by `id: Title`.
/// Its code blocks are [sketches](Sketch), and its list names the techniques that it builds on.
/// Each line of `positions` is a technique's id and some links, with tabs between. `puzzles` is alike.
pub fn compile(lessons: &str, positions: &str, puzzles: &str) -> Result<Course, CompileError> {
    let sections = sections(lessons)?;
    let openings = sections.iter().filter(|section| catalogue::by_id(&section.heading).is_none());
    let mut lessons: Vec<Lesson> = openings.map(opening_lesson).collect::<Result<_, _>>()?;
    for technique in catalogue::in_teaching_order() {
        lessons.push(technique_lesson(technique, &sections, positions, puzzles)?);
    }
    Ok(Course { lessons })
}

/// The sketches under each heading, so that the engine's tests can check what they claim.
pub fn sketches(lessons: &str) -> Result<Vec<(String, Vec<Sketch>)>, CompileError> {
    let with_heading = |section: &Section| Ok((section.heading.clone(), sketches_of(section)?));
    sections(lessons)?.iter().map(with_heading).collect()
}

fn sections(lessons: &str) -> Result<Vec<Section>, CompileError> {
    let text_of = |line: usize| lessons.lines().nth(line - 1).unwrap_or_default().to_owned();
    markdown::sections(lessons).map_err(|line| CompileError::Markup(text_of(line)))
}

fn sketches_of(section: &Section) -> Result<Vec<Sketch>, CompileError> {
    let error =
        |word: &str| CompileError::Diagram { lesson: section.heading.clone(), word: word.into() };
    section.code_blocks.iter().map(|text| Sketch::parse(text).map_err(error)).collect()
}

fn opening_lesson(section: &Section) -> Result<Lesson, CompileError> {
    let heading = &section.heading;
    let (id, title) = heading.split_once(": ").ok_or(CompileError::Heading(heading.clone()))?;
    let diagram = sketches_of(section)?.pop().map(|sketch| sketch.diagram);
    let pages = vec![Page { part: Part::Idea, paragraphs: section.paragraphs.clone(), diagram }];
    Ok(Lesson {
        id: id.into(),
        title: title.into(),
        pages,
        builds_on: Vec::new(),
        positions: Vec::new(),
        puzzles: Vec::new(),
    })
}

fn technique_lesson(
    technique: &Technique,
    sections: &[Section],
    positions: &str,
    puzzles: &str,
) -> Result<Lesson, CompileError> {
    let &Technique { id, name, .. } = technique;
    let section =
        sections.iter().find(|section| section.heading == id).ok_or(CompileError::Lesson(id))?;
    let sketches = sketches_of(section)?;
    let ([idea, why @ .., spoiled, finding], [pattern, near_miss]) =
        (&section.paragraphs[..], &sketches[..])
    else {
        return Err(CompileError::Lesson(id));
    };
    if why.is_empty() {
        return Err(CompileError::Lesson(id));
    }
    let page = |part, paragraphs, diagram: Option<&Diagram>| Page {
        part,
        paragraphs,
        diagram: diagram.cloned(),
    };
    let pages = vec![
        page(Part::Idea, [idea].into_iter().chain(why).cloned().collect(), Some(&pattern.diagram)),
        page(Part::Example, Vec::new(), None),
        page(Part::NearMiss, vec![spoiled.clone()], Some(&near_miss.diagram)),
        page(Part::Finding, vec![finding.clone()], Some(&pattern.diagram)),
    ];

    let order = catalogue::in_teaching_order();
    let earlier = || order.iter().take_while(|other| other.id != id);
    if let Some(stray) = section.items.iter().find(|item| earlier().all(|it| it.id != *item)) {
        return Err(CompileError::BuildsOn(id, stray.clone()));
    }
    let links = fields(id, positions)
        .filter(|links| !links.is_empty() && links.iter().all(|link| fragment::read(link).is_ok()));
    let puzzles =
        fields(id, puzzles).and_then(|it| it.iter().map(|cells| cells.parse().ok()).collect());
    let (links, puzzles) = links.zip(puzzles).ok_or(CompileError::Positions(id))?;
    Ok(Lesson {
        id: id.into(),
        title: name.into(),
        pages,
        builds_on: section.items.clone(),
        positions: links.into_iter().map(String::from).collect(),
        puzzles,
    })
}

/// What follows an id on its line of a table.
fn fields<'a>(id: &str, table: &'a str) -> Option<Vec<&'a str>> {
    let mut lines = table.lines().map(|line| line.split('\t'));
    lines.find_map(|mut fields| (fields.next()? == id).then(|| fields.collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{LESSONS, POSITIONS, PUZZLES};

    #[test]
    fn the_course_has_its_openings_and_then_every_technique() {
        let Course { lessons } = compile(LESSONS, POSITIONS, PUZZLES).unwrap();
        let titles: Vec<&str> = lessons.iter().map(|lesson| lesson.title.as_str()).collect();
        assert_eq!(titles[..3], ["The rules", "Cells and candidates", "Full House"]);
        assert_eq!(lessons.len(), 2 + catalogue::ALL.len());
        assert!(lessons[2].pages[0].paragraphs[0].to_string().starts_with("A house with one"));
        assert!(lessons[3..].iter().all(|lesson| !lesson.builds_on.is_empty()));
    }

    #[test]
    fn a_lesson_comes_after_those_that_it_builds_on() {
        let mut learnt = Vec::new();
        for lesson in compile(LESSONS, POSITIONS, PUZZLES).unwrap().lessons {
            assert!(lesson.builds_on.iter().all(|id| learnt.contains(id)), "{}", lesson.id);
            learnt.push(lesson.id);
        }
    }

    #[test]
    fn a_gap_or_a_slip_stops_the_build() {
        let error = |from, to| {
            compile(&LESSONS.replace(from, to), POSITIONS, PUZZLES).unwrap_err().to_string()
        };
        for (from, to, named) in [
            ("## pointing", "## pointng", "`pointng`"),
            ("## pointing", "## pointing\n\n    r1c1:12", "pointing needs a lesson"),
            ("5b1:r1c13 ", "5b1:r1x13 ", "`5b1:r1x13` in a diagram of pointing"),
            ("- full-house", "- x-wing", "builds on `x-wing`"),
            ("## pointing", "## pointing\n\n> Quoted", "> Quoted"),
        ] {
            assert!(error(from, to).contains(named), "{}", error(from, to));
        }
        let damaged =
            compile(LESSONS, &POSITIONS.replace("pointing\t#p=", "pointing\t#p=1"), PUZZLES);
        assert_eq!(damaged, Err(CompileError::Positions("pointing")));
    }
}
