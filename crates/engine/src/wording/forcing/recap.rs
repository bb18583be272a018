//! Telling a net that repeats lines of earlier ones: each run of those becomes one line.

use super::narrator::{Narrator, claim};
use crate::{
    propagation::{Line, Net},
    wording::prelude::*,
};

/// Adds the net's lines to those that have been `told`.
pub(super) fn tell<'n>(
    mut narrator: Narrator,
    net: &'n Net,
    told: &mut Vec<&'n Line>,
) -> Vec<Passage> {
    let mut passages = vec![narrator.suppose(net.assume)];
    let mut left: Vec<(&Line, bool)> = net
        .lines
        .iter()
        .map(|line| (line, told.iter().any(|earlier| is_same(earlier, line))))
        .collect();
    let mut run = Vec::new();
    while !left.is_empty() {
        // New lines and old ones each go on for as long as they can, which keeps the runs whole.
        let goes_on = |&(line, is_old): &(&Line, bool)| {
            is_old != run.is_empty() && narrator.is_ready_for(line)
        };
        let (line, is_old) = left.remove(left.iter().position(goes_on).unwrap_or(0));
        if is_old {
            run.push((line, narrator.line(line)));
        } else {
            passages.extend(recap(std::mem::take(&mut run)));
            passages.push(narrator.line(line));
        }
    }
    passages.extend(recap(run));
    passages.push(narrator.end(&net.end));
    note(net, told);
    passages
}

fn note<'n>(net: &'n Net, told: &mut Vec<&'n Line>) {
    told.extend(&net.lines);
    net.inner().for_each(|inner| note(inner, told));
}

fn is_same(one: &Line, other: &Line) -> bool {
    match (one, other) {
        (Line::Refuted(one), Line::Refuted(other)) => {
            (one.assume, &one.lines) == (other.assume, &other.lines)
        }
        _ => one == other,
    }
}

fn recap(run: Vec<(&Line, Passage)>) -> Option<Passage> {
    let (lines, mut passages): (Vec<&Line>, Vec<Passage>) = run.into_iter().unzip();
    if lines.len() < 2 && !matches!(lines[..], [Line::Refuted(_)]) {
        return passages.pop();
    }
    let result = |line: &Line| match *line {
        Line::Placed(candidate, _) => is(candidate),
        Line::Locked { digit, ref eliminated, .. } => {
            none_is(eliminated.iter().map(|lost| lost.cell).collect(), digit)
        }
        Line::Refuted(ref inner) => claim(!inner.assume),
        Line::Step(ref inner) => none_is(inner.struck.cell.into(), inner.struck.digit),
    };
    let words = say!(
        "As before, it follows in turn that {results}.",
        results = and(lines.into_iter().map(result))
    );
    let claims: Vec<Claim> = passages.iter().flat_map(|passage| passage.claims.clone()).collect();
    Some(Passage { is_recap: true, ..Passage::from(words).adding(claims).folding(passages) })
}
