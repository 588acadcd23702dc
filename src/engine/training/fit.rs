//! Fits a network to what the linear terms miss of the expected score.

use super::TrainingError;
use super::layers::Layers;
use super::packed::{PackedGame, Source};
use super::samples::{Sample, Targets, expectation};
use crate::engine::alphabeta::{Evaluator, FULL_SCALE, Model, Position, Weights};
use crate::engine::network::{Instructions, LANES, Network};

const BATCH: usize = 4_096;
/// The games whose positions are unpacked and shuffled together.
const SHUFFLED_GAMES: usize = 8_192;
/// One game in this many is kept out of the fit, to judge it.
const HELD_OUT: usize = 32;
/// The most that a weight moves in the first step.
const FIRST_RATE: f32 = 0.004;
/// A greater miss pulls no harder (the Huber loss). It is most often a tactic, which the search finds.
const MAX_MISS: f32 = 0.05;

#[derive(Clone, Copy)]
pub(crate) struct FitSettings {
    /// The lanes of each side's sums, rounded up to a multiple of 32.
    pub(crate) width: usize,
    pub(crate) epochs: u32,
    /// How hard the network's weights are pulled towards 0.
    pub(crate) decay: f32,
    /// The λ of TD(λ).
    pub(crate) lambda: f32,
}

/// An evaluation with its network in floating point.
pub(super) struct Learner {
    weights: Weights,
    layers: Layers,
}

impl Learner {
    pub(super) fn new<P: Position>(width: usize, random: &mut fastrand::Rng) -> Self {
        Self {
            weights: Weights::of::<P>(),
            layers: Layers::new::<P>(width.div_ceil(LANES), random),
        }
    }

    /// What [`Evaluator::evaluate`] gives without its rounding, and the share of the lead in that.
    #[inline(always)]
    pub(super) fn forward(&mut self, position: &impl Position, mirror: bool) -> (f32, f32) {
        let us = position.turn();
        let (lead, stage) = self.weights.lead(position);
        let lead = lead as f32 + self.layers.forward(position, us, stage.bucket(), mirror);
        let share = stage.scale[if lead > 0.0 { us } else { !us }] as f32 / FULL_SCALE as f32;
        (lead * share, share)
    }

    /// One step, at `pace` times the first step's rate.
    pub(super) fn learn<P: Position>(
        &mut self,
        batch: &[Sample<P>],
        unit: f32,
        decay: f32,
        pace: f32,
    ) {
        Instructions::fastest().run(
            #[inline(always)]
            || {
                for (index, sample) in batch.iter().enumerate() {
                    let (points, share) = self.forward(&sample.position, index % 2 == 1);
                    let expected = expectation(points, unit);
                    let miss = (expected - sample.target).clamp(-MAX_MISS, MAX_MISS);
                    self.layers.backward(miss * expected * (1.0 - expected) / unit * share);
                }
                self.layers.step(pace * FIRST_RATE, decay);
            },
        );
    }

    pub(super) fn network<P: Position>(&self) -> Network {
        self.layers.quantised::<P>()
    }
}

/// The mean squared error of the evaluation as the search has it.
fn error<P: Position>(
    network: Option<Network>,
    targets: &Targets<P>,
    games: &[&PackedGame],
) -> f64 {
    let model = Model::new::<P>(network);
    let mut evaluator = Evaluator::new(&model);
    let (mut total, mut count) = (0.0, 0_u32);
    for Sample { position, target } in games.iter().flat_map(|game| targets.samples(game)) {
        let miss = expectation(evaluator.evaluate(&position) as f32, targets.unit) - target;
        total += f64::from(miss * miss);
        count += 1;
    }
    total / f64::from(count.max(1))
}

/// Learns a network from legal games.
pub(super) fn fit<P: Position>(
    start: P,
    games: &[PackedGame],
    settings: FitSettings,
    tell: &mut dyn FnMut(String),
) -> Result<Network, TrainingError> {
    let targets = Targets::new(start, games, settings.lambda);
    let held_out: Vec<_> = games.iter().step_by(HELD_OUT).collect();
    let mut learned: Vec<_> = games.chunks(HELD_OUT).flat_map(|games| &games[1..]).collect();
    let positions: usize = learned.iter().map(|game| targets.samples(game).count()).sum();
    if positions == 0 {
        return Err(TrainingError::TooFewPositions);
    }
    tell(format!("{positions} positions; {} points make the odds e to 1", targets.unit));
    if games.iter().any(|game| game.source == Source::Teacher) {
        tell(format!("the teacher's scores count {} times", targets.teacher_scale));
    }
    let before = error(None, &targets, &held_out);
    tell(format!("no network: error {before:.6} on the games kept out"));

    let mut random = fastrand::Rng::with_seed(0);
    let mut learner = Learner::new::<P>(settings.width, &mut random);
    let (mut samples, mut seen) = (Vec::new(), 0);
    for epoch in 1..=settings.epochs {
        random.shuffle(&mut learned);
        for games in learned.chunks(SHUFFLED_GAMES) {
            samples.clear();
            samples.extend(games.iter().flat_map(|game| targets.samples(game)));
            random.shuffle(&mut samples);
            for batch in samples.chunks(BATCH) {
                let pace = 1.0 - seen as f32 / (positions as f32 * settings.epochs as f32);
                learner.learn(batch, targets.unit, settings.decay, pace);
                seen += batch.len();
            }
        }
        let now = error(Some(learner.network::<P>()), &targets, &held_out);
        tell(format!("epoch {epoch}: error {now:.6}"));
    }
    Ok(learner.network::<P>())
}
