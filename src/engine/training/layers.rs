//! The network in floating point, where 1.0 stands for a fully active lane, and its gradient.

use std::collections::HashMap;

use super::Trainable;
use super::adam::{Lanes, Parameters, Stride};
use super::examples::Examples;
use crate::engine::network::{
    Block, Input, LANES, Layout, MAX_OUTPUT_WEIGHT, Network, ONE, OUTPUT_UNIT,
};

/// The integer that stands for an output weight of 1.0.
const OUTPUT_ONE: f32 = 64.0;
const POINTS: f32 = OUTPUT_ONE * OUTPUT_UNIT as f32;
const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE;
const FIRST_BIAS: f32 = 0.3;
/// The examples that show how often each row is present.
const SURVEYED: usize = 4_000;

pub(super) struct Layers {
    layout: Layout,
    blocks: usize,
    /// The inputs' rows at the start. Only what is added to them is learned, and decays.
    start: Vec<Lanes>,
    /// The rows of `parts` that make up each input's: its own, and those of its factors.
    makeup: Vec<Vec<usize>>,
    parts: Parameters,
    biases: Parameters,
    outputs: Parameters,
    /// The inputs that the current batch has, their rows, and the gradient by those.
    used: Vec<usize>,
    rows: Vec<Lanes>,
    gradient: Vec<Lanes>,
    /// The clipped sums of each pass of the current example.
    active: Vec<Lanes>,
}

impl Layers {
    /// A network whose output starts at 0.
    pub(super) fn new<T: Trainable>(
        width: usize,
        examples: &Examples,
        random: &mut fastrand::Rng,
    ) -> Self {
        let layout = T::LAYOUT;
        let blocks = layout.lanes.unwrap_or(width).div_ceil(LANES);
        let makeup: Vec<Vec<usize>> = (0..layout.inputs)
            .map(|input| {
                let factors = T::factors(input).into_iter().map(|row| layout.inputs + row);
                std::iter::once(input).chain(factors).collect()
            })
            .collect();
        // A row that is present many times over takes smaller steps, and a rare one starts at 0.
        let presence = presence(&makeup, layout.inputs + T::FACTORS, examples);
        let scales: Vec<f32> = presence.iter().map(|&(_, count)| 1.0 / count.max(1.0)).collect();
        let first = |row: usize| {
            (random.f32() - 0.5) * 0.1 * scales[row] * (100.0 * presence[row].0).min(1.0)
        };
        Self {
            layout,
            blocks,
            start: vec![Lanes::default(); layout.inputs * blocks],
            parts: Parameters::new(blocks, scales.clone(), first),
            biases: Parameters::new(blocks, vec![1.0], |_| FIRST_BIAS),
            outputs: Parameters::new(blocks, vec![1.0; layout.outputs], |_| 0.0),
            used: Vec::new(),
            rows: vec![Lanes::default(); layout.inputs * blocks],
            gradient: vec![Lanes::default(); layout.inputs * blocks],
            active: Vec::new(),
            makeup,
        }
    }

    /// The same function as `network`.
    pub(super) fn starting_from<T: Trainable>(network: &Network, examples: &Examples) -> Self {
        let width = network.biases().len() * LANES;
        let mut layers = Self::new::<T>(width, examples, &mut fastrand::Rng::with_seed(0));
        let one = layers.row_one();
        let real = |block: &Block, one: f32| Lanes(block.0.map(|weight| f32::from(weight) / one));
        let rows = (0..T::LAYOUT.inputs).flat_map(|input| network.row(input));
        let outputs = (0..T::LAYOUT.outputs).flat_map(|output| network.output(output));
        layers.start = rows.map(|block| real(block, one)).collect();
        layers.parts.values.fill(Lanes::default());
        layers.biases.values = network.biases().iter().map(|block| real(block, one)).collect();
        layers.outputs.values = outputs.map(|block| real(block, OUTPUT_ONE)).collect();
        layers
    }

    /// The integer that stands for 1.0 in a row.
    fn row_one(&self) -> f32 {
        f32::from(ONE << self.layout.fine_bits)
    }

    /// Works out the rows that a batch needs.
    #[inline(always)]
    pub(super) fn prepare(&mut self, batch: &Examples) {
        let mut is_used = vec![false; self.layout.inputs];
        for pass in batch.list.iter().flat_map(|example| batch.passes(example)) {
            batch.inputs(pass).iter().for_each(|input| is_used[usize::from(input.row)] = true);
        }
        self.used = (0..is_used.len()).filter(|&input| is_used[input]).collect();
        for &input in &self.used {
            for block in 0..self.blocks {
                self.rows[input * self.blocks + block] = self.assemble(input, block);
            }
        }
    }

    #[inline(always)]
    fn assemble(&self, input: usize, block: usize) -> Lanes {
        let mut sums = self.start[input * self.blocks + block];
        for part in &self.makeup[input] {
            sums.add(&self.parts.values[part * self.blocks + block], 1.0);
        }
        sums
    }

