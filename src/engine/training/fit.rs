//! Fits a network to what the linear terms miss of the expected scores and the best moves.

use std::fmt;

use super::adam::Stride;
use super::examples::{Example, Examples, Goal};
use super::layers::Layers;
use super::packed::{PackedGame, Source};
use super::targets::{Targets, expectation};
use super::{Trainable, TrainingError};
use crate::engine::network::{Instructions, Network};
use crate::rules::GameKind;

const BATCH: usize = 4_096;
/// Games are unpacked until they have this many inputs, and their examples are shuffled together.
const SHUFFLED_INPUTS: usize = 64 << 20;
/// One game in this many is kept out of the fit, to judge it; but no more than the second number.
const HELD_OUT: [usize; 2] = [32, 2_000];
/// The most that a weight moves in the first step: of a new network, and of the shipped one.
const FIRST_RATES: [f32; 2] = [0.004, 0.001];
/// For a game that has no network yet.
const USUAL_WIDTH: usize = 256;
/// Brings the slopes of choices to the size of those of values.
const CHOICE_WEIGHT: f32 = 0.02;

#[derive(Clone, Copy)]
pub(crate) struct FitSettings {
    /// The lanes of a new network's sums, rounded up to a multiple of 32, in a game that leaves it
    /// open. With `None` the fit goes on from the shipped network.
    pub(crate) width: Option<usize>,
    pub(crate) epochs: u32,
    /// How hard the network's weights are pulled towards 0.
    pub(crate) decay: f32,
    /// The λ of TD(λ).
    pub(crate) lambda: f32,
}

impl FitSettings {
    /// The nodes for a move of self-play, and the settings, that made the game's shipped network.
    pub(crate) fn usual(game: GameKind) -> (u64, Self) {
        let profile = crate::engine::profile(game);
        (profile.self_play_nodes, profile.fit)
    }
}

/// The sums of the losses, each with its number of examples.
#[derive(Clone, Copy, Default)]
pub(super) struct Losses {
    /// The squared error of the expected score.
    pub(super) value: (f64, u32),
    /// The cross-entropy of the best move.
    pub(super) choice: (f64, u32),
}

impl fmt::Display for Losses {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mean = |(total, count): (f64, u32)| total / f64::from(count.max(1));
        write!(formatter, "error {:.6}", mean(self.value))?;
        if self.choice.1 > 0 {
            write!(formatter, ", cross-entropy of moves {:.4}", mean(self.choice))?;
        }
        Ok(())
    }
}

pub(super) struct Learner {
    pub(super) layers: Layers,
    /// The unit of [`expectation`].
    unit: f32,
    /// For each pass of the current example: its points, and then the loss's slope by them.
    pub(super) points: Vec<f32>,
}

