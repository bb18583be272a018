//! The mean of each method against level.

use ninefold_step::Level;

use super::{Anchor, COLOURS, Chart, Meaning, Pen, WIDTH, scale::Scale};
use crate::{
    figures::{Figure, Group},
    measurement::{Contender, Measurement},
};

const LEFT: i32 = 48;
const RIGHT: i32 = WIDTH - 2;
const TOP: i32 = 34;
const BOTTOM: i32 = 264;

/// For each contender: its line's dashes, and its marker as a path from the point.
const STYLES: [(&str, &str); Contender::ALL.len()] = [
    ("none", "m-4 0a4 4 0 108 0a4 4 0 10-8 0"),
    ("none", "m-4-4h8v8h-8z"),
    ("6 5", "m0-5l5 9h-10z"),
    ("6 5", "m0-5l5 5-5 5-5-5z"),
    ("none", "m0 5l5-9h-10z"),
    ("none", "m-4-4h8l-8 8h8z"),
    ("1 4", "m-4-4l8 8m0-8l-8 8"),
    ("1 4", "m-5 0h10m-5-5v10"),
];
/// It stands above a mean that runs were left out of.
const UPWARD_ARROW: &str = "m0-7v-11m-3 4l3-4 3 4";

struct Point {
    x: i32,
    mean: f64,
    has_unfinished: bool,
}

impl Chart {
    pub fn by_level(measurements: &[Measurement], figure: Figure) -> Self {
        let lines = Contender::ALL.map(|contender| points(measurements, contender, figure));
        let means: Vec<f64> = lines.iter().flatten().map(|point| point.mean).collect();
        let scale = Scale::covering(&means, figure, [BOTTOM, TOP]);

        let title = format!("Mean {} for a puzzle, log scale", figure.name());
        let mut chart = Self::new(title, BOTTOM + 30);
        for (y, name) in scale.ticks() {
            chart.stroke(format!("M{LEFT} {y}H{RIGHT}"), Pen::GRID);
            chart.label(LEFT - 5, y + 4, Anchor::End, &name);
        }
        for (column, level) in (0..).zip(Level::ALL) {
            chart.label(x(column), BOTTOM + 20, Anchor::Middle, level.name());
        }
        let series = lines.iter().enumerate().map(|(it, line)| chart.add_series(it, line, &scale));
        let mut key: Vec<Meaning> = series.collect();
        if measurements
            .iter()
            .filter(|it| it.class.is_proper())
            .flat_map(|it| &it.runs)
            .any(|run| run.out_of_budget)
        {
            key.push(Meaning {
                sample: vec![("m0 5v-11m-3 4l3-4 3 4", Pen::INK)],
                text: "Over budget",
            });
        }
        chart.add_key(&key);
        chart
    }

    /// Returns its line of the key.
    fn add_series(&mut self, index: usize, points: &[Point], scale: &Scale) -> Meaning {
        let (dashes, marker) = STYLES[index];
        let solid = Pen { colour: COLOURS[index], width: "1.6", ..Pen::INK };
        let (mut line, mut markers) = (String::new(), String::new());
        for point in points {
            let place = format!("{} {}", point.x, scale.place(point.mean));
            line += &format!("{}{place}", if line.is_empty() { 'M' } else { 'L' });
            markers += &format!("M{place}{marker}");
            if point.has_unfinished {
                markers += &format!("M{place}{UPWARD_ARROW}");
            }
        }
        let dashed = Pen { dashes, ..solid };
        self.stroke(line, dashed);
        self.stroke(markers, solid);
        let sample = vec![("m-13 0h26", dashed), (marker, solid)];
        Meaning { sample, text: Contender::ALL[index].label() }
    }
}

fn points(measurements: &[Measurement], contender: Contender, figure: Figure) -> Vec<Point> {
    let point = |(column, level)| {
        let group = Group::of(measurements, contender, &|class| class.level() == Some(level));
        let has_unfinished = group.over_budget > 0;
        Some(Point { x: x(column), mean: group.mean(figure)?, has_unfinished })
    };
    (0..).zip(Level::ALL).filter_map(point).collect()
}

fn x(column: i32) -> i32 {
    LEFT + 22 + column * (RIGHT - LEFT - 50) / 4
}
