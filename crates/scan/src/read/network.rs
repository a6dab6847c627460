//! Runs the network that train/network.py defines. Each convolution is one matrix product.

use std::sync::LazyLock;

use half::f16;
use ndarray::linalg::general_mat_mul;
use ndarray::{Array1, Array2, Array3, Axis, Slice};

/// No digit, the nine digits, three quarter turns, and something that is not a cell.
pub const KINDS: usize = 14;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_weights(&mut weights()));

/// What the network makes of one cell.
pub struct Scores {
    /// Logits.
    pub kinds: [f32; KINDS],
    /// A lone digit's height, in cells.
    pub height: f32,
    /// Logits by row, column and digit, for a mark centred there.
    pub marks: Array3<f32>,
}

pub fn scores(contrasts: &Array3<f32>) -> Scores {
    let through = |layers: &[Layer], input: &Array3<f32>| {
        layers.iter().fold(input.clone(), |input, layer| rectified(layer.apply(&input)))
    };
    let fine = through(&NETWORK.fine, contrasts);
    let coarse = through(&NETWORK.coarse, &fine);
    let whole = NETWORK.verdict.apply(&through(&NETWORK.whole, &coarse));
    let context = NETWORK.context.apply(&coarse);
    let doubled: Vec<usize> = (0..fine.dim().0).map(|index| index / 2).collect();
    let informed = fine + context.select(Axis(0), &doubled).select(Axis(1), &doubled);
    Scores {
        kinds: std::array::from_fn(|kind| whole[[0, 0, kind]]),
        height: whole[[0, 0, KINDS]] / 10.0,
        marks: NETWORK.marks.apply(&rectified(NETWORK.mixer.apply(&informed))),
    }
}

fn rectified(values: Array3<f32>) -> Array3<f32> {
    values.mapv_into(|value| if value > 0.0 { value } else { 0.0 })
}

fn weights() -> impl Iterator<Item = f32> {
    include_bytes!("../../weights.bin").as_chunks().0.iter().map(|&bytes| f16::from_le_bytes(bytes).to_f32())
}

struct Network {
    fine: [Layer; 3],
    coarse: [Layer; 2],
    whole: [Layer; 2],
    verdict: Layer,
    context: Layer,
    mixer: Layer,
    marks: Layer,
}

impl Network {
    fn from_weights(numbers: &mut impl Iterator<Item = f32>) -> Self {
        let mut next = || numbers.next().unwrap_or(f32::NAN);
        let mut layer = |inputs: usize, outputs: usize, size: usize, stride: usize, padding: usize| Layer {
            weights: Array2::from_shape_simple_fn((size * size * inputs, outputs), &mut next),
            biases: Array1::from_shape_simple_fn(outputs, &mut next),
            size,
            stride,
            padding,
        };
        Self {
            fine: [layer(2, 16, 5, 2, 2), layer(16, 40, 3, 2, 1), layer(40, 48, 3, 1, 1)],
            coarse: [layer(48, 64, 3, 2, 1), layer(64, 64, 3, 1, 1)],
            whole: [layer(64, 48, 3, 2, 0), layer(48, 96, 3, 1, 0)],
            // The kinds, the height, and a stroke width that serves only as a target in training.
            verdict: layer(96, KINDS + 2, 1, 1, 0),
            context: layer(64, 48, 1, 1, 0),
            mixer: layer(48, 48, 1, 1, 0),
            marks: layer(48, 9, 1, 1, 0),
        }
    }
}

/// A convolution over a square, by row, column and channel.
struct Layer {
    weights: Array2<f32>,
    biases: Array1<f32>,
    size: usize,
    stride: usize,
    padding: usize,
}

impl Layer {
    fn apply(&self, input: &Array3<f32>) -> Array3<f32> {
        let side = (input.dim().0 + 2 * self.padding - self.size) / self.stride + 1;
        let mut output = Array2::zeros((side * side, self.biases.len())) + &self.biases;
        general_mat_mul(1.0, &self.windows(input, side), &self.weights, 1.0, &mut output);
        output.into_shape_with_order((side, side, self.biases.len())).unwrap_or_default()
    }

    /// A row for each place of the output, holding all that it sees of the input.
    fn windows(&self, input: &Array3<f32>, side: usize) -> Array2<f32> {
        let (inner, _, channels) = input.dim();
        let outer = inner + 2 * self.padding;
        let mut padded = Array3::zeros((outer, outer, channels));
        let within = Slice::from(self.padding..self.padding + inner);
        padded.slice_axis_mut(Axis(0), within).slice_axis_mut(Axis(1), within).assign(input);
        let (padded, _) = padded.into_raw_vec_and_offset();
        let mut windows = Vec::with_capacity(side * side * self.weights.nrows());
        for place in 0..side * side {
            let (top, left) = (place / side * self.stride, place % side * self.stride);
            for row in top..top + self.size {
                windows.extend_from_slice(&padded[(row * outer + left) * channels..][..self.size * channels]);
            }
        }
        Array2::from_shape_vec((side * side, self.weights.nrows()), windows).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layers_take_exactly_the_weights() {
        let mut numbers = weights();
        let network = Network::from_weights(&mut numbers);
        assert_eq!(numbers.count(), 0);
        assert!(network.marks.biases.iter().all(|bias| bias.is_finite()));
    }
}