    /// The points of an example's `pass`th pass.
    #[inline(always)]
    pub(super) fn forward(&mut self, pass: usize, inputs: &[Input], output: usize) -> f32 {
        let blocks = self.blocks;
        if self.active.len() < (pass + 1) * blocks {
            self.active.resize((pass + 1) * blocks, Lanes::default());
        }
        let active = &mut self.active[pass * blocks..][..blocks];
        active.copy_from_slice(&self.biases.values);
        // Two blocks at a time keep the processor's adders busy.
        let (pairs, odd) = active.as_chunks_mut::<2>();
        for (index, sums) in pairs.iter_mut().enumerate() {
            gather(sums, &self.rows[2 * index..], blocks, inputs);
        }
        for sums in odd {
            gather(std::array::from_mut(sums), &self.rows[blocks - 1..], blocks, inputs);
        }
        let mut totals = [0.0; LANES];
        for (sums, weights) in active.iter_mut().zip(&self.outputs.values[output * blocks..]) {
            let (mut clipped, weights) = (sums.0, weights.0);
            for lane in 0..LANES {
                clipped[lane] = clipped[lane].clamp(0.0, 1.0);
                totals[lane] += clipped[lane] * clipped[lane] * weights[lane];
            }
            sums.0 = clipped;
        }
        let mut eighths = [0.0; 8];
        for totals in totals.as_chunks::<8>().0 {
            eighths = std::array::from_fn(|lane| eighths[lane] + totals[lane]);
        }
        POINTS * eighths.iter().sum::<f32>()
    }

    /// Adds the gradient of a pass that went forward, given the `slope` of the loss by its points.
    #[inline(always)]
    pub(super) fn backward(&mut self, pass: usize, inputs: &[Input], output: usize, slope: f32) {
        let (slope, blocks) = (slope * POINTS, self.blocks);
        let by_sums = &mut self.active[pass * blocks..][..blocks];
        for (block, by_sum) in by_sums.iter_mut().enumerate() {
            let (active, weights) = (by_sum.0, self.outputs.values[output * blocks + block].0);
            let (mut by_weight, mut by_lane) = (Lanes::default(), Lanes::default());
            for lane in 0..LANES {
                let unclipped = if active[lane] < 1.0 { active[lane] } else { 0.0 };
                by_weight.0[lane] = active[lane] * active[lane];
                by_lane.0[lane] = 2.0 * slope * unclipped * weights[lane];
            }
            self.outputs.gradient[output * blocks + block].add(&by_weight, slope);
            self.biases.gradient[block].add(&by_lane, 1.0);
            *by_sum = by_lane;
        }
        let (pairs, odd) = by_sums.as_chunks::<2>();
        for (index, &slopes) in pairs.iter().enumerate() {
            scatter(slopes, &mut self.gradient[2 * index..], blocks, inputs);
        }
        for &slopes in odd {
            scatter([slopes], &mut self.gradient[blocks - 1..], blocks, inputs);
        }
    }

    /// Ends a batch.
    #[inline(always)]
    pub(super) fn step(&mut self, stride: Stride) {
        let blocks = self.blocks;
        let mut is_used = vec![false; self.parts.values.len() / blocks];
        for &input in &self.used {
            for block in 0..blocks {
                let slopes = std::mem::take(&mut self.gradient[input * blocks + block]);
                for &part in &self.makeup[input] {
                    self.parts.gradient[part * blocks + block].add(&slopes, 1.0);
                    is_used[part] = true;
                }
            }
        }
        for part in (0..is_used.len()).filter(|&part| is_used[part]) {
            self.parts.step(part, stride, MAX_WEIGHT);
        }
        self.biases.step(0, stride, MAX_WEIGHT);
        for output in 0..self.layout.outputs {
            self.outputs.step(output, stride, MAX_WEIGHT);
        }
    }

    pub(super) fn quantised(&self) -> Network {
        let round = |lanes: Lanes, one: f32| lanes.0.map(|value| (value * one).round() as i16);
        let rows = (0..self.layout.inputs * self.blocks)
            .map(|index| self.assemble(index / self.blocks, index % self.blocks));
        let rows = (self.biases.values.iter().copied().chain(rows))
            .flat_map(|lanes| round(lanes, self.row_one()));
        let outputs = self.outputs.values.iter().flat_map(|&lanes| round(lanes, OUTPUT_ONE));
        Network::new(self.layout, &rows.chain(outputs).collect::<Vec<_>>())
            .expect("weights are limited")
    }
}

/// For each row of parts, the share of passes that have it, and its mean count in those.
fn presence(makeup: &[Vec<usize>], rows: usize, examples: &Examples) -> Vec<(f32, f32)> {
    let (mut totals, mut passes) = (vec![(0.0, 0.0); rows], 0.0_f32);
    let surveyed = examples.list.iter().step_by(1 + examples.list.len() / SURVEYED);
    for pass in surveyed.flat_map(|example| examples.passes(example)) {
        let mut counts = HashMap::<usize, f32>::new();
        for input in examples.inputs(pass) {
            for &part in &makeup[usize::from(input.row)] {
                *counts.entry(part).or_default() += f32::from(input.count).abs();
            }
        }
        for (part, count) in counts {
            totals[part] = (totals[part].0 + 1.0, totals[part].1 + count);
        }
        passes += 1.0;
    }
    let means =
        |(present, count): (f32, f32)| (present / passes.max(1.0), count / present.max(1.0));
    totals.into_iter().map(means).collect()
}

/// Adds `N` blocks of each input's row to the `sums`.
#[inline(always)]
fn gather<const N: usize>(sums: &mut [Lanes; N], rows: &[Lanes], blocks: usize, inputs: &[Input]) {
    let mut totals = *sums;
    for input in inputs {
        let row = &rows[usize::from(input.row) * blocks..][..N];
        for block in 0..N {
            totals[block].add(&row[block], input.count.into());
        }
    }
    *sums = totals;
}

/// Adds the `slopes` to `N` blocks of each input's row.
#[inline(always)]
fn scatter<const N: usize>(
    slopes: [Lanes; N],
    rows: &mut [Lanes],
    blocks: usize,
    inputs: &[Input],
) {
    for input in inputs {
        let row = &mut rows[usize::from(input.row) * blocks..][..N];
        for block in 0..N {
            row[block].add(&slopes[block], input.count.into());
        }
    }
}
