//! The lessons and the catalogue, which are fetched when first needed.

use ninefold_formats::fragment;
use ninefold_grid::Setup;
use ninefold_step::{Span, Words};

#[derive(Debug, Default)]
pub struct Course {
    pub lessons: Vec<Lesson>,
}

/// Views compare courses on every move, and there is only ever one.
impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Debug, Default)]
pub struct Lesson {
    pub id: String,
    pub name: String,
    /// Empty for the opening lessons, which are about no technique.
    pub family: String,
    pub level: String,
    pub is_default: bool,
    pub paragraphs: Vec<Words>,
    links: Vec<String>,
}

impl Course {
    /// Reads the two files of `course/`.
    pub fn read(lessons: &str, techniques: &str) -> Self {
        let lessons = lessons.replace('\r', "");
        let sections = lessons.split("## ").filter_map(|section| section.split_once("\n\n"));
        let mut course = Self::default();
        for (heading, text) in sections.clone() {
            if let Some((id, name)) = heading.split_once(": ") {
                let (id, name, paragraphs) = (id.into(), name.into(), paragraphs(text, &[]));
                course.lessons.push(Lesson {
                    id,
                    name,
                    paragraphs,
                    level: "To begin".into(),
                    ..Lesson::default()
                });
            }
        }
        for line in techniques.lines() {
            let mut fields = line.split('\t').map(str::to_owned);
            let [id, name, family, level, default] =
                std::array::from_fn(|_| fields.next().unwrap_or_default());
            let text =
                sections.clone().find(|(heading, _)| *heading == id).map_or("", |(_, text)| text);
            let paragraphs = paragraphs(text, &["The idea.", "Why it holds.", "How to spot it."]);
            let (is_default, links) = (default == "on", fields.collect());
            course.lessons.push(Lesson { id, name, family, level, is_default, paragraphs, links });
        }
        course
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.id == id)
    }

    pub fn techniques(&self) -> impl Iterator<Item = &Lesson> {
        self.lessons.iter().filter(|lesson| lesson.is_technique())
    }
}

impl Lesson {
    pub fn is_technique(&self) -> bool {
        !self.family.is_empty()
    }

    /// Any number gives one of its positions.
    pub fn position(&self, number: usize) -> Option<Setup> {
        fragment::read_plain(self.links.get(number.checked_rem(self.links.len())?)?)
    }
}

fn paragraphs(text: &str, leads: &[&'static str]) -> Vec<Words> {
    let paragraph = |(index, text): (usize, &str)| {
        let mut words = Words::default();
        if let Some(&lead) = leads.get(index) {
            words.0.extend([Span::Stressed(lead.into()), Span::Text(" ".into())]);
        }
        for (index, part) in text.split('*').enumerate() {
            let part = Words::from(part.to_owned());
            words.push(if index % 2 == 1 { Words(vec![Span::Stressed(part)]) } else { part });
        }
        words
    };
    text.trim().split("\n\n").enumerate().map(paragraph).collect()
}
