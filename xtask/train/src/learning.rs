//! Back-propagation, and Adam.

use fastrand::Rng;
use ninefold_scan::network::{CLASSES, Network, SHAPES, chances};

/// The share of each label that is spread over the other classes, against overconfidence.
const SMOOTHING: f32 = 0.004;

fn zeros() -> [Vec<f32>; 5] {
    SHAPES.map(|shape| vec![0.0; (shape.rows() + 1) * shape.outputs])
}

pub fn untrained(random: &mut Rng) -> Network {
    let mut layers = zeros();
    for (layer, shape) in layers.iter_mut().zip(SHAPES) {
        let bound = (6.0 / shape.rows() as f32).sqrt();
        layer[..shape.rows() * shape.outputs].fill_with(|| (random.f32() * 2.0 - 1.0) * bound);
    }
    Network { layers }
}

/// The gradients of some examples, summed.
pub struct Batch {
    gradients: [Vec<f32>; 5],
    pub wrong: usize,
}

impl Batch {
    pub fn new() -> Self {
        Self { gradients: zeros(), wrong: 0 }
    }

    pub fn add_example(&mut self, network: &Network, cell: &[f32], class: usize) {
        let passes = network.passes(cell);
        let chances = chances(&passes[4].sums);
        self.wrong += usize::from(chances.iter().any(|&chance| chance > chances[class]));
        // Skip an example whose output is already near its target: its gradient is almost zero.
        if chances[class] > 1.0 - SMOOTHING && chances[class] < 1.0 - SMOOTHING / 8.0 {
            return;
        }
        let target =
            |other| SMOOTHING / CLASSES as f32 + if other == class { 1.0 - SMOOTHING } else { 0.0 };
        // The loss's derivative by each of the layer's sums, with that sum's index.
        let mut derivatives: Vec<(usize, f32)> =
            (0..CLASSES).map(|other| (other, chances[other] - target(other))).collect();
        for layer in (0..SHAPES.len()).rev() {
            let shape = SHAPES[layer];
            let input = &passes[layer].input;
            let weights = &network.layers[layer];
            let gradients = &mut self.gradients[layer];
            let mut dense = vec![0.0; passes[layer].sums.len()];
            derivatives.iter().for_each(|&(index, derivative)| dense[index] = derivative);
            let mut input_derivatives = vec![0.0; input.len()];
            for (place, derivatives) in dense.chunks(shape.outputs).enumerate() {
                if derivatives.iter().all(|&derivative| derivative == 0.0) {
                    continue;
                }
                add(&mut gradients[shape.rows() * shape.outputs..], derivatives, 1.0);
                for (start, first_row) in shape.taps(place) {
                    for index in (0..shape.inputs).filter(|index| input[start + index] != 0.0) {
                        let row = (first_row + index) * shape.outputs;
                        add(&mut gradients[row..], derivatives, input[start + index]);
                        input_derivatives[start + index] +=
                            if layer > 0 { dot(&weights[row..], derivatives) } else { 0.0 };
                    }
                }
            }
            let Some(earlier) = layer.checked_sub(1) else { break };
            let source = |index: usize| match SHAPES[earlier].side {
                1 => Some(index),
                _ => SHAPES[earlier]
                    .pooled_from(index)
                    .into_iter()
                    .find(|&sum| passes[earlier].sums[sum] == input[index]),
            };
            let active = input_derivatives
                .into_iter()
                .enumerate()
                .filter(|&(_, derivative)| derivative != 0.0);
            derivatives = active
                .filter_map(|(index, derivative)| Some((source(index)?, derivative)))
                .collect();
        }
    }
}

fn add(total: &mut [f32], values: &[f32], times: f32) {
    total.iter_mut().zip(values).for_each(|(total, value)| *total += value * times);
}

/// The dot product of `values` and the start of `long`. Eight separate sums let the compiler
/// vectorise it.
fn dot(long: &[f32], values: &[f32]) -> f32 {
    let (chunks, rest) = values.as_chunks::<8>();
    let mut sums = [0.0; 8];
    for (a, b) in chunks.iter().zip(long.as_chunks::<8>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum::<f32>()
        + rest.iter().zip(&long[chunks.len() * 8..]).map(|(a, b)| a * b).sum::<f32>()
}

pub struct Adam {
    means: [Vec<f32>; 5],
    squares: [Vec<f32>; 5],
}

impl Adam {
    pub fn new() -> Self {
        Self { means: zeros(), squares: zeros() }
    }

    pub fn step(&mut self, network: &mut Network, parts: &[Batch], rate: f32) {
        for (layer, weights) in network.layers.iter_mut().enumerate() {
            // Starting above zero keeps an unused weight's moments from becoming subnormal
            // numbers, which are slow to compute with.
            let mut gradients = vec![1e-12; weights.len()];
            parts.iter().for_each(|part| add(&mut gradients, &part.gradients[layer], 1.0));
            let moments = self.means[layer].iter_mut().zip(&mut self.squares[layer]);
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(moments)
            {
                *mean += 0.1 * (gradient - *mean);
                *square += 0.01 * (gradient * gradient - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + 0.02 * *weight);
            }
        }
    }
}
