//! A net in the shorthand of the forums.

use crate::{
    propagation::{End, Line, Net, Source},
    techniques::prelude::*,
};

/// A chain in Eureka notation, such as `(1)r5c5 - (1=9)r5c1`, if the net is one.
pub(super) fn eureka(net: &Net, position: &Position) -> Option<String> {
    let Literal::Is(mut last) = net.assume else { return None };
    let mut text = format!("({}){}", last.digit, last.cell);
    for line in &net.lines {
        let Line::Placed(placed @ Candidate { cell, digit }, Source::Region(region)) = *line else {
            return None;
        };
        let others = position.options(region) - placed.into();
        let other =
            others.iter().next().filter(|other| others.len() == 1 && other.excludes(last))?;
        text += &match region {
            Region::Cell(_) => format!(" - ({}={digit}){cell}", other.digit),
            Region::Digit(..) => format!(" - ({digit}){}={cell}", other.cell),
        };
        last = placed;
    }
    Some(text)
}

/// Such as `r1c1=5 → r1c7=2, r3c8=9 → no 9b3`, with inner nets in brackets.
pub(super) fn notation(net: &Net) -> String {
    let line = |line: &Line| match line {
        Line::Placed(candidate, _) => candidate.to_string(),
        Line::Locked { digit, confined_in, cleared, .. } => {
            format!("{digit}{confined_in}\\{cleared}")
        }
        Line::Refuted(inner) => format!("[{}]", notation(inner)),
    };
    let lines = net.lines.iter().map(line).collect::<Vec<_>>().join(", ");
    let end = match net.end {
        End::Empty(Source::Region(region)) => format!("no {region}"),
        End::Empty(Source::Guardians) => "no guardian".to_owned(),
        End::RulesOut(_) => String::new(),
    };
    let parts = [net.assume.to_string(), lines, end].into_iter().filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" → ")
}
