//! Markdown as sections of [`Words`].

use std::mem;

use ninefold_step::{Span, Words};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

pub struct Section {
    pub heading: String,
    pub paragraphs: Vec<Words>,
}

/// The error is the first line with anything but `##` headings, paragraphs under them, and
/// emphasis. The page could not show it.
pub fn sections(markdown: &str) -> Result<Vec<Section>, usize> {
    let mut sections: Vec<Section> = Vec::new();
    let mut words = Words::default();
    // The words before each emphasis that is still open.
    let mut enclosing = Vec::new();
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let line = || markdown[..range.start].matches('\n').count() + 1;
        match event {
            Event::Start(Tag::Paragraph | Tag::Heading { level: HeadingLevel::H2, .. }) => {}
            Event::End(TagEnd::Heading(_)) => {
                let heading = mem::take(&mut words).to_string();
                sections.push(Section { heading, paragraphs: Vec::new() });
            }
            Event::End(TagEnd::Paragraph) => {
                sections.last_mut().ok_or_else(line)?.paragraphs.push(mem::take(&mut words));
            }
            Event::Start(Tag::Emphasis | Tag::Strong) => enclosing.push(mem::take(&mut words)),
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => {
                let stressed = mem::replace(&mut words, enclosing.pop().unwrap_or_default());
                words.0.push(Span::Stressed(stressed));
            }
            Event::Text(text) => words.push(text.into_string()),
            Event::SoftBreak => words.push(" "),
            _ => return Err(line()),
        }
    }
    Ok(sections)
}

#[cfg(test)]
mod tests {
    use ninefold_step::say;

    use super::*;

    #[test]
    fn emphasis_is_stressed_and_lines_join() {
        let sections = sections("## one\r\n\r\nA *house*\r\nholds 2 \\* 3.\r\n\r\nNext.").unwrap();
        let [Section { heading, paragraphs }] = &sections[..] else { panic!("not one section") };
        assert_eq!((heading.as_str(), paragraphs.len()), ("one", 2));
        assert_eq!(paragraphs[0].to_string(), "A house holds 2 * 3.");
        assert_eq!(paragraphs[0].0[1], say!("*house*").0[0]);
    }

    #[test]
    fn markup_that_cannot_be_shown_is_refused_with_its_line() {
        assert_eq!(sections("## one\n\n- a list").err(), Some(3));
        assert_eq!(sections("## one\n\nText\nand <b>tags</b>").err(), Some(4));
        assert_eq!(sections("No heading").err(), Some(1));
    }
}
