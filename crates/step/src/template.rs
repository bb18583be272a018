//! [`say!`](crate::say), and the functions that it expands to.

use crate::{Span, Words};

/// Builds [`Words`] from a template. `{name}` takes an argument, and `*…*` stresses a phrase.
/// An argument that follows a full stop gets a capital. A name with no argument, or an argument
/// that is not used, stops the build.
///
/// ```
/// use ninefold_grid::{Cell, DigitSet};
/// use ninefold_step::{or, say};
///
/// let cell = Cell::at(5, 3);
/// let digits: DigitSet = "14".parse()?;
/// let words = say!("{cell} is *{digits}*.", cell, digits = or(digits));
/// assert_eq!(words.to_string(), "r6c4 is 1 or 4.");
/// # Ok::<(), ninefold_grid::NotationError>(())
/// ```
///
/// ```compile_fail
/// ninefold_step::say!("{cell} is empty.");
/// ```
#[macro_export]
macro_rules! say {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: () = assert!(
            $crate::names_match($template, &[$(stringify!($name)),*]),
            "the template and the arguments have different names",
        );
        $crate::fill($template, &[$((stringify!($name), $crate::say!(@value $name $($value)?))),*])
    }};
    (@value $name:ident) => { $crate::Words::from($name) };
    (@value $name:ident $value:expr) => { $crate::Words::from($value) };
}

pub fn fill(template: &'static str, arguments: &[(&str, Words)]) -> Words {
    let held: usize = arguments.iter().map(|(_, value)| value.0.len()).sum();
    let mut spans = Vec::with_capacity(held + arguments.len() + 2);
    let mut stressed_from = None;
    let mut rest = template;
    while !rest.is_empty() {
        let mark = rest.bytes().position(|byte| matches!(byte, b'{' | b'*'));
        let (text, tail) = rest.split_at(mark.unwrap_or(rest.len()));
        if !text.is_empty() {
            spans.push(Span::Text(text.into()));
        }
        if let Some(tail) = tail.strip_prefix('*') {
            rest = tail;
            match stressed_from.take() {
                None => stressed_from = Some(spans.len()),
                Some(start) => {
                    let stressed = Words(spans.split_off(start));
                    spans.push(Span::Stressed(stressed));
                }
            }
        } else if let Some(end) = tail.bytes().position(|byte| byte == b'}') {
            rest = &tail[end + 1..];
            match arguments.iter().find(|(name, _)| *name == &tail[1..end]) {
                Some((_, value)) if text.ends_with(". ") => {
                    spans.extend(value.clone().capitalised().0);
                }
                Some((_, value)) => spans.extend_from_slice(&value.0),
                None => {}
            }
        } else {
            break;
        }
    }
    Words(spans)
}

/// Whether every name is used, and every `{` opens one of them.
pub const fn names_match(template: &str, names: &[&str]) -> bool {
    let mut unmatched = occurrences(template, None);
    let mut index = 0;
    while index < names.len() {
        match occurrences(template, Some(names[index])) {
            0 => return false,
            uses => unmatched -= uses,
        }
        index += 1;
    }
    unmatched == 0
}

/// Counts `{name}`, or every `{` if no name is given.
const fn occurrences(template: &str, name: Option<&str>) -> usize {
    let mut rest = template.as_bytes();
    let mut count = 0;
    while let [first, tail @ ..] = rest {
        rest = tail;
        count += match (first, name) {
            (b'{', Some(name)) => closes_after(tail, name.as_bytes()) as usize,
            (b'{', None) => 1,
            _ => 0,
        };
    }
    count
}

const fn closes_after(text: &[u8], name: &[u8]) -> bool {
    match (text, name) {
        ([b'}', ..], []) => true,
        ([a, text @ ..], [b, name @ ..]) => *a == *b && closes_after(text, name),
        _ => false,
    }
}
