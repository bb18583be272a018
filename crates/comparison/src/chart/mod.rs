//! Charts on a log scale, laid out once for the page to draw and for the command line to save.
//! Nothing in them depends on colour alone.

mod by_level;
mod scale;
mod spread;

use crate::measurement::Contender;

const WIDTH: i32 = 370;
const LINE_HEIGHT: i32 = 19;
/// For each contender. They are as clear on a dark page as on a light one.
const COLOURS: [&str; Contender::ALL.len()] =
    ["#d55e00", "#3b82d6", "#a88400", "#1b98b0", "#c061a8", "#009e73", "#8a6fe0", "#80869a"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    pub title: String,
    pub strokes: Vec<Stroke>,
    pub labels: Vec<Label>,
    height: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// SVG path data. Its ends are round, so that a line of no length is a dot.
    pub outline: String,
    pub pen: Pen,
}

/// The values of a stroke's SVG attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub colour: &'static str,
    pub width: &'static str,
    pub dashes: &'static str,
    pub opacity: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub x: i32,
    pub y: i32,
    pub anchor: Anchor,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A line of a chart's key. Each outline of its sample starts from the sample's middle.
struct Meaning {
    sample: Vec<(&'static str, Pen)>,
    text: &'static str,
}

impl Pen {
    const INK: Self = Self { colour: "currentColor", width: "1.3", dashes: "none", opacity: "1" };
    const GRID: Self = Self { width: "1", opacity: ".2", ..Self::INK };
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
    pub fn view_box(&self) -> String {
        format!("0 0 {WIDTH} {}", self.height)
    }

    /// `height` leaves out the key.
    fn new(title: String, height: i32) -> Self {
        let labels = vec![Label { x: 2, y: 14, anchor: Anchor::Start, text: title.clone() }];
        Self { title, strokes: Vec::new(), labels, height }
    }

    fn stroke(&mut self, outline: String, pen: Pen) {
        if !outline.is_empty() {
            self.strokes.push(Stroke { outline, pen });
        }
    }

    fn label(&mut self, x: i32, y: i32, anchor: Anchor, text: &str) {
        self.labels.push(Label { x, y, anchor, text: text.to_owned() });
    }

    /// The key has a frame and a heading below the plot, so that no sample is taken for a result.
    fn add_key(&mut self, meanings: &[Meaning]) {
        const COLUMNS: i32 = 3;
        let top = self.height;
        let rows = (meanings.len() as i32 + COLUMNS - 1) / COLUMNS;
        let depth = rows * LINE_HEIGHT + 8;
        self.stroke(format!("M1 {top}H{}v{depth}H1z", WIDTH - 1), Pen::GRID);
        self.label(8, top + 18, Anchor::Start, "Key");
        for (index, Meaning { sample, text }) in (0..).zip(meanings) {
            let (x, y) = (54 + index % COLUMNS * 108, top + 14 + index / COLUMNS * LINE_HEIGHT);
            for &(outline, pen) in sample {
                self.stroke(format!("M{x} {y}{outline}"), pen);
            }
            self.label(x + 17, y + 4, Anchor::Start, text);
        }
        self.height += depth + 1;
    }
}
