//! Weights in floating point, and the optimiser that moves them: Adam, with decoupled decay.

use crate::engine::network::LANES;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [f32; LANES]);

pub(super) struct Parameters {
    pub(super) values: Vec<Lanes>,
    /// Of the current batch.
    pub(super) gradient: Vec<Lanes>,
    /// The running means of the gradient and of its square.
    moments: Vec<[Lanes; 2]>,
    steps: i32,
}

impl Parameters {
    pub(super) fn new(blocks: usize, mut value: impl FnMut(usize) -> f32) -> Self {
        let block = |block| Lanes(std::array::from_fn(|lane| value(block * LANES + lane)));
        Self {
            values: (0..blocks).map(block).collect(),
            gradient: vec![Lanes::default(); blocks],
            moments: vec![[Lanes::default(); 2]; blocks],
            steps: 0,
        }
    }

    /// Moves each value by about `rate` at most, keeps it within `limit`, and clears the gradient.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32, decay: f32, limit: f32) {
        // Keeps an unused weight's moments out of the subnormal numbers, which are slow.
        const TINY: f32 = 1e-24;
        self.steps = self.steps.saturating_add(1);
        let [first, second] = [0.9_f32, 0.999].map(|memory| 1.0 - memory.powi(self.steps));
        let (stride, kept) = (rate * second.sqrt() / first, 1.0 - rate * decay);
        let blocks = self.values.iter_mut().zip(&mut self.gradient).zip(&mut self.moments);
        for ((values, gradient), [means, squares]) in blocks {
            let slopes = std::mem::take(gradient).0;
            for (lane, slope) in slopes.into_iter().enumerate() {
                let mean = 0.9 * means.0[lane] + 0.1 * slope + TINY;
                let square = 0.999 * squares.0[lane] + 0.001 * slope * slope + TINY;
                let value = kept * values.0[lane] - stride * mean / (square.sqrt() + 1e-8);
                (means.0[lane], squares.0[lane]) = (mean, square);
                values.0[lane] = value.clamp(-limit, limit);
            }
        }
    }
}
