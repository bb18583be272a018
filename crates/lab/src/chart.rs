//! Each method against level, on a log scale, as SVG. Lines differ in dashes and markers and are
//! named at their ends, so nothing depends on colour.

use ninefold_step::Level;

use crate::{
    Contender, Run,
    table::{Group, count, time},
};

const LEFT: i32 = 68;
const RIGHT: i32 = 340;
const TOP: i32 = 34;
const BOTTOM: i32 = 274;
const LINE_HEIGHT: i32 = 14;

/// A line's dashes, and its marker as a path from the point.
const STYLES: [(&str, &str); 6] = [
    ("none", "m-4 0a4 4 0 108 0a4 4 0 10-8 0"),
    ("none", "m-4-4h8v8h-8z"),
    ("7 4", "m0-5l5 9h-10z"),
    ("7 4", "m0-5l5 5-5 5-5-5z"),
    ("2 3", "m-4-4l8 8m0-8l-8 8"),
    ("2 3", "m-5 0h10m-5-5v10"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Axis {
    Time,
    Nodes,
}

struct Point {
    column: i32,
    /// The logarithm of the mean.
    height: f64,
    has_unfinished: bool,
}

fn points(runs: &[Run], contender: Contender, axis: Axis) -> Vec<Point> {
    let point = |(column, level)| {
        let group = Group::of(runs, |run| run.contender == contender && run.level == Some(level));
        let height = group
            .mean(if axis == Axis::Time { Group::TIME } else { Group::NODES })?
            .max(1.0)
            .log10();
        Some(Point { column, height, has_unfinished: group.over_budget > 0 })
    };
    (0..).zip(Level::ALL).filter_map(point).collect()
}

fn text(x: i32, y: i32, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>"#)
}

fn path(route: &str, attributes: &str) -> String {
    format!(r#"<path d="{route}" fill="none" stroke="currentColor" {attributes}/>"#)
}

/// It is drawn in `currentColor`, on `background`.
pub fn chart(runs: &[Run], axis: Axis, background: &str) -> String {
    let lines = Contender::ALL.map(|contender| points(runs, contender, axis));
    let decades =
        lines.iter().flatten().map(|point| point.height.ceil() as i32).max().unwrap_or(1).max(1);
    let x = |column: i32| LEFT + 12 + column * (RIGHT - LEFT - 24) / 4;
    let y = |height: f64| BOTTOM - (height / f64::from(decades) * f64::from(BOTTOM - TOP)) as i32;
    let (title, label): (_, fn(f64) -> String) = match axis {
        Axis::Time => ("Mean time for a puzzle, log scale", time),
        Axis::Nodes => ("Mean nodes for a puzzle, log scale", count),
    };

    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 420 320" role="img" aria-label="{title}" font-family="sans-serif" font-size="12" fill="currentColor"><rect width="420" height="320" fill="{background}"/>"#
    );
    svg += &text(4, 16, "start", title);
    for decade in 0..=decades {
        let y = y(decade.into());
        svg += &path(&format!("M{LEFT} {y}H{RIGHT}"), r#"opacity=".2""#);
        svg += &text(LEFT - 5, y + 4, "end", &label(10_f64.powi(decade)));
    }
    for (column, level) in (0..).zip(Level::ALL) {
        svg += &text(x(column), BOTTOM + 19, "middle", level.name());
    }

    let mut ends: Vec<(i32, &str, Contender)> = Vec::new();
    for ((line, (dashes, marker)), contender) in lines.iter().zip(STYLES).zip(Contender::ALL) {
        let Some(last) = line.last() else { continue };
        let places: Vec<String> =
            line.iter().map(|at| format!("{} {}", x(at.column), y(at.height))).collect();
        svg += &path(&format!("M{}", places.join("L")), &format!(r#"stroke-dasharray="{dashes}""#));
        for (place, point) in places.iter().zip(line) {
            let arrow = if point.has_unfinished {
                format!("M{place}m0-7v-11m-3 4l3-4 3 4")
            } else {
                String::new()
            };
            svg += &path(&format!("M{place}{marker}{arrow}"), r#"stroke-width="1.5""#);
        }
        ends.insert(
            ends.partition_point(|&(other, ..)| other < y(last.height)),
            (y(last.height), marker, contender),
        );
    }
    let mut lowest_label = 0;
    for (y, marker, contender) in ends {
        lowest_label = y.max(lowest_label + LINE_HEIGHT);
        svg += &path(&format!("M{} {lowest_label}{marker}", RIGHT + 7), r#"stroke-width="1.5""#);
        svg += &text(RIGHT + 17, lowest_label + 4, "start", contender.name());
    }
    if runs.iter().any(|run| run.out_of_budget) {
        svg +=
            &text(4, 314, "start", "↑ or no point: runs hit the budget, and are not in the mean");
    }
    svg + "</svg>"
}
