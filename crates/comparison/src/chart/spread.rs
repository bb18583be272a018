//! A dot for each puzzle, under a box plot for each method.

use super::{Anchor, COLOURS, Chart, Meaning, Pen, WIDTH, scale::Scale};
use crate::{
    figures::{Figure, Group, Spread},
    measurement::{Class, Contender, Measurement},
};

const LEFT: i32 = 76;
const TOP: i32 = 34;
const ROW: i32 = 29;
const BOTTOM: i32 = TOP + ROW * Contender::ALL.len() as i32;
/// Labels that would be closer than this take turns.
const WIDEST_LABEL: i32 = 40;

const DOTS: Pen = Pen { width: "4", opacity: ".55", ..Pen::INK };
const BOLD: Pen = Pen { width: "3", ..Pen::INK };
const MEDIAN: &str = "m0-7v14";
const MEAN: &str = "m0-5l5 5-5 5-5-5z";

impl Chart {
    /// Of the puzzles that have exactly one solution.
    pub fn spread(measurements: &[Measurement], figure: Figure) -> Self {
        let groups = Contender::ALL.map(|it| Group::of(measurements, it, &Class::is_proper));
        let has_unfinished = groups.iter().any(|group| group.over_budget > 0);
        let runs = groups.iter().flat_map(|group| &group.finished);
        let values: Vec<f64> = runs.map(|run| figure.of(run)).collect();
        let right = WIDTH - if has_unfinished { 62 } else { 22 };
        let scale = Scale::covering(&values, figure, [LEFT, right]);

        let title = format!("Spread of {} over the puzzles, log scale", figure.name());
        let mut chart = Self::new(title, BOTTOM + 28);
        chart.add_gridlines(&scale);
        if has_unfinished {
            chart.label(WIDTH - 2, TOP - 14, Anchor::End, "Over");
            chart.label(WIDTH - 2, TOP - 1, Anchor::End, "budget");
        }
        for (index, group) in groups.iter().enumerate() {
            let y = TOP + ROW * index as i32 + ROW / 2;
            chart.label(2, y + 4, Anchor::Start, Contender::ALL[index].label());
            if let Some(spread) = group.spread(figure) {
                chart.add_row(&spread, &scale, y, COLOURS[index]);
            }
            if group.over_budget > 0 {
                chart.label(WIDTH - 2, y + 4, Anchor::End, &group.over_budget.to_string());
            }
        }
        let key = [
            ("h0", DOTS, "A puzzle"),
            (MEDIAN, BOLD, "Median"),
            (MEAN, Pen::INK, "Mean"),
            ("m-11-5h22v10h-22z", Pen::INK, "The middle half of the puzzles"),
        ];
        chart.add_key(
            &key.map(|(outline, pen, text)| Meaning { sample: vec![(outline, pen)], text }),
        );
        chart
    }

    fn add_gridlines(&mut self, scale: &Scale) {
        let mut free_from = 0;
        for (x, name) in scale.ticks() {
            self.stroke(format!("M{x} {TOP}V{BOTTOM}"), Pen::GRID);
            if x >= free_from {
                self.label(x, BOTTOM + 16, Anchor::Middle, &name);
                free_from = x + WIDEST_LABEL.min(8 * name.len() as i32);
            }
        }
    }

    fn add_row(&mut self, spread: &Spread, scale: &Scale, y: i32, colour: &'static str) {
        // Runs of one size take turns above and below the middle, so that they can be told apart.
        let dot = |(index, &value): (i32, &f64)| {
            format!("M{} {}h0", scale.place(value), y + (index * 7 + 9) % 19 - 9)
        };
        self.stroke((0..).zip(&spread.sorted).map(dot).collect(), Pen { colour, ..DOTS });
        let [low, median, high] = [0.25, 0.5, 0.75].map(|it| scale.place(spread.quantile(it)));
        let mean = scale.place(spread.mean);
        self.stroke(format!("M{low} {}H{high}v14H{low}zM{mean} {y}{MEAN}", y - 7), Pen::INK);
        self.stroke(format!("M{median} {y}{MEDIAN}"), BOLD);
    }
}
