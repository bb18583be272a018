//! Each method against level, on a log scale. Lines differ in dashes and markers and are named at
//! their ends, so nothing depends on colour.
//!
//! A chart is laid out here once, for the page to draw and for the command line to save.

use ninefold_step::Level;

use crate::{
    figures::{Figure, Group},
    run::{Contender, Run},
};

const LEFT: i32 = 68;
const RIGHT: i32 = 340;
const TOP: i32 = 34;
const BOTTOM: i32 = 274;
const LINE_HEIGHT: i32 = 14;

/// For each contender: its line's dashes, and its marker as a path from the point.
const STYLES: [(&str, &str); Contender::ALL.len()] = [
    ("none", "m-4 0a4 4 0 108 0a4 4 0 10-8 0"),
    ("none", "m-4-4h8v8h-8z"),
    ("7 4", "m0-5l5 9h-10z"),
    ("7 4", "m0-5l5 5-5 5-5-5z"),
    ("2 3", "m-4-4l8 8m0-8l-8 8"),
    ("2 3", "m-5 0h10m-5-5v10"),
];
const UPWARD_ARROW: &str = "m0-7v-11m-3 4l3-4 3 4";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Time,
    Nodes,
}

/// Outlines are SVG path data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub title: &'static str,
    pub gridlines: String,
    pub labels: Vec<Label>,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    pub x: i32,
    pub y: i32,
    pub anchor: Anchor,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// One contender's results.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Series {
    pub line: String,
    pub dashes: &'static str,
    /// One at each point, and one beside the name.
    pub markers: String,
}

struct Point {
    column: i32,
    /// The logarithm of the mean.
    height: f64,
    has_unfinished: bool,
}

impl Anchor {
    /// The value of SVG's `text-anchor`.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Middle => "middle",
            Self::End => "end",
        }
    }
}

impl Chart {
    pub const VIEW_BOX: &str = "0 0 420 320";

    pub fn new(runs: &[Run], axis: Axis) -> Self {
        let (title, figure) = match axis {
            Axis::Time => ("Mean time for a puzzle, log scale", Figure::Time),
            Axis::Nodes => ("Mean nodes for a puzzle, log scale", Figure::Nodes),
        };
        let lines = Contender::ALL.map(|contender| points(runs, contender, figure));
        let decades =
            lines.iter().flatten().map(|point| point.height.ceil() as i32).fold(1, i32::max);

        let mut chart = Self { title, gridlines: String::new(), labels: vec![], series: vec![] };
        chart.label(4, 16, Anchor::Start, title);
        chart.add_axes(decades, figure);
        chart.add_series(&lines, decades);
        if runs.iter().any(|run| run.out_of_budget) {
            let note = "↑ or no point: runs hit the budget, and are not in the mean";
            chart.label(4, 314, Anchor::Start, note);
        }
        chart
    }

    fn label(&mut self, x: i32, y: i32, anchor: Anchor, text: &str) {
        self.labels.push(Label { x, y, anchor, text: text.to_owned() });
    }

    fn add_axes(&mut self, decades: i32, figure: Figure) {
        for decade in 0..=decades {
            let y = y(decade.into(), decades);
            self.gridlines += &format!("M{LEFT} {y}H{RIGHT}");
            self.label(LEFT - 5, y + 4, Anchor::End, &figure.write(10_f64.powi(decade)));
        }
        for (column, level) in (0..).zip(Level::ALL) {
            self.label(x(column), BOTTOM + 19, Anchor::Middle, level.name());
        }
    }

    fn add_series(&mut self, lines: &[Vec<Point>], decades: i32) {
        let place = |point: &Point| format!("{} {}", x(point.column), y(point.height, decades));
        let ends = lines.iter().enumerate();
        let mut ends: Vec<(i32, usize)> = ends
            .filter_map(|(index, line)| Some((y(line.last()?.height, decades), index)))
            .collect();
        ends.sort_unstable();

        let mut name_y = 0;
        for (end_y, index) in ends {
            // Names go from the top down, and each keeps clear of the one above.
            name_y = end_y.max(name_y + LINE_HEIGHT);
            self.label(RIGHT + 17, name_y + 4, Anchor::Start, Contender::ALL[index].name());

            let (dashes, marker) = STYLES[index];
            let mut markers = format!("M{} {name_y}{marker}", RIGHT + 7);
            for point in &lines[index] {
                markers += &format!("M{}{marker}", place(point));
                if point.has_unfinished {
                    markers += &format!("M{}{UPWARD_ARROW}", place(point));
                }
            }
            let places: Vec<String> = lines[index].iter().map(place).collect();
            self.series.push(Series { line: format!("M{}", places.join("L")), dashes, markers });
        }
    }
}

fn points(runs: &[Run], contender: Contender, figure: Figure) -> Vec<Point> {
    let point = |(column, level)| {
        let group = Group::of(runs, |run| run.contender == contender && run.level == Some(level));
        let height = group.mean(figure)?.max(1.0).log10();
        Some(Point { column, height, has_unfinished: group.over_budget > 0 })
    };
    (0..).zip(Level::ALL).filter_map(point).collect()
}

fn x(column: i32) -> i32 {
    LEFT + 12 + column * (RIGHT - LEFT - 24) / 4
}

fn y(height: f64, decades: i32) -> i32 {
    BOTTOM - (height / f64::from(decades) * f64::from(BOTTOM - TOP)) as i32
}
