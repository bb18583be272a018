//! A small convolutional network that reads one cell. `cargo xtask train` makes its weights.

/// A cell is this many pixels each way.
pub const SIDE: usize = 24;
/// A blank or pencil marks, the digits 1 to 9, and anything else.
pub const CLASSES: usize = 11;
pub const OTHER: usize = 10;

/// A layer with a side above 1 is a 3×3 convolution, followed by 2×2 pooling. Values are stored
/// by row, column and channel.
#[derive(Clone, Copy)]
pub struct Shape {
    pub side: usize,
    pub inputs: usize,
    pub outputs: usize,
}

pub const SHAPES: [Shape; 5] = [
    Shape { side: SIDE, inputs: 1, outputs: 16 },
    Shape { side: SIDE / 2, inputs: 16, outputs: 32 },
    Shape { side: SIDE / 4, inputs: 32, outputs: 48 },
    Shape { side: 1, inputs: 3 * 3 * 48, outputs: 64 },
    Shape { side: 1, inputs: 64, outputs: CLASSES },
];

impl Shape {
    /// A row of weights for each input that an output sees. The biases are one more row.
    pub const fn rows(self) -> usize {
        self.inputs * if self.side > 1 { 9 } else { 1 }
    }

    /// For the output at a place: where each run of its inputs starts, and that run's first row.
    pub fn taps(self, place: usize) -> impl Iterator<Item = (usize, usize)> {
        let x = place % self.side;
        let y = place / self.side;
        let reach = usize::from(self.side > 1);
        (0..self.rows() / self.inputs).filter_map(move |tap| {
            let x = (x + tap % 3).checked_sub(reach)?;
            let y = (y + tap / 3).checked_sub(reach)?;
            (x < self.side && y < self.side)
                .then_some(((y * self.side + x) * self.inputs, tap * self.inputs))
        })
    }

    /// The four sums that a pooled value is the greatest of.
    pub fn pooled_from(self, index: usize) -> [usize; 4] {
        let place = index / self.outputs;
        let channel = index % self.outputs;
        let corner = place / (self.side / 2) * 2 * self.side + place % (self.side / 2) * 2;
        [0, 1, self.side, self.side + 1].map(|step| (corner + step) * self.outputs + channel)
    }

    fn sums<const OUTPUTS: usize>(self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        let rows = weights.as_chunks::<OUTPUTS>().0;
        let mut sums = vec![rows[self.rows()]; self.side * self.side];
        for (place, total) in sums.iter_mut().enumerate() {
            let mut sum = *total;
            for (start, row) in self.taps(place) {
                for (value, row) in input[start..start + self.inputs].iter().zip(&rows[row..]) {
                    sum = std::array::from_fn(|output| sum[output] + value * row[output]);
                }
            }
            *total = sum;
        }
        sums.into_flattened()
    }
}

#[derive(Clone)]
pub struct Network {
    pub layers: [Vec<f32>; 5],
}

/// What went into a layer, and its sums before they were rectified and pooled.
pub struct Pass {
    pub input: Vec<f32>,
    pub sums: Vec<f32>,
}

impl Network {
    /// Each layer is stored as a scale, in four bytes, and then a signed byte for each weight.
    pub fn trained() -> Self {
        let mut bytes = &include_bytes!("weights.bin")[..];
        let layers = SHAPES.map(|shape| {
            let (layer, rest) = bytes.split_at(4 + (shape.rows() + 1) * shape.outputs);
            bytes = rest;
            let scale = f32::from_le_bytes([layer[0], layer[1], layer[2], layer[3]]);
            layer[4..].iter().map(|&byte| f32::from(byte as i8) * scale).collect()
        });
        Self { layers }
    }

    pub fn passes(&self, cell: &[f32]) -> Vec<Pass> {
        let mut passes = Vec::new();
        let mut input = cell.to_vec();
        for (shape, weights) in SHAPES.iter().zip(&self.layers) {
            let sums = match shape.outputs {
                16 => shape.sums::<16>(weights, &input),
                32 => shape.sums::<32>(weights, &input),
                48 => shape.sums::<48>(weights, &input),
                64 => shape.sums::<64>(weights, &input),
                _ => shape.sums::<CLASSES>(weights, &input),
            };
            let next = match shape.side {
                1 => sums.iter().map(|sum| sum.max(0.0)).collect(),
                _ => pool(*shape, &sums),
            };
            passes.push(Pass { input: std::mem::replace(&mut input, next), sums });
        }
        passes
    }

    pub fn classify(&self, cell: &[f32]) -> [f32; CLASSES] {
        chances(&self.passes(cell)[SHAPES.len() - 1].sums)
    }
}

fn pool(shape: Shape, sums: &[f32]) -> Vec<f32> {
    let mut pooled = vec![0.0_f32; sums.len() / 4];
    for (place, values) in pooled.chunks_mut(shape.outputs).enumerate() {
        for start in shape.pooled_from(place * shape.outputs) {
            values
                .iter_mut()
                .zip(&sums[start..])
                .for_each(|(value, &sum)| *value = if sum > *value { sum } else { *value });
        }
    }
    pooled
}

/// The softmax of the last sums.
pub fn chances(sums: &[f32]) -> [f32; CLASSES] {
    let most = sums.iter().copied().fold(f32::MIN, f32::max);
    let raised: [f32; CLASSES] = std::array::from_fn(|class| (sums[class] - most).exp());
    let total: f32 = raised.iter().sum();
    raised.map(|value| value / total)
}
