//! A log scale that has a place for nought, since a search that deduces may need no node at all.

use crate::figures::Figure;

pub struct Scale {
    figure: Figure,
    /// The first and the last power of ten.
    decades: [i32; 2],
    /// If so, the stretch of one more decade before the first runs evenly from 0 to 1.
    has_nought: bool,
    /// Where it starts and ends on the chart.
    ends: [i32; 2],
}

impl Scale {
    pub fn covering(values: &[f64], figure: Figure, ends: [i32; 2]) -> Self {
        let exponents = || values.iter().map(|value| value.max(1.0).log10());
        let first = exponents().map(|exponent| exponent.floor() as i32).min().unwrap_or(0);
        let last = exponents().map(|exponent| exponent.ceil() as i32).fold(first + 1, i32::max);
        let has_nought = values.iter().any(|&value| value < 1.0);
        Self { figure, decades: [first, last], has_nought, ends }
    }

    pub fn place(&self, value: f64) -> i32 {
        let ([first, last], [start, end]) = (self.decades, self.ends);
        let first = f64::from(first - i32::from(self.has_nought));
        let exponent = if value < 1.0 { value - 1.0 } else { value.log10() };
        let share = (exponent - first) / (f64::from(last) - first);
        start + (share * f64::from(end - start)).round() as i32
    }

    /// The place and the label of each gridline.
    pub fn ticks(&self) -> Vec<(i32, String)> {
        let nought = self.has_nought.then(|| (self.place(0.0), "0".to_owned()));
        let tick = |decade| (self.place(10_f64.powi(decade)), self.name(decade));
        nought.into_iter().chain((self.decades[0]..=self.decades[1]).map(tick)).collect()
    }

    fn name(&self, decade: i32) -> String {
        let (unit, within) = match decade {
            ..3 => ("", decade),
            3..6 => ("k", decade - 3),
            _ => ("M", decade - 6),
        };
        match self.figure {
            Figure::Time => self.figure.write(10_f64.powi(decade)),
            _ => self.figure.write(10_f64.powi(within)) + unit,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_decade_has_the_same_room_and_nought_has_its_own() {
        let ticks = |values| Scale::covering(values, Figure::Nodes, [0, 300]).ticks();
        let named = |ticks: [(i32, &str); 4]| ticks.map(|(place, name)| (place, name.to_owned()));
        assert_eq!(ticks(&[0.0, 31.0]), named([(0, "0"), (100, "1"), (200, "10"), (300, "100")]));
        assert_eq!(
            ticks(&[2e3, 1e6]),
            named([(0, "1k"), (100, "10k"), (200, "100k"), (300, "1M")])
        );
    }
}
