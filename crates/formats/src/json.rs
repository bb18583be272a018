//! JSON, as a stream of values, so that a collection need not fit in memory.

use std::{fmt, io::Read};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::{
    error::Cause,
    tree::{Builder, Kind},
};

/// Where a line starts a list or an object, perhaps as the value of a variable, and that name.
pub fn start(line: &str) -> Option<(usize, &str)> {
    let at = line.find(['[', '{'])?;
    let before = line[..at].trim_start_matches('\u{FEFF}').trim();
    let name = before.strip_suffix('=').map(|words| words.trim().rsplit(' ').next());
    Some((at, if before.is_empty() { "" } else { name?? }))
}

/// Reads one value, and no further.
pub fn parse(source: &mut dyn Read, name: &str, builder: &mut dyn Builder) -> Result<(), Cause> {
    let mut parser = serde_json::Deserializer::from_reader(source);
    Value { name, builder }.deserialize(&mut parser).map_err(|error| {
        // The parser counts lines from the start of the value, and not of the file.
        let message = error.to_string();
        match message.rsplit_once(" at line ").map_or(message.as_str(), |(why, _)| why) {
            "recursion limit exceeded" => Cause::TooDeep("JSON"),
            why => Cause::Damaged { format: "JSON", why: why.to_owned() },
        }
    })
}

struct Value<'a> {
    name: &'a str,
    builder: &'a mut dyn Builder,
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.builder.leaf(self.name, Kind::Element, text);
        Ok(())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.visit_str("")
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<(), E> {
        self.visit_str(if flag { "true" } else { "false" })
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.visit_str(&number.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.visit_str(&number.to_string())
    }

    /// A puzzle without quotes keeps its digits only if it is read as text.
    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        match serde_json::Number::from_f64(number) {
            Some(_) if (1e60..1e82).contains(&number) => Err(E::custom("a puzzle needs quotes")),
            number => self.visit_str(&number.map(|it| it.to_string()).unwrap_or_default()),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.builder.open(self.name, Kind::List);
        while items.next_element_seed(Value { name: "", builder: self.builder })?.is_some() {}
        self.builder.close();
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        self.builder.open(self.name, Kind::Element);
        while let Some(name) = members.next_key::<String>()? {
            members.next_value_seed(Value { name: &name, builder: self.builder })?;
        }
        self.builder.close();
        Ok(())
    }
}
