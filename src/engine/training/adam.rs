//! Weights in floating point, and the optimiser that moves them: Adam, with decoupled decay.

use crate::engine::network::LANES;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [f32; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self, factor: f32) {
        let (mut sums, terms) = (self.0, other.0);
        for lane in 0..LANES {
            sums[lane] += terms[lane] * factor;
        }
        self.0 = sums;
    }
}

/// How far one step goes.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    /// The most that a weight moves, roughly.
    pub(super) rate: f32,
    /// How hard the weights are pulled towards 0.
    pub(super) decay: f32,
}

/// Rows of `blocks` blocks each.
pub(super) struct Parameters {
    blocks: usize,
    pub(super) values: Vec<Lanes>,
    /// Of the current batch.
    pub(super) gradient: Vec<Lanes>,
    /// The running means of the gradient and of its square.
    moments: Vec<[Lanes; 2]>,
    /// What each row's steps are multiplied by.
    scales: Vec<f32>,
    /// The steps that each row has taken.
    steps: Vec<i32>,
}

impl Parameters {
    /// `value` gives a first weight for a row.
    pub(super) fn new(
        blocks: usize,
        scales: Vec<f32>,
        mut value: impl FnMut(usize) -> f32,
    ) -> Self {
        let length = blocks * scales.len();
        let block = |index| Lanes(std::array::from_fn(|_| value(index / blocks)));
        Self {
            blocks,
            values: (0..length).map(block).collect(),
            gradient: vec![Lanes::default(); length],
            moments: vec![[Lanes::default(); 2]; length],
            steps: vec![0; scales.len()],
            scales,
        }
    }

    /// Moves a row that the batch has used, keeps it within `limit`, and clears its gradient.
    #[inline(always)]
    pub(super) fn step(&mut self, row: usize, Stride { rate, decay }: Stride, limit: f32) {
        // Keeps an idle lane's moments out of the subnormal numbers, which are slow.
        const TINY: f32 = 1e-24;
        self.steps[row] = self.steps[row].saturating_add(1);
        let [first, second] = [0.9_f32, 0.999].map(|memory| 1.0 - memory.powi(self.steps[row]));
        let (stride, kept) = (rate * self.scales[row] / first, 1.0 - rate * decay);
        let warmth = 1.0 / second;
        for index in row * self.blocks..(row + 1) * self.blocks {
            let slopes = std::mem::take(&mut self.gradient[index]).0;
            let ([mut means, mut squares], mut values) = (self.moments[index], self.values[index]);
            for (lane, slope) in slopes.into_iter().enumerate() {
                let mean = 0.9 * means.0[lane] + 0.1 * slope + TINY;
                let square = 0.999 * squares.0[lane] + 0.001 * slope * slope + TINY;
                let step = stride * mean / ((square * warmth).sqrt() + 1e-8);
                (means.0[lane], squares.0[lane]) = (mean, square);
                values.0[lane] = (kept * values.0[lane] - step).max(-limit).min(limit);
            }
            (self.moments[index], self.values[index]) = ([means, squares], values);
        }
    }
}
