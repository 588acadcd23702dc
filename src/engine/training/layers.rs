//! The network in floating point, where 1.0 stands for a fully active lane, and its gradient.

use super::adam::{Lanes, Parameters};
use crate::engine::network::{
    BUCKETS, Features, LANES, MAX_OUTPUT_WEIGHT, Network, ONE, OUTPUT_UNIT, View, for_each_bit,
};
use crate::rules::Side;

/// The integer that stands for an output weight of 1.0.
const OUTPUT_ONE: f32 = 64.0;
const POINTS: f32 = OUTPUT_ONE * OUTPUT_UNIT as f32;
/// In both layers. Sixty-four rows of such weights still fit a lane's sixteen bits.
const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE;

pub(super) struct Layers {
    blocks: usize,
    /// The biases' row and the inputs'.
    row_count: usize,
    /// The first block of every row, then the second, and so on: that suits the processor's caches.
    rows: Parameters,
    outputs: Parameters,
    /// Of the last position, for the mover and the other side: its rows, and their clipped sums.
    present: [Vec<usize>; 2],
    active: [Vec<Lanes>; 2],
    bucket: usize,
}

impl Layers {
    /// A network whose output starts at 0.
    pub(super) fn new<F: Features>(blocks: usize, random: &mut fastrand::Rng) -> Self {
        let row_count = 1 + F::INPUTS;
        let first_value = |index: usize| {
            let is_bias = (index / LANES).is_multiple_of(row_count);
            if is_bias { 0.3 } else { (random.f32() - 0.5) * 0.1 }
        };
        Self {
            blocks,
            row_count,
            rows: Parameters::new(blocks * row_count, first_value),
            outputs: Parameters::new(2 * BUCKETS * blocks, |_| 0.0),
            present: Default::default(),
            active: [(); 2].map(|()| vec![Lanes::default(); blocks]),
            bucket: 0,
        }
    }

    /// Points for the `mover`. A side that has no reason to mirror the board does so if `mirror`.
    #[inline(always)]
    pub(super) fn forward<F: Features>(
        &mut self,
        position: &F,
        mover: Side,
        bucket: usize,
        mirror: bool,
    ) -> f32 {
        self.bucket = bucket;
        let features = position.features();
        let mut totals = [0.0; LANES];
        for (order, side) in [mover, !mover].into_iter().enumerate() {
            let view = View { side, mirrored: position.mirrored(side).unwrap_or(mirror) };
            let present = &mut self.present[order];
            present.clear();
            present.push(0);
            for (index, &word) in features.as_ref().iter().enumerate() {
                for_each_bit(index, word, |feature| present.push(1 + F::input(view, feature)));
            }
            for (block, rows) in self.rows.values.chunks_exact(self.row_count).enumerate() {
                let mut sums = [0.0; LANES];
                for &row in &*present {
                    add(&mut sums, &rows[row].0);
                }
                let weights = self.outputs.values[(2 * bucket + order) * self.blocks + block].0;
                for lane in 0..LANES {
                    sums[lane] = sums[lane].clamp(0.0, 1.0);
                    totals[lane] += sums[lane] * sums[lane] * weights[lane];
                }
                self.active[order][block].0 = sums;
            }
        }
        POINTS * totals.iter().sum::<f32>()
    }

    /// Adds the last position's gradient, given the `slope` of the loss by its points.
    #[inline(always)]
    pub(super) fn backward(&mut self, slope: f32) {
        let slope = slope * POINTS;
        for order in 0..2 {
            for (block, rows) in self.rows.gradient.chunks_exact_mut(self.row_count).enumerate() {
                let output = (2 * self.bucket + order) * self.blocks + block;
                let (active, weights) =
                    (self.active[order][block].0, self.outputs.values[output].0);
                let (mut by_weight, mut by_sum) = ([0.0; LANES], [0.0; LANES]);
                for lane in 0..LANES {
                    let unclipped = if active[lane] < 1.0 { active[lane] } else { 0.0 };
                    by_weight[lane] = slope * active[lane] * active[lane];
                    by_sum[lane] = 2.0 * slope * unclipped * weights[lane];
                }
                add(&mut self.outputs.gradient[output].0, &by_weight);
                for &row in &self.present[order] {
                    add(&mut rows[row].0, &by_sum);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32, decay: f32) {
        self.rows.step(rate, decay, MAX_WEIGHT);
        self.outputs.step(rate, decay, MAX_WEIGHT);
    }

    pub(super) fn quantised<F: Features>(&self) -> Network {
        let round = |lanes: &Lanes, one: f32| lanes.0.map(|value| (value * one).round() as i16);
        let rows = (0..self.row_count)
            .flat_map(|row| self.rows.values[row..].iter().step_by(self.row_count))
            .flat_map(|lanes| round(lanes, ONE.into()));
        let outputs = self.outputs.values.iter().flat_map(|lanes| round(lanes, OUTPUT_ONE));
        Network::new::<F>(&rows.chain(outputs).collect::<Vec<_>>()).expect("weights are limited")
    }
}

#[inline(always)]
fn add(sums: &mut [f32; LANES], terms: &[f32; LANES]) {
    for lane in 0..LANES {
        sums[lane] += terms[lane];
    }
}
