//! Joins the lessons' words, their positions and the catalogue.

use ninefold_formats::fragment;
use ninefold_step::{
    Words,
    catalogue::{self, Technique},
    say,
};

use crate::{
    lesson::{Course, Lesson},
    markdown::{self, Section},
};

/// What each paragraph of a technique's lesson is about.
const LEADS: [&str; 3] = ["The idea.", "Why it holds.", "How to spot it."];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CompileError {
    #[error("line {0} of the lessons is not a `##` heading, or a paragraph under one")]
    Markup(usize),
    #[error("the heading `{0}` is neither a technique's id nor `id: Title`")]
    Heading(String),
    #[error("{0} needs a lesson of three paragraphs")]
    Lesson(&'static str),
    #[error("{0} needs positions that can be read; run `cargo xtask course`")]
    Positions(&'static str),
}

/// In `lessons`, a technique's section is headed by its id, and an opening lesson's by `id: Title`.
/// Each line of `positions` is a technique's id and some links, with tabs between.
pub fn compile(lessons: &str, positions: &str) -> Result<Course, CompileError> {
    let sections = markdown::sections(lessons).map_err(CompileError::Markup)?;
    let openings = sections.iter().filter(|section| catalogue::by_id(&section.heading).is_none());
    let techniques = catalogue::ALL.iter().map(|one| technique_lesson(one, &sections, positions));
    Ok(Course {
        lessons: openings.map(opening_lesson).chain(techniques).collect::<Result<_, _>>()?,
    })
}

fn opening_lesson(Section { heading, paragraphs }: &Section) -> Result<Lesson, CompileError> {
    let (id, title) = heading.split_once(": ").ok_or(CompileError::Heading(heading.clone()))?;
    let paragraphs = paragraphs.clone();
    Ok(Lesson { id: id.into(), title: title.into(), paragraphs, positions: Vec::new() })
}

fn technique_lesson(
    &Technique { id, name, .. }: &Technique,
    sections: &[Section],
    positions: &str,
) -> Result<Lesson, CompileError> {
    let section = sections.iter().find(|section| section.heading == id);
    let section = section.filter(|section| section.paragraphs.len() == LEADS.len());
    let paragraphs = &section.ok_or(CompileError::Lesson(id))?.paragraphs;
    let with_lead = |(lead, words): (&'static str, &Words)| say!("*{lead}* {words}", lead, words);

    let mut lines = positions.lines().filter_map(|line| line.split_once('\t'));
    let (_, links) = lines.find(|&(first, _)| first == id).ok_or(CompileError::Positions(id))?;
    if links.split('\t').any(|link| fragment::read(link).is_err()) {
        return Err(CompileError::Positions(id));
    }
    Ok(Lesson {
        id: id.into(),
        title: name.into(),
        paragraphs: LEADS.into_iter().zip(paragraphs).map(with_lead).collect(),
        positions: links.split('\t').map(String::from).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LESSONS: &str = include_str!("../../../course/lessons.md");
    const POSITIONS: &str = include_str!("../../../course/positions.tsv");

    #[test]
    fn the_course_has_its_openings_and_then_every_technique() {
        let Course { lessons } = compile(LESSONS, POSITIONS).unwrap();
        let titles: Vec<&str> = lessons.iter().map(|lesson| lesson.title.as_str()).collect();
        assert_eq!(titles[..3], ["The rules", "Cells and candidates", "Full House"]);
        assert_eq!(lessons.len(), 2 + catalogue::ALL.len());
        assert!(lessons[2].paragraphs[0].to_string().starts_with("The idea. A house with one"));
    }

    #[test]
    fn a_gap_or_a_slip_stops_the_build() {
        let lessons = |from, to| compile(&LESSONS.replace(from, to), POSITIONS).err();
        let slip = CompileError::Heading("pointng".into());
        assert_eq!(lessons("## pointing", "## pointng"), Some(slip));
        let too_long = lessons("## pointing", "## pointing\n\nA fourth paragraph.");
        assert_eq!(too_long, Some(CompileError::Lesson("pointing")));
        let damaged = compile(LESSONS, &POSITIONS.replace("pointing\t#p=", "pointing\t#p=1"));
        assert_eq!(damaged, Err(CompileError::Positions("pointing")));
    }
}