impl Learner {
    pub(super) fn new(layers: Layers, unit: f32) -> Self {
        Self { layers, unit, points: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn forward(&mut self, batch: &Examples, example: &Example) {
        self.points.clear();
        for (index, pass) in batch.passes(example).iter().enumerate() {
            let points = self.layers.forward(index, batch.inputs(pass), pass.output.into());
            self.points.push(points + f32::from(pass.base));
        }
    }

    /// Turns the points into slopes.
    #[inline(always)]
    fn judge(&mut self, goal: Goal, losses: &mut Losses) {
        let (sum, loss) = match goal {
            Goal::Value { target, shares } => {
                let lead: f32 = self.points.iter().sum();
                let share = shares[usize::from(lead <= 0.0)];
                let expected = expectation(lead * share, self.unit);
                let miss = expected - target;
                self.points.fill(miss * expected * (1.0 - expected) * share / self.unit);
                (&mut losses.value, miss * miss)
            }
            Goal::Choice { best, unit } => {
                let top = self.points.iter().copied().fold(f32::MIN, f32::max);
                self.points.iter_mut().for_each(|points| *points = ((*points - top) / unit).exp());
                let total: f32 = self.points.iter().sum();
                let chance = self.points[usize::from(best)] / total;
                self.points[usize::from(best)] -= total;
                self.points.iter_mut().for_each(|odds| *odds *= CHOICE_WEIGHT / (total * unit));
                (&mut losses.choice, -chance.max(f32::MIN_POSITIVE).ln())
            }
        };
        *sum = (sum.0 + f64::from(loss), sum.1 + 1);
    }

    /// The losses on a batch. With a `stride`, it then takes a step to lessen them.
    pub(super) fn study(&mut self, batch: &Examples, stride: Option<Stride>) -> Losses {
        Instructions::run_widest(
            #[inline(always)]
            || {
                let mut losses = Losses::default();
                self.layers.prepare(batch);
                for example in &batch.list {
                    self.forward(batch, example);
                    self.judge(example.goal, &mut losses);
                    let passes = if stride.is_some() { batch.passes(example) } else { &[] };
                    for (index, (pass, &slope)) in passes.iter().zip(&self.points).enumerate() {
                        self.layers.backward(index, batch.inputs(pass), pass.output.into(), slope);
                    }
                }
                if let Some(stride) = stride {
                    self.layers.step(stride);
                }
                losses
            },
        )
    }
}

/// Learns a network from legal games.
pub(super) fn fit<T: Trainable>(
    subject: &T,
    games: &[PackedGame],
    settings: FitSettings,
    tell: &mut dyn FnMut(String),
) -> Result<Network, TrainingError> {
    let targets = Targets::new(subject, games, settings.lambda);
    let unpack = |game: &PackedGame, examples: &mut Examples| {
        subject.add_examples(game, &targets.of(game), examples);
    };
    let (mut held_out, mut learned) = (Examples::default(), Vec::new());
    for games in games.chunks(HELD_OUT[0].max(games.len() / HELD_OUT[1])) {
        unpack(&games[0], &mut held_out);
        learned.extend(&games[1..]);
    }
    tell(format!("{} games; {} points make the odds e to 1", learned.len(), targets.unit));
    if games.iter().any(|game| game.source == Source::Teacher) {
        tell(format!("the teacher's scores count {} times", targets.teacher_scale));
    }

    let mut random = fastrand::Rng::with_seed(0);
    let shipped = Network::shipped(T::LAYOUT, T::NETWORK).filter(|_| settings.width.is_none());
    let first_rate = FIRST_RATES[usize::from(shipped.is_some())];
    let layers = match shipped {
        Some(network) => Layers::starting_from::<T>(&network, &held_out),
        None => Layers::new::<T>(settings.width.unwrap_or(USUAL_WIDTH), &held_out, &mut random),
    };
    let mut learner = Learner::new(layers, targets.unit);
    tell(format!("at the start: {} on the games kept out", learner.study(&held_out, None)));
    let (mut examples, mut batch) = (Examples::default(), Examples::default());
    let all_games = settings.epochs as f32 * learned.len() as f32;
    let mut games_done = 0.0;
    for epoch in 1..=settings.epochs {
        random.shuffle(&mut learned);
        let (mut games, mut count) = (learned.iter(), 0);
        while games.len() > 0 {
            examples.clear();
            let before = games.len();
            while examples.input_count() < SHUFFLED_INPUTS
                && let Some(game) = games.next()
            {
                unpack(game, &mut examples);
            }
            random.shuffle(&mut examples.list);
            count += examples.list.len();
            let games_each = (before - games.len()) as f32 / examples.list.len() as f32;
            for chosen in examples.list.chunks(BATCH) {
                // A copy in order is quicker to go through, twice, than the scattered examples.
                batch.clear();
                batch.extend(&examples, chosen);
                let rate = first_rate * (1.0 - games_done / all_games).max(0.0);
                learner.study(&batch, Some(Stride { rate, decay: settings.decay }));
                games_done += games_each * chosen.len() as f32;
            }
        }
        if count == 0 {
            return Err(TrainingError::TooFewPositions);
        }
        tell(format!("epoch {epoch}, {count} examples: {}", learner.study(&held_out, None)));
    }
    Ok(learner.layers.quantised())
}
