//! Web pages, and the parts of them that browsers and spreadsheets copy.

mod element;
mod page;
mod shown;
mod tags;

use element::StartTag;
use html5gum::{DefaultEmitter, IoReader, Token, Tokenizer};
use ninefold_formats::{Cause, Input, Progress, Reader, Trial};
use page::Page;

/// Whether markup that starts like this is HTML, and not some other XML.
pub fn is_page(start: &str) -> bool {
    let start = start.to_ascii_lowercase();
    let mut names = start.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!']));
    let first = names.next().and_then(|tag| tag.split([' ', '>', '/', '\r', '\n', '\t']).next());
    start.contains("<!doctype html") || start.contains("<td") || first.is_some_and(tags::is_known)
}

/// Reads all the rest of the input, since any text is HTML.
pub fn read(reader: &mut Reader, input: &mut Input) {
    let progress = Progress::new(input);
    let mut source = Trial::new(input, &progress);
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::new(reader, progress.line());
    for token in
        Tokenizer::new_with_emitter(IoReader::new(&mut source), emitter).map_while(Result::ok)
    {
        match token {
            Token::StartTag(tag) => {
                let attributes =
                    tag.attributes.iter().map(|(name, value)| (text(name), text(value)));
                page.open(&StartTag { name: text(&tag.name), attributes: attributes.collect() });
            }
            Token::EndTag(tag) => page.end(&text(&tag.name)),
            Token::String(words) => page.text(&text(&words)),
            Token::Comment(words) => page.hidden(&text(&words)),
            _ => {}
        }
        page.catch_up(&progress);
    }
    page.finish();
    source.commit();
    if progress.is_at_limit() {
        reader.give_up(Cause::TooLong.at(progress.line()));
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
