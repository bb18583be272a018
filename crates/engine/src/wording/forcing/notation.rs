//! A net in the shorthand of the forums.

use ninefold_grid::{Position, Region};
use ninefold_proof::Literal;

use crate::{
    propagation::{End, Line, Net, Source},
    structures::link::{Link, LinkKind},
    wording::chains::eureka,
};

/// In Eureka notation if it is a chain, such as `1r5c5 - (1=9)r5c1`.
pub(super) fn branch(branch: &Net, position: &Position) -> String {
    as_chain(branch, position).unwrap_or_else(|| net(branch))
}

fn as_chain(net: &Net, position: &Position) -> Option<String> {
    let start = net.assume.candidate();
    let is_true = net.assume == Literal::Is(start);
    let mut last = is_true.then_some(start);
    let mut links = Vec::new();
    for line in &net.lines {
        let Line::Placed(placed, Source::Region(region)) = *line else { return None };
        let others = position.options(region) - placed.into();
        let other = others.iter().next().filter(|_| others.len() == 1)?;
        if !last.replace(placed).map_or(other == start, |last| last.excludes(other)) {
            return None;
        }
        let kind = match region {
            Region::Cell(cell) => LinkKind::Cells(cell.into()),
            Region::Digit(_, house) => LinkKind::House(house),
        };
        links.push(Link::new(other.into(), placed.into(), kind));
    }
    (is_true || !links.is_empty())
        .then(|| eureka::write(is_true.then_some(start.into()), &links, position))
}

/// Such as `r1c1=5 -> r1c7=2, r3c8=9 -> no 9b3`, with inner nets in brackets.
pub(super) fn net(net: &Net) -> String {
    let line = |line: &Line| match line {
        Line::Placed(candidate, _) => candidate.to_string(),
        Line::Locked { digit, confined_in, cleared, .. } => {
            format!("{digit}{confined_in}\\{cleared}")
        }
        Line::Refuted(inner) => format!("[{}]", self::net(inner)),
        Line::Step(inner) => Literal::IsNot(inner.struck).to_string(),
    };
    let lines = net.lines.iter().map(line).collect::<Vec<_>>().join(", ");
    let end = match net.end {
        End::Empty(Source::Region(region)) => format!("no {region}"),
        End::Empty(Source::Guardians) => "no guardian".to_owned(),
        End::RulesOut(_) => String::new(),
    };
    let parts = [net.assume.to_string(), lines, end].into_iter().filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" -> ")
}
