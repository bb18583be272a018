//! XML, as a stream of elements. Only XML's own entities are expanded, never those that a file defines.

use std::io::BufRead;

use ninefold_formats::{
    Cause, Input, Reader,
    limits::DEEPEST_NESTING,
    tree::{Builder, Kind},
};
use quick_xml::{
    XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

const ENTITIES: &str = "this XML defines entities of its own, which are not expanded; \
                        write the puzzle's cells in their place";

pub fn read(reader: &mut Reader, input: &mut Input) -> bool {
    let mut defines_entities = false;
    let is_read =
        reader.tree(input, |source, builder| parse(source, builder, &mut defines_entities));
    if defines_entities {
        reader.suspect(Cause::Unsupported(ENTITIES).into());
    }
    is_read
}

/// Reads as far as the end of the first element.
fn parse(
    source: impl BufRead,
    builder: &mut dyn Builder,
    defines_entities: &mut bool,
) -> Result<(), Cause> {
    let mut parser = quick_xml::Reader::from_reader(source);
    parser.config_mut().allow_dangling_amp = true;
    parser.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut depth = 0;
    loop {
        buffer.clear();
        match parser.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(_) if depth == DEEPEST_NESTING => return Err(Cause::TooDeep("XML")),
            Event::Start(element) => {
                open(&element, builder)?;
                depth += 1;
            }
            Event::End(_) => {
                builder.close();
                depth -= 1;
                if depth == 0 {
                    return Ok(());
                }
            }
            Event::Text(text) if depth == 0 && !text.trim().is_empty() => {
                return Err(damaged("text stands outside its elements"));
            }
            Event::Text(text) => builder.text(&text),
            Event::CData(text) => builder.text(&text),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                builder.text(unescape(&reference).as_deref().unwrap_or(&reference));
            }
            Event::Comment(text) => builder.leaf("", Kind::Aside, &text),
            Event::DocType(text) => {
                *defines_entities |= text.contains("<!ENTITY");
                builder.leaf("", Kind::Aside, &text);
            }
            Event::Eof => return Err(damaged("it ends inside an element")),
            Event::Empty(_) | Event::Decl(_) | Event::PI(_) => {}
        }
    }
}

fn open(element: &BytesStart, builder: &mut dyn Builder) -> Result<(), Cause> {
    builder.open(element.local_name().as_ref(), Kind::Element);
    // The check for repeated names takes time as the square of their number.
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.as_deref().unwrap_or(&attribute.value);
        builder.leaf(attribute.key.local_name().as_ref(), Kind::Aside, value);
    }
    Ok(())
}

fn damaged(why: impl ToString) -> Cause {
    Cause::damaged("XML", why)
}
