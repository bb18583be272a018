//! The convolutional network that reads a cell. `xtask/train` makes it.

use std::sync::LazyLock;

use ninefold_grid::Digit;
use rten::{Model, ModelOptions, op_registry};
use rten_tensor::{NdTensor, prelude::*};

use crate::{
    patch::{Patch, SIDE},
    statistics::{sigmoid, softmax},
};

/// The classes are this, the digits 1 to 9, and the two below.
pub const BLANK: usize = 0;
/// Small marks, or something crossed out.
pub const NOTES: usize = 10;
/// A letter, or a digit that is not upright.
pub const OTHER: usize = 11;
const CLASSES: usize = 12;

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    // Naming the operators, and leaving out the optimiser, keeps the rest out of the download.
    ModelOptions::with_ops(op_registry!(Conv, DequantizeLinear, MaxPool, Relu))
        .enable_optimization(false)
        .load_static_slice(include_bytes!("network.onnx"))
        .expect("the built-in network loads")
});

/// What the network makes of a cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Guess {
    /// The chance of each.
    pub classes: [f32; CLASSES],
    /// The log of the odds that it is written and not printed.
    pub handwritten: f32,
    /// For each digit, the chance that it is among the cell's printed marks.
    pub marks: [f32; 9],
}

impl Guess {
    /// Of a digit, or of there being none.
    pub fn chance(&self, digit: Option<Digit>) -> f32 {
        match digit {
            Some(digit) => self.classes[usize::from(digit.value())],
            None => self.classes[BLANK] + self.classes[NOTES],
        }
    }

    pub fn likeliest(&self) -> Option<Digit> {
        readings().max_by(|&a, &b| self.chance(a).total_cmp(&self.chance(b))).flatten()
    }

    /// The chance of the likeliest reading.
    pub fn confidence(&self) -> f32 {
        self.chance(self.likeliest())
    }
}

/// All that a cell can hold.
pub(crate) fn readings() -> impl Iterator<Item = Option<Digit>> {
    Digit::all().map(Some).chain([None])
}

/// `usual_contrast` is as [`Patch::input`] takes it.
pub(crate) fn guess(patches: &[Patch], usual_contrast: f32) -> Vec<Guess> {
    let pixels: Vec<f32> = patches.iter().flat_map(|patch| patch.input(usual_contrast)).collect();
    let cells = NdTensor::from_data([patches.len(), 1, SIDE, SIDE], pixels);
    let outputs = MODEL
        .run(vec![(MODEL.input_ids()[0], cells.into())], MODEL.output_ids(), None)
        .expect("the built-in network runs");
    let [whole, marks] = [0, 1].map(|index| {
        outputs[index].as_tensor_view::<f32>().expect("the outputs are numbers").to_vec()
    });
    let guess = |(whole, marks): (&[f32; CLASSES + 1], &[f32; 9])| {
        let [classes @ .., handwritten] = *whole;
        Guess { classes: softmax(classes), handwritten, marks: marks.map(sigmoid) }
    };
    whole.as_chunks().0.iter().zip(marks.as_chunks().0).map(guess).collect()
}

#[cfg(test)]
impl Guess {
    /// The rest of the chance goes to no class.
    pub fn of(chances: &[(usize, f32)]) -> Self {
        let mut guess = Self { handwritten: -9.0, ..Self::default() };
        chances.iter().for_each(|&(class, chance)| guess.classes[class] = chance);
        guess
    }

    /// One for each cell of a line, with no doubt about it.
    pub fn certain(line: &str) -> Vec<Self> {
        let class = |cell: char| cell.to_digit(10).map_or(BLANK, |digit| digit as usize);
        line.chars().map(|cell| Self::of(&[(class(cell), 1.0)])).collect()
    }
}
