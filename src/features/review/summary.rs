//! A review on one screen, and the lists behind it.

use ninefold_grid::{CandidateSet, CellSet};
use ninefold_protocol::{Moment, MomentKind, Review};
use ninefold_step::{Role, Shape, StepKind, Words, counted, hardest, say};

use super::{scores::finds, wording};
use crate::model::Topic;

/// A shorter one is just the time that it takes to write a digit.
const SHORTEST_PAUSE: u32 = 3;

/// A button: a heading, a line under it, and what it opens.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub heading: Words,
    pub detail: Words,
    /// The colour that its cells have on the board.
    pub role: Option<Role>,
    pub opens: Opens,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opens {
    Moment(usize),
    List(Topic),
}

pub fn items(review: &Review, topic: Topic) -> Vec<Item> {
    if topic != Topic::Summary {
        return about(review, topic).map(|(index, moment)| row(index, moment)).collect();
    }
    let best = best_find(review).map(|(index, moment)| Item {
        heading: say!("Best find"),
        detail: wording::technique(&moment.steps),
        role: moment.candidate.map(|_| Role::Secondary),
        opens: Opens::Moment(index),
    });
    let is_pause = |(_, it): &(usize, &Moment)| it.kind.seconds() >= Some(SHORTEST_PAUSE);
    let pause = review.moments.iter().enumerate().find(is_pause).map(|(index, it)| row(index, it));
    let [slips, hints, leaps] =
        [Topic::Slips, Topic::Hints, Topic::Leaps].map(|it| group(review, it));
    [best, slips, hints, leaps, pause, digits(review)].into_iter().flatten().collect()
}

/// The tints that tie the summary to the board.
pub fn shapes(review: &Review) -> Vec<Shape> {
    let cells = |topic| -> CellSet {
        counted_in(review, topic).filter_map(|(_, it)| Some(it.candidate?.cell)).collect()
    };
    let helped = review.moments.iter().filter(|it| it.kind == MomentKind::Helped);
    let helped: CandidateSet = helped.filter_map(|moment| moment.candidate).collect();
    let best = best_find(review).and_then(|(_, moment)| moment.candidate);
    let topics = [
        (Topic::Hints, helped.cells()),
        (Topic::Leaps, cells(Topic::Leaps)),
        (Topic::Slips, cells(Topic::Slips)),
    ];
    let tints =
        topics.into_iter().filter_map(|(topic, cells)| Some(Shape::cells(cells, role(topic)?)));
    best.map(|best| Shape::cells(best.cell, Role::Secondary)).into_iter().chain(tints).collect()
}

fn role(topic: Topic) -> Option<Role> {
    match topic {
        Topic::Slips => Some(Role::Clash),
        Topic::Hints => Some(Role::Extra),
        Topic::Leaps => Some(Role::Third),
        Topic::Summary | Topic::Digits => None,
    }
}

/// The index and the moment of each that belongs to a topic.
fn about(review: &Review, topic: Topic) -> impl Iterator<Item = (usize, &Moment)> {
    review.moments.iter().enumerate().filter(move |(_, moment)| match (topic, moment.kind) {
        (Topic::Slips, kind) => {
            matches!(kind, MomentKind::Slip | MomentKind::StruckOut | MomentKind::Misled)
        }
        (Topic::Hints, kind) => kind == MomentKind::Hint,
        (Topic::Leaps, kind) => kind == MomentKind::Leap,
        (_, MomentKind::Hint | MomentKind::Pause(_) | MomentKind::StruckOut) => false,
        _ => moment.candidate.is_some(),
    })
}

/// What followed from a slip is listed with it, but is not counted or tinted as one.
fn counted_in(review: &Review, topic: Topic) -> impl Iterator<Item = (usize, &Moment)> {
    about(review, topic).filter(|(_, moment)| moment.kind != MomentKind::Misled)
}

/// A game of singles has none.
fn best_find(review: &Review) -> Option<(usize, &Moment)> {
    let pattern_cost = |moment: &Moment| {
        hardest(&moment.steps)
            .map(|(_, it)| it)
            .filter(|it| it.kind == StepKind::Pattern)
            .map(|it| it.cost)
    };
    let finds = finds(review).filter(|(_, moment)| pattern_cost(moment).is_some());
    finds.min_by_key(|(_, moment)| std::cmp::Reverse(pattern_cost(moment)))
}

fn row(index: usize, moment: &Moment) -> Item {
    let (heading, detail) = wording::row(moment);
    Item { heading, detail, role: None, opens: Opens::Moment(index) }
}

/// A single moment opens at once.
fn group(review: &Review, topic: Topic) -> Option<Item> {
    let moments = Vec::from_iter(about(review, topic));
    let (index, first) = counted_in(review, topic).next()?;
    let (noun, detail) = match topic {
        Topic::Hints => {
            let steps = moments.iter().flat_map(|(_, moment)| &moment.steps);
            let name = hardest(steps)?.1.technique().name;
            ("hint", if moments.len() == 1 { name.into() } else { say!("up to {name}", name) })
        }
        Topic::Slips => ("slip", wording::entry(first)),
        _ => ("leap", wording::entry(first)),
    };
    let more = if moments.len() > 1 && topic != Topic::Hints { ", and more" } else { "" };
    Some(Item {
        heading: counted(counted_in(review, topic).count(), noun).into(),
        detail: say!("{detail}{more}", detail, more),
        role: role(topic),
        opens: if moments.len() == 1 { Opens::Moment(index) } else { Opens::List(topic) },
    })
}

fn digits(review: &Review) -> Option<Item> {
    let entries = Vec::from_iter(about(review, Topic::Digits).map(|(_, moment)| moment));
    entries.first()?;
    let own = entries.iter().filter(|it| matches!(it.kind, MomentKind::Found | MomentKind::Proved));
    let is_single = |moment: &&&Moment| moment.steps.iter().all(|it| it.kind == StepKind::Single);
    let (singles, own) = (own.clone().filter(is_single).count(), own.count());
    let detail = match (own, own - singles) {
        (0, _) => "each with its reason".to_owned(),
        (_, 0) => format!("{singles} by singles"),
        (_, harder) => format!("{singles} by singles, {harder} harder"),
    };
    Some(Item {
        heading: say!("Every digit"),
        detail: detail.into(),
        role: None,
        opens: Opens::List(Topic::Digits),
    })
}
