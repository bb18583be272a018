//! Ninefold's own links: `p` holds the givens, `e` the player's digits, and `x` the removed
//! candidates.

use std::fmt;

use ninefold_grid::Setup;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{error::Cause, run, triples};

/// The value of a field in an address's query or fragment.
pub fn value<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// Adds the fields that have a value to the end of a link.
pub fn write_fields<'a>(
    link: &mut impl fmt::Write,
    fields: impl IntoIterator<Item = (&'a str, Option<String>)>,
) -> fmt::Result {
    let mut present = fields.into_iter().filter_map(|(name, value)| Some((name, value?)));
    present.try_for_each(|(name, value)| write!(link, "&{name}={value}"))
}

/// Makes any text fit to be a field's value.
pub fn escape(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

/// Undoes the escapes that mail programs and web pages add to an address.
pub fn unescape(link: &str) -> String {
    percent_decode_str(&link.replace("&amp;", "&")).decode_utf8_lossy().into_owned()
}

/// Reads an [unescaped](unescape) link, whose cells may be written with any blank.
pub fn read(link: &str) -> Result<Setup, Cause> {
    let mut setup = run::read(value(link, "p").unwrap_or_default())?;
    if let Some(entries) = value(link, "e") {
        for entry in run::read(entries)?.digits().entries() {
            if setup.digits()[entry.cell].is_none() {
                setup.place(entry.cell, entry.digit);
            }
        }
    }
    setup.remove(triples::read(value(link, "x").unwrap_or_default())?);
    Ok(setup)
}

/// Blanks are zeros, because chat programs cut full stops off the end of a link.
pub(crate) fn write(setup: &Setup) -> String {
    let mut link = format!("#p={}", setup.givens());
    if !setup.placed().is_empty() {
        link += &format!("&e={}", setup.digits().only(setup.placed()));
    }
    if !setup.removed().is_empty() {
        link += &format!("&x={}", triples::write(setup.removed(), ""));
    }
    link.replace('.', "0")
}
